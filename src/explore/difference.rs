//! Breaks a check's mismatches into single differences, so that each can be known again in
//! another dialogue.

use similar::{DiffTag, TextDiff};

use super::shape::{Shape, Shaper};
use crate::check::{Checked, Field, Mismatch, Problem, words};
use crate::program::Fault;

pub struct Difference {
    /// How many inputs it takes to see it.
    pub position: usize,
    /// The same wherever this symptom shows: mostly the words before the one that is wrong.
    pub symptom: Shape,
    /// The message that the reference gives there, if the difference is in one.
    pub message: Option<Shape>,
    /// Whether what follows says nothing, since the program has stopped or asks something else.
    pub derails: bool,
}

/// How many inputs it takes to see a mismatch. A step's prompt ends the reply before it.
pub fn position(mismatch: &Mismatch) -> usize {
    match mismatch.problem {
        Problem::Differs { field: Field::Prompt, .. } | Problem::AfterEnd => {
            mismatch.step.saturating_sub(1)
        }
        _ => mismatch.step,
    }
}

/// In the order of the dialogue. `is_prompt` says whether the reference has such a prompt.
pub fn all(
    checked: &Checked,
    shaper: &Shaper,
    is_prompt: impl Fn(Shape) -> bool,
) -> Vec<Difference> {
    let mut differences = Vec::new();
    for mismatch in &checked.mismatches {
        let position = position(mismatch).min(checked.dialogue.len() - 1);
        let Problem::Differs { field, expected, actual } = &mismatch.problem else {
            let symptom = whole_symptom(&mismatch.problem, checked, shaper);
            let is_file =
                matches!(mismatch.problem, Problem::MissingFile(_) | Problem::UnwantedFile { .. });
            differences.push(Difference { position, symptom, message: None, derails: !is_file });
            continue;
        };
        let [expected, actual] = checked.comparison.for_diff(expected, actual);
        let is_other_prompt = matches!(field, Field::Prompt)
            && shaper.line(&expected) != shaper.line(&actual)
            && is_prompt(shaper.line(&actual));
        let place = match field {
            Field::File(name) => name.as_str(),
            _ => "",
        };
        let symptoms = text_symptoms(&expected, &actual, shaper);
        // What a diff of lines cannot show, such as a final blank line, still differs.
        let fallback = symptoms.is_empty().then(|| (shaper.line(&expected), None));
        differences.extend(symptoms.into_iter().chain(fallback).map(|(symptom, message)| {
            Difference {
                position,
                symptom: Shape::of((place, symptom)),
                message,
                derails: is_other_prompt,
            }
        }));
    }
    differences
}

fn whole_symptom(problem: &Problem, checked: &Checked, shaper: &Shaper) -> Shape {
    let errors = checked.dialogue.last().map_or("", |last| &last.reply.errors);
    match problem {
        // A stack trace says where, and the same fault may crash with other data.
        Problem::Crash(status) => {
            let places = errors
                .lines()
                .filter(|line| line.trim_start().starts_with("at ") || line.contains(", line "));
            let places: Vec<_> = places.map(|line| line.rsplit(['/', '\\']).next()).collect();
            Shape::of(("crash", status.to_string(), places))
        }
        Problem::Fault(Fault::Hang(_)) => Shape::of("hang"),
        Problem::Fault(_) => Shape::of("flood"),
        Problem::MissingFile(name)
        | Problem::UnwantedFile { name, .. }
        | Problem::UnreadableFile(name, _) => Shape::of(("file", shaper.line(name))),
        Problem::Status { .. } => Shape::of("status"),
        Problem::Ends { has_ended: false } => Shape::of("goes on"),
        _ => Shape::of("has ended"),
    }
}

/// Each with the message that it is in.
fn text_symptoms(expected: &str, actual: &str, shaper: &Shaper) -> Vec<(Shape, Option<Shape>)> {
    let expected: Vec<_> = expected.lines().collect();
    let actual: Vec<_> = actual.lines().collect();
    let mut symptoms = Vec::new();
    for operation in TextDiff::from_slices(&expected, &actual)
        .ops()
        .iter()
        .filter(|each| each.tag() != DiffTag::Equal)
    {
        let old = &expected[operation.old_range()];
        let new = &actual[operation.new_range()];
        match old.first() {
            Some(_) if old.len() == new.len() => {
                for (old, new) in old.iter().zip(new) {
                    symptoms.extend(
                        line_symptoms(old, new, shaper)
                            .into_iter()
                            .map(|symptom| (symptom, Some(shaper.line(old)))),
                    );
                }
            }
            Some(first) => symptoms.push((shaper.line(first), Some(shaper.line(first)))),
            None => symptoms
                .extend(new.first().map(|extra| (shaper.line(extra), Some(shaper.line(extra))))),
        }
    }
    symptoms
}

/// Where one message has other values, a symptom for each of them. Otherwise one for the message.
fn line_symptoms(expected: &str, actual: &str, shaper: &Shaper) -> Vec<Shape> {
    const CONTEXT_WORDS: usize = 3;
    let old = words::split(expected);
    let new = words::split(actual);
    let wrong: Vec<usize> =
        (0..old.len().min(new.len())).filter(|&index| old[index] != new[index]).collect();
    let context = |index: usize| {
        let named = old[..index]
            .iter()
            .rev()
            .map(|word| shaper.word(word.text))
            .filter(|word| !["#", ","].contains(word));
        Shape::of(named.take(CONTEXT_WORDS).collect::<Vec<_>>())
    };
    let is_value = |&index: &usize| shaper.word(old[index].text) == "#";
    if old.len() == new.len() && wrong.iter().all(is_value) {
        // Values in a row have the same words before them, and a list has many.
        let place = |index: usize| {
            old[..index]
                .iter()
                .rev()
                .take_while(|word| shaper.word(word.text) == "#")
                .count()
                .min(3)
        };
        return wrong.iter().map(|&index| Shape::of((context(index), place(index)))).collect();
    }
    match wrong.first().copied().unwrap_or(old.len().min(new.len())) {
        0 => vec![shaper.line(expected)],
        first => vec![context(first)],
    }
}
