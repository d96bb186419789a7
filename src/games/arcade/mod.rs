//! The arcade game: levels, players, a clock and high scores.

pub mod board;
mod dialogue;
mod ledger;
mod messages;
pub mod rules;

pub use dialogue::{Arcade, Options};
pub use messages::ranking;
