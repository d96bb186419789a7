mod child;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "opaque.rs")]
mod processes;

use std::os::unix::fs::PermissionsExt;
pub use std::os::unix::fs::symlink as link;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::{fs, io};

pub use child::{Child, MAX_INPUT_BYTES};
pub use processes::kill_orphans;

use nix::sys::pthread::{Pthread, pthread_kill, pthread_self};
use nix::sys::signal::Signal;
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

/// The signals that ask a program to end, other than Ctrl-C's.
pub const TERMINATION_SIGNALS: &[i32] = &[SIGTERM, SIGHUP, SIGQUIT];

/// Makes the line editor give up its line, as Ctrl-C does. It has no time-out of its own.
#[derive(Clone, Copy)]
pub struct EditorWaker(Pthread);

impl EditorWaker {
    pub fn for_this_thread() -> Self {
        Self(pthread_self())
    }

    /// A call just before the editor blocks is lost, so repeat it. One just after the editor
    /// has returned looks like Ctrl-C.
    pub fn wake(self) {
        let _ = pthread_kill(self.0, Signal::SIGINT);
    }
}

/// As a shell gives it: 128 and the signal's number for a program that a signal has ended.
pub fn status_number(status: ExitStatus) -> i32 {
    status.code().unwrap_or_else(|| 128 + status.signal().unwrap_or_default())
}

pub fn make_runnable(file: &Path) -> io::Result<()> {
    fs::set_permissions(file, PermissionsExt::from_mode(0o755))
}
