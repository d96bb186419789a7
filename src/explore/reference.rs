//! Asks the reference what is right, and never asks the same twice but to see whether it varies.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use regex::Regex;

use super::setting::Setting;
use super::shape::{Shaper, Transition};
use super::{Refusal, hurried_timeout};
use crate::check::record::{Clock, Take};
use crate::check::{Layout, NotStarted, Partner, Reply, State, Subject};
use crate::program::Fault;
use crate::transcript::{Action, Transcript};

const MAX_REMEMBERED: usize = 10_000;
/// How often a dialogue is played again to see whether it is left to chance.
const RERUNS: usize = 3;

/// How Python, Java, Node, Rust, Go, C#, C++ and the shells report an error that nobody caught.
static STACK_TRACE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?m)^Traceback |^Exception in thread|^\s+at \S|panicked at|^panic: |Unhandled exception|terminate called|: line \d+: ";
    Regex::new(pattern).expect("the expression is valid")
});

/// Some inputs, and what the reference makes of them.
pub struct Dialogue {
    /// The index of its [`Setting`].
    pub setting: usize,
    /// Those that the reference has answered.
    pub actions: Vec<Action>,
    /// One for each action.
    pub transitions: Vec<Transition>,
    /// The opening is step 0, and each action's step has its number.
    pub transcript: Transcript,
    /// A further action, on which the reference broke down.
    pub fatal: Option<Action>,
}

/// The dialogues on which the reference itself crashed or hung.
#[derive(Clone, Default)]
pub struct Dropped {
    pub count: usize,
    pub shortest: Vec<Action>,
}

pub struct Reference<'a> {
    subject: &'a dyn Subject,
    pub settings: Vec<Setting>,
    /// The words that it prints without having been sent them.
    pub message_words: HashSet<String>,
    /// Each run gets another seed, if the subject takes one, so that chance shows.
    runs: AtomicU64,
    hurried: OnceLock<Option<Box<dyn Subject>>>,
    clock: Clock,
    memory: Mutex<Memory>,
}

type Key = (usize, Vec<Action>);

#[derive(Default)]
struct Memory {
    dialogues: HashMap<Key, Arc<Dialogue>>,
    steady: HashMap<Key, Option<Transcript>>,
    slowest: Duration,
}

impl Subject for Reference<'_> {
    fn layout(&self) -> Layout {
        self.subject.layout()
    }

    fn start(&self, transcript: &Transcript) -> Result<Box<dyn Partner + '_>, NotStarted> {
        let hurried = self.hurried.get().and_then(Option::as_deref);
        hurried
            .unwrap_or(self.subject)
            .start_again(transcript, self.runs.fetch_add(1, Ordering::Relaxed))
    }
}

impl<'a> Reference<'a> {
    pub fn new(subject: &'a dyn Subject, settings: Vec<Setting>) -> Self {
        Self {
            subject,
            settings,
            message_words: HashSet::new(),
            runs: AtomicU64::new(0),
            hurried: OnceLock::new(),
            clock: Clock::start(),
            memory: Mutex::default(),
        }
    }

    pub fn shaper(&self, setting: usize, actions: &[Action]) -> Shaper<'_> {
        Shaper::new(&self.settings[setting].given_words, actions, &self.message_words)
    }

    pub fn take(&self, setting: usize, actions: &[Action]) -> Result<Take, Refusal> {
        self.timed(|| Take::play(&self.settings[setting].base, actions, self))
    }

    /// Runs `play`, and learns from it how long the reference is worth waiting for.
    pub fn timed(&self, play: impl FnOnce() -> Result<Take, NotStarted>) -> Result<Take, Refusal> {
        let start = Instant::now();
        let take = play().map_err(Refusal::Reference)?;
        let mut memory = self.memory();
        match take.dialogue.last().map(|last| &last.reply.state) {
            Some(State::Failed(Fault::Hang(_))) if !memory.slowest.is_zero() => {
                self.hurried.get_or_init(|| self.subject.hurried(hurried_timeout(memory.slowest)));
            }
            Some(State::Failed(_)) => {}
            _ => memory.slowest = memory.slowest.max(start.elapsed()),
        }
        Ok(take)
    }

    pub fn dialogue(&self, setting: usize, actions: &[Action]) -> Result<Arc<Dialogue>, Refusal> {
        let key = (setting, actions.to_vec());
        if let Some(known) = self.memory().dialogues.get(&key) {
            return Ok(known.clone());
        }
        let dialogue = Arc::new(self.describe(setting, &mut self.take(setting, actions)?));
        let mut memory = self.memory();
        if memory.dialogues.len() < MAX_REMEMBERED {
            memory.dialogues.insert(key, dialogue.clone());
        }
        Ok(dialogue)
    }

    /// A last step in which the reference broke down is cut off the take.
    pub fn describe(&self, setting: usize, take: &mut Take) -> Dialogue {
        let fatal = take.dialogue.pop_if(|last| has_broken_down(&last.reply));
        if fatal.is_some() {
            take.changes = Default::default();
        }
        let actions = take.actions();
        let mut transcript = take.transcript(&self.settings[setting].base, self.layout());
        self.settings[setting].loosen(&mut transcript);
        let transitions = self.shaper(setting, &actions).transitions(&take.dialogue);
        Dialogue {
            setting,
            actions,
            transitions,
            transcript,
            fatal: fatal.and_then(|last| last.action),
        }
    }

    /// Whether the dialogue takes the same course each time, though a clock in it may vary.
    pub fn repeats(&self, dialogue: &Dialogue) -> Result<bool, Refusal> {
        let kinds = |dialogue: &Dialogue| {
            dialogue.transitions.iter().map(|each| each.kind).collect::<Vec<_>>()
        };
        for _ in 0..RERUNS {
            let again = self
                .describe(dialogue.setting, &mut self.take(dialogue.setting, &dialogue.actions)?);
            if again.transcript == dialogue.transcript {
                continue;
            }
            if self.subject.is_sealed() || kinds(&again) != kinds(dialogue) {
                return Ok(self.steady(dialogue)?.is_some());
            }
        }
        Ok(true)
    }

    /// A transcript that the reference passes every time, or `None` if it plays this by chance.
    pub fn steady(&self, dialogue: &Dialogue) -> Result<Option<Transcript>, Refusal> {
        let key = (dialogue.setting, dialogue.actions.clone());
        if let Some(known) = self.memory().steady.get(&key) {
            return Ok(known.clone());
        }
        let steady = if self.subject.is_sealed() {
            self.if_constant(dialogue)?
        } else {
            self.with_wildcards(dialogue)?
        };
        self.memory().steady.insert(key, steady.clone());
        Ok(steady)
    }

    /// A sealed subject has no clock, so whatever varies is chance.
    fn if_constant(&self, dialogue: &Dialogue) -> Result<Option<Transcript>, Refusal> {
        for _ in 0..RERUNS {
            let again = self
                .describe(dialogue.setting, &mut self.take(dialogue.setting, &dialogue.actions)?);
            if again.transcript != dialogue.transcript {
                return Ok(None);
            }
        }
        Ok(Some(dialogue.transcript.clone()))
    }

    fn with_wildcards(&self, dialogue: &Dialogue) -> Result<Option<Transcript>, Refusal> {
        let setting = &self.settings[dialogue.setting];
        let play = || {
            let take = Take::play(&setting.base, &dialogue.actions, self.subject)?;
            let is_whole = take.actions() == dialogue.actions
                && take.dialogue.iter().all(|each| !has_broken_down(&each.reply));
            let (transcript, variation) =
                take.steady_transcript(&setting.base, self.subject, &self.clock)?;
            Ok((is_whole && variation.other_course.is_none()).then_some(transcript))
        };
        let mut steady = play().map_err(Refusal::Reference)?;
        steady.iter_mut().for_each(|transcript| setting.loosen(transcript));
        Ok(steady)
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An exit status that the program has chosen is part of what is right.
fn has_broken_down(reply: &Reply) -> bool {
    const FIRST_OF_THE_SHELL: i32 = 126;
    match &reply.state {
        State::Waiting { .. } => false,
        State::Failed(_) => true,
        State::Ended(status) => match status.code() {
            Some(0) => false,
            Some(1..FIRST_OF_THE_SHELL) => STACK_TRACE.is_match(&reply.errors),
            _ => true,
        },
    }
}
