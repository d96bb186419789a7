//! The number-guessing game of the CSC205AA assignment.

mod args;
mod dialogue;
mod rules;

use crate::guessing;
use crate::play::game::{Listing, PageFile};

inventory::submit! {
    Listing {
        is_default: true,
        page: &[
            guessing::SCRIPT,
            guessing::STYLE,
            PageFile { name: "classic.js", text: include_str!("page/classic.js") },
            PageFile { name: "classic.css", text: include_str!("page/classic.css") },
        ],
        ..Listing::new::<args::ClassicArgs>("classic", "Classic", 1)
    }
}
