//! `--against`: every transcript on another program, or on each submission's.

use std::io;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::outcome::{Outcome, Replayed, Results, Submission};
use super::report::{self, Failure};
use super::{ReplayArgs, discover, update};
use crate::check::{self, External, NotStarted, Until};
use crate::program::{CommandLine, Isolation, Program, usable};
use crate::system::{self, Signals};
use crate::transcript::TranscriptFile;

/// The shell's exit status for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

pub fn run(args: &ReplayArgs, command: &CommandLine) -> io::Result<Results> {
    let (files, unusable) = read_transcripts(args, command);
    let signals = Signals::catch_interrupt()?;
    signals.catch_termination()?;
    let folders = if args.each.is_empty() { &[PathBuf::from(".")][..] } else { &args.each };
    let progress = progress_bar(folders.len() * files.len());
    let check_folder = |folder: &PathBuf| {
        let mut program =
            Program::new(command.clone(), folder, args.driving.timeout, signals.clone());
        if args.isolate {
            program.isolation = Isolation::Always;
        }
        let subject = External { program, layout: args.driving.layout() };
        let check = if args.update { update_file } else { check_file };
        let outcomes = files.par_iter().map(|file| check(file, &subject));
        outcomes.inspect(|_| progress.inc(1)).collect::<Result<Vec<_>, _>>()
    };
    let mut checked: Vec<_> = folders.par_iter().map(check_folder).collect();
    progress.finish_and_clear();
    system::kill_orphans();
    signals.die_if_terminated();
    if signals.is_raised() {
        std::process::exit(INTERRUPTED);
    }

    // A command that starts nowhere is the caller's mistake, and not every submission's.
    let starts_nowhere = !command.is_path() && checked.iter().all(Result::is_err);
    if args.each.is_empty() || starts_nowhere {
        let outcomes = checked.swap_remove(0).map_err(io::Error::other)?;
        return Ok(Results::Program { unusable, outcomes });
    }
    let submissions = folders.iter().zip(checked);
    let submissions = submissions.map(|(folder, checked)| submission(folder, checked, &files));
    Ok(Results::Class { unusable, submissions: submissions.collect() })
}

/// Those that a program can follow, and what is wrong with the others.
fn read_transcripts(
    args: &ReplayArgs,
    command: &CommandLine,
) -> (Vec<TranscriptFile>, Vec<Outcome>) {
    let read = |path: &Path| {
        let file = TranscriptFile::read(path)?;
        usable::check_usable(&file.transcript, command, args.driving.timeout).map(|()| file)
    };
    let mut files = Vec::new();
    let mut unusable = Vec::new();
    for (path, found) in discover::transcripts(&args.paths) {
        match found.and_then(|()| read(&path)) {
            Ok(file) => files.push(file),
            Err(error) => unusable.push(Outcome { path, result: Err(error) }),
        }
    }
    (files, unusable)
}

fn check_file(file: &TranscriptFile, subject: &External) -> Result<Outcome, NotStarted> {
    // Once a program has gone astray, what it does next says little.
    let checked = check::check(&file.transcript, subject, Until::FirstFailingStep)?;
    let failures = report::describe(&file.transcript, &checked, Some(&subject.program.command));
    Ok(outcome(file, failures))
}

fn update_file(file: &TranscriptFile, subject: &External) -> Result<Outcome, NotStarted> {
    let checked = check::check(&file.transcript, subject, Until::LastStep)?;
    let edited = update::update(file, &checked)
        .and_then(|updated| Ok((updated, TranscriptFile::read(&file.path)?)));
    let (updated, file) = match edited {
        Ok(edited) => edited,
        Err(error) => return Ok(Outcome { path: file.path.clone(), result: Err(error) }),
    };
    if checked.mismatches.is_empty() {
        return Ok(outcome(&file, Vec::new()));
    }
    // What could not be accepted is reported at its new line.
    let Outcome { path, result } = check_file(&file, subject)?;
    Ok(Outcome { path, result: result.map(|replayed| Replayed { updated, ..replayed }) })
}

fn submission(
    folder: &Path,
    checked: Result<Vec<Outcome>, NotStarted>,
    files: &[TranscriptFile],
) -> Submission {
    let outcomes = checked.unwrap_or_else(|error| {
        files.iter().map(|file| outcome(file, vec![Failure::not_started(&error)])).collect()
    });
    Submission { folder: folder.to_owned(), outcomes }
}

fn outcome(file: &TranscriptFile, failures: Vec<Failure>) -> Outcome {
    Outcome { path: file.path.clone(), result: Ok(Replayed::new(&file.transcript, failures)) }
}

/// It draws itself only on a terminal.
fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} transcripts")
        .expect("the template is valid");
    ProgressBar::new(length as u64).with_style(style)
}
