//! Linux, where `/proc` tells which processes a program has, and whether it waits for input.

mod system_call;
mod watcher;

use std::fs;
use std::io::PipeWriter;
use std::path::{Path, PathBuf};

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

pub use self::watcher::Watcher;

/// Makes a process whose parent has gone a child of this one, where [`kill_orphans`] finds it.
pub fn adopt_orphans() {
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// Makes each write to a pipe a read of its own, and says whether that has worked.
pub fn keep_writes_apart(pipe: &PipeWriter) -> bool {
    fcntl(pipe, FcntlArg::F_SETFL(OFlag::O_DIRECT)).is_ok()
}

/// Whether `/proc` is there, and numbers processes as this one does.
fn is_proc_ours() -> bool {
    fs::read_link("/proc/self").is_ok_and(|own| own == Path::new(&Pid::this().to_string()))
}

/// For the end of a run, when every remaining child is one that a program has left behind.
pub fn kill_orphans() {
    while is_proc_ours() {
        let orphans: Vec<Pid> = threads(Pid::this()).flat_map(|thread| children(&thread)).collect();
        let killed: Vec<Pid> =
            orphans.into_iter().filter(|&orphan| kill(orphan, Signal::SIGKILL).is_ok()).collect();
        if killed.is_empty() {
            return;
        }
        for orphan in killed {
            let _ = waitpid(orphan, None);
        }
    }
}

fn threads(process: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|thread| thread.path())
}

fn children(thread: &Path) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).map(Pid::from_raw).collect()
}
