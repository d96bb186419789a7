//! The engine against itself, from random openings.

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::Rng;
use crate::omok::Rule;
use crate::omok::engine::budget::Budget;
use crate::omok::engine::cell::Cell;
use crate::omok::engine::evaluation::Evaluator;
use crate::omok::engine::position::Position;
use crate::omok::engine::score::{self, Score};
use crate::omok::engine::search::Search;
use crate::omok::engine::table::Table;
use crate::omok::engine::threats;
use crate::omok::engine::weights::Weights;

const SIZE: usize = 15;
const TABLE_BYTES: usize = 512 << 10;
/// An opening is drawn again, up to [`OPENING_TRIES`] times, if a short search finds it more uneven than this.
const MAX_OPENING_SCORE: Score = 250;
const OPENING_TRIES: usize = 8;
/// Now and then a poor move is played, since a search meets such positions all the time.
const SLIP_PROBABILITY: f64 = 0.02;
const DRAWN_AFTER_MOVES: usize = 130;
const DETOUR_MOVES: usize = 5;
const PLAUSIBLE_MOVES: usize = 6;

#[derive(Serialize, Deserialize)]
pub struct PlayedGame {
    /// Cells, by index.
    pub opening: Vec<usize>,
    pub turns: Vec<Turn>,
}

/// The cell that was played, the one that the search chose, and its score.
#[derive(Serialize, Deserialize)]
pub struct Turn(pub usize, pub usize, pub Score);

impl PlayedGame {
    /// The position after the opening.
    pub fn start(&self) -> Position {
        let mut position = Position::new(SIZE, Rule::Freestyle);
        self.opening.iter().for_each(|&cell| position.play(Cell::from_index(cell)));
        position
    }
}

pub fn play(weights: &Weights, nodes_per_move: u64, rng: &mut Rng) -> PlayedGame {
    let table = Table::new(TABLE_BYTES);
    let mut search =
        Search::new(Position::new(SIZE, Rule::Freestyle), weights, &table, Budget::nodes(0));
    for _ in 0..OPENING_TRIES {
        search.position = random_opening(rng);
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
        let slips = !score::is_decided(choice.score) && rng.random_bool(SLIP_PROBABILITY);
        let slip = slips.then(|| threats::candidates(&search.position).cells.iter().choose(rng));
        let cell = slip.flatten().unwrap_or(choice.cell);
        game.turns.push(Turn(cell.index(), choice.cell.index(), choice.score));
        if threats::verdict(&search.position, 0).is_some() {
            break;
        }
        search.position.play(cell);
    }
    game
}

/// Leaves a game at a random move, and goes on as a search does: through moves that look
/// plausible and mostly are not. The network must judge such positions far more often than sound ones.
pub fn detour(
    from: &PlayedGame,
    weights: &Weights,
    nodes_per_move: u64,
    rng: &mut Rng,
) -> PlayedGame {
    let undecided = from.turns.iter().take_while(|turn| !score::is_decided(turn.2));
    let shared = rng.random_range(0..=undecided.count().saturating_sub(1));
    let opening =
        from.opening.iter().copied().chain(from.turns[..shared].iter().map(|turn| turn.0));
    let mut game = PlayedGame { opening: opening.collect(), turns: Vec::new() };
    let table = Table::for_nodes(nodes_per_move * DETOUR_MOVES as u64);
    let mut search = Search::new(game.start(), weights, &table, Budget::nodes(0));
    let mut evaluator = Evaluator::new(weights, &search.position);

    while game.turns.len() < DETOUR_MOVES && threats::verdict(&search.position, 0).is_none() {
        let position = &search.position;
        let pool = evaluator.pool(&search.position);
        let mut moves: Vec<Cell> = threats::root_moves(position).iter().collect();
        let preference = evaluator.policy_scores(position, &pool);
        moves.sort_by_cached_key(|&cell| -preference(cell));
        drop(preference);
        let cell = moves[rng.random_range(0..moves.len().min(PLAUSIBLE_MOVES))];
        // The position that the detour leaves is known already.
        if search.position.move_count() == from.opening.len() + shared {
            game.opening.push(cell.index());
        } else {
            search.budget = Budget::nodes(nodes_per_move);
            let choice = search.choose();
            game.turns.push(Turn(cell.index(), choice.cell.index(), choice.score));
        }
        search.position.play(cell);
    }
    game
}

/// A few stones around a random point, which may be near an edge.
fn random_opening(rng: &mut Rng) -> Position {
    let mut position = Position::new(SIZE, Rule::Freestyle);
    let centre = Cell::new(rng.random_range(1..SIZE - 1), rng.random_range(1..SIZE - 1));
    let radius = rng.random_range(2..=5);
    for _ in 0..rng.random_range(2..=8) {
        let is_close = |cell: &Cell| cell.offset(centre).0.max(cell.offset(centre).1) <= radius;
        position.play(
            position
                .empty_cells()
                .iter()
                .filter(is_close)
                .choose(rng)
                .expect("there are more points than stones"),
        );
    }
    position
}
