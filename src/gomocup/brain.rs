//! The protocol's commands. Its points are `x,y`, counted from 0.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use crate::omok::engine::budget::Budget;
use crate::omok::engine::player::{Owner, Player, Setup};
use crate::omok::engine::time::Clock;
use crate::omok::{Board, Point, Rule, UnsupportedSize};
use crate::text::first_word;

/// For a manager that names no limit.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
/// Longer times count as this, which a clock can still add.
const MAX_MILLISECONDS: i64 = u32::MAX as i64;
const UNLIMITED_TIME: Duration = Duration::from_millis(MAX_MILLISECONDS as u64);

const UNKNOWN: &str = "UNKNOWN command";

pub enum Reply {
    Silence,
    Line(String),
    End,
}

/// What follows `ERROR` in a reply.
#[derive(Debug, thiserror::Error)]
enum ProtocolError {
    #[error("START comes first")]
    NotStarted,
    #[error(transparent)]
    Size(#[from] UnsupportedSize),
    #[error("the board must be square: use START")]
    NotSquare,
    #[error("rule {0} is not supported: only 0, freestyle, 1, exactly five, and 4, renju")]
    UnsupportedRule(i64),
    #[error("a point is x,y, each from 0 to {last}")]
    BadPoint { last: usize },
    #[error("a stone is x,y,1 or x,y,2")]
    BadStone,
    #[error("that point is empty")]
    PointIsEmpty,
    #[error("that point is taken")]
    PointIsTaken,
    #[error("the board is full, or every empty point is forbidden")]
    NoMove,
}

type Stones = Vec<(Point, Owner)>;

#[derive(Default)]
pub struct Brain {
    /// `None` before `START`.
    size: Option<usize>,
    stones: Stones,
    incoming: Option<Incoming>,
    info: Info,
    player: Option<Player>,
    /// Set, from another thread, to cut a search short.
    pub interrupt: Arc<AtomicBool>,
}

/// A command whose lines go on until `DONE`.
enum Incoming {
    /// The stones so far, or the first mistake.
    Board(Result<Stones, ProtocolError>),
    Unknown,
}

/// What `INFO` has said.
#[derive(Default)]
struct Info {
    /// A bit mask.
    rule: i64,
    max_memory: Option<usize>,
    max_nodes: Option<u64>,
    threads: Option<usize>,
    move_time: Option<Duration>,
    game_time: Option<Duration>,
    is_game_untimed: bool,
    time_left: Option<Duration>,
}

pub fn is_end(line: &str) -> bool {
    first_word(line.trim()).0.eq_ignore_ascii_case("END")
}

pub fn needs_no_reply(line: &str) -> bool {
    let command = first_word(line.trim()).0;
    command.is_empty() || command.eq_ignore_ascii_case("INFO")
}

impl Brain {
    pub fn obey(&mut self, line: &str) -> Reply {
        let (command, argument) = first_word(line.trim());
        let ok = |()| "OK".to_owned();
        let answer = match (command.to_ascii_uppercase().as_str(), self.incoming.take()) {
            _ if is_end(line) => return Reply::End,
            ("", incoming) => return self.await_done(incoming),
            ("DONE", Some(Incoming::Unknown)) => Ok(UNKNOWN.into()),
            ("SWAP2BOARD", None) | (_, Some(Incoming::Unknown)) => {
                return self.await_done(Some(Incoming::Unknown));
            }
            ("DONE", Some(Incoming::Board(stones))) => stones.and_then(|stones| {
                self.stones = stones;
                self.think()
            }),
            (_, Some(Incoming::Board(stones))) => {
                let stones = stones.and_then(|stones| self.with_stone(stones, line));
                return self.await_done(Some(Incoming::Board(stones)));
            }
            ("BOARD", _) => return self.await_done(Some(Incoming::Board(Ok(Vec::new())))),
            ("INFO", _) => {
                self.info.set(argument);
                return Reply::Silence;
            }
            ("START", _) => self.start(argument.parse().ok()).map(ok),
            ("RESTART", _) => self.size().and_then(|size| self.start(Some(size))).map(ok),
            ("RECTSTART", _) => Err(ProtocolError::NotSquare),
            ("BEGIN", _) => self.think(),
            ("TURN", _) => self.turn(argument),
            ("TAKEBACK", _) => self.take_back(argument).map(ok),
            ("ABOUT", _) => {
                Ok(format!("name=\"guess\", version=\"{}\"", env!("CARGO_PKG_VERSION")))
            }
            _ => Ok(UNKNOWN.into()),
        };
        Reply::Line(answer.unwrap_or_else(|cause| format!("ERROR {cause}")))
    }

    fn await_done(&mut self, incoming: Option<Incoming>) -> Reply {
        self.incoming = incoming;
        Reply::Silence
    }

    fn start(&mut self, size: Option<usize>) -> Result<(), ProtocolError> {
        self.size = Some(size.filter(|size| Board::SIZES.contains(size)).ok_or(UnsupportedSize)?);
        self.stones.clear();
        if self.info.max_nodes.is_some() {
            // With nothing kept from earlier games, each game can be repeated by itself.
            self.player = None;
        }
        self.info.time_left = self.info.game_time;
        Ok(())
    }

    fn turn(&mut self, point: &str) -> Result<String, ProtocolError> {
        self.info.rule()?;
        self.stones.push((self.empty_point(point, &self.stones)?, Owner::Opponent));
        self.think()
    }

    fn take_back(&mut self, point: &str) -> Result<(), ProtocolError> {
        let point = self.point(point)?;
        let index = self
            .stones
            .iter()
            .position(|&(taken, _)| taken == point)
            .ok_or(ProtocolError::PointIsEmpty)?;
        self.stones.remove(index);
        Ok(())
    }

    fn with_stone(&self, mut stones: Stones, line: &str) -> Result<Stones, ProtocolError> {
        let (point, owner) = match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim()))
        {
            Some((point, "1")) => (point, Owner::Engine),
            Some((point, "2")) => (point, Owner::Opponent),
            _ => return Err(ProtocolError::BadStone),
        };
        stones.push((self.empty_point(point, &stones)?, owner));
        Ok(stones)
    }

    fn think(&mut self) -> Result<String, ProtocolError> {
        let start = Instant::now();
        let setup = Setup {
            size: self.size()?,
            rule: self.info.rule()?,
            max_memory: self.info.max_memory,
            threads: self.info.threads(),
        };
        self.player.take_if(|player| player.setup() != setup);
        let player = self.player.get_or_insert_with(|| Player::new(setup));
        let budget = self.info.budget(start).or_until(&self.interrupt);
        let point = player.choose(&self.stones, budget).ok_or(ProtocolError::NoMove)?;
        self.stones.push((point, Owner::Engine));
        // Not every manager says what is left.
        self.info.time_left = self.info.time_left.map(|left| left.saturating_sub(start.elapsed()));
        Ok(format!("{},{}", point.column(), point.row()))
    }

    fn size(&self) -> Result<usize, ProtocolError> {
        self.size.ok_or(ProtocolError::NotStarted)
    }

    fn point(&self, text: &str) -> Result<Point, ProtocolError> {
        let size = self.size()?;
        let coordinate = |text: &str| text.trim().parse().ok().filter(|&number| number < size);
        let point =
            text.split_once(',').and_then(|(x, y)| Point::new(coordinate(x)?, coordinate(y)?));
        point.ok_or(ProtocolError::BadPoint { last: size - 1 })
    }

    fn empty_point(&self, text: &str, stones: &Stones) -> Result<Point, ProtocolError> {
        let point = self.point(text)?;
        if stones.iter().any(|&(taken, _)| taken == point) {
            Err(ProtocolError::PointIsTaken)
        } else {
            Ok(point)
        }
    }
}

impl Info {
    /// The protocol has an engine ignore what it cannot use.
    fn set(&mut self, setting: &str) {
        let (key, value) = first_word(setting);
        let Ok(number) = value.parse::<i64>() else { return };
        let time = Duration::from_millis(number.clamp(0, MAX_MILLISECONDS) as u64);
        match key.to_ascii_lowercase().as_str() {
            "rule" => self.rule = number,
            "max_memory" => {
                self.max_memory = usize::try_from(number).ok().filter(|&bytes| bytes > 0)
            }
            "max_node" => self.max_nodes = u64::try_from(number).ok().filter(|&nodes| nodes > 0),
            "thread_num" => self.threads = usize::try_from(number).ok(),
            "timeout_turn" => self.move_time = Some(time),
            "timeout_match" => {
                self.is_game_untimed = time.is_zero();
                self.game_time = Some(time).filter(|time| !time.is_zero());
                self.time_left = self.game_time;
            }
            "time_left" => self.time_left = Some(time),
            _ => {}
        }
    }

    fn rule(&self) -> Result<Rule, ProtocolError> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Exact),
            // Renju has exactly five for Black already, so that bit adds nothing.
            4 | 5 => Ok(Rule::Renju),
            other => Err(ProtocolError::UnsupportedRule(other)),
        }
    }

    /// More threads than cores would only delay the answer, and 0 asks for all of them.
    fn threads(&self) -> NonZeroUsize {
        // Only one thread can repeat a search.
        let Some(wanted) = self.threads.filter(|_| self.max_nodes.is_none()) else {
            return NonZeroUsize::MIN;
        };
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        NonZeroUsize::new(wanted).map_or(cores, |wanted| wanted.min(cores))
    }

    fn budget(&self, start: Instant) -> Budget<'static> {
        // A limit of nodes takes the place of the default time, which would differ between machines.
        let default_time =
            if self.max_nodes.is_some() { UNLIMITED_TIME } else { DEFAULT_MOVE_TIME };
        let clock = Clock {
            per_move: self.move_time.unwrap_or(default_time),
            left_in_game: self.time_left.filter(|_| !self.is_game_untimed),
        };
        Budget::until(start + clock.thinking_time()).or_nodes(self.max_nodes.unwrap_or(u64::MAX))
    }
}
