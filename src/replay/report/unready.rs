//! Puts into words why a transcript was never tried.

use super::failure::{Failure, Kind, THE_OPENING};
use super::{dialogue, diff, label};
use crate::check::NotStarted;
use crate::program::{BuildEnd, BuildFailure, folder};
use crate::replay::class::NotReady;
use crate::replay::outcome::Rule;

/// How much of a compiler's messages is shown, and how much of that before its first error.
const MESSAGE_LINES: usize = 15;
const LINES_BEFORE_ERROR: usize = 4;

impl Failure {
    pub fn not_started(error: &NotStarted) -> Self {
        Self::untried(Kind::NotStarted, vec![one_line(error)])
    }

    pub fn not_ready(cause: &NotReady) -> Self {
        match cause {
            NotReady::Build(failure) => build_failure(failure),
            NotReady::Start(_) => Self::untried(Kind::NotStarted, vec![one_line(cause)]),
            _ => Self::untried(Kind::Unreadable, vec![one_line(cause)]),
        }
    }

    pub fn not_run(failed_need: &Rule) -> Self {
        Self::untried(
            Kind::NotRun,
            vec![format!("it needs {}, which failed", label(&failed_need.file_name()))],
        )
    }

    fn untried(kind: Kind, cause: Vec<String>) -> Self {
        Self { kind, line: None, step: 1, action: THE_OPENING.into(), cause, repeat: Vec::new() }
    }
}

fn one_line(error: &impl ToString) -> String {
    diff::visible(&folder::without_temporary_paths(&error.to_string()))
}

/// The cause is the compiler's first error. Its context follows.
fn build_failure(failure: &BuildFailure) -> Failure {
    let messages = folder::without_temporary_paths(&crate::check::on_screen(&failure.messages));
    let lines: Vec<_> = messages.lines().filter(|line| !line.trim().is_empty()).collect();
    let first_error = first_error(&lines);
    let cause = match (&failure.end, lines.get(first_error)) {
        (BuildEnd::TimedOut(limit), _) => {
            format!("it did not end within {} s", limit.as_secs_f64())
        }
        (BuildEnd::Status(_), Some(line)) => diff::visible(line.trim()),
        (BuildEnd::Status(status), None) => status.to_string(),
    };
    let context =
        lines.iter().skip(first_error.saturating_sub(LINES_BEFORE_ERROR)).take(MESSAGE_LINES);
    let repeat = context.map(|line| format!("! {}", dialogue::readable(line))).collect();
    Failure { repeat, ..Failure::untried(Kind::Build, vec![cause]) }
}

/// The likeliest wording comes first. An indented line quotes code, which may hold any word.
fn first_error(lines: &[&str]) -> usize {
    let wordings = ["undefined reference", "error:", "error[", "error"];
    let says = |line: &str, wording| {
        !line.starts_with(char::is_whitespace) && line.to_lowercase().contains(wording)
    };
    let find = |wording| lines.iter().position(|line| says(line, wording));
    wordings.into_iter().find_map(find).unwrap_or_default()
}
