//! Sends a program one input at a time, and finds out when its answer is complete.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::system::{Activity, Child, Ending, Output};
use crate::transcript::Action;

pub const MAX_ANSWER_MEBIBYTES: usize = 1;
/// How much of an answer that never ended is kept, and of a crashed program's standard error.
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

pub enum Fault {
    Crash { status: ExitStatus, errors: String },
    Hang(Duration),
    Flood,
    Unsent(io::Error),
}

pub struct Reply {
    pub text: String,
    /// The last whole lines of this step's standard error, unless the fault holds them.
    pub errors: String,
    pub has_ended: bool,
    pub fault: Option<Fault>,
}

pub struct Driver<'a> {
    child: Child,
    timeout: Duration,
    interrupt: &'a AtomicBool,
    /// The end of the standard error of earlier steps, which may be what explains a crash.
    earlier_errors: String,
}

impl<'a> Driver<'a> {
    pub fn start(
        command: Command,
        timeout: Duration,
        interrupt: &'a AtomicBool,
    ) -> io::Result<Self> {
        Ok(Self {
            child: Child::spawn(command)?,
            timeout,
            interrupt,
            earlier_errors: String::new(),
        })
    }

    /// `None` awaits the opening text. `shows_prompt` says whether a text ends in what looks
    /// like a prompt, and `is_prompt_known` whether that is more than a guess.
    pub fn exchange(
        &mut self,
        action: Option<&Action>,
        is_prompt_known: bool,
        shows_prompt: impl Fn(&str) -> bool,
    ) -> Reply {
        let mut output = Output::default();
        let sent = match action {
            Some(Action::Line(line)) => self.child.send_line(line).map_err(Fault::Unsent),
            Some(Action::End) => {
                self.child.end_input();
                Ok(())
            }
            Some(Action::Wait(_)) | None => Ok(()),
        };
        let is_certain = is_prompt_known
            && !matches!(action, Some(Action::Line(line)) if line.trim().contains(char::is_whitespace));
        let ending =
            |output: &Output| match output.len() > 0 && shows_prompt(&text_with_prompt(output)) {
                true if is_certain => Ending::LastPrompt,
                true => Ending::LikelyPrompt,
                false => Ending::Other,
            };
        let settled = sent.and_then(|()| self.settle(action, &mut output, ending));

        let own_errors = last_lines(&String::from_utf8_lossy(&output.errors));
        let errors = last_lines(&format!("{}{own_errors}", self.earlier_errors));
        let text = match settled {
            Ok(None) => text_with_prompt(&output),
            Ok(Some(_)) => String::from_utf8_lossy(&output.text).into(),
            Err(_) => String::from_utf8_lossy(&output.text)
                .split_inclusive('\n')
                .take(EXCERPT_LINES)
                .collect(),
        };
        let has_ended = !matches!(settled, Ok(None));
        let fault = match settled {
            Ok(status) => status
                .filter(|status| !status.success())
                .map(|status| Fault::Crash { status, errors: errors.clone() }),
            Err(fault) => Some(fault),
        };
        self.earlier_errors = without_prompt(&errors).into();
        let has_crashed = matches!(fault, Some(Fault::Crash { .. }));
        let errors = if has_crashed { "" } else { without_prompt(&own_errors) }.into();
        Reply { text, errors, has_ended, fault }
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

    /// Collects output until the program waits for input, or has ended with the status returned.
    fn settle(
        &mut self,
        action: Option<&Action>,
        output: &mut Output,
        ending: impl Fn(&Output) -> Ending,
    ) -> Result<Option<ExitStatus>, Fault> {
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
                return Ok(status);
            }
            if output.len() > MAX_ANSWER_MEBIBYTES << 20 {
                return Err(Fault::Flood);
            }
            if status.is_none() && start.elapsed() > self.timeout
                || self.interrupt.load(Ordering::Relaxed)
            {
                return Err(Fault::Hang(self.timeout));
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

fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    lines[lines.len().saturating_sub(EXCERPT_LINES)..].concat()
}
