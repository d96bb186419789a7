//! Turns signals into a flag, so that the program can put things in order before it ends.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::system::{TERMINATION_SIGNALS, leave_terminal_when};

#[derive(Clone, Default)]
pub struct Signals {
    raised: Arc<AtomicBool>,
    /// The termination signal that came, or 0.
    terminated_by: Arc<AtomicUsize>,
}

impl Signals {
    pub fn catch_interrupt() -> io::Result<Self> {
        let signals = Self::default();
        flag::register(SIGINT, signals.flag())?;
        Ok(signals)
    }

    /// For when there is something to put in order. Follow it with [`Self::die_if_terminated`].
    pub fn catch_termination(&self) -> io::Result<()> {
        for &signal in TERMINATION_SIGNALS {
            flag::register_usize(signal, self.terminated_by.clone(), signal as usize)?;
            flag::register(signal, self.flag())?;
        }
        let terminated_by = self.terminated_by.clone();
        leave_terminal_when(move || terminated_by.load(SeqCst) != 0)
    }

    pub fn flag(&self) -> Arc<AtomicBool> {
        self.raised.clone()
    }

    pub fn is_raised(&self) -> bool {
        // A game lowers the flag when Ctrl-C has only stopped its thinking.
        self.raised.load(SeqCst) || self.terminated_by.load(SeqCst) != 0
    }

    /// Forgets a Ctrl-C that the program sent itself.
    pub fn forget_interrupt(&self) {
        self.raised.store(false, SeqCst);
    }

    /// Ends the process as a caught termination signal would have, so that its parent can tell.
    pub fn die_if_terminated(&self) {
        if let signal @ 1.. = self.terminated_by.load(SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}
