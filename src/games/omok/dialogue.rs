//! A sitting of Omok: the choice of a mode, turns, commands, and the offer of another game.

use rand::RngExt;
use serde_json::{Value, json};

use super::view::{self, OmokView};
use super::{diagram, messages};
use crate::omok::engine::advice::{self, Advice};
use crate::omok::engine::level;
use crate::omok::record::{BadRecord, Concession, Format, Record};
use crate::omok::{Board, IllegalMove, Level, ParsePointError, Point, Stone};
use crate::play::dialogue::{Context, Dialogue, Input, Prompt, Rng, YES_OR_NO, yes_or_no};
use crate::play::screen::Tone;
use crate::play::world::{FileFault, World};
use crate::text::{counted, file_name, first_word};

const TURN_WORDS: &[&str] = &["cheat", "help", "hint", "load", "quit", "resign", "save", "undo"];
const OVER_WORDS: &[&str] = &["yes", "no", "cheat", "help", "load", "quit", "save", "undo"];
const MODE_WORDS: &[&str] = &["human", "strategy", "help", "load", "quit"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    /// Two people
    Human,
    /// Against the computer
    Strategy,
}

pub struct Options {
    /// `None` until the player has chosen.
    pub mode: Option<Mode>,
    pub level: Level,
    /// The computer's colour in a strategy game.
    pub computer: Stone,
}

pub struct Omok {
    options: Options,
    game: Record,
    rng: Rng,
    /// The seed stays the same through a game, so that a move taken back and played again gets the same answer.
    seed: u64,
    is_cheating: bool,
    /// The advice that is marked on the board.
    advice: Option<Advice>,
    /// A file that the player is being asked about.
    to_overwrite: Option<String>,
}

impl Dialogue for Omok {
    fn begin(&mut self, cx: &mut Context) -> Option<Prompt> {
        cx.say(Tone::Heading, messages::WELCOME);
        if self.options.mode.is_some() || !self.game.board.moves().is_empty() {
            self.introduce_players(cx);
            self.show(cx);
        }
        self.go_on(cx)
    }

    fn answer(&mut self, input: Input, cx: &mut Context) -> Option<Prompt> {
        let Input::Text(line) = input else { return leave(cx) };
        let (command, argument) = first_word(line);
        match (command.to_ascii_lowercase().as_str(), argument) {
            ("quit", "") => return leave(cx),
            ("help", "") => cx.show(Tone::Plain, messages::HELP),
            _ if self.to_overwrite.is_some() => self.confirm_overwrite(line, cx),
            ("load" | "save", "") => {
                cx.say(Tone::Error, format!("Name a file, as in {command} game.sgf"))
            }
            ("load", name) => self.load(file_name(name), cx),
            _ if self.needs_mode() => self.choose_mode(line, cx),
            ("save", name) if cx.world.has_file(file_name(name)) => {
                self.to_overwrite = Some(file_name(name).into())
            }
            ("save", name) => self.save(file_name(name), cx),
            ("undo", "") => self.undo(cx),
            ("cheat", setting) => self.set_cheating(setting, cx),
            _ if self.game.is_over() => match yes_or_no(line) {
                Some(true) => self.play_again(cx),
                Some(false) => return leave(cx),
                None => cx.say(Tone::Error, "The game is over. Type yes, no, undo or save FILE."),
            },
            ("hint", "") => self.show_with_advice(cx),
            ("resign", "") => {
                self.game.conceded = Some((self.game.board.turn(), Concession::Resignation));
                self.show(cx);
            }
            _ => self.enter_move(line, cx),
        }
        self.go_on(cx)
    }

    fn help(&self) -> String {
        messages::HELP.into()
    }

    fn view(&self) -> Option<Value> {
        let board = &self.game.board;
        let view = OmokView {
            rows: view::rows(board, self.advice.map(|advice| advice.point)),
            turn: (!self.game.is_over()).then(|| board.turn().to_string()),
            is_cheating: self.is_cheating,
        };
        Some(json!(view))
    }

    fn record(&self, extension: &str) -> Option<String> {
        Some(self.game.write(Format::of_name(&format!(".{extension}"))))
    }
}

impl Omok {
    pub fn new(options: Options, game: Record, mut rng: Rng) -> Self {
        Self {
            options,
            game,
            seed: rng.random(),
            rng,
            is_cheating: false,
            advice: None,
            to_overwrite: None,
        }
    }

    /// Lets the computer move if it is its turn, and asks whatever is due.
    fn go_on(&mut self, cx: &mut Context) -> Option<Prompt> {
        if self.is_computers_turn() {
            let point = {
                let _turn = cx.world.wait_for_processor();
                level::choose(&self.game.board, self.options.level, self.seed, &cx.world.interrupt)
            };
            if !cx.world.is_interrupted() {
                self.play(point, cx);
            }
        }
        if cx.world.is_interrupted() {
            return leave(cx);
        }
        Some(if let Some(name) = &self.to_overwrite {
            Prompt::line(format!("{name} exists. Overwrite it? (yes/no): ")).completing(YES_OR_NO)
        } else if self.game.is_over() {
            Prompt::line("Play again? (yes/no): ").completing(OVER_WORDS)
        } else if self.needs_mode() {
            cx.show(Tone::Plain, messages::MODES);
            Prompt::line("Enter mode: ").completing(MODE_WORDS)
        } else {
            Prompt::line(format!("{}'s move: ", self.game.board.turn())).completing(TURN_WORDS)
        })
    }

    fn needs_mode(&self) -> bool {
        self.options.mode.is_none() && !self.game.is_over()
    }

    fn computer(&self) -> Option<Stone> {
        (self.options.mode == Some(Mode::Strategy)).then_some(self.options.computer)
    }

    fn is_computers_turn(&self) -> bool {
        !self.game.is_over() && self.computer() == Some(self.game.board.turn())
    }

    fn choose_mode(&mut self, line: &str, cx: &mut Context) {
        self.options.mode = match line.to_ascii_lowercase().as_str() {
            "1" | "human" | "human game" => Some(Mode::Human),
            "2" | "strategy" | "strategy game" | "computer" => Some(Mode::Strategy),
            _ => return cx.say(Tone::Error, "Type 1 or human, 2 or strategy."),
        };
        self.introduce_players(cx);
        self.show(cx);
    }

    fn introduce_players(&self, cx: &mut Context) {
        if let Some(computer) = self.computer() {
            let person = computer.opponent();
            let level = self.options.level;
            let symbol = diagram::symbol(person);
            cx.say(
                Tone::Plain,
                format!(
                    "You are {person} ({symbol}). The computer is {computer}, at level {level}."
                ),
            );
        }
    }

    fn enter_move(&mut self, line: &str, cx: &mut Context) {
        match line.parse() {
            Ok(point) => self.play(point, cx),
            Err(ParsePointError::OffBoard) => {
                cx.say(Tone::Error, messages::off_board(&self.game.board))
            }
            Err(ParsePointError::Malformed) => {
                cx.say(
                    Tone::Error,
                    "That is not a move or a command. Type a point such as h8, or help.",
                );
            }
        }
    }

    fn play(&mut self, point: Point, cx: &mut Context) {
        let player = self.game.board.turn();
        match self.game.board.play(point) {
            Ok(()) => {
                cx.say(Tone::Move, format!("{player} plays {point}"));
                self.show(cx);
            }
            Err(IllegalMove::OffBoard) => {
                cx.say(Tone::Error, messages::off_board(&self.game.board))
            }
            Err(reason) => cx.say(Tone::Error, format!("{point} is {reason}.")),
        }
    }

    fn show(&mut self, cx: &mut Context) {
        if self.is_cheating { self.show_with_advice(cx) } else { self.draw(None, cx) }
    }

    /// Gives the advice only when it is a person's turn.
    fn show_with_advice(&mut self, cx: &mut Context) {
        let is_due = !self.game.is_over() && !self.is_computers_turn();
        let advice = is_due.then(|| {
            let _turn = cx.world.wait_for_processor();
            advice::advise(&self.game.board, &cx.world.interrupt)
        });
        self.draw(advice, cx);
    }

    fn draw(&mut self, advice: Option<Advice>, cx: &mut Context) {
        self.advice = advice;
        // The empty board is not worth showing when the computer is about to open.
        if self.is_computers_turn() && self.game.board.moves().is_empty() {
            return;
        }
        diagram::draw(&self.game.board, advice.map(|advice| advice.point), cx.screen);
        cx.say(Tone::Status, messages::status(&self.game));
        if let Some(advice) = advice {
            cx.say(Tone::Hint, messages::suggestion(advice));
        }
        if self.game.is_over() {
            let tone = match self.game.winner() {
                None => Tone::Heading,
                winner if winner == self.computer() => Tone::Loss,
                _ => Tone::Win,
            };
            cx.say(tone, messages::outcome(&self.game));
        }
    }

    fn set_cheating(&mut self, setting: &str, cx: &mut Context) {
        self.is_cheating = match setting.to_ascii_lowercase().as_str() {
            "" => !self.is_cheating,
            "on" => true,
            "off" => false,
            _ => return cx.say(Tone::Error, "Type cheat, cheat on or cheat off."),
        };
        cx.say(
            Tone::Plain,
            format!("Cheat mode is {}.", if self.is_cheating { "on" } else { "off" }),
        );
        if self.is_cheating && !self.game.is_over() {
            self.show(cx);
        } else {
            self.advice = None;
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let moves = self.game.board.moves();
        let last_own =
            (0..moves.len()).rfind(|&index| Some(Stone::of_move(index)) != self.computer());
        if self.game.conceded.take().is_some() {
            cx.say(Tone::Plain, "The game goes on.");
        } else if let Some(index) = last_own {
            cx.say(Tone::Plain, format!("Took back {}.", Point::list(&moves[index..])));
            while self.game.board.moves().len() > index {
                self.game.board.undo();
            }
        } else {
            return cx.say(Tone::Error, "There is nothing to undo.");
        }
        self.show(cx);
    }

    fn play_again(&mut self, cx: &mut Context) {
        self.game = Record::new(self.game.board.emptied());
        self.seed = self.rng.random();
        if self.options.mode.is_some() {
            self.show(cx);
        }
    }

    fn confirm_overwrite(&mut self, line: &str, cx: &mut Context) {
        let Some(is_sure) = yes_or_no(line) else { return cx.say(Tone::Error, "Type yes or no.") };
        match self.to_overwrite.take().filter(|_| is_sure) {
            Some(name) => self.save(&name, cx),
            None => cx.say(Tone::Plain, "Nothing was saved."),
        }
    }

    fn save(&self, name: &str, cx: &mut Context) {
        let moves = counted(self.game.board.moves().len(), "move");
        match cx.world.write_file(name, self.game.write(Format::of_name(name))) {
            Ok(()) => cx.say(Tone::Plain, format!("Saved {moves} in {name}")),
            Err(cause) => cx.say(Tone::Error, format!("Cannot save {name}: {cause}.")),
        }
    }

    fn load(&mut self, name: &str, cx: &mut Context) {
        match read_record(name, &self.game.board, cx.world) {
            Ok(game) => {
                self.game = game;
                let moves = counted(self.game.board.moves().len(), "move");
                cx.say(Tone::Plain, format!("Loaded {moves} from {name}"));
                self.show(cx);
            }
            Err(cause) => cx.say(Tone::Error, format!("Cannot load {name}: {cause}.")),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    File(#[from] FileFault),
    #[error(transparent)]
    Record(#[from] BadRecord),
}

pub fn read_record(name: &str, like: &Board, world: &mut World) -> Result<Record, LoadError> {
    let text = world.read_file(name, super::RECORD_FILE)?;
    Ok(Record::read(&text, like)?)
}

fn leave(cx: &mut Context) -> Option<Prompt> {
    cx.say(Tone::Plain, "Thanks for playing Omok.");
    None
}
