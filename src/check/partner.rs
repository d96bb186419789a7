//! The one interface behind which a built-in game and another program look alike.

use std::process::ExitStatus;

use super::Layout;
use crate::program::{Fault, StartError};
use crate::transcript::{Action, Given, Transcript};

/// What transcripts are checked on. It starts afresh for each.
pub trait Subject: Sync {
    fn layout(&self) -> Layout;

    /// Uses the transcript's `args` and `given`.
    fn start(&self, transcript: &Transcript) -> Result<Box<dyn Partner + '_>, NotStarted>;
}

/// One run of a subject. Dropping it ends the run.
pub trait Partner {
    /// Called once, first: what the partner says before any input.
    fn open(&mut self, cue: &Cue) -> Reply;

    fn act(&mut self, action: &Action, cue: &Cue) -> Reply;
}

/// What the transcript knows about a reply before it comes.
#[derive(Clone, Copy, Default)]
pub struct Cue<'a> {
    /// What has changed outside the game before the action.
    pub given: Option<&'a Given>,
    /// The prompt that the reply should end in.
    pub prompt: Option<&'a str>,
}

#[derive(Debug, thiserror::Error)]
pub enum NotStarted {
    #[error("args: {0}")]
    Game(crate::games::StartError),
    #[error(transparent)]
    Program(#[from] StartError),
}

/// An action, or none for the opening, and the reply to it.
pub struct Exchange {
    pub action: Option<Action>,
    pub reply: Reply,
}

pub struct Reply {
    /// What was printed, up to the prompt.
    pub answer: String,
    /// What went to standard error, without a prompt.
    pub errors: String,
    pub state: State,
}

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
