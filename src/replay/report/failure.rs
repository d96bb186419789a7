//! Puts a mismatch into words.

use std::{fmt, io, iter};

use serde::Serialize;

use crate::program::{Fault, MAX_ANSWER_MEBIBYTES};
use crate::replay::check::{Mismatch, Problem};
use crate::replay::diff;
use crate::transcript::{Action, Outline, Place, Transcript};

const NOT_STARTED: &str = "the program did not start";
const CRASHED: &str = "the program crashed";
const TIMED_OUT: &str = "the program timed out";
const FLOODED: &str = "the program floods its output";
const THE_OPENING: &str = "the opening";
/// It starts the line that shows the command.
const SHELL_PROMPT: &str = "$ ";

const CUT_ADVICE: &str =
    "An unquoted ` #` starts a comment, which has cut this text short. Use a `|` block.";

/// How much of the dialogue before a failure is shown.
const DIALOGUE_LINES: usize = 60;
const MAX_INDENTATION: usize = 80;

/// A mismatch, described for a person. The fields are those of `--format json`.
#[derive(Serialize)]
pub struct Failure {
    pub line: Option<usize>,
    /// Counted from 1.
    pub step: usize,
    /// What the step did, such as `input "10"`.
    pub action: String,
    pub summary: &'static str,
    pub details: Vec<String>,
    /// Whether `--update` would accept it.
    #[serde(skip)]
    pub is_updatable: bool,
}

impl Failure {
    pub fn is_fatal(&self) -> bool {
        [NOT_STARTED, CRASHED, TIMED_OUT, FLOODED].contains(&self.summary)
    }

    /// Whether the program ended badly and gave no reason, as one with `void main` does.
    pub fn is_silent_crash(&self) -> bool {
        self.summary == CRASHED && self.cause().count() == 1
    }

    /// The details, without the way to repeat it.
    pub fn cause(&self) -> impl Iterator<Item = &String> {
        self.details.iter().take_while(|detail| !detail.starts_with(SHELL_PROMPT))
    }

    /// On one line, with the start of the details.
    pub fn in_brief(&self) -> String {
        self.cause()
            .take(2)
            .fold(format!("{}:", self.summary), |line, detail| format!("{line} {detail}"))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "step {}, {}: {}", self.step, self.action, self.summary)
    }
}

pub fn describe(
    transcript: &Transcript,
    outline: &Outline,
    mismatches: &[Mismatch],
) -> Vec<Failure> {
    let describe = |&Mismatch { step, ref problem }: &Mismatch| {
        let (key, summary, details) = match problem {
            Problem::Prompt { expected, actual } => {
                ("prompt", "the prompt differs", diff::diff(expected, actual))
            }
            Problem::Answer { expected, actual } => {
                let is_cut = actual.contains(&format!("{expected} #"))
                    && outline.is_cut_by_comment(Place::Step(step, "expect"));
                let advice = is_cut.then(|| CUT_ADVICE.to_owned());
                (
                    "expect",
                    "the answer differs",
                    diff::diff(expected, actual).into_iter().chain(advice).collect(),
                )
            }
            Problem::Missing { text, actual } => (
                "contains",
                "the answer lacks a text",
                [diff::quote('-', text), diff::quote('+', actual)].concat(),
            ),
            Problem::Present { text, actual } => (
                "absent",
                "the answer holds a text that must be absent",
                [diff::quote('!', text), diff::quote('+', actual)].concat(),
            ),
            Problem::Cut { key, actual } => (
                *key,
                "only part of the text was checked",
                [diff::quote('+', actual), vec![CUT_ADVICE.into()]].concat(),
            ),
            Problem::Ends { has_ended: true } => {
                ("ends", "the game has ended, but should still wait for input", vec![])
            }
            Problem::Ends { has_ended: false } => {
                ("ends", "the game should have ended, but waits for input", vec![])
            }
            Problem::AfterEnd => ("input", "the game has ended before this step", vec![]),
            Problem::OpeningFault(fault) | Problem::Fault(fault) => {
                let (summary, details) = describe_fault(fault);
                ("input", summary, details)
            }
        };
        let action = match &transcript.steps[step].action {
            _ if matches!(problem, Problem::OpeningFault(_)) => THE_OPENING.into(),
            Some(Action::Line(line)) => format!("input \"{}\"", diff::visible(line)),
            Some(Action::Wait(time)) => format!("wait {}", time.as_secs_f64()),
            Some(Action::End) => "eof".into(),
            None if step == 0 => THE_OPENING.into(),
            None => "no input".into(),
        };
        let is_updatable = matches!(
            problem,
            Problem::Prompt { .. } | Problem::Answer { .. } | Problem::Ends { .. }
        );
        Failure {
            line: outline.line(Place::Step(step, key)),
            step: step + 1,
            action,
            summary,
            details,
            is_updatable,
        }
    };
    mismatches.iter().map(describe).collect()
}

fn describe_fault(fault: &Fault) -> (&'static str, Vec<String>) {
    match fault {
        Fault::Crash { status, errors } => {
            (CRASHED, iter::once(status.to_string()).chain(error_lines(errors)).collect())
        }
        Fault::Hang(timeout) => (
            TIMED_OUT,
            vec![format!(
                "it neither asked for input nor ended within {} s",
                timeout.as_secs_f64()
            )],
        ),
        Fault::Flood => (
            FLOODED,
            vec![format!(
                "it printed more than the limit of {MAX_ANSWER_MEBIBYTES} MiB in one step"
            )],
        ),
        Fault::Unsent(error) => ("the input could not be sent", vec![error.to_string()]),
    }
}

pub fn not_started(error: &io::Error) -> Failure {
    let details = vec![diff::visible(&error.to_string())];
    Failure {
        line: None,
        step: 1,
        action: THE_OPENING.into(),
        summary: NOT_STARTED,
        details,
        is_updatable: false,
    }
}

/// Shows how to get to a failure by hand, `steps` into the transcript.
pub fn dialogue(
    command: &[String],
    transcript: &Transcript,
    steps: usize,
    dialogue: &str,
) -> Vec<String> {
    let words = command.iter().chain(&transcript.args).map(String::as_str);
    let mut shown = vec![format!(
        "{SHELL_PROMPT}{}",
        diff::visible(&shlex::try_join(words).unwrap_or_default())
    )];
    let lines: Vec<_> = dialogue.lines().collect();
    let cut = lines.len().saturating_sub(DIALOGUE_LINES);
    if cut > 0 {
        let inputs = transcript.steps[..steps].iter().filter_map(|step| match &step.action {
            Some(Action::Line(line)) => Some(diff::visible(line)),
            _ => None,
        });
        shown.push(format!(
            "({cut} lines are left out; all the inputs: {})",
            inputs.collect::<Vec<_>>().join(" / ")
        ));
    }
    shown.extend(lines[cut..].iter().map(|line| format!("| {}", readable(line))));
    shown
}

/// At a terminal such text looks like part of the answer, which would make the failure a riddle.
pub fn uncompared(errors: &str) -> impl Iterator<Item = String> {
    let heading = "It also printed this, but on standard error, which is no part of the answer:";
    (!errors.is_empty()).then(|| heading.into()).into_iter().chain(error_lines(errors))
}

fn error_lines(errors: &str) -> impl Iterator<Item = String> {
    errors.lines().map(|line| format!("! {}", readable(line)))
}

/// A line that is shown to be read, and not compared.
fn readable(line: &str) -> String {
    let text = line.trim_start_matches([' ', '\t']);
    let indentation = (line.len() - text.len()).min(MAX_INDENTATION);
    format!("{:indentation$}{}", "", diff::visible(text.trim_end()))
}
