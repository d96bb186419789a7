//! The engine's board: the shapes and threats of every empty point, kept up move by move.

use super::cell::{Cell, CellSet, STRIDE, bits};
use super::pattern::{Pattern, Shapes, Threat};
use super::pattern_map::{Change, PatternMap};
use super::shape::{self, REACH, ShapeTable};
use crate::omok::{Board, Point, Rule, Stone};

/// A move changes its own point and those in reach on four lines.
const MAX_CHANGES: usize = (1 + 4 * 2 * REACH).next_power_of_two();
/// The lower bit of every point of a window.
const POINT_BITS: u32 = 0x15_5555;
/// Empty rows below the first, so that a row's neighbours need no test.
const MARGIN: usize = 3;

#[derive(Clone)]
pub struct Position {
    size: usize,
    turn: Stone,
    /// For each direction, every line as two bits a point, after [`REACH`] points of wall.
    lines: [[u64; 2 * STRIDE]; 4],
    /// A bit for each stone, row by row.
    occupied: [u32; STRIDE],
    empty: CellSet,
    /// By colour.
    pattern_maps: [PatternMap; 2],
    moves: Vec<Move>,
    /// The points of a window whose shapes depend on its centre.
    in_reach: u32,
    shape_table: &'static ShapeTable,
}

#[derive(Clone, Copy)]
struct Move {
    cell: Cell,
    stone: Stone,
    /// Of all stones so far.
    hash: u64,
}

impl Position {
    pub fn new(size: usize, rule: Rule) -> Self {
        let mut position = Self {
            size,
            turn: Stone::Black,
            lines: [[0; 2 * STRIDE]; 4],
            occupied: [0; STRIDE],
            empty: CellSet::from_rows(|row| if row < size { (1 << size) - 1 } else { 0 }),
            pattern_maps: [(); 2].map(|()| PatternMap::new()),
            moves: Vec::with_capacity(size * size),
            in_reach: if shape::reach(rule) == REACH { POINT_BITS } else { POINT_BITS >> 4 << 2 },
            shape_table: ShapeTable::of(rule),
        };
        for cell in position.empty_cells().iter() {
            position.flip_line_bits(cell, 3);
        }
        position
    }

    pub fn play(&mut self, cell: Cell) {
        let stone = self.turn;
        self.flip_stone(cell, stone);
        let mut updates = [[(Cell::default(), Shapes::default()); MAX_CHANGES]; 2];
        (updates[0][0].0, updates[1][0].0) = (cell, cell);
        let mut counts = [1; 2];
        for (direction, (line, place)) in lines_through(cell).into_iter().enumerate() {
            let line = self.lines[direction][line];
            let window = (line >> (2 * place)) as u32;
            for bit in bits(window & window >> 1 & self.in_reach) {
                let neighbour = cell.step(direction, bit as isize / 2 - REACH as isize);
                let shapes = self
                    .shape_table
                    .shapes((line >> (2 * place + bit as usize - 2 * REACH)) as u32);
                for colour in 0..2 {
                    // Every candidate is written and only real changes are kept: a branch
                    // here would be mispredicted all the time.
                    let old = self.pattern_maps[colour].shapes(neighbour);
                    let new = old.with(direction, shapes[colour]);
                    updates[colour][counts[colour] % MAX_CHANGES] = (neighbour, new);
                    counts[colour] += usize::from(old != new);
                }
            }
        }
        for colour in 0..2 {
            self.pattern_maps[colour].apply(&updates[colour][..counts[colour]]);
        }
        let hash =
            self.hash_after(self.moves.len()) ^ mix((2 * cell.index() + stone as usize) as u64);
        self.moves.push(Move { cell, stone, hash });
        self.turn = stone.opponent();
    }

    pub fn undo(&mut self) {
        let Some(Move { cell, stone, .. }) = self.moves.pop() else { return };
        self.pattern_maps.iter_mut().for_each(PatternMap::undo);
        self.flip_stone(cell, stone);
        self.turn = stone;
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn turn(&self) -> Stone {
        self.turn
    }

    /// For setting up stones that were not played in turn.
    pub fn set_turn(&mut self, stone: Stone) {
        self.turn = stone;
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn is_full(&self) -> bool {
        self.moves.len() == self.size * self.size
    }

    /// The move that was played `ago` moves before the last.
    pub fn recent_move(&self, ago: usize) -> Option<Cell> {
        self.moves.iter().nth_back(ago).map(|played| played.cell)
    }

    /// Identifies the stones and whose turn it is.
    pub fn key(&self) -> u64 {
        self.hash_after(self.moves.len()) ^ (self.turn as u64).wrapping_neg()
    }

    /// Identifies the stones after the first `count` moves.
    pub fn hash_after(&self, count: usize) -> u64 {
        count.checked_sub(1).map_or(0, |index| self.moves[index].hash)
    }

    /// What the move with this index did to a colour's patterns.
    pub fn changes_of(&self, stone: Stone, index: usize) -> &[Change] {
        self.pattern_maps[stone as usize].changes_of(index)
    }

    pub fn shapes(&self, stone: Stone, cell: Cell) -> Shapes {
        self.pattern_maps[stone as usize].shapes(cell)
    }

    #[cfg(test)]
    pub fn recomputed_shapes(&self, stone: Stone, cell: Cell) -> Shapes {
        let shape =
            |direction| self.shape_table.shapes(self.window(cell, direction))[stone as usize];
        (0..4).fold(Shapes::default(), |shapes, direction| shapes.with(direction, shape(direction)))
    }

    pub fn pattern(&self, stone: Stone, cell: Cell) -> Pattern {
        self.pattern_maps[stone as usize].pattern(cell)
    }

    pub fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.pattern_maps[stone as usize].count(threat)
    }

    pub fn has(&self, stone: Stone, threat: Threat) -> bool {
        self.count(stone, threat) > 0
    }

    pub fn cells(&self, stone: Stone, threat: Threat) -> &CellSet {
        self.pattern_maps[stone as usize].cells(threat)
    }

    /// The points that would make five once `stone` is on `cell`.
    pub fn completions(&self, stone: Stone, cell: Cell) -> impl Iterator<Item = Cell> {
        (0..4).flat_map(move |direction| {
            let places = self.shape_table.completions(self.window(cell, direction))[stone as usize];
            bits(places.into())
                .map(move |place| cell.step(direction, place as isize - REACH as isize))
        })
    }

    /// The empty points that a row of five through `cell` could hold.
    pub fn empty_neighbours(&self, cell: Cell, direction: usize) -> impl Iterator<Item = Cell> {
        let window = self.window(cell, direction);
        bits(window & window >> 1 & POINT_BITS >> 4 << 2)
            .map(move |bit| cell.step(direction, bit as isize / 2 - REACH as isize))
    }

    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// The empty points within two of a stone, or three along a line.
    pub fn cells_near_stones(&self) -> CellSet {
        let mut rows = [0; Point::LIMIT];
        for (row, near) in rows.iter_mut().enumerate() {
            let at = |distance: usize| {
                self.occupied[MARGIN + row - distance] | self.occupied[MARGIN + row + distance]
            };
            let close = at(0) | at(1) | at(2);
            let straight = at(0) | at(3);
            *near = close
                | close << 1
                | close << 2
                | close >> 1
                | close >> 2
                | straight
                | straight << 3
                | straight >> 3;
        }
        let mut cells = CellSet::from_rows(|row| rows[row]);
        cells &= &self.empty;
        cells
    }

    fn window(&self, cell: Cell, direction: usize) -> u32 {
        let (line, place) = lines_through(cell)[direction];
        (self.lines[direction][line] >> (2 * place)) as u32
    }

    fn flip_stone(&mut self, cell: Cell, stone: Stone) {
        self.occupied[MARGIN + cell.row()] ^= 1 << cell.column();
        self.empty.toggle(cell);
        self.flip_line_bits(cell, 1 << stone.opponent() as u32);
    }

    fn flip_line_bits(&mut self, cell: Cell, bits: u64) {
        for (direction, (line, place)) in lines_through(cell).into_iter().enumerate() {
            self.lines[direction][line] ^= bits << (2 * (place + REACH));
        }
    }
}

impl From<&Board> for Position {
    fn from(board: &Board) -> Self {
        let mut position = Self::new(board.size(), board.rule());
        board.moves().iter().for_each(|&point| position.play(point.into()));
        position
    }
}

/// For each direction, the line that holds a cell and its place on that line.
fn lines_through(cell: Cell) -> [(usize, usize); 4] {
    let (column, row) = (cell.column(), cell.row());
    [(row, column), (column, row), (column + STRIDE - row, column), (column + row, column)]
}

/// Scatters a number's bits, with the constants of SplitMix64.
pub fn mix(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
