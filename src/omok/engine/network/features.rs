//! Which rows of weights describe a point, a line and a move.

use std::sync::LazyLock;

use super::weights::*;
use crate::omok::engine::cell::{CELLS, Cell, STRIDE};
use crate::omok::engine::pattern::{Pattern, Shapes};
use crate::omok::engine::position::Position;

/// Whose pattern a row is for.
#[derive(Clone, Copy)]
pub enum Side {
    Mover,
    Opponent,
}

/// The rows, the columns and both kinds of diagonal.
pub fn line_count(size: usize) -> usize {
    6 * size - 2
}

/// For each direction, the number of the line that holds a cell.
#[inline(always)]
pub fn lines_through(cell: Cell, size: usize) -> [usize; 4] {
    let (column, row) = (cell.column(), cell.row());
    [row, size + column, 3 * size - 1 + column - row, 4 * size - 1 + column + row]
}

/// What an empty point adds to the whole board.
#[inline(always)]
pub fn board_row(side: Side, pattern: Pattern) -> usize {
    BOARD_TERMS[side as usize].start + usize::from(pattern.index())
}

/// What an empty point adds to each of its lines. That depends on its shape along the line, and on
/// the two strongest shapes that cross the line there.
pub struct LineRows(Box<[[u16; 4]; Shapes::CODES]>);

pub static LINE_ROWS: LazyLock<LineRows> = LazyLock::new(LineRows::build);

impl LineRows {
    /// By direction.
    #[inline(always)]
    pub fn of(&self, side: Side, shapes: Shapes) -> [usize; 4] {
        self.0[shapes.code()].map(|row| LINE_TERMS[side as usize].start + usize::from(row))
    }

    fn build() -> Self {
        let mut table = vec![[0; 4]; Shapes::CODES];
        for shapes in Shapes::every() {
            let ranks = shapes.all().map(|shape| shape as usize);
            let mut sorted = ranks;
            sorted.sort_unstable();
            let [_, third, second, first] = sorted;
            table[shapes.code()] = ranks.map(|along| {
                let across = if along == first {
                    crossing(second, third)
                } else if along == second {
                    crossing(first, third)
                } else {
                    crossing(first, second)
                };
                (along * CROSSINGS + across) as u16
            });
        }
        Self(table.try_into().expect("the length is the array's"))
    }
}

/// The number of a pair of shapes, by their ranks.
pub const fn crossing(strongest: usize, second: usize) -> usize {
    strongest * (strongest + 1) / 2 + second
}

#[derive(Clone, Copy)]
pub struct MoveFeatures {
    /// For both sides' patterns, the offsets from the last two moves, and the distance to the edge.
    pub terms: [usize; 5],
    pub lines: [usize; 4],
    /// What each of those lines is multiplied by. Both sides' shapes along it choose the row.
    pub gates: [usize; 4],
}

/// Describes the moves of one position.
pub struct MoveDescriber<'a> {
    position: &'a Position,
    recent: [usize; 2],
}

impl<'a> MoveDescriber<'a> {
    pub fn new(position: &'a Position) -> Self {
        // A missing move is far from everywhere.
        let recent = [0, 1].map(|ago| position.recent_move(ago).map_or(CELLS - 1, Cell::index));
        Self { position, recent }
    }

    #[inline(always)]
    pub fn describe(&self, cell: Cell) -> MoveFeatures {
        let Self { position, recent } = self;
        let (mover, opponent) = (position.turn(), position.turn().opponent());
        let offset = |ago: usize| OFFSET_OF[cell.index().wrapping_sub(recent[ago]) % (2 * CELLS)];
        let far_edge = position.size() - 1 - cell.column().max(cell.row());
        let edge = cell.column().min(cell.row()).min(far_edge);
        let (own, other) = (position.shapes(mover, cell), position.shapes(opponent, cell));
        MoveFeatures {
            terms: [
                MOVE_TERMS[0].start + usize::from(position.pattern(mover, cell).index()),
                MOVE_TERMS[1].start + usize::from(position.pattern(opponent, cell).index()),
                OFFSET_TERMS[0].start + usize::from(offset(0)),
                OFFSET_TERMS[1].start + usize::from(offset(1)),
                EDGE_TERMS.start + edge.min(DISTANCES - 1),
            ],
            lines: lines_through(cell, position.size()),
            gates: own.paired_with(other).map(|pair| GATES.start + usize::from(pair)),
        }
    }
}

/// By the difference of two cells, a number that mirrored offsets share. It is 0 for far ones.
static OFFSET_OF: [u8; 2 * CELLS] = {
    const SIDE: usize = 2 * DISTANCES - 1;
    let mut table = [0; 2 * CELLS];
    let mut index = 0;
    while index < SIDE * SIDE {
        let (column, row) = (index % SIDE, index / SIDE);
        let difference = (row * STRIDE + column).wrapping_sub((DISTANCES - 1) * (STRIDE + 1));
        let (across, up) = (column.abs_diff(DISTANCES - 1), row.abs_diff(DISTANCES - 1));
        table[difference % (2 * CELLS)] =
            if across > up { across * DISTANCES + up } else { up * DISTANCES + across } as u8;
        index += 1;
    }
    table
};
