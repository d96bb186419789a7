//! `--against`: every transcript on another program, or on each submission's.

use std::io;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::check::check;
use super::compare::Comparison;
use super::outcome::{Outcome, Replayed, Run};
use super::report::{self, describe};
use super::{discover, load};
use crate::args::ReplayArgs;
use crate::program::{Program, Target};
use crate::system;
use crate::system::Signals;
use crate::transcript::{Action, Outline, Place, Transcript, Unusable};

/// The shell's exit status for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

struct Script {
    path: PathBuf,
    yaml: String,
    transcript: Transcript,
}

/// The first run holds only the unusable transcripts, which are no submission's fault.
pub fn run(args: &ReplayArgs, command: &[String]) -> io::Result<Vec<Run>> {
    let (mut scripts, mut unusable) = (Vec::new(), Vec::new());
    for (path, found) in discover::transcripts(&args.paths) {
        match found.and_then(|()| load_script(&path, args)) {
            Ok(script) => scripts.push(script),
            Err(error) => unusable.push(Outcome { path, result: Err(error) }),
        }
    }
    let folders: Vec<Option<&Path>> = if args.each.is_empty() {
        vec![None]
    } else {
        args.each.iter().map(|folder| Some(&**folder)).collect()
    };

    let signals = Signals::catch_interrupt()?;
    signals.catch_termination()?;
    let (interrupt, progress) = (signals.flag(), progress_bar(folders.len() * scripts.len()));
    let comparison = if args.exact { Comparison::Exact } else { Comparison::Tolerant };
    let try_folder = |&folder: &Option<&Path>| {
        let target =
            Target { command, folder, timeout: args.timeout, comparison, interrupt: &interrupt };
        let tried = scripts
            .par_iter()
            .map(|script| try_script(script, &target))
            .inspect(|_| progress.inc(1));
        tried.collect::<io::Result<Vec<_>>>()
    };
    let results: Vec<_> = folders.par_iter().map(try_folder).collect();
    progress.finish_and_clear();
    system::kill_orphans();
    signals.die_if_terminated();
    if signals.is_raised() {
        std::process::exit(INTERRUPTED);
    }

    let is_everyones = args.each.is_empty()
        || !command[0].contains(std::path::is_separator) && results.iter().all(Result::is_err);
    let mut runs = vec![Run { submission: None, is_of_a_program: true, outcomes: unusable }];
    for (folder, result) in folders.into_iter().zip(results) {
        let replayed = match result {
            Ok(replayed) => replayed,
            Err(error) if is_everyones => return Err(error),
            Err(error) => scripts
                .iter()
                .map(|script| Replayed::new(&script.transcript, vec![report::not_started(&error)]))
                .collect(),
        };
        let outcomes = scripts
            .iter()
            .zip(replayed)
            .map(|(script, replayed)| Outcome { path: script.path.clone(), result: Ok(replayed) });
        runs.push(Run {
            submission: folder.map(Path::to_owned),
            is_of_a_program: true,
            outcomes: outcomes.collect(),
        });
    }
    Ok(runs)
}

fn load_script(path: &Path, args: &ReplayArgs) -> Result<Script, Unusable> {
    let (file, transcript) = load(path)?;
    let refuse = |place, cause| Err(Unusable::new(Outline::of(&file.text).line(place), cause));
    if !transcript.given.is_empty() || transcript.steps.iter().any(|step| !step.given.is_empty()) {
        return refuse(
            Place::Top("given"),
            "`given` reaches only the built-in games, and not a program",
        );
    }
    if transcript.args.iter().any(|arg| arg.contains('\0')) {
        return refuse(Place::Top("args"), "a program's argument cannot hold a NUL character");
    }
    let is_too_long =
        |action: &Action| matches!(action, Action::Wait(time) if *time > args.timeout);
    if let Some(index) =
        transcript.steps.iter().position(|step| step.action.as_ref().is_some_and(is_too_long))
    {
        return refuse(
            Place::Step(index, "wait"),
            "against a program a `wait` takes real time, and this one is longer than --timeout",
        );
    }
    Ok(Script { path: path.to_owned(), yaml: file.text, transcript })
}

/// An error means that the program cannot start.
fn try_script(Script { yaml, transcript, .. }: &Script, target: &Target) -> io::Result<Replayed> {
    if target.interrupt.load(std::sync::atomic::Ordering::Relaxed) {
        return Err(io::ErrorKind::Interrupted.into());
    }
    if let Some(folder) = target.folder.filter(|folder| !folder.is_dir()) {
        return Err(io::Error::other(format!("{} is not a folder", folder.display())));
    }
    let mut program = Program::start(target, transcript).map_err(|error| {
        io::Error::other(format!("cannot start {}: {error}", target.command[0]))
    })?;
    let outline = Outline::of(yaml);
    // Once a program has gone astray, what it does next says little.
    let mismatches =
        check(transcript, &outline, &mut program, target.comparison).next().unwrap_or_default();
    let mut failures = describe(transcript, &outline, &mismatches);
    if let Some(failure) = failures.last_mut() {
        failure.details.extend(report::dialogue(
            target.command,
            transcript,
            failure.step,
            &program.dialogue,
        ));
        failure.details.extend(report::uncompared(&program.errors));
    }
    Ok(Replayed::new(transcript, failures))
}

/// It draws itself only on a terminal.
fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} transcripts")
        .expect("the template is valid");
    ProgressBar::new(length as u64).with_style(style)
}
