//! A scriptable REPL for console games, with transcript replay.

mod analysis;
mod args;
mod check;
mod cli;
mod console;
mod games;
mod gomocup;
#[warn(missing_docs)]
pub mod omok;
mod play;
mod program;
mod replay;
mod scores;
mod settings;
mod system;
mod text;
mod transcript;
mod web;

#[doc(hidden)]
pub use cli::main;
