//! Builds a transcript as a session is played.

use super::{Action, Given, MAX_MEBIBYTES, Step, Transcript, write};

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

    /// `from_start` joins the transcript's `given`. Fails once, at the first step that does not fit.
    pub fn push(&mut self, from_start: Given, mut step: Step) -> Result<(), Full> {
        let Some(bytes_left) = self.bytes_left else { return Ok(()) };
        step.prompt.take_if(|prompt| self.last_prompt.as_ref() == Some(prompt));
        let input_bytes = if let Some(Action::Line(line)) = &step.action {
            line.escape_debug().count()
        } else {
            0
        };
        let text_bytes: usize = step.prompt.iter().chain(&step.expect).map(String::len).sum();
        let given_bytes: usize = [&from_start, &step.given]
            .into_iter()
            .flat_map(write::given)
            .map(|entry| entry.len())
            .sum();
        self.bytes_left =
            bytes_left.checked_sub(STEP_BYTES + input_bytes + text_bytes + given_bytes);
        self.bytes_left.ok_or(Full)?;
        if step.prompt.is_some() {
            self.last_prompt.clone_from(&step.prompt);
        }
        self.transcript.given.merge(from_start);
        self.transcript.steps.push(step);
        Ok(())
    }
}
