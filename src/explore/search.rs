//! The sequence of dialogues to try. It depends only on the reference, the transcripts and the
//! seed, so a whole class shares it.

use std::collections::HashSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::knowledge::Knowledge;
use super::reference::{Dialogue, Dropped, Reference};
use super::setting::Setting;
use super::shape::{Shape, data_words};
use super::walk::Walk;
use super::{Refusal, text_of};
use crate::check::Subject;
use crate::check::record::Take;
use crate::play::dialogue::Rng;
use crate::transcript::{Action, Transcript};

/// So many dialogues are made side by side, whatever the number of cores, before the search
/// learns from them.
pub const BATCH: usize = 6;
/// Past this many, each program gets dialogues of its own, and memory stays bounded.
const MAX_SHARED: usize = 3_000;
/// So many of the transcripts' own dialogues come first, and the others after as many new ones.
const FIRST_EXAMPLES: usize = BATCH;
const PROBES_FOR_CHANCE: usize = 3;

pub struct Search<'a> {
    pub(super) reference: Reference<'a>,
    pub(super) knowledge: Knowledge,
    /// The shrunk dialogues on which some program has differed.
    pub(super) finds: Vec<Arc<Dialogue>>,
    /// The transcripts' own dialogues, but for those that are left to chance.
    examples: Vec<Arc<Dialogue>>,
    shared: Vec<Arc<Dialogue>>,
    rng: Rng,
    pub dropped: Dropped,
    /// How many transcripts are left out, since the reference does not repeat them.
    pub left_out: usize,
}

/// A new dialogue, with what the search learns from.
struct Walked {
    dialogue: Dialogue,
    take: Take,
    last_prompt: Option<Shape>,
}

impl<'a> Search<'a> {
    pub fn new(
        subject: &'a dyn Subject,
        transcripts: &[&Transcript],
        seed: u64,
    ) -> Result<Self, Refusal> {
        let groups = by_setting(transcripts);
        let mut search = Self {
            reference: Reference::new(
                subject,
                groups.iter().map(|group| Setting::new(group)).collect(),
            ),
            knowledge: Knowledge::default(),
            finds: Vec::new(),
            examples: Vec::new(),
            shared: Vec::new(),
            rng: Rng::seed_from_u64(seed),
            dropped: Dropped::default(),
            left_out: 0,
        };
        if groups.is_empty() {
            return Err(Refusal::NoTranscript);
        }
        for (setting, group) in groups.iter().enumerate() {
            search.study(setting, group)?;
        }
        search.leave_out_chance(transcripts.len())?;
        search.shared.extend(search.examples.iter().take(FIRST_EXAMPLES).cloned());
        Ok(search)
    }

    /// How many kinds of reply the reference has given.
    pub fn kinds(&self) -> usize {
        self.knowledge.kinds()
    }

    /// The dialogues that follow the first `tried`.
    pub(super) fn batch(&mut self, tried: usize) -> Result<Vec<Arc<Dialogue>>, Refusal> {
        if tried < self.shared.len() {
            return Ok(self.shared[tried..].iter().take(BATCH).cloned().collect());
        }
        let mut batch = Vec::new();
        for walked in self.walk(BATCH, None)? {
            self.knowledge.learn(&walked.dialogue, &walked.take.dialogue, walked.last_prompt);
            self.count_if_dropped(&walked.dialogue)?;
            batch.push(Arc::new(walked.dialogue));
        }
        // The rest of the examples are spread thinly, since a replay checks them anyway.
        batch.extend(self.examples.get(FIRST_EXAMPLES + tried / BATCH).cloned());
        if self.shared.len() < MAX_SHARED {
            self.shared.extend(batch.iter().cloned());
        }
        Ok(batch)
    }

    /// Plays the transcripts' inputs, and learns from those that repeat.
    fn study(&mut self, setting: usize, transcripts: &[&Transcript]) -> Result<(), Refusal> {
        let actions = |transcript: &Transcript| {
            transcript.steps.iter().filter_map(|step| step.action.clone()).collect::<Vec<_>>()
        };
        let takes = transcripts
            .par_iter()
            .map(|transcript| self.reference.take(setting, &actions(transcript)));
        let mut takes = takes.collect::<Result<Vec<_>, _>>()?;
        self.reference.settings[setting].note_omissions(transcripts, &takes);
        self.reference.message_words.extend(takes.iter().flat_map(message_words));

        let dialogues: Vec<_> =
            takes.iter_mut().map(|take| self.reference.describe(setting, take)).collect();
        let repeats = dialogues
            .par_iter()
            .map(|dialogue| self.reference.repeats(dialogue))
            .collect::<Result<Vec<_>, _>>()?;
        for ((dialogue, take), repeats) in dialogues.into_iter().zip(takes).zip(repeats) {
            self.count_if_dropped(&dialogue)?;
            if take.dialogue.is_empty() || has_ended_at_once(&take) && has_inputs(transcripts) {
                continue;
            } else if repeats {
                self.knowledge.learn_example(&dialogue, &take.dialogue);
                self.examples.push(Arc::new(dialogue));
            } else {
                self.left_out += 1;
            }
        }
        Ok(())
    }

    /// A transcript may repeat only because it stops before chance comes in. So each setting is
    /// tried on longer dialogues too.
    fn leave_out_chance(&mut self, transcripts: usize) -> Result<(), Refusal> {
        if self.examples.is_empty() {
            return Err(if self.left_out > 0 { Refusal::Chance } else { Refusal::BrokenReference });
        }
        let mut steady_settings = HashSet::new();
        for setting in 0..self.reference.settings.len() {
            if self.examples.iter().any(|example| example.setting == setting) {
                let probes = self.walk(PROBES_FOR_CHANCE, Some(setting))?;
                let repeats =
                    probes.par_iter().map(|probe| self.reference.repeats(&probe.dialogue));
                if !repeats.collect::<Result<Vec<_>, _>>()?.contains(&false) {
                    steady_settings.insert(setting);
                }
            }
        }
        if !steady_settings.is_empty() {
            self.left_out += self
                .examples
                .extract_if(.., |example| !steady_settings.contains(&example.setting))
                .count();
            self.knowledge.openings.retain(|opening| steady_settings.contains(&opening.setting));
        } else if transcripts == 1 {
            return Err(Refusal::Chance);
        }
        Ok(())
    }

    fn walk(&mut self, count: usize, setting: Option<usize>) -> Result<Vec<Walked>, Refusal> {
        let seeds: Vec<u64> = (0..count).map(|_| self.rng.random()).collect();
        let walks =
            seeds.into_par_iter().map(|seed| self.walk_one(Rng::seed_from_u64(seed), setting));
        let walks = walks.collect::<Result<Vec<_>, _>>()?;
        for (_, take, _) in &walks {
            self.reference.message_words.extend(message_words(take));
        }
        let describe = |(setting, mut take, last_prompt)| Walked {
            dialogue: self.reference.describe(setting, &mut take),
            take,
            last_prompt,
        };
        Ok(walks.into_par_iter().map(describe).collect())
    }

    /// Returns the setting, the take, and the prompt of its last input.
    fn walk_one(
        &self,
        mut rng: Rng,
        setting: Option<usize>,
    ) -> Result<(usize, Take, Option<Shape>), Refusal> {
        let example = &self.examples[rng.random_range(0..self.examples.len())];
        let builds_on_opening = setting.is_none() && rng.random_ratio(1, 3);
        let (setting, opening): (usize, &[Action]) = match self.knowledge.openings.choose(&mut rng)
        {
            Some(opening) if builds_on_opening => (opening.setting, &opening.actions),
            _ => (setting.unwrap_or(example.setting), &[]),
        };
        let mut last_prompt = None;
        let take = self.reference.timed(|| {
            let (take, prompt) =
                Walk::new(&self.knowledge, rng).play(&self.reference, setting, opening)?;
            last_prompt = prompt;
            Ok(take)
        })?;
        Ok((setting, take, last_prompt))
    }

    fn count_if_dropped(&mut self, dialogue: &Dialogue) -> Result<(), Refusal> {
        let Some(fatal) = &dialogue.fatal else { return Ok(()) };
        let whole: Vec<_> = dialogue.actions.iter().chain([fatal]).cloned().collect();
        // Mostly the last round is enough, and the reference's author would rather read that.
        let first_prompt = dialogue.transitions.first().map(|first| first.from);
        let returns = dialogue.transitions.iter().rposition(|each| each.to == first_prompt);
        let last_round = &whole[returns.map_or(0, |last| last + 1)..];
        let is_shorter = |actions: &[Action]| {
            self.dropped.count == 0 || actions.len() < self.dropped.shortest.len()
        };
        if is_shorter(last_round)
            && self.reference.dialogue(dialogue.setting, last_round)?.fatal.is_some()
        {
            self.dropped.shortest = last_round.to_vec();
        } else if is_shorter(&whole) {
            self.dropped.shortest = whole;
        }
        self.dropped.count += 1;
        Ok(())
    }
}

fn has_inputs(transcripts: &[&Transcript]) -> bool {
    transcripts.iter().flat_map(|transcript| &transcript.steps).any(|step| step.action.is_some())
}

/// As a command does whose script is missing.
fn has_ended_at_once(take: &Take) -> bool {
    take.dialogue.first().is_some_and(|opening| opening.reply.prompt().is_none())
}

fn by_setting<'a>(transcripts: &[&'a Transcript]) -> Vec<Vec<&'a Transcript>> {
    let mut groups: Vec<Vec<&Transcript>> = Vec::new();
    for &transcript in transcripts {
        match groups.iter_mut().find(|group| Setting::is_for(transcript, group[0])) {
            Some(group) => group.push(transcript),
            None => groups.push(vec![transcript]),
        }
    }
    groups
}

/// The words that the reference prints before it has been sent them.
fn message_words(take: &Take) -> HashSet<String> {
    let mut sent = HashSet::new();
    let mut own = HashSet::new();
    for exchange in &take.dialogue {
        sent.extend(exchange.action.iter().flat_map(|action| data_words(text_of(action))));
        let printed = format!("{}\n{}", exchange.reply.printed(), exchange.reply.errors);
        own.extend(data_words(&printed).filter(|word| !sent.contains(word)));
    }
    own
}
