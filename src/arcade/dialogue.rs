//! A run of the arcade: the menus, the guesses, and what follows a round.

use std::cmp::Ordering;
use std::time::Duration;

use rand::RngExt;

use super::ledger::Ledger;
use super::messages;
use super::rules::{BadRange, Difficulty, Finished, PLAYER_COUNTS, Range, Round, Verdict};
use crate::dialogue::{
    Chance, Context, Deadline, Dialogue, Input, Prompt, YES_OR_NO, whole_number, yes_or_no,
};
use crate::settings::Preset;
use crate::text::{Tone, harmless};
use crate::view::{Clue, NumberLine, NumbersView, PlayerView, View};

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

    fn offer_difficulties(&mut self, cx: &mut Context) -> Stage {
        if let Some(range) = self.options.range {
            return self.set_difficulty(Difficulty::Custom(range), cx);
        }
        cx.show(Tone::Plain, &messages::difficulties());
        Stage::Difficulty
    }

    fn choose_difficulty(&mut self, line: &str, cx: &mut Context) -> Next {
        let is_chosen = |&(number, level): &(i128, Difficulty)| {
            whole_number(line) == Some(number) || line.eq_ignore_ascii_case(level.name())
        };
        let preset = if line.is_empty() {
            self.options
                .difficulty
                .or_else(|| cx.world.default_difficulty())
                .map(|preset| Difficulty::PRESETS[preset as usize])
        } else {
            (1..).zip(Difficulty::PRESETS).find(is_chosen).map(|(_, preset)| preset)
        };
        let difficulty = match (preset, line.parse()) {
            (Some(preset), _) => preset,
            (_, Ok(range)) => Difficulty::Custom(range),
            (_, Err(BadRange::Malformed)) => {
                return Err(
                    "Please enter 1, 2, 3, a level's name, or a range such as 1-500.".into()
                );
            }
            (_, Err(cause)) => return Err(format!("That will not do: {cause}.")),
        };
        if self.fixed_secret().is_some_and(|secret| !difficulty.range().numbers().contains(&secret))
        {
            return Err(format!(
                "The number that --secrets gives this round is outside {}.",
                difficulty.range()
            ));
        }
        cx.say(Tone::Plain, "");
        Ok(self.set_difficulty(difficulty, cx))
    }

    fn set_difficulty(&mut self, difficulty: Difficulty, cx: &mut Context) -> Stage {
        self.difficulty = difficulty;
        let range = if let Difficulty::Custom(range) = difficulty {
            format!(" ({range})")
        } else {
            String::new()
        };
        cx.say(Tone::Plain, format!("Difficulty set to {}{range}.\n", difficulty.name()));
        cx.show(Tone::Plain, messages::MODES);
        Stage::Mode
    }

    fn choose_mode(&mut self, line: &str, cx: &mut Context) -> Next {
        self.is_multiplayer = match line.to_ascii_lowercase().as_str() {
            "1" | "single" | "single player" | "single-player" | "singleplayer" => false,
            "2" | "multi" | "multiplayer" => true,
            _ => return Err("Please enter 1, 2, or a mode's name.".into()),
        };
        Ok(match (self.is_multiplayer, self.players.is_empty()) {
            (false, _) => self.start_round(cx),
            (true, true) => Stage::PlayerCount,
            (true, false) => Stage::SamePlayers,
        })
    }

    fn count_players(&mut self, line: &str) -> Next {
        let count = line.parse().ok().filter(|count| PLAYER_COUNTS.contains(count));
        let count = count.ok_or_else(|| between(PLAYER_COUNTS))?;
        (self.players, self.next_starter) = (Vec::new(), 0);
        Ok(Stage::PlayerName { count })
    }

    fn name_player(&mut self, line: &str, count: usize, cx: &mut Context) -> Next {
        let name = name(line)?.ok_or("Please enter a name.")?;
        if self.players.iter().any(|taken| taken.to_lowercase() == name.to_lowercase()) {
            return Err("That name is taken. Please enter another.".into());
        }
        self.players.push(name);
        Ok(if self.players.len() < count { self.stage } else { self.start_round(cx) })
    }

    fn fixed_secret(&self) -> Option<i128> {
        self.options.secrets.get(self.revealed.len()).copied()
    }

    /// Empty for a single player.
    fn names(&self) -> &[String] {
        if self.is_multiplayer { &self.players } else { &[] }
    }

    fn start_round(&mut self, cx: &mut Context) -> Stage {
        let secret = self
            .fixed_secret()
            .unwrap_or_else(|| self.chance.random_range(self.difficulty.range().numbers()));
        let (mut players, mut first) = (1, 0);
        if self.is_multiplayer {
            (players, first) = (self.players.len(), self.next_starter);
            self.next_starter = (first + 1) % players;
        }
        self.round = Round::new(self.difficulty, secret, players, first);
        self.clues.clear();
        cx.say(Tone::Plain, "");
        cx.say(Tone::Heading, "Welcome to the Number Guessing Game!");
        self.start_turn(cx)
    }

    fn player(&self) -> Option<&String> {
        self.names().get(self.round.turn)
    }

    fn start_turn(&self, cx: &mut Context) -> Stage {
        if let Some(player) = self.player() {
            cx.say(Tone::Status, format!("{player}'s turn."));
        }
        let allowed = self.options.time_limit.unwrap_or(self.difficulty.time_per_guess());
        Stage::Guess(
            (!allowed.is_zero()).then(|| Deadline { at: cx.now.saturating_add(allowed), allowed }),
        )
    }

    fn guess(&mut self, line: &str, cx: &mut Context) -> Next {
        if line.eq_ignore_ascii_case("quit") {
            return Ok(self.give_up(cx));
        }
        let number = whole_number(line).ok_or("Please enter a whole number, or quit.")?;
        match self.round.guess(number) {
            Verdict::OutOfRange => Err(between(self.difficulty.range().numbers())),
            Verdict::Repeated => Err(format!("{number} has already been guessed.")),
            Verdict::Wrong(order) => {
                let (clue, word) = if order == Ordering::Less {
                    (Clue::TooLow, "low")
                } else {
                    (Clue::TooHigh, "high")
                };
                self.clues.push((number, clue));
                cx.say(Tone::Miss, format!("Too {word}! Try again."));
                Ok(self.start_turn(cx))
            }
            Verdict::Right => Ok(self.win(cx)),
        }
    }

    fn win(&mut self, cx: &mut Context) -> Stage {
        self.reveal(Clue::Right);
        let (attempts, score) = (self.round.attempts, self.round.score());
        cx.say(Tone::Win, format!("Congratulations! You guessed it right in {attempts} attempts."));
        let winner = self.player().cloned();
        if let Some(winner) = &winner {
            cx.say(Tone::Heading, format!("{winner} wins the round."));
        }
        cx.say(Tone::Plain, format!("\nAverage Score for this round: {score}\n"));
        let next = if winner.is_some() { Stage::PlayAgain } else { Stage::BoardName };
        self.ledger.close(Finished { score: Some(score), winner, ..self.as_lost() }, cx);
        next
    }

    fn time_out(&mut self, cx: &mut Context) -> Stage {
        cx.say(Tone::Miss, "Sorry, you ran out of time!");
        let late = self.round.turn;
        self.round.time_out();
        if self.round.is_out(late) && self.is_multiplayer {
            cx.say(Tone::Plain, format!("{} is out of this round.", self.players[late]));
        }
        if self.round.is_lost() { self.lose("The round is lost.", cx) } else { self.start_turn(cx) }
    }

    fn give_up(&mut self, cx: &mut Context) -> Stage {
        self.lose("You gave up.", cx)
    }

    fn lose(&mut self, why: &str, cx: &mut Context) -> Stage {
        self.reveal(Clue::Revealed);
        cx.say(Tone::Loss, format!("{why} The number was {}.", self.round.secret));
        self.ledger.close(self.as_lost(), cx);
        Stage::PlayAgain
    }

    fn reveal(&mut self, clue: Clue) {
        self.clues.push((self.round.secret, clue));
        self.revealed.push(self.round.secret);
    }

    fn as_lost(&self) -> Finished {
        Finished {
            difficulty: self.difficulty,
            attempts: self.round.attempts,
            score: None,
            players: self.names().to_vec(),
            winner: None,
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
    Ok((!name.is_empty()).then(|| harmless(&name).into()))
}
