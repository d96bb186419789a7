//! The report for a person.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::failure::{Failure, Kind};
use super::{diff, location, path_of};
use crate::replay::outcome::{Outcome, Results, Submission, Verdict, common_failure, count};
use crate::text::{counted, printable};

const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();

/// How many failed transcripts a submission's row names.
const NAMED_FAILURES: usize = 3;

pub fn results(results: &Results, out: &mut impl Write) -> io::Result<()> {
    for group in results.groups() {
        outcomes(group.outcomes, out)?;
    }
    write!(
        out,
        "\n{} passed, {} failed",
        count(results.outcomes(), Verdict::Passed),
        count(results.outcomes(), Verdict::Failed)
    )?;
    if let unusable @ 1.. = count(results.outcomes(), Verdict::Unusable) {
        write!(out, ", {unusable} unusable")?;
    }
    writeln!(out)?;
    let failures = || results.outcomes().flat_map(Outcome::failures);
    if failures().any(|failure| failure.kind == Kind::SilentCrash) {
        writeln!(out, "Any exit status but 0 counts as a crash.")?;
    }
    let advice = match results {
        _ if failures().next().is_none() => return Ok(()),
        Results::Program { .. } => "The lines after $ repeat the failure by hand.",
        _ if failures().any(|failure| failure.kind.is_updatable()) => {
            "To accept the change, run the command again with --update."
        }
        _ => "To accept the change, edit these steps; --update cannot.",
    };
    writeln!(out, "In a diff, - is expected and + is actual. {advice}")
}

/// A table, which a single submission's details come before.
pub fn class(unusable: &[Outcome], class: &[Submission], out: &mut impl Write) -> io::Result<()> {
    outcomes(unusable, out)?;
    if let [only] = class {
        outcomes(&only.outcomes, out)?;
        writeln!(out)?;
    }
    let names: Vec<_> = class.iter().map(|run| path_of(&run.folder)).collect();
    let width = names.iter().map(|name| name.width()).fold("submission".len(), usize::max);
    writeln!(out, "{:width$}   passed  failed", "submission")?;
    for (name, run) in names.iter().zip(class) {
        let style = if count(&run.outcomes, Verdict::Failed) == 0 { GOOD } else { BAD };
        let (padding, score) = (
            width - name.width(),
            format!("{}/{}", count(&run.outcomes, Verdict::Passed), run.outcomes.len()),
        );
        writeln!(
            out,
            "{}",
            format!("{name}{:padding$}  {style}{score:>7}{style:#}  {}", "", failed_rules(run))
                .trim_end()
        )?;
    }
    let flawless = class.iter().filter(|run| count(&run.outcomes, Verdict::Failed) == 0).count();
    writeln!(out, "\n{flawless} of {} passed everything.", counted(class.len(), "submission"))?;
    if flawless < class.len() && class.len() > 1 {
        writeln!(out, "For the details of one, give only its folder to --each.")?;
    }
    Ok(())
}

pub fn outcomes(outcomes: &[Outcome], out: &mut impl Write) -> io::Result<()> {
    match common_failure(outcomes).filter(|_| outcomes.len() > 1) {
        Some(failure) => {
            writeln!(out, "{BAD}FAIL{BAD:#} every transcript: {}", failure.kind.summary())?;
            details(failure, out)
        }
        None => outcomes.iter().try_for_each(|each| outcome(each, out)),
    }
}

fn failed_rules(run: &Submission) -> String {
    if let Some(failure) = common_failure(&run.outcomes) {
        return failure.in_brief();
    }
    let failed = run.outcomes.iter().filter(|outcome| outcome.verdict() == Verdict::Failed);
    let mut names: Vec<_> =
        failed.take(NAMED_FAILURES).map(|outcome| diff::visible(&outcome.stem())).collect();
    if let more @ 1.. = count(&run.outcomes, Verdict::Failed) - names.len() {
        names.push(format!("and {more} more"));
    }
    names.join(", ")
}

fn outcome(outcome: &Outcome, out: &mut impl Write) -> io::Result<()> {
    let replayed = match &outcome.result {
        Ok(replayed) => replayed,
        Err(error) => {
            out.flush()?;
            let place = location(&outcome.path, error.line);
            return writeln!(
                anstream::stderr(),
                "{BAD}error:{BAD:#} {place}: {}",
                printable(&error.cause)
            );
        }
    };
    let (style, status) = if replayed.failures.is_empty() { (GOOD, "ok  ") } else { (BAD, "FAIL") };
    write!(out, "{style}{status}{style:#} {}", path_of(&outcome.path))?;
    if let Some(name) = &replayed.name {
        write!(out, " ({})", diff::visible(name.trim()))?;
    }
    if replayed.updated > 0 {
        write!(out, ": updated {}", counted(replayed.updated, "expectation"))?;
    }
    writeln!(out)?;
    for failure in &replayed.failures {
        writeln!(out, "  {}: {failure}", location(&outcome.path, failure.line))?;
        details(failure, out)?;
    }
    Ok(())
}

fn details(failure: &Failure, out: &mut impl Write) -> io::Result<()> {
    failure.details().try_for_each(|detail| {
        let style = match detail.chars().next() {
            Some('-') => BAD,
            Some('+') => GOOD,
            _ => Style::new(),
        };
        writeln!(out, "    {style}{detail}{style:#}")
    })
}
