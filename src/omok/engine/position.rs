//! The engine's board: the shapes and threats of every empty point, kept up move by move.

use std::ops::Range;

use super::cell::{Cell, CellSet, STRIDE, bits};
use super::lines::Lines;
use super::pattern::{Pattern, Shapes, Threat};
use super::pattern_map::{Change, PatternMap};
use super::shape::{self, REACH};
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
    lines: Lines,
    /// A bit for each stone, row by row.
    occupied: [u32; STRIDE],
    empty: CellSet,
    /// By colour.
    pattern_maps: [PatternMap; 2],
    moves: Vec<Move>,
    /// The points of a window whose shapes depend on its centre.
    in_reach: u32,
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
        Self {
            size,
            turn: Stone::Black,
            lines: Lines::new(size, rule),
            occupied: [0; STRIDE],
            empty: CellSet::from_rows(|row| if row < size { (1 << size) - 1 } else { 0 }),
            pattern_maps: [Stone::Black, Stone::White]
                .map(|stone| PatternMap::new(rule.ban(stone))),
            moves: Vec::with_capacity(size * size),
            in_reach: if shape::reach(rule) == REACH { POINT_BITS } else { POINT_BITS >> 4 << 2 },
        }
    }

    /// With stones that may not have been played in turn.
    pub fn with_stones(
        mut self,
        stones: impl IntoIterator<Item = (Point, Stone)>,
        turn: Stone,
    ) -> Self {
        for (point, stone) in stones {
            self.turn = stone;
            self.play(point.into());
        }
        self.turn = turn;
        self
    }

    pub fn play(&mut self, cell: Cell) {
        let stone = self.turn;
        self.flip_stone(cell, stone);
        let mut updates = [[(Cell::default(), Shapes::default()); MAX_CHANGES]; 2];
        (updates[0][0].0, updates[1][0].0) = (cell, cell);
        let mut counts = [1; 2];
        for (direction, (line, place)) in self.lines.through(cell).into_iter().enumerate() {
            let window = (line >> (2 * place)) as u32;
            for bit in bits(window & window >> 1 & self.in_reach) {
                let neighbour = cell.step(direction, bit as isize / 2 - REACH as isize);
                let shapes = self
                    .lines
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
        let hash = self.hash_after(self.moves.len()) ^ hash_of(cell, stone);
        self.moves.push(Move { cell, stone, hash });
        self.turn = stone.opponent();
    }

    pub fn undo(&mut self) {
        let Some(Move { cell, stone, .. }) = self.moves.pop() else { return };
        self.pattern_maps.iter_mut().for_each(PatternMap::undo);
        self.flip_stone(cell, stone);
        self.turn = stone;
    }

    /// Gives the turn away. A second pass takes it back.
    pub fn pass(&mut self) {
        self.turn = self.turn.opponent();
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn turn(&self) -> Stone {
        self.turn
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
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

    /// The key that a move would give.
    pub fn key_after(&self, cell: Cell) -> u64 {
        !self.key() ^ hash_of(cell, self.turn)
    }

    /// Identifies the stones after the first `count` moves.
    pub fn hash_after(&self, count: usize) -> u64 {
        count.checked_sub(1).map_or(0, |index| self.moves[index].hash)
    }

    /// What the moves with these indices did to a colour's patterns.
    pub fn changes_of(&self, stone: Stone, moves: Range<usize>) -> &[Change] {
        self.pattern_maps[stone as usize].changes_of(moves)
    }

    pub fn shapes(&self, stone: Stone, cell: Cell) -> Shapes {
        self.pattern_maps[stone as usize].shapes(cell)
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

    pub fn is_forbidden(&self, stone: Stone, cell: Cell) -> bool {
        self.pattern(stone, cell).threat_rank() == Threat::Suspect as usize
            && self.lines.foul(stone, cell).is_some()
    }

    /// Those of the cells that the player to move may play.
    pub fn allowed(&self, mut cells: CellSet) -> CellSet {
        if self.has(self.turn, Threat::Suspect) {
            for suspect in self.cells(self.turn, Threat::Suspect).iter() {
                if cells.contains(suspect) && self.is_forbidden(self.turn, suspect) {
                    cells.remove(suspect);
                }
            }
        }
        cells
    }

    /// The empty points that a row of five through `cell` could hold.
    pub fn empty_neighbours(&self, cell: Cell, direction: usize) -> impl Iterator<Item = Cell> {
        let window = self.lines.window(cell, direction);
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

    fn flip_stone(&mut self, cell: Cell, stone: Stone) {
        self.occupied[MARGIN + cell.row()] ^= 1 << cell.column();
        self.empty.toggle(cell);
        self.lines.flip_stone(cell, stone);
    }
}

impl From<&Board> for Position {
    fn from(board: &Board) -> Self {
        // The moves come last and in order, since the latest ones guide the search.
        let start = board.after(0);
        let mut position =
            Self::new(board.size(), board.rule()).with_stones(start.stones(), start.turn());
        board.moves().iter().for_each(|&point| position.play(point.into()));
        position
    }
}

fn hash_of(cell: Cell, stone: Stone) -> u64 {
    mix((2 * cell.index() + stone as usize) as u64)
}

/// Scatters a number's bits, with the constants of SplitMix64.
pub fn mix(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
