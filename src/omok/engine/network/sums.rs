//! What the empty points add up to, for each line and for the whole board.
//!
//! A move changes few points, so a position's sums are made from those of an earlier one. That is
//! done only when they are asked for, since forcing lines are never evaluated.

use super::features::{LINE_ROWS, Side, board_row, line_count, lines_through};
use super::row::Row;
use super::weights::{LINE_BIAS, TRUNK_BIAS, Weights};
use crate::omok::Stone;
use crate::omok::engine::position::Position;

#[derive(Clone, Copy)]
pub struct Sums<'a> {
    pub board: &'a Row,
    pub lines: &'a [Row],
}

/// The sums of some positions on the way to the present one, as they are with one colour to move.
pub struct SumStack<'a> {
    pub weights: &'a Weights,
    mover: Stone,
    /// For each position, how many moves led to it, and its hash. The first is the empty board.
    positions: Vec<(usize, u64)>,
    /// For each position, a row for the board and then one for each line.
    rows: Vec<Row>,
    rows_per_position: usize,
}

impl<'a> SumStack<'a> {
    pub fn new(weights: &'a Weights, mover: Stone, size: usize) -> Self {
        let mut rows = vec![weights[LINE_BIAS]; 1 + line_count(size)];
        rows[0] = weights[TRUNK_BIAS];
        Self { weights, mover, positions: vec![(0, 0)], rows_per_position: rows.len(), rows }
    }

    #[inline(always)]
    pub fn sums_of(&mut self, position: &Position) -> Sums<'_> {
        let count = position.move_count();
        let is_elsewhere = |&mut (moves, hash): &mut (usize, u64)| {
            moves > count || position.hash_after(moves) != hash
        };
        while self.positions.pop_if(is_elsewhere).is_some() {}
        self.rows.truncate(self.positions.len() * self.rows_per_position);
        // The position before is kept too, since its other moves will be tried next.
        for moves in [count.saturating_sub(1), count] {
            if self.moves() < moves {
                push(self, position, moves);
            }
        }
        let top = &self.rows[self.rows.len() - self.rows_per_position..];
        Sums { board: &top[0], lines: &top[1..] }
    }

    fn moves(&self) -> usize {
        self.positions[self.positions.len() - 1].0
    }
}

/// Adds the position that the first `moves` lead to.
#[multiversion::multiversion(targets("x86_64+avx2+avx512f+avx512bw", "x86_64+avx2"))]
fn push(stack: &mut SumStack, position: &Position, moves: usize) {
    let SumStack { weights, mover, rows_per_position, .. } = *stack;
    let indices = stack.moves()..moves;
    stack.positions.push((moves, position.hash_after(moves)));
    let start = stack.rows.len();
    stack.rows.extend_from_within(start - rows_per_position..);
    let (board, lines) = stack.rows[start..].split_first_mut().expect("there is a board's row");

    let (line_rows, size) = (&*LINE_ROWS, position.size());
    // As a local, the place of the rows need not be read again after each sum is written.
    let weights = &*weights.0;
    let mut board_sum = *board;
    for (side, stone) in [(Side::Mover, mover), (Side::Opponent, mover.opponent())] {
        for change in position.changes_of(stone, indices.clone()) {
            let ((old_shapes, old), (new_shapes, new)) = (change.old, change.new);
            board_sum += weights[board_row(side, new)] - weights[board_row(side, old)];
            let (old, new) = (line_rows.of(side, old_shapes), line_rows.of(side, new_shapes));
            let through = lines_through(change.cell, size);
            for direction in 0..4 {
                lines[through[direction]] += weights[new[direction]] - weights[old[direction]];
            }
        }
    }
    *board = board_sum;
}
