//! This program's own games as the subject of a replay, sealed off from the player's files.

use super::check::Subject;
use crate::games::Game;
use crate::play::session::Session;
use crate::play::world::World;
use crate::transcript::{Action, Given, Transcript};

/// Stands in for a missing `--seed`, so that a transcript cannot pass by luck and then fail.
const DEFAULT_SEED: u64 = 0;

pub struct Builtin {
    session: Session,
    answer: String,
}

impl Builtin {
    pub fn start(transcript: &Transcript) -> Result<Self, String> {
        let mut world = World::default();
        world.give(transcript.given.clone());
        let game = Game::sealed(&transcript.args, &mut world, || DEFAULT_SEED)?;
        let mut answer = String::new();
        Ok(Self { session: Session::start(game, world, &mut answer), answer })
    }
}

impl Subject for Builtin {
    fn act(&mut self, given: &Given, action: &Action) {
        self.session.world().give(given.clone());
        self.answer.clear();
        self.session.act(action, &mut self.answer);
    }

    fn answer(&self) -> &str {
        &self.answer
    }

    fn prompt(&self) -> Option<&str> {
        self.session.prompt().map(|prompt| prompt.text.as_str())
    }
}
