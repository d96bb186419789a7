//! One game that a page is playing. Its world has no disk, so no request can name a file.

use std::time::Instant;

use serde_json::{Value, json};

use super::log::Log;
use crate::games::{self, Game};
use crate::omok::record::Format;
use crate::play::screen::{Screen, Tone};
use crate::play::session::Session;
use crate::play::view::View;
use crate::play::world::World;
use crate::scores::Database;
use crate::settings::Settings;
use crate::transcript::{Action, Given, Transcript};

/// What an opened record is called, in memory and in the transcript.
const OPENED_RECORD: &str = "record";

pub struct Hosted {
    session: Session,
    log: Log,
    /// When the game's clock was last set.
    clock: Instant,
}

impl Hosted {
    pub fn start(args: &[String]) -> Result<Self, String> {
        let (mut world, mut log) = (World::default(), Log::default());
        let game = Game::sealed(args, &mut world, games::random_seed)?;
        if game.is_practice {
            log.show(Tone::Notice, games::PRACTICE_NOTICE);
        } else {
            world.store = Some(Box::new(Database));
        }
        world.settings = Some(Settings::load().unwrap_or_default());
        Ok(Self { session: Session::start(game, world, &mut log), log, clock: Instant::now() })
    }

    pub fn can_search(&self) -> bool {
        matches!(self.session.view(), View::Omok(_))
    }

    /// Lets the time pass that has passed, with any time-outs in it.
    pub fn catch_up(&mut self) {
        let last = std::mem::replace(&mut self.clock, Instant::now());
        self.act(&Action::Wait(self.clock - last));
    }

    pub fn enter(&mut self, line: String) {
        self.session.world().settings = Some(Settings::load().unwrap_or_default());
        self.act(&Action::Line(line));
    }

    pub fn open_record(&mut self, text: String) {
        self.session.world().give(Given::file(OPENED_RECORD, Some(text)));
        self.enter(format!("load {OPENED_RECORD}"));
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
        json!({ "prompt": prompt, "log": self.log, "view": self.session.view() })
    }

    pub fn record(&self, format: Format) -> Option<String> {
        let View::Omok(view) = self.session.view() else { return None };
        Some(view.game.write(format))
    }

    /// A number game's seed would give its coming numbers away. So its transcript holds only the
    /// finished rounds, and their numbers. `None` if there is no such round.
    pub fn transcript(&self) -> Option<Transcript> {
        let mut transcript = self.session.transcript().clone();
        if let View::Numbers(view) = self.session.view() {
            transcript.steps.truncate(self.session.steps_of_finished_rounds());
            transcript.args = games::with_secrets(&transcript.args, &view.secrets);
        }
        (!transcript.steps.is_empty()).then_some(transcript)
    }

    fn act(&mut self, action: &Action) {
        self.log.prompt =
            self.session.prompt().map(|prompt| prompt.text.clone()).unwrap_or_default();
        self.session.act(action, &mut self.log);
    }
}
