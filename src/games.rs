//! Turns arguments into a game, for every front end alike.

use std::path::PathBuf;

use rand::SeedableRng;

use crate::args::{self, ClassicArgs, Command, PlayArgs};
use crate::classic::Classic;
use crate::dialogue::{Chance, Dialogue};

/// A game that is ready to start.
pub struct Game {
    pub dialogue: Box<dyn Dialogue>,
    /// Arguments that start this very game again, its chance included.
    pub args: Vec<String>,
    /// Where `--record` asked for the transcript.
    pub record: Option<PathBuf>,
}

impl Game {
    /// `fresh_seed` is asked when the command gives no `--seed`.
    pub fn new(command: Command, fresh_seed: impl FnOnce() -> u64) -> Result<Self, String> {
        match command {
            Command::Classic(args) => Ok(classic(args, fresh_seed)),
            _ => Err("only a game can be started here".into()),
        }
    }

    /// Starts from arguments that came from a transcript or a page, and so may not write a file.
    pub fn sealed(args: &[String], fresh_seed: impl FnOnce() -> u64) -> Result<Self, String> {
        let command = args::parse(args).map_err(|error| {
            if !error.use_stderr() {
                return "only a game can be started here".to_owned();
            }
            let message = error.to_string();
            let first_paragraph = message.split("\n\n").next().unwrap_or_default();
            first_paragraph.trim_start_matches("error: ").replace("\n ", "")
        })?;
        let game = Self::new(command, fresh_seed)?;
        match game.record {
            Some(_) => Err("--record writes a file, which only the command line may do".into()),
            None => Ok(game),
        }
    }
}

fn classic(args: ClassicArgs, fresh_seed: impl FnOnce() -> u64) -> Game {
    let test_mode = args.test_mode.is_some();
    let mut again = Repeat::default();
    if test_mode {
        again.0.push("testing".into());
    }
    again.list("--secrets", &args.secrets);
    let chance = (!test_mode).then(|| again.seed(&args.play, fresh_seed));
    again.start(Classic::new(args.secrets, chance), args.play)
}

/// Collects the arguments that repeat a game.
#[derive(Default)]
struct Repeat(Vec<String>);

impl Repeat {
    fn option(&mut self, flag: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.0.extend([flag.to_owned(), value.to_string()]);
        }
    }

    fn list(&mut self, flag: &str, values: &[i64]) {
        let values: Vec<_> = values.iter().map(i64::to_string).collect();
        self.option(flag, (!values.is_empty()).then(|| values.join(",")));
    }

    fn seed(&mut self, play: &PlayArgs, fresh_seed: impl FnOnce() -> u64) -> Chance {
        let seed = play.seed.unwrap_or_else(fresh_seed);
        self.option("--seed", Some(seed));
        Chance::seed_from_u64(seed)
    }

    fn start(self, dialogue: impl Dialogue + 'static, play: PlayArgs) -> Game {
        Game { dialogue: Box::new(dialogue), args: self.0, record: play.record }
    }
}
