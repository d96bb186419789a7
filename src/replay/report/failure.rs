//! Puts a mismatch into words.

use std::fmt;

use super::{dialogue, diff};
use crate::check::{Checked, Elsewhere, Field, Mismatch, Problem};
use crate::program::{CommandLine, Fault, MAX_ANSWER_MEBIBYTES};
use crate::system::{PROGRAMS_RUN_ON_PIPES, status_number};
use crate::transcript::{Action, Outline, Place, Transcript, quoted};

pub const THE_OPENING: &str = "the opening";
const CUT_ADVICE: &str =
    "An unquoted ` #` starts a comment, which has cut this text short. Use a `|` block.";
const FLUSH_ADVICE: &str = "It printed nothing at first, so its output may be held back. On \
    Windows, a C program needs `setvbuf(stdout, NULL, _IONBF, 0);` at the start of `main`.";

/// A mismatch, described for a person. Its size is bounded, whatever a program has printed.
#[derive(Clone)]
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
    Unmatched,
    Cut,
    Errors,
    File,
    Status,
    EndedEarly,
    StillWaiting,
    AfterEnd,
    Constant,
    /// One of its needs has failed.
    NotRun,
    Unreadable,
    Build,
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
            Self::Unmatched => "the answer holds no match of an expression",
            Self::Errors => "standard error differs",
            Self::File => "a file differs",
            Self::Status => "the exit status differs",
            Self::EndedEarly => "the game has ended, but should still wait for input",
            Self::StillWaiting => "the game should have ended, but waits for input",
            Self::AfterEnd => "the game has ended before this step",
            Self::Constant => "the answer is the same in every run",
            Self::NotRun => "the transcript was not run",
            Self::Unreadable => "the submission could not be opened",
            Self::Build => "the build failed",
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
            Self::Unreadable
                | Self::Build
                | Self::NotStarted
                | Self::Crash
                | Self::SilentCrash
                | Self::Hang
                | Self::Flood
        )
    }

    /// Whether the program ran, and this is what a step found.
    pub fn is_at_a_step(self) -> bool {
        !matches!(self, Self::NotRun | Self::Unreadable | Self::Build | Self::NotStarted)
    }

    /// Whether `--update` would accept it.
    pub fn is_updatable(self) -> bool {
        let is_text = matches!(self, Self::Prompt | Self::Answer | Self::Errors | Self::File);
        is_text || matches!(self, Self::Status | Self::EndedEarly | Self::StillWaiting)
    }
}

impl Failure {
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
        if matches!(self.kind, Kind::NotRun | Kind::Unreadable | Kind::Build) {
            return formatter.write_str(&self.in_brief());
        }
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
    let shows_errors =
        failures.iter().any(|failure| matches!(failure.kind, Kind::Crash | Kind::Errors));
    if let Some((failure, command)) = failures.last_mut().zip(command) {
        let last =
            checked.mismatches.last().and_then(|mismatch| transcript.steps.get(mismatch.step));
        failure.repeat = dialogue::by_hand(command, transcript, &checked.dialogue);
        if !shows_errors && last.is_none_or(|step| step.stderr.is_none()) {
            failure.repeat.extend(dialogue::uncompared_errors(&checked.dialogue));
        }
        let opens_silently =
            checked.dialogue.first().is_some_and(|opening| opening.reply.printed().is_empty());
        if PROGRAMS_RUN_ON_PIPES && opens_silently && !failure.kind.is_breakdown() {
            failure.repeat.push(FLUSH_ADVICE.into());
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
            line: self.outline.line(self.place(mismatch)),
            step: mismatch.step + 1,
            action: self.action(mismatch),
            cause,
            repeat: Vec::new(),
        }
    }

    fn action(&self, Mismatch { step, problem }: &Mismatch) -> String {
        let broke_down_at_opening = problem.is_breakdown() && self.checked.dialogue.len() == 1;
        match &self.transcript.steps[*step].action {
            _ if broke_down_at_opening => THE_OPENING.into(),
            Some(Action::Line(line)) => format!("input \"{}\"", diff::visible(line)),
            Some(Action::Keys(keys)) => format!("keys {}", quoted(keys)),
            Some(Action::Wait(time)) => format!("wait {}", time.as_secs_f64()),
            Some(Action::End) => "eof".into(),
            None if *step == 0 => THE_OPENING.into(),
            None => "no input".into(),
        }
    }

    fn cause(&self, Mismatch { step, problem }: &Mismatch) -> (Kind, Vec<String>) {
        match problem {
            Problem::Differs { field, expected, actual } => {
                self.difference(*step, field, expected, actual)
            }
            Problem::Missing { text, actual, found_in } => {
                let mut lines = diff::search('-', text, actual);
                lines.extend(found_in.map(|place| explain(place).into()));
                (Kind::Missing, lines)
            }
            Problem::Present { text, actual } => (Kind::Present, diff::search('!', text, actual)),
            Problem::Unmatched { expression, actual } => {
                (Kind::Unmatched, [diff::quote('~', expression), diff::quote('+', actual)].concat())
            }
            Problem::Constant { actual, runs } => {
                let heading = format!("chance should change it, but {runs} runs all gave:");
                (Kind::Constant, [vec![heading], diff::quote('+', actual)].concat())
            }
            Problem::MissingFile(name) => {
                (Kind::File, vec![format!("there is no file {}", diff::visible(name))])
            }
            Problem::UnwantedFile { name, actual } => {
                let heading = format!("there should be no file {}", diff::visible(name));
                (Kind::File, [vec![heading], diff::quote('+', actual)].concat())
            }
            Problem::UnreadableFile(name, error) => {
                (Kind::File, vec![diff::visible(&format!("cannot read {name}: {error}"))])
            }
            Problem::Status { expected, actual } => {
                let found = match actual.code() {
                    Some(number) => format!("+ {number}"),
                    None => format!("+ {}, by {actual}", status_number(*actual)),
                };
                (Kind::Status, vec![format!("- {expected}"), found])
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

    fn difference(
        &self,
        step: usize,
        field: &Field,
        expected: &str,
        actual: &str,
    ) -> (Kind, Vec<String>) {
        let [expected, actual] = self.checked.comparison.for_diff(expected, actual);
        let mut lines = diff::diff(&expected, &actual);
        let place = field_place(step, field);
        if actual.contains(&format!("{expected} #")) && self.outline.is_cut_by_comment(place) {
            lines.push(CUT_ADVICE.into());
        }
        match field {
            Field::Prompt => (Kind::Prompt, lines),
            Field::Answer => (Kind::Answer, lines),
            Field::Errors => (Kind::Errors, lines),
            Field::File(name) => {
                (Kind::File, [vec![format!("in {}:", diff::visible(name))], lines].concat())
            }
        }
    }

    /// Where in the transcript's file a mismatch is reported.
    fn place<'m>(&self, mismatch: &'m Mismatch) -> Place<'m> {
        let index = mismatch.step;
        let step = &self.transcript.steps[index];
        let key = match &mismatch.problem {
            Problem::Differs { field, .. } => return field_place(index, field),
            Problem::MissingFile(name)
            | Problem::UnwantedFile { name, .. }
            | Problem::UnreadableFile(name, _) => return Place::File(index, name),
            Problem::Missing { .. } => "contains",
            Problem::Present { .. } => "absent",
            Problem::Unmatched { .. } => "matches",
            Problem::Constant { .. } => "varies",
            Problem::Cut { key, .. } => key,
            Problem::Ends { .. } if step.status.is_none() => "ends",
            Problem::Ends { .. } | Problem::Status { .. } => "status",
            Problem::AfterEnd | Problem::Crash(_) | Problem::Fault(_) => "input",
        };
        Place::Step(index, key)
    }
}

fn field_place(step: usize, field: &Field) -> Place<'_> {
    match field {
        Field::Prompt => Place::Step(step, "prompt"),
        Field::Answer => Place::Step(step, "expect"),
        Field::Errors => Place::Step(step, "stderr"),
        Field::File(name) => Place::File(step, name),
    }
}

fn explain(place: Elsewhere) -> &'static str {
    match place {
        Elsewhere::Prompt => {
            "The text is in the prompt, which is no part of the answer. The next step's `prompt` checks that."
        }
        Elsewhere::Echo => {
            "The text is in the first line, which is taken for an echo of the input. `expect` checks that line too."
        }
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
