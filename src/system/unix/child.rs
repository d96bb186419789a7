//! Another program on a pseudo-terminal, where even C shows a prompt that it has not flushed.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, FdFlag, OFlag, fcntl};
use nix::libc;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, killpg};
use nix::sys::termios::{
    self, InputFlags, LocalFlags, OutputFlags, SetArg, SpecialCharacterIndices,
};
use nix::unistd::{Pid, setsid, ttyname};

use super::processes::{self, Watcher};
use crate::system::{Activity, Ending, Output};

/// What a terminal's line holds, its line end included.
const MAX_LINE_BYTES: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };
const END_OF_INPUT: u8 = 4;

/// Dropping it kills the program and all that it has started.
pub struct Child {
    process: Pid,
    status: Option<ExitStatus>,
    master: File,
    slave: OwnedFd,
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
        let pty = openpty(&Winsize { ws_row: 24, ws_col: 1000, ws_xpixel: 0, ws_ypixel: 0 }, None)?;
        for end in [&pty.master, &pty.slave] {
            fcntl(end, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC))?;
        }
        pass_lines_unchanged(&pty.slave)?;
        let (errors, errors_inlet) = io::pipe()?;
        for outlet in [pty.master.as_fd(), errors.as_fd()] {
            fcntl(outlet, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        }
        let slave_path = ttyname(&pty.slave)?;
        let process = processes::spawn(command, &pty.slave, errors_inlet.into())?;
        Ok(Self {
            process,
            status: None,
            watcher: Watcher::new(process, slave_path),
            master: pty.master.into(),
            slave: pty.slave,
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
        self.reap(libc::WNOHANG)
    }

    fn reap(&mut self, options: libc::c_int) -> Option<ExitStatus> {
        let mut status = 0;
        // SAFETY: it writes only to `status`.
        if self.status.is_none()
            && unsafe { libc::waitpid(self.process.as_raw(), &mut status, options) } > 0
        {
            self.status = Some(ExitStatus::from_raw(status));
        }
        self.status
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
        let _ = killpg(self.process, Signal::SIGKILL);
        // On macOS a program cannot end while its output is unread.
        let _ = termios::tcflush(&self.slave, termios::FlushArg::TCIOFLUSH);
        self.reap(0);
    }
}

/// For a new process, which may only make async-signal-safe calls. In a session of its own,
/// `/dev/tty` is its standard input and not the teacher's terminal.
pub(super) fn start_session() -> nix::Result<()> {
    setsid()?;
    // SAFETY: this request takes no pointer.
    unsafe { libc::ioctl(libc::STDIN_FILENO, libc::TIOCSCTTY as _, 0) };
    Ok(())
}

/// No echo, no translation of line ends, and no character that edits or signals.
fn pass_lines_unchanged(terminal: &OwnedFd) -> nix::Result<()> {
    let mut modes = termios::tcgetattr(terminal)?;
    modes.local_flags = LocalFlags::ICANON;
    modes.input_flags = InputFlags::empty();
    modes.output_flags = OutputFlags::empty();
    for key in [SpecialCharacterIndices::VERASE, SpecialCharacterIndices::VKILL] {
        modes.control_chars[key as usize] = termios::_POSIX_VDISABLE;
    }
    termios::tcsetattr(terminal, SetArg::TCSANOW, &modes)
}
