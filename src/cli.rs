//! Hands the command line to the front end that it names.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::args::{self, Command, OmokArgs, OmokTool};
use crate::{analysis, console, gomocup, replay, scores, text, web};

/// The exit status for wrong usage or an unusable file.
const UNUSABLE: u8 = 2;

/// Runs the `guess` command.
pub fn main() -> ExitCode {
    let mut words = std::env::args_os();
    let is_brain = words.next().is_some_and(|program| gomocup::is_brain_name(program.as_ref()));
    let command = if is_brain && words.len() == 0 {
        args::parse(["omok", "brain"])
    } else {
        args::parse(words)
    };
    match run(command.unwrap_or_else(|error| error.exit())) {
        Ok(status) => status,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {}", text::printable(&error.to_string()));
            ExitCode::from(UNUSABLE)
        }
    }
}

fn run(command: Command) -> io::Result<ExitCode> {
    match command {
        Command::Replay(args) => return replay::run(&args).map(ExitCode::from),
        Command::Scores(args) => scores::print(&args)?,
        Command::Serve { port } => web::serve(port)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut args::grammar(), "guess", &mut script);
            io::stdout().write_all(&script)?;
        }
        Command::Omok(OmokArgs { tool: Some(tool), .. }) => match tool {
            OmokTool::Brain => gomocup::serve()?,
            OmokTool::Solve(args) => analysis::solve(&args)?,
            OmokTool::Bench { depth } => analysis::bench(depth)?,
            #[cfg(feature = "tuner")]
            OmokTool::Tune { folder } => crate::omok::engine::tuner::tune(&folder)?,
        },
        game => console::play(game)?,
    }
    Ok(ExitCode::SUCCESS)
}
