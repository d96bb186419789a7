//! The arguments of `guess omok`.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, ValueEnum};

use super::{PlayArgs, seconds};
use crate::games::omok::dialogue::Mode;
use crate::omok::engine::bench;
use crate::omok::{Board, Level, Rule, UnsupportedSize};

const EXAMPLES: &str = "\
Examples:
  guess omok --mode strategy --level 4    play the computer
  guess omok --load game.sgf              go on with a saved game
  guess omok solve h8h9i8i9j8j9           look for a forced win";

#[derive(Debug, Args)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct OmokArgs {
    #[command(subcommand)]
    pub tool: Option<OmokTool>,
    /// Who plays; without it, the game asks
    #[arg(long, ignore_case = true)]
    pub mode: Option<Mode>,
    #[command(flatten)]
    pub board: BoardArgs,
    /// The computer's strength, 1 to 5 [default: 3]
    #[arg(long, value_name = "N", value_parser = level)]
    pub level: Option<Level>,
    /// Who has Black, which moves first [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true)]
    pub first: Option<First>,
    /// Start from a record: SGF, .psq or a list of moves
    #[arg(long, value_name = "FILE")]
    pub load: Option<String>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    Human,
    Computer,
}

#[derive(Debug, Args)]
pub struct BoardArgs {
    /// Points on a side, 15 to 26 [default: 15]
    #[arg(long, value_name = "N", value_parser = size, allow_negative_numbers = true)]
    pub size: Option<usize>,
    /// Whether five or more win, or exactly five [default: freestyle]
    #[arg(long, ignore_case = true, value_parser = rule())]
    pub rule: Option<Rule>,
}

#[derive(Debug, Subcommand)]
pub enum OmokTool {
    /// Be an engine that speaks the Gomocup protocol
    Brain,
    /// Look for a forced win for the side to move
    Solve(SolveArgs),
    /// Measure the search on fixed positions
    Bench {
        /// How deeply to search, in plies
        #[arg(long, value_name = "N", default_value_t = bench::DEFAULT_DEPTH)]
        #[arg(value_parser = clap::value_parser!(i32).range(1..=30))]
        depth: i32,
    },
    /// Make the engine's weights by self-play
    #[cfg(feature = "tuner")]
    Tune {
        /// Where to keep the games and weights
        folder: std::path::PathBuf,
    },
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// A list of moves such as h8i9g7, or a record's file
    #[arg(required = true)]
    pub position: Vec<String>,
    /// Look only at continuous fours, and find a shortest win
    #[arg(long)]
    pub fours_only: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time: Duration,
    #[command(flatten)]
    pub board: BoardArgs,
}

impl BoardArgs {
    pub fn empty(&self) -> Result<Board, UnsupportedSize> {
        Board::new(self.size.unwrap_or(*Board::SIZES.start()), self.rule.unwrap_or_default())
    }
}

fn size(text: &str) -> Result<usize, UnsupportedSize> {
    text.parse().ok().filter(|size| Board::SIZES.contains(size)).ok_or(UnsupportedSize)
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("the levels are 1 to 5")
}

fn rule() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new([Rule::Freestyle.name(), Rule::Exact.name()]).map(|name| {
        if name.eq_ignore_ascii_case(Rule::Exact.name()) { Rule::Exact } else { Rule::Freestyle }
    })
}
