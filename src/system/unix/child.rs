//! Another program on a pseudo-terminal, where even C shows a prompt that it has not flushed.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::process::{self, Command, ExitStatus};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{Signal, killpg};
use nix::sys::termios::{
    self, InputFlags, LocalFlags, OutputFlags, SetArg, SpecialCharacterIndices,
};
use nix::unistd::{Pid, ttyname};
use pty_process::blocking::{self as pty, Pts};

use super::processes::{self, Watcher};
use crate::system::{Activity, Ending, Output};

/// What a terminal's line holds, its line end included.
const MAX_LINE_BYTES: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };
const END_OF_INPUT: u8 = 4;
const ROWS: u16 = 24;
/// So wide that a program which wraps its lines has no cause to.
const COLUMNS: u16 = 1000;

/// Dropping it kills the program and all that it has started.
pub struct Child {
    process: process::Child,
    master: File,
    slave: Pts,
    /// `None` once the program has closed it.
    errors: Option<File>,
    watcher: Watcher,
}

impl Child {
    pub fn spawn(command: Command) -> io::Result<Self> {
        // Until they are marked, a terminal's descriptors would leak into a program started beside it.
        static STARTING: Mutex<()> = Mutex::new(());
        let _alone = STARTING.lock().unwrap_or_else(PoisonError::into_inner);
        processes::adopt_orphans();
        let (master, slave) = pty::open().map_err(system_error)?;
        master.resize(pty_process::Size::new(ROWS, COLUMNS)).map_err(system_error)?;
        pass_lines_unchanged(&slave)?;
        let (errors, errors_inlet) = io::pipe()?;
        for outlet in [master.as_fd(), errors.as_fd()] {
            fcntl(outlet, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        }
        let slave_path = ttyname(&slave)?;
        // In a session of its own, its `/dev/tty` is this terminal and not the teacher's.
        let process = for_terminal(&command)
            .stderr(errors_inlet)
            .spawn_borrowed(&slave)
            .map_err(system_error)?;
        Ok(Self {
            watcher: Watcher::new(pid(&process), slave_path),
            process,
            master: OwnedFd::from(master).into(),
            slave,
            errors: Some(OwnedFd::from(errors).into()),
        })
    }

    pub fn send_line(&mut self, line: &str) -> io::Result<()> {
        if line.len() >= MAX_LINE_BYTES {
            return Err(io::Error::other(format!(
                "a terminal's line holds less than {MAX_LINE_BYTES} bytes"
            )));
        }
        self.master.write_all(format!("{line}\n").as_bytes())
    }

    /// On a terminal this ends one read only.
    pub fn end_input(&mut self) {
        let _ = self.master.write_all(&[END_OF_INPUT]);
    }

    /// Takes some of what has been printed, as soon as there is any or `patience` has run out.
    /// Returns whether anything happened.
    pub fn collect(&mut self, output: &mut Output, patience: Duration) -> bool {
        let errors = self.errors.as_ref().unwrap_or(&self.master);
        let mut outlets =
            [&self.master, errors].map(|file| PollFd::new(file.as_fd(), PollFlags::POLLIN));
        let timeout = PollTimeout::try_from(patience).unwrap_or(PollTimeout::MAX);
        while poll(&mut outlets, timeout) == Err(Errno::EINTR) {}
        let [has_text, has_errors] = outlets.map(|outlet| outlet.any() == Some(true));
        let mut chunk = [0; 4 << 10];
        let mut take = |mut outlet: &File, bytes: &mut Vec<u8>| {
            let length = outlet.read(&mut chunk).unwrap_or(0);
            bytes.extend_from_slice(&chunk[..length]);
            length > 0
        };
        let got_text = has_text && take(&self.master, &mut output.text);
        let Some(errors) = self.errors.as_ref().filter(|_| has_errors) else { return got_text };
        if !take(errors, &mut output.errors) {
            self.errors = None;
        }
        true
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.try_wait().ok().flatten()
    }

    /// The right `ending` spares a closer look.
    pub fn activity(&mut self, ending: impl FnOnce() -> Ending) -> Activity {
        // Asked first: a program that has yet to take its line is still in its previous read.
        let has_unread_input =
            poll(&mut [PollFd::new(self.slave.as_fd(), PollFlags::POLLIN)], 0u8) != Ok(0);
        if has_unread_input { Activity::Busy } else { self.watcher.activity(ending) }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = killpg(pid(&self.process), Signal::SIGKILL);
        // On macOS a program cannot end while its output is unread.
        let _ = termios::tcflush(&self.slave, termios::FlushArg::TCIOFLUSH);
        let _ = self.process.wait();
    }
}

/// Of `command`, the program, the arguments, the folder and the added variables count.
fn for_terminal(command: &Command) -> pty::Command {
    let variables = command.get_envs().filter_map(|(name, value)| Some((name, value?)));
    pty::Command::new(command.get_program())
        .args(command.get_args())
        .envs(variables)
        .current_dir(command.get_current_dir().unwrap_or(".".as_ref()))
}

fn system_error(error: pty_process::Error) -> io::Error {
    match error {
        pty_process::Error::Io(error) => error,
        other => io::Error::other(other),
    }
}

fn pid(process: &process::Child) -> Pid {
    Pid::from_raw(process.id() as i32)
}

/// No echo, no translation of line ends, and no character that edits or signals.
fn pass_lines_unchanged(terminal: &Pts) -> nix::Result<()> {
    let mut modes = termios::tcgetattr(terminal)?;
    modes.local_flags = LocalFlags::ICANON;
    modes.input_flags = InputFlags::empty();
    modes.output_flags = OutputFlags::empty();
    for key in [SpecialCharacterIndices::VERASE, SpecialCharacterIndices::VKILL] {
        modes.control_chars[key as usize] = termios::_POSIX_VDISABLE;
    }
    termios::tcsetattr(terminal, SetArg::TCSANOW, &modes)
}
