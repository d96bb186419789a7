//! The number-guessing game of the CSC205AA assignment.

mod args;
mod dialogue;
mod rules;
mod view;

use crate::guessing;
use crate::play::game::{Listing, PageFile};

inventory::submit! {
    Listing {
        is_default: true,
        page: &[
            guessing::SCRIPT,
            guessing::LINE_SCRIPT,
            guessing::RESULT_SCRIPT,
            guessing::TEMPLATE,
            guessing::STYLE,
            PageFile { name: "classic.js", text: include_str!("page/classic.js") },
            PageFile { name: "classic.css", text: include_str!("page/classic.css") },
            PageFile { name: "cover.html", text: include_str!("page/cover.html") },
        ],
        ..Listing::new::<args::ClassicArgs>("classic", "Classic", 1)
    }
}
