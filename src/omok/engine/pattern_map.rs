//! What one colour could make on each empty point, with a journal to take moves back.

use std::ops::Range;

use super::cell::{CELLS, Cell, CellSet};
use super::pattern::{Pattern, PatternTable, Shapes, THREATS, Threat};
use crate::omok::rule::Ban;

#[derive(Clone)]
pub struct PatternMap {
    /// A stone's point has nothing.
    points: [(Shapes, Pattern); CELLS],
    /// By threat. The entries for [`Threat::Nothing`] mean nothing.
    cells: [CellSet; THREATS],
    counts: [u16; THREATS],
    journal: Vec<Change>,
    /// The journal's length after each number of moves.
    marks: Vec<usize>,
    table: &'static PatternTable,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub cell: Cell,
    pub old: (Shapes, Pattern),
    pub new: (Shapes, Pattern),
}

impl PatternMap {
    pub fn new(ban: Ban) -> Self {
        Self {
            points: [Default::default(); CELLS],
            cells: Default::default(),
            counts: Default::default(),
            journal: Vec::new(),
            marks: vec![0],
            table: PatternTable::of(ban),
        }
    }

    /// Sets the shapes that one move has changed.
    pub fn apply(&mut self, updates: &[(Cell, Shapes)]) {
        let Self { points, cells, counts, journal, marks, table } = self;
        journal.extend(updates.iter().map(|&(cell, shapes)| {
            let new = (shapes, table.pattern(shapes));
            let old = std::mem::replace(&mut points[cell.index()], new);
            reclassify(cells, counts, cell, old.1, new.1);
            Change { cell, old, new }
        }));
        marks.push(journal.len());
    }

    pub fn undo(&mut self) {
        self.marks.pop();
        let start = self.marks[self.marks.len() - 1];
        for &Change { cell, old, new } in &self.journal[start..] {
            self.points[cell.index()] = old;
            reclassify(&mut self.cells, &mut self.counts, cell, new.1, old.1);
        }
        self.journal.truncate(start);
    }

    pub fn changes_of(&self, moves: Range<usize>) -> &[Change] {
        &self.journal[self.marks[moves.start]..self.marks[moves.end]]
    }

    pub fn shapes(&self, cell: Cell) -> Shapes {
        self.points[cell.index()].0
    }

    pub fn pattern(&self, cell: Cell) -> Pattern {
        self.points[cell.index()].1
    }

    pub fn count(&self, threat: Threat) -> u16 {
        self.counts[threat as usize]
    }

    pub fn cells(&self, threat: Threat) -> &CellSet {
        &self.cells[threat as usize]
    }
}

fn reclassify(
    cells: &mut [CellSet; THREATS],
    counts: &mut [u16; THREATS],
    cell: Cell,
    from: Pattern,
    to: Pattern,
) {
    let (from, to) = (from.threat_rank(), to.threat_rank());
    if from != to {
        cells[from].toggle(cell);
        cells[to].toggle(cell);
        counts[from] = counts[from].wrapping_sub(1);
        counts[to] = counts[to].wrapping_add(1);
    }
}
