//! Another program as a partner in a dialogue: how it is started, sent input and waited for,
//! and the folder in which it runs.

mod build;
mod command_line;
mod driver;
pub mod folder;
mod stopwatch;
pub mod usable;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use self::build::{BuildEnd, BuildFailure};
pub use self::command_line::CommandLine;
pub use self::driver::{Driver, Fault, MAX_ANSWER_MEBIBYTES, Next, Printed, Rest};
use self::folder::{CopyError, FolderCopy};
use crate::system::{Child, Signals, TerminalMode};
use crate::transcript::{Given, Transcript};

/// How to run a program.
#[derive(Clone)]
pub struct Program {
    pub command: CommandLine,
    pub folder: PathBuf,
    /// For one step.
    pub timeout: Duration,
    pub isolation: Isolation,
    signals: Signals,
    /// Set once the program has taken input without being seen to wait for it.
    is_polling: Arc<AtomicBool>,
}

/// When a program runs in a fresh copy of its folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Isolation {
    ForFiles,
    Always,
}

/// A started program. The driver is dropped first, so nothing writes while the copy is deleted.
pub struct Running<'a> {
    pub driver: Driver<'a>,
    /// `None` if it runs in place.
    pub copy: Option<FolderCopy>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("the run was interrupted")]
    Interrupted,
    #[error("{} is not a folder", .0.display())]
    NoFolder(PathBuf),
    #[error(transparent)]
    Copy(#[from] CopyError),
    #[error("cannot give the program {0}: {1}")]
    Given(String, io::Error),
    #[error(
        "cannot start {0}: its interpreter is missing: check its #! line, which must not end in CRLF"
    )]
    NoInterpreter(String),
    #[error("cannot start {0}: it is not in PATH. For the program in this folder, write ./{0}")]
    NotInPath(String),
    #[error("cannot start {0}: {1}")]
    System(String, io::Error),
}

impl StartError {
    /// Whether the command is not in `PATH`, which is the same for every submission.
    pub fn is_missing_command(&self) -> bool {
        match self {
            Self::NotInPath(_) => true,
            Self::System(name, error) => {
                error.kind() == io::ErrorKind::NotFound && !name.contains(std::path::is_separator)
            }
            _ => false,
        }
    }
}

impl Program {
    pub fn new(command: CommandLine, folder: &Path, timeout: Duration, signals: Signals) -> Self {
        Self {
            command,
            folder: folder.to_owned(),
            timeout,
            isolation: Isolation::ForFiles,
            signals,
            is_polling: Arc::default(),
        }
    }

    /// The same with a time-out of at most this. What it makes of a slow step stays its own.
    pub fn hurried(&self, timeout: Duration) -> Self {
        let is_polling = Arc::new(self.is_polling.load(Ordering::Relaxed).into());
        Self { timeout: self.timeout.min(timeout), is_polling, ..self.clone() }
    }

    pub fn is_interrupted(&self) -> bool {
        self.signals.is_raised()
    }

    /// For a transcript that [`usable::check_usable`] accepts.
    pub fn start(
        &self,
        transcript: &Transcript,
        terminal_mode: TerminalMode,
    ) -> Result<Running<'_>, StartError> {
        if self.is_interrupted() {
            return Err(StartError::Interrupted);
        }
        if !self.folder.is_dir() {
            return Err(StartError::NoFolder(self.folder.clone()));
        }
        let is_isolated = self.isolation == Isolation::Always || transcript.has_files();
        let copy = is_isolated.then(|| FolderCopy::of(&self.folder)).transpose()?;
        if let Some(copy) = &copy {
            give_files(copy, &transcript.given)?;
        }
        let spawn = |mut command| Child::spawn(&mut command, terminal_mode);
        let child = self.command(transcript, copy.as_ref()).and_then(spawn);
        Ok(Running { driver: Driver::new(child.map_err(|error| self.explain(error))?, self), copy })
    }

    fn command(&self, transcript: &Transcript, copy: Option<&FolderCopy>) -> io::Result<Command> {
        let folder = std::path::absolute(copy.map_or(&*self.folder, FolderCopy::path))?;
        let locate =
            |word: &String| copy.and_then(|copy| copy.relocate(word)).unwrap_or(word.into());
        let program = locate(&self.command.program);
        // Systems differ on which folder a relative path starts from.
        let mut command =
            Command::new(if self.command.is_path() { folder.join(program) } else { program });
        command.args(self.command.args.iter().map(locate)).args(&transcript.args);
        command.env("TERM", "dumb").env("PWD", &folder).envs(&transcript.given.env);
        command.current_dir(folder);
        Ok(command)
    }

    fn explain(&self, error: io::Error) -> StartError {
        let name = self.command.program.clone();
        let is_there = ["", std::env::consts::EXE_SUFFIX]
            .iter()
            .any(|suffix| self.folder.join(format!("{name}{suffix}")).is_file());
        if error.kind() != io::ErrorKind::NotFound || !is_there {
            StartError::System(name, error)
        } else if self.command.is_path() {
            StartError::NoInterpreter(name)
        } else {
            StartError::NotInPath(name)
        }
    }
}

pub fn give_files(copy: &FolderCopy, given: &Given) -> Result<(), StartError> {
    for (name, text) in &given.files {
        copy.set(name, text.as_deref()).map_err(|error| StartError::Given(name.clone(), error))?;
    }
    Ok(())
}
