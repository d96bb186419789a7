//! Walks a transcript's steps and collects where the answers differ.

use super::compare::Comparison;
use crate::program::Fault;
use crate::transcript::{Action, Given, Outline, Place, Step, Transcript};

/// A started game.
pub trait Subject {
    fn act(&mut self, given: &Given, action: &Action);
    /// What it printed last, up to the prompt.
    fn answer(&self) -> &str;
    /// `None` once it has ended.
    fn prompt(&self) -> Option<&str>;
    /// What went wrong in place of the last answer.
    fn take_fault(&mut self) -> Option<Fault> {
        None
    }
}

pub struct Mismatch {
    /// The step's index.
    pub step: usize,
    pub problem: Problem,
}

pub enum Problem {
    Prompt {
        expected: String,
        actual: String,
    },
    Answer {
        expected: String,
        actual: String,
    },
    Missing {
        text: String,
        actual: String,
    },
    Present {
        text: String,
        actual: String,
    },
    /// A text under `key` matched only because a comment took its end.
    Cut {
        key: &'static str,
        actual: String,
    },
    /// The game has ended, or has not, against the step's `ends`.
    Ends {
        has_ended: bool,
    },
    AfterEnd,
    /// It came before the first input was sent.
    OpeningFault(Fault),
    Fault(Fault),
}

/// Gives the mismatches of each step that has any. Steps are played only as far as it is asked.
pub fn check(
    transcript: &Transcript,
    outline: &Outline,
    subject: &mut impl Subject,
    comparison: Comparison,
) -> impl Iterator<Item = Vec<Mismatch>> {
    let (mut expected_prompt, mut is_over) = (None, false);
    let check_step = move |(index, step): (usize, &Step)| {
        if is_over {
            return None;
        }
        let mut problems = Vec::new();
        if step.prompt.is_some() {
            expected_prompt.clone_from(&step.prompt);
        }
        let mut fatal = subject.take_fault().map(Problem::OpeningFault);
        match (subject.prompt(), &expected_prompt) {
            (None, _) if step.action.is_some() || step.prompt.is_some() => {
                fatal = fatal.or(Some(Problem::AfterEnd))
            }
            (Some(actual), Some(expected)) if !comparison.is_same_prompt(expected, actual) => {
                let [shown, found] = [expected, actual].map(|prompt| comparison.shown(prompt, ""));
                problems.push(Problem::Prompt { expected: shown, actual: found });
                // One changed prompt is one failure, not one for each step that it holds for.
                expected_prompt = Some(actual.into());
            }
            _ => {}
        }
        if let Some(action) = step.action.as_ref().filter(|_| fatal.is_none()) {
            subject.act(&step.given, action);
            fatal = subject.take_fault().map(Problem::Fault);
        }
        is_over = fatal.is_some();
        if !is_over {
            let is_cut = |key| outline.is_cut_by_comment(Place::Step(index, key));
            check_answer(step, subject.answer(), comparison, is_cut, &mut |problem| {
                problems.push(problem)
            });
            let has_ended = subject.prompt().is_none();
            problems.extend((step.ends == Some(!has_ended)).then_some(Problem::Ends { has_ended }));
        }
        Some(
            problems
                .into_iter()
                .chain(fatal)
                .map(|problem| Mismatch { step: index, problem })
                .collect::<Vec<_>>(),
        )
    };
    transcript
        .steps
        .iter()
        .enumerate()
        .map_while(check_step)
        .filter(|mismatches| !mismatches.is_empty())
}

fn check_answer(
    step: &Step,
    answer: &str,
    comparison: Comparison,
    is_cut: impl Fn(&'static str) -> bool,
    report: &mut impl FnMut(Problem),
) {
    let input = if let Some(Action::Line(line)) = &step.action { line } else { "" };
    if let Some(expected) = &step.expect
        && !comparison.is_same_answer(expected, answer, input)
    {
        report(Problem::Answer {
            expected: comparison.shown(expected, ""),
            actual: comparison.shown(answer, input),
        });
    }
    for (key, texts, is_wanted) in
        [("contains", &step.contains, true), ("absent", &step.absent, false)]
    {
        for text in texts {
            let runs_into_hash =
                answer.split(text.as_str()).skip(1).any(|rest| rest.starts_with(" #"));
            if runs_into_hash && is_cut(key) {
                report(Problem::Cut { key, actual: answer.into() });
            } else if comparison.holds(answer, text, input) != is_wanted {
                let (text, actual) = (text.clone(), comparison.shown(answer, input));
                report(if is_wanted {
                    Problem::Missing { text, actual }
                } else {
                    Problem::Present { text, actual }
                });
            }
        }
    }
}
