//! The high score board.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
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
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Entry>", into = "Vec<Entry>")]
pub struct HighScores {
    ranked: BTreeMap<Rank, Entry>,
    ranks: HashMap<String, Rank>,
    /// When the latest score was made.
    latest: i64,
}

/// A score, and when it was made. The better rank is the smaller.
type Rank = (Reverse<Score>, i64);

impl HighScores {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.ranked.values()
    }

    pub fn is_empty(&self) -> bool {
        self.ranked.is_empty()
    }

    pub fn best_of(&self, name: &str) -> Option<Score> {
        self.ranks.get(name).map(|&(Reverse(score), _)| score)
    }

    pub fn add(&mut self, entry: Entry) {
        self.add_at(self.latest.saturating_add(1), entry);
    }

    /// Each score has a `time` of its own, which only breaks ties.
    pub fn add_at(&mut self, time: i64, entry: Entry) {
        self.latest = self.latest.max(time);
        let rank = (Reverse(entry.score), time);
        if self.ranks.get(&entry.name).is_some_and(|best| *best <= rank) {
            return;
        }
        if let Some(beaten) = self.ranks.insert(entry.name.clone(), rank) {
            self.ranked.remove(&beaten);
        }
        self.ranked.insert(rank, entry);
    }

    /// The entries that a game shows, and that of `name`.
    pub fn excerpt(&self, name: Option<&str>) -> Self {
        let own = name.and_then(|name| self.ranks.get(name)).map(|rank| &self.ranked[rank]);
        self.entries().take(SHOWN).chain(own).cloned().collect::<Vec<_>>().into()
    }
}

impl PartialEq for HighScores {
    fn eq(&self, other: &Self) -> bool {
        self.entries().eq(other.entries())
    }
}

/// The scores must be in the order in which they were made.
impl From<Vec<Entry>> for HighScores {
    fn from(entries: Vec<Entry>) -> Self {
        let mut board = Self::default();
        entries.into_iter().for_each(|entry| board.add(entry));
        board
    }
}

impl From<HighScores> for Vec<Entry> {
    fn from(board: HighScores) -> Self {
        board.ranked.into_values().collect()
    }
}
