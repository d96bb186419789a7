//! The arguments of `guess arcade` and `guess scores`.

use std::time::Duration;

use clap::{Args, ValueEnum};

use super::{PlayArgs, seconds};
use crate::games::arcade::rules::Range;
use crate::settings::Preset;

const EXAMPLES: &str = "\
Examples:
  guess arcade                                 choose a level from a menu
  guess arcade --range 1-500 --time-limit 0    a range of your own, with no clock";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct ArcadeArgs {
    /// A range of your own, in place of a level
    #[arg(long, value_name = "A-B", allow_hyphen_values = true)]
    pub range: Option<Range>,
    /// The level that Enter chooses at the menu
    #[arg(long, value_name = "LEVEL", ignore_case = true, conflicts_with = "range")]
    pub difficulty: Option<Preset>,
    /// The time for each guess, in place of the level's; 0 turns the clock off
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// The numbers of the first rounds; scores are then not saved
    #[arg(long, value_name = "A,B,...", value_delimiter = ',', allow_hyphen_values = true)]
    pub secrets: Vec<i128>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Debug, Args)]
pub struct ScoresArgs {
    /// Show every player, not only the top five
    #[arg(long)]
    pub all: bool,
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: ScoresFormat,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ScoresFormat {
    Text,
    Json,
}
