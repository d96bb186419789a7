//! Gradient descent by the Adam method.
//!
//! Most patterns are rare. So a pattern's weights are learned as its own part plus parts that
//! it shares with similar patterns, and are summed only for use.

use rand::RngExt;

use super::Rng;
use super::network::{Floats, Losses, add, backpropagate};
use super::sample::Sample;
use crate::omok::engine::pattern::{PATTERNS, combinations};
use crate::omok::engine::shape::Shape;
use crate::omok::engine::weights::*;

const MOMENTUM: f32 = 0.9;
const SECOND_MOMENTUM: f32 = 0.995;
/// Damps the steps of weights that hardly have a gradient.
const EPSILON: f32 = 1e-5;
/// Pulls a pattern's own part towards zero.
const OWN_DECAY: f32 = 0.2;

pub struct Adam {
    own: Parameters,
    /// Only the pattern sections are used, with a row for each shared part.
    shared: Parameters,
    /// For each pattern, its rows in `shared`.
    parts: Vec<Vec<usize>>,
}

struct Parameters {
    values: Floats,
    mean: Floats,
    mean_square: Floats,
    /// The factor on each weight's learning rate.
    rate_scale: Floats,
}

impl Adam {
    pub fn new(samples: &[Sample], rng: &mut Rng) -> Self {
        const SHAPES: usize = Shape::ALL.len();
        // One part for each shape, and one for the two strongest together.
        let parts = combinations().map(|shapes| {
            let pair = (shapes[1] != Shape::Nothing)
                .then(|| SHAPES * (1 + shapes[0] as usize) + shapes[1] as usize);
            shapes
                .iter()
                .filter(|&&shape| shape != Shape::Nothing)
                .map(|&shape| shape as usize)
                .chain(pair)
                .collect()
        });
        let mut adam =
            Self { own: Parameters::zero(), shared: Parameters::zero(), parts: parts.collect() };
        adam.steady_common_patterns(samples);
        let Self { own, shared, .. } = &mut adam;
        own.values.0[PLACE_EMBEDDING.start..].fill_with(|| rng.random_range(-0.2..0.2));
        own.values.rows_mut(POOL_BIAS)[0].fill(1.0);
        for shape in 0..SHAPES {
            let rate_scale = shared.rate_scale.rows(PATTERN_POOL)[shape][0];
            shared.values.rows_mut(PATTERN_POOL)[shape]
                .fill_with(|| rate_scale * rng.random_range(-0.3..0.3));
            shared.values.rows_mut(PATTERN_EMBEDDING)[shape]
                .fill_with(|| rng.random_range(-0.1..0.2));
        }
        adam
    }

    /// A weight that fifty points add to the pool moves it fifty times as far. At full steps it
    /// would throw most of the pool's units out of their range for good.
    fn steady_common_patterns(&mut self, samples: &[Sample]) {
        let mut own = [0.0; PATTERNS];
        let mut shared = [0.0; PATTERNS];
        for &(pattern, count) in samples.iter().flat_map(|sample| sample.patterns.iter().flatten())
        {
            own[usize::from(pattern)] += f64::from(count) / (2 * samples.len()) as f64;
        }
        self.links().for_each(|(pattern, part)| shared[part] += own[pattern]);
        for (parameters, counts) in [(&mut self.own, own), (&mut self.shared, shared)] {
            for (row, count) in parameters.rate_scale.rows_mut(PATTERN_POOL).iter_mut().zip(counts)
            {
                row.fill(1.0 / (1.0 + count as f32));
            }
        }
    }

    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        let weights = self.summed();
        let mut gradient = Floats::zero();
        let mut shared_gradient = Floats::zero();
        for sample in batch {
            backpropagate(&weights, sample, &mut gradient);
        }
        for (pattern, part) in self.links() {
            add(
                &mut shared_gradient.rows_mut(PATTERN_POOL)[part],
                &gradient.rows(PATTERN_POOL)[pattern],
                1.0,
            );
            add(
                &mut shared_gradient.rows_mut(PATTERN_EMBEDDING)[part],
                &gradient.rows(PATTERN_EMBEDDING)[pattern],
                1.0,
            );
        }
        self.own.step(&gradient, batch.len(), rate);
        self.shared.step(&shared_gradient, batch.len(), rate);
        self.own.values.0[..PATTERN_EMBEDDING.end()]
            .iter_mut()
            .for_each(|value| *value = flush(*value * (1.0 - rate * OWN_DECAY)));
    }

    /// The means over the samples.
    pub fn losses(&self, samples: &[Sample]) -> Losses {
        let weights = self.summed();
        let mut unused = Floats::zero();
        let mut total = Losses::default();
        for sample in samples {
            let Losses { value, choice } = backpropagate(&weights, sample, &mut unused);
            total.value += value / samples.len() as f32;
            total.choice += choice / samples.len() as f32;
        }
        total
    }

    pub fn quantized(&self) -> Weights {
        let limit = f32::from(MAX_WEIGHT);
        self.summed()
            .0
            .iter()
            .map(|weight| {
                (weight.clamp(-limit, limit) * f32::from(1u16 << FRACTION_BITS)).round() as i16
            })
            .collect()
    }

    fn summed(&self) -> Floats {
        let mut weights = self.own.values.clone();
        for (pattern, part) in self.links() {
            add(
                &mut weights.rows_mut(PATTERN_POOL)[pattern],
                &self.shared.values.rows(PATTERN_POOL)[part],
                1.0,
            );
            add(
                &mut weights.rows_mut(PATTERN_EMBEDDING)[pattern],
                &self.shared.values.rows(PATTERN_EMBEDDING)[part],
                1.0,
            );
        }
        weights
    }

    fn links(&self) -> impl Iterator<Item = (usize, usize)> {
        self.parts
            .iter()
            .enumerate()
            .flat_map(|(pattern, parts)| parts.iter().map(move |&part| (pattern, part)))
    }
}

impl Parameters {
    fn zero() -> Self {
        Self {
            values: Floats::zero(),
            mean: Floats::zero(),
            mean_square: Floats::zero(),
            rate_scale: std::iter::repeat_n(1.0, WEIGHT_COUNT).collect(),
        }
    }

    fn step(&mut self, summed_gradient: &Floats, samples: usize, rate: f32) {
        for index in 0..WEIGHT_COUNT {
            let gradient = summed_gradient.0[index] / samples as f32;
            let mean = &mut self.mean.0[index];
            let mean_square = &mut self.mean_square.0[index];
            *mean = flush(MOMENTUM * *mean + (1.0 - MOMENTUM) * gradient);
            *mean_square = flush(
                SECOND_MOMENTUM * *mean_square + (1.0 - SECOND_MOMENTUM) * gradient * gradient,
            );
            self.values.0[index] -=
                rate * self.rate_scale.0[index] * *mean / (mean_square.sqrt() + EPSILON);
        }
    }
}

/// Arithmetic on numbers that have decayed to almost nothing is very slow.
fn flush(number: f32) -> f32 {
    if number.abs() < 1e-20 { 0.0 } else { number }
}
