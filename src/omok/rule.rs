//! Which rows win, and which moves are forbidden.

use std::fmt;

use super::Stone;

/// Which rows win, and which moves are forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more.
    #[default]
    Freestyle,
    /// Exactly five.
    Exact,
    /// Black needs exactly five, and may not make a double three, a double four or an overline.
    /// White wins with five or more, and may play anywhere.
    Renju,
    /// Exactly five, and neither side may make a double three.
    Korean,
}

/// Why a move is forbidden. A move that makes a winning five never is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Foul {
    /// Two threes, each of which an allowed move could make into a straight four.
    DoubleThree,
    /// Two fours, which may lie on one line.
    DoubleFour,
    /// Six or more in a row.
    Overline,
}

/// What a rule forbids to one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ban {
    Nothing,
    DoubleThree,
    EveryFoul,
}

impl Rule {
    pub(crate) const ALL: [Self; 4] = [Self::Freestyle, Self::Exact, Self::Renju, Self::Korean];

    pub(crate) fn is_won_by(self, stone: Stone, row_length: usize) -> bool {
        row_length == 5 || row_length > 5 && self.overline_wins(stone)
    }

    pub(crate) fn overline_wins(self, stone: Stone) -> bool {
        matches!((self, stone), (Self::Freestyle, _) | (Self::Renju, Stone::White))
    }

    pub(crate) fn ban(self, stone: Stone) -> Ban {
        match (self, stone) {
            (Self::Renju, Stone::Black) => Ban::EveryFoul,
            (Self::Korean, _) => Ban::DoubleThree,
            _ => Ban::Nothing,
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| name.eq_ignore_ascii_case(rule.name()))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Exact => "exact",
            Self::Renju => "renju",
            Self::Korean => "korean",
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::DoubleThree => "double three",
            Self::DoubleFour => "double four",
            Self::Overline => "overline",
        })
    }
}
