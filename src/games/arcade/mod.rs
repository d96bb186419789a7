//! The arcade game: levels, players, a clock and high scores.

mod args;
mod dialogue;
mod ledger;
mod messages;
mod outbox;
mod rules;

pub use self::messages::ranking;
use crate::guessing;
use crate::play::game::{Listing, PageFile};

const NAME: &str = "arcade";

inventory::submit! {
    Listing {
        page: &[
            guessing::SCRIPT,
            guessing::LINE_SCRIPT,
            guessing::RESULT_SCRIPT,
            guessing::TEMPLATE,
            guessing::STYLE,
            PageFile { name: "arcade.js", text: include_str!("page/arcade.js") },
            PageFile { name: "arcade.css", text: include_str!("page/arcade.css") },
            PageFile { name: "cover.html", text: include_str!("page/cover.html") },
        ],
        ..Listing::new::<args::ArcadeArgs>(NAME, "Arcade", 2)
    }
}
