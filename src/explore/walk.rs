//! Makes one dialogue by talking to the reference. Starting a program costs as much as a hundred
//! inputs, so a dialogue is long, and tries much.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::inputs::{Situation, TACTICS, Tactic};
use super::knowledge::{Knowledge, Prompt};
use super::reference::Reference;
use super::shape::Shape;
use crate::check::record::Take;
use crate::check::{Cue, Exchange, NotStarted, Subject};
use crate::play::dialogue::Rng;
use crate::transcript::Action;

/// After so many inputs, a dialogue makes for the end, where programs sum up and save.
const LENGTHS: [usize; 7] = [3, 8, 15, 30, 50, 80, 120];
const MAX_LENGTH: usize = 200;
const MAX_WAY_OUT: usize = 12;
/// For how many visits to a prompt one tactic is kept. The long runs reach limits and fill lists.
const RUN_LENGTHS: [usize; 12] = [1, 1, 1, 1, 1, 1, 2, 2, 3, 5, 12, 30];
/// How many proposals may be turned down, for ending the dialogue early or crashing the reference.
const TRIES: usize = 20;

pub struct Walk<'a> {
    knowledge: &'a Knowledge,
    rng: Rng,
    /// Each dialogue favours other tactics, and leaves some out.
    weights: Vec<(Tactic, u32)>,
    /// For each prompt, the tactic and how many visits it has left.
    runs: HashMap<Shape, (Tactic, usize)>,
    last_sent: HashMap<Shape, Action>,
    sent: Vec<Action>,
    /// It grows with a long run, so that the run leaves room for other things.
    length: usize,
}

impl<'a> Walk<'a> {
    pub fn new(knowledge: &'a Knowledge, mut rng: Rng) -> Self {
        let weights = TACTICS
            .iter()
            .map(|&(tactic, weight)| (tactic, 1 + weight * rng.random_range(0..4_u32).pow(2)))
            .collect();
        let length = LENGTHS[rng.random_range(0..LENGTHS.len())];
        Self {
            knowledge,
            rng,
            weights,
            runs: HashMap::new(),
            last_sent: HashMap::new(),
            sent: Vec::new(),
            length,
        }
    }

    /// Sends `opening`, and goes on from there. Also returns the prompt of the last input.
    pub fn play(
        mut self,
        reference: &Reference,
        setting: usize,
        opening: &[Action],
    ) -> Result<(Take, Option<Shape>), NotStarted> {
        let base = &reference.settings[setting].base;
        let mut partner = reference.start(base)?;
        let mut dialogue = vec![Exchange { action: None, reply: partner.open(&Cue::default()) }];
        let mut question = None;
        self.length += opening.len();
        loop {
            let reply = &dialogue[dialogue.len() - 1].reply;
            let shaper = reference.shaper(setting, &self.sent[self.sent.len().saturating_sub(3)..]);
            let Some(prompt) = shaper.question(reply, question) else { break };
            question = Some(prompt);
            let presses_keys = !base.steps.is_empty();
            let next = opening
                .get(self.sent.len())
                .cloned()
                .or_else(|| self.choose(prompt, &reply.printed(), presses_keys));
            let Some(action) = next else { break };
            let reply = partner.act(&action, &Cue::default());
            self.last_sent.insert(prompt, action.clone());
            self.sent.push(action.clone());
            dialogue.push(Exchange { action: Some(action), reply });
        }
        let changes = partner.file_changes().map_err(NotStarted::Files)?;
        Ok((Take { dialogue, changes }, question))
    }

    /// `None` ends the dialogue.
    fn choose(&mut self, shape: Shape, screen: &str, has_keys: bool) -> Option<Action> {
        if self.sent.len() >= self.length {
            let ways_out = self.knowledge.ways_out(shape);
            let way_out = ways_out
                .choose(&mut self.rng)
                .filter(|_| self.sent.len() < self.length + MAX_WAY_OUT)?;
            return way_out.inputs.choose(&mut self.rng).cloned();
        }
        let unknown = Prompt::default();
        let prompt = self.knowledge.prompt(shape).unwrap_or(&unknown);
        let takes_lines = prompt.examples.iter().any(|example| matches!(example, Action::Line(_)));
        let situation = Situation {
            knowledge: self.knowledge,
            prompt,
            screen,
            sent: &self.sent,
            sent_here: self.last_sent.get(&shape),
            presses_keys: has_keys && !takes_lines,
        };
        for _ in 0..TRIES {
            let (tactic, visits) = self.runs.entry(shape).or_insert((Tactic::Example, 0));
            if *visits == 0 {
                *tactic =
                    self.weights.choose_weighted(&mut self.rng, |&(_, weight)| weight).ok()?.0;
                *visits = *RUN_LENGTHS.choose(&mut self.rng)?;
            }
            let is_wise =
                |action: &Action, luck: f64| !prompt.ends(action) && prompt.risk(action) <= luck;
            match situation.propose(*tactic, &mut self.rng) {
                Some(action) if is_wise(&action, self.rng.random()) => {
                    *visits -= 1;
                    self.length = MAX_LENGTH.min(self.length + usize::from(*visits > 2));
                    return Some(action);
                }
                _ => *visits = 0,
            }
        }
        situation.propose(Tactic::AnyEffect, &mut self.rng)
    }
}
