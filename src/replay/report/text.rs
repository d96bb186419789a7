//! The report for a person, on one subject.

use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::{Failure, Kind, hint_lines, label, location};
use crate::replay::outcome::{Outcome, Results, Scope, Submission, Verdict, count};
use crate::text::{counted, printable};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
const DOUBT: Style = AnsiColor::Yellow.on_default();

pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    for submission in &results.submissions {
        outcomes(submission, out)?;
    }
    let count = |verdict| count(results.outcomes(), verdict);
    write!(out, "\n{} passed, {} failed", count(Verdict::Passed), count(Verdict::Failed))?;
    if let unusable @ 1.. = count(Verdict::Unusable) {
        write!(out, ", {unusable} unusable")?;
    }
    writeln!(out)?;
    if results.scope == Scope::Program && results.rules().any(|rule| rule.marking.points.is_some())
    {
        for submission in &results.submissions {
            writeln!(out, "Mark: {}", submission.mark())?;
        }
    }
    advice(results, out)
}

fn advice(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let kinds = || results.outcomes().flat_map(Outcome::failures).map(|failure| failure.kind);
    if kinds().any(|kind| kind == Kind::SilentCrash) {
        writeln!(out, "Any exit status but 0 counts as a crash.")?;
    }
    let advice = match results.scope {
        _ if !kinds().any(Kind::is_at_a_step) => return Ok(()),
        Scope::Program | Scope::Class => "The lines after $ repeat the failure by hand.",
        _ if kinds().any(Kind::is_updatable) => {
            "To accept the change, run the command again with --update."
        }
        _ => "To accept the change, edit these steps; --update cannot.",
    };
    writeln!(out, "In a diff, - is expected and + is actual. {advice}")
}

pub fn outcomes(submission: &Submission, out: &mut dyn Write) -> io::Result<()> {
    match submission.common_failure().filter(|_| submission.outcomes.len() > 1) {
        Some(failure) => {
            writeln!(out, "{BAD}FAIL{BAD:#} every transcript: {}", failure.kind.summary())?;
            details(failure, out)
        }
        None => submission.outcomes.iter().try_for_each(|each| outcome(each, out)),
    }
}

/// On standard error, whatever the report's format.
pub fn warn(path: &Path, line: Option<usize>, text: &str) {
    let place = location(path, line);
    let _ = writeln!(anstream::stderr(), "{DOUBT}warning:{DOUBT:#} {place}: {}", printable(text));
}

/// These go to standard error.
pub fn unusable(outcomes: &[Outcome]) -> io::Result<()> {
    for outcome in outcomes {
        if let Err(error) = &outcome.result {
            let place = location(&outcome.rule.path, error.line);
            writeln!(
                anstream::stderr(),
                "{BAD}error:{BAD:#} {place}: {}",
                printable(&error.cause)
            )?;
        }
    }
    Ok(())
}

pub fn outcome(outcome: &Outcome, out: &mut dyn Write) -> io::Result<()> {
    let Ok(replayed) = &outcome.result else {
        out.flush()?;
        return unusable(std::slice::from_ref(outcome));
    };
    let path = &outcome.rule.path;
    let (style, status) = match outcome.verdict() {
        Verdict::Passed => (GOOD, "ok  "),
        _ if outcome.was_run() => (BAD, "FAIL"),
        _ => (BAD, "skip"),
    };
    write!(out, "{style}{status}{style:#} {}", location(path, None))?;
    if !outcome.was_run() {
        return writeln!(out, ": {}", replayed.failures[0].cause.concat());
    }
    if let Some(name) = &outcome.rule.name {
        write!(out, " ({})", label(name))?;
    }
    if replayed.updated > 0 {
        write!(out, ": updated {}", counted(replayed.updated, "expectation"))?;
    }
    writeln!(out)?;
    for failure in outcome.failures() {
        writeln!(out, "  {}: {failure}", location(path, failure.line))?;
        details(failure, out)?;
    }
    hint_lines(outcome).iter().try_for_each(|line| writeln!(out, "  {line}"))
}

pub fn details(failure: &Failure, out: &mut dyn Write) -> io::Result<()> {
    failure.details().try_for_each(|detail| {
        let style = match detail.chars().next() {
            Some('-') => BAD,
            Some('+') => GOOD,
            _ => Style::new(),
        };
        writeln!(out, "    {style}{detail}{style:#}")
    })
}
