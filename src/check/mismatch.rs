//! The ways in which a reply can differ from its transcript.

use std::process::ExitStatus;

use crate::program::Fault;

pub struct Mismatch {
    /// The step's index.
    pub step: usize,
    pub problem: Problem,
}

/// Texts are in the form in which they were compared.
pub enum Problem {
    Prompt {
        expected: String,
        actual: String,
    },
    Answer {
        expected: String,
        actual: String,
    },
    /// The answer lacks a text of `contains`.
    Missing {
        text: String,
        actual: String,
    },
    /// The answer holds a text of `absent`.
    Present {
        text: String,
        actual: String,
    },
    /// A text under `key` matched only because a comment took its end.
    Cut {
        key: &'static str,
        actual: String,
    },
    /// The partner has ended, or has not, against the step's `ends`.
    Ends {
        has_ended: bool,
    },
    /// The partner had ended before the step.
    AfterEnd,
    Crash(ExitStatus),
    Fault(Fault),
}

impl Problem {
    /// Whether no further step can be played.
    pub fn is_fatal(&self) -> bool {
        matches!(self, Self::AfterEnd | Self::Crash(_) | Self::Fault(_))
    }
}
