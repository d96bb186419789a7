//! For a Unix that does not show what its processes are doing. Killing a program's process
//! group is all that can be done there.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use nix::unistd::Pid;

use super::child::start_session;
use crate::system::{Activity, Ending};

pub fn spawn(mut command: Command, terminal: &OwnedFd, errors: OwnedFd) -> io::Result<Pid> {
    command.stdin(terminal.try_clone()?).stdout(terminal.try_clone()?).stderr(errors);
    // SAFETY: `start_session` makes only async-signal-safe calls.
    unsafe { command.pre_exec(|| Ok(start_session()?)) };
    Ok(Pid::from_raw(command.spawn()?.id() as i32))
}

pub fn adopt_orphans() {}

pub fn kill_orphans() {}

pub struct Watcher;

impl Watcher {
    pub fn new(_: Pid, _: PathBuf) -> Self {
        Self
    }

    pub fn activity(&mut self, _: impl FnOnce() -> Ending) -> Activity {
        Activity::Unknown
    }
}
