//! Points as the engine indexes them, and sets of them.

use std::ops::{BitAndAssign, BitOrAssign};

use crate::omok::Point;

/// Rows are this far apart on every board, so a step in a direction is one addition.
pub const STRIDE: usize = 32;
pub const CELLS: usize = STRIDE * STRIDE;
/// Right, up, up and right, down and right.
pub const DIRECTIONS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, 1 - STRIDE as isize];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub fn new(column: usize, row: usize) -> Self {
        Self::from_index(row * STRIDE + column)
    }

    pub fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// Always below [`CELLS`], which spares arrays their bounds checks.
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn column(self) -> usize {
        self.index() % STRIDE
    }

    pub fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub fn step(self, direction: usize, distance: isize) -> Self {
        Self(self.0.wrapping_add((DIRECTIONS[direction] * distance) as u16))
    }

    /// The distances in columns and in rows.
    pub fn offset(self, other: Self) -> (usize, usize) {
        (self.column().abs_diff(other.column()), self.row().abs_diff(other.row()))
    }

    /// Whether one row of five could hold both.
    pub fn is_in_line_with(self, other: Self) -> bool {
        let (columns, rows) = self.offset(other);
        columns.max(rows) < 5 && (columns == 0 || rows == 0 || columns == rows)
    }

    pub fn point(self) -> Point {
        Point::new(self.column(), self.row()).expect("the engine's cells are on its board")
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::new(point.column(), point.row())
    }
}

const WORDS: usize = Point::LIMIT * STRIDE / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    /// From one word for each row, with a bit for each column.
    pub fn from_rows(row: impl Fn(usize) -> u32) -> Self {
        Self(std::array::from_fn(|word| {
            u64::from(row(2 * word)) | u64::from(row(2 * word + 1)) << STRIDE
        }))
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= !other);
        self
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; WORDS]
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let mut index = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let cell = Cell::from_index(index * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
            Some(cell)
        })
    }
}

impl BitOrAssign<&Self> for CellSet {
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

impl BitAndAssign<&Self> for CellSet {
    fn bitand_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= other);
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

/// The positions of a word's set bits, lowest first.
pub fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}
