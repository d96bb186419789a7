//! A small network over the empty points' patterns. It values a position, and ranks its moves.

use std::array::from_fn;

use wide::{i16x16, i32x8};

use super::cell::{CELLS, Cell, STRIDE};
use super::pattern_map::Change;
use super::position::Position;
use super::score::{self, Score};
use super::weights::*;
use crate::omok::Stone;

/// A move that is preferred by this much is e times as likely to be the best.
pub const POLICY_UNIT: i32 = 256;

const CLIP: i16 = MAX_ACTIVATION << FRACTION_BITS;

/// The network's view of a whole position.
pub type Pool = [i16; POOLED];

/// What a colour adds to the pool when it is to move, and then when it is not.
type Row = [i16; 2 * POOLED];

pub struct Evaluator<'a> {
    pub weights: &'a Weights,
    /// After each number of moves. They are brought up to date only when asked for, since
    /// forcing lines are never evaluated.
    sums: Vec<Sums>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Sums {
    by_colour: [Row; 2],
    /// Of the stones that the sums are for.
    hash: u64,
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights, position: &Position) -> Self {
        let empty_board = Sums { by_colour: [[0; 2 * POOLED]; 2], hash: 0 };
        Self { weights, sums: vec![empty_board; position.size() * position.size() + 1] }
    }

    pub fn pool(&mut self, position: &Position) -> Pool {
        let count = position.move_count();
        let rows = self.weights.rows(PATTERN_POOL);
        let known =
            (1..=count).rev().find(|&moves| self.sums[moves].hash == position.hash_after(moves));
        for index in known.unwrap_or(0)..count {
            for stone in [Stone::Black, Stone::White] {
                let before = &self.sums[index].by_colour[stone as usize];
                self.sums[index + 1].by_colour[stone as usize] =
                    accumulate(before, position.changes_of(stone, index), rows);
            }
            self.sums[index + 1].hash = position.hash_after(index + 1);
        }
        let [mover, opponent] = [position.turn(), position.turn().opponent()]
            .map(|stone| &self.sums[count].by_colour[stone as usize]);
        let bias = &self.weights.rows(POOL_BIAS)[0];
        from_fn(|lane| {
            mover[lane]
                .wrapping_add(opponent[POOLED + lane])
                .wrapping_add(bias[lane])
                .clamp(0, CLIP)
        })
    }

    pub fn value(&self, pool: &Pool) -> Score {
        let hidden = self.apply(HIDDEN_LAYER, pool).map(|sum| sum.clamp(0, CLIP.into()) as i16);
        let log_odds = self.apply(POOL_OUTPUT, pool)[0] + self.apply(HIDDEN_OUTPUT, &hidden)[0];
        ((log_odds * score::UNIT) >> FRACTION_BITS).clamp(-score::MAX_ESTIMATE, score::MAX_ESTIMATE)
    }

    /// Says of each move how much it is preferred.
    pub fn policy_scores(&self, position: &Position, pool: &Pool) -> impl Fn(Cell) -> i32 {
        let limit = i32::from(MAX_WEIGHT) << FRACTION_BITS;
        let policy = i16x16::from_array(
            self.apply(POLICY_LAYER, pool).map(|sum| sum.clamp(-limit, limit) as i16),
        );
        let by_pattern = self.weights.rows(PATTERN_EMBEDDING);
        let by_place = self.weights.rows(PLACE_EMBEDDING);
        let describe = MoveFeatures::describer(position);
        move |cell| {
            let MoveFeatures { patterns, places } = describe(cell);
            let of_pattern = |side: usize| {
                i16x16::from_array(by_pattern[usize::from(patterns[side])].as_chunks().0[side])
            };
            let of_place = |index: usize| i16x16::from_array(by_place[usize::from(places[index])]);
            let embedding =
                activate(of_pattern(0) + of_pattern(1) + of_place(0) + of_place(1) + of_place(2));
            embedding.dot(policy).reduce_add() >> (2 * FRACTION_BITS - POLICY_UNIT.ilog2())
        }
    }

    fn apply<const INPUTS: usize, const OUTPUTS: usize>(
        &self,
        layer: Layer<INPUTS, OUTPUTS>,
        inputs: &[i16; INPUTS],
    ) -> [i32; OUTPUTS] {
        let rows = self.weights.rows(layer.weights);
        let bias = &self.weights.rows(layer.bias)[0];
        from_fn(|output| (dot(&rows[output], inputs) >> FRACTION_BITS) + i32::from(bias[output]))
    }
}

/// The rows of weights that describe a move.
#[derive(Clone, Copy)]
pub struct MoveFeatures {
    /// The mover's and the opponent's, in [`PATTERN_EMBEDDING`].
    pub patterns: [u16; 2],
    /// In [`PLACE_EMBEDDING`].
    pub places: [u8; 3],
}

impl MoveFeatures {
    pub fn describer(position: &Position) -> impl Fn(Cell) -> Self {
        // A missing move is far from everywhere.
        let recent = [0, 1].map(|ago| position.recent_move(ago).map_or(CELLS - 1, Cell::index));
        let mover = position.turn();
        let last_line = position.size() - 1;
        #[inline(always)]
        move |cell| {
            let offset =
                |ago: usize| OFFSET_ROWS[cell.index().wrapping_sub(recent[ago]) % (2 * CELLS)];
            let edge = cell.column().min(cell.row()).min(last_line - cell.column().max(cell.row()));
            Self {
                patterns: [
                    position.pattern(mover, cell).index(),
                    position.pattern(mover.opponent(), cell).index(),
                ],
                places: [
                    offset(0),
                    OFFSETS as u8 + offset(1),
                    (2 * OFFSETS + edge.min(DISTANCES - 1)) as u8,
                ],
            }
        }
    }
}

const OFFSETS: usize = DISTANCES * DISTANCES;

/// By the difference of two cells, a number that mirrored offsets share. It is 0 for far ones.
static OFFSET_ROWS: [u8; 2 * CELLS] = {
    const SIDE: usize = 2 * DISTANCES - 1;
    let mut table = [0; 2 * CELLS];
    let mut index = 0;
    while index < SIDE * SIDE {
        let (column, row) = (index % SIDE, index / SIDE);
        let difference = (row * STRIDE + column).wrapping_sub((DISTANCES - 1) * (STRIDE + 1));
        let (across, up) = (column.abs_diff(DISTANCES - 1), row.abs_diff(DISTANCES - 1));
        table[difference % (2 * CELLS)] =
            if across > up { across * DISTANCES + up } else { up * DISTANCES + across } as u8;
        index += 1;
    }
    table
};

/// Compiled twice, and chosen by what the processor has. Integer sums are the same either way.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn accumulate(before: &Row, changes: &[Change], rows: &[Row]) -> Row {
    let mut sums = *before;
    for change in changes {
        let (old, new) =
            (&rows[usize::from(change.old.index())], &rows[usize::from(change.new.index())]);
        for lane in 0..2 * POOLED {
            sums[lane] = sums[lane].wrapping_add(new[lane]).wrapping_sub(old[lane]);
        }
    }
    sums
}

fn activate(sums: i16x16) -> i16x16 {
    sums.max(i16x16::ZERO).min(i16x16::splat(CLIP))
}

#[inline(always)]
fn dot<const N: usize>(one: &[i16; N], other: &[i16; N]) -> i32 {
    let pairs = one.as_chunks().0.iter().zip(other.as_chunks().0);
    pairs
        .fold(i32x8::ZERO, |sum, (&one, &other)| {
            sum + i16x16::from_array(one).dot(i16x16::from_array(other))
        })
        .reduce_add()
}
