//! The high score board.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How many entries a game shows.
pub const SHOWN: usize = 5;

/// A score counts in millionths of a point, so that equal feats tie on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Score(pub u32);

impl From<f64> for Score {
    fn from(points: f64) -> Self {
        Self((points * 1e6).round() as u32)
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> Self {
        f64::from(score.0) / 1e6
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:.2}", f64::from(*self))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mapping with `name` and `score`")]
pub struct Entry {
    pub name: String,
    pub score: Score,
}

/// Each name's best, highest first. Ties go to the earlier.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Entry>")]
pub struct HighScores(Vec<Entry>);

/// The scores must be in the order in which they were made.
impl From<Vec<Entry>> for HighScores {
    fn from(mut entries: Vec<Entry>) -> Self {
        let mut names = std::collections::HashSet::new();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        entries.retain(|entry| names.insert(entry.name.clone()));
        Self(entries)
    }
}

impl HighScores {
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn best_of(&self, name: &str) -> Option<Score> {
        self.0.iter().find(|entry| entry.name == name).map(|entry| entry.score)
    }

    pub fn add(&mut self, entry: Entry) {
        self.0.push(entry);
        *self = std::mem::take(&mut self.0).into();
    }

    /// The entries that a game shows, and that of `name`.
    pub fn excerpt(&self, name: Option<&str>) -> Self {
        let wanted = self
            .0
            .iter()
            .enumerate()
            .filter(|(place, entry)| *place < SHOWN || Some(entry.name.as_str()) == name);
        Self(wanted.map(|(_, entry)| entry.clone()).collect())
    }
}
