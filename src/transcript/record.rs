//! Builds a transcript as a session is played.

use super::{Action, MAX_MEBIBYTES, Step, Transcript};

/// Leaves room for keys, indentation and escapes within what a replay will read.
const MAX_TEXT_BYTES: usize = (MAX_MEBIBYTES << 20) / 2;
/// What a step counts for besides its text.
const STEP_BYTES: usize = 24;

pub struct Recording {
    transcript: Transcript,
    last_prompt: Option<String>,
    /// `None` once the recording has stopped.
    bytes_left: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
#[error("The session has outgrown a transcript: a recording of it stops here.")]
pub struct Full;

impl Recording {
    pub fn new(args: Vec<String>) -> Self {
        let transcript = Transcript { args, ..Transcript::default() };
        Self { transcript, last_prompt: None, bytes_left: Some(MAX_TEXT_BYTES) }
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// Fails once, at the first step that does not fit.
    pub fn push(
        &mut self,
        prompt: Option<String>,
        action: Option<Action>,
        answer: String,
        ends: bool,
    ) -> Result<(), Full> {
        let Some(bytes_left) = self.bytes_left else { return Ok(()) };
        let prompt = prompt.filter(|prompt| self.last_prompt.as_ref() != Some(prompt));
        let input_bytes =
            if let Some(Action::Line(line)) = &action { line.escape_debug().count() } else { 0 };
        let bytes =
            STEP_BYTES + prompt.as_ref().map_or(0, String::len) + input_bytes + answer.len();
        self.bytes_left = bytes_left.checked_sub(bytes);
        self.bytes_left.ok_or(Full)?;
        if prompt.is_some() {
            self.last_prompt.clone_from(&prompt);
        }
        let step = Step {
            prompt,
            action,
            expect: Some(answer),
            ends: ends.then_some(true),
            ..Step::default()
        };
        self.transcript.steps.push(step);
        Ok(())
    }
}
