//! The computer player. `docs/engine.md` says how the parts fit together.

pub mod advice;
pub mod analysis;
pub mod bench;
pub mod budget;
mod cell;
pub mod chance;
mod correction;
pub mod explain;
mod fours;
pub mod level;
pub(super) mod lines;
mod network;
pub mod opening;
mod ordering;
mod parallel;
mod pattern;
mod pattern_map;
pub mod player;
mod position;
mod pruning;
pub mod puzzle;
pub mod review;
mod score;
mod search;
pub(super) mod shape;
pub mod solver;
#[cfg(feature = "tuner")]
pub mod stock;
mod table;
mod threats;
pub mod time;
#[cfg(any(feature = "tuner", all(test, feature = "cli")))]
pub mod tuner;

#[cfg(test)]
mod tests;
