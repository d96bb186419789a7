//! `--against`: every transcript on another program, or on each submission's.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::class::{self, Entry, NotReady, Work};
use super::explore::Explorer;
use super::outcome::{Outcome, Replayed, Results, Scope, SearchSummary, Submission};
use super::report::{self, Failure};
use super::suite::{Finding, Pace, Suite};
use super::{ReplayArgs, update};
use crate::check::{self, External, NotStarted, Until};
use crate::program::{CommandLine, Isolation, Program, usable};
use crate::system::{self, Signals};
use crate::text::printable;
use crate::transcript::TranscriptFile;

/// The shell's exit status for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

pub fn run(args: &ReplayArgs, command: &CommandLine) -> io::Result<Results> {
    let suite = Suite::read(args.suite, &args.paths, |file| {
        usable::check_usable(&file.transcript, command, args.driving.timeout).err().map(Err)
    });
    suite.print_warnings(Scope::Program);
    let entries =
        if args.each.is_empty() { vec![Entry::here()] } else { read_class(args, command)? };
    report::check_format(args.format, entries.len())?;

    let signals = Signals::catch_interrupt()?;
    signals.catch_termination()?;
    let is_large_class = entries.len() >= 4 * rayon::current_num_threads();
    let run = Run {
        args,
        command,
        suite: &suite,
        signals: &signals,
        pace: if is_large_class { Pace::OneByOne } else { Pace::Parallel },
        progress: progress_bar(entries.len() * suite.files().count()),
    };
    let checked: io::Result<Vec<_>> =
        entries.par_iter().with_max_len(1).map(|entry| run.submission(entry)).collect();
    run.progress.finish_and_clear();
    let explored = checked.and_then(|checked| run.explore(checked));
    system::kill_orphans();
    signals.die_if_terminated();
    if signals.is_raised() {
        std::process::exit(INTERRUPTED);
    }
    let (submissions, search) = explored?;
    Ok(Results {
        scope: if args.each.is_empty() { Scope::Program } else { Scope::Class },
        unusable: suite.settled(),
        submissions,
        search,
        private_paths: private_paths(args, command),
    })
}

fn read_class(args: &ReplayArgs, command: &CommandLine) -> io::Result<Vec<Entry>> {
    let (entries, notices) =
        class::read(&args.each, &class::Landmarks::of(command, args.build.as_ref()));
    for notice in notices {
        let _ = writeln!(io::stderr(), "notice: {}", printable(&notice.to_string()));
    }
    if entries.iter().any(Entry::exists) {
        return Ok(entries);
    }
    let first = args.each[0].display();
    Err(io::Error::other(format!(
        "no submission was found: {first} is not a folder, a zip or a file from Canvas"
    )))
}

/// What all submissions share.
struct Run<'a> {
    args: &'a ReplayArgs,
    command: &'a CommandLine,
    suite: &'a Suite,
    signals: &'a Signals,
    pace: Pace,
    progress: ProgressBar,
}

impl Run<'_> {
    /// An error is no student's fault, and ends the run.
    fn submission(&self, entry: &Entry) -> io::Result<(Submission, Option<Work>)> {
        let (outcomes, work) = match entry.prepare(self.args, self.command, self.signals) {
            Ok(work) if self.args.only_explores() => (Vec::new(), Some(work)),
            Ok(work) => (self.check(&work)?, Some(work)),
            Err(NotReady::Start(error))
                if self.args.each.is_empty() || error.is_missing_command() =>
            {
                return Err(io::Error::other(error));
            }
            Err(cause) => (self.suite.all_failing(&Failure::not_ready(&cause)), None),
        };
        let untried = outcomes.iter().filter(|outcome| outcome.time.is_zero());
        self.progress.inc(untried.count() as u64);
        let submission = Submission { student: entry.student.clone(), outcomes, exploration: None };
        let is_to_explore = self.args.explore.is_wanted && submission.common_failure().is_none();
        Ok((submission, work.filter(|_| is_to_explore)))
    }

    /// Explores the submissions whose work has been kept for it.
    fn explore(
        &self,
        checked: Vec<(Submission, Option<Work>)>,
    ) -> io::Result<(Vec<Submission>, Option<SearchSummary>)> {
        let (mut submissions, works): (Vec<_>, Vec<_>) = checked.into_iter().unzip();
        if works.iter().all(Option::is_none) {
            return Ok((submissions, None));
        }
        // Nobody knows what the inputs will make a program do to its files, but the games have none.
        let isolation = if self.args.explore.reference.is_some() {
            Isolation::Always
        } else {
            self.isolation()
        };
        let subjects: Vec<_> =
            works.iter().map(|work| Some(self.subject(work.as_ref()?, isolation))).collect();
        let Self { args, command, suite, signals, .. } = *self;
        let explorer = Explorer { args, command, suite, signals };
        let (explorations, search) =
            explorer.run(&subjects.iter().map(Option::as_ref).collect::<Vec<_>>())?;
        for (submission, exploration) in submissions.iter_mut().zip(explorations) {
            submission.exploration = exploration;
        }
        Ok((submissions, Some(search)))
    }

    fn isolation(&self) -> Isolation {
        if self.args.isolate { Isolation::Always } else { Isolation::ForFiles }
    }

    fn subject(&self, work: &Work, isolation: Isolation) -> External {
        let timeout = self.args.driving.timeout;
        let mut program =
            Program::new(work.command.clone(), &work.folder, timeout, self.signals.clone());
        program.isolation = isolation;
        External { program, layout: self.args.driving.layout() }
    }

    fn check(&self, work: &Work) -> io::Result<Vec<Outcome>> {
        let subject = self.subject(work, self.isolation());
        self.suite.check(self.pace, |file| {
            let finding = if self.args.update {
                self.update(file, &subject)
            } else {
                self.replay(file, &subject)
            };
            self.progress.inc(1);
            finding.or_else(|error| {
                let is_missing_command =
                    matches!(&error, NotStarted::Program(error) if error.is_missing_command());
                if self.args.each.is_empty() || is_missing_command {
                    return Err(io::Error::other(error));
                }
                Ok(Ok(vec![Failure::not_started(&error)].into()))
            })
        })
    }

    fn replay(&self, file: &TranscriptFile, subject: &External) -> Result<Finding, NotStarted> {
        // Once a program has gone astray, what it does next says little.
        let checked = check::check(&file.transcript, subject, Until::FirstFailingStep)?;
        Ok(Ok(report::describe(&file.transcript, &checked, Some(self.command)).into()))
    }

    fn update(&self, file: &TranscriptFile, subject: &External) -> Result<Finding, NotStarted> {
        let checked = check::check(&file.transcript, subject, Until::LastStep)?;
        if checked.mismatches.is_empty() {
            return Ok(Ok(Replayed::default()));
        }
        let edited = update::update(file, &checked)
            .and_then(|updated| Ok((updated, TranscriptFile::read(&file.path)?)));
        match edited {
            // What could not be accepted is reported at its new line.
            Ok((updated, file)) => {
                Ok(self.replay(&file, subject)?.map(|replayed| Replayed { updated, ..replayed }))
            }
            Err(error) => Ok(Err(error)),
        }
    }
}

/// The folders that the command line names, or in which it names something.
fn private_paths(args: &ReplayArgs, command: &CommandLine) -> Vec<PathBuf> {
    let words =
        command.words().chain(args.build.iter().flat_map(CommandLine::words)).map(Path::new);
    let named = words.filter(|word| word.is_absolute()).map(|word| word.parent().unwrap_or(word));
    let own = [std::env::current_dir().ok(), std::env::home_dir()];
    let given = args.each.iter().chain(&args.paths).map(|path| system::disk::resolved(path));
    named.map(PathBuf::from).chain(own.into_iter().flatten()).chain(given).collect()
}

/// It draws itself only on a terminal.
fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} transcripts")
        .expect("the template is valid");
    ProgressBar::new(length as u64).with_style(style)
}
