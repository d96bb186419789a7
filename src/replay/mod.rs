//! The front end that checks transcripts, and reports what it has found.

mod against;
mod args;
mod discover;
mod outcome;
mod report;
mod update;

use std::io;
use std::path::Path;

use rayon::prelude::*;

pub use self::args::ReplayArgs;
use self::outcome::{Outcome, Replayed, Results, Verdict};
use crate::check::{self, Builtin, Until};
use crate::transcript::{Place, TranscriptFile, Unusable};

/// Returns the exit status.
pub fn run(args: &ReplayArgs) -> io::Result<u8> {
    let results = match &args.against {
        Some(command) => against::run(args, command)?,
        None => run_builtin(args),
    };
    match report::print(&results, args.format) {
        // The status is worth more than the report that nobody is reading.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(results.outcomes().map(Outcome::verdict).max().unwrap_or(Verdict::Unusable) as u8),
    }
}

fn run_builtin(args: &ReplayArgs) -> Results {
    let replay = if args.update { replay_and_update } else { replay };
    let found = discover::transcripts(&args.paths).into_par_iter();
    let outcomes = found
        .map(|(path, found)| Outcome { result: found.and_then(|()| replay(&path)), path })
        .collect();
    Results::Builtin(outcomes)
}

fn replay(path: &Path) -> Result<Replayed, Unusable> {
    let file = TranscriptFile::read(path)?;
    let failures = report::describe(&file.transcript, &check_builtin(&file)?, None);
    Ok(Replayed::new(&file.transcript, failures))
}

fn replay_and_update(path: &Path) -> Result<Replayed, Unusable> {
    let file = TranscriptFile::read(path)?;
    let updated = update::update(&file, &check_builtin(&file)?)?;
    // What could not be accepted is reported at its new line.
    Ok(Replayed { updated, ..replay(path)? })
}

fn check_builtin(file: &TranscriptFile) -> Result<check::Checked, Unusable> {
    let transcript = &file.transcript;
    check::check(transcript, &Builtin, Until::LastStep)
        .map_err(|error| Unusable::new(transcript.outline().line(Place::Top("args")), error))
}
