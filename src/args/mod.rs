//! The grammar of the command line, which is also the grammar of a transcript's `args`.

mod arcade;
mod omok;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

pub use self::arcade::{ArcadeArgs, ScoresArgs, ScoresFormat};
pub use self::omok::{First, OmokArgs, OmokTool, SolveArgs};
use crate::games::classic::{MAX_NUMBER, MIN_NUMBER};
use crate::replay::ReplayArgs;
use crate::settings::{Switch, Theme};

const SETTINGS_HEADING: &str = "On a terminal, in place of settings.yaml";
const MAX_SECONDS: f64 = 1e6;

const EXAMPLES: &str = "\
Examples:
  guess                              play the classic game
  guess testing < gg.in              test mode, with input from a file
  guess arcade                       play against the clock, for a high score
  guess omok                         play five in a row
  guess serve                        play in a browser
  guess --record session.yaml        play, and keep the session as a transcript
  guess replay transcripts/*.yaml    check transcripts

At any prompt, type :help, :quit or :record FILE.";

/// A scriptable REPL for console games, with transcript replay.
///
/// Without a command, it plays the classic number-guessing game.
#[derive(Debug, Parser)]
#[command(name = "guess", bin_name = "guess", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    classic: ClassicArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(skip)]
    Classic(ClassicArgs),
    /// Guess numbers with levels, players, a clock and high scores
    Arcade(ArcadeArgs),
    /// Show the arcade's high scores and statistics
    Scores(ScoresArgs),
    /// Play five in a row, or use its engine
    Omok(OmokArgs),
    /// Check transcripts
    Replay(ReplayArgs),
    /// Offer the games to a browser on this machine
    Serve {
        /// 0 picks a free port
        #[arg(long, value_name = "N", default_value_t = 8205)]
        port: u16,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(guess completions bash)")]
    Completions { shell: clap_complete::Shell },
}

impl Command {
    /// Where `--record` asks for a transcript.
    pub fn recording(&self) -> Option<PathBuf> {
        match self {
            Self::Classic(ClassicArgs { play, .. })
            | Self::Arcade(ArcadeArgs { play, .. })
            | Self::Omok(OmokArgs { play, .. }) => play.record.clone(),
            _ => None,
        }
    }
}

#[derive(Debug, Args)]
pub struct PlayArgs {
    /// Make chance repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Save the session as a transcript
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Args)]
pub struct LookArgs {
    /// The colours that suit your terminal
    #[arg(long, ignore_case = true, help_heading = SETTINGS_HEADING)]
    pub theme: Option<Theme>,
    /// The bell at the end of a round
    #[arg(long, value_name = "SWITCH", ignore_case = true, help_heading = SETTINGS_HEADING)]
    pub sound: Option<Switch>,
    /// The flourish on a win
    #[arg(long, value_name = "SWITCH", ignore_case = true, help_heading = SETTINGS_HEADING)]
    pub animation: Option<Switch>,
}

#[derive(Debug, Args)]
pub struct ClassicArgs {
    /// Any word turns on test mode, where the number is always 60
    #[arg(value_name = "WORD")]
    pub test_mode: Option<String>,
    /// The numbers of the first games
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(i64).range(MIN_NUMBER..=MAX_NUMBER))]
    pub secrets: Vec<i64>,
    #[command(flatten)]
    pub play: PlayArgs,
}

/// Parses what follows the program's name.
pub fn parse(args: impl IntoIterator<Item: Into<OsString>>) -> Result<Command, clap::Error> {
    let program = std::iter::once(OsString::from("guess"));
    let cli = Cli::try_parse_from(program.chain(args.into_iter().map(Into::into)))?;
    if let Some(word) = &cli.classic.test_mode {
        refuse_near_miss(word)?;
    }
    Ok(cli.command.unwrap_or(Command::Classic(cli.classic)))
}

pub fn grammar() -> clap::Command {
    Cli::command()
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(format!("a time is 0 to {MAX_SECONDS} seconds"))
}

/// Any word starts test mode, so a mistyped command would silently start the wrong thing.
fn refuse_near_miss(word: &str) -> Result<(), clap::Error> {
    let lowercase = word.to_lowercase();
    let is_near = |name: &&str| {
        let allowed_typos = if name.len() < 8 { 1 } else { 2 };
        word.len() <= 2 * name.len()
            && strsim::damerau_levenshtein(&lowercase, name) <= allowed_typos
    };
    let Some(name) = COMMAND_NAMES.into_iter().find(is_near) else {
        return Ok(());
    };
    let message = if name == word {
        format!("the command comes before its options: 'guess {name} ...'")
    } else {
        format!("there is no command '{}'. Did you mean 'guess {name}'?", word.escape_debug())
    };
    Err(grammar().error(ErrorKind::InvalidSubcommand, message))
}

/// Listed, because building the grammar a second time would slow every replayed transcript.
const COMMAND_NAMES: [&str; 7] =
    ["arcade", "scores", "omok", "replay", "serve", "completions", "help"];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_guarded_against_near_misses() {
        let mut grammar = grammar();
        grammar.build();
        let names: Vec<_> = grammar.get_subcommands().map(|command| command.get_name()).collect();
        assert_eq!(names, COMMAND_NAMES);
    }

    #[test]
    fn a_near_miss_gets_a_suggestion() {
        for (word, name) in [
            ("replya", "replay"),
            ("Replay", "replay"),
            ("omk", "omok"),
            ("completion", "completions"),
        ] {
            let message = parse([word]).unwrap_err().to_string();
            assert!(message.contains(&format!("Did you mean 'guess {name}'?")), "{message}");
        }
    }

    #[test]
    fn any_other_word_is_test_mode() {
        for word in ["testing", "test", "x", "hello", "play", "60"] {
            assert!(
                matches!(parse([word]), Ok(Command::Classic(args)) if args.test_mode.is_some())
            );
        }
    }
}
