//! The one interface behind which a built-in game and another program look alike.

use std::collections::BTreeMap;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::Layout;
use crate::program::{Fault, Next, StartError};
use crate::transcript::{Action, Step, Transcript};

/// What transcripts are checked on. It starts afresh for each.
pub trait Subject: Send + Sync {
    fn layout(&self) -> Layout;

    /// Whether it sees no clock and nothing else outside, so that only chance can vary its answers.
    fn is_sealed(&self) -> bool {
        false
    }

    /// The same subject with a shorter time-out, if it has one.
    fn hurried(&self, _timeout: Duration) -> Option<Box<dyn Subject>> {
        None
    }

    /// Uses the transcript's `args` and `given`.
    fn start(&self, transcript: &Transcript) -> Result<Box<dyn Partner + '_>, NotStarted>;

    /// The same, for a `run` after the first in which chance should fall anew.
    fn start_again(
        &self,
        transcript: &Transcript,
        _run: u64,
    ) -> Result<Box<dyn Partner + '_>, NotStarted> {
        self.start(transcript)
    }
}

/// One run of a subject. Dropping it ends the run.
pub trait Partner {
    /// Called once, first: what the partner says before any input.
    fn open(&mut self, cue: &Cue) -> Reply;

    fn act(&mut self, action: &Action, cue: &Cue) -> Reply;

    /// What a file holds now, or `None` if there is no such file.
    fn file(&mut self, name: &str) -> io::Result<Option<String>>;

    /// What a recording should check of the partner's files.
    fn file_changes(&mut self) -> io::Result<FileChanges> {
        Ok(FileChanges::default())
    }
}

/// The files that a program has made, changed or removed.
#[derive(Default)]
pub struct FileChanges {
    /// What they held at the start, or `None` for those that were not there.
    pub before: BTreeMap<String, Option<String>>,
    pub after: BTreeMap<String, Option<String>>,
    /// The names of those that a transcript cannot hold.
    pub not_text: Vec<String>,
}

impl FileChanges {
    pub fn add(&mut self, name: String, before: Option<Vec<u8>>, after: Option<String>) {
        if let Ok(text) = before.map(String::from_utf8).transpose() {
            self.before.insert(name.clone(), text);
        }
        self.after.insert(name, after);
    }
}

/// What the transcript knows about a reply before it comes.
#[derive(Clone, Copy, Default)]
pub struct Cue<'a> {
    /// The step that judges it, and whose `given` comes before the action.
    pub step: Option<&'a Step>,
    /// The prompt that the reply should end in.
    pub prompt: Option<&'a str>,
    pub next: Next<'a>,
}

#[derive(Debug, thiserror::Error)]
pub enum NotStarted {
    #[error("args: {0}")]
    Game(crate::games::StartError),
    #[error(transparent)]
    Program(#[from] StartError),
    #[error(transparent)]
    Files(io::Error),
}

/// An action, or none for the opening, and the reply to it.
#[derive(Clone)]
pub struct Exchange {
    pub action: Option<Action>,
    pub reply: Reply,
}

#[derive(Clone)]
pub struct Reply {
    /// What was printed, up to the prompt.
    pub answer: String,
    /// The start of the prompt's line, where that is a message whose line end is missing.
    pub lead_in: String,
    /// What went to standard error, without a prompt.
    pub errors: String,
    pub state: State,
}

#[derive(Clone)]
pub enum State {
    Waiting {
        prompt: String,
        /// False if nothing at all was printed, so that the earlier prompt still stands.
        is_new_prompt: bool,
    },
    Ended(ExitStatus),
    /// It neither waits nor has ended.
    Failed(Fault),
}

impl Reply {
    pub fn new(answer: impl Into<String>, state: State) -> Self {
        Self { answer: answer.into(), lead_in: String::new(), errors: String::new(), state }
    }

    /// `None` unless the partner waits for input.
    pub fn prompt(&self) -> Option<&str> {
        match &self.state {
            State::Waiting { prompt, .. } => Some(prompt),
            State::Ended(_) | State::Failed(_) => None,
        }
    }

    /// The answer and the prompt, as a terminal has received them.
    pub fn printed(&self) -> String {
        match &self.state {
            State::Waiting { prompt, is_new_prompt: true } => format!("{}{prompt}", self.answer),
            _ => self.answer.clone(),
        }
    }
}
