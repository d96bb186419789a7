//! Omok as a game to play: its dialogue and its text.

pub mod diagram;
pub mod dialogue;
mod messages;
