//! The front end that plays transcripts and checks the answers.

mod builtin;
mod check;
mod diff;
mod discover;
mod report;
mod update;

use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use self::builtin::Builtin;
use self::report::Failure;
use crate::args::ReplayArgs;
use crate::disk::TextFile;
use crate::transcript::{self, Outline, Place, Transcript, Unusable};

/// The worst that happened in a run, as its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed = 0,
    Failed = 1,
    Unusable = 2,
}

/// What became of one transcript.
struct Outcome {
    path: PathBuf,
    result: Result<Replayed, Unusable>,
}

struct Replayed {
    name: Option<String>,
    failures: Vec<Failure>,
    /// How many expectations `--update` rewrote.
    updated: usize,
}

impl Outcome {
    fn verdict(&self) -> Verdict {
        match &self.result {
            Ok(replayed) if replayed.failures.is_empty() => Verdict::Passed,
            Ok(_) => Verdict::Failed,
            Err(_) => Verdict::Unusable,
        }
    }
}

pub fn run(args: &ReplayArgs) -> io::Result<Verdict> {
    let outcomes: Vec<Outcome> = discover::transcripts(&args.paths)
        .into_par_iter()
        .map(|(path, found)| Outcome {
            result: found.and_then(|()| replay(&path, args.update)),
            path,
        })
        .collect();
    match report::print(&outcomes) {
        // The status is worth more than the report that nobody is reading.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(outcomes.iter().map(Outcome::verdict).max().unwrap_or(Verdict::Unusable)),
    }
}

fn replay(path: &Path, may_update: bool) -> Result<Replayed, Unusable> {
    let (file, transcript) = load(path)?;
    let outline = Outline::of(&file.text);
    let mut game = Builtin::start(&transcript).map_err(|cause| {
        Unusable::new(outline.line(Place::Top("args")), format!("args: {cause}"))
    })?;
    let mismatches = check::check(&transcript, &outline, &mut game);
    if may_update && let updated @ 1.. = update::update(path, &file, &transcript, &mismatches)? {
        // What could not be accepted is reported at its new line.
        return Ok(Replayed { updated, ..replay(path, false)? });
    }
    let failures = report::describe(&transcript, &outline, &mismatches);
    Ok(Replayed { name: transcript.name, failures, updated: 0 })
}

fn load(path: &Path) -> Result<(TextFile, Transcript), Unusable> {
    let file = TextFile::read(path, transcript::MAX_MEBIBYTES)
        .map_err(|error| Unusable::new(None, error))?;
    if file.is_lossy {
        let line = file.text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        return Err(Unusable::new(
            line.map(|index| index + 1),
            "this is not UTF-8 text; save the file as UTF-8",
        ));
    }
    let transcript = Transcript::parse(&file.text)?;
    Ok((file, transcript))
}

#[cfg(test)]
mod tests;
