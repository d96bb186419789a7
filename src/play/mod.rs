//! What every game is played through. It knows no game.

pub mod dialogue;
pub mod screen;
pub mod session;
pub mod view;
pub mod world;
