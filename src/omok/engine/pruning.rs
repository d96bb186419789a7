//! How selective the search is: its margins, reductions and extensions.
//! All of it is integer arithmetic, so that a search is the same on every machine.

use super::network::POLICY_UNIT;
use super::score::Score;

/// Counted in parts of a ply.
pub type Depth = i32;
pub const PLY: Depth = 16;

/// What a move costs when only a few do not lose at once. A block of a four costs nothing.
pub const DEFENCE_COST: Depth = 2;
/// Taken from a node that the table knows nothing about.
pub const UNKNOWN_NODE_REDUCTION: Depth = 5;
pub const ASPIRATION_WINDOW: Score = 52;

/// From this depth, the table's move is extended if it alone is good.
pub const SINGULAR_DEPTH: Depth = 139;
pub const SINGULAR_EXTENSION: Depth = 17;
const SINGULAR_MARGIN_PER_PLY: Score = 7;

const FUTILITY_BASE: Score = 2;
const FUTILITY_PER_PLY: Score = 78;
const RAZOR_BASE: Score = 76;
const RAZOR_PER_PLY: Score = 98;

/// In sixteenths of a move.
const MOVE_LIMIT_BASE: i32 = 14;
const MOVE_LIMIT_PER_PLY: i32 = 28;
/// In the network's preference.
const LAG_LIMIT_BASE: i32 = 485;
const LAG_LIMIT_PER_PLY: i32 = 159;

const LATE_MOVE_REDUCTION: Depth = 69;
/// For each [`POLICY_UNIT`] of lag.
const REDUCTION_PER_LAG: Depth = 6;
const CUT_NODE_REDUCTION: Depth = 17;
const PRINCIPAL_NODE_RELIEF: Depth = 24;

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

/// How much less deeply such a move is searched at first.
pub fn reduction(depth: Depth, tried: i32, lag: i32, kind: NodeKind) -> Depth {
    let lateness =
        log2(depth / PLY + 1) * log2(tried + 1) * LATE_MOVE_REDUCTION / (PLY * PLY * PLY);
    let by_kind = match kind {
        NodeKind::Principal => -PRINCIPAL_NODE_RELIEF,
        NodeKind::Cut => CUT_NODE_REDUCTION,
        NodeKind::All => 0,
    };
    (lateness + lag * REDUCTION_PER_LAG / POLICY_UNIT + by_kind).max(0)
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
