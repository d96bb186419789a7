//! A scriptable REPL for console games, with transcript replay.

mod args;
mod classic;
mod cli;
mod console;
mod dialogue;
mod disk;
mod games;
mod platform;
mod replay;
mod session;
mod text;
mod transcript;
mod world;

#[doc(hidden)]
pub use cli::main;
