//! From played games to what the network should learn.

use super::selfplay::{PlayedGame, Turn};
use crate::omok::engine::cell::Cell;
use crate::omok::engine::evaluation::MoveFeatures;
use crate::omok::engine::position::Position;
use crate::omok::engine::score::{self, Score};
use crate::omok::engine::threats;

/// A position's target takes this much from the position after it, and the rest from its
/// own search. So later searches, and in the end the result, correct earlier ones.
const HINDSIGHT: f32 = 0.4;

pub struct Sample {
    /// The mover's patterns and the opponent's, each with the number of points that have it.
    pub patterns: [Vec<(u16, u16)>; 2],
    /// The mover's chance to win.
    pub value: f32,
    /// The candidates, with the chosen one first. Empty if the choice says nothing.
    pub moves: Vec<MoveFeatures>,
}

/// One sample for each position that the search would evaluate.
pub fn samples(game: &PlayedGame) -> Vec<Sample> {
    let mut position = game.start();
    let mut samples = Vec::new();
    for (&Turn(played, chosen, score), value) in game.turns.iter().zip(values(&game.turns)) {
        if threats::verdict(&position, 0).is_none()
            && threats::five(&position, position.turn().opponent()).is_none()
        {
            // In a lost position the search only delays.
            let moves = if score::is_loss(score) {
                Vec::new()
            } else {
                moves(&position, Cell::from_index(chosen))
            };
            samples.push(Sample { patterns: patterns(&position), value, moves });
        }
        position.play(Cell::from_index(played));
    }
    samples
}

fn values(turns: &[Turn]) -> Vec<f32> {
    let chance = |score: Score| super::network::sigmoid(score as f32 / score::UNIT as f32);
    let mut values: Vec<f32> = turns.iter().map(|turn| chance(turn.2)).collect();
    for (index, &Turn(played, chosen, score)) in turns.iter().enumerate().rev().skip(1) {
        if played == chosen && !score::is_decided(score) {
            values[index] += HINDSIGHT * (1.0 - values[index + 1] - values[index]);
        }
    }
    values
}

fn patterns(position: &Position) -> [Vec<(u16, u16)>; 2] {
    [position.turn(), position.turn().opponent()].map(|stone| {
        let mut indices: Vec<u16> = position
            .empty_cells()
            .iter()
            .map(|cell| position.pattern(stone, cell).index())
            .filter(|&index| index != 0)
            .collect();
        indices.sort_unstable();
        indices.chunk_by(u16::eq).map(|same| (same[0], same.len() as u16)).collect()
    })
}

fn moves(position: &Position, chosen: Cell) -> Vec<MoveFeatures> {
    let candidates = threats::candidates(position).cells;
    let others = candidates.iter().filter(|&cell| cell != chosen);
    std::iter::once(chosen).chain(others).map(MoveFeatures::describer(position)).collect()
}
