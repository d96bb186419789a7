//! What is on its way to the score store. What a busy store cannot take now, it is offered again.

use std::collections::VecDeque;

use crate::play::score_store::{FinishedRound, RoundId};
use crate::play::world::World;

#[derive(Default)]
pub struct Outbox {
    waiting: VecDeque<Change>,
    /// The stored rounds that nobody has put a name to yet.
    unsigned: Vec<RoundId>,
}

pub enum Change {
    Add(FinishedRound),
    /// Names the player of the rounds that have none. Without a name, they stay nobody's.
    Sign(Option<String>),
}

impl Outbox {
    pub fn push(&mut self, change: Change) {
        self.waiting.push_back(change);
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Stores the changes in order, up to the first that fails.
    pub fn send(&mut self, world: &mut World) {
        while let Some(change) = self.waiting.front() {
            match change {
                Change::Add(round) => {
                    let Some(id) = world.store(|store| store.add(round)) else { return };
                    if round.players.is_empty() {
                        self.unsigned.push(id);
                    }
                }
                Change::Sign(Some(name)) => {
                    if world.store(|store| store.sign(&self.unsigned, name)).is_none() {
                        return;
                    }
                    self.unsigned.clear();
                }
                Change::Sign(None) => self.unsigned.clear(),
            }
            self.waiting.pop_front();
        }
    }
}
