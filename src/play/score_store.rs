//! Where a game's scores go, so that they last.

use std::io;

use crate::transcript::scores::{HighScores, Score};

/// The player's scores.
pub trait ScoreStore: Send {
    /// The board, as far as a game shows it to `player`.
    fn high_scores(&self, player: Option<&str>) -> io::Result<HighScores>;
    fn add(&self, round: &FinishedRound) -> io::Result<RoundId>;
    /// Puts a name to rounds that were added without one.
    fn sign(&self, rounds: &[RoundId], name: &str) -> io::Result<()>;
}

/// Why the store did not do what it was asked.
pub enum StoreFailure {
    /// Another program holds it, so a later try may succeed.
    Busy(io::Error),
    Unusable(io::Error),
}

impl From<io::Error> for StoreFailure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::ResourceBusy => Self::Busy(error),
            _ => Self::Unusable(error),
        }
    }
}

pub struct RoundId(pub i64);

#[derive(Clone)]
pub struct FinishedRound {
    /// The name of the level of difficulty.
    pub level: &'static str,
    /// The range that the number came from, as in `1-50`.
    pub numbers: String,
    pub attempts: u32,
    /// `None` for a round that was lost.
    pub score: Option<Score>,
    /// Empty if a single player has given no name.
    pub players: Vec<String>,
    pub winner: Option<String>,
}
