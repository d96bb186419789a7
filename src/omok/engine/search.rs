//! Principal-variation search with iterative deepening.
//!
//! Pruning can miss a win but never invents one: no move is dropped until one has been found
//! that does not lose, and an estimate is never a decided score.

use super::budget::Budget;
use super::cell::{Cell, CellSet};
use super::fours;
use super::network::weights::{Weights, WeightsByTurn};
use super::network::{Evaluator, View};
use super::ordering::{History, MoveList};
use super::position::{Position, mix};
use super::pruning::{self, Depth, NodeKind, PLY};
use super::score::{self, INFINITE, Score};
use super::table::{Bound, Entry, Table};
use super::threats::{self, Candidates};

const MAX_ITERATIONS: i32 = 120;
/// Keeps the recursion within a thread's stack.
const MAX_PLY: usize = 160;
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
    /// Lists that are not in use, kept for their memory.
    spare_lists: Vec<MoveList>,
    root_moves: CellSet,
    root_best: (Cell, Score),
}

/// What a node is asked.
#[derive(Clone, Copy)]
struct Node {
    alpha: Score,
    beta: Score,
    depth: Depth,
    ply: usize,
    kind: NodeKind,
}

impl Node {
    /// Asks only whether the score reaches `threshold`.
    fn probe(self, threshold: Score, depth: Depth, kind: NodeKind) -> Self {
        Self { alpha: threshold - 1, beta: threshold, depth, kind, ..self }
    }
}

/// A node's progress through its moves.
struct Trial {
    node: Node,
    /// The depth that a move leaves.
    child_depth: Depth,
    best_score: Score,
    /// The best move, if it beat alpha.
    best: Option<Cell>,
    in_vain: CellSet,
    tried: i32,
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
        let view = self.evaluator.view(&self.position);
        let first = self.rank(&moves, &view).next().expect("there is a move").0;
        let mut choice = Choice { cell: first, score: self.estimate(&view), depth: 0 };
        if threats::five(&self.position, self.position.turn()).is_some() {
            return Choice { score: score::win_in(1), ..choice };
        }
        self.root_moves = moves;
        self.root_best = (choice.cell, choice.score);
        let mut confirmations = 0;
        while choice.depth < self.max_depth {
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
            if score::is_decided(score) || is_forced || self.budget.is_enough(confirmations) {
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
            let root = Node {
                alpha: alpha.max(-INFINITE),
                beta: beta.min(INFINITE),
                depth: plies * PLY,
                ply: 0,
                kind: NodeKind::Principal,
            };
            let view = self.evaluator.view(&self.position);
            let candidates = Candidates { cells: self.root_moves, are_forced: false };
            let score =
                self.try_moves(root, &candidates, &view, Some((self.root_best.0, 0))).best_score;
            if self.budget.is_spent() || alpha < score && score < beta {
                return score;
            }
            width = if score::is_decided(score) { 2 * INFINITE } else { 2 * width };
            if score <= alpha { alpha = score - width } else { beta = score + width }
        }
    }

    /// Plays a move, and returns its score for the player who made it.
    fn score_of(&mut self, cell: Cell, Node { alpha, beta, depth, ply, kind }: Node) -> Score {
        self.position.play(cell);
        let score = -self.search(Node { alpha: -beta, beta: -alpha, depth, ply: ply + 1, kind });
        self.position.undo();
        score
    }

    fn search(&mut self, mut node: Node) -> Score {
        if self.budget.spend() || self.position.is_full() {
            return 0;
        }
        if let Some(score) = threats::verdict(&self.position, node.ply) {
            return score;
        }
        if let Some(block) = threats::five(&self.position, self.position.turn().opponent()) {
            return self.score_of(block, Node { kind: node.kind.of_first_child(), ..node });
        }
        // A faster win is already known.
        if node.alpha >= score::win_in(node.ply + 3) {
            return node.alpha;
        }
        if node.depth <= 0 || node.ply >= MAX_PLY {
            let view = self.evaluator.view(&self.position);
            return self.settle(self.estimate(&view), node);
        }

        let key = self.position.key();
        let known = self.table.get(key, node.ply);
        let is_principal = node.kind == NodeKind::Principal;
        if let Some(known) = known {
            let is_proved = score::is_decided(known.score) && known.settles(0);
            if is_proved || !is_principal && known.depth >= node.depth && known.settles(node.beta) {
                return known.score;
            }
        }

        let view = self.evaluator.view(&self.position);
        if !is_principal && !score::is_decided(node.beta) {
            let estimate = self.estimate(&view);
            let estimate = known
                .filter(|known| known.settles(estimate) && !score::is_decided(known.score))
                .map_or(estimate, |known| known.score);
            if estimate - pruning::futility_margin(node.depth) >= node.beta {
                return (estimate + node.beta) / 2;
            }
            if estimate + pruning::razor_margin(node.depth) < node.alpha {
                return self.settle(estimate, node);
            }
        }
        if known.is_none()
            && let Some(win) = fours::quick_win(&mut self.position, node.ply, &mut self.budget)
        {
            self.table.put(
                key,
                node.ply,
                Entry { score: win, bound: Bound::AtLeast, depth: node.depth, best: None },
            );
            return win;
        }

        let candidates = threats::candidates(&self.position);
        if !candidates.are_forced && candidates.cells.is_empty() {
            // Every point is forbidden, which is a draw.
            return 0;
        }
        let first = known
            .and_then(|known| Some((known.best?, self.extension(node, known, &candidates, &view))));
        if first.is_none() {
            node.depth = (node.depth - pruning::UNKNOWN_NODE_REDUCTION).max(1);
        }
        let Trial { best_score: score, best, .. } = self.try_moves(node, &candidates, &view, first);
        if !self.budget.is_spent() {
            let bound = match best {
                None => Bound::AtMost,
                Some(_) if score >= node.beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
            };
            let best = best.or(first.map(|(cell, _)| cell));
            self.table.put(key, node.ply, Entry { score, bound, depth: node.depth, best });
        }
        score
    }

    /// A leaf's score: the estimate, unless there is a win by fours.
    fn settle(&mut self, estimate: Score, node: Node) -> Score {
        if estimate >= node.beta {
            return estimate;
        }
        fours::quick_win(&mut self.position, node.ply, &mut self.budget).unwrap_or(estimate)
    }

    /// Extends the table's move if a shallow search finds every other move clearly worse.
    fn extension(
        &mut self,
        node: Node,
        known: Entry,
        candidates: &Candidates,
        view: &View,
    ) -> Depth {
        let is_reliable = known.bound != Bound::AtMost
            && known.depth >= node.depth - 3 * PLY
            && !score::is_decided(known.score);
        let Some(best) =
            known.best.filter(|_| node.depth >= pruning::SINGULAR_DEPTH && is_reliable)
        else {
            return 0;
        };
        let mut others = Candidates { ..*candidates };
        others.cells.toggle(best);
        let probe = node.probe(
            known.score - pruning::singular_margin(node.depth),
            node.depth / 2,
            NodeKind::All,
        );
        if self.try_moves(probe, &others, view, None).best_score < probe.beta {
            pruning::SINGULAR_EXTENSION
        } else {
            0
        }
    }

    /// `first` is a move to try before any is ranked, and its extension.
    fn try_moves(
        &mut self,
        node: Node,
        candidates: &Candidates,
        view: &View,
        first: Option<(Cell, Depth)>,
    ) -> Trial {
        let child_depth =
            node.depth - if candidates.are_forced { pruning::DEFENCE_COST } else { PLY };
        // With no candidate at all, an open four and a five follow.
        let best_score =
            if candidates.cells.is_empty() { -score::win_in(node.ply + 4) } else { -INFINITE };
        let mut trial = Trial {
            node,
            child_depth,
            best_score,
            best: None,
            in_vain: CellSet::default(),
            tried: 0,
        };
        if first.is_some_and(|(cell, extension)| self.try_move(&mut trial, cell, 0, extension)) {
            return trial;
        }
        let is_over =
            self.try_ranked(&mut trial, &candidates.cells, view, first.map(|(cell, _)| cell));
        if !is_over && self.is_proving && !candidates.are_forced && score::is_loss(trial.best_score)
        {
            let distant = self.position.empty_cells().without(&self.position.cells_near_stones());
            self.try_ranked(&mut trial, &self.position.allowed(distant), view, None);
        }
        trial
    }

    /// Returns whether the node is finished early.
    fn try_ranked(
        &mut self,
        trial: &mut Trial,
        cells: &CellSet,
        view: &View,
        skipped: Option<Cell>,
    ) -> bool {
        let mut list = self.rank(cells, view);
        let mut is_over = false;
        while !is_over && let Some((cell, lag)) = list.next() {
            let may_prune = trial.node.ply > 0 && !score::is_loss(trial.best_score);
            is_over = may_prune && pruning::is_too_late(trial.node.depth, trial.tried, lag)
                || Some(cell) != skipped && self.try_move(trial, cell, lag, 0);
        }
        self.spare_lists.push(list);
        is_over
    }

    /// Returns whether the node is finished early.
    fn try_move(&mut self, trial: &mut Trial, cell: Cell, lag: i32, extension: Depth) -> bool {
        let node = trial.node;
        let depth = trial.child_depth + extension;
        let score = if trial.tried == 0 {
            self.score_of(cell, Node { depth, kind: node.kind.of_first_child(), ..node })
        } else {
            let reduction = pruning::reduction(node.depth, trial.tried, lag, node.kind);
            let mut score =
                self.score_of(cell, node.probe(node.alpha + 1, depth - reduction, NodeKind::Cut));
            if score > node.alpha && reduction > 0 && depth > 0 {
                score = self.score_of(cell, node.probe(node.alpha + 1, depth, NodeKind::All));
            }
            if score > node.alpha && node.kind == NodeKind::Principal {
                score = self.score_of(cell, Node { depth, ..node });
            }
            score
        };
        if self.budget.is_spent() {
            return true;
        }
        trial.tried += 1;
        trial.best_score = trial.best_score.max(score);
        if score <= node.alpha {
            trial.in_vain.insert(cell);
            return false;
        }
        trial.node.alpha = score;
        trial.best = Some(cell);
        if node.ply == 0 {
            self.root_best = (cell, score);
        }
        if score >= node.beta {
            self.history.reward(&self.position, cell, &trial.in_vain, node.depth);
        }
        score >= node.beta
    }

    fn rank(&mut self, cells: &CellSet, view: &View) -> MoveList {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.rank(cells, &self.position, &mut self.evaluator, view, &self.history);
        list
    }

    fn estimate(&self, view: &View) -> Score {
        let Noise { amount, seed } = self.noise;
        let blur = (mix(self.position.key() ^ seed) as u8 as Score - 128) * amount / 128;
        view.value + blur
    }
}
