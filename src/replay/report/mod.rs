//! A run's results, in the formats that were asked for.

mod class_table;
mod csv;
mod dialogue;
mod diff;
mod failure;
mod feedback;
mod finds;
mod gradescope;
mod html;
mod json;
mod junit;
mod text;
mod unready;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

pub use self::failure::{Failure, Kind, describe};
pub use self::finds::{describe_find, title as title_of_find};
pub use self::text::warn;
use super::args::{ReplayArgs, ReportFormat};
use super::outcome::{Outcome, Results, Scope};
use crate::system::disk;
use crate::text::is_control;

/// Where the reports go. Each place is tried before the run, which may take long.
pub struct Destinations {
    printed: ReportFormat,
    files: Vec<(PathBuf, FileFormat)>,
    feedback: Option<PathBuf>,
}

#[derive(Clone, Copy)]
enum FileFormat {
    Csv,
    Html,
    Json,
    Junit,
}

impl Destinations {
    pub fn prepare(args: &ReplayArgs) -> io::Result<Self> {
        let formats =
            args.output.iter().map(|path| FileFormat::of(path).map_err(disk::naming(path)));
        let formats = formats.collect::<io::Result<Vec<_>>>()?;
        for folder in args.feedback.iter().chain(&args.explore.save) {
            let tried = std::fs::create_dir_all(folder)
                .and_then(|()| disk::draft_beside(&folder.join("a")));
            tried.map_err(disk::naming(folder))?;
        }
        for path in &args.output {
            disk::draft_beside(path).map_err(disk::naming(path))?;
        }
        let files = args.output.iter().cloned().zip(formats).collect();
        Ok(Self { printed: args.format, files, feedback: args.feedback.clone() })
    }

    /// One report that fails does not stop the others.
    pub fn write(&self, results: &Results) -> io::Result<()> {
        let mut attempts = Vec::new();
        for (path, format) in &self.files {
            let written = disk::replace_with(path, |out| format.write(results, out));
            attempts.push(written.map_err(disk::naming(path)));
        }
        attempts.extend(self.feedback.iter().map(|folder| feedback::write_all(results, folder)));
        attempts.push(match print(results, self.printed) {
            // The status is worth more than the report that nobody is reading.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            printed => printed,
        });
        attempts.into_iter().collect()
    }
}

impl FileFormat {
    fn of(path: &Path) -> io::Result<Self> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "csv" => Ok(Self::Csv),
            "html" | "htm" => Ok(Self::Html),
            "json" => Ok(Self::Json),
            "xml" => Ok(Self::Junit),
            _ => Err(io::Error::other("a report's name ends in .csv, .html, .json or .xml")),
        }
    }

    fn write(self, results: &Results, out: &mut dyn Write) -> io::Result<()> {
        match self {
            // Excel reads a file as UTF-8 only after a byte-order mark.
            Self::Csv => write!(out, "\u{feff}").and_then(|()| csv::write(results, out)),
            Self::Html => html::write(results, out),
            Self::Json => json::write(results, out),
            Self::Junit => junit::write(results, out),
        }
    }
}

pub fn check_format(format: ReportFormat, submissions: usize) -> io::Result<()> {
    if format == ReportFormat::Gradescope && submissions > 1 {
        return Err(io::Error::other(format!(
            "Gradescope's results are for one submission, and here are {submissions}"
        )));
    }
    Ok(())
}

fn print(results: &Results, format: ReportFormat) -> io::Result<()> {
    let out = &mut BufWriter::new(anstream::stdout().lock());
    let has_no_place_for_them = format == ReportFormat::Gradescope
        || format == ReportFormat::Csv && results.scope == Scope::Class;
    if format == ReportFormat::Text || has_no_place_for_them {
        text::unusable(&results.unusable)?;
    }
    match format {
        ReportFormat::Text if results.scope == Scope::Class => class_table::write(results, out)?,
        ReportFormat::Text if results.search.is_some() && results.rules().next().is_none() => {}
        ReportFormat::Text => text::write(results, out)?,
        ReportFormat::Json => json::write(results, out)?,
        ReportFormat::Junit => junit::write(results, out)?,
        ReportFormat::Csv => csv::write(results, out)?,
        ReportFormat::Gradescope => gradescope::write(results, out)?,
    }
    if let Some(search) = results.search.as_ref().filter(|_| format == ReportFormat::Text) {
        finds::write(results, search, out)?;
    }
    out.flush()
}

/// A name on one line. Every script stays as it is, with the joiners that some need.
fn label(name: &str) -> String {
    let mut label = String::new();
    for character in name.chars() {
        if is_control(character) || matches!(character, '\u{fffe}' | '\u{ffff}') {
            label.extend(character.escape_debug());
        } else {
            label.push(character);
        }
    }
    label
}

fn location(path: &Path, line: Option<usize>) -> String {
    let path = label(&path.to_string_lossy());
    line.map_or(path.clone(), |line| format!("{path}:{line}"))
}

/// All that is to be said of a transcript that did not pass, for its author.
fn explanation(outcome: &Outcome) -> Vec<String> {
    let path = &outcome.rule.path;
    let mut lines = Vec::new();
    if let Err(error) = &outcome.result {
        lines.extend(format!("{}: {}", location(path, error.line), error.cause).lines().map(label));
    }
    for failure in outcome.failures() {
        lines.push(format!("{}: {failure}", location(path, failure.line)));
        lines.extend(failure.details().cloned());
    }
    lines.extend(hint_lines(outcome));
    lines
}

fn hint_lines(outcome: &Outcome) -> Vec<String> {
    outcome
        .hint()
        .map(|hint| format!("Hint: {hint}").lines().map(label).collect())
        .unwrap_or_default()
}
