//! The layout of the network's weights, and the embedded file that holds them.

use std::sync::LazyLock;

use super::pattern::PATTERNS;

/// The width of the layer that sums all empty points.
pub const POOLED: usize = 32;
/// The width of the layer between that one and the evaluation.
pub const HIDDEN: usize = 16;
/// The width of the layer that describes one candidate move.
pub const EMBEDDED: usize = 16;
/// Distances between points, and to the edge, count up to one less than this.
pub const DISTANCES: usize = 6;

/// Weights and activations are fixed-point numbers with this many fractional bits, so
/// every machine computes the same.
pub const FRACTION_BITS: u32 = 10;
/// Activations are clipped to between 0 and this.
pub const MAX_ACTIVATION: i16 = 4;
/// Weights stay within this, which keeps a dot product within 32 bits.
pub const MAX_WEIGHT: i16 = 8;

/// By pattern: what it adds to the pool when its owner is to move, then when not.
pub const PATTERN_POOL: Section<{ 2 * POOLED }> = Section { start: 0, rows: PATTERNS };
/// By pattern: a move's embedding when the pattern is the mover's, then the opponent's.
pub const PATTERN_EMBEDDING: Section<{ 2 * EMBEDDED }> = PATTERN_POOL.next(PATTERNS);
/// A move's embedding by offset from the last move, by offset from the one before, and by distance
/// to the edge.
pub const PLACE_EMBEDDING: Section<EMBEDDED> =
    PATTERN_EMBEDDING.next(2 * DISTANCES * DISTANCES + DISTANCES);
pub const POOL_BIAS: Section<POOLED> = PLACE_EMBEDDING.next(1);
/// From the pool to the hidden layer.
pub const HIDDEN_LAYER: Layer<POOLED, HIDDEN> = Layer::after(POOL_BIAS.end());
/// From the pool to the policy, which weighs each lane of a move's embedding.
pub const POLICY_LAYER: Layer<POOLED, EMBEDDED> = Layer::after(HIDDEN_LAYER.bias.end());
/// The evaluation is the sum of these two.
pub const POOL_OUTPUT: Layer<POOLED, 1> = Layer::after(POLICY_LAYER.bias.end());
pub const HIDDEN_OUTPUT: Layer<HIDDEN, 1> = Layer::after(POOL_OUTPUT.bias.end());
pub const WEIGHT_COUNT: usize = HIDDEN_OUTPUT.bias.end();

/// Rows of `N` weights.
#[derive(Clone, Copy)]
pub struct Section<const N: usize> {
    pub start: usize,
    pub rows: usize,
}

impl<const N: usize> Section<N> {
    pub const fn end(self) -> usize {
        self.start + self.rows * N
    }

    const fn next<const M: usize>(self, rows: usize) -> Section<M> {
        Section { start: self.end(), rows }
    }
}

/// A row of weights for each output, and a row of biases.
#[derive(Clone, Copy)]
pub struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    pub weights: Section<INPUTS>,
    pub bias: Section<OUTPUTS>,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    const fn after(start: usize) -> Self {
        let weights = Section { start, rows: OUTPUTS };
        Self { weights, bias: weights.next(1) }
    }
}

#[derive(Clone)]
pub struct Weights<T = i16>(pub Box<[T; WEIGHT_COUNT]>);

impl<T> Weights<T> {
    pub fn rows<const N: usize>(&self, section: Section<N>) -> &[[T; N]] {
        self.0[section.start..section.end()].as_chunks().0
    }
}

impl<T> FromIterator<T> for Weights<T> {
    fn from_iter<I: IntoIterator<Item = T>>(weights: I) -> Self {
        Self(Box::<[T]>::from_iter(weights).try_into().ok().expect("the weights fit the layout"))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the weights are not for this network, whose header is: {}", header().trim_end())]
pub struct OtherLayout;

impl Weights {
    pub fn embedded() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("weights.bin")).expect("weights.bin fits the layout")
        });
        &WEIGHTS
    }

    /// Reads a line of text that names the layout, and then the weights as little-endian numbers.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, OtherLayout> {
        let numbers = bytes.strip_prefix(header().as_bytes());
        let numbers = numbers.filter(|numbers| numbers.len() == WEIGHT_COUNT * size_of::<i16>());
        Ok(numbers
            .ok_or(OtherLayout)?
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| i16::from_le_bytes(bytes))
            .collect())
    }

    #[cfg(any(feature = "tuner", all(test, feature = "cli")))]
    pub fn to_bytes(&self) -> Vec<u8> {
        header().bytes().chain(self.0.iter().flat_map(|weight| weight.to_le_bytes())).collect()
    }
}

fn header() -> String {
    format!(
        "guess omok weights: patterns={PATTERNS} pooled={POOLED} hidden={HIDDEN} embedded={EMBEDDED} \
         distances={DISTANCES} fraction_bits={FRACTION_BITS}\n"
    )
}
