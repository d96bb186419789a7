//! Games as text: SGF, Piskvork's `.psq`, and a plain list of moves.

mod move_list;
mod psq;
mod sgf;

use super::{Board, IllegalMove, Point, Rule, Stone, UnsupportedSize};

/// The limit on a record's file, which may be a collection.
pub const MAX_MEBIBYTES: usize = 4;

/// A game, as far as it has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub board: Board,
    /// Who has lost without a five, and how.
    pub conceded: Option<(Stone, Concession)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    Resignation,
    Time,
    Forfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    MoveList,
}

/// Moves are numbered from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRecord {
    #[error("it is empty")]
    Empty,
    #[error("it is cut off at move {0}")]
    CutOff(usize),
    #[error("move {0} is not a point")]
    Unreadable(usize),
    #[error("move {number} is off the {size}x{size} board")]
    OffBoard { number: usize, size: usize },
    #[error("move {0}, {1}, is {2}")]
    Illegal(usize, Point, IllegalMove),
    #[error("move {0} is out of turn")]
    OutOfTurn(usize),
    #[error(transparent)]
    Size(#[from] UnsupportedSize),
    #[error("{0}")]
    Unsupported(&'static str),
}

impl Format {
    /// By a file's extension.
    pub fn of_name(name: &str) -> Self {
        match name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).as_deref()
        {
            Some("sgf") => Self::Sgf,
            Some("psq") => Self::Psq,
            _ => Self::MoveList,
        }
    }
}

impl Record {
    pub fn new(board: Board) -> Self {
        Self { board, conceded: None }
    }

    /// Tells the format from the text. `like` gives the size and rule where the format does not.
    pub fn read(text: &str, like: &Board) -> Result<Self, BadRecord> {
        let start = text.trim_start();
        if text.is_empty() {
            Err(BadRecord::Empty)
        } else if start.starts_with('(') {
            sgf::read(start, like.rule())
        } else if psq::has_header(start) {
            psq::read(start, like.rule()).map(Self::new)
        } else {
            move_list::read(start, like.emptied()).map(Self::new)
        }
    }

    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Sgf => sgf::write(self),
            Format::Psq => psq::write(&self.board),
            Format::MoveList => move_list::write(&self.board),
        }
    }

    pub fn is_over(&self) -> bool {
        self.conceded.is_some() || self.board.outcome().is_some()
    }

    pub fn winner(&self) -> Option<Stone> {
        let by_five = (!self.board.winning_row().is_empty()).then(|| self.board.turn().opponent());
        by_five.or(self.conceded.map(|(loser, _)| loser.opponent()))
    }
}

fn next_number(board: &Board) -> usize {
    board.moves().len() + 1
}

/// `None` stands for a point that is outside every board.
fn play(board: &mut Board, point: Option<Point>) -> Result<(), BadRecord> {
    let number = next_number(board);
    let size = board.size();
    let point = point.ok_or(BadRecord::OffBoard { number, size })?;
    board.play(point).map_err(|reason| match reason {
        IllegalMove::OffBoard => BadRecord::OffBoard { number, size },
        reason => BadRecord::Illegal(number, point, reason),
    })
}

/// Both SGF and `.psq` count rows from the top.
fn from_top_left(column: usize, row: usize, board: &Board) -> Option<Point> {
    Point::new(column, (board.size() - 1).checked_sub(row)?)
}

fn row_from_top(point: Point, board: &Board) -> usize {
    board.size() - 1 - point.row()
}

/// Reads `15`, `15x15` or `15:15`.
fn square_board(size: &str, rule: Rule) -> Result<Board, BadRecord> {
    let (width, height) = size.split_once(['x', 'X', ':']).unwrap_or((size, size));
    if width.trim() != height.trim() {
        return Err(BadRecord::Unsupported("its board is not square"));
    }
    Ok(Board::new(width.trim().parse().map_err(|_| UnsupportedSize)?, rule)?)
}

#[cfg(test)]
mod tests;
