//! The search below the root: one node, and the moves that it tries.
//!
//! Pruning can miss a win but never invents one: no move is dropped until one has been found
//! that does not lose, and an estimate is never a decided score.

use super::Search;
use crate::omok::engine::cell::{Cell, CellSet};
use crate::omok::engine::fours;
use crate::omok::engine::network::View;
use crate::omok::engine::pattern::Threat;
use crate::omok::engine::pruning::{self, Depth, Node, NodeKind, PLY};
use crate::omok::engine::score::{self, INFINITE, Score};
use crate::omok::engine::table::{Bound, Entry};
use crate::omok::engine::threats::{self, Candidates};

/// Keeps the recursion within a thread's stack.
const MAX_PLY: usize = 160;

/// A node's progress through its moves.
struct Trial {
    node: Node,
    /// The depth that a move leaves.
    child_depth: Depth,
    are_forced: bool,
    /// The network's, for the node itself.
    value: Score,
    best_score: Score,
    /// The best move, if it beat alpha.
    best: Option<Cell>,
    in_vain: CellSet,
    tried: i32,
}

/// What a shallow search says of the moves besides the table's.
enum Alternatives {
    /// All are clearly worse.
    Worse,
    /// One of them refutes the position too.
    Refute,
    Unclear,
}

impl Search<'_> {
    /// Tries the root's moves, the best so far first.
    pub(super) fn search_root(&mut self, alpha: Score, beta: Score, depth: Depth) -> Score {
        let root = Node { alpha, beta, depth, ply: 0, kind: NodeKind::Principal };
        let view = self.evaluator.view(&self.position);
        let candidates = Candidates { cells: self.root_moves, are_forced: false };
        self.try_moves(root, &candidates, &view, Some((self.root_best.0, 0))).best_score
    }

    /// Plays a move, and returns its score for the player who made it.
    fn score_of(&mut self, cell: Cell, Node { alpha, beta, depth, ply, kind }: Node) -> Score {
        self.table.prefetch(self.position.key_after(cell));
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

        let key = self.position.key();
        let known = self.table.get(key, node.ply);
        if let Some(known) = known.filter(|&known| node.is_answered_by(known)) {
            return known.score;
        }
        if node.depth <= 0 && node.depth > -pruning::THREE_GRACE && self.faces(Threat::OpenFour) {
            node.depth = 1;
        }
        let view = self.evaluator.view(&self.position);
        if node.depth <= 0 || node.ply >= MAX_PLY {
            return self.settle(self.estimate(&view), node);
        }
        if let Some(score) = self.far_from_window(node, known, &view) {
            return score;
        }
        if known.is_none()
            && let Some(win) = fours::quick_win(&mut self.position, node.ply, &mut self.budget)
        {
            let entry = Entry { score: win, bound: Bound::AtLeast, depth: node.depth, best: None };
            self.table.put(key, node.ply, entry);
            return win;
        }
        self.expand(node, known, &view)
    }

    /// Searches a node's moves, and stores the result.
    fn expand(&mut self, mut node: Node, known: Option<Entry>, view: &View) -> Score {
        let candidates = threats::candidates(&self.position);
        if !candidates.are_forced && candidates.cells.is_empty() {
            // Every point is forbidden, which is a draw.
            return 0;
        }
        let extension = match self.alternatives(node, known, &candidates, view) {
            Alternatives::Refute => return node.beta,
            Alternatives::Worse => pruning::SINGULAR_EXTENSION,
            Alternatives::Unclear => 0,
        };
        let known_best = known.and_then(|known| known.best);
        if known_best.is_none() {
            node.depth = (node.depth - pruning::UNKNOWN_NODE_REDUCTION).max(1);
        }
        let first = known_best.map(|cell| (cell, extension));
        let Trial { best_score: score, best, .. } = self.try_moves(node, &candidates, view, first);
        if self.budget.is_spent() {
            return score;
        }
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if score >= node.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let entry = Entry { score, bound, depth: node.depth, best: best.or(known_best) };
        self.table.put(self.position.key(), node.ply, entry);
        if entry.settles(view.value) && !score::is_decided(score) {
            self.corrections.learn(&self.position, score - view.value, node.depth);
        }
        score
    }

    /// The score of a node whose estimate is too far outside its window to be worth a search.
    fn far_from_window(&mut self, node: Node, known: Option<Entry>, view: &View) -> Option<Score> {
        if node.kind == NodeKind::Principal || score::is_decided(node.beta) {
            return None;
        }
        let estimate = self.estimate(view);
        let estimate = known
            .filter(|known| known.settles(estimate) && !score::is_decided(known.score))
            .map_or(estimate, |known| known.score);
        let is_in_danger = node.depth > pruning::DANGER_DEPTH
            && (self.faces(Threat::OpenFour) || self.faces(Threat::FourThree));
        if estimate - pruning::futility_margin(node.depth) >= node.beta && !is_in_danger {
            return Some((estimate + node.beta) / 2);
        }
        let is_hopeless = estimate + pruning::razor_margin(node.depth) < node.alpha;
        is_hopeless.then(|| self.settle(estimate, node))
    }

    fn faces(&self, threat: Threat) -> bool {
        self.position.has(self.position.turn().opponent(), threat)
    }

    /// Whether the opponent would win by fours, if it were their move.
    fn faces_win_by_fours(&mut self, ply: usize) -> bool {
        self.position.pass();
        let win = fours::quick_win(&mut self.position, ply, &mut self.budget);
        self.position.pass();
        win.is_some()
    }

    /// A leaf's score: the estimate, unless there is a win by fours.
    fn settle(&mut self, estimate: Score, node: Node) -> Score {
        if estimate >= node.beta {
            return estimate;
        }
        fours::quick_win(&mut self.position, node.ply, &mut self.budget).unwrap_or(estimate)
    }

    fn alternatives(
        &mut self,
        node: Node,
        known: Option<Entry>,
        candidates: &Candidates,
        view: &View,
    ) -> Alternatives {
        let Some(known @ Entry { best: Some(best), .. }) = known else {
            return Alternatives::Unclear;
        };
        let is_reliable = known.bound != Bound::AtMost
            && known.depth >= node.depth - 3 * PLY
            && !score::is_decided(known.score);
        if node.depth < pruning::SINGULAR_DEPTH || candidates.are_forced || !is_reliable {
            return Alternatives::Unclear;
        }
        let mut others = Candidates { ..*candidates };
        others.cells.toggle(best);
        let threshold = known.score - pruning::singular_margin(node.depth);
        let probe = node.probe(threshold, node.depth / 2, NodeKind::All);
        let may_cut = node.kind != NodeKind::Principal && !score::is_decided(node.beta);
        if self.try_moves(probe, &others, view, None).best_score < threshold {
            Alternatives::Worse
        } else if may_cut && threshold >= node.beta {
            Alternatives::Refute
        } else {
            Alternatives::Unclear
        }
    }

    /// The depth that a move takes. It is less where few moves are good.
    fn move_cost(&mut self, node: Node, candidates: &Candidates) -> Depth {
        if candidates.are_forced {
            pruning::DEFENCE_COST
        } else if node.depth >= pruning::FOURS_THREAT_DEPTH && self.faces_win_by_fours(node.ply) {
            pruning::DEFENCE_TO_FOURS_COST
        } else {
            PLY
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
        let child_depth = node.depth - self.move_cost(node, candidates);
        // With no candidate at all, an open four and a five follow.
        let best_score =
            if candidates.cells.is_empty() { -score::win_in(node.ply + 4) } else { -INFINITE };
        let mut trial = Trial {
            node,
            child_depth,
            are_forced: candidates.are_forced,
            value: view.value,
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
            let is_main_line = node.kind == NodeKind::Principal && !trial.are_forced;
            let depth = depth + if is_main_line { pruning::MAIN_LINE_EXTENSION } else { 0 };
            self.score_of(cell, Node { depth, kind: node.kind.of_first_child(), ..node })
        } else {
            let reduction = pruning::reduction(node, trial.tried, lag, trial.value);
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
}
