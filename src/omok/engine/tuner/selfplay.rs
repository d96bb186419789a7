//! The engine against itself, from random openings.

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::Rng;
use crate::omok::Rule;
use crate::omok::engine::budget::Budget;
use crate::omok::engine::cell::Cell;
use crate::omok::engine::network::Evaluator;
use crate::omok::engine::network::weights::WeightsByTurn;
use crate::omok::engine::position::Position;
use crate::omok::engine::score::{self, Score};
use crate::omok::engine::search::{Choice, Search};
use crate::omok::engine::table::Table;
use crate::omok::engine::threats;

const TABLE_BYTES: usize = 512 << 10;
/// An opening is drawn again if a short search finds it more uneven than this.
const MAX_OPENING_SCORE: Score = 250;
const OPENING_TRIES: usize = 8;
/// Now and then a poor move is played, since a search meets such positions all the time.
const SLIP_PROBABILITY: f64 = 0.02;
const DRAWN_AFTER_MOVES: usize = 130;
const DETOURS_PER_GAME: usize = 5;
const DETOUR_MOVES: usize = 5;
const PLAUSIBLE_MOVES: usize = 6;

#[derive(Serialize, Deserialize)]
pub struct PlayedGame {
    /// The name of the file tells it.
    #[serde(skip)]
    pub rule: Rule,
    #[serde(default = "usual_size")]
    pub size: usize,
    /// Cells, by index.
    pub opening: Vec<u16>,
    pub turns: Vec<Turn>,
}

/// Older files give no size.
fn usual_size() -> usize {
    15
}

/// The cell that was played, the one that the search chose, and its score.
#[derive(Serialize, Deserialize)]
pub struct Turn(u16, u16, Score);

impl Turn {
    fn new(cell: Cell, choice: Choice) -> Self {
        Self(cell.index() as u16, choice.cell.index() as u16, choice.score)
    }

    pub fn cell(&self) -> Cell {
        Cell::from_index(self.0.into())
    }

    pub fn chosen(&self) -> Cell {
        Cell::from_index(self.1.into())
    }

    pub fn score(&self) -> Score {
        self.2
    }
}

impl PlayedGame {
    fn starting_at(position: &Position) -> Self {
        let played = (0..position.move_count()).rev().filter_map(|ago| position.recent_move(ago));
        let opening = played.map(|cell| cell.index() as u16).collect();
        Self { rule: position.lines().rule, size: position.size(), opening, turns: Vec::new() }
    }

    /// The position after the opening and so many turns.
    pub fn position(&self, turns: usize) -> Position {
        let mut position = Position::new(self.size, self.rule);
        self.opening.iter().for_each(|&cell| position.play(Cell::from_index(cell.into())));
        self.turns[..turns].iter().for_each(|turn| position.play(turn.cell()));
        position
    }
}

/// A whole game, and then some detours from it.
pub fn game_with_detours(
    empty: &Position,
    weights: WeightsByTurn,
    nodes_per_move: u64,
    rng: &mut Rng,
) -> Vec<PlayedGame> {
    let mut games = vec![play(empty, weights, nodes_per_move, rng)];
    for _ in 0..DETOURS_PER_GAME {
        // Most of a detour's positions are clear, so they need less search.
        games.push(detour(&games[0], weights, nodes_per_move / 2, rng));
    }
    games
}

fn play(
    empty: &Position,
    weights: WeightsByTurn,
    nodes_per_move: u64,
    rng: &mut Rng,
) -> PlayedGame {
    let table = Table::new(TABLE_BYTES);
    let mut search = Search::with_weights(empty.clone(), weights, &table, Budget::nodes(0));
    for _ in 0..OPENING_TRIES {
        search.position = random_opening(empty, rng);
        search.budget = Budget::nodes(nodes_per_move / 4);
        if search.choose().score.abs() <= MAX_OPENING_SCORE {
            break;
        }
    }
    let mut game = PlayedGame::starting_at(&search.position);
    while search.position.move_count() < DRAWN_AFTER_MOVES {
        search.budget = Budget::nodes(nodes_per_move);
        let choice = search.choose();
        let slips = !score::is_decided(choice.score) && rng.random_bool(SLIP_PROBABILITY);
        let slip = slips.then(|| threats::candidates(&search.position).cells.iter().choose(rng));
        let cell = slip.flatten().unwrap_or(choice.cell);
        game.turns.push(Turn::new(cell, choice));
        if threats::verdict(&search.position, 0).is_some() {
            break;
        }
        search.position.play(cell);
    }
    game
}

/// Leaves a game at a random move, and goes on as a search does: through moves that look plausible
/// and mostly are not. The network must judge such positions far more often than sound ones.
fn detour(
    from: &PlayedGame,
    weights: WeightsByTurn,
    nodes_per_move: u64,
    rng: &mut Rng,
) -> PlayedGame {
    let undecided = from.turns.iter().take_while(|turn| !score::is_decided(turn.score()));
    let mut position = from.position(rng.random_range(0..=undecided.count().saturating_sub(1)));
    let mut evaluator = Evaluator::new(weights, from.size);
    // The position that the detour leaves is known already.
    position.play(plausible_move(&position, &mut evaluator, rng));
    let mut game = PlayedGame::starting_at(&position);
    let table = Table::for_nodes(nodes_per_move * DETOUR_MOVES as u64);
    let mut search = Search::with_weights(position, weights, &table, Budget::nodes(0));
    while game.turns.len() < DETOUR_MOVES && threats::verdict(&search.position, 0).is_none() {
        let cell = plausible_move(&search.position, &mut evaluator, rng);
        search.budget = Budget::nodes(nodes_per_move);
        game.turns.push(Turn::new(cell, search.choose()));
        search.position.play(cell);
    }
    game
}

fn plausible_move(position: &Position, evaluator: &mut Evaluator, rng: &mut Rng) -> Cell {
    let view = evaluator.view(position);
    let mut moves = Vec::new();
    let candidates = threats::root_moves(position);
    evaluator.weigh_moves(position, &view, &candidates, |cell, liking| moves.push((cell, liking)));
    moves.sort_by_key(|&(_, liking)| -liking);
    moves[rng.random_range(0..moves.len().min(PLAUSIBLE_MOVES))].0
}

/// A few stones around a random point, which may be near an edge.
fn random_opening(empty: &Position, rng: &mut Rng) -> Position {
    let mut position = empty.clone();
    let inner = 1..empty.size() - 1;
    let centre = Cell::new(rng.random_range(inner.clone()), rng.random_range(inner));
    let radius = rng.random_range(2..=5);
    let is_close = |cell: &Cell| cell.offset(centre).0.max(cell.offset(centre).1) <= radius;
    for _ in 0..rng.random_range(2..=8) {
        let allowed = position.allowed(position.empty_cells());
        let cell = allowed.iter().filter(is_close).choose(rng);
        position.play(cell.expect("there are more points than stones"));
    }
    position
}
