//! The transcript format. It knows no game's rules or messages.

mod edit;
mod file;
mod given;
mod outline;
mod read;
mod record;
mod write;

use std::time::Duration;

pub use file::TranscriptFile;
pub use given::{Given, scores, settings};
pub use outline::{Outline, Place};
pub use record::Recording;

/// The limit on a transcript's size, both as saved and with its aliases expanded.
pub const MAX_MEBIBYTES: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transcript {
    pub name: Option<String>,
    pub args: Vec<String>,
    pub given: Given,
    pub steps: Vec<Step>,
    /// The YAML that it was read from, or nothing if it was built in memory.
    pub source: String,
}

impl Transcript {
    pub fn outline(&self) -> Outline<'_> {
        Outline::of(&self.source)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    /// What has changed outside the game before this step.
    pub given: Given,
    /// The prompt that must be waiting, at this step and the following ones.
    pub prompt: Option<String>,
    /// `None` checks the opening text, or only the prompt and the end.
    pub action: Option<Action>,
    pub expect: Option<String>,
    pub contains: Vec<String>,
    pub absent: Vec<String>,
    pub ends: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Line(String),
    Wait(Duration),
    End,
}

/// Why a file is no usable transcript.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Unusable {
    pub line: Option<usize>,
    pub cause: String,
}

impl Unusable {
    pub fn new(line: Option<usize>, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

/// Expectations are compared exactly, but for the final line end.
pub fn without_final_line_end(text: &str) -> &str {
    text.strip_suffix('\n').unwrap_or(text)
}

#[cfg(test)]
mod tests;
