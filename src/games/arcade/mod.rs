//! The arcade game: levels, players, a clock and high scores.

mod args;
mod dialogue;
mod ledger;
mod messages;
mod rules;

pub use self::messages::ranking;
use crate::play::game::Listing;

const NAME: &str = "arcade";

inventory::submit! {
    Listing::new::<args::ArcadeArgs>(NAME, "Arcade", 2)
}
