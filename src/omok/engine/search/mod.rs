//! Principal-variation search with iterative deepening.

mod tree;

use super::budget::Budget;
use super::cell::{Cell, CellSet};
use super::correction::Corrections;
use super::network::weights::{Weights, WeightsByTurn};
use super::network::{Evaluator, View};
use super::ordering::{History, MoveList};
use super::position::{Position, mix};
use super::pruning::{self, Depth, PLY};
use super::score::{self, INFINITE, Score};
use super::table::{Bound, Entry, Table};
use super::threats;

const MAX_ITERATIONS: i32 = 120;
/// How far a result that is handed in is trusted.
const REMEMBERED_DEPTH: Depth = 12 * PLY;
/// An iteration still confirms the best move if its score falls by no more than this.
const SMALL_DROP: Score = 40;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cell: Cell,
    pub score: Score,
    /// The last iteration that was completed.
    pub depth: i32,
}

/// Blurs evaluations by up to `amount`, in a way that `seed` fixes.
#[derive(Clone, Copy, Default)]
pub struct Noise {
    pub amount: Score,
    pub seed: u64,
}

pub struct Search<'a> {
    pub position: Position,
    pub budget: Budget<'a>,
    pub noise: Noise,
    /// Whether a loss must hold against moves far from all stones too, as a proof needs.
    pub is_proving: bool,
    /// In plies.
    pub max_depth: i32,
    table: &'a Table,
    evaluator: Evaluator<'a>,
    history: History,
    corrections: Corrections,
    /// Lists that are not in use, kept for their memory.
    spare_lists: Vec<MoveList>,
    root_moves: CellSet,
    root_best: (Cell, Score),
}

impl<'a> Search<'a> {
    pub fn new(position: Position, table: &'a Table, budget: Budget<'a>) -> Self {
        let weights = Weights::embedded(position.lines().rule);
        Self::with_weights(position, weights, table, budget)
    }

    pub fn with_weights(
        position: Position,
        weights: WeightsByTurn<'a>,
        table: &'a Table,
        budget: Budget<'a>,
    ) -> Self {
        table.start_search();
        Self::joining(position, weights, table, budget)
    }

    /// A search of the same position and table, for another thread.
    pub fn helper<'b>(&self, budget: Budget<'b>) -> Search<'b>
    where
        'a: 'b,
    {
        let helper =
            Search::joining(self.position.clone(), self.evaluator.weights(), self.table, budget);
        Search { is_proving: self.is_proving, ..helper }
    }

    fn joining(
        position: Position,
        weights: WeightsByTurn<'a>,
        table: &'a Table,
        budget: Budget<'a>,
    ) -> Self {
        Self {
            evaluator: Evaluator::new(weights, position.size()),
            position,
            budget,
            noise: Noise::default(),
            is_proving: false,
            max_depth: MAX_ITERATIONS,
            table,
            history: History::new(),
            corrections: Corrections::new(),
            spare_lists: Vec::new(),
            root_moves: CellSet::default(),
            root_best: Default::default(),
        }
    }

    /// The best move that the budget finds. Some move must be allowed.
    pub fn choose(&mut self) -> Choice {
        self.choose_among(threats::root_moves(&self.position))
    }

    /// `moves` must not be empty, and must deal with any five that is on the board.
    pub fn choose_among(&mut self, moves: CellSet) -> Choice {
        let choice = self.at_a_glance(moves);
        self.deepen(moves, choice)
    }

    /// The choice before any search.
    pub fn at_a_glance(&mut self, moves: CellSet) -> Choice {
        let view = self.evaluator.view(&self.position);
        let cell = self.rank(&moves, &view).next().expect("there is a move").0;
        let has_five = threats::five(&self.position, self.position.turn()).is_some();
        let score = if has_five { score::win_in(1) } else { self.estimate(&view) };
        Choice { cell, score, depth: 0 }
    }

    /// Goes on from an earlier choice of one of the moves.
    pub fn deepen(&mut self, moves: CellSet, mut choice: Choice) -> Choice {
        self.root_moves = moves;
        self.root_best = (choice.cell, choice.score);
        let mut confirmations = 0;
        while choice.depth < self.max_depth && !score::is_decided(choice.score) {
            let score = self.iterate(choice.depth + 1, choice.score);
            if self.budget.is_spent() {
                (choice.cell, choice.score) = self.root_best;
                // A move that has not been tried yet may hold, so a loss is not proved.
                choice.score = choice.score.max(-score::MAX_ESTIMATE);
                break;
            }
            let is_confirmed =
                self.root_best.0 == choice.cell && score >= choice.score - SMALL_DROP;
            confirmations = if is_confirmed { confirmations + 1 } else { 0 };
            choice = Choice { cell: self.root_best.0, score, depth: choice.depth + 1 };
            let is_forced = moves.len() == 1 && !self.is_proving;
            if is_forced || self.budget.is_enough(confirmations) {
                break;
            }
        }
        choice
    }

    /// The move that an earlier search found best in a position.
    pub fn known_best(&self, position: &Position) -> Option<Cell> {
        self.table.get(position.key(), 0)?.best
    }

    /// Notes what is known of the present position, for searches of earlier ones.
    pub fn remember(&self, best: Cell, score: Score) {
        let entry = Entry { score, bound: Bound::Exact, depth: REMEMBERED_DEPTH, best: Some(best) };
        self.table.put(self.position.key(), 0, entry);
    }

    /// Searches in a narrow window around the last score, and widens it until the score is inside.
    fn iterate(&mut self, plies: i32, last_score: Score) -> Score {
        let mut width = if plies < 4 { 2 * INFINITE } else { pruning::ASPIRATION_WINDOW };
        let mut alpha = last_score - width;
        let mut beta = last_score + width;
        loop {
            let score = self.search_root(alpha.max(-INFINITE), beta.min(INFINITE), plies * PLY);
            if self.budget.is_spent() || alpha < score && score < beta {
                return score;
            }
            width = if score::is_decided(score) { 2 * INFINITE } else { 2 * width };
            if score <= alpha { alpha = score - width } else { beta = score + width }
        }
    }

    fn rank(&mut self, cells: &CellSet, view: &View) -> MoveList {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.rank(cells, &self.position, &mut self.evaluator, view, &self.history);
        list
    }

    fn estimate(&self, view: &View) -> Score {
        let Noise { amount, seed } = self.noise;
        let blur = (mix(self.position.key() ^ seed) as u8 as Score - 128) * amount / 128;
        view.value + self.corrections.of(&self.position) + blur
    }
}
