//! What the games of guessing a number share: their view, and the part of the page that draws it.

mod view;

pub use self::view::{Clue, NumberLine, NumbersView, PlayerView};
use crate::play::game::PageFile;

pub const SCRIPT: PageFile = PageFile { name: "numbers.js", text: include_str!("page/numbers.js") };
pub const STYLE: PageFile =
    PageFile { name: "numbers.css", text: include_str!("page/numbers.css") };
