//! Learns during a search how the network errs after each move, and corrects it.
//!
//! The network misjudges a local fight in the same way wherever that comes up in the tree.

use super::cell::CELLS;
use super::position::Position;
use super::pruning::{Depth, PLY};
use super::score::Score;

/// Means, rates and shares are counted in this many parts.
const PARTS: i32 = 128;
/// How much of the mean error is corrected, for the last move and for the one before.
const SHARES: [i32; 2] = [112, 64];
/// A larger error is an accident of one position.
const MAX_ERROR: Score = 150;
/// A deeper search moves a mean further, up to this.
const MAX_RATE: i32 = 12;

pub struct Corrections {
    /// By the colour to move, by how long ago a move was played, and by its cell.
    mean_errors: [[[i32; CELLS]; SHARES.len()]; 2],
}

impl Corrections {
    pub fn new() -> Self {
        Self { mean_errors: [[[0; CELLS]; _]; _] }
    }

    /// What to add to the network's value.
    pub fn of(&self, position: &Position) -> Score {
        let means = &self.mean_errors[position.turn() as usize];
        let term = |ago: usize| Some(means[ago][position.recent_move(ago)?.index()] * SHARES[ago]);
        (0..SHARES.len()).filter_map(term).sum::<i32>() / (PARTS * PARTS)
    }

    /// Notes that a search of the position scored `error` more than the network's value.
    pub fn learn(&mut self, position: &Position, error: Score, depth: Depth) {
        let error = error.clamp(-MAX_ERROR, MAX_ERROR) * PARTS;
        let rate = (depth / PLY + 1).min(MAX_RATE);
        for (ago, means) in self.mean_errors[position.turn() as usize].iter_mut().enumerate() {
            if let Some(cell) = position.recent_move(ago) {
                means[cell.index()] += (error - means[cell.index()]) * rate / PARTS;
            }
        }
    }
}
