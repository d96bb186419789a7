//! What `/proc` tells about a program: which processes it has, and whether it waits for input.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use nix::libc;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

use crate::platform::Activity;

/// No program that is worth waiting for watches more descriptors.
const MAX_WATCHED: u64 = 64;

/// Makes a process whose parent has gone a child of this one, where [`kill_orphans`] finds it.
pub fn adopt_orphans() {
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// For the end of a run, when every remaining child is one that a program has left behind.
pub fn kill_orphans() {
    loop {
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

pub fn activity(program: Pid, terminal: &Path) -> Activity {
    let mut family: Vec<PathBuf> = threads(program).collect();
    let mut index = 0;
    loop {
        let Some(thread) = family.get(index) else { return Activity::Busy };
        match fs::read_to_string(thread.join("syscall")) {
            Ok(call) if reads(thread, &call, terminal) && state(thread) == Some('S') => break,
            Err(error)
                if error.kind() == ErrorKind::PermissionDenied && state(thread) == Some('S') =>
            {
                return Activity::Unknown;
            }
            Err(error) if error.kind() == ErrorKind::NotFound && thread.exists() => {
                return Activity::Unknown;
            }
            _ => family.extend(children(thread).into_iter().flat_map(threads)),
        }
        index += 1;
    }
    Activity::Waiting { others_are_idle: Box::new(move || is_idle(program)) }
}

/// Whether no thread of the program, or of what it has started, is running.
fn is_idle(process: Pid) -> bool {
    threads(process).all(|thread| {
        !matches!(state(&thread), Some('R' | 'D')) && children(&thread).into_iter().all(is_idle)
    })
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

/// `R` is running, `S` asleep, and `D` briefly held up.
fn state(thread: &Path) -> Option<char> {
    let stat = fs::read(thread.join("stat")).ok()?;
    String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.chars().next()
}

/// `call` is the number and the arguments of the system call that the thread is blocked in.
fn reads(thread: &Path, call: &str, terminal: &Path) -> bool {
    let is_terminal = |descriptor: &u64| {
        fs::read_link(thread.join(format!("fd/{descriptor}")))
            .is_ok_and(|file| file == terminal || file == Path::new("/dev/tty"))
    };
    awaited_descriptors(thread, call).is_some_and(|descriptors| descriptors.iter().any(is_terminal))
}

fn awaited_descriptors(thread: &Path, call: &str) -> Option<Vec<u64>> {
    let mut words = call.split(' ');
    let number = words.next()?.parse().ok()?;
    let [first, second] = [words.next()?, words.next()?]
        .map(|word| u64::from_str_radix(word.trim_start_matches("0x"), 16).ok());
    let (first, second) = (first?, second?);
    let memory = |address, length: u64| {
        let mut bytes = vec![0; length as usize];
        File::open(thread.join("mem")).ok()?.read_exact_at(&mut bytes, address).ok().map(|()| bytes)
    };
    Some(match modern(number) {
        libc::SYS_read | libc::SYS_readv => vec![first],
        libc::SYS_pselect6 => {
            let set = u64::from_ne_bytes(memory(second, 8)?.try_into().ok()?);
            (0..first.min(MAX_WATCHED)).filter(|descriptor| set >> descriptor & 1 == 1).collect()
        }
        libc::SYS_ppoll => {
            let entries = memory(first, 8 * second.min(MAX_WATCHED))?;
            let wanted = entries.as_chunks().0.iter().filter(|[.., a, b, _, _]: &&[u8; 8]| {
                i16::from_ne_bytes([*a, *b]) & libc::POLLIN != 0
            });
            wanted.map(|&[a, b, c, d, ..]| u32::from_ne_bytes([a, b, c, d]).into()).collect()
        }
        libc::SYS_epoll_pwait => {
            let watched = fs::read_to_string(thread.join(format!("fdinfo/{first}"))).ok()?;
            let descriptor = |line: &str| {
                let [_, descriptor, _, events, ..] =
                    line.split_whitespace().collect::<Vec<_>>()[..]
                else {
                    return None;
                };
                (i32::from_str_radix(events, 16).unwrap_or(!0) & libc::EPOLLIN != 0)
                    .then(|| descriptor.parse().ok())?
            };
            watched.lines().filter(|line| line.starts_with("tfd:")).filter_map(descriptor).collect()
        }
        _ => return None,
    })
}

/// Older processors also have older calls, which begin with the same arguments.
fn modern(number: libc::c_long) -> libc::c_long {
    #[cfg(target_arch = "x86_64")]
    match number {
        libc::SYS_select => return libc::SYS_pselect6,
        libc::SYS_poll => return libc::SYS_ppoll,
        libc::SYS_epoll_wait => return libc::SYS_epoll_pwait,
        _ => {}
    }
    number
}
