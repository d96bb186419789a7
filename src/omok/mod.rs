//! Omok, or five in a row: the board, the rules and a computer player, with no interface.
//!
//! ```
//! use guess::omok::{Board, Level, Outcome, Rule, Stone, best_move};
//!
//! let mut board = Board::new(15, Rule::Freestyle)?;
//! for point in ["h8", "a1", "i8", "a2", "j8", "a3"] {
//!     board.play(point.parse()?)?;
//! }
//! // The computer plays both sides to the end.
//! let seed = 7;
//! while let Some(point) = best_move(&board, Level::default(), seed) {
//!     board.play(point)?;
//! }
//! assert!(matches!(board.outcome(), Some(Outcome::Win { winner: Stone::Black, .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub(crate) mod engine;
mod point;
#[cfg(feature = "cli")]
pub(crate) mod record;
mod rule;
#[cfg(test)]
mod tests;

pub use board::{Board, IllegalMove, Outcome, Stone, UnsupportedSize};
pub use engine::level::{Level, best_move};
pub use point::{ParsePointError, Point};
pub use rule::{Foul, Rule};
