//! The front end that plays transcripts and checks the answers.

mod against;
mod builtin;
pub(crate) mod check;
pub(crate) mod compare;
mod diff;
mod discover;
mod outcome;
mod report;
mod update;

use std::io;
use std::path::Path;

use rayon::prelude::*;

use self::builtin::Builtin;
use self::compare::Comparison;
use self::outcome::{Outcome, Replayed, Run, Verdict, count};
use crate::args::ReplayArgs;
use crate::system::disk::TextFile;
use crate::transcript::{self, Outline, Place, Transcript, Unusable};

/// Returns the exit status.
pub fn run(args: &ReplayArgs) -> io::Result<u8> {
    let runs = match &args.against {
        Some(command) => against::run(args, &command.0)?,
        None => vec![run_builtin(args)],
    };
    let worst = runs.iter().flat_map(|run| &run.outcomes).map(Outcome::verdict).max();
    match report::print(&runs, args.format) {
        // The status is worth more than the report that nobody is reading.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(worst.unwrap_or(Verdict::Unusable) as u8),
    }
}

fn run_builtin(args: &ReplayArgs) -> Run {
    let outcomes = discover::transcripts(&args.paths).into_par_iter().map(|(path, found)| {
        Outcome { result: found.and_then(|()| replay(&path, args.update)), path }
    });
    Run { submission: None, is_of_a_program: false, outcomes: outcomes.collect() }
}

fn replay(path: &Path, may_update: bool) -> Result<Replayed, Unusable> {
    let (file, transcript) = load(path)?;
    let outline = Outline::of(&file.text);
    let mut game = Builtin::start(&transcript).map_err(|cause| {
        Unusable::new(outline.line(Place::Top("args")), format!("args: {cause}"))
    })?;
    let mismatches: Vec<_> =
        check::check(&transcript, &outline, &mut game, Comparison::Exact).flatten().collect();
    if may_update && let updated @ 1.. = update::update(path, &file, &transcript, &mismatches)? {
        // What could not be accepted is reported at its new line.
        return Ok(Replayed { updated, ..replay(path, false)? });
    }
    let failures = report::describe(&transcript, &outline, &mismatches);
    Ok(Replayed::new(&transcript, failures))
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
