//! The arcade's longer texts, and its complaints about an answer.

use super::ledger::Totals;
use super::rules::{BadRange, Difficulty, MAX_TIME_OUTS, PLAYER_COUNTS, Range};
use crate::play::score_store::StoreFailure;
use crate::transcript::scores::{Entry, HighScores, Score};

pub const MODES: &str = "\nChoose mode:\n- 1: Single Player\n- 2: Multiplayer\n";

pub const PRACTICE_NOTICE: &str =
    "This is practice: with --seed or --secrets, scores are not saved.\n";

/// Why an answer will not do. The question is then asked again.
#[derive(Debug, thiserror::Error)]
pub enum Complaint {
    #[error("Please enter 1, 2, 3, a level's name, or a range such as 1-500.")]
    NotADifficulty,
    #[error("That will not do: {0}.")]
    UnusableRange(BadRange),
    #[error("The number that --secrets gives this round is outside {0}.")]
    SecretOutside(Range),
    #[error("Please enter 1, 2, or a mode's name.")]
    NotAMode,
    #[error("Please enter a number between {} and {}.", PLAYER_COUNTS.start(), PLAYER_COUNTS.end())]
    NotAPlayerCount,
    #[error("Please enter a name.")]
    NoName,
    #[error("That name is taken. Please enter another.")]
    NameTaken,
    #[error("A name has at most {limit} characters.")]
    NameTooLong { limit: usize },
    #[error("Please enter a whole number, or quit.")]
    NotANumber,
    #[error("Please enter a number between {} and {}.", .0.numbers().start(), .0.numbers().end())]
    GuessOutside(Range),
    #[error("{0} has already been guessed.")]
    Repeated(i128),
    #[error("Please enter yes or no.")]
    NotYesOrNo,
}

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

pub fn store_failure(failure: &StoreFailure) -> String {
    match failure {
        StoreFailure::Busy(cause) => {
            format!("This round is not saved yet: {cause}. It will be saved with the next one.\n")
        }
        StoreFailure::Unusable(cause) => {
            format!("Scores are not being saved: {cause}. The board lasts for this run only.\n")
        }
    }
}

pub fn unsigned_score(score: Score) -> String {
    format!("No name was given, so the score of {score} points is not on the high score board.\n")
}

/// The lines under the board's heading.
pub fn ranking(board: &HighScores) -> String {
    if board.is_empty() {
        return "No scores yet.\n".into();
    }
    (1..)
        .zip(board.entries())
        .map(|(place, Entry { name, score })| format!("{place}. {name} - {score} points\n"))
        .collect()
}

/// The lines under the heading of the statistics, for at least one round.
pub fn statistics(totals: &Totals) -> String {
    let success = 100.0 * totals.wins as f64 / totals.rounds as f64;
    let attempts = totals.attempts as f64 / totals.rounds as f64;
    format!("Success Rate: {success:.2}%\nAverage Number of Attempts: {attempts:.2}\n")
}
