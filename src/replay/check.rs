//! Walks a transcript's steps and collects where the answers differ.

use crate::transcript::{Action, Given, Outline, Place, Step, Transcript, without_final_line_end};

/// A started game.
pub trait Subject {
    fn act(&mut self, given: &Given, action: &Action);
    /// What it printed last, up to the prompt.
    fn answer(&self) -> &str;
    /// `None` once it has ended.
    fn prompt(&self) -> Option<&str>;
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
}

pub fn check(
    transcript: &Transcript,
    outline: &Outline,
    subject: &mut impl Subject,
) -> Vec<Mismatch> {
    let mut mismatches = Vec::new();
    let mut expected_prompt = None;
    for (index, step) in transcript.steps.iter().enumerate() {
        let mut report = |problem| mismatches.push(Mismatch { step: index, problem });
        if step.prompt.is_some() {
            expected_prompt.clone_from(&step.prompt);
        }
        match (subject.prompt(), &expected_prompt) {
            (None, _) if step.action.is_some() || step.prompt.is_some() => {
                report(Problem::AfterEnd);
                break;
            }
            (Some(actual), Some(expected)) if actual != expected => {
                report(Problem::Prompt { expected: expected.clone(), actual: actual.into() });
                // One changed prompt is one failure, not one for each step that it holds for.
                expected_prompt = Some(actual.into());
            }
            _ => {}
        }
        if let Some(action) = &step.action {
            subject.act(&step.given, action);
        }
        let is_cut = |key| outline.is_cut_by_comment(Place::Step(index, key));
        check_answer(step, subject.answer(), is_cut, &mut report);
        let has_ended = subject.prompt().is_none();
        if step.ends == Some(!has_ended) {
            report(Problem::Ends { has_ended });
        }
    }
    mismatches
}

fn check_answer(
    step: &Step,
    answer: &str,
    is_cut: impl Fn(&'static str) -> bool,
    report: &mut impl FnMut(Problem),
) {
    if let Some(expected) = &step.expect
        && without_final_line_end(expected) != without_final_line_end(answer)
    {
        report(Problem::Answer { expected: expected.clone(), actual: answer.into() });
    }
    for (key, texts, is_wanted) in
        [("contains", &step.contains, true), ("absent", &step.absent, false)]
    {
        for text in texts {
            let runs_into_hash =
                answer.split(text.as_str()).skip(1).any(|rest| rest.starts_with(" #"));
            if runs_into_hash && is_cut(key) {
                report(Problem::Cut { key, actual: answer.into() });
            } else if answer.contains(without_final_line_end(text)) != is_wanted {
                let (text, actual) = (text.clone(), answer.into());
                report(if is_wanted {
                    Problem::Missing { text, actual }
                } else {
                    Problem::Present { text, actual }
                });
            }
        }
    }
}
