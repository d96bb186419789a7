//! The binary on a real pseudo-terminal, seen through a terminal emulator.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use nix::libc;
use nix::poll::{PollFd, PollFlags, poll};
use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, SpecialCharacterIndices, tcgetattr};
use nix::unistd::{Pid, setsid};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    child: Child,
    master: File,
    slave: OwnedFd,
    emulator: vt100::Parser,
    /// Everything that the program wrote, escape codes included.
    pub raw: String,
}

impl Terminal {
    pub fn start(mut command: Command) -> Self {
        let size = Winsize { ws_row: 200, ws_col: 120, ws_xpixel: 0, ws_ypixel: 0 };
        let pty = openpty(&size, None).unwrap();
        let slave = || pty.slave.try_clone().unwrap();
        if !command.get_envs().any(|(name, _)| name == "TERM") {
            command.env("TERM", "xterm");
        }
        command.stdin(slave()).stdout(slave()).stderr(slave());
        // SAFETY: both calls are async-signal-safe. They make Ctrl-C reach the child.
        unsafe {
            command.pre_exec(|| {
                setsid()?;
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        let emulator =
            vt100::Parser::new(size.ws_row.try_into().unwrap(), size.ws_col.try_into().unwrap(), 0);
        Self {
            child: command.spawn().unwrap(),
            master: pty.master.into(),
            slave: pty.slave,
            emulator,
            raw: String::new(),
        }
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.master.write_all(keys.as_ref()).unwrap();
        self
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.id() as i32), signal).unwrap();
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.screen().contains(text))
    }

    /// Waits for the end, and checks that the terminal is as a shell needs it.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        self.wait_until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
        while self.read() {}
        let settings = tcgetattr(&self.slave).unwrap();
        assert_eq!(settings.control_chars[SpecialCharacterIndices::VEOF as usize], 4);
        let modes = settings.local_flags;
        assert!(modes.contains(LocalFlags::ECHO | LocalFlags::ICANON | LocalFlags::ISIG));
        assert!(!self.emulator.screen().bracketed_paste());
        self.child.wait().unwrap()
    }

    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        mut is_there: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start = Instant::now();
        while !is_there(self) {
            assert!(start.elapsed() < PATIENCE, "waited for {what:?} at:\n{}", self.screen());
            self.read();
        }
        self
    }

    fn read(&mut self) -> bool {
        let mut bytes = [0; 4096];
        let is_ready =
            poll(&mut [PollFd::new(self.master.as_fd(), PollFlags::POLLIN)], 10u8) == Ok(1);
        let length = if is_ready { self.master.read(&mut bytes).unwrap_or(0) } else { 0 };
        self.emulator.process(&bytes[..length]);
        self.raw += &String::from_utf8_lossy(&bytes[..length]);
        length > 0
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
