//! One game that a page is playing. Its world has no disk, so no request can name a file.

use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};

use super::log::Log;
use super::own_transcript::without_steps;
use super::page;
use super::thinking::Thinking;
use crate::games::{self, Request, StartError};
use crate::play::game::{Listing, Refusal};
use crate::play::processors::Processors;
use crate::play::screen::{Screen, Tone};
use crate::play::session::Session;
use crate::play::world::World;
use crate::storage::{Database, settings};
use crate::transcript::{Action, Given, Transcript};

/// What an opened record is called, in memory and in the transcript.
pub const OPENED_RECORD: &str = "record";

pub struct Hosted {
    pub listing: &'static Listing,
    session: Session,
    log: Log,
    /// When the game's clock was last set.
    clock: Instant,
    /// The indexes of the transcript's steps in which a record was refused.
    refused_steps: Vec<usize>,
}

/// The game's words for why it has not taken a record.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct RefusedRecord(String);

impl Hosted {
    pub fn start(request: &Request, processors: Arc<Processors>) -> Result<Self, StartError> {
        let mut world = World::default();
        world.processors = Some(processors);
        let mut log = Log::default();
        log.thinking = Arc::new(Thinking::new(Arc::clone(&world.interrupt)));
        log.drops_diagrams = page::own_script(request.listing).is_some();
        let game = request.start(&mut world, games::random_seed)?;
        match game.practice_notice {
            Some(notice) => log.show(Tone::Notice, notice),
            None => world.store = Some(Box::new(Database::default())),
        }
        world.load_settings = Some(|| settings::load().unwrap_or_default());
        let session = Session::start(game, world, &mut log);
        Ok(Self {
            listing: request.listing,
            session,
            log,
            clock: Instant::now(),
            refused_steps: Vec::new(),
        })
    }

    /// Lets the time pass that has passed, with any time-outs in it.
    pub fn catch_up(&mut self) {
        let last = std::mem::replace(&mut self.clock, Instant::now());
        self.act(&Action::Wait(self.clock - last));
    }

    pub fn enter(&mut self, line: String) {
        self.act(&Action::Line(line));
    }

    /// Ends the input, as Ctrl-D does in the console. A round in progress counts as given up.
    pub fn end(&mut self) {
        self.act(&Action::End);
    }

    pub fn thinking(&self) -> Arc<Thinking> {
        Arc::clone(&self.log.thinking)
    }

    /// Gives the game a file named [`OPENED_RECORD`], and enters the line that reads it.
    pub fn take_record(&mut self, text: String, line: String) -> Result<(), RefusedRecord> {
        let steps_before = self.session.transcript().steps.len();
        self.session.world().give(Given::file(OPENED_RECORD, Some(text)));
        self.enter(line);
        let Some(reason) = self.log.refusal() else { return Ok(()) };
        self.refused_steps.extend(steps_before..self.session.transcript().steps.len());
        // A replay will not have the file, so the game must not find it later either.
        self.session.world().give(Given::file(OPENED_RECORD, None));
        Err(RefusedRecord(reason))
    }

    pub fn state(&self) -> Value {
        let prompt = self.session.prompt().map(|prompt| {
            let clock = prompt.deadline.zip(self.session.time_left());
            json!({
                "text": prompt.text,
                "hint": prompt.hint,
                "choices": prompt.completions,
                "clock": clock.map(|(deadline, left)| json!({ "allowed": deadline.allowed.as_secs_f64(), "left": left.as_secs_f64() })),
            })
        });
        json!({ "prompt": prompt, "log": self.log, "view": self.session.dialogue().view() })
    }

    pub fn record(&self, extension: &str) -> Option<Result<String, Refusal>> {
        self.session.dialogue().record(extension)
    }

    pub fn transcript(&self) -> Option<Transcript> {
        let transcript = self.session.transcript_without_secrets()?;
        Some(without_steps(transcript, &self.refused_steps))
    }

    fn act(&mut self, action: &Action) {
        self.log.prompt =
            self.session.prompt().map(|prompt| prompt.text.clone()).unwrap_or_default();
        self.session.act(action, &mut self.log);
    }
}
