//! The number-guessing game of the CSC205AA assignment.

mod args;
mod dialogue;
mod rules;

use crate::play::game::Listing;

inventory::submit! {
    Listing {
        is_default: true,
        ..Listing::new::<args::ClassicArgs>("classic", "Classic", 1)
    }
}
