//! What the games of guessing a number share: their view.

mod view;

pub use view::{Clue, NumberLine, NumbersView, PlayerView};
