//! A scriptable REPL for console games, with transcript replay.

mod analysis;
mod arcade;
mod args;
mod classic;
mod cli;
mod console;
mod dialogue;
mod disk;
mod games;
mod gomocup;
#[warn(missing_docs)]
pub mod omok;
mod platform;
mod replay;
mod scores;
mod session;
mod settings;
mod text;
mod transcript;
mod view;
mod web;
mod world;

#[doc(hidden)]
pub use cli::main;
