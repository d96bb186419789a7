//! All code that depends on the operating system.

pub mod disk;
mod lines;
#[cfg(not(unix))]
mod portable;
mod signals;
#[cfg(unix)]
mod unix;

pub use lines::{Lines, check_line_length};
#[cfg(not(unix))]
pub use portable::*;
pub use signals::Signals;
#[cfg(unix)]
pub use unix::*;

/// What another program has printed.
#[derive(Default)]
pub struct Output {
    pub text: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Output {
    pub fn len(&self) -> usize {
        self.text.len() + self.errors.len()
    }
}

/// What another program's output ends in, so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The very prompt that the answer must end in.
    LastPrompt,
    /// What looks like a prompt, but may be half a line or an inner prompt.
    LikelyPrompt,
    Other,
}

/// What another program is doing.
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux can tell"))]
pub enum Activity {
    Busy,
    Waiting,
    /// It would take input, but may also go on without any.
    Listening,
    Unknown,
}
