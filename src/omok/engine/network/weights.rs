//! The layout of a network's weights, and the embedded files that hold them.

use std::ops::{Index, Range};
use std::sync::OnceLock;

use super::features::crossing;
use super::row::{LANES, Row, TERM_BITS};
use crate::omok::Rule;
use crate::omok::engine::pattern::PATTERNS;
use crate::omok::engine::shape::Shape;

const SHAPES: usize = Shape::ALL.len();
/// The number of pairs of shapes.
pub const CROSSINGS: usize = crossing(SHAPES, 0);
/// Distances between points, and to the edge, count up to one less than this.
pub const DISTANCES: usize = 6;

/// A range of rows.
pub type Section = Range<usize>;

// Rows that are added. A pair of sections is the mover's and the opponent's.
pub const BOARD_TERMS: [Section; 2] = pair(0, PATTERNS);
pub const LINE_TERMS: [Section; 2] = pair(BOARD_TERMS[1].end, SHAPES * CROSSINGS);
pub const MOVE_TERMS: [Section; 2] = pair(LINE_TERMS[1].end, PATTERNS);
/// From the last move, and from the one before.
pub const OFFSET_TERMS: [Section; 2] = pair(MOVE_TERMS[1].end, DISTANCES * DISTANCES);
pub const EDGE_TERMS: Section = rows(OFFSET_TERMS[1].end, DISTANCES);
/// Never positive, so that an empty line adds nothing and the board's size does not matter.
pub const LINE_BIAS: usize = EDGE_TERMS.end;
pub const TRUNK_BIAS: usize = LINE_BIAS + 1;
pub const HIDDEN_BIAS: usize = TRUNK_BIAS + 1;
pub const POLICY_BIAS: usize = HIDDEN_BIAS + 1;

// Rows that are multiplied. A layer has a row for each of its inputs.
pub const FIRST_FACTOR: usize = POLICY_BIAS + 1;
/// By both sides' shapes along a line.
pub const GATES: Section = rows(FIRST_FACTOR, 1 << u8::BITS);
pub const SQUARES_LAYER: Section = rows(GATES.end, LANES);
pub const PEAKS_LAYER: Section = rows(SQUARES_LAYER.end, LANES);
pub const HIDDEN_LAYER: Section = rows(PEAKS_LAYER.end, LANES);
pub const POLICY_LAYER: Section = rows(HIDDEN_LAYER.end, LANES);
pub const TRUNK_OUTPUT: usize = POLICY_LAYER.end;
pub const HIDDEN_OUTPUT: usize = TRUNK_OUTPUT + 1;
pub const ROWS: usize = HIDDEN_OUTPUT + 1;

const fn rows(start: usize, count: usize) -> Section {
    start..start + count
}

const fn pair(start: usize, count: usize) -> [Section; 2] {
    [rows(start, count), rows(start + count, count)]
}

#[derive(Clone)]
pub struct Weights<T = i16>(pub Box<[Row<T>; ROWS]>);

/// The weights for Black to move, and for White to move. They differ only under renju.
pub type WeightsByTurn<'a> = [&'a Weights; 2];

impl<T> Index<usize> for Weights<T> {
    type Output = Row<T>;

    #[inline(always)]
    fn index(&self, row: usize) -> &Row<T> {
        &self.0[row]
    }
}

impl<T> FromIterator<Row<T>> for Weights<T> {
    fn from_iter<I: IntoIterator<Item = Row<T>>>(rows: I) -> Self {
        Self(Box::<[_]>::from_iter(rows).try_into().ok().expect("the rows fit the layout"))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the weights are not for this network, whose header is: {}", header().trim_end())]
pub struct OtherLayout;

/// The files of the networks, without `.bin`.
#[cfg(any(feature = "tuner", all(test, feature = "cli")))]
pub const NAMES: [&str; 4] = ["freestyle", "renju-black", "renju-white", "korean"];

/// The numbers of the networks for Black to move, and for White to move.
pub fn networks_for(rule: Rule) -> [usize; 2] {
    match rule {
        // The shapes already tell a row that could only become six from one that can win.
        Rule::Freestyle | Rule::Exact => [0, 0],
        Rule::Renju => [1, 2],
        Rule::Korean => [3, 3],
    }
}

impl Weights {
    pub fn embedded(rule: Rule) -> WeightsByTurn<'static> {
        static FILES: [&[u8]; 4] = [
            include_bytes!("freestyle.bin"),
            include_bytes!("renju-black.bin"),
            include_bytes!("renju-white.bin"),
            include_bytes!("korean.bin"),
        ];
        static LOADED: [OnceLock<Weights>; 4] = [const { OnceLock::new() }; _];
        networks_for(rule).map(|file| {
            LOADED[file].get_or_init(|| {
                Self::from_bytes(FILES[file]).expect("the embedded weights fit the layout")
            })
        })
    }

    /// Reads a line of text that names the layout, and then the weights as little-endian numbers.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, OtherLayout> {
        const ROW_BYTES: usize = size_of::<Row>();
        let numbers = bytes.strip_prefix(header().as_bytes());
        let numbers = numbers.filter(|numbers| numbers.len() == ROWS * ROW_BYTES);
        let row = |bytes: &[u8; ROW_BYTES]| {
            Row(bytemuck::cast::<_, [i16; LANES]>(*bytes)).map(i16::from_le)
        };
        Ok(numbers.ok_or(OtherLayout)?.as_chunks().0.iter().map(row).collect())
    }

    #[cfg(any(feature = "tuner", all(test, feature = "cli")))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.0.iter().flat_map(|row| row.0);
        header().bytes().chain(numbers.flat_map(i16::to_le_bytes)).collect()
    }
}

fn header() -> String {
    format!(
        "guess omok weights: lanes={LANES} rows={ROWS} patterns={PATTERNS} shapes={SHAPES} \
         distances={DISTANCES} term_bits={TERM_BITS}\n"
    )
}
