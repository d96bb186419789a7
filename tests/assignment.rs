//! The power of `transcripts/csc205`: right solutions pass it, and each fault fails its rule.

mod common;

use std::process::Command;

use common::{GUESS, Sandbox, project};

/// A fault of `fixtures/solution.rs`, and the transcript that must catch it.
const FAULTS: [(&str, &str); 49] = [
    ("banner-typo", "greeting-text"),
    ("prompt-typo", "guess-prompt-text"),
    ("hints-late", "hint-on-fifth-wrong-guess"),
    ("hints-early", "hint-not-before-fifth-wrong-guess"),
    ("hints-swapped", "hint-points-at-the-number"),
    ("rest-of-line-dropped", "words-on-one-line-are-all-read"),
    ("repeat-counts", "repeat-is-not-counted"),
    ("backdoor-counts", "backdoor-is-not-counted"),
    ("invalid-counts", "range-errors-are-not-counted"),
    ("word-counts", "non-number-is-not-counted"),
    ("word-crashes", "non-number-text"),
    ("quit-counts", "summary-guess-count"),
    ("win-not-counted", "win-counts-the-winning-guess"),
    ("205-crashes", "range-includes-205"),
    ("206-accepted", "range-excludes-206"),
    ("0-accepted", "range-excludes-0"),
    ("1-refused", "range-includes-1"),
    ("nine-guesses", "loss-not-before-tenth-wrong-guess"),
    ("eleven-guesses", "loss-on-tenth-wrong-guess"),
    ("tenth-win-loses", "win-on-tenth-guess-is-no-loss"),
    ("loss-loops", "loss-ends-the-game"),
    ("fifth-game", "game-limit-allows-no-fifth"),
    ("three-games", "game-limit-allows-a-fourth"),
    ("any-answer-ends", "play-again-refuses-other-answers"),
    ("guesses-kept", "new-game-forgets-guesses"),
    ("count-kept", "new-game-counts-from-zero"),
    ("backdoor-kept", "summary-backdoored"),
    ("percentage-is-a-fraction", "summary-percentage"),
    ("percentage-is-an-integer", "summary-percentage"),
    ("percentage-truncated", "summary-percentage"),
    ("quit-is-lost", "summary-games-lost"),
    ("games-from-0", "summary-outcomes"),
    ("win-listed", "summary-guesses-omit-the-winning-one"),
    ("unsorted", "summary-guesses-ascend"),
    ("sorted-as-text", "summary-guesses-ascend"),
    ("lists-pile-up", "summary-guesses-are-each-games-own"),
    ("repeat-listed", "summary-guesses-omit-uncounted-inputs"),
    ("unused-places-listed", "summary-guesses-omit-uncounted-inputs"),
    ("tenth-unlisted", "summary-guesses-of-a-loss"),
    ("loss-counts-nine", "summary-guess-count-of-a-loss"),
    ("percentage-of-one-win", "summary-percentage-of-all"),
    ("backdoor-inverted", "summary-backdoored-only-if-used"),
    ("no-summary-at-limit", "summary-follows-the-fourth-game"),
    ("every-try-brings-hints", "uncounted-inputs-bring-no-hint"),
    ("every-try-is-used-up", "uncounted-inputs-bring-no-loss"),
    ("hint-count-kept", "new-game-hints-start-afresh"),
    ("backdoor-falls-through", "backdoor-shows-the-number"),
    ("short-memory", "repeat-text"),
    ("prompts-once", "guess-prompt-text"),
];

/// The names of the transcripts that fail.
fn failures(sandbox: &Sandbox, transcripts: &str, command: &[&str]) -> Vec<String> {
    let mut replay = sandbox.command("replay --format csv --timeout 60 --against");
    let output = replay
        .arg(shlex::try_join(command.iter().copied()).unwrap())
        .arg(project(transcripts))
        .output()
        .unwrap();
    let rows: Vec<_> =
        csv::Reader::from_reader(&*output.stdout).into_records().map(Result::unwrap).collect();
    assert!(!rows.is_empty(), "{output:?}");
    let stem =
        |path: &str| std::path::Path::new(path).file_stem().unwrap().to_str().unwrap().to_owned();
    rows.iter().filter(|row| &row[2] != "passed").map(|row| stem(&row[0])).collect()
}

#[test]
fn guess_passes_as_another_program() {
    assert_eq!(failures(&Sandbox::new(), "transcripts/csc205", &[GUESS]), [""; 0]);
}

#[test]
fn each_fault_fails_the_transcript_that_is_named_after_its_rule() {
    let sandbox = Sandbox::new();
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "--out-dir"])
        .arg(sandbox.path(""))
        .arg(project("tests/fixtures/solution.rs"));
    assert!(rustc.status().unwrap().success());
    let whole_suite = |fault| failures(&sandbox, "transcripts/csc205", &["./solution", fault]);

    assert_eq!(whole_suite("none"), [""; 0]);
    assert_eq!(whole_suite("prompts-on-own-lines"), [""; 0]);
    assert_eq!(whole_suite("banner-typo"), ["greeting-text"]);
    assert_eq!(whole_suite("prompt-typo"), ["guess-prompt-text"]);
    assert_eq!(whole_suite("win-not-counted"), ["win-counts-the-winning-guess"]);
    for (fault, rule) in FAULTS {
        assert_eq!(
            failures(&sandbox, &format!("transcripts/csc205/{rule}.yaml"), &["./solution", fault]),
            [rule],
            "{fault}"
        );
    }
}
