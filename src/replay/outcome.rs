//! What a run has found.

use std::path::PathBuf;

use super::report::Failure;
use crate::transcript::{Transcript, Unusable};

/// As an exit status, where the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed = 0,
    Failed = 1,
    Unusable = 2,
}

/// The transcripts on one subject.
pub struct Run {
    /// A folder of `--each`.
    pub submission: Option<PathBuf>,
    pub is_of_a_program: bool,
    pub outcomes: Vec<Outcome>,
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

pub fn count(runs: &[Run], verdict: Verdict) -> usize {
    runs.iter().map(|run| run.count(verdict)).sum()
}

impl Run {
    /// The failure of a program that never gets going, which is worth saying only once.
    pub fn common_failure(&self) -> Option<&Failure> {
        let first = self.outcomes.first()?.failures().first()?;
        let is_same = |outcome: &Outcome| match outcome.failures() {
            [failure] => {
                failure.step == 1
                    && failure.action == first.action
                    && failure.cause().eq(first.cause())
            }
            _ => false,
        };
        (first.is_fatal() && self.outcomes.iter().all(is_same)).then_some(first)
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.verdict() == verdict).count()
    }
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
