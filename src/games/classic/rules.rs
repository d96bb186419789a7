//! The assignment's constants, under its own names, and the rules of one game.

use std::cmp::Ordering;
use std::collections::BTreeSet;

pub const MIN_NUMBER: i64 = 1;
pub const MAX_NUMBER: i64 = 205;
/// The number of every game in test mode.
pub const DFLT_NUMBER: i64 = 60;
pub const QUIT_VALUE: i64 = -1;
pub const BACKDOOR_VALUE: i64 = -314;
pub const HINT_THRESHOLD: usize = 5;
pub const MAX_GUESSES: usize = 10;
pub const MAX_GAMES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Quit,
}

/// What an entered number did.
pub enum Verdict {
    Over(Outcome),
    Backdoor,
    TooSmall,
    TooLarge,
    Repeated,
    /// `hint` is how the secret compares with the guess.
    Wrong {
        hint: Option<Ordering>,
    },
}

pub struct Round {
    pub secret: i64,
    pub wrong_guesses: BTreeSet<i64>,
    pub backdoored: bool,
    pub outcome: Option<Outcome>,
}

impl Round {
    pub fn new(secret: i64) -> Self {
        Self { secret, wrong_guesses: BTreeSet::new(), backdoored: false, outcome: None }
    }

    pub fn enter(&mut self, number: i64) -> Verdict {
        match number {
            QUIT_VALUE => self.end(Outcome::Quit),
            BACKDOOR_VALUE => {
                self.backdoored = true;
                Verdict::Backdoor
            }
            ..MIN_NUMBER => Verdict::TooSmall,
            _ if number > MAX_NUMBER => Verdict::TooLarge,
            _ if number == self.secret => self.end(Outcome::Won),
            _ if !self.wrong_guesses.insert(number) => Verdict::Repeated,
            _ if self.wrong_guesses.len() == MAX_GUESSES => self.end(Outcome::Lost),
            _ => Verdict::Wrong {
                hint: (self.wrong_guesses.len() >= HINT_THRESHOLD)
                    .then(|| self.secret.cmp(&number)),
            },
        }
    }

    /// The wrong guesses and the winning one.
    pub fn guess_count(&self) -> usize {
        self.wrong_guesses.len() + usize::from(self.outcome == Some(Outcome::Won))
    }

    fn end(&mut self, outcome: Outcome) -> Verdict {
        self.outcome = Some(outcome);
        Verdict::Over(outcome)
    }
}
