//! The engine at full strength, for a tournament.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use super::budget::Budget;
use super::chance::Outlook;
use super::position::Position;
use super::search::{Choice, Search};
use super::table::{FULL_SIZE_BYTES, Table};
use super::{analysis, parallel, score, threats};
use crate::omok::{Board, Point, Rule, Stone};

/// What the process needs besides the table.
const RESERVED_BYTES: usize = 10 << 20;
/// What each further thread needs.
const HELPER_BYTES: usize = 1 << 20;
const MIN_TABLE_BYTES: usize = 64 << 10;
/// On a game clock, an analysis takes as long as a move that has been the best so many times.
const USUAL_CONFIRMATIONS: usize = 2;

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
    /// In place of the usual size.
    pub table_bytes: Option<usize>,
    pub threads: NonZeroUsize,
}

/// One of the best moves, with what is expected to follow it.
pub struct Line {
    pub moves: Vec<Point>,
    /// The mover's. It is 0 or 1 only where the search has found the end.
    pub chance: f64,
    pub score: i32,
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
        let bytes = setup.table_bytes.unwrap_or(FULL_SIZE_BYTES).min(allowed).max(MIN_TABLE_BYTES);
        Self { setup, table: Table::new(bytes) }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The stones are on distinct points of the board. `None` if no move is allowed.
    pub fn choose(&self, stones: &[(Point, Owner)], budget: Budget) -> Option<Point> {
        let mut search = self.search(stones, budget)?;
        Some(parallel::choose(&mut search, self.setup.threads).cell.point())
    }

    /// Like [`Self::choose`], for someone who watches. `show` gets the best `count` lines, best
    /// first, each time that they have all been searched one ply deeper.
    pub fn analyse(
        &self,
        stones: &[(Point, Owner)],
        count: usize,
        max_depth: i32,
        budget: Budget,
        mut show: impl FnMut(i32, &[Line]),
    ) -> Option<Point> {
        let mut search = self.search(stones, budget)?;
        let board = self.setup.board(stones)?;
        let is_forced = threats::root_moves(&search.position).len() == 1;
        let mut choices = Vec::new();
        for depth in 1..=max_depth.clamp(1, search.max_depth) {
            search.max_depth = depth;
            choices = self.deepen_best(&mut search, &choices, count);
            if search.budget.is_spent() {
                break;
            }
            choices.sort_by_key(|choice| Reverse(choice.score));
            let line = |&choice: &Choice| Line {
                moves: analysis::expected_line(choice, &search),
                chance: Outlook::of(choice.score, &board, 0).chance_of(board.turn()),
                score: choice.score,
            };
            show(depth, &choices.iter().map(line).collect::<Vec<_>>());
            let is_decided = choices.iter().all(|choice| score::is_decided(choice.score));
            if is_forced || is_decided || search.budget.is_enough(USUAL_CONFIRMATIONS) {
                break;
            }
        }
        choices.first().map(|choice| choice.cell.point())
    }

    /// The best move, then the best of the rest, and so on. Each search goes on from the best of
    /// the `earlier` choices that is still open to it.
    fn deepen_best(&self, search: &mut Search, earlier: &[Choice], count: usize) -> Vec<Choice> {
        let mut moves = threats::root_moves(&search.position);
        let mut choices = Vec::new();
        while choices.len() < count && !moves.is_empty() {
            let from = earlier.iter().copied().find(|choice| moves.contains(choice.cell));
            let from = from.unwrap_or_else(|| search.at_a_glance(moves));
            let choice = parallel::deepen(search, moves, from, self.setup.threads);
            moves.remove(choice.cell);
            choices.push(choice);
        }
        choices
    }

    fn search<'a>(&'a self, stones: &[(Point, Owner)], budget: Budget<'a>) -> Option<Search<'a>> {
        let position = Position::new(self.setup.size, self.setup.rule)
            .with_stones(coloured(stones), own_colour(stones));
        let has_move = !threats::root_moves(&position).is_empty();
        has_move.then(|| Search::new(position, &self.table, budget))
    }
}

impl Setup {
    /// With the engine to move. `None` if the game is over.
    pub fn board(self, stones: &[(Point, Owner)]) -> Option<Board> {
        Board::new(self.size, self.rule).ok()?.set_up(coloured(stones), own_colour(stones))
    }
}

fn coloured(stones: &[(Point, Owner)]) -> impl Iterator<Item = (Point, Stone)> {
    let own = own_colour(stones);
    stones.iter().map(move |&(point, owner)| {
        (point, if owner == Owner::Engine { own } else { own.opponent() })
    })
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
