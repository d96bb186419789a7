//! A small network that values a position and ranks its moves.
//!
//! Each empty point adds a row of weights to the whole board, and one to each of its four lines.
//! A line's sum is clipped before it counts, so threats that share a line are worth something else
//! than the same threats far apart. The *trunk* joins the board and the lines, and gives the value.
//! A move is judged by its own point and its four lines, in the light of the trunk.

pub mod features;
pub mod row;
mod sums;
pub mod weights;

use self::features::{MoveDescriber, MoveFeatures};
use self::row::{LANES, Row, TERM_BITS};
use self::sums::{SumStack, Sums};
use self::weights::*;
use super::cell::{Cell, CellSet};
use super::position::Position;
use super::score::{self, Score};
use crate::omok::Stone;

/// A move that is preferred by this much is e times as likely to be the best.
pub const POLICY_UNIT: i32 = 256;

/// The network's view of a whole position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub value: Score,
    trunk: Row,
}

pub struct Evaluator<'a> {
    /// By the colour to move.
    stacks: [SumStack<'a>; 2],
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: WeightsByTurn<'a>, size: usize) -> Self {
        let stack = |mover: Stone| SumStack::new(weights[mover as usize], mover, size);
        Self { stacks: [stack(Stone::Black), stack(Stone::White)] }
    }

    pub fn weights(&self) -> WeightsByTurn<'a> {
        self.stacks.each_ref().map(|stack| stack.weights)
    }

    pub fn view(&mut self, position: &Position) -> View {
        let stack = &mut self.stacks[position.turn() as usize];
        view(stack.weights, stack.sums_of(position))
    }

    /// Tells `note` how much each of the moves is preferred.
    pub fn weigh_moves(
        &mut self,
        position: &Position,
        view: &View,
        moves: &CellSet,
        note: impl FnMut(Cell, i32),
    ) {
        let stack = &mut self.stacks[position.turn() as usize];
        weigh_moves(stack.weights, stack.sums_of(position), position, view, moves, note);
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+avx512f+avx512bw", "x86_64+avx2"))]
fn view(weights: &Weights, sums: Sums) -> View {
    let (mut squares, mut peaks) = (Row::default(), Row::default());
    for line in sums.lines {
        let line = line.activated();
        squares = squares.saturating_add(line.times(line));
        peaks = peaks.zip(line, i16::max);
    }
    // The squares are terms. Read as factors, they count an eighth.
    let trunk = apply(weights, SQUARES_LAYER, squares, *sums.board);
    let trunk = apply(weights, PEAKS_LAYER, peaks, trunk).activated();
    let hidden = apply(weights, HIDDEN_LAYER, trunk, weights[HIDDEN_BIAS]).activated();
    let log_odds = trunk.dot(weights[TRUNK_OUTPUT]) + hidden.dot(weights[HIDDEN_OUTPUT]);
    let value = (log_odds * score::UNIT) >> TERM_BITS;
    View { value: value.clamp(-score::MAX_ESTIMATE, score::MAX_ESTIMATE), trunk }
}

#[multiversion::multiversion(targets("x86_64+avx2+avx512f+avx512bw", "x86_64+avx2"))]
fn weigh_moves<Note: FnMut(Cell, i32)>(
    weights: &Weights,
    sums: Sums,
    position: &Position,
    view: &View,
    moves: &CellSet,
    mut note: Note,
) {
    let policy = apply(weights, POLICY_LAYER, view.trunk, weights[POLICY_BIAS]).into_factors();
    let describer = MoveDescriber::new(position);
    for cell in moves.iter() {
        let MoveFeatures { terms, lines, gates } = describer.describe(cell);
        let mut sum = Row::default();
        for term in terms {
            sum += weights[term];
        }
        for direction in 0..4 {
            sum += sums.lines[lines[direction]].activated().times(weights[gates[direction]]);
        }
        note(cell, sum.activated().dot(policy) >> (TERM_BITS - POLICY_UNIT.ilog2()));
    }
}

/// From factors to terms, through a layer that joins each input to each output.
#[inline(always)]
fn apply(weights: &Weights, layer: Section, inputs: Row, bias: Row) -> Row {
    // Each product is rounded down, by half a unit on average.
    let mut outputs = bias + Row::splat(LANES as i16 / 2);
    for (row, input) in weights.0[layer].iter().zip(inputs.0) {
        outputs = outputs.saturating_add(row.times(Row::splat(input)));
    }
    outputs
}
