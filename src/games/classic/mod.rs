//! The number-guessing game of the CSC205AA assignment.

mod dialogue;
mod rules;

pub use dialogue::Classic;
pub use rules::{MAX_NUMBER, MIN_NUMBER};
