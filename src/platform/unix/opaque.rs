//! For a Unix that does not show what its processes are doing. Killing a program's process
//! group is all that can be done there.

use std::path::Path;

use nix::unistd::Pid;

use crate::platform::Activity;

pub fn adopt_orphans() {}

pub fn kill_orphans() {}

pub fn activity(_: Pid, _: &Path) -> Activity {
    Activity::Unknown
}
