//! The classic game's state as data, which the page draws.

use serde::Serialize;

use super::rules::{HINT_THRESHOLD, MAX_GAMES, MAX_GUESSES, Outcome, QUIT_VALUE, Round};
use crate::guessing::{Ending, NumbersView, RoundResult};

#[derive(Serialize)]
pub struct ClassicView {
    #[serde(flatten)]
    pub numbers: NumbersView,
    pub stage: Stage,
    pub guesses_left: usize,
    /// The finished games of this sitting, in order.
    pub results: Vec<RoundResult>,
    pub rules: Rules,
}

/// What the game is asking for.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Guess,
    PlayAgain,
    Over,
}

#[derive(Serialize)]
pub struct Rules {
    max_guesses: usize,
    max_games: usize,
    first_hint: usize,
    quit_value: i64,
}

pub const RULES: Rules = Rules {
    max_guesses: MAX_GUESSES,
    max_games: MAX_GAMES,
    first_hint: HINT_THRESHOLD,
    quit_value: QUIT_VALUE,
};

/// Returns `None` until the round is over, so its number stays secret.
pub fn result(round: &Round) -> Option<RoundResult> {
    let ending = match round.outcome? {
        Outcome::Won => Ending::Won,
        Outcome::Lost => Ending::Lost,
        Outcome::Quit => Ending::Quit,
    };
    Some(RoundResult { ending, number: round.secret.to_string(), attempts: round.guess_count() })
}
