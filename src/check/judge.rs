//! Holds replies against the steps of a transcript.

use super::{Comparison, Problem, Reply, State, typed_line};
use crate::transcript::{Outline, Place, Transcript};

pub struct Judge<'a> {
    transcript: &'a Transcript,
    outline: Outline<'a>,
    comparison: Comparison,
    /// A step's `prompt` holds until another is given.
    expected_prompt: Option<String>,
}

impl<'a> Judge<'a> {
    pub fn new(transcript: &'a Transcript, comparison: Comparison) -> Self {
        Self { transcript, outline: transcript.outline(), comparison, expected_prompt: None }
    }

    /// What is wrong with the state in which a step finds the partner.
    pub fn before(&mut self, index: usize, last: &Reply) -> Vec<Problem> {
        let step = &self.transcript.steps[index];
        if step.prompt.is_some() {
            self.expected_prompt.clone_from(&step.prompt);
        }
        if let Some(fault) = fault(last) {
            return vec![fault];
        }
        match last.prompt() {
            Some(prompt) => self.judge_prompt(prompt).into_iter().collect(),
            None if step.action.is_some() || step.prompt.is_some() => vec![Problem::AfterEnd],
            None => Vec::new(),
        }
    }

    /// What is wrong with the reply to a step.
    pub fn after(&self, index: usize, reply: &Reply) -> Vec<Problem> {
        if let Some(fault) = fault(reply) {
            return vec![fault];
        }
        let step = &self.transcript.steps[index];
        let mut problems = self.judge_answer(index, &reply.answer);
        let has_ended = reply.prompt().is_none();
        if step.ends == Some(!has_ended) {
            problems.push(Problem::Ends { has_ended });
        }
        problems
    }

    fn judge_prompt(&mut self, actual: &str) -> Option<Problem> {
        let expected = self.expected_prompt.as_mut()?;
        if self.comparison.is_same_prompt(expected, actual) {
            return None;
        }
        let problem = Problem::Prompt {
            expected: self.comparison.shown(expected, ""),
            actual: self.comparison.shown(actual, ""),
        };
        // One changed prompt is one failure, not one for each step that it holds for.
        *expected = actual.into();
        Some(problem)
    }

    fn judge_answer(&self, index: usize, answer: &str) -> Vec<Problem> {
        let step = &self.transcript.steps[index];
        let input = typed_line(step.action.as_ref());
        let actual = || self.comparison.shown(answer, input);
        let mut problems = Vec::new();
        if let Some(expected) = &step.expect
            && !self.comparison.is_same_answer(expected, answer, input)
        {
            let expected = self.comparison.shown(expected, "");
            problems.push(Problem::Answer { expected, actual: actual() });
        }
        for text in &step.contains {
            if self.is_cut(index, "contains", text, answer) {
                problems.push(Problem::Cut { key: "contains", actual: answer.into() });
            } else if !self.comparison.holds(answer, text, input) {
                problems.push(Problem::Missing { text: text.clone(), actual: actual() });
            }
        }
        for text in &step.absent {
            if self.is_cut(index, "absent", text, answer) {
                problems.push(Problem::Cut { key: "absent", actual: answer.into() });
            } else if self.comparison.holds(answer, text, input) {
                problems.push(Problem::Present { text: text.clone(), actual: actual() });
            }
        }
        problems
    }

    /// Whether YAML has taken the end of a text for a comment, as the answer goes on with ` #`.
    fn is_cut(&self, index: usize, key: &'static str, text: &str, answer: &str) -> bool {
        answer.split(text).skip(1).any(|rest| rest.starts_with(" #"))
            && self.outline.is_cut_by_comment(Place::Step(index, key))
    }
}

fn fault(reply: &Reply) -> Option<Problem> {
    match &reply.state {
        State::Failed(fault) => Some(Problem::Fault(fault.clone())),
        State::Ended(status) if !status.success() => Some(Problem::Crash(*status)),
        State::Ended(_) | State::Waiting { .. } => None,
    }
}
