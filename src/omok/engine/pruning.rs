//! How selective the search is: its margins, reductions and extensions.
//! All of it is integer arithmetic, so that a search is the same on every machine.

use super::network::POLICY_UNIT;
use super::score::{self, Score};
use super::table::Entry;

/// Counted in parts of a ply.
pub type Depth = i32;
pub const PLY: Depth = 16;

/// What a move costs when only a few do not lose at once. A block of a four costs nothing.
pub const DEFENCE_COST: Depth = 2;
/// What a move costs when the opponent threatens a win by fours.
pub const DEFENCE_TO_FOURS_COST: Depth = 10;
/// From this depth, a node looks for such a threat.
pub const FOURS_THREAT_DEPTH: Depth = 2 * PLY;
/// Beyond this depth, a node that faces a strong threat is searched, however good its estimate.
pub const DANGER_DEPTH: Depth = 2 * PLY;
/// An open three is still answered by a node that is less than this past its depth.
pub const THREE_GRACE: Depth = 8;
/// An entry of the table still counts if it is this much too shallow.
const TABLE_GRACE: Depth = 8;
/// For the first move of a principal node.
pub const MAIN_LINE_EXTENSION: Depth = 3;
/// Taken from a node that the table knows nothing about.
pub const UNKNOWN_NODE_REDUCTION: Depth = 7;
pub const ASPIRATION_WINDOW: Score = 52;

/// From this depth, the table's move is extended if it alone is good.
pub const SINGULAR_DEPTH: Depth = 190;
pub const SINGULAR_EXTENSION: Depth = 12;
const SINGULAR_MARGIN_PER_PLY: Score = 10;

const FUTILITY_BASE: Score = 2;
const FUTILITY_PER_PLY: Score = 82;
const RAZOR_BASE: Score = 76;
const RAZOR_PER_PLY: Score = 98;

/// In sixteenths of a move.
const MOVE_LIMIT_BASE: i32 = 14;
const MOVE_LIMIT_PER_PLY: i32 = 23;
/// In the network's preference.
const LAG_LIMIT_BASE: i32 = 485;
const LAG_LIMIT_PER_PLY: i32 = 159;

const LATE_MOVE_REDUCTION: Depth = 75;
/// For each [`POLICY_UNIT`] of lag.
const REDUCTION_PER_LAG: Depth = 5;
const CUT_NODE_REDUCTION: Depth = 22;
const PRINCIPAL_NODE_RELIEF: Depth = 32;
const ROOT_RELIEF: Depth = 16;
/// A node whose value is this far below alpha reduces by a ply more.
const SHORTFALL_PER_PLY: Score = 150;

/// A position this far above beta is not searched.
pub fn futility_margin(depth: Depth) -> Score {
    FUTILITY_BASE + FUTILITY_PER_PLY * depth / PLY
}

/// A position this far below alpha is searched for fours only.
pub fn razor_margin(depth: Depth) -> Score {
    RAZOR_BASE + RAZOR_PER_PLY * depth / PLY
}

/// The table's move is singular if all others fall this far short of it.
pub fn singular_margin(depth: Depth) -> Score {
    SINGULAR_MARGIN_PER_PLY * depth / PLY
}

/// Whether to drop a move that comes after `tried` others and is preferred `lag` less than the first.
pub fn is_too_late(depth: Depth, tried: i32, lag: i32) -> bool {
    tried * PLY >= MOVE_LIMIT_BASE + MOVE_LIMIT_PER_PLY * depth / PLY
        || lag > LAG_LIMIT_BASE + LAG_LIMIT_PER_PLY * depth / PLY
}

/// How much less deeply such a move is searched at first, in a node that the network gives `value`.
pub fn reduction(node: Node, tried: i32, lag: i32, value: Score) -> Depth {
    let lateness =
        log2(node.depth / PLY + 1) * log2(tried + 1) * LATE_MOVE_REDUCTION / (PLY * PLY * PLY);
    let by_kind = match node.kind {
        NodeKind::Principal if node.ply == 0 => -PRINCIPAL_NODE_RELIEF - ROOT_RELIEF,
        NodeKind::Principal => -PRINCIPAL_NODE_RELIEF,
        NodeKind::Cut => CUT_NODE_REDUCTION,
        NodeKind::All => 0,
    };
    let by_shortfall = ((node.alpha - value) * PLY / SHORTFALL_PER_PLY).clamp(-PLY / 2, PLY);
    (lateness + lag * REDUCTION_PER_LAG / POLICY_UNIT + by_kind + by_shortfall).max(0)
}

/// What a node is asked.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: Depth,
    pub ply: usize,
    pub kind: NodeKind,
}

impl Node {
    /// Asks only whether the score reaches `threshold`.
    pub fn probe(self, threshold: Score, depth: Depth, kind: NodeKind) -> Self {
        Self { alpha: threshold - 1, beta: threshold, depth, kind, ..self }
    }

    /// Whether what the table knows makes a search needless.
    pub fn is_answered_by(self, known: Entry) -> bool {
        let is_proved = score::is_decided(known.score) && known.settles(0);
        let is_deep_enough = known.depth + TABLE_GRACE >= self.depth;
        is_proved || self.kind != NodeKind::Principal && is_deep_enough && known.settles(self.beta)
    }
}

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeKind {
    /// Give an exact score.
    Principal,
    /// Refute the move before it.
    Cut,
    /// Try all its moves in vain.
    All,
}

impl NodeKind {
    pub fn of_first_child(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// In parts of a ply, and linear between powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2();
    (whole as i32 - 1) * PLY + ((number * PLY) >> whole)
}
