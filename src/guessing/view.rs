//! A guessing game's state as data, which the page draws. It never holds an unrevealed secret.

use std::ops::RangeInclusive;

use serde::Serialize;

#[derive(Serialize)]
pub struct NumbersView {
    /// The line of the current round. That of the last round stays until the next begins.
    pub line: Option<NumberLine>,
    pub players: Vec<PlayerView>,
    /// From the end of a round until the next begins.
    pub result: Option<RoundResult>,
    /// Why the latest input would not do.
    pub complaint: Option<String>,
}

#[derive(Serialize)]
pub struct RoundResult {
    pub ending: Ending,
    pub number: String,
    pub attempts: usize,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won,
    Lost,
    Quit,
}

#[derive(Serialize)]
pub struct PlayerView {
    pub name: String,
    pub has_turn: bool,
    pub is_out: bool,
}

/// What the game has said about a number.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clue {
    Wrong,
    TooLow,
    TooHigh,
    Right,
    Revealed,
}

/// Numbers are text here, since a page cannot hold all of them exactly.
#[derive(Serialize)]
pub struct NumberLine {
    ends: [Place; 2],
    /// The lowest and the highest number that the hints leave open.
    open: [Place; 2],
    marks: Vec<Mark>,
}

#[derive(Serialize)]
struct Place {
    number: String,
    /// From 0 at the line's low end to 1.
    at: f64,
}

#[derive(Serialize)]
struct Mark {
    #[serde(flatten)]
    place: Place,
    clue: Clue,
}

impl NumberLine {
    pub fn new(range: RangeInclusive<i128>, clues: &[(i128, Clue)]) -> Self {
        let (low, high) = range.into_inner();
        let place = |number: i128| Place {
            number: number.to_string(),
            at: (number - low) as f64 / (high - low) as f64,
        };
        let open = clues.iter().fold([low, high], |[low, high], &(number, clue)| match clue {
            Clue::Wrong => [low, high],
            Clue::TooLow => [low.max(number + 1), high],
            Clue::TooHigh => [low, high.min(number - 1)],
            Clue::Right | Clue::Revealed => [number, number],
        });
        let marks = clues.iter().map(|&(number, clue)| Mark { place: place(number), clue });
        Self { ends: [low, high].map(place), open: open.map(place), marks: marks.collect() }
    }
}
