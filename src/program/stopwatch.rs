//! Measures the time for which this process has been watching a program.

use std::time::{Duration, Instant};

/// Readings follow each other within milliseconds. A longer gap means that this process was
/// suspended, as by Ctrl-Z, and took none of the program's output meanwhile.
const MAX_GAP: Duration = Duration::from_millis(100);

pub struct Stopwatch {
    elapsed: Duration,
    last_reading: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { elapsed: Duration::ZERO, last_reading: Instant::now() }
    }

    pub fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.elapsed += (now - self.last_reading).min(MAX_GAP);
        self.last_reading = now;
        self.elapsed
    }
}
