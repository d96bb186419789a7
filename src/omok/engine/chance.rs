//! From a search's score to a chance of winning.

use super::score::{self, Score};
use crate::omok::{Board, Rule, Stone};

/// An estimate never claims more than this, so that 0 and 1 always mean a proof.
const MAX_ESTIMATE: f64 = 0.99;
/// Past this score, more counts for less and less: a large lead that yields no proof often fades.
const CLEAR_LEAD: f64 = 150.0;
/// With this part of the board filled a lead counts half, since such games tend to be drawn.
const CROWDED: f64 = 0.267;

/// What is known of a position's result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    ProvedWin(Stone),
    /// Black's chance. A draw counts as half a win.
    Estimate(f64),
}

/// From scores to Black's log-odds. `cargo bench --bench review` fits it to the results of games.
struct Curve {
    slope: f64,
    offset: f64,
}

impl Outlook {
    /// `score` is for the player to move after this many of the board's moves.
    pub(super) fn of(score: Score, board: &Board, moves: usize) -> Self {
        let for_black = if board.mover_of(moves) == Stone::Black { score } else { -score };
        if score::is_decided(score) {
            return Self::ProvedWin(if for_black > 0 { Stone::Black } else { Stone::White });
        }
        let Curve { slope, offset } = match board.rule() {
            // At the same score, Black wins less often under renju's bans.
            Rule::Renju => Curve { slope: 1.19, offset: -0.39 },
            _ => Curve { slope: 1.0, offset: 0.04 },
        };
        let stones = board.stones().count() - board.moves().len() + moves;
        let crowding = stones as f64 / board.size().pow(2) as f64 / CROWDED;
        let lead = (f64::from(for_black) / CLEAR_LEAD).asinh() / (1.0 + crowding.powi(3));
        let chance = 1.0 / (1.0 + (-slope * lead - offset).exp());
        // Rounding hides the last digits, in which machines may differ.
        Self::Estimate((chance.clamp(1.0 - MAX_ESTIMATE, MAX_ESTIMATE) * 1000.0).round() / 1000.0)
    }

    /// The reverse of [`Self::chance_of`] for Black.
    pub fn from_chance(chance: f64) -> Self {
        match chance {
            1.0 => Self::ProvedWin(Stone::Black),
            0.0 => Self::ProvedWin(Stone::White),
            _ => Self::Estimate(chance),
        }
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
