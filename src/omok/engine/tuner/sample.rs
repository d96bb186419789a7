//! From played games to what the network should learn.

use super::floats::sigmoid;
use super::selfplay::{PlayedGame, Turn};
use crate::omok::Stone;
use crate::omok::engine::cell::Cell;
use crate::omok::engine::network::features::*;
use crate::omok::engine::position::Position;
use crate::omok::engine::score;
use crate::omok::engine::threats;

/// A position's target takes this much from the position after it, and the rest from its
/// own search. So later searches, and in the end the result, correct earlier ones.
const HINDSIGHT: f32 = 0.4;

/// A position that the search would evaluate. Millions are kept, so it is played again when needed.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    game: &'a PlayedGame,
    turn: u16,
    /// The mover's chance to win.
    pub value: f32,
}

/// What the network is shown of a sample.
pub struct Inputs {
    pub line_count: usize,
    /// One for each side at each empty point where it has a shape.
    pub points: Vec<PointFeatures>,
    /// The candidates, with the chosen one first. Empty if the choice says nothing.
    pub moves: Vec<MoveFeatures>,
}

pub struct PointFeatures {
    pub board_row: usize,
    pub line_rows: [usize; 4],
    pub lines: [usize; 4],
}

pub fn samples(game: &PlayedGame) -> Vec<Sample<'_>> {
    let mut position = game.position(game.turns.len());
    let mut samples = Vec::new();
    let mut next_value = None;
    for (turn, played) in game.turns.iter().enumerate().rev() {
        position.undo();
        let value = target(played, &position, next_value);
        if threats::verdict(&position, 0).is_none()
            && threats::five(&position, position.turn().opponent()).is_none()
        {
            samples.push(Sample { game, turn: turn as u16, value });
        }
        next_value = Some(value);
    }
    samples
}

/// `next` is the target of the position after the turn, for the opponent.
fn target(turn: &Turn, position: &Position, next: Option<f32>) -> f32 {
    let own = sigmoid(turn.score() as f32 / score::UNIT as f32);
    let is_open = turn.cell() == turn.chosen() && !score::is_decided(turn.score());
    let Some(next) = next.filter(|_| is_open) else { return own };
    // An only move is played with hardly any search, so its own score says little.
    let hindsight = if threats::root_moves(position).len() == 1 { 1.0 } else { HINDSIGHT };
    own + hindsight * (1.0 - next - own)
}

impl Sample<'_> {
    pub fn mover(&self) -> Stone {
        [Stone::Black, Stone::White][(self.game.opening.len() + usize::from(self.turn)) % 2]
    }

    pub fn position(&self) -> Position {
        self.game.position(self.turn.into())
    }

    /// In a lost position the search only delays, so its choice says nothing.
    pub fn chosen(&self) -> Option<Cell> {
        let turn = &self.game.turns[usize::from(self.turn)];
        (!score::is_loss(turn.score())).then(|| turn.chosen())
    }

    pub fn inputs(&self) -> Inputs {
        let position = self.position();
        Inputs {
            line_count: line_count(position.size()),
            points: points(&position),
            moves: self.chosen().map_or_else(Vec::new, |chosen| moves(&position, chosen)),
        }
    }
}

fn points(position: &Position) -> Vec<PointFeatures> {
    let mut points = Vec::with_capacity(2 * position.size().pow(2));
    let mover = position.turn();
    for (side, stone) in [(Side::Mover, mover), (Side::Opponent, mover.opponent())] {
        for cell in position.empty_cells().iter() {
            let (shapes, pattern) = (position.shapes(stone, cell), position.pattern(stone, cell));
            if pattern.index() != 0 {
                points.push(PointFeatures {
                    board_row: board_row(side, pattern),
                    line_rows: LINE_ROWS.of(side, shapes),
                    lines: lines_through(cell, position.size()),
                });
            }
        }
    }
    points
}

fn moves(position: &Position, chosen: Cell) -> Vec<MoveFeatures> {
    let candidates = threats::candidates(position).cells;
    let describer = MoveDescriber::new(position);
    let mut moves = Vec::with_capacity(1 + candidates.len());
    moves.push(describer.describe(chosen));
    let others = candidates.iter().filter(|&cell| cell != chosen);
    moves.extend(others.map(|cell| describer.describe(cell)));
    moves
}
