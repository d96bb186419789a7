//! A scriptable REPL for console games, with transcript replay.

mod check;
mod cli;
mod console;
mod games;
mod gomocup;
mod guessing;
#[warn(missing_docs)]
pub mod omok;
mod play;
mod program;
mod replay;
mod stdout;
mod storage;
mod system;
mod text;
mod tools;
mod transcript;
mod web;

#[doc(hidden)]
pub use cli::main;
