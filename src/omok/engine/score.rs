//! Scores, always from the side of the player to move.

pub type Score = i32;

/// An advantage of this much stands for odds of e to 1.
pub const UNIT: Score = 200;
/// No evaluation goes past this.
pub const MAX_ESTIMATE: Score = 4000;
pub const INFINITE: Score = 31_000;
const WIN: Score = 30_000;
const SLOWEST_WIN: Score = WIN - 1000;

/// For a five that is made by move number `plies` from the root.
pub fn win_in(plies: usize) -> Score {
    WIN - plies as Score
}

pub fn is_win(score: Score) -> bool {
    score >= SLOWEST_WIN
}

pub fn is_loss(score: Score) -> bool {
    is_win(-score)
}

pub fn is_decided(score: Score) -> bool {
    is_win(score.abs())
}

/// The same result, seen from `plies` further down the tree.
pub fn nearer(score: Score, plies: Score) -> Score {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
