//! The engine against itself, from random openings.

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::Chance;
use crate::omok::Rule;
use crate::omok::engine::budget::Budget;
use crate::omok::engine::cell::Cell;
use crate::omok::engine::position::Position;
use crate::omok::engine::score::{self, Score};
use crate::omok::engine::search::Search;
use crate::omok::engine::table::Table;
use crate::omok::engine::threats;
use crate::omok::engine::weights::Weights;

pub const SIZE: usize = 15;
const TABLE_BYTES: usize = 512 << 10;
/// An opening is drawn again, up to [`OPENING_TRIES`] times, if a short search finds it more uneven than this.
const MAX_OPENING_SCORE: Score = 250;
const OPENING_TRIES: usize = 8;
/// Now and then a poor move is played, since a search meets such positions all the time.
const SLIP_PROBABILITY: f64 = 0.02;
const DRAWN_AFTER_MOVES: usize = 130;

#[derive(Serialize, Deserialize)]
pub struct PlayedGame {
    /// Cells, by index.
    pub opening: Vec<usize>,
    pub turns: Vec<Turn>,
}

/// The cell that was played, the one that the search chose, and its score.
#[derive(Serialize, Deserialize)]
pub struct Turn(pub usize, pub usize, pub Score);

pub fn play(weights: &Weights, nodes_per_move: u64, chance: &mut Chance) -> PlayedGame {
    let mut table = Table::new(TABLE_BYTES);
    let mut search =
        Search::new(Position::new(SIZE, Rule::Freestyle), weights, &mut table, Budget::nodes(0));
    for _ in 0..OPENING_TRIES {
        search.position = random_opening(chance);
        search.budget = Budget::nodes(nodes_per_move / 4);
        if search.choose().score.abs() <= MAX_OPENING_SCORE {
            break;
        }
    }
    let played =
        (0..search.position.move_count()).rev().filter_map(|ago| search.position.recent_move(ago));
    let mut game = PlayedGame { opening: played.map(Cell::index).collect(), turns: Vec::new() };

    while search.position.move_count() < DRAWN_AFTER_MOVES {
        search.budget = Budget::nodes(nodes_per_move);
        let choice = search.choose();
        let slips = !score::is_decided(choice.score) && chance.random_bool(SLIP_PROBABILITY);
        let slip = slips.then(|| threats::candidates(&search.position).cells.iter().choose(chance));
        let cell = slip.flatten().unwrap_or(choice.cell);
        game.turns.push(Turn(cell.index(), choice.cell.index(), choice.score));
        if threats::verdict(&search.position, 0).is_some() {
            break;
        }
        search.position.play(cell);
    }
    game
}

/// A few stones around a random point, which may be near an edge.
fn random_opening(chance: &mut Chance) -> Position {
    let mut position = Position::new(SIZE, Rule::Freestyle);
    let centre = Cell::new(chance.random_range(1..SIZE - 1), chance.random_range(1..SIZE - 1));
    let radius = chance.random_range(2..=5);
    for _ in 0..chance.random_range(2..=8) {
        let is_close = |cell: &Cell| cell.offset(centre).0.max(cell.offset(centre).1) <= radius;
        position.play(
            position
                .empty_cells()
                .iter()
                .filter(is_close)
                .choose(chance)
                .expect("there are more points than stones"),
        );
    }
    position
}
