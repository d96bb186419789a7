//! Levels, turns and scoring.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::guessing::Ending;
use crate::play::dialogue::whole_number;
use crate::transcript::scores::Score;
use crate::transcript::settings::Preset;

pub const PLAYER_COUNTS: RangeInclusive<usize> = 2..=8;
/// A player's time-out with this number puts them out of the round.
pub const MAX_TIME_OUTS: u32 = 3;
/// Bounds are shorter than what an `i128` holds, so a guess of any length can be outside them.
const MAX_DIGITS: u32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Custom(Range),
}

impl Difficulty {
    pub const PRESETS: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => Preset::Easy.name(),
            Self::Medium => Preset::Medium.name(),
            Self::Hard => Preset::Hard.name(),
            Self::Custom(_) => "Custom",
        }
    }

    pub fn range(self) -> Range {
        match self {
            Self::Easy => Range { low: 1, high: 10 },
            Self::Medium => Range { low: 1, high: 50 },
            Self::Hard => Range { low: 1, high: 100 },
            Self::Custom(range) => range,
        }
    }

    pub fn time_per_guess(self) -> Duration {
        Duration::from_secs(match self {
            Self::Easy => 30,
            Self::Medium | Self::Custom(_) => 20,
            Self::Hard => 10,
        })
    }
}

impl From<Preset> for Difficulty {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Easy => Self::Easy,
            Preset::Medium => Self::Medium,
            Preset::Hard => Self::Hard,
        }
    }
}

/// At least two numbers, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    low: i128,
    high: i128,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRange {
    #[error("a range is two whole numbers, as in 1-500")]
    Malformed,
    #[error("a range goes from a smaller number to a larger one")]
    NotRising,
    #[error("a range's bounds have at most {MAX_DIGITS} digits")]
    TooLarge,
}

impl Range {
    pub fn numbers(self) -> RangeInclusive<i128> {
        self.low..=self.high
    }
}

/// Reads `1-500`, `-20--5` and `1 - 500`.
impl FromStr for Range {
    type Err = BadRange;

    fn from_str(text: &str) -> Result<Self, BadRange> {
        let text = text.trim();
        let (dash, _) = text
            .char_indices()
            .skip(1)
            .find(|&(_, character)| character == '-')
            .ok_or(BadRange::Malformed)?;
        let bound = |text: &str| whole_number(text.trim()).ok_or(BadRange::Malformed);
        let low = bound(&text[..dash])?;
        let high = bound(&text[dash + 1..])?;
        if low.unsigned_abs().max(high.unsigned_abs()) >= 10u128.pow(MAX_DIGITS) {
            return Err(BadRange::TooLarge);
        }
        if low < high { Ok(Self { low, high }) } else { Err(BadRange::NotRising) }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}", self.low, self.high)
    }
}

/// Players, by their index, take turns at one number.
pub struct Round {
    pub difficulty: Difficulty,
    pub secret: i128,
    pub turn: usize,
    pub attempts: u32,
    /// Whether the latest attempt was a time-out.
    pub was_late: bool,
    /// `None` while the round goes on.
    pub ending: Option<Ending>,
    wrong_guesses: HashSet<i128>,
    /// How often each player has run out of time.
    time_outs: Vec<u32>,
}

pub enum Verdict {
    Right,
    /// How the guess compares with the secret.
    Wrong(Ordering),
    OutOfRange,
    Repeated,
}

impl Round {
    pub fn new(difficulty: Difficulty, secret: i128, players: usize, first: usize) -> Self {
        Self {
            difficulty,
            secret,
            turn: first,
            attempts: 0,
            was_late: false,
            ending: None,
            wrong_guesses: HashSet::new(),
            time_outs: vec![0; players],
        }
    }

    /// A wrong guess passes the turn.
    pub fn guess(&mut self, number: i128) -> Verdict {
        if !self.difficulty.range().numbers().contains(&number) {
            return Verdict::OutOfRange;
        }
        if self.wrong_guesses.contains(&number) {
            return Verdict::Repeated;
        }
        self.attempts += 1;
        self.was_late = false;
        if number == self.secret {
            return Verdict::Right;
        }
        self.wrong_guesses.insert(number);
        self.pass_turn();
        Verdict::Wrong(number.cmp(&self.secret))
    }

    pub fn time_out(&mut self) {
        self.attempts += 1;
        self.was_late = true;
        self.time_outs[self.turn] += 1;
        self.pass_turn();
    }

    pub fn time_outs_left(&self, player: usize) -> u32 {
        MAX_TIME_OUTS.saturating_sub(self.time_outs[player])
    }

    pub fn is_out(&self, player: usize) -> bool {
        self.time_outs_left(player) == 0
    }

    pub fn is_lost(&self) -> bool {
        self.is_out(self.turn)
    }

    /// For a round that is won. The logarithm makes ranges of any size compare fairly.
    pub fn score(&self) -> Score {
        let Range { low, high } = self.difficulty.range();
        Score::from(((high - low + 1) as f64).log10() / f64::from(self.attempts))
    }

    fn pass_turn(&mut self) {
        let players = self.time_outs.len();
        let mut others = (1..=players).map(|step| (self.turn + step) % players);
        self.turn = others.find(|&player| !self.is_out(player)).unwrap_or(self.turn);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_as_people_type_them() {
        let bounds = |text: &str| text.parse().map(Range::numbers);
        assert_eq!(bounds("1-500"), Ok(1..=500));
        assert_eq!(bounds(" -20 - -5 "), Ok(-20..=-5));
        assert_eq!(bounds("-1-+1"), Ok(-1..=1));
        assert_eq!(bounds("5-5"), Err(BadRange::NotRising));
        assert_eq!(bounds("9-1"), Err(BadRange::NotRising));
        assert_eq!(bounds(&format!("1-{}", "9".repeat(37))), Err(BadRange::TooLarge));
        for text in ["", "-", "5", "-5", "1-", "é-1", "1-2-3", "1.5-3"] {
            assert_eq!(bounds(text), Err(BadRange::Malformed), "{text}");
        }
    }

    #[test]
    fn equal_feats_score_the_same() {
        let score = |range: &str, attempts| {
            Round { attempts, ..Round::new(Difficulty::Custom(range.parse().unwrap()), 1, 1, 0) }
                .score()
        };
        assert_eq!(score("1-2500", 2), score("1-50", 1));
        assert_eq!(score("1-100", 1).to_string(), "2.00");
        assert_eq!(score(&format!("-{0}-{0}", "9".repeat(36)), 1).to_string(), "36.30");
    }
}
