//! A confirmed difference, and which others seem to be the same fault.

use std::collections::HashSet;
use std::sync::Arc;

use super::knowledge::Knowledge;
use super::ledger::Ledger;
use super::reference::Dialogue;
use super::shape::Shape;
use crate::check::Checked;
use crate::transcript::{Action, Transcript};

pub struct Find {
    /// The reference passes it.
    pub transcript: Transcript,
    /// How the program fails it.
    pub checked: Checked,
    /// The inputs of other differences that seem to have the same cause.
    pub alike: Vec<Vec<Action>>,
    /// False if shrinking ran out of time.
    pub is_minimal: bool,
    pub(super) dialogue: Arc<Dialogue>,
    pub(super) symptoms: HashSet<Shape>,
    pub(super) message: Option<Shape>,
    /// Other symptoms, which parts of it show when they are played alone.
    pub(super) symptoms_of_tails: HashSet<Shape>,
}

/// What it takes to guess at the cause of a find.
pub struct Diagnosis<'a> {
    pub ledger: &'a Ledger,
    pub knowledge: &'a Knowledge,
}

impl Diagnosis<'_> {
    /// One find for each fault, the shortest first.
    pub fn faults(&self, mut finds: Vec<Find>) -> Vec<Find> {
        finds.sort_by_key(|find| find.dialogue.actions.len());
        let mut faults: Vec<Find> = Vec::new();
        for find in finds {
            match faults.iter_mut().find(|fault| self.have_one_cause(fault, &find)) {
                Some(fault) => fault.alike.push(find.dialogue.actions.clone()),
                None => faults.push(find),
            }
        }
        faults
    }

    pub fn count_faults(&self, finds: &[Find]) -> usize {
        let is_first_of_its_fault = |&index: &usize| {
            finds[..index].iter().all(|old| !self.have_one_cause(old, &finds[index]))
        };
        (0..finds.len()).filter(is_first_of_its_fault).count()
    }

    fn have_one_cause(&self, one: &Find, other: &Find) -> bool {
        let cause = self.cause(one);
        cause.is_some() && cause == self.cause(other)
            || !one.symptoms.is_disjoint(&other.symptoms_of_tails)
            || !other.symptoms.is_disjoint(&one.symptoms_of_tails)
    }

    /// A shrunk dialogue needs each of its inputs. Of those without which the program gets the last
    /// message right, the one with the rarest kind of reply is likeliest to be what it mishandles.
    fn cause(&self, find: &Find) -> Option<Shape> {
        let (_, earlier) = find.dialogue.transitions.split_last()?;
        let kinds = earlier.iter().map(|transition| transition.kind);
        let needless = kinds.filter(|&kind| self.ledger.is_right_without(find.message, kind));
        needless.min_by_key(|&kind| self.knowledge.frequency(kind))
    }
}
