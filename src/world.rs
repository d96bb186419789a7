//! What a session reaches outside itself. A front end hands it in.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::transcript::Transcript;

#[derive(Default)]
pub struct World {
    /// `None` seals the session off from the player's files.
    pub disk: Option<Box<dyn Disk>>,
    /// Set, from any thread, when the player wants out.
    pub interrupt: Arc<AtomicBool>,
}

/// The player's files.
pub trait Disk: Send {
    fn save_transcript(&self, name: &str, transcript: &Transcript) -> io::Result<()>;
}

impl World {
    pub fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }
}
