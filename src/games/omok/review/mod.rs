//! A game's review, for a person, as JSON, and as an SGF with comments.

pub mod data;
mod graph;
pub mod text;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::words;
use crate::omok::engine::review::{self, Review, ReviewedMove, Verdict};
use crate::omok::engine::{budget, explain};
use crate::omok::record::Record;
use crate::omok::{Board, Stone};
use crate::text::percent;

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
    review::review(
        record.board(),
        foul,
        record.imposed_moves(),
        budget::nodes_for(time),
        interrupt,
        |review| {
            on_progress(review, review.moves.len() as f64 / count);
        },
    )
}

/// The record with a comment on each move, and the better and the proved lines as variations.
pub fn annotated(record: &Record, review: &Review) -> Record {
    let mut annotated = record.clone();
    let moves = record.moves();
    for judged in &review.moves {
        let (before, played) = (&moves[..judged.number - 1], &moves[..judged.number]);
        let name = if judged.is_imposed { "opening" } else { verdict_name(judged.verdict) };
        let chance = match judged.after.proved_winner() {
            Some(winner) => format!("{winner} has a proved win."),
            None => format!(
                "Black's chance is about {}.",
                percent(judged.after.chance_of(Stone::Black))
            ),
        };
        let comment = explanation(judged, record.board()).unwrap_or(chance);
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

/// What was wrong with a move of the line that ends on `end`, and whether that is proved or
/// estimated. `None` if nothing was.
pub fn explanation(judged: &ReviewedMove, end: &Board) -> Option<String> {
    if judged.verdict == Verdict::Ok && judged.win().is_none() {
        return None;
    }
    let ReviewedMove { number, stone, before, after, .. } = *judged;
    let (board, best) = (end.after(number - 1), judged.best());
    let better = if judged.best_line.len() == 1 && before.proved_winner() == Some(stone) {
        format!("It passes over a five at {best}.")
    } else if before.proved_winner() == Some(stone) {
        format!("With {best}, {stone} had a win {}.", words::how(&board, &judged.best_line))
    } else if before.proved_winner().is_some() {
        format!("The game was lost already, but {best} holds out longer.")
    } else {
        let deed = words::deed(&board, best).map(|deed| format!(", which {deed}"));
        let (deed, chance) = (deed.unwrap_or_default(), percent(before.chance_of(stone)));
        format!("With {best}{deed}, {stone}'s estimated chance is {chance}.")
    };
    Some(match judged.verdict {
        Verdict::Losing if judged.refutation.is_empty() => {
            format!("It is forbidden, so it loses at once. {better}")
        }
        _ if !judged.refutation.is_empty() => {
            format!("{} {better}", what_it_allows(judged, &end.after(number)))
        }
        _ if after.proved_winner() == Some(stone) => {
            format!("{better} {stone} still has a proved win.")
        }
        Verdict::MissedWin => format!("{better} After this move no win was found."),
        _ => {
            let did = match words::deed(&board, judged.point) {
                Some(deed) => format!("It {deed}, but leaves"),
                None => "This quiet move leaves".into(),
            };
            format!("{did} {stone} an estimated {}. {better}", percent(after.chance_of(stone)))
        }
    })
}

/// `board` is the position after the losing move.
fn what_it_allows(judged: &ReviewedMove, board: &Board) -> String {
    let opponent = judged.stone.opponent();
    let standing = explain::threats(board, opponent);
    let unblocked = standing.iter().find(|row| row.targets.contains(&judged.refutation[0]));
    let win = words::win(board, &judged.refutation);
    match unblocked {
        Some(row) => format!("It leaves {opponent}'s {} unblocked. {win}", words::row(row)),
        None => format!("After it, {win}"),
    }
}

/// As in "missed a win in 3 moves". `None` for a move that is no lesson.
pub fn lesson(judged: &ReviewedMove) -> Option<String> {
    let win = judged.win()?;
    let verb = if win.after < judged.number { "missed" } else { "allowed" };
    Some(match win.line.len().div_ceil(2) {
        1 => format!("{verb} a five"),
        moves => format!("{verb} a win in {moves} moves"),
    })
}
