//! Puts a run's results into words.

use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};

use super::check::{Mismatch, Problem};
use super::{Outcome, Verdict, diff};
use crate::text::{counted, harmless};
use crate::transcript::{Action, Outline, Place, Transcript};

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();

const CUT_ADVICE: &str =
    "An unquoted ` #` starts a comment, which has cut this text short. Use a `|` block.";

/// A mismatch, described for a person.
pub struct Failure {
    pub line: Option<usize>,
    /// Counted from 1.
    pub step: usize,
    /// What the step did, such as `input "10"`.
    pub action: String,
    pub summary: &'static str,
    pub details: Vec<String>,
    /// Whether `--update` would accept it.
    pub is_updatable: bool,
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
        };
        let action = match &transcript.steps[step].action {
            Some(Action::Line(line)) => format!("input \"{}\"", diff::visible(line)),
            Some(Action::Wait(time)) => format!("wait {}", time.as_secs_f64()),
            Some(Action::End) => "eof".into(),
            None if step == 0 => "the opening".into(),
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

pub fn print(outcomes: &[Outcome]) -> io::Result<()> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    for outcome in outcomes {
        print_outcome(outcome, &mut out)?;
    }
    let count = |verdict| outcomes.iter().filter(|outcome| outcome.verdict() == verdict).count();
    write!(out, "\n{} passed, {} failed", count(Verdict::Passed), count(Verdict::Failed))?;
    if let unusable @ 1.. = count(Verdict::Unusable) {
        write!(out, ", {unusable} unusable")?;
    }
    writeln!(out)?;
    let mut failures = outcomes
        .iter()
        .flat_map(|outcome| &outcome.result)
        .flat_map(|replayed| &replayed.failures)
        .peekable();
    if failures.peek().is_some() {
        let how = if failures.any(|failure| failure.is_updatable) {
            "run the command again with --update"
        } else {
            "edit these steps; --update cannot"
        };
        writeln!(out, "In a diff, - is expected and + is actual. To accept the change, {how}.")?;
    }
    out.flush()
}

fn print_outcome(outcome: &Outcome, out: &mut impl Write) -> io::Result<()> {
    let path = diff::visible(&outcome.path.to_string_lossy());
    let at = |line: Option<usize>| line.map_or(path.clone(), |line| format!("{path}:{line}"));
    let replayed = match &outcome.result {
        Ok(replayed) => replayed,
        Err(error) => {
            out.flush()?;
            return writeln!(
                anstream::stderr(),
                "{BAD}error:{BAD:#} {}: {}",
                at(error.line),
                harmless(&error.cause)
            );
        }
    };
    let (style, status) = if replayed.failures.is_empty() { (GOOD, "ok  ") } else { (BAD, "FAIL") };
    write!(out, "{style}{status}{style:#} {path}")?;
    if let Some(name) = &replayed.name {
        write!(out, " ({})", diff::visible(name.trim()))?;
    }
    if replayed.updated > 0 {
        write!(out, ": updated {}", counted(replayed.updated, "expectation"))?;
    }
    writeln!(out)?;
    for Failure { line, step, action, summary, details, .. } in &replayed.failures {
        writeln!(out, "  {}: step {step}, {action}: {summary}", at(*line))?;
        for detail in details {
            let style = match detail.chars().next() {
                Some('-') => BAD,
                Some('+') => GOOD,
                _ => Style::new(),
            };
            writeln!(out, "    {style}{detail}{style:#}")?;
        }
    }
    Ok(())
}
