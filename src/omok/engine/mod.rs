//! The computer player. `docs/engine.md` says how the parts fit together.

pub mod advice;
pub mod bench;
pub mod budget;
mod cell;
mod evaluation;
mod fours;
pub mod level;
mod ordering;
mod pattern;
mod pattern_map;
pub mod player;
mod position;
mod pruning;
mod score;
mod search;
mod shape;
pub mod solver;
mod table;
mod threats;
pub mod time;
#[cfg(feature = "tuner")]
pub mod tuner;
mod weights;

#[cfg(test)]
mod tests;
