//! Hands the command line to the front end that it names.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::args::{self, Command};
use crate::games::Game;
use crate::{console, replay, text};

/// The exit status for wrong usage or an unusable file.
const UNUSABLE: u8 = 2;

/// Runs the `guess` command.
pub fn main() -> ExitCode {
    let command = args::parse(std::env::args_os().skip(1)).unwrap_or_else(|error| error.exit());
    match run(command) {
        Ok(status) => status,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {}", text::harmless(&error.to_string()));
            ExitCode::from(UNUSABLE)
        }
    }
}

fn run(command: Command) -> io::Result<ExitCode> {
    match command {
        Command::Replay(args) => return replay::run(&args).map(|verdict| (verdict as u8).into()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut args::grammar(), "guess", &mut script);
            io::stdout().write_all(&script)?;
        }
        // Short, because it ends up in transcripts that people read.
        game => console::play(
            Game::new(game, || rand::random::<u32>().into()).map_err(io::Error::other)?,
        )?,
    }
    Ok(ExitCode::SUCCESS)
}
