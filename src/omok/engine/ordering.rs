//! The order in which moves are tried: the table's, then by the network and by recent success.

use super::cell::{CELLS, Cell, CellSet};
use super::network::{Evaluator, View};
use super::position::Position;
use super::pruning::{Depth, PLY};
use crate::omok::Stone;

/// For the move that last refuted a sibling position.
const KILLER_BONUS: i32 = 384;
/// For the move that last refuted the same move of the opponent's.
const COUNTER_BONUS: i32 = 200;
/// History moves a preference by at most this.
const MAX_HISTORY: i32 = 480;
/// History is kept this much finer than preferences.
const HISTORY_SCALE: i32 = 16;
const REWARD_PER_PLY: i32 = 127;

/// What the search has learned about moves, whatever the position.
pub struct History {
    by_cell: [[i32; CELLS]; 2],
    /// By the number of stones on the board.
    killers: [Option<Cell>; CELLS],
    /// By the colour to move, and by the move before.
    counters: [[Option<Cell>; CELLS]; 2],
}

impl History {
    pub fn new() -> Self {
        Self { by_cell: [[0; CELLS]; 2], killers: [None; CELLS], counters: [[None; CELLS]; 2] }
    }

    /// Notes that `best` refuted the position after others were tried in vain.
    pub fn reward(&mut self, position: &Position, best: Cell, in_vain: &CellSet, depth: Depth) {
        let reward = (REWARD_PER_PLY * depth / PLY).min(MAX_HISTORY * HISTORY_SCALE / 4);
        self.killers[position.move_count()] = Some(best);
        if let Some(last) = position.recent_move(0) {
            self.counters[position.turn() as usize][last.index()] = Some(best);
        }
        self.nudge(position.turn(), best, reward);
        in_vain.iter().for_each(|cell| self.nudge(position.turn(), cell, -reward));
    }

    fn nudge(&mut self, stone: Stone, cell: Cell, amount: i32) {
        let entry = &mut self.by_cell[stone as usize][cell.index()];
        *entry += amount - *entry * amount.abs() / (MAX_HISTORY * HISTORY_SCALE);
    }
}

/// Ranked moves, handed out best first. Most nodes take few, so they are never sorted.
#[derive(Default)]
pub struct MoveList {
    /// A preference times [`CELLS`], plus the cell.
    moves: Vec<i32>,
    top_preference: i32,
}

impl MoveList {
    pub fn rank(
        &mut self,
        cells: &CellSet,
        position: &Position,
        evaluator: &mut Evaluator,
        view: &View,
        history: &History,
    ) {
        self.moves.clear();
        let by_cell = &history.by_cell[position.turn() as usize];
        let killer = history.killers[position.move_count()];
        let counters = &history.counters[position.turn() as usize];
        let counter = position.recent_move(0).and_then(|last| counters[last.index()]);
        evaluator.weigh_moves(position, view, cells, |cell, preference| {
            let bonus = by_cell[cell.index()] / HISTORY_SCALE
                + i32::from(killer == Some(cell)) * KILLER_BONUS
                + i32::from(counter == Some(cell)) * COUNTER_BONUS;
            self.moves.push((preference + bonus) * CELLS as i32 + cell.index() as i32);
        });
        self.top_preference = self.moves.iter().max().map_or(0, |top| top >> CELLS.ilog2());
    }

    /// The next move, and how far it is behind the first.
    pub fn next(&mut self) -> Option<(Cell, i32)> {
        let best = self.moves.iter().copied().max()?;
        self.moves.swap_remove(self.moves.iter().position(|&ranked| ranked == best)?);
        Some((
            Cell::from_index(best as usize % CELLS),
            self.top_preference - (best >> CELLS.ilog2()),
        ))
    }
}
