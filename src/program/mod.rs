//! Another program as a partner in a dialogue: how it is started, sent input and waited for.

mod command_line;
mod driver;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub use self::command_line::CommandLine;
pub use self::driver::{Driver, Fault, MAX_ANSWER_MEBIBYTES, Printed, Rest};
use crate::system::{Child, Signals};
use crate::transcript::{Action, Place, Transcript, Unusable};

/// How to run a program.
#[derive(Clone)]
pub struct Program {
    pub command: CommandLine,
    pub folder: PathBuf,
    /// For one step.
    pub timeout: Duration,
    pub signals: Signals,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("the run was interrupted")]
    Interrupted,
    #[error("{} is not a folder", .0.display())]
    NoFolder(PathBuf),
    #[error(
        "cannot start {0}: its interpreter is missing: check its #! line, which must not end in CRLF"
    )]
    NoInterpreter(String),
    #[error("cannot start {0}: {1}")]
    System(String, io::Error),
}

impl Program {
    pub fn start(&self, transcript: &Transcript) -> Result<Driver<'_>, StartError> {
        if self.signals.is_raised() {
            return Err(StartError::Interrupted);
        }
        if !self.folder.is_dir() {
            return Err(StartError::NoFolder(self.folder.clone()));
        }
        let child = self.spawn(&self.folder, transcript).map_err(|error| self.explain(error))?;
        Ok(Driver::new(child, self))
    }

    fn spawn(&self, folder: &Path, transcript: &Transcript) -> io::Result<Child> {
        let folder = std::path::absolute(folder)?;
        let CommandLine { program, args } = &self.command;
        // Systems differ on which folder a relative path starts from.
        let file = if self.command.is_path() { folder.join(program) } else { program.into() };
        let mut command = Command::new(file);
        command.args(args).args(&transcript.args).current_dir(folder).env("TERM", "dumb");
        Child::spawn(command)
    }

    fn explain(&self, error: io::Error) -> StartError {
        let name = self.command.program.clone();
        let is_there = self.command.is_path() && self.folder.join(&name).is_file();
        if error.kind() == io::ErrorKind::NotFound && is_there {
            StartError::NoInterpreter(name)
        } else {
            StartError::System(name, error)
        }
    }
}

/// Refuses a transcript that asks what no program can be given.
pub fn check_usable(transcript: &Transcript, timeout: Duration) -> Result<(), Unusable> {
    let refuse = |place, cause| Err(Unusable::new(transcript.outline().line(place), cause));
    if !transcript.given.is_empty() || transcript.steps.iter().any(|step| !step.given.is_empty()) {
        let cause = "`given` reaches only the built-in games, and not a program";
        return refuse(Place::Top("given"), cause);
    }
    if transcript.args.iter().any(|arg| arg.contains('\0')) {
        return refuse(Place::Top("args"), "a program's argument cannot hold a NUL character");
    }
    for (index, step) in transcript.steps.iter().enumerate() {
        if matches!(step.action, Some(Action::Wait(time)) if time > timeout) {
            let cause =
                "against a program a `wait` takes real time, and this one is longer than --timeout";
            return refuse(Place::Step(index, "wait"), cause);
        }
    }
    Ok(())
}
