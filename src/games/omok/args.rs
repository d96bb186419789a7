//! The arguments of `guess omok`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::dialogue::{LoadError, Mode, Omok, Options, read_record};
use crate::omok::record::Record;
use crate::omok::{Board, Level, Rule, Stone, UnsupportedSize};
use crate::play::args::ArgList;
use crate::play::game::{Game, GameArgs, Refusal, Seed};
use crate::play::world::World;

const EXAMPLES: &str = "\
Examples:
  guess omok --mode strategy --level 4    play the computer
  guess omok --load game.sgf              go on with a saved game
  guess omok solve h8h9i8i9j8j9           look for a forced win";

/// Play five in a row, or use its engine
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct OmokArgs {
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

#[derive(Debug, thiserror::Error)]
#[error("cannot load {name}: {cause}")]
struct CannotLoad {
    name: String,
    cause: LoadError,
}

impl GameArgs for OmokArgs {
    fn start(self, seed: Seed, world: &mut World) -> Result<Game, Refusal> {
        let board = self.board.empty()?;
        let record = match &self.load {
            Some(name) => read_record(name, &board, world)
                .map_err(|cause| CannotLoad { name: name.clone(), cause })?,
            None => Record::new(board),
        };
        let options = Options {
            mode: self.mode,
            level: self.level.unwrap_or_default(),
            computer: if self.first == Some(First::Computer) { Stone::Black } else { Stone::White },
        };
        let args = ArgList::starting_with(super::NAME)
            .choice("--mode", self.mode)
            .option("--size", self.board.size)
            .option("--rule", self.board.rule.map(Rule::name))
            .option("--level", self.level)
            .choice("--first", self.first)
            .option("--load", self.load)
            .seed(seed.value);
        Ok(Game::new(Omok::new(options, record, seed.rng()), args))
    }
}

impl BoardArgs {
    pub fn empty(&self) -> Result<Board, UnsupportedSize> {
        Board::new(self.size.unwrap_or(*Board::SIZES.start()), self.rule.unwrap_or_default())
    }
}

fn size(text: &str) -> Result<usize, UnsupportedSize> {
    text.parse().ok().filter(|size| Board::SIZES.contains(size)).ok_or(UnsupportedSize)
}

#[derive(Debug, thiserror::Error)]
#[error("the levels are 1 to 5")]
struct UnknownLevel;

fn level(text: &str) -> Result<Level, UnknownLevel> {
    text.parse().ok().and_then(Level::new).ok_or(UnknownLevel)
}

fn rule() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new([Rule::Freestyle.name(), Rule::Exact.name()]).map(|name| {
        if name.eq_ignore_ascii_case(Rule::Exact.name()) { Rule::Exact } else { Rule::Freestyle }
    })
}
