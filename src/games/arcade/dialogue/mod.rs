//! A run of the arcade: what it is asking for, and which part takes the answer.

mod menus;
mod turns;

use std::time::Duration;

use super::ledger::Ledger;
use super::messages;
use super::rules::{Difficulty, PLAYER_COUNTS, Range, Round};
use crate::play::dialogue::{
    Chance, Context, Deadline, Dialogue, Input, Prompt, YES_OR_NO, yes_or_no,
};
use crate::play::screen::Tone;
use crate::play::view::{Clue, NumberLine, NumbersView, PlayerView, View};
use crate::settings::Preset;
use crate::text::printable;

const MAX_NAME_CHARACTERS: usize = 40;

pub struct Options {
    /// Replaces the choice of a difficulty.
    pub range: Option<Range>,
    /// What Enter chooses, in place of the player's setting.
    pub difficulty: Option<Preset>,
    /// Replaces the difficulty's own limit. Zero turns the clock off.
    pub time_limit: Option<Duration>,
    pub secrets: Vec<i128>,
}

pub struct Arcade {
    options: Options,
    chance: Chance,
    stage: Stage,
    difficulty: Difficulty,
    /// The current round or the last one. Before the first, it has no secret worth keeping.
    round: Round,
    /// Of that round.
    clues: Vec<(i128, Clue)>,
    /// Of the finished rounds.
    revealed: Vec<i128>,
    is_multiplayer: bool,
    /// Kept for the next multiplayer round, as is who starts it.
    players: Vec<String>,
    next_starter: usize,
    ledger: Ledger,
}

/// What the game is asking for.
#[derive(Clone, Copy)]
enum Stage {
    Difficulty,
    Mode,
    SamePlayers,
    PlayerCount,
    PlayerName { count: usize },
    Guess(Option<Deadline>),
    BoardName,
    PlayAgain,
}

impl Dialogue for Arcade {
    fn begin(&mut self, cx: &mut Context) -> Option<Prompt> {
        self.stage = self.offer_difficulties(cx);
        Some(self.prompt(cx))
    }

    fn answer(&mut self, input: Input, cx: &mut Context) -> Option<Prompt> {
        let next = match (self.stage, input) {
            (Stage::Guess(_), Input::Text(line)) => self.guess(line, cx),
            (Stage::Guess(_), Input::TimeOut) => Ok(self.time_out(cx)),
            (Stage::Guess(_), Input::End) => {
                self.give_up(cx);
                return None;
            }
            (_, Input::End | Input::TimeOut) => return None,
            (Stage::PlayerName { count }, Input::Text(line)) => self.name_player(line, count, cx),
            (Stage::BoardName, Input::Text(line)) => name(line).map(|name| {
                self.ledger.sign(name, cx);
                Stage::PlayAgain
            }),
            (_, Input::Text(line)) if line.eq_ignore_ascii_case("quit") => return None,
            (Stage::Difficulty, Input::Text(line)) => self.choose_difficulty(line, cx),
            (Stage::Mode, Input::Text(line)) => self.choose_mode(line, cx),
            (Stage::SamePlayers, Input::Text(line)) => confirm(line)
                .map(|same| if same { self.start_round(cx) } else { Stage::PlayerCount }),
            (Stage::PlayerCount, Input::Text(line)) => self.count_players(line),
            (Stage::PlayAgain, Input::Text(line)) => match confirm(line) {
                Ok(false) => return None,
                again => again.map(|_| {
                    cx.say(Tone::Plain, "");
                    self.offer_difficulties(cx)
                }),
            },
        };
        match next {
            Ok(stage) => self.stage = stage,
            // The question stands, and so does its deadline.
            Err(complaint) => cx.say(Tone::Error, complaint),
        }
        Some(self.prompt(cx))
    }

    fn help(&self) -> String {
        messages::help()
    }

    fn view(&self) -> View {
        let is_guessing = matches!(self.stage, Stage::Guess(_));
        let has_round = is_guessing || matches!(self.stage, Stage::BoardName | Stage::PlayAgain);
        let players =
            self.names().iter().enumerate().filter(|_| is_guessing).map(|(index, name)| {
                PlayerView {
                    name: name.clone(),
                    has_turn: index == self.round.turn,
                    is_out: self.round.is_out(index),
                }
            });
        View::Numbers(NumbersView {
            line: has_round
                .then(|| NumberLine::new(self.difficulty.range().numbers(), &self.clues)),
            players: players.collect(),
            secrets: self.revealed.clone(),
        })
    }
}

/// The next stage, or why the answer will not do.
type Next = Result<Stage, String>;

impl Arcade {
    pub fn new(options: Options, chance: Chance) -> Self {
        Self {
            options,
            chance,
            stage: Stage::Difficulty,
            difficulty: Difficulty::Easy,
            round: Round::new(Difficulty::Easy, 1, 1, 0),
            clues: Vec::new(),
            revealed: Vec::new(),
            is_multiplayer: false,
            players: Vec::new(),
            next_starter: 0,
            ledger: Ledger::default(),
        }
    }

    fn prompt(&self, cx: &Context) -> Prompt {
        match self.stage {
            Stage::Difficulty => {
                let default = self.options.difficulty.or(cx.world.peek_difficulty());
                let hint = default.map(|preset| {
                    format!("Enter for {}", Difficulty::PRESETS[preset as usize].name())
                });
                Prompt {
                    hint,
                    ..Prompt::line("Enter difficulty level: ")
                        .completing(&["easy", "medium", "hard"])
                }
            }
            Stage::Mode => Prompt::line("Enter mode: ").completing(&["single", "multiplayer"]),
            Stage::SamePlayers => {
                Prompt::line(format!("Same players ({})? (yes/no): ", self.players.join(", ")))
                    .completing(YES_OR_NO)
            }
            Stage::PlayerCount => Prompt::line(format!(
                "Enter number of players ({}-{}): ",
                PLAYER_COUNTS.start(),
                PLAYER_COUNTS.end()
            )),
            Stage::PlayerName { .. } => {
                Prompt::line(format!("Enter name of player {}: ", self.players.len() + 1))
            }
            Stage::Guess(deadline) => {
                let time =
                    deadline.map(|deadline| format!(", {} s", deadline.allowed.as_secs_f64()));
                let hint = Some(format!("{}{}", self.difficulty.range(), time.unwrap_or_default()));
                Prompt {
                    deadline,
                    hint,
                    ..Prompt::line("Enter your guess: ").completing(&["quit"])
                }
            }
            Stage::BoardName => {
                Prompt::line("Enter your name for the high score board: ").after_round()
            }
            Stage::PlayAgain => Prompt::line("Do you want to play again? (yes/no): ")
                .completing(YES_OR_NO)
                .after_round(),
        }
    }
}

fn confirm(line: &str) -> Result<bool, String> {
    yes_or_no(line).ok_or("Please enter yes or no.".into())
}

fn between(range: std::ops::RangeInclusive<impl std::fmt::Display>) -> String {
    format!("Please enter a number between {} and {}.", range.start(), range.end())
}

/// A name as it is shown and stored, or `None` for an empty one.
fn name(line: &str) -> Result<Option<String>, String> {
    let name = line.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().count() > MAX_NAME_CHARACTERS {
        return Err(format!("A name has at most {MAX_NAME_CHARACTERS} characters."));
    }
    Ok((!name.is_empty()).then(|| printable(&name).into()))
}
