//! Sends a program one input at a time, and finds out when its answer is complete.

use std::io;
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Program;
use crate::system::{Activity, Child, Ending, Output};
use crate::transcript::Action;

pub const MAX_ANSWER_MEBIBYTES: usize = 1;
/// How much of an answer that never ended is kept.
const EXCERPT_LINES: usize = 10;

/// Where waiting cannot be seen, this much silence stands for it: after a prompt that may
/// not be the last, after other output, and after none at all.
const QUIET_AFTER_PROMPT: Duration = Duration::from_millis(50);
const QUIET_AFTER_OUTPUT: Duration = Duration::from_millis(500);
const QUIET_WITHOUT_OUTPUT: Duration = Duration::from_secs(2);

/// Output ends a pause at once, but nothing announces that a program has begun to wait. That
/// mostly comes just after its output, so for this long the looks follow without a pause.
const EAGER_SILENCE: Duration = Duration::from_micros(300);
/// Later, a sixteenth of the silence so far passes between two looks, within these bounds.
const MIN_PAUSE: Duration = Duration::from_millis(1);
const MAX_PAUSE: Duration = Duration::from_millis(4);

/// Why a program neither waits nor has ended.
#[derive(Clone)]
pub enum Fault {
    Hang(Duration),
    Flood,
    Unsent(Arc<io::Error>),
}

/// How a program has come to rest after a step.
pub enum Rest {
    Waiting,
    Ended(ExitStatus),
}

/// What a program has printed in one step.
pub struct Printed {
    /// Standard output, and a prompt wherever it was printed.
    pub text: String,
    pub errors: String,
    pub rest: Result<Rest, Fault>,
}

/// Dropping it kills the program and all that it has started.
pub struct Driver<'a> {
    child: Child,
    program: &'a Program,
}

impl<'a> Driver<'a> {
    pub(super) fn new(child: Child, program: &'a Program) -> Self {
        Self { child, program }
    }

    /// `None` awaits the opening text. `ending` says what a text ends in.
    pub fn exchange(
        &mut self,
        action: Option<&Action>,
        ending: impl Fn(&str) -> Ending,
    ) -> Printed {
        let mut output = Output::default();
        let ending = |output: &Output| match output.len() {
            0 => Ending::Other,
            _ => ending(&text_with_prompt(output)),
        };
        let rest = self.send(action).and_then(|()| self.settle(action, &mut output, ending));

        let text = String::from_utf8_lossy(&output.text);
        let errors = String::from_utf8_lossy(&output.errors);
        let (text, errors) = match rest {
            Ok(Rest::Waiting) => (text_with_prompt(&output), without_prompt(&errors)),
            Ok(Rest::Ended(_)) => (text.into(), &*errors),
            Err(_) => {
                (text.split_inclusive('\n').take(EXCERPT_LINES).collect(), without_prompt(&errors))
            }
        };
        Printed { text, errors: errors.into(), rest }
    }

    fn send(&mut self, action: Option<&Action>) -> Result<(), Fault> {
        match action {
            Some(Action::Line(line)) => {
                self.child.send_line(line).map_err(|error| Fault::Unsent(error.into()))?;
            }
            Some(Action::End) => self.child.end_input(),
            Some(Action::Wait(_)) | None => {}
        }
        Ok(())
    }

    /// Whether the program wants input, after `output` and then `silence`.
    fn is_waiting(
        &mut self,
        output: &Output,
        silence: Duration,
        ending: impl Fn() -> Ending,
    ) -> bool {
        silence
            >= match self.child.activity(&ending) {
                Activity::Busy => return false,
                Activity::Waiting => Duration::ZERO,
                Activity::Listening => QUIET_WITHOUT_OUTPUT,
                Activity::Unknown => match ending() {
                    Ending::LastPrompt => Duration::ZERO,
                    Ending::LikelyPrompt => QUIET_AFTER_PROMPT,
                    Ending::Other if output.text.is_empty() => QUIET_WITHOUT_OUTPUT,
                    Ending::Other => QUIET_AFTER_OUTPUT,
                },
            }
    }

    /// Collects output until the program waits for input or has ended.
    fn settle(
        &mut self,
        action: Option<&Action>,
        output: &mut Output,
        ending: impl Fn(&Output) -> Ending,
    ) -> Result<Rest, Fault> {
        let start = Instant::now()
            + if let Some(Action::Wait(time)) = action { *time } else { Duration::ZERO };
        // Nearly every step prints something, and a look before that is wasted.
        self.child.collect(output, MIN_PAUSE);
        let mut last_heard = Instant::now();
        loop {
            // The state is read before the output, so nothing that came before it can be missed.
            let (status, silence) = (self.child.exit_status(), last_heard.elapsed());
            let is_waiting = status.is_none()
                && Instant::now() >= start
                && self.is_waiting(output, silence, || ending(output));
            let patience = if is_waiting || status.is_some() {
                Duration::ZERO
            } else if silence < EAGER_SILENCE {
                std::thread::yield_now();
                Duration::ZERO
            } else {
                (silence / 16).clamp(MIN_PAUSE, MAX_PAUSE)
            };
            if self.child.collect(output, patience) {
                last_heard = Instant::now();
            } else if is_waiting && action == Some(&Action::End) {
                self.child.end_input();
            } else if is_waiting || status.is_some() {
                return Ok(status.map_or(Rest::Waiting, Rest::Ended));
            }
            if output.len() > MAX_ANSWER_MEBIBYTES << 20 {
                return Err(Fault::Flood);
            }
            if status.is_none() && start.elapsed() > self.program.timeout
                || self.program.signals.is_raised()
            {
                return Err(Fault::Hang(self.program.timeout));
            }
        }
    }
}

/// Python's `input` and the shell's `read` put their prompt on standard error.
fn text_with_prompt(output: &Output) -> String {
    let is_line_open = output.text.last().is_some_and(|&byte| byte != b'\n');
    let prompt = output.errors.rsplit(|&byte| byte == b'\n').next().filter(|_| !is_line_open);
    String::from_utf8_lossy(&[&output.text, prompt.unwrap_or_default()].concat()).into()
}

/// What follows the last line end was a prompt.
fn without_prompt(errors: &str) -> &str {
    &errors[..errors.rfind('\n').map_or(0, |end| end + 1)]
}
