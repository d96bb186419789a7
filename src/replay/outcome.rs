//! What a run has found.

use std::path::{Path, PathBuf};

use super::report::Failure;
use crate::transcript::{Transcript, Unusable};

/// As an exit status, where the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed = 0,
    Failed = 1,
    Unusable = 2,
}

pub enum Results {
    Builtin(Vec<Outcome>),
    /// Of `--against`.
    Program {
        unusable: Vec<Outcome>,
        outcomes: Vec<Outcome>,
    },
    /// Of `--each`.
    Class {
        unusable: Vec<Outcome>,
        submissions: Vec<Submission>,
    },
}

pub struct Submission {
    pub folder: PathBuf,
    pub outcomes: Vec<Outcome>,
}

/// Outcomes that are reported together.
pub struct Group<'a> {
    pub submission: Option<&'a Path>,
    pub outcomes: &'a [Outcome],
}

/// What became of one transcript.
pub struct Outcome {
    pub path: PathBuf,
    pub result: Result<Replayed, Unusable>,
}

pub struct Replayed {
    pub name: Option<String>,
    pub failures: Vec<Failure>,
    /// How many expectations `--update` rewrote.
    pub updated: usize,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Unusable => "unusable",
        }
    }
}

impl Results {
    pub fn groups(&self) -> Vec<Group<'_>> {
        let group = |outcomes| Group { submission: None, outcomes };
        match self {
            Self::Builtin(outcomes) => vec![group(outcomes)],
            Self::Program { unusable, outcomes } => vec![group(unusable), group(outcomes)],
            Self::Class { unusable, submissions } => {
                let submissions = submissions.iter().map(|submission| Group {
                    submission: Some(&submission.folder),
                    outcomes: &submission.outcomes,
                });
                std::iter::once(group(unusable)).chain(submissions).collect()
            }
        }
    }

    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.groups().into_iter().flat_map(|group| group.outcomes)
    }
}

pub fn count<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>, verdict: Verdict) -> usize {
    outcomes.into_iter().filter(|outcome| outcome.verdict() == verdict).count()
}

/// The failure of a program that never gets going, which is worth saying only once.
pub fn common_failure(outcomes: &[Outcome]) -> Option<&Failure> {
    let first = outcomes.first()?.failures().first()?;
    let is_same = |outcome: &Outcome| match outcome.failures() {
        [failure] => {
            failure.step == 1 && failure.action == first.action && failure.cause == first.cause
        }
        _ => false,
    };
    (first.kind.is_breakdown() && outcomes.iter().all(is_same)).then_some(first)
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match &self.result {
            Ok(replayed) if replayed.failures.is_empty() => Verdict::Passed,
            Ok(_) => Verdict::Failed,
            Err(_) => Verdict::Unusable,
        }
    }

    pub fn failures(&self) -> &[Failure] {
        self.result.as_ref().map_or(&[], |replayed| &replayed.failures)
    }

    /// The first thing that is wrong.
    pub fn problem(&self) -> Option<String> {
        self.result
            .as_ref()
            .err()
            .map(Unusable::to_string)
            .or_else(|| self.failures().first().map(Failure::to_string))
    }

    /// The transcript's own, or else its file's.
    pub fn name(&self) -> String {
        let own = self.result.as_ref().ok().and_then(|replayed| replayed.name.as_deref());
        own.map_or_else(|| self.stem(), |name| name.trim().into())
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }
}

impl Replayed {
    pub fn new(transcript: &Transcript, failures: Vec<Failure>) -> Self {
        Self { name: transcript.name.clone(), failures, updated: 0 }
    }
}
