//! Reports for other programs: JSON, JUnit XML and CSV.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use serde_json::json;

use super::{Failure, diff, location, path_of};
use crate::replay::outcome::{Outcome, Results, Submission, Verdict, common_failure, count};
use crate::text::printable;

pub fn json(results: &Results, out: &mut impl Write) -> io::Result<()> {
    let entries = results.groups().into_iter().flat_map(|run| {
        run.outcomes.iter().map(move |outcome| {
            json!({
                "submission": run.submission.as_ref().map(|folder| folder.to_string_lossy()),
                "transcript": outcome.path.to_string_lossy(),
                "name": outcome.name(),
                "status": outcome.verdict().name(),
                "failures": outcome.failures().iter().map(failure_json).collect::<Vec<_>>(),
                "error": outcome.result.as_ref().err().map(|error| json!({ "line": error.line, "cause": error.cause })),
            })
        })
    });
    let report = json!({
        "passed": count(results.outcomes(), Verdict::Passed),
        "failed": count(results.outcomes(), Verdict::Failed),
        "unusable": count(results.outcomes(), Verdict::Unusable),
        "results": entries.collect::<Vec<_>>(),
    });
    // JSON allows some characters that a terminal would obey. Escaped, they mean the same.
    for piece in format!("{report:#}\n")
        .split_inclusive(|character| character != '\n' && crate::text::is_control(character))
    {
        match piece.char_indices().last() {
            Some((at, last)) if last != '\n' => {
                write!(out, "{}\\u{:04x}", &piece[..at], u32::from(last))?
            }
            _ => write!(out, "{piece}")?,
        }
    }
    Ok(())
}

fn failure_json(failure: &Failure) -> serde_json::Value {
    json!({
        "line": failure.line,
        "step": failure.step,
        "action": failure.action,
        "summary": failure.kind.summary(),
        "details": failure.details().collect::<Vec<_>>(),
    })
}

/// A suite for each submission.
pub fn junit(results: &Results, out: &mut impl Write) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(&mut *out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").write_inner_content(|xml| {
        for run in results.groups().iter().filter(|run| !run.outcomes.is_empty()) {
            let suite = run.submission.map_or("guess replay".into(), path_of);
            let [failures, errors] = [Verdict::Failed, Verdict::Unusable]
                .map(|verdict| count(run.outcomes, verdict).to_string());
            let tests = run.outcomes.len().to_string();
            xml.create_element("testsuite")
                .with_attributes([
                    ("name", &*suite),
                    ("tests", &tests),
                    ("failures", &failures),
                    ("errors", &errors),
                ])
                .write_inner_content(|xml| {
                    run.outcomes.iter().try_for_each(|outcome| test_case(outcome, &suite, xml))
                })?;
        }
        Ok(())
    })?;
    writeln!(out)
}

fn test_case(outcome: &Outcome, suite: &str, xml: &mut Writer<impl Write>) -> io::Result<()> {
    let (name, file) = (diff::visible(&outcome.name()), path_of(&outcome.path));
    let case = xml.create_element("testcase").with_attributes([
        ("name", &*name),
        ("classname", suite),
        ("file", &file),
    ]);
    let Some(problem) = outcome.problem() else { return case.write_empty().map(drop) };
    let mut lines = Vec::new();
    for failure in outcome.failures() {
        lines.push(format!("{}: {failure}", location(&outcome.path, failure.line)));
        lines.extend(failure.details().cloned());
    }
    let kind = if outcome.result.is_ok() { "failure" } else { "error" };
    case.write_inner_content(|xml| {
        let element =
            xml.create_element(kind).with_attribute(("message", &*diff::visible(&problem)));
        element.write_text_content(BytesText::new(&lines.join("\n"))).map(drop)
    })
    .map(drop)
}

/// A row for each transcript.
pub fn csv(results: &Results, out: &mut impl Write) -> io::Result<()> {
    let rows = results.outcomes().map(|outcome| {
        let status = outcome.verdict().name().into();
        vec![
            outcome.path.to_string_lossy().into(),
            outcome.name(),
            status,
            outcome.problem().unwrap_or_default(),
        ]
    });
    write_rows(["transcript", "name", "status", "problem"].map(String::from).into(), rows, out)
}

/// A row for each submission, and a column for each transcript.
pub fn class_csv(runs: &[Submission], out: &mut impl Write) -> io::Result<()> {
    let mut header = ["submission", "passed", "total", "problem"].map(String::from).to_vec();
    header.extend(runs.iter().take(1).flat_map(|run| &run.outcomes).map(Outcome::stem));
    let rows = runs.iter().map(|run| {
        let folder = run.folder.to_string_lossy();
        let mut row = vec![
            folder.into(),
            count(&run.outcomes, Verdict::Passed).to_string(),
            run.outcomes.len().to_string(),
        ];
        row.push(common_failure(&run.outcomes).map(Failure::in_brief).unwrap_or_default());
        row.extend(run.outcomes.iter().map(|outcome| outcome.verdict().name().into()));
        row
    });
    write_rows(header, rows, out)
}

fn write_rows(
    header: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in std::iter::once(header).chain(rows) {
        table.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    out.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}

/// A leading apostrophe keeps a spreadsheet from taking a cell for a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with('\t');
    format!("{}{}", if is_formula { "'" } else { "" }, printable(cell))
}
