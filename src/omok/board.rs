use std::fmt;
use std::ops::RangeInclusive;

use super::Point;

/// A player's colour. Black moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    /// The other colour.
    pub fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// Who plays the move with this index.
    pub(crate) fn of_move(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::Black } else { Self::White }
    }
}

impl fmt::Display for Stone {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}

/// Which rows win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more.
    #[default]
    Freestyle,
    /// Exactly five.
    Exact,
}

impl Rule {
    pub(crate) fn is_won_by(self, row_length: usize) -> bool {
        row_length == 5 || row_length > 5 && self == Self::Freestyle
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Exact => "exact",
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last move completed a winning row.
    Win {
        /// Who played it.
        winner: Stone,
        /// Every point of the row, or of each row if the move completed several.
        row: Vec<Point>,
    },
    /// The board is full.
    Draw,
}

/// Why a stone cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The point is outside this board.
    #[error("off the board")]
    OffBoard,
    /// The point holds a stone.
    #[error("already taken")]
    Taken,
    /// The game has an outcome.
    #[error("after the end of the game")]
    GameOver,
}

/// A size outside [`Board::SIZES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board's size is 15 to 26: the rules ask for at least 15, and a to z name 26 columns")]
#[non_exhaustive]
pub struct UnsupportedSize;

/// A game of Omok: legal moves, Black's first, on a square board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: usize,
    rule: Rule,
    stones: Vec<Option<Stone>>,
    moves: Vec<Point>,
    outcome: Option<Outcome>,
}

impl Board {
    /// The number of points that a side may have.
    pub const SIZES: RangeInclusive<usize> = 15..=Point::LIMIT;

    /// An empty board of `size` by `size` points.
    pub fn new(size: usize, rule: Rule) -> Result<Self, UnsupportedSize> {
        if !Self::SIZES.contains(&size) {
            return Err(UnsupportedSize);
        }
        Ok(Self { size, rule, stones: vec![None; size * size], moves: Vec::new(), outcome: None })
    }

    /// Places a stone for the player whose turn it is.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        let index = self.index(point).ok_or(IllegalMove::OffBoard)?;
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if self.stones[index].is_some() {
            return Err(IllegalMove::Taken);
        }
        let player = self.turn();
        self.stones[index] = Some(player);
        self.moves.push(point);
        let row = self.winning_rows_through(point);
        if !row.is_empty() {
            self.outcome = Some(Outcome::Win { winner: player, row });
        } else if self.moves.len() == self.stones.len() {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(())
    }

    /// Takes the last move back, and returns it.
    pub fn undo(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        let index = self.index(point)?;
        self.stones[index] = None;
        self.outcome = None;
        Some(point)
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Who plays the next move.
    pub fn turn(&self) -> Stone {
        Stone::of_move(self.moves.len())
    }

    /// `None` for a point that is empty or off the board.
    pub fn stone_at(&self, point: Point) -> Option<Stone> {
        self.stones[self.index(point)?]
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The number of points on a side.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// An empty board of the same size and rule.
    pub(crate) fn emptied(&self) -> Self {
        Self { stones: vec![None; self.stones.len()], moves: Vec::new(), outcome: None, ..*self }
    }

    pub(crate) fn winning_row(&self) -> &[Point] {
        match &self.outcome {
            Some(Outcome::Win { row, .. }) => row,
            _ => &[],
        }
    }

    fn index(&self, point: Point) -> Option<usize> {
        (point.column() < self.size && point.row() < self.size)
            .then(|| point.row() * self.size + point.column())
    }

    fn winning_rows_through(&self, point: Point) -> Vec<Point> {
        let run = |from: Point, direction| {
            let next = move |at: &Point| {
                at.step(direction).filter(|&next| self.stone_at(next) == self.stone_at(point))
            };
            std::iter::successors(Some(from), next)
        };
        let mut points = Vec::new();
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let first = run(point, (-right, -up)).last().unwrap_or(point);
            let mut row: Vec<Point> = run(first, (right, up)).collect();
            if self.rule.is_won_by(row.len()) {
                row.retain(|point| !points.contains(point));
                points.extend(row);
            }
        }
        points
    }
}
