//! What is known of one program's differences, and which of them follow from which.

use std::collections::{HashMap, HashSet};

use super::difference::Difference;
use super::reference::Dialogue;
use super::shape::{Shape, Shaper};

#[derive(Default)]
pub struct Ledger {
    /// The symptoms that have been shown to be the program's.
    pub known: HashSet<Shape>,
    /// Those that did not repeat, as where the reference shows a clock.
    pub noise: HashSet<Shape>,
    /// For each message that the program has got right: the symptoms and kinds of reply that came
    /// before it every time.
    always_before: HashMap<Shape, HashSet<Shape>>,
}

/// What a dialogue has to show.
pub enum News {
    Nothing,
    /// After so many inputs, a difference that nothing known accounts for.
    At(usize),
    /// There is a new difference, but the known ones at these positions may have caused it.
    Behind(Vec<usize>),
}

impl Ledger {
    /// A known difference hides nothing that can be reached only through it. But a message that
    /// the program gets right without that difference, and wrong after it, is put down to it.
    pub fn news(&self, differences: &[Difference]) -> News {
        let mut earlier: Vec<&Difference> = Vec::new();
        let mut suspects = Vec::new();
        for step in differences.chunk_by(|one, next| one.position == next.position) {
            let real: Vec<_> =
                step.iter().filter(|each| !self.noise.contains(&each.symptom)).collect();
            let is_derailed_as_known = real.iter().any(|each| {
                each.derails && self.known.contains(&each.symptom) && each.message.is_none()
            });
            for new in real
                .iter()
                .filter(|each| !self.known.contains(&each.symptom) && !is_derailed_as_known)
            {
                let causes = earlier
                    .iter()
                    .filter(|cause| self.is_right_without(new.message, cause.symptom));
                let causes: Vec<_> = causes.map(|cause| cause.position).collect();
                if causes.is_empty() {
                    return News::At(new.position);
                }
                suspects.extend(causes);
            }
            if step.iter().any(|each| each.derails) {
                break;
            }
            earlier.extend(real.into_iter().filter(|each| self.known.contains(&each.symptom)));
        }
        if suspects.is_empty() { News::Nothing } else { News::Behind(suspects) }
    }

    /// Whether the program has got the message right where `earlier` had not happened. A crash or
    /// an exit status has no message, and is taken to be right elsewhere.
    pub fn is_right_without(&self, message: Option<Shape>, earlier: Shape) -> bool {
        let always_before = self.always_before.get(&message.unwrap_or(Shape::of("the end")));
        always_before.is_some_and(|always| !always.contains(&earlier))
    }

    pub fn note_agreements(
        &mut self,
        dialogue: &Dialogue,
        differences: &[Difference],
        shaper: &Shaper,
    ) {
        let mut before = HashSet::new();
        for (position, step) in
            dialogue.transcript.steps.iter().enumerate().take(dialogue.actions.len() + 1)
        {
            let here: Vec<_> =
                differences.iter().filter(|each| each.position == position).collect();
            if here.iter().any(|each| each.derails) {
                return;
            }
            let next_prompt =
                dialogue.transcript.steps.get(position + 1).and_then(|next| next.prompt.as_ref());
            let texts = step
                .expect
                .iter()
                .chain(&step.stderr)
                .chain(step.files.values().flatten())
                .chain(next_prompt);
            let mut messages: Vec<_> =
                texts.flat_map(|text| text.lines()).map(|line| shaper.line(line)).collect();
            messages.extend((position == dialogue.actions.len()).then(|| Shape::of("the end")));
            let is_wrong = |message: &Shape| {
                here.iter().any(|each| {
                    each.message == Some(*message) && !self.noise.contains(&each.symptom)
                })
            };
            messages.retain(|message| !is_wrong(message));
            for message in messages {
                let always = self.always_before.entry(message).or_insert_with(|| before.clone());
                always.retain(|earlier| before.contains(earlier));
            }
            before.extend(here.iter().map(|each| each.symptom));
            before.extend(position.checked_sub(1).map(|index| dialogue.transitions[index].kind));
        }
    }
}
