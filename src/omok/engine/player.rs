//! The engine at full strength, for a tournament.

use std::time::Instant;

use super::budget::Budget;
use super::position::Position;
use super::search::Search;
use super::table::{FULL_SIZE_BYTES, Table};
use super::weights::Weights;
use crate::omok::{Point, Rule, Stone};

/// What the process needs besides the table.
const RESERVED_BYTES: usize = 10 << 20;
const MIN_TABLE_BYTES: usize = 64 << 10;

/// Keeps what it has learned from move to move, which holds for one size and rule.
pub struct Player {
    setup: Setup,
    table: Table,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub size: usize,
    pub rule: Rule,
    /// For the whole process, in bytes.
    pub max_memory: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

impl Player {
    pub fn new(setup: Setup) -> Self {
        let allowed =
            setup.max_memory.map_or(usize::MAX, |bytes| bytes.saturating_sub(RESERVED_BYTES));
        Self { setup, table: Table::new(allowed.clamp(MIN_TABLE_BYTES, FULL_SIZE_BYTES)) }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The stones, on distinct points of the board, may be in any order. `None` if it is full.
    pub fn choose(&mut self, stones: &[(Point, Owner)], deadline: Instant) -> Option<Point> {
        // The rules treat both colours alike, so the engine can always be Black.
        let mut position = Position::new(self.setup.size, self.setup.rule);
        for &(point, owner) in stones {
            position.set_turn(if owner == Owner::Engine { Stone::Black } else { Stone::White });
            position.play(point.into());
        }
        position.set_turn(Stone::Black);
        (!position.is_full()).then(|| {
            Search::new(position, Weights::embedded(), &mut self.table, Budget::until(deadline))
                .choose()
                .cell
                .point()
        })
    }
}
