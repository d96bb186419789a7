//! What the threats on the board decide without a search. Everything here is exact, which
//! is why a win that the search reports can count as proved.

use super::cell::{Cell, CellSet};
use super::pattern::Threat;
use super::position::Position;
use super::score::{self, Score};
use super::shape::Shape;
use crate::omok::Stone;

const FOURS: [Threat; 4] =
    [Threat::Four, Threat::FourWithMore, Threat::FourThree, Threat::OpenFour];

/// The score of a position, `ply` moves from the root, that is already won or lost.
pub fn verdict(position: &Position, ply: usize) -> Option<Score> {
    let mover = position.turn();
    let opponent = mover.opponent();
    if position.has(mover, Threat::Five) {
        return Some(score::win_in(ply + 1));
    }
    match position.count(opponent, Threat::Five) {
        0 => {}
        1 => return None,
        _ => return Some(-score::win_in(ply + 2)),
    }
    if position.has(mover, Threat::OpenFour) {
        return Some(score::win_in(ply + 3));
    }
    if position.has(mover, Threat::FourThree)
        && winning_four_threes(position, mover).next().is_some()
    {
        return Some(score::win_in(ply + 5));
    }
    let is_unanswerable =
        position.has(mover, Threat::DoubleThree) && !can_make_four(position, opponent);
    is_unanswerable.then(|| score::win_in(ply + 7))
}

/// Where `stone` makes five.
pub fn five(position: &Position, stone: Stone) -> Option<Cell> {
    position.has(stone, Threat::Five).then(|| position.cells(stone, Threat::Five).iter().next())?
}

pub fn can_make_four(position: &Position, stone: Stone) -> bool {
    FOURS.iter().any(|&four| position.has(stone, four))
}

pub fn fours(position: &Position, stone: Stone) -> CellSet {
    let mut cells = CellSet::default();
    FOURS.iter().for_each(|&four| cells |= position.cells(stone, four));
    cells
}

/// The moves that are worth a look.
pub struct Candidates {
    pub cells: CellSet,
    /// Whether every other move is known to lose, or to win more slowly.
    pub are_forced: bool,
}

pub fn candidates(position: &Position) -> Candidates {
    let mover = position.turn();
    let opponent = mover.opponent();
    if let Some(cell) = five(position, mover).or_else(|| five(position, opponent)) {
        let mut cells = CellSet::default();
        cells.insert(cell);
        return Candidates { cells, are_forced: true };
    }
    match blocks_of_three(position).or_else(|| defences_to_four_three(position)) {
        Some(mut cells) => {
            cells |= &fours(position, mover);
            Candidates { cells, are_forced: true }
        }
        None => Candidates { cells: position.cells_near_stones(), are_forced: false },
    }
}

/// The candidates at the root of a search, which has a move unless the board is full.
pub fn root_moves(position: &Position) -> CellSet {
    let mut moves = candidates(position).cells;
    if position.move_count() == 0 {
        moves.insert(Cell::new(position.size() / 2, position.size() / 2));
    } else if moves.is_empty() {
        // All is lost, but stopping one of the threats is the natural move.
        moves = fours(position, position.turn().opponent());
    }
    moves
}

/// If an open three is the most urgent thing on the board: its blocks, or those of any one
/// three when not all can be stopped.
pub fn answers_to_three(position: &Position) -> Option<CellSet> {
    let mover = position.turn();
    let opponent = mover.opponent();
    if position.has(mover, Threat::Five) || position.has(opponent, Threat::Five) {
        return None;
    }
    let blocks = blocks_of_three(position)?;
    Some(if blocks.is_empty() { *position.cells(opponent, Threat::OpenFour) } else { blocks })
}

/// If the opponent threatens an open four, the points that stop all such threats at once.
fn blocks_of_three(position: &Position) -> Option<CellSet> {
    let opponent = position.turn().opponent();
    if !position.has(opponent, Threat::OpenFour) {
        return None;
    }
    common(position.cells(opponent, Threat::OpenFour).iter().map(|threat| {
        let mut blocks = CellSet::default();
        blocks.extend(position.completions(opponent, threat));
        // Taking one completion of three still leaves two.
        if blocks.len() > 2 {
            blocks = CellSet::default();
        }
        blocks.insert(threat);
        blocks
    }))
}

/// If the opponent threatens a four with an open three, every move but a four that can help.
fn defences_to_four_three(position: &Position) -> Option<CellSet> {
    let mover = position.turn();
    let opponent = mover.opponent();
    if !position.has(opponent, Threat::FourThree) {
        return None;
    }
    common(winning_four_threes(position, opponent).map(|(threat, block)| {
        let mut defences = CellSet::default();
        defences.extend([threat, block]);
        for direction in 0..4 {
            if position.shapes(opponent, threat).get(direction).is_open_three() {
                defences.extend(position.empty_neighbours(threat, direction));
            }
            // These can turn the forced block into a four of the defender's own.
            if position.shapes(mover, block).get(direction) >= Shape::ClosedThree {
                defences.extend(position.empty_neighbours(block, direction));
            }
        }
        defences
    }))
}

/// Each four with an open three whose block makes no four in return, and that block.
fn winning_four_threes(position: &Position, stone: Stone) -> impl Iterator<Item = (Cell, Cell)> {
    position.cells(stone, Threat::FourThree).iter().filter_map(move |cell| {
        let block = position.completions(stone, cell).next()?;
        (position.pattern(stone.opponent(), block).threat_rank() < Threat::Four as usize)
            .then_some((cell, block))
    })
}

fn common(sets: impl Iterator<Item = CellSet>) -> Option<CellSet> {
    sets.reduce(|mut common, set| {
        common &= &set;
        common
    })
}
