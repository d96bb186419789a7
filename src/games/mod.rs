//! Turns arguments into a game, for every front end alike.

pub mod arcade;
pub mod classic;
pub mod omok;

use clap::ValueEnum;
use rand::SeedableRng;

use self::arcade::Arcade;
use crate::args::{self, ArcadeArgs, ClassicArgs, Command, First, LookArgs, OmokArgs, PlayArgs};
use crate::games::classic::Classic;
use crate::games::omok::dialogue::{Omok, Options, read_record};
use crate::omok::record::Record;
use crate::omok::{Rule, Stone};
use crate::play::dialogue::{Chance, Dialogue};
use crate::play::world::World;

pub const PRACTICE_NOTICE: &str =
    "This is practice: with --seed or --secrets, scores are not saved.\n";

/// A game that is ready to start.
pub struct Game {
    pub dialogue: Box<dyn Dialogue>,
    /// Arguments that start this very game again, its chance included.
    pub args: Vec<String>,
    pub look: LookArgs,
    /// Whether the player may know the numbers, so that no score must be saved.
    pub is_practice: bool,
}

impl Game {
    /// `fresh_seed` is asked when the command gives no `--seed`.
    pub fn new(
        command: Command,
        world: &mut World,
        fresh_seed: impl FnOnce() -> u64,
    ) -> Result<Self, String> {
        match command {
            Command::Classic(args) => Ok(classic(args, fresh_seed)),
            Command::Arcade(args) => arcade(args, fresh_seed),
            Command::Omok(args) if args.tool.is_none() => omok(args, world, fresh_seed),
            _ => Err("only a game can be started here".into()),
        }
    }

    /// Starts from arguments that came from a transcript or a page, and so may not write a file.
    pub fn sealed(
        args: &[String],
        world: &mut World,
        fresh_seed: impl FnOnce() -> u64,
    ) -> Result<Self, String> {
        let command = args::parse(args).map_err(|error| {
            if !error.use_stderr() {
                return "only a game can be started here".to_owned();
            }
            let message = error.to_string();
            let first_paragraph = message.split("\n\n").next().unwrap_or_default();
            first_paragraph.trim_start_matches("error: ").replace("\n ", "")
        })?;
        if command.recording().is_some() {
            return Err("--record writes a file, which only the command line may do".into());
        }
        Self::new(command, world, fresh_seed)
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

fn arcade(args: ArcadeArgs, fresh_seed: impl FnOnce() -> u64) -> Result<Game, String> {
    let ArcadeArgs { range, difficulty, time_limit, secrets, play } = args;
    if let Some(range) = range
        && let Some(secret) = secrets.iter().find(|secret| !range.numbers().contains(secret))
    {
        return Err(format!("the secret {secret} is outside the range {range}"));
    }
    let mut again = Repeat(vec!["arcade".into()]);
    again.option("--range", range);
    again.choice("--difficulty", difficulty);
    again.option("--time-limit", time_limit.map(|limit| limit.as_secs_f64()));
    again.list("--secrets", &secrets);
    let (chance, is_practice) =
        (again.seed(&play, fresh_seed), play.seed.is_some() || !secrets.is_empty());
    let dialogue = Arcade::new(arcade::Options { range, difficulty, time_limit, secrets }, chance);
    Ok(Game { is_practice, ..again.start(dialogue, play) })
}

fn omok(
    args: OmokArgs,
    world: &mut World,
    fresh_seed: impl FnOnce() -> u64,
) -> Result<Game, String> {
    let board = args.board.empty().map_err(|error| error.to_string())?;
    let game = match &args.load {
        Some(name) => read_record(name, &board, world)
            .map_err(|cause| format!("cannot load {name}: {cause}"))?,
        None => Record::new(board),
    };
    let mut again = Repeat(vec!["omok".into()]);
    again.choice("--mode", args.mode);
    again.option("--size", args.board.size);
    again.option("--rule", args.board.rule.map(Rule::name));
    again.option("--level", args.level);
    again.choice("--first", args.first);
    again.option("--load", args.load);
    let chance = again.seed(&args.play, fresh_seed);
    let computer = if args.first == Some(First::Computer) { Stone::Black } else { Stone::White };
    let options = Options { mode: args.mode, level: args.level.unwrap_or_default(), computer };
    Ok(again.start(Omok::new(options, game, chance), args.play))
}

/// A seed for a game that was given none. It is short, because it ends up in transcripts.
pub fn random_seed() -> u64 {
    rand::random::<u32>().into()
}

/// A game's `args`, with these numbers in place of its chance.
pub fn with_secrets(args: &[String], secrets: &[i128]) -> Vec<String> {
    let (mut again, mut args) = (Repeat::default(), args.iter());
    while let Some(arg) = args.next() {
        if arg == "--seed" || arg == "--secrets" {
            args.next();
        } else if !arg.starts_with("--secrets=") {
            again.0.push(arg.clone());
        }
    }
    again.list("--secrets", secrets);
    again.0
}

/// Collects the arguments that repeat a game.
#[derive(Default)]
struct Repeat(Vec<String>);

impl Repeat {
    fn option(&mut self, flag: &str, value: Option<impl ToString>) {
        match value.map(|value| value.to_string()) {
            // By itself, such a value could be taken for a flag.
            Some(value) if value.starts_with('-') => self.0.push(format!("{flag}={value}")),
            Some(value) => self.0.extend([flag.to_owned(), value]),
            None => {}
        }
    }

    fn choice(&mut self, flag: &str, value: Option<impl ValueEnum>) {
        let value = value.and_then(|value| value.to_possible_value());
        self.option(flag, value.as_ref().map(|value| value.get_name()));
    }

    fn list(&mut self, flag: &str, values: &[impl ToString]) {
        let values: Vec<_> = values.iter().map(ToString::to_string).collect();
        self.option(flag, (!values.is_empty()).then(|| values.join(",")));
    }

    fn seed(&mut self, play: &PlayArgs, fresh_seed: impl FnOnce() -> u64) -> Chance {
        let seed = play.seed.unwrap_or_else(fresh_seed);
        self.option("--seed", Some(seed));
        Chance::seed_from_u64(seed)
    }

    fn start(self, dialogue: impl Dialogue + 'static, play: PlayArgs) -> Game {
        Game { dialogue: Box::new(dialogue), args: self.0, look: play.look, is_practice: false }
    }
}
