//! A run's results, in the format that was asked for.

mod dialogue;
mod diff;
mod failure;
mod machine;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::Path;

pub use self::failure::{Failure, describe};
use super::args::ReportFormat;
use super::outcome::Results;

pub fn print(results: &Results, format: ReportFormat) -> io::Result<()> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    match (format, results) {
        (ReportFormat::Text, Results::Class { unusable, submissions }) => {
            text::class(unusable, submissions, &mut out)?;
        }
        (ReportFormat::Text, _) => text::results(results, &mut out)?,
        (ReportFormat::Json, _) => machine::json(results, &mut out)?,
        (ReportFormat::Junit, _) => machine::junit(results, &mut out)?,
        (ReportFormat::Csv, Results::Class { unusable, submissions }) => {
            text::outcomes(unusable, &mut out)?;
            machine::class_csv(submissions, &mut out)?;
        }
        (ReportFormat::Csv, _) => machine::csv(results, &mut out)?,
    }
    out.flush()
}

fn path_of(path: &Path) -> String {
    diff::visible(&path.to_string_lossy())
}

fn location(path: &Path, line: Option<usize>) -> String {
    line.map_or_else(|| path_of(path), |line| format!("{}:{line}", path_of(path)))
}
