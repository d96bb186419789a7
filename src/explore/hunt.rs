//! Tries the search's dialogues on one program, and keeps what it finds.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::confirm::confirm;
use super::difference::{self, Difference};
use super::find::{Diagnosis, Find};
use super::ledger::{Ledger, News};
use super::reference::Dialogue;
use super::search::{BATCH, Search};
use super::shape::Shape;
use super::shrink::{Witness, shrink};
use super::{Refusal, hurried_timeout};
use crate::check::{self, Problem, Subject, Until};
use crate::program::Fault;
use crate::transcript::Action;

/// Nobody mends more at once, and those after them are mostly their effects.
const MAX_FAULTS: usize = 5;
const MAX_SYMPTOMS: usize = 15;
/// Stands for a dialogue's time until the program has finished one.
const ASSUMED_TIME: Duration = Duration::from_millis(500);
/// Each hang costs a time-out, so shrinking has a limit.
const MAX_SHRINKING_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub dialogues: usize,
    pub inputs: usize,
    /// Whether the hunt stopped early, at its limit of finds.
    pub has_enough: bool,
}

#[derive(Default)]
pub struct Hunt {
    ledger: Ledger,
    finds: Vec<Find>,
    pub tally: Tally,
    /// How many of the search's own dialogues, and of its finds on any program, have been tried.
    tried: usize,
    tried_finds: usize,
    slowest: Duration,
    /// The program with a short time-out, once it has hung.
    hurried: Option<Box<dyn Subject>>,
}

/// One dialogue, as the program has played it.
struct Trial {
    dialogue: Arc<Dialogue>,
    differences: Vec<Difference>,
    /// `None` if the program hung.
    time: Option<Duration>,
}

impl Hunt {
    /// Goes on for as long as `goes_on` says, which is asked between batches of dialogues.
    pub fn run(
        &mut self,
        search: &mut Search,
        program: &dyn Subject,
        goes_on: &dyn Fn(&Tally) -> bool,
    ) -> Result<(), Refusal> {
        self.catch_up(search, program)?;
        while !self.tally.has_enough {
            let batch = search.batch(self.tried)?;
            self.tried += batch.len();
            self.try_batch(&batch, search, program, goes_on)?;
            if !goes_on(&self.tally) {
                break;
            }
        }
        Ok(())
    }

    /// Tries what has been found on other programs since the last call.
    pub fn catch_up(&mut self, search: &mut Search, program: &dyn Subject) -> Result<(), Refusal> {
        for batch in search.finds.clone()[self.tried_finds..].chunks(BATCH) {
            self.try_batch(batch, search, program, &|_| true)?;
        }
        self.tried_finds = search.finds.len();
        Ok(())
    }

    /// One for each fault, the shortest first.
    pub fn into_finds(self, search: &Search) -> Vec<Find> {
        Diagnosis { ledger: &self.ledger, knowledge: &search.knowledge }.faults(self.finds)
    }

    fn try_batch(
        &mut self,
        batch: &[Arc<Dialogue>],
        search: &mut Search,
        program: &dyn Subject,
        goes_on: &dyn Fn(&Tally) -> bool,
    ) -> Result<(), Refusal> {
        let trials = batch.par_iter().map(|dialogue| self.trial(dialogue.clone(), search, program));
        let trials = trials.collect::<Result<Vec<_>, _>>()?;
        for trial in &trials {
            self.tally.dialogues += 1;
            self.tally.inputs += trial.dialogue.actions.len();
            self.slowest = self.slowest.max(trial.time.unwrap_or_default());
            let shaper = search.reference.shaper(trial.dialogue.setting, &trial.dialogue.actions);
            self.ledger.note_agreements(&trial.dialogue, &trial.differences, &shaper);
        }
        if self.hurried.is_none() && trials.iter().any(|trial| trial.time.is_none()) {
            let slowest = if self.slowest.is_zero() { ASSUMED_TIME } else { self.slowest };
            self.hurried = program.hurried(hurried_timeout(slowest));
        }
        // The earliest difference is the quickest to shrink.
        let mut trials: Vec<_> = trials.iter().collect();
        trials.sort_by_key(|trial| {
            if let News::At(position) = self.ledger.news(&trial.differences) {
                position
            } else {
                usize::MAX
            }
        });
        for trial in trials {
            let is_worth_it = |hunt: &Self| {
                !hunt.tally.has_enough && (hunt.finds.is_empty() || goes_on(&hunt.tally))
            };
            while is_worth_it(self) && self.follow_up(trial, search, program)? {}
        }
        Ok(())
    }

    /// Returns whether the ledger has changed, so that the trial may now show something else.
    fn follow_up(
        &mut self,
        trial: &Trial,
        search: &mut Search,
        program: &dyn Subject,
    ) -> Result<bool, Refusal> {
        let dialogue = &trial.dialogue;
        match self.ledger.news(&trial.differences) {
            News::At(length) => {
                let witness = Witness { dialogue: dialogue.clone(), length };
                return self.pursue(witness, &trial.differences, search, program);
            }
            News::Behind(suspects) => {
                let actions = without(&dialogue.actions, &suspects);
                let clean = self.trial(
                    search.reference.dialogue(dialogue.setting, &actions)?,
                    search,
                    program,
                )?;
                if let News::At(length) = self.ledger.news(&clean.differences) {
                    self.pursue(
                        Witness { dialogue: clean.dialogue, length },
                        &clean.differences,
                        search,
                        program,
                    )?;
                }
            }
            News::Nothing => {}
        }
        self.improve(trial, search, program)?;
        Ok(false)
    }

    /// Shrinks and confirms a new difference. Returns whether the ledger has changed.
    fn pursue(
        &mut self,
        witness: Witness,
        differences: &[Difference],
        search: &mut Search,
        program: &dyn Subject,
    ) -> Result<bool, Refusal> {
        let entries = self.ledger.known.len() + self.ledger.noise.len();
        // Where the reference differs from itself, as with a clock, there is nothing to shrink.
        let own = play(witness.dialogue.clone(), search, &search.reference)?.differences;
        self.ledger.noise.extend(
            own.iter()
                .filter(|each| each.message.is_some())
                .map(|each| each.symptom)
                .filter(|symptom| !self.ledger.known.contains(symptom)),
        );
        if !matches!(self.ledger.news(differences), News::At(length) if length == witness.length) {
            return Ok(true);
        }
        let first_symptoms = symptoms_at(differences, witness.length);
        let locate = |differences: &[Difference]| match self.ledger.news(differences) {
            News::At(position) => Some(position),
            News::Nothing | News::Behind(_) => None,
        };
        let (symptoms, find) = self.shrink_and_confirm(witness, &locate, search, program)?;
        if let Some(find) = find.filter(|find| {
            self.finds.iter().all(|old| old.dialogue.actions != find.dialogue.actions)
        }) {
            self.ledger.known.extend(symptoms);
            self.keep(find, search);
        } else {
            let unrepeated =
                if symptoms.is_subset(&self.ledger.known) { first_symptoms } else { symptoms };
            self.ledger.noise.extend(unrepeated.difference(&self.ledger.known));
        }
        Ok(self.ledger.known.len() + self.ledger.noise.len() > entries)
    }

    /// Shrinking can get stuck, so a known symptom that shows sooner is shrunk again.
    fn improve(
        &mut self,
        trial: &Trial,
        search: &mut Search,
        program: &dyn Subject,
    ) -> Result<(), Refusal> {
        let mut real =
            trial.differences.iter().filter(|each| !self.ledger.noise.contains(&each.symptom));
        let Some(first) = real.next() else { return Ok(()) };
        let is_longer = |find: &Find| {
            find.symptoms.contains(&first.symptom) && find.dialogue.actions.len() > first.position
        };
        let Some(index) = self.finds.iter().position(is_longer) else { return Ok(()) };
        let locate = |differences: &[Difference]| {
            differences.iter().find(|each| each.symptom == first.symptom).map(|each| each.position)
        };
        let witness = Witness { dialogue: trial.dialogue.clone(), length: first.position };
        match self.shrink_and_confirm(witness, &locate, search, program)? {
            (symptoms, Some(find)) => {
                self.ledger.known.extend(symptoms);
                self.finds.remove(index);
                self.keep(find, search);
            }
            (_, None) => drop(self.finds[index].symptoms.remove(&first.symptom)),
        }
        Ok(())
    }

    /// Also returns the symptoms at the end of the shrunk dialogue.
    fn shrink_and_confirm(
        &self,
        witness: Witness,
        locate: &(dyn Fn(&[Difference]) -> Option<usize> + Sync),
        search: &Search,
        program: &dyn Subject,
    ) -> Result<(HashSet<Shape>, Option<Find>), Refusal> {
        let setting = witness.dialogue.setting;
        let try_actions = |actions: &[Action]| {
            self.trial(search.reference.dialogue(setting, actions)?, search, program)
        };
        let start = Instant::now();
        let shows_difference = |actions: &[Action]| {
            if start.elapsed() > MAX_SHRINKING_TIME {
                return Ok(None);
            }
            let trial = try_actions(actions)?;
            Ok(locate(&trial.differences)
                .map(|length| Witness { dialogue: trial.dialogue, length }))
        };
        let shrunk = shrink(witness, &search.knowledge, &shows_difference)?;
        let is_minimal = start.elapsed() <= MAX_SHRINKING_TIME;

        let Trial { dialogue, differences, .. } = try_actions(shrunk.actions())?;
        let symptoms = symptoms_at(&differences, shrunk.length);
        let last = differences.iter().filter(|each| each.position == shrunk.length);
        let message = last
            .filter(|each| !self.ledger.known.contains(&each.symptom))
            .find_map(|each| each.message);
        let mut symptoms_of_tails = HashSet::new();
        for tail in tails(&dialogue, &differences) {
            symptoms_of_tails
                .extend(&symptoms_at(&try_actions(&tail)?.differences, tail.len()) - &symptoms);
        }
        let find =
            confirm(&dialogue, &search.reference, program)?.map(|(transcript, checked)| Find {
                transcript,
                checked,
                alike: Vec::new(),
                is_minimal,
                dialogue,
                symptoms: symptoms.clone(),
                symptoms_of_tails,
                message,
            });
        Ok((symptoms, find))
    }

    fn keep(&mut self, find: Find, search: &mut Search) {
        let is_same = |known: &Arc<Dialogue>| {
            known.setting == find.dialogue.setting && known.actions == find.dialogue.actions
        };
        if !search.finds.iter().any(is_same) {
            self.tried_finds += usize::from(self.tried_finds == search.finds.len());
            search.finds.push(find.dialogue.clone());
        }
        match self.finds.iter_mut().find(|old| old.dialogue.actions == find.dialogue.actions) {
            Some(same) => same.symptoms.extend(find.symptoms),
            None => self.finds.push(find),
        }
        let diagnosis = Diagnosis { ledger: &self.ledger, knowledge: &search.knowledge };
        let faults = diagnosis.count_faults(&self.finds);
        self.tally.has_enough = faults >= MAX_FAULTS || self.finds.len() >= MAX_SYMPTOMS;
    }

    fn trial(
        &self,
        dialogue: Arc<Dialogue>,
        search: &Search,
        program: &dyn Subject,
    ) -> Result<Trial, Refusal> {
        play(dialogue, search, self.hurried.as_deref().unwrap_or(program))
    }
}

fn play(dialogue: Arc<Dialogue>, search: &Search, program: &dyn Subject) -> Result<Trial, Refusal> {
    let start = Instant::now();
    let checked =
        check::check(&dialogue.transcript, program, Until::LastStep).map_err(Refusal::Program)?;
    let has_hung = checked
        .mismatches
        .iter()
        .any(|each| matches!(each.problem, Problem::Fault(Fault::Hang(_))));
    let shaper = search.reference.shaper(dialogue.setting, &dialogue.actions);
    let differences =
        difference::all(&checked, &shaper, |prompt| search.knowledge.prompt(prompt).is_some());
    Ok(Trial { dialogue, differences, time: (!has_hung).then(|| start.elapsed()) })
}

fn symptoms_at(differences: &[Difference], position: usize) -> HashSet<Shape> {
    differences.iter().filter(|each| each.position == position).map(|each| each.symptom).collect()
}

/// The dialogue from each return to its first prompt, and without the inputs that differ earlier.
fn tails(dialogue: &Dialogue, differences: &[Difference]) -> Vec<Vec<Action>> {
    let actions = &dialogue.actions;
    let prompt = |index: usize| dialogue.transitions[index].from;
    let returns = (1..actions.len())
        .filter(|&index| prompt(index) == prompt(0) && prompt(index - 1) != prompt(0));
    let mut tails: Vec<_> = returns.map(|start| actions[start..].to_vec()).collect();
    let earlier =
        differences.iter().map(|each| each.position).filter(|&position| position < actions.len());
    let clean = without(actions, &earlier.collect::<Vec<_>>());
    tails.extend((clean.len() < actions.len()).then_some(clean));
    tails
}

/// Positions count from 1, since 0 is the opening.
fn without(actions: &[Action], positions: &[usize]) -> Vec<Action> {
    let kept = (1..).zip(actions).filter(|(position, _)| !positions.contains(position));
    kept.map(|(_, action)| action.clone()).collect()
}
