//! Another program on a pseudo-terminal, where even C shows a prompt that it has not flushed.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{self, Command, ExitStatus};
use std::sync::{Mutex, PoisonError};

use nix::fcntl::{FcntlArg, FdFlag, OFlag, fcntl};
use nix::libc;
use nix::poll::{PollFd, PollFlags, poll};
use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, killpg};
use nix::sys::termios::{
    self, InputFlags, LocalFlags, OutputFlags, SetArg, SpecialCharacterIndices,
};
use nix::unistd::{Pid, setsid, ttyname};

use super::processes;
use crate::platform::{Activity, Output};

/// What a terminal's line holds, its line end included.
const MAX_LINE_BYTES: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };
const END_OF_INPUT: u8 = 4;

/// Dropping it kills the program and all that it has started.
pub struct Child {
    process: process::Child,
    master: File,
    slave: OwnedFd,
    slave_path: PathBuf,
    errors: File,
}

impl Child {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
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
        command.stdin(pty.slave.try_clone()?).stdout(pty.slave.try_clone()?).stderr(errors_inlet);
        // SAFETY: both calls are async-signal-safe. They give the program a session of its own,
        // in which `/dev/tty` is this terminal and not the teacher's.
        unsafe {
            command.pre_exec(|| {
                setsid()?;
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        Ok(Self {
            slave_path: ttyname(&pty.slave)?,
            process: command.spawn()?,
            master: pty.master.into(),
            slave: pty.slave,
            errors: OwnedFd::from(errors).into(),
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

    /// Takes some of what has been printed, without waiting. Returns whether there was any.
    pub fn collect(&mut self, output: &mut Output) -> bool {
        let (before, mut chunk) = (output.len(), [0; 16 << 10]);
        for (source, bytes) in
            [(&mut self.master, &mut output.text), (&mut self.errors, &mut output.errors)]
        {
            let length = source.read(&mut chunk).unwrap_or(0);
            bytes.extend_from_slice(&chunk[..length]);
        }
        output.len() > before
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.try_wait().ok().flatten()
    }

    pub fn activity(&self) -> Activity {
        // Asked first: a program that has yet to take its line is still in its previous read.
        let has_unread_input =
            poll(&mut [PollFd::new(self.slave.as_fd(), PollFlags::POLLIN)], 0u8) != Ok(0);
        if has_unread_input {
            Activity::Busy
        } else {
            processes::activity(self.pid(), &self.slave_path)
        }
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.process.id() as i32)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = killpg(self.pid(), Signal::SIGKILL);
        // On macOS a program cannot end while its output is unread.
        let _ = termios::tcflush(&self.slave, termios::FlushArg::TCIOFLUSH);
        let _ = self.process.wait();
    }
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
