//! The front end for Gomocup's protocol, by which tournament managers and boards drive an engine.

mod brain;
mod info;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use self::brain::{Brain, Reply};
use crate::system::Lines;

/// An `END` that comes this soon after a request is the last line of a script, whose moves
/// are still wanted.
const SCRIPT_PAUSE: Duration = Duration::from_millis(30);
const MAX_WAITING_LINES: usize = 1024;

/// Piskvork passes no arguments, and speaks this protocol only to a program so named.
pub fn is_brain_name(program: &Path) -> bool {
    program
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

pub fn serve() -> io::Result<()> {
    let mut output = io::stdout().lock();
    let mut brain = Brain::default();
    for line in listen(brain.interrupt.clone()) {
        match brain.obey(&line?) {
            _ if brain.interrupt.load(Ordering::Relaxed) => break,
            Reply::Silence => {}
            Reply::Line(reply) => {
                writeln!(output, "{reply}")?;
                output.flush()?;
            }
            Reply::End => break,
        }
    }
    Ok(())
}

/// Reads the commands on another thread, so that `END` can interrupt a search.
fn listen(interrupt: Arc<AtomicBool>) -> Receiver<io::Result<String>> {
    let (sender, receiver) = mpsc::sync_channel(MAX_WAITING_LINES);
    thread::spawn(move || {
        let mut input = Lines::new(io::stdin().lock());
        let mut last_request: Option<Instant> = None;
        while let Some(line) = input.next().transpose() {
            let follows_pause = last_request.is_some_and(|last| last.elapsed() > SCRIPT_PAUSE);
            if follows_pause && line.as_ref().is_ok_and(|line| brain::is_end(line)) {
                interrupt.store(true, Ordering::Relaxed);
            }
            let is_request = line.as_ref().is_ok_and(|line| !brain::needs_no_reply(line));
            if sender.send(line).is_err() {
                break;
            }
            if is_request {
                last_request = Some(Instant::now());
            }
        }
    });
    receiver
}
