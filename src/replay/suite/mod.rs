//! The transcripts of one run, in the order that their `needs` allow.

mod discover;
mod embedded;
mod needs;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use rayon::prelude::*;

pub use self::embedded::SuiteName;
use super::outcome::{Outcome, Replayed, Rule, Scope, Verdict};
use super::report::{self, Failure};
use crate::transcript::{LEAVE_GUESS_OUT, TranscriptFile, Unusable};

/// What checking one transcript comes to.
pub type Finding = Result<Replayed, Unusable>;

pub struct Suite {
    entries: Vec<Entry>,
    /// Indices of `entries`. Each needs only those of earlier stages.
    stages: Vec<Vec<usize>>,
}

enum Entry {
    ToCheck { rule: Arc<Rule>, file: Box<TranscriptFile>, needs: Vec<usize> },
    Settled(Outcome),
}

#[derive(Clone, Copy)]
pub enum Pace {
    Parallel,
    /// For when the cores are busy with other submissions.
    OneByOne,
}

impl Suite {
    /// `settle` may decide a transcript as soon as it is read. It then need not stay in memory.
    pub fn read(
        name: Option<SuiteName>,
        paths: &[PathBuf],
        settle: impl Fn(&TranscriptFile) -> Option<Finding> + Sync,
    ) -> Self {
        let embedded = name.into_iter().flat_map(SuiteName::transcripts);
        let mut entries: Vec<_> =
            embedded.map(|(path, file)| Entry::new(&path, file, &settle)).collect();
        let read = |path: &Path| Entry::new(path, TranscriptFile::read(path), &settle);
        entries.par_extend(discover::transcripts(paths).into_par_iter().map(|(path, found)| {
            found.map_or_else(|error| Entry::new(&path, Err(error), &settle), |()| read(&path))
        }));
        let stages = needs::order(&mut entries, read);
        Self { entries, stages }
    }

    pub fn print_warnings(&self, scope: Scope) {
        for entry in &self.entries {
            let Rule { path, warnings, has_guess_in_args, .. } = &**entry.rule();
            warnings.iter().for_each(|warning| report::warn(path, warning.line, &warning.text));
            // Another program may want that word. If it has kept a game from starting, the error says so.
            let has_started = entry.settled().is_none_or(|outcome| outcome.result.is_ok());
            if *has_guess_in_args && scope == Scope::BuiltinGames && has_started {
                report::warn(path, None, &format!("{LEAVE_GUESS_OUT}. Here it turns test mode on"));
            }
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &TranscriptFile> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::ToCheck { file, .. } => Some(&**file),
            Entry::Settled(_) => None,
        })
    }

    pub fn settled(&self) -> Vec<Outcome> {
        self.entries.iter().filter_map(Entry::settled).cloned().collect()
    }

    /// The outcome of each transcript that is not settled, if each failed in this way.
    pub fn all_failing(&self, failure: &Failure) -> Vec<Outcome> {
        let to_check = self.entries.iter().filter(|entry| entry.settled().is_none());
        let replayed = Replayed::from(vec![failure.clone()]);
        to_check.map(|entry| Outcome::untried(entry.rule().clone(), replayed.clone())).collect()
    }

    /// The outcome of each transcript that is not settled.
    pub fn check<Stop: Send>(
        &self,
        pace: Pace,
        check: impl Fn(&TranscriptFile) -> Result<Finding, Stop> + Sync,
    ) -> Result<Vec<Outcome>, Stop> {
        let mut outcomes: Vec<Option<Outcome>> = vec![None; self.entries.len()];
        let batch = match pace {
            Pace::Parallel => 1,
            Pace::OneByOne => usize::MAX,
        };
        for stage in &self.stages {
            let checked = stage
                .par_iter()
                .with_min_len(batch)
                .map(|&index| self.check_one(index, &outcomes, &check));
            for (&index, outcome) in stage.iter().zip(checked.collect::<Result<Vec<_>, _>>()?) {
                outcomes[index] = outcome;
            }
        }
        Ok(outcomes.into_iter().flatten().collect())
    }

    /// Puts the settled outcomes in their places among those that [`Self::check`] has given.
    pub fn merge(self, checked: Vec<Outcome>) -> Vec<Outcome> {
        let mut checked = checked.into_iter();
        let outcome = |entry| match entry {
            Entry::Settled(outcome) => Some(outcome),
            Entry::ToCheck { .. } => checked.next(),
        };
        self.entries.into_iter().filter_map(outcome).collect()
    }

    fn check_one<Stop>(
        &self,
        index: usize,
        earlier: &[Option<Outcome>],
        check: impl Fn(&TranscriptFile) -> Result<Finding, Stop>,
    ) -> Result<Option<Outcome>, Stop> {
        let Entry::ToCheck { rule, file, needs } = &self.entries[index] else { return Ok(None) };
        let mut needed = needs
            .iter()
            .filter_map(|&need| self.entries[need].settled().or(earlier[need].as_ref()));
        if let Some(failed) = needed.find(|need| need.verdict() != Verdict::Passed) {
            // The cause is the transcript that really failed, however far down the chain.
            let replayed = match &failed.result {
                Ok(not_run) if !failed.was_run() => not_run.clone(),
                _ => vec![Failure::not_run(&failed.rule)].into(),
            };
            return Ok(Some(Outcome::untried(rule.clone(), replayed)));
        }
        let start = Instant::now();
        let result = check(file)?;
        Ok(Some(Outcome { rule: rule.clone(), result, time: start.elapsed() }))
    }
}

impl Entry {
    fn new(
        path: &Path,
        file: Result<TranscriptFile, Unusable>,
        settle: impl Fn(&TranscriptFile) -> Option<Finding>,
    ) -> Self {
        let start = Instant::now();
        let rule = Arc::new(Rule::new(path, file.as_ref().ok().map(|file| &file.transcript)));
        let result = match file {
            Ok(file) => match settle(&file) {
                Some(result) => result,
                None => return Self::ToCheck { rule, file: file.into(), needs: Vec::new() },
            },
            Err(error) => Err(error),
        };
        Self::Settled(Outcome { rule, result, time: start.elapsed() })
    }

    fn rule(&self) -> &Arc<Rule> {
        match self {
            Self::ToCheck { rule, .. } | Self::Settled(Outcome { rule, .. }) => rule,
        }
    }

    fn settled(&self) -> Option<&Outcome> {
        match self {
            Self::Settled(outcome) => Some(outcome),
            Self::ToCheck { .. } => None,
        }
    }
}
