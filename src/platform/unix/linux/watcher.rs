//! Whether a program waits for its terminal.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use nix::fcntl::readlinkat;
use nix::unistd::Pid;

use super::system_call::awaited_descriptors;
use super::{children, threads};
use crate::platform::Activity;

/// A search of all threads costs as much as several steps, so the thread that read the last
/// line gets this long to come back for the next.
const SEARCH_INTERVAL: Duration = Duration::from_millis(1);

pub struct Watcher {
    program: Pid,
    terminal: PathBuf,
    /// The thread that was last seen reading.
    reader: Option<Thread>,
    next_search: Instant,
}

impl Watcher {
    pub fn new(program: Pid, terminal: PathBuf) -> Self {
        Self { program, terminal, reader: None, next_search: Instant::now() }
    }

    pub fn activity(&mut self, has_answered: impl Fn() -> bool) -> Activity {
        let reading = match self.reader_reads() {
            Some(true) => Activity::Waiting,
            Some(false) if Instant::now() < self.next_search => return Activity::Busy,
            _ => self.search(),
        };
        self.next_search = Instant::now() + SEARCH_INTERVAL;
        // One thread may read ahead while another works on the answer. And the read may have been
        // the previous one, about to return: after an idle moment it cannot be.
        let is_settled = || is_idle(self.program) && self.reader_reads() == Some(true);
        match reading {
            Activity::Waiting if !has_answered() && !is_settled() => Activity::Busy,
            activity => activity,
        }
    }

    /// `None` if there is no such thread any more.
    fn reader_reads(&self) -> Option<bool> {
        self.reader.as_ref()?.reads(&self.terminal).ok()
    }

    /// Looks for a reader among the threads of the program and of what it has started.
    fn search(&mut self) -> Activity {
        let mut family: VecDeque<PathBuf> = threads(self.program).collect();
        while let Some(path) = family.pop_front() {
            match Thread::open(&path).and_then(|thread| Ok((thread.reads(&self.terminal)?, thread)))
            {
                Ok((true, thread)) => {
                    self.reader = Some(thread);
                    return Activity::Waiting;
                }
                Err(error) if is_hidden(&path, &error) => return Activity::Unknown,
                _ => family.extend(children(&path).into_iter().flat_map(threads)),
            }
        }
        Activity::Busy
    }
}

/// Its files stay open, since opening one costs more than reading it.
struct Thread {
    path: PathBuf,
    system_call: File,
    descriptors: File,
}

impl Thread {
    fn open(path: &Path) -> io::Result<Self> {
        Ok(Self {
            path: path.into(),
            system_call: File::open(path.join("syscall"))?,
            descriptors: File::open(path.join("fd"))?,
        })
    }

    fn reads(&self, terminal: &Path) -> io::Result<bool> {
        let mut call = [0; 256];
        let length = self.system_call.read_at(&mut call, 0)?;
        let is_terminal = |descriptor: &u64| {
            readlinkat(&self.descriptors, &*descriptor.to_string())
                .is_ok_and(|file| file == terminal || file == "/dev/tty")
        };
        Ok(awaited_descriptors(&self.path, &String::from_utf8_lossy(&call[..length]))
            .is_some_and(|descriptors| descriptors.iter().any(is_terminal)))
    }
}

/// Whether the system keeps a thread's calls to itself. One that starts or ends fails alike.
fn is_hidden(thread: &Path, error: &io::Error) -> bool {
    match error.kind() {
        ErrorKind::PermissionDenied => state(thread) == Some('S'),
        ErrorKind::NotFound => thread.exists(),
        _ => false,
    }
}

/// Whether no thread of the program, or of what it has started, is running.
fn is_idle(process: Pid) -> bool {
    threads(process).all(|thread| {
        !matches!(state(&thread), Some('R' | 'D')) && children(&thread).into_iter().all(is_idle)
    })
}

/// `R` is running, `S` asleep, and `D` briefly held up.
fn state(thread: &Path) -> Option<char> {
    let stat = fs::read(thread.join("stat")).ok()?;
    String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.chars().next()
}
