//! The engine at full strength, for a tournament.

use std::num::NonZeroUsize;

use super::budget::Budget;
use super::position::Position;
use super::search::Search;
use super::table::{FULL_SIZE_BYTES, Table};
use super::{parallel, threats};
use crate::omok::{Point, Rule, Stone};

/// What the process needs besides the table.
const RESERVED_BYTES: usize = 10 << 20;
/// What each further thread needs.
const HELPER_BYTES: usize = 1 << 20;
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
    pub threads: NonZeroUsize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

impl Player {
    pub fn new(setup: Setup) -> Self {
        let reserved = RESERVED_BYTES + HELPER_BYTES * (setup.threads.get() - 1);
        let allowed = setup.max_memory.map_or(usize::MAX, |bytes| bytes.saturating_sub(reserved));
        Self { setup, table: Table::new(allowed.clamp(MIN_TABLE_BYTES, FULL_SIZE_BYTES)) }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The stones are on distinct points of the board. `None` if no move is allowed.
    pub fn choose(&self, stones: &[(Point, Owner)], budget: Budget) -> Option<Point> {
        let own = own_colour(stones);
        let coloured = stones.iter().map(|&(point, owner)| {
            (point, if owner == Owner::Engine { own } else { own.opponent() })
        });
        let position = Position::new(self.setup.size, self.setup.rule).with_stones(coloured, own);
        if threats::root_moves(&position).is_empty() {
            return None;
        }
        let mut search = Search::new(position, &self.table, budget);
        Some(parallel::choose(&mut search, self.setup.threads).cell.point())
    }
}

/// The counts tell it, whatever the order of the stones. After a pass only the first stone does.
fn own_colour(stones: &[(Point, Owner)]) -> Stone {
    let own = stones.iter().filter(|(_, owner)| *owner == Owner::Engine).count();
    match (stones.len() - own).checked_sub(own) {
        Some(0) => Stone::Black,
        Some(1) => Stone::White,
        _ if stones[0].1 == Owner::Engine => Stone::Black,
        _ => Stone::White,
    }
}
