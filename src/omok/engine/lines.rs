//! The stones as bits along every line. The shapes at a point are read from them, and so is
//! whether the rule forbids it.

use super::cell::{Cell, STRIDE, bits};
use super::pattern;
use super::shape::{REACH, Shape, ShapeTable};
use crate::omok::{Board, Foul, Rule, Stone};

#[derive(Clone)]
pub struct Lines {
    /// For each direction, every line as two bits a point, after [`REACH`] points of wall.
    bits: [[u64; 2 * STRIDE]; 4],
    pub rule: Rule,
    pub shape_table: &'static ShapeTable,
}

impl Lines {
    pub fn new(size: usize, rule: Rule) -> Self {
        let mut lines =
            Self { bits: [[0; 2 * STRIDE]; 4], rule, shape_table: ShapeTable::of(rule) };
        for index in 0..size * size {
            lines.flip_bits(Cell::new(index % size, index / size), 0b11);
        }
        lines
    }

    /// Places a stone, or takes it away again.
    pub fn flip_stone(&mut self, cell: Cell, stone: Stone) {
        self.flip_bits(cell, 1 << stone.opponent() as u32);
    }

    /// For each direction, the line that holds a cell, and the cell's place on it.
    pub fn through(&self, cell: Cell) -> [(u64, usize); 4] {
        let places = places_of(cell);
        std::array::from_fn(|direction| {
            let (line, place) = places[direction];
            (self.bits[direction][line], place)
        })
    }

    /// The points on both sides of a cell, with the cell in the middle.
    pub fn window(&self, cell: Cell, direction: usize) -> u32 {
        let (line, place) = places_of(cell)[direction];
        (self.bits[direction][line] >> (2 * place)) as u32
    }

    /// What `stone` would make on an empty cell, in each direction.
    pub fn shapes(&self, stone: Stone, cell: Cell) -> [Shape; 4] {
        [0, 1, 2, 3]
            .map(|direction| self.shape_table.shapes(self.window(cell, direction))[stone as usize])
    }

    /// The points that would make five once `stone` is on `cell`.
    pub fn completions(&self, stone: Stone, cell: Cell) -> impl Iterator<Item = Cell> {
        (0..4).flat_map(move |direction| {
            let places = self.shape_table.completions(self.window(cell, direction), stone);
            cells_at(places, cell, direction)
        })
    }

    /// The points of one line that would make a straight four once `stone` is on `cell`.
    pub fn straight_fours(
        &self,
        stone: Stone,
        cell: Cell,
        direction: usize,
    ) -> impl Iterator<Item = Cell> {
        let places = self.shape_table.straight_fours(self.window(cell, direction), stone);
        cells_at(places, cell, direction)
    }

    /// Why `stone` may not be placed on an empty cell, if it may not.
    pub fn foul(&self, stone: Stone, cell: Cell) -> Option<Foul> {
        match pattern::apparent_foul(self.rule.ban(stone), self.shapes(stone, cell)) {
            Some(Foul::DoubleThree) if self.real_threes(stone, cell) < 2 => None,
            foul => foul,
        }
    }

    /// A three is false if each point that makes it a straight four is forbidden or makes five.
    fn real_threes(&self, stone: Stone, cell: Cell) -> usize {
        let mut after = self.clone();
        after.flip_stone(cell, stone);
        let is_playable = |four: Cell| {
            !after.shapes(stone, four).contains(&Shape::Five) && after.foul(stone, four).is_none()
        };
        (0..4)
            .filter(|&direction| self.straight_fours(stone, cell, direction).any(is_playable))
            .count()
    }

    fn flip_bits(&mut self, cell: Cell, bits: u64) {
        for (direction, (line, place)) in places_of(cell).into_iter().enumerate() {
            self.bits[direction][line] ^= bits << (2 * (place + REACH));
        }
    }
}

impl From<&Board> for Lines {
    fn from(board: &Board) -> Self {
        let mut lines = Self::new(board.size(), board.rule());
        for (point, stone) in board.stones() {
            lines.flip_stone(point.into(), stone);
        }
        lines
    }
}

/// For each direction, the number of the line that holds a cell, and the cell's place on it.
fn places_of(cell: Cell) -> [(usize, usize); 4] {
    let (column, row) = (cell.column(), cell.row());
    [(row, column), (column, row), (column + STRIDE - row, column), (column + row, column)]
}

/// `places` has a bit for each point of the window around `centre`.
fn cells_at(places: u16, centre: Cell, direction: usize) -> impl Iterator<Item = Cell> {
    bits(places.into()).map(move |place| centre.step(direction, place as isize - REACH as isize))
}
