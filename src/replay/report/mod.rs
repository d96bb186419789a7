//! A run's results, in the format that was asked for.

mod failure;
mod machine;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::Path;

pub use self::failure::{Failure, describe, dialogue, not_started, uncompared};
use super::{Run, diff};
use crate::args::ReportFormat;

pub fn print(runs: &[Run], format: ReportFormat) -> io::Result<()> {
    let (plain, class) =
        runs.split_at(runs.iter().take_while(|run| run.submission.is_none()).count());
    let mut out = BufWriter::new(anstream::stdout().lock());
    match format {
        ReportFormat::Text if class.is_empty() => text::results(plain, &mut out)?,
        ReportFormat::Text => text::class(plain, class, &mut out)?,
        ReportFormat::Json => machine::json(runs, &mut out)?,
        ReportFormat::Junit => machine::junit(runs, &mut out)?,
        ReportFormat::Csv if class.is_empty() => machine::csv(plain, &mut out)?,
        ReportFormat::Csv => {
            text::outcomes(plain, &mut out)?;
            machine::class_csv(class, &mut out)?;
        }
    }
    out.flush()
}

fn path_of(path: &Path) -> String {
    diff::visible(&path.to_string_lossy())
}

fn location(path: &Path, line: Option<usize>) -> String {
    line.map_or_else(|| path_of(path), |line| format!("{}:{line}", path_of(path)))
}
