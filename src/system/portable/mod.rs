mod child;

use std::path::Path;
use std::process::ExitStatus;
use std::{fs, io};

pub use child::{Child, MAX_INPUT_BYTES};

/// The signals that ask a program to end, other than Ctrl-C's.
pub const TERMINATION_SIGNALS: &[i32] = &[signal_hook::consts::SIGTERM];

/// Here the line editor cannot be woken: a deadline is noticed when the line is entered.
#[derive(Clone, Copy)]
pub struct EditorWaker;

impl EditorWaker {
    pub fn for_this_thread() -> Self {
        Self
    }

    pub fn wake(self) {}
}

/// Here a process whose parent has gone cannot be found.
pub fn kill_orphans() {}

pub fn status_number(status: ExitStatus) -> i32 {
    status.code().unwrap_or(1)
}

/// Making a link takes special rights here, so a linked file is copied and a folder left out.
pub fn link(linked: &Path, link: &Path) -> io::Result<()> {
    if linked.is_file() { fs::copy(linked, link).map(drop) } else { Ok(()) }
}

/// Here a file's name says whether it runs.
pub fn make_runnable(_: &Path) -> io::Result<()> {
    Ok(())
}
