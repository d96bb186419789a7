//! The arguments of plain `guess`.

use clap::Args;

use super::dialogue::Classic;
use super::rules::{MAX_NUMBER, MIN_NUMBER};
use crate::play::args::ArgList;
use crate::play::game::{Game, GameArgs, Refusal, Seed};
use crate::play::world::World;

#[derive(Debug, Args)]
pub struct ClassicArgs {
    /// Any word turns on test mode, where the number is always 60
    #[arg(value_name = "WORD")]
    pub test_mode: Option<String>,
    /// The numbers of the first games
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    #[arg(value_parser = clap::value_parser!(i64).range(MIN_NUMBER..=MAX_NUMBER))]
    pub secrets: Vec<i64>,
}

impl GameArgs for ClassicArgs {
    fn start(self, seed: Seed, _: &mut World) -> Result<Game, Refusal> {
        let args = self.with_secrets(&self.secrets);
        Ok(if self.test_mode.is_some() {
            Game::new(Classic::new(self, None), args)
        } else {
            Game::new(Classic::new(self, Some(seed.rng())), args.seed(seed.value))
        })
    }
}

impl ClassicArgs {
    /// Writes these arguments out, with `secrets` in place of their own.
    pub fn with_secrets(&self, secrets: &[i64]) -> ArgList {
        let mode = match self.test_mode {
            Some(_) => ArgList::starting_with("testing"),
            None => ArgList::default(),
        };
        mode.list("--secrets", secrets)
    }
}
