//! A review for a person: the graph, the moves that mattered, and the board at the turning point.

use super::{explanation, graph};
use crate::games::omok::{diagram, messages};
use crate::omok::engine::review::{Review, ReviewedMove, Verdict};
use crate::omok::record::Record;
use crate::play::screen::{Screen, Tone};
use crate::text::{counted, printable};

/// Of more than these, the ones that cost most are listed.
const MAX_KEY_MOVES: usize = 6;
const MAX_WIDTH: usize = 76;

pub fn show(record: &Record, review: &Review, screen: &mut dyn Screen) {
    let moves = counted(review.moves.len(), "move");
    say(
        Tone::Heading,
        &format!("Review of {moves}. {}", messages::rule(record.board().rule())),
        screen,
    );
    let result = if record.is_over() {
        messages::outcome(record)
    } else {
        "The game is not finished.".into()
    };
    say(Tone::Plain, &result, screen);
    if review.moves.is_empty() {
        return say(
            Tone::Plain,
            "There is no move to judge. solve looks for a win in a position.",
            screen,
        );
    }
    say(Tone::Plain, "", screen);
    graph::draw(&review.moves, screen);
    say(
        Tone::Coordinates,
        "X and O are proved wins, x and o estimated leads, and ? a move that mattered.\n",
        screen,
    );

    let Some(turning_point) = review.turning_point() else {
        return say(Tone::Plain, "No losing move, missed win or mistake was found.", screen);
    };
    show_key_moves(review, turning_point, screen);
    say(Tone::Plain, "", screen);
    show_turning_point(record, turning_point, screen);
}

fn show_key_moves(review: &Review, turning_point: &ReviewedMove, screen: &mut dyn Screen) {
    let mut listed: Vec<&ReviewedMove> = review.key_moves().collect();
    let weight = |judged: &ReviewedMove| judged.cost() + f64::from(judged == turning_point);
    listed.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    let unlisted = listed.len().saturating_sub(MAX_KEY_MOVES);
    listed.truncate(MAX_KEY_MOVES);
    listed.sort_by_key(|judged| judged.number);
    for judged in listed {
        let ReviewedMove { number, stone, point, .. } = judged;
        let verdict = match judged.verdict {
            Verdict::Losing => "the losing move",
            Verdict::MissedWin => "a missed win",
            _ => "a mistake",
        };
        let verdict =
            if judged == turning_point { verdict.into() } else { verdict.replace("the ", "a ") };
        say(Tone::Move, &format!("Move {number}, {stone} {point}: {verdict}"), screen);
        for sentence in explanation(judged).unwrap_or_default().split_inclusive(". ") {
            wrapped(sentence).iter().for_each(|row| say(Tone::Plain, &format!("  {row}"), screen));
        }
    }
    if unlisted > 0 {
        say(
            Tone::Plain,
            &format!("{} that cost less: see the graph.", counted(unlisted, "more move")),
            screen,
        );
    }
}

fn show_turning_point(record: &Record, judged: &ReviewedMove, screen: &mut dyn Screen) {
    let ReviewedMove { number, stone, point, .. } = *judged;
    let best = judged.best();
    let (line, legend) = match judged.verdict {
        Verdict::Losing if !judged.refutation.is_empty() => (
            [&[point], &judged.refutation[..]].concat(),
            format!("1 is the move played, and the proved win of {} follows.", stone.opponent()),
        ),
        _ if judged.before.proved_winner() == Some(stone) => (
            judged.best_line.clone(),
            format!("The numbers are the proved win that {point} missed."),
        ),
        _ => (
            judged.best_line.clone(),
            "The numbers are the line that is expected, not proved.".into(),
        ),
    };
    say(Tone::Heading, &format!("The turning point, before move {number}:"), screen);
    diagram::draw_numbered(&record.board().after(number - 1), &line, Some(best), screen);
    say(Tone::Plain, &format!("* is the better move, {best}.\n{legend}"), screen);
    say(Tone::Plain, &messages::odd_numbers(stone), screen);
}

/// A proved line can be long, and a terminal would break it in the middle of a move.
fn wrapped(sentence: &str) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in sentence.split_whitespace() {
        match rows.last_mut() {
            Some(row) if row.len() + word.len() < MAX_WIDTH => *row += &format!(" {word}"),
            _ => rows.push(word.into()),
        }
    }
    rows
}

fn say(tone: Tone, line: &str, screen: &mut dyn Screen) {
    screen.show(tone, &printable(&format!("{line}\n")));
}
