//! A review as data, for `--format json` and for the page.

use serde::Serialize;

use super::{explanation, verdict_name};
use crate::omok::engine::review::{Review, ReviewedMove};
use crate::omok::{Point, Stone};

#[derive(Serialize)]
pub struct ReviewData {
    /// The number of the move that mattered most.
    turning_point: Option<usize>,
    moves: Vec<MoveData>,
}

#[derive(Serialize)]
struct MoveData {
    number: usize,
    player: String,
    r#move: String,
    best: String,
    /// Black's, after the move. It is 0 or 1 only where a win is proved.
    chance: f64,
    verdict: &'static str,
    explanation: Option<String>,
    /// The best move, and what is expected or proved to follow it.
    best_line: Vec<String>,
    /// After a losing move, the opponent's win.
    refutation: Vec<String>,
}

impl From<&Review> for ReviewData {
    fn from(review: &Review) -> Self {
        Self {
            turning_point: review.turning_point().map(|judged| judged.number),
            moves: review.moves.iter().map(MoveData::from).collect(),
        }
    }
}

impl From<&ReviewedMove> for MoveData {
    fn from(judged: &ReviewedMove) -> Self {
        Self {
            number: judged.number,
            player: judged.stone.to_string(),
            r#move: judged.point.to_string(),
            best: judged.best().to_string(),
            chance: judged.after.chance_of(Stone::Black),
            verdict: verdict_name(judged.verdict),
            explanation: explanation(judged),
            best_line: names(&judged.best_line),
            refutation: names(&judged.refutation),
        }
    }
}

pub fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}
