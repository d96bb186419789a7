//! What a run has found.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::report::{Failure, Kind};
use crate::explore::{Dropped, Tally};
use crate::transcript::{Marking, Transcript, Unusable, Warning};

/// As an exit status, where the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed = 0,
    Failed = 1,
    Unusable = 2,
}

pub struct Results {
    pub scope: Scope,
    /// The transcripts that no program could be given, which count for nobody's mark.
    pub unusable: Vec<Outcome>,
    /// Just one, unless the scope is a class.
    pub submissions: Vec<Submission>,
    /// The places on the teacher's machine that a student is not to see.
    pub private_paths: Vec<PathBuf>,
    /// `None` without `--explore`.
    pub search: Option<SearchSummary>,
}

/// What exploring has learned of the reference.
pub struct SearchSummary {
    pub seed: u64,
    pub kinds: usize,
    pub dropped: Dropped,
    /// How many transcripts it plays by chance.
    pub left_out: usize,
}

pub struct Exploration {
    /// Each is a failed transcript, which counts for no mark.
    pub finds: Vec<Outcome>,
    pub tally: Tally,
    pub time: Duration,
}

/// What was checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    BuiltinGames,
    Program,
    Class,
}

pub struct Submission {
    /// `None` outside a class.
    pub student: Option<Student>,
    /// The same transcripts, in the same order, for each submission of a run.
    pub outcomes: Vec<Outcome>,
    pub exploration: Option<Exploration>,
}

#[derive(Clone)]
pub struct Student {
    /// The path that was given, or the name from Canvas.
    pub label: String,
    /// Without the path and `.zip`, and unlike any other in the class.
    pub name: String,
    pub canvas_id: Option<String>,
}

/// What the reports need to know of a transcript.
pub struct Rule {
    pub path: PathBuf,
    pub name: Option<String>,
    pub marking: Marking,
    pub warnings: Vec<Warning>,
    pub has_guess_in_args: bool,
}

/// What became of one transcript.
#[derive(Clone)]
pub struct Outcome {
    pub rule: Arc<Rule>,
    pub result: Result<Replayed, Unusable>,
    pub time: Duration,
}

#[derive(Clone, Default)]
pub struct Replayed {
    /// Shared, since one failed build stands for every transcript.
    pub failures: Arc<[Failure]>,
    /// How many expectations `--update` rewrote.
    pub updated: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub earned: f64,
    pub maximum: f64,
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
    /// Each outcome, with the student whose it is.
    pub fn attributed(&self) -> impl Iterator<Item = (Option<&Student>, &Outcome)> {
        let own = self.submissions.iter().flat_map(|submission| {
            submission.outcomes.iter().map(|outcome| (submission.student.as_ref(), outcome))
        });
        self.unusable.iter().map(|outcome| (None, outcome)).chain(own)
    }

    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.attributed().map(|(_, outcome)| outcome)
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.submissions
            .iter()
            .take(1)
            .flat_map(|first| &first.outcomes)
            .map(|outcome| &*outcome.rule)
    }

    /// The rules that anyone broke, each with how many did, most first.
    pub fn most_broken(&self) -> Vec<(&Rule, usize)> {
        let breakers = |index: usize| {
            let outcomes = self.submissions.iter().map(|submission| &submission.outcomes[index]);
            outcomes.filter(|outcome| outcome.is_broken()).count()
        };
        let mut broken: Vec<_> =
            self.rules().zip((0..).map(breakers)).filter(|&(_, count)| count > 0).collect();
        broken.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        broken
    }

    pub fn verdict(&self) -> Verdict {
        let finds = self.submissions.iter().flat_map(Submission::finds);
        let worst = self.outcomes().chain(finds).map(Outcome::verdict).max();
        worst.unwrap_or(if self.search.is_some() { Verdict::Passed } else { Verdict::Unusable })
    }
}

pub fn count<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>, verdict: Verdict) -> usize {
    outcomes.into_iter().filter(|outcome| outcome.verdict() == verdict).count()
}

impl Submission {
    pub fn label(&self) -> &str {
        self.student.as_ref().map_or("", |student| &student.label)
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        count(&self.outcomes, verdict)
    }

    pub fn finds(&self) -> &[Outcome] {
        self.exploration.as_ref().map_or(&[], |exploration| &exploration.finds)
    }

    pub fn mark(&self) -> Mark {
        let add = |sum: Mark, mark: Mark| Mark {
            earned: sum.earned + mark.earned,
            maximum: sum.maximum + mark.maximum,
        };
        let sum = self.outcomes.iter().map(Outcome::mark).fold(Mark::default(), add);
        // Sums such as 0.1 + 0.2 must not show their binary error.
        let round = |points: f64| (points * 1e6).round() / 1e6;
        Mark { earned: round(sum.earned), maximum: round(sum.maximum) }
    }

    /// The failure of a program that never gets going, which is worth saying only once.
    pub fn common_failure(&self) -> Option<&Failure> {
        let mut tried = self.outcomes.iter().filter(|outcome| outcome.was_run()).peekable();
        let first = tried.peek()?.failures().first()?;
        let is_same = |outcome: &Outcome| match outcome.failures() {
            [failure] => {
                failure.step == 1 && failure.action == first.action && failure.cause == first.cause
            }
            _ => false,
        };
        (first.kind.is_breakdown() && tried.all(is_same)).then_some(first)
    }
}

impl Rule {
    pub fn new(path: &Path, transcript: Option<&Transcript>) -> Self {
        Self {
            path: path.to_owned(),
            name: transcript.and_then(|transcript| Some(transcript.name.as_ref()?.trim().into())),
            marking: transcript.map(|transcript| transcript.marking.clone()).unwrap_or_default(),
            warnings: transcript.map(Transcript::warnings).unwrap_or_default(),
            has_guess_in_args: transcript.is_some_and(Transcript::has_guess_in_args),
        }
    }

    /// The transcript's own name, or else its file's.
    pub fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.stem())
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }
}

impl Outcome {
    pub fn untried(rule: Arc<Rule>, replayed: Replayed) -> Self {
        Self { rule, result: Ok(replayed), time: Duration::ZERO }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.result {
            Ok(replayed) if replayed.failures.is_empty() => Verdict::Passed,
            Ok(_) => Verdict::Failed,
            Err(_) => Verdict::Unusable,
        }
    }

    /// False if one of its needs has failed.
    pub fn was_run(&self) -> bool {
        self.failures().iter().all(|failure| failure.kind != Kind::NotRun)
    }

    /// Whether the program was tried on this rule, and failed it.
    pub fn is_broken(&self) -> bool {
        self.failures().iter().any(|failure| failure.kind.is_at_a_step())
    }

    pub fn mark(&self) -> Mark {
        let points = self.rule.marking.points.unwrap_or(1.0);
        match self.verdict() {
            Verdict::Passed => Mark { earned: points, maximum: points },
            Verdict::Failed => Mark { earned: 0.0, maximum: points },
            Verdict::Unusable => Mark::default(),
        }
    }

    pub fn failures(&self) -> &[Failure] {
        self.result.as_ref().map_or(&[], |replayed| &replayed.failures)
    }

    /// The transcript's hint, if it has failed.
    pub fn hint(&self) -> Option<&str> {
        self.rule.marking.hint.as_deref().filter(|_| self.is_broken()).map(str::trim)
    }

    /// The first thing that is wrong.
    pub fn problem(&self) -> Option<String> {
        match &self.result {
            Ok(replayed) => replayed.failures.first().map(Failure::to_string),
            Err(error) => Some(error.to_string()),
        }
    }
}

impl From<Vec<Failure>> for Replayed {
    fn from(failures: Vec<Failure>) -> Self {
        Self { failures: failures.into(), updated: 0 }
    }
}

impl Mark {
    /// From 0 to 1. Where nothing could be earned, nothing was lost.
    pub fn share(self) -> f64 {
        if self.maximum > 0.0 { self.earned / self.maximum } else { 1.0 }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} of {}", self.earned, self.maximum)
    }
}
