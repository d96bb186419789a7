//! The arcade's longer texts.

use super::board::{Entry, HighScores};
use super::rules::{Difficulty, Finished, MAX_TIME_OUTS};

pub const MODES: &str = "\nChoose mode:\n- 1: Single Player\n- 2: Multiplayer\n";

pub fn difficulties() -> String {
    let choices = (1..)
        .zip(Difficulty::PRESETS)
        .map(|(number, level)| format!("- {number}: {}\n", level.name()));
    format!("Choose difficulty:\n{}", choices.collect::<String>())
}

pub fn help() -> String {
    let level = |level: Difficulty| {
        format!(
            "  {:8}{}, {} s a guess\n",
            level.name(),
            level.range(),
            level.time_per_guess().as_secs()
        )
    };
    format!(
        "Find the number in few attempts. Choose a level, or type a range such as 1-500.\n{}\
         Running out of time costs an attempt, and {MAX_TIME_OUTS} times the round. quit gives a round up.\n",
        Difficulty::PRESETS.map(level).concat()
    )
}

/// The lines under the board's heading.
pub fn ranking(board: &HighScores) -> String {
    if board.entries().is_empty() {
        return "No scores yet.\n".into();
    }
    (1..)
        .zip(board.entries())
        .map(|(place, Entry { name, score })| format!("{place}. {name} - {score} points\n"))
        .collect()
}

/// The lines under the heading of the statistics, for at least one round.
pub fn statistics(rounds: &[Finished]) -> String {
    let mean =
        |value: fn(&Finished) -> f64| rounds.iter().map(value).sum::<f64>() / rounds.len() as f64;
    let success = mean(|round| if round.score.is_some() { 100.0 } else { 0.0 });
    let attempts = mean(|round| round.attempts.into());
    format!("Success Rate: {success:.2}%\nAverage Number of Attempts: {attempts:.2}\n")
}
