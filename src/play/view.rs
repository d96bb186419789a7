//! A game's state as data, for a front end that draws. It never holds an unrevealed secret.

use std::ops::RangeInclusive;

use serde::Serialize;

#[derive(Serialize)]
#[serde(untagged)]
pub enum View {
    Numbers(NumbersView),
    Omok(OmokView),
}

#[derive(Serialize)]
pub struct NumbersView {
    /// Of the current round, or of the last until the next begins.
    pub line: Option<NumberLine>,
    pub players: Vec<PlayerView>,
    /// The numbers of the finished rounds.
    #[serde(skip)]
    pub secrets: Vec<i128>,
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

#[derive(Serialize)]
pub struct OmokView {
    /// From the top, each from the left.
    pub rows: Vec<Vec<PointView>>,
    /// `None` when the game is over.
    pub turn: Option<String>,
    pub is_cheating: bool,
    #[serde(skip)]
    pub game: crate::omok::record::Record,
}

#[derive(Serialize)]
pub struct PointView {
    /// As it is typed.
    pub name: String,
    pub stone: Option<String>,
    pub is_last: bool,
    pub is_winning: bool,
    pub is_suggested: bool,
}
