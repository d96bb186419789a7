//! `--explore`: hunts for differences in each submission, and saves what is found.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io};

use indicatif::{ProgressBar, ProgressStyle};

use super::args::{ReplayArgs, ReportFormat};
use super::outcome::{Exploration, Outcome, Rule, SearchSummary};
use super::report;
use super::suite::Suite;
use crate::check::{self, Builtin, External, Subject, Until};
use crate::explore::{Find, Hunt, Refusal, Search, Tally};
use crate::games::random_seed;
use crate::program::folder::FolderCopy;
use crate::program::{CommandLine, Isolation, Program};
use crate::system::{Signals, disk};
use crate::text::counted;
use crate::transcript::Transcript;

const TICK: Duration = Duration::from_millis(100);

pub struct Explorer<'a> {
    pub args: &'a ReplayArgs,
    pub command: &'a CommandLine,
    pub suite: &'a Suite,
    pub signals: &'a Signals,
}

impl Explorer<'_> {
    /// Returns what was found on each program. `None` stands for one that cannot be explored.
    pub fn run(
        &self,
        programs: &[Option<&External>],
    ) -> io::Result<(Vec<Option<Exploration>>, SearchSummary)> {
        let own_reference = self
            .args
            .explore
            .reference
            .as_ref()
            .map(|command| self.reference(command))
            .transpose()?;
        let reference: &dyn Subject =
            own_reference.as_ref().map_or(&Builtin, |(reference, _)| reference);
        let seed = self.args.explore.seed.unwrap_or_else(random_seed);
        let progress =
            progress_bar(self.args.explore.time * programs.iter().flatten().count() as u32);
        let explored = Search::new(reference, &self.transcripts()?, seed)
            .and_then(|mut search| Ok((self.hunt_all(programs, &mut search, &progress)?, search)));
        progress.finish_and_clear();
        let (hunts, search) = explored.map_err(io::Error::other)?;

        let mut explorations = Vec::new();
        for hunt in hunts {
            explorations
                .push(hunt.map(|(hunt, time)| self.describe(hunt, time, &search)).transpose()?);
        }
        let summary = SearchSummary {
            seed,
            kinds: search.kinds(),
            dropped: search.dropped,
            left_out: search.left_out,
        };
        Ok((explorations, summary))
    }

    /// It runs in copies of this folder, since nobody knows what the inputs will make it do. The
    /// submissions are left out of those.
    fn reference(&self, command: &CommandLine) -> io::Result<(External, FolderCopy)> {
        let copy =
            FolderCopy::without(Path::new("."), &self.args.each).map_err(io::Error::other)?;
        let mut program = Program::new(
            copy.relocated(command),
            copy.path(),
            self.args.driving.timeout,
            self.signals.clone(),
        );
        program.isolation = Isolation::Always;
        Ok((External { program, layout: self.args.driving.layout() }, copy))
    }

    fn transcripts(&self) -> io::Result<Vec<&Transcript>> {
        let mut transcripts: Vec<_> = self.suite.files().map(|file| &file.transcript).collect();
        // A find would show a student the inputs and files of the transcript that it grew from.
        if self.args.feedback.is_some() || self.args.format == ReportFormat::Gradescope {
            transcripts.retain(|transcript| !transcript.marking.hidden);
        }
        if self.args.explore.reference.is_none() && !transcripts.is_empty() {
            let passes = |transcript: &&Transcript| {
                check::check(transcript, &Builtin, Until::FirstFailingStep)
                    .is_ok_and(|checked| checked.mismatches.is_empty())
            };
            transcripts.retain(passes);
            if transcripts.is_empty() {
                return Err(io::Error::other(
                    "no built-in game passes these transcripts, so name the right program with --reference",
                ));
            }
        }
        Ok(transcripts)
    }

    /// One program at a time, on all cores, so that each profits from the finds before it.
    fn hunt_all(
        &self,
        programs: &[Option<&External>],
        search: &mut Search,
        progress: &ProgressBar,
    ) -> Result<Vec<Option<(Hunt, Duration)>>, Refusal> {
        let time = self.args.explore.time;
        let mut hunts = Vec::new();
        for program in programs {
            let Some(program) = program else {
                hunts.push(None);
                continue;
            };
            let start = Instant::now();
            let earlier = progress.position();
            let goes_on = |tally: &Tally| {
                progress.set_position(earlier + start.elapsed().min(time).as_millis() as u64);
                progress.set_message(counted(tally.dialogues, "dialogue"));
                start.elapsed() < time
            };
            let mut hunt = Hunt::default();
            let hunted = hunt.run(search, *program, &goes_on);
            progress.set_position(earlier + time.as_millis() as u64);
            hunts.push(self.unless_ones_own_fault(hunted)?.map(|()| (hunt, start.elapsed())));
        }
        // The earlier submissions get the finds of the later ones.
        for (hunt, program) in hunts.iter_mut().zip(programs) {
            if let Some(((hunt, _), program)) = hunt.as_mut().zip(*program) {
                self.unless_ones_own_fault(hunt.catch_up(search, program))?;
            }
        }
        Ok(hunts)
    }

    /// A submission that cannot be started stops nobody else.
    fn unless_ones_own_fault(&self, hunted: Result<(), Refusal>) -> Result<Option<()>, Refusal> {
        match hunted {
            Err(Refusal::Program(_)) if !self.args.each.is_empty() && !self.signals.is_raised() => {
                Ok(None)
            }
            hunted => hunted.map(Some),
        }
    }

    fn describe(&self, hunt: Hunt, time: Duration, search: &Search) -> io::Result<Exploration> {
        let tally = hunt.tally;
        let finds = hunt
            .into_finds(search)
            .into_iter()
            .zip(1..)
            .map(|(find, number)| self.outcome(&find, number));
        Ok(Exploration { finds: finds.collect::<io::Result<_>>()?, tally, time })
    }

    fn outcome(&self, find: &Find, number: usize) -> io::Result<Outcome> {
        let mut failures = report::describe_find(find, self.command);
        let path = match &self.args.explore.save {
            Some(folder) => save(&find.transcript, folder).map_err(disk::naming(folder))?,
            None => {
                failures.iter_mut().for_each(|failure| failure.line = None);
                format!("find {number}").into()
            }
        };
        let rule = Rule { name: Some(report::title_of_find(find)), ..Rule::new(&path, None) };
        Ok(Outcome { rule: Arc::new(rule), result: Ok(failures.into()), time: Duration::ZERO })
    }
}

/// Under the first free name, unless the folder holds this very find already.
fn save(find: &Transcript, folder: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("find-{number}.yaml"));
        if !path.exists() {
            return disk::replace(&path, find.source.as_bytes()).map(|()| path);
        }
        if fs::read(&path).is_ok_and(|saved| saved == find.source.as_bytes()) {
            return Ok(path);
        }
        number += 1;
    }
}

/// It draws itself only on a terminal.
fn progress_bar(length: Duration) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} exploring for {elapsed}  {msg}")
        .expect("the template is valid");
    let progress = ProgressBar::new(length.as_millis() as u64).with_style(style);
    progress.enable_steady_tick(TICK);
    progress
}
