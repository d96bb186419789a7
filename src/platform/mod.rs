//! All code that depends on the operating system.

#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::*;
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

/// What another program is doing.
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux can tell"))]
pub enum Activity {
    Busy,
    Waiting,
    Unknown,
}
