//! The protocol's commands. Its points are `x,y`, counted from 0.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::info::{Info, UnsupportedRule};
use crate::omok::engine::player::{Owner, Player, Setup};
use crate::omok::{Board, Point, UnsupportedSize};
use crate::text::first_word;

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
    #[error(transparent)]
    Rule(#[from] UnsupportedRule),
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
        if self.info.is_repeatable() {
            // With nothing kept from earlier games, each game can be repeated by itself.
            self.player = None;
        }
        self.info.start_game();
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
        self.info.spend(start.elapsed());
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
