//! A game's review, for a person, as JSON, and as an SGF with comments.

pub mod data;
mod graph;
pub mod text;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::messages::percent;
use crate::omok::engine::budget;
use crate::omok::engine::review::{self, Review, ReviewedMove, Verdict};
use crate::omok::record::Record;
use crate::omok::{Point, Stone};

pub const DEFAULT_TIME: Duration = Duration::from_secs(8);

/// `on_progress` gets the review so far, and how much of it that is, from 0 to 1.
pub fn run(
    record: &Record,
    time: Duration,
    interrupt: &AtomicBool,
    mut on_progress: impl FnMut(&Review, f64),
) -> Review {
    let foul = record.foul().map(|(point, _)| point);
    let count = record.moves().len().max(1) as f64;
    on_progress(&Review::default(), 0.0);
    review::review(record.board(), foul, budget::nodes_for(time), interrupt, |review| {
        on_progress(review, review.moves.len() as f64 / count);
    })
}

/// The record with a comment on each move, and the better and the proved lines as variations.
pub fn annotated(record: &Record, review: &Review) -> Record {
    let mut annotated = record.clone();
    let moves = record.moves();
    for judged in &review.moves {
        let (before, played) = (&moves[..judged.number - 1], &moves[..judged.number]);
        let name = verdict_name(judged.verdict);
        let chance = match judged.after.proved_winner() {
            Some(winner) => format!("{winner} has a proved win."),
            None => format!(
                "Black's chance is about {}.",
                percent(judged.after.chance_of(Stone::Black))
            ),
        };
        let comment = explanation(judged).unwrap_or(chance);
        annotated.add_comment(played, &format!("Review: {name}. {comment}"));
        if judged.verdict != Verdict::Ok {
            annotated.add_line(&[before, &judged.best_line].concat());
            annotated.add_line(&[played, &judged.refutation].concat());
        }
    }
    annotated
}

pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Ok => "ok",
        Verdict::Mistake => "mistake",
        Verdict::MissedWin => "missed_win",
        Verdict::Losing => "losing",
    }
}

/// What was wrong with a move, and whether that is proved or estimated. `None` if it is ok.
pub fn explanation(judged: &ReviewedMove) -> Option<String> {
    let ReviewedMove { stone, before, after, .. } = *judged;
    let (opponent, best) = (stone.opponent(), judged.best());
    let chance_before = percent(before.chance_of(stone));
    let chance_after = percent(after.chance_of(stone));
    let better = match before.proved_winner() {
        Some(_) => format!("{stone} had a proved win: {}.", Point::list(&judged.best_line)),
        None => format!("With {best}, {stone}'s estimated chance is {chance_before}."),
    };
    Some(match judged.verdict {
        Verdict::Ok => return None,
        Verdict::Mistake => format!("It leaves {stone} an estimated {chance_after}. {better}"),
        Verdict::MissedWin => format!("{better} After this move none was found."),
        Verdict::Losing if judged.refutation.is_empty() => {
            format!("It is forbidden, so it loses at once. {better}")
        }
        Verdict::Losing => {
            format!(
                "{opponent} now has a proved win: {}. {better}",
                Point::list(&judged.refutation)
            )
        }
    })
}
