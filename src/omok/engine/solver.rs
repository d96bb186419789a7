//! Proves forced wins for the side to move.

use std::num::NonZeroUsize;
use std::thread;

use super::budget::Budget;
use super::cell::Cell;
use super::position::Position;
use super::search::{Choice, Search};
use super::table::Table;
use super::{fours, parallel, score, threats};
use crate::omok::{Board, Point};

/// Enough to pick a stubborn defence for the line that is shown. Every defence loses.
const DEFENCE_NODES: u64 = 5_000;
/// The least that each move of a proof is given to be found again.
const PROOF_NODES: u64 = 500_000;
/// For each look for a quicker end to a line.
const SHORTENING_NODES: u64 = 3_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Solution {
    /// The moves of both sides, through to the five.
    Win(Vec<Point>),
    /// It is proved that there is no such win.
    None,
    /// The budget ran out first.
    Unknown,
}

/// A shortest win by continuous fours, in a game that is not over.
pub fn solve_by_fours(board: &Board, mut budget: Budget) -> Solution {
    let line = fours::shortest_win(&mut Position::from(board), &Table::full_size(), &mut budget);
    match line {
        Some(line) => Solution::Win(line.into_iter().map(Cell::point).collect()),
        None if budget.is_spent() => Solution::Unknown,
        None => Solution::None,
    }
}

/// Any forced win, in a game that is not over. The same nodes give the same answer.
pub fn solve(board: &Board, budget: Budget) -> Solution {
    solve_with(NonZeroUsize::MIN, board, budget)
}

pub fn solve_on_all_cores(board: &Board, budget: Budget) -> Solution {
    solve_with(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN), board, budget)
}

fn solve_with(threads: NonZeroUsize, board: &Board, budget: Budget) -> Solution {
    let table = Table::full_size();
    let mut search = prover(board.into(), &table, budget);
    let choice = parallel::choose(&mut search, threads);
    if score::is_loss(choice.score) {
        return Solution::None;
    }
    winning_line(choice, &mut search).map_or(Solution::Unknown, Solution::Win)
}

/// If the choice is a proved win, the moves of both sides through to the five.
pub(super) fn winning_line(mut choice: Choice, search: &mut Search) -> Option<Vec<Point>> {
    // The proof is in the table, so following it costs little. It is not cut off by the clock.
    let allowance = 4 * search.budget.nodes_used() + PROOF_NODES;
    let start = search.position.clone();
    let mut line = Vec::new();
    while score::is_win(choice.score) && choice.score != score::win_in(1) {
        search.position.play(choice.cell);
        if threats::root_moves(&search.position).is_empty() {
            // A defender who has no move at all draws.
            break;
        }
        search.budget = search.budget.renewed(DEFENCE_NODES);
        let defence = search.choose().cell;
        search.position.play(defence);
        line.extend([choice.cell, defence]);
        search.budget = search.budget.renewed(allowance);
        choice = search.choose();
    }
    search.position = start;
    line.push(choice.cell);
    let line =
        (choice.score == score::win_in(1)).then(|| shortened(line, search.position.clone()))?;
    Some(line.into_iter().map(Cell::point).collect())
}

/// A proof is content with any win, however long. This ends its line with the quickest fours.
fn shortened(mut line: Vec<Cell>, mut position: Position) -> Vec<Cell> {
    let table = Table::for_nodes(SHORTENING_NODES);
    let mut played = 0;
    while played + 2 < line.len() {
        let fours =
            fours::shortest_win(&mut position, &table, &mut Budget::nodes(SHORTENING_NODES));
        if let Some(fours) = fours.filter(|fours| played + fours.len() < line.len()) {
            line.splice(played.., fours);
        }
        line[played..].iter().take(2).for_each(|&cell| position.play(cell));
        played += 2;
    }
    line
}

/// The first move of a proved win. `nodes` sizes the table.
pub(super) fn winning_move(position: &Position, nodes: u64, budget: Budget) -> Option<Cell> {
    let choice = prover(position.clone(), &Table::for_nodes(nodes), budget).choose();
    score::is_win(choice.score).then_some(choice.cell)
}

pub(super) fn prover<'a>(position: Position, table: &'a Table, budget: Budget<'a>) -> Search<'a> {
    let mut search = Search::new(position, table, budget);
    search.is_proving = true;
    search
}
