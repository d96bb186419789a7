//! Makes a transcript of what a subject does, with wildcards where that varies from run to run.

mod clock;
mod vary;

use std::time::{Duration, Instant};

pub use self::clock::Clock;
use self::vary::Reruns;
pub use self::vary::Variation;
use super::{Comparison, Exchange, FileChanges, Layout, NotStarted, State, Subject, Until};
use crate::system::status_number;
use crate::transcript::{Action, CompareOptions, Status, Step, Transcript};

/// After this long, a clock that shows seconds has ticked.
pub const TICK: Duration = Duration::from_millis(1100);
/// Runs before the one after the tick. They are this many since a coin may well fall alike twice.
const EARLY_RERUNS: usize = 5;
/// No further early run starts after this long.
const PATIENCE: Duration = Duration::from_secs(10);
/// More than a day apart, so that a local clock shows another minute, hour and date in each.
const OTHER_TIME_ZONES: [&str; 2] = ["GMT-12:34", "GMT+12:43"];

/// One run of a subject.
pub struct Take {
    pub dialogue: Vec<Exchange>,
    pub changes: FileChanges,
}

impl Take {
    /// Starts the subject as `setting` says, whose own steps do not count, and plays the actions
    /// for as long as it waits for them.
    pub fn play(
        setting: &Transcript,
        actions: &[Action],
        subject: &dyn Subject,
    ) -> Result<Self, NotStarted> {
        let step = |action: &Action| Step { action: Some(action.clone()), ..Step::default() };
        let script = setting.with_steps(actions.iter().map(step).collect());
        let mut partner = subject.start(&script)?;
        let checked = super::converse(&script, &mut *partner, subject.layout(), Until::LastStep);
        let changes = partner.file_changes().map_err(NotStarted::Files)?;
        Ok(Self { dialogue: checked.dialogue, changes })
    }

    pub fn actions(&self) -> Vec<Action> {
        self.dialogue.iter().filter_map(|exchange| exchange.action.clone()).collect()
    }

    /// The transcript of this very run.
    pub fn transcript(&self, setting: &Transcript, layout: Layout) -> Transcript {
        let mut steps = self.steps(layout);
        if setting.compare.wildcards {
            vary::escape(&mut steps);
        }
        self.finish(setting, steps)
    }

    /// The transcript of this run, which has just ended, but with wildcards for what differs when
    /// the same actions are played again.
    pub fn steady_transcript(
        &self,
        setting: &Transcript,
        subject: &dyn Subject,
        clock: &Clock,
    ) -> Result<(Transcript, Variation), NotStarted> {
        let reruns = self.rerun(setting, subject)?;
        let literal = self.steps(subject.layout());
        let (patterns, variation) = vary::generalize(&literal, &reruns, setting, clock);
        let wildcards = setting.compare.wildcards || !variation.words.is_empty();
        let mut steps = if wildcards { patterns } else { literal };
        for step in &mut steps {
            step.files.retain(|name, _| !variation.file_names.contains(name));
        }
        let mut transcript = self.finish(setting, steps);
        transcript.compare.wildcards = wildcards;
        let is_absent_by_chance = |name: &String, text: &Option<String>| {
            text.is_none() && variation.file_names.contains(name)
        };
        transcript.given.files.retain(|name, text| !is_absent_by_chance(name, text));
        Ok((transcript, variation))
    }

    fn rerun(&self, setting: &Transcript, subject: &dyn Subject) -> Result<Reruns, NotStarted> {
        let start = Instant::now();
        let actions = self.actions();
        let play = |setting: &Transcript| {
            Self::play(setting, &actions, subject).map(|take| take.steps(subject.layout()))
        };
        let mut reruns = Reruns::default();
        for zone in OTHER_TIME_ZONES.iter().filter(|_| !setting.given.env.contains_key("TZ")) {
            let mut elsewhere = setting.with_steps(Vec::new());
            elsewhere.given.env.insert("TZ".into(), (*zone).into());
            reruns.in_other_zones.push(play(&elsewhere)?);
        }
        while start.elapsed() < PATIENCE && reruns.here.len() < EARLY_RERUNS {
            reruns.here.push(play(setting)?);
        }
        std::thread::sleep(TICK.saturating_sub(start.elapsed()));
        reruns.here.push(play(setting)?);
        Ok(reruns)
    }

    /// Each with its prompt and its standard error, so that two runs compare step by step. A step
    /// in which the program broke down is left out.
    fn steps(&self, layout: Layout) -> Vec<Step> {
        let comparison = Comparison { layout, options: CompareOptions::default() };
        let mut steps = Vec::new();
        let mut prompt = None;
        for Exchange { action, reply } in &self.dialogue {
            let status = match &reply.state {
                State::Waiting { .. } => None,
                State::Ended(status) => Some(Status::Number(status_number(*status))),
                State::Failed(_) => break,
            };
            steps.push(Step {
                prompt: prompt.take(),
                action: action.clone(),
                expect: Some(comparison.as_recorded(&reply.answer)),
                stderr: Some(comparison.as_recorded(&reply.errors)),
                status,
                ..Step::default()
            });
            prompt = reply.prompt().map(|prompt| comparison.prompt_as_recorded(prompt));
        }
        // Only at the end, since a right program may write its files at any time before.
        let has_broken_down = steps.len() < self.dialogue.len();
        if let Some(last) = steps.last_mut().filter(|_| !has_broken_down) {
            let text =
                |text: &Option<String>| text.as_ref().map(|text| comparison.as_recorded(text));
            last.files = self
                .changes
                .after
                .iter()
                .map(|(name, after)| (name.clone(), text(after)))
                .collect();
        }
        if prompt.is_some() {
            steps.push(Step { prompt, ..Step::default() });
        }
        steps
    }

    /// Leaves out what a person would not write.
    fn finish(&self, setting: &Transcript, mut steps: Vec<Step>) -> Transcript {
        let mut standing = String::new();
        for step in &mut steps {
            step.stderr.take_if(|errors| errors.is_empty());
            // A last step without an action is there only to check that the program still waits.
            step.prompt.take_if(|prompt| *prompt == standing && step.action.is_some());
            if let Some(prompt) = &step.prompt {
                standing.clone_from(prompt);
            }
        }
        let mut transcript = setting.with_steps(steps);
        // Another program's folder may lack a file that the reference has changed, or still have
        // one that it makes, from a run by hand.
        for (name, text) in &self.changes.before {
            transcript.given.files.entry(name.clone()).or_insert_with(|| text.clone());
        }
        transcript
    }
}
