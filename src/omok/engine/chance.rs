//! From a search's score to a chance of winning.

use super::score::{self, Score};
use crate::omok::{Rule, Stone};

/// An estimate never claims more than this, so that 0 and 1 always mean a proof.
const MAX_ESTIMATE: f64 = 0.99;

/// What is known of a position's result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    ProvedWin(Stone),
    /// Black's chance. A draw counts as half a win.
    Estimate(f64),
}

/// A logistic curve, which `cargo bench --bench review` fits to the results of games.
struct Curve {
    /// The score that stands for odds of e to 1.
    unit: f64,
    /// Black's log-odds at a score of 0.
    offset: f64,
}

impl Outlook {
    pub(super) fn of(score: Score, mover: Stone, rule: Rule) -> Self {
        let for_black = if mover == Stone::Black { score } else { -score };
        if score::is_decided(score) {
            return Self::ProvedWin(if for_black > 0 { Stone::Black } else { Stone::White });
        }
        let Curve { unit, offset } = match rule {
            Rule::Renju => Curve { unit: 600.0, offset: 0.0 },
            _ => Curve { unit: 600.0, offset: 0.0 },
        };
        let chance = 1.0 / (1.0 + (-f64::from(for_black) / unit - offset).exp());
        // Rounding hides the last digits, in which machines may differ.
        Self::Estimate((chance.clamp(1.0 - MAX_ESTIMATE, MAX_ESTIMATE) * 1000.0).round() / 1000.0)
    }

    /// From 0 to 1.
    pub fn chance_of(self, stone: Stone) -> f64 {
        match self {
            Self::ProvedWin(winner) => f64::from(winner == stone),
            Self::Estimate(chance) if stone == Stone::Black => chance,
            Self::Estimate(chance) => 1.0 - chance,
        }
    }

    pub fn proved_winner(self) -> Option<Stone> {
        match self {
            Self::ProvedWin(winner) => Some(winner),
            Self::Estimate(_) => None,
        }
    }
}
