//! What the games of guessing a number share: their view, and the part of the page that draws it.

mod view;

pub use self::view::{Clue, Ending, NumberLine, NumbersView, PlayerView, RoundResult};
use crate::play::game::PageFile;

pub const LINE_SCRIPT: PageFile =
    PageFile { name: "number-line.js", text: include_str!("page/number-line.js") };
pub const RESULT_SCRIPT: PageFile =
    PageFile { name: "result-card.js", text: include_str!("page/result-card.js") };
pub const TEMPLATE: PageFile =
    PageFile { name: "numbers.html", text: include_str!("page/numbers.html") };
pub const SCRIPT: PageFile = PageFile { name: "numbers.js", text: include_str!("page/numbers.js") };
pub const STYLE: PageFile =
    PageFile { name: "numbers.css", text: include_str!("page/numbers.css") };
