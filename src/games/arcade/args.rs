//! The arguments of `guess arcade`.

use std::time::Duration;

use clap::Args;

use super::dialogue::Arcade;
use super::messages;
use super::rules::Range;
use crate::play::args::ArgList;
use crate::play::game::{Game, GameArgs, Refusal, Seed};
use crate::play::world::World;
use crate::text::seconds;
use crate::transcript::settings::Preset;

const EXAMPLES: &str = "\
Examples:
  guess arcade                                 choose a level from a menu
  guess arcade --range 1-500 --time-limit 0    a range of your own, with no clock";

/// Guess numbers with levels, players, a clock and high scores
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
}

#[derive(Debug, thiserror::Error)]
#[error("the secret {secret} is outside the range {range}")]
struct SecretOutOfRange {
    secret: i128,
    range: Range,
}

impl GameArgs for ArcadeArgs {
    fn start(self, seed: Seed, _: &mut World) -> Result<Game, Refusal> {
        if let Some(range) = self.range
            && let Some(&secret) =
                self.secrets.iter().find(|secret| !range.numbers().contains(secret))
        {
            return Err(SecretOutOfRange { secret, range }.into());
        }
        let may_know_numbers = seed.is_chosen || !self.secrets.is_empty();
        let args = self.with_secrets(&self.secrets).seed(seed.value);
        Ok(Game {
            practice_notice: may_know_numbers.then_some(messages::PRACTICE_NOTICE),
            ..Game::new(Arcade::new(self, seed.rng()), args)
        })
    }
}

impl ArcadeArgs {
    /// Writes these arguments out, with `secrets` in place of their own.
    pub fn with_secrets(&self, secrets: &[i128]) -> ArgList {
        ArgList::starting_with(super::NAME)
            .option("--range", self.range)
            .choice("--difficulty", self.difficulty)
            .option("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64()))
            .list("--secrets", secrets)
    }
}
