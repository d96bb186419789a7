//! The games, and the one parser that starts them for every front end.

// Each game is one line here. Its folder registers its `Listing`.
pub mod arcade;
mod classic;
#[cfg(test)]
mod coin;
pub mod omok;

pub mod grammar;
mod start;

use std::sync::LazyLock;

pub use self::start::{LookArgs, Request, StartError, random_seed, start_sealed};
use crate::play::game::Listing;

/// Every game, in the order in which they are shown.
pub fn all() -> &'static [&'static Listing] {
    static GAMES: LazyLock<Vec<&Listing>> = LazyLock::new(|| {
        let mut games: Vec<_> = inventory::iter::<Listing>().collect();
        games.sort_by_key(|game| (game.position, game.name));
        games
    });
    &GAMES
}

/// The game that plain `guess` plays.
fn default_game() -> &'static Listing {
    all().iter().find(|game| game.is_default).expect("one game is the default")
}
