mod child;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "opaque.rs")]
mod processes;
mod terminal;

use std::os::unix::fs::PermissionsExt;
pub use std::os::unix::fs::symlink as link;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::{fs, io};

pub use child::{Child, MAX_INPUT_BYTES};
pub use processes::kill_orphans;
pub use terminal::{EditorWaker, TypeAhead, leave_terminal_when};

use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

pub const CASE_COUNTS_IN_NAMES: bool = true;
pub const PROGRAMS_RUN_ON_PIPES: bool = false;

/// The signals that ask a program to end, other than Ctrl-C's.
pub const TERMINATION_SIGNALS: &[i32] = &[SIGTERM, SIGHUP, SIGQUIT];

/// As a shell gives it: 128 and the signal's number for a program that a signal has ended.
pub fn status_number(status: ExitStatus) -> i32 {
    status.code().unwrap_or_else(|| 128 + status.signal().unwrap_or_default())
}

pub fn make_runnable(file: &Path) -> io::Result<()> {
    fs::set_permissions(file, PermissionsExt::from_mode(0o755))
}
