//! Puts a mismatch into words.

use std::fmt;

use super::{dialogue, diff};
use crate::check::{Checked, Mismatch, NotStarted, Problem};
use crate::program::{CommandLine, Fault, MAX_ANSWER_MEBIBYTES};
use crate::transcript::{Action, Outline, Place, Transcript};

const THE_OPENING: &str = "the opening";
const CUT_ADVICE: &str =
    "An unquoted ` #` starts a comment, which has cut this text short. Use a `|` block.";

/// A mismatch, described for a person. Its size is bounded, whatever a program has printed.
pub struct Failure {
    pub kind: Kind,
    /// In the transcript's file.
    pub line: Option<usize>,
    /// Counted from 1.
    pub step: usize,
    /// What the step did, such as `input "10"`.
    pub action: String,
    /// The lines that show what is wrong.
    pub cause: Vec<String>,
    /// The lines that show how to get there by hand.
    pub repeat: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Prompt,
    Answer,
    Missing,
    Present,
    Cut,
    EndedEarly,
    StillWaiting,
    AfterEnd,
    NotStarted,
    Crash,
    /// The program ended badly and gave no reason, as one with `void main` does.
    SilentCrash,
    Hang,
    Flood,
    Unsent,
}

impl Kind {
    pub fn summary(self) -> &'static str {
        match self {
            Self::Prompt => "the prompt differs",
            Self::Answer => "the answer differs",
            Self::Missing => "the answer lacks a text",
            Self::Present => "the answer holds a text that must be absent",
            Self::Cut => "only part of the text was checked",
            Self::EndedEarly => "the game has ended, but should still wait for input",
            Self::StillWaiting => "the game should have ended, but waits for input",
            Self::AfterEnd => "the game has ended before this step",
            Self::NotStarted => "the program did not start",
            Self::Crash | Self::SilentCrash => "the program crashed",
            Self::Hang => "the program timed out",
            Self::Flood => "the program floods its output",
            Self::Unsent => "the input could not be sent",
        }
    }

    /// Whether the program broke down, as against giving a wrong answer.
    pub fn is_breakdown(self) -> bool {
        matches!(
            self,
            Self::NotStarted | Self::Crash | Self::SilentCrash | Self::Hang | Self::Flood
        )
    }

    /// Whether `--update` would accept it.
    pub fn is_updatable(self) -> bool {
        matches!(self, Self::Prompt | Self::Answer | Self::EndedEarly | Self::StillWaiting)
    }
}

impl Failure {
    pub fn not_started(error: &NotStarted) -> Self {
        Self {
            kind: Kind::NotStarted,
            line: None,
            step: 1,
            action: THE_OPENING.into(),
            cause: vec![diff::visible(&error.to_string())],
            repeat: Vec::new(),
        }
    }

    pub fn details(&self) -> impl Iterator<Item = &String> {
        self.cause.iter().chain(&self.repeat)
    }

    /// On one line, with the start of the cause.
    pub fn in_brief(&self) -> String {
        let start: Vec<&str> = self.cause.iter().take(2).map(String::as_str).collect();
        format!("{}: {}", self.kind.summary(), start.join(" "))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "step {}, {}: {}", self.step, self.action, self.kind.summary())
    }
}

/// With the `command` of another program, the last failure shows the dialogue that led to it.
pub fn describe(
    transcript: &Transcript,
    checked: &Checked,
    command: Option<&CommandLine>,
) -> Vec<Failure> {
    let describer = Describer { transcript, outline: transcript.outline(), checked };
    let mut failures: Vec<_> =
        checked.mismatches.iter().map(|mismatch| describer.failure(mismatch)).collect();
    if let Some((failure, command)) = failures.last_mut().zip(command) {
        failure.repeat = dialogue::by_hand(command, &transcript.args, &checked.dialogue);
        if !matches!(failure.kind, Kind::Crash | Kind::SilentCrash) {
            failure.repeat.extend(dialogue::uncompared_errors(&checked.dialogue));
        }
    }
    failures
}

struct Describer<'a> {
    transcript: &'a Transcript,
    outline: Outline<'a>,
    checked: &'a Checked,
}

impl Describer<'_> {
    fn failure(&self, mismatch: &Mismatch) -> Failure {
        let (kind, cause) = self.cause(mismatch);
        Failure {
            kind,
            line: self.outline.line(Place::Step(mismatch.step, key(&mismatch.problem))),
            step: mismatch.step + 1,
            action: self.action(mismatch),
            cause,
            repeat: Vec::new(),
        }
    }

    fn action(&self, Mismatch { step, problem }: &Mismatch) -> String {
        let broke_down_at_opening = matches!(problem, Problem::Crash(_) | Problem::Fault(_))
            && self.checked.dialogue.len() == 1;
        match &self.transcript.steps[*step].action {
            _ if broke_down_at_opening => THE_OPENING.into(),
            Some(Action::Line(line)) => format!("input \"{}\"", diff::visible(line)),
            Some(Action::Wait(time)) => format!("wait {}", time.as_secs_f64()),
            Some(Action::End) => "eof".into(),
            None if *step == 0 => THE_OPENING.into(),
            None => "no input".into(),
        }
    }

    fn cause(&self, Mismatch { step, problem }: &Mismatch) -> (Kind, Vec<String>) {
        match problem {
            Problem::Prompt { expected, actual } => (Kind::Prompt, diff::diff(expected, actual)),
            Problem::Answer { expected, actual } => {
                let mut lines = diff::diff(expected, actual);
                if actual.contains(&format!("{expected} #"))
                    && self.outline.is_cut_by_comment(Place::Step(*step, "expect"))
                {
                    lines.push(CUT_ADVICE.into());
                }
                (Kind::Answer, lines)
            }
            Problem::Missing { text, actual } => {
                (Kind::Missing, [diff::quote('-', text), diff::quote('+', actual)].concat())
            }
            Problem::Present { text, actual } => {
                (Kind::Present, [diff::quote('!', text), diff::quote('+', actual)].concat())
            }
            Problem::Cut { actual, .. } => {
                (Kind::Cut, [diff::quote('+', actual), vec![CUT_ADVICE.into()]].concat())
            }
            Problem::Ends { has_ended: true } => (Kind::EndedEarly, Vec::new()),
            Problem::Ends { has_ended: false } => (Kind::StillWaiting, Vec::new()),
            Problem::AfterEnd => (Kind::AfterEnd, Vec::new()),
            Problem::Crash(status) => {
                let errors = dialogue::last_errors(&self.checked.dialogue);
                let kind = if errors.is_empty() { Kind::SilentCrash } else { Kind::Crash };
                (kind, [vec![status.to_string()], errors].concat())
            }
            Problem::Fault(fault) => {
                let (kind, line) = describe_fault(fault);
                (kind, vec![line])
            }
        }
    }
}

/// The step's key whose line is reported.
fn key(problem: &Problem) -> &'static str {
    match problem {
        Problem::Prompt { .. } => "prompt",
        Problem::Answer { .. } => "expect",
        Problem::Missing { .. } => "contains",
        Problem::Present { .. } => "absent",
        Problem::Cut { key, .. } => key,
        Problem::Ends { .. } => "ends",
        Problem::AfterEnd | Problem::Crash(_) | Problem::Fault(_) => "input",
    }
}

fn describe_fault(fault: &Fault) -> (Kind, String) {
    match fault {
        Fault::Hang(timeout) => {
            let seconds = timeout.as_secs_f64();
            (Kind::Hang, format!("it neither asked for input nor ended within {seconds} s"))
        }
        Fault::Flood => (
            Kind::Flood,
            format!("it printed more than the limit of {MAX_ANSWER_MEBIBYTES} MiB in one step"),
        ),
        Fault::Unsent(error) => (Kind::Unsent, error.to_string()),
    }
}
