//! The front end that checks transcripts, marks a class, and reports what it has found.

mod against;
mod args;
mod class;
mod explore;
mod outcome;
mod report;
mod suite;
mod update;

use std::convert::Infallible;
use std::io;

pub use self::args::ReplayArgs;
use self::outcome::{Replayed, Results, Scope, Submission};
use self::report::Destinations;
use self::suite::{Finding, Pace, Suite};
use crate::check::{self, Builtin, Checked, Until};
use crate::system::pattern;
use crate::transcript::{LEAVE_GUESS_OUT, Place, TranscriptFile, Unusable};

/// Returns the exit status.
pub fn run(args: ReplayArgs) -> io::Result<u8> {
    let (paths, each) = (pattern::expand(&args.paths), pattern::expand(&args.each));
    let args = &ReplayArgs { paths, each, ..args };
    let destinations = Destinations::prepare(args)?;
    let results = match &args.against {
        Some(command) => against::run(args, command)?,
        None => run_builtin(args),
    };
    destinations.write(&results)?;
    Ok(results.verdict() as u8)
}

fn run_builtin(args: &ReplayArgs) -> Results {
    let replay = if args.update { replay_and_update } else { replay };
    let needs_nothing = |file: &TranscriptFile| file.transcript.marking.needs.is_empty();
    let suite =
        Suite::read(args.suite, &args.paths, |file| needs_nothing(file).then(|| replay(file)));
    suite.print_warnings(Scope::BuiltinGames);
    let Ok(outcomes) = suite.check(Pace::Parallel, |file| Ok::<_, Infallible>(replay(file)));
    Results {
        scope: Scope::BuiltinGames,
        unusable: Vec::new(),
        submissions: vec![Submission {
            student: None,
            outcomes: suite.merge(outcomes),
            exploration: None,
        }],
        private_paths: Vec::new(),
        search: None,
    }
}

fn replay(file: &TranscriptFile) -> Finding {
    Ok(report::describe(&file.transcript, &check_builtin(file)?, None).into())
}

fn replay_and_update(file: &TranscriptFile) -> Finding {
    let updated = update::update(file, &check_builtin(file)?)?;
    // What could not be accepted is reported at its new line.
    Ok(Replayed { updated, ..replay(&TranscriptFile::read(&file.path)?)? })
}

fn check_builtin(file: &TranscriptFile) -> Result<Checked, Unusable> {
    let transcript = &file.transcript;
    let at_args = |cause| Unusable::new(transcript.outline().line(Place::Top("args")), cause);
    check::check(transcript, &Builtin, Until::LastStep).map_err(|error| {
        if transcript.has_guess_in_args() {
            at_args(format!("{error}: {LEAVE_GUESS_OUT}"))
        } else {
            at_args(error.to_string())
        }
    })
}
