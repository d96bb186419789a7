//! All code that depends on the operating system.

pub mod disk;
mod lines;
pub mod pattern;
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use lines::{Lines, check_line_length};
pub use signals::Signals;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// What another program has printed.
#[derive(Default)]
pub struct Output {
    pub text: Vec<u8>,
    pub errors: Vec<u8>,
    /// Where in `errors` the last write began, on a system that tells.
    pub last_error_write: Option<usize>,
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
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux can tell"))]
pub enum Activity {
    Busy,
    /// Nothing in it is blocked on its input. It is busy, unless it polls.
    Unseen,
    Waiting,
    /// It would take input, but may also go on without any.
    Listening,
    Unknown,
}

/// What another program's terminal makes of the characters that it is sent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TerminalMode {
    /// Lines arrive as they are.
    Lines,
    /// Enter, Backspace and Ctrl-C work as they do for a person.
    Keys,
}

impl TerminalMode {
    /// Whether the terminal would act on the character, and not pass it on in a line.
    pub fn obeys(self, character: char) -> bool {
        match self {
            Self::Lines => character == '\x04',
            Self::Keys => "\x03\x04\x15\x1a\x1c\r\x7f".contains(character),
        }
    }
}
