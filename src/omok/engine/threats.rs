//! What the threats on the board decide without a search. Everything here is exact, which
//! is why a win that the search reports can count as proved.

use super::cell::{Cell, CellSet};
use super::pattern::{self, Threat};
use super::position::Position;
use super::score::{self, Score};
use super::shape::Shape;
use crate::omok::Stone;
use crate::omok::rule::Ban;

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
        1 if !is_block_forbidden(position) => return None,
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
        position.has(mover, Threat::DoubleThree) && !may_have_four(position, opponent);
    is_unanswerable.then(|| score::win_in(ply + 7))
}

/// Where `stone` makes five.
pub fn five(position: &Position, stone: Stone) -> Option<Cell> {
    position.has(stone, Threat::Five).then(|| position.cells(stone, Threat::Five).iter().next())?
}

/// Whether the opponent has a four, on a point that the player to move may not take.
pub fn is_block_forbidden(position: &Position) -> bool {
    let mover = position.turn();
    position.has(mover, Threat::Suspect)
        && five(position, mover.opponent()).is_some_and(|block| position.is_forbidden(mover, block))
}

/// A suspect point counts, since the opponent's next stone could make one of its threes false.
fn may_have_four(position: &Position, stone: Stone) -> bool {
    FOURS.iter().any(|&four| position.has(stone, four)) || position.has(stone, Threat::Suspect)
}

/// Every allowed move that makes a four.
pub fn fours(position: &Position, stone: Stone) -> CellSet {
    let mut cells = CellSet::default();
    FOURS.iter().for_each(|&four| cells |= position.cells(stone, four));
    if position.has(stone, Threat::Suspect) {
        cells.extend(position.cells(stone, Threat::Suspect).iter().filter(|&cell| {
            position.shapes(stone, cell).all().into_iter().any(Shape::is_four)
                && !position.is_forbidden(stone, cell)
        }));
    }
    cells
}

/// The plain fours of the player to move whose block may be forbidden.
pub fn trapping_fours(position: &Position) -> impl Iterator<Item = Cell> {
    let mover = position.turn();
    let suspects = position.cells(mover.opponent(), Threat::Suspect);
    position.cells(mover, Threat::Four).iter().filter(move |&four| {
        position.lines().completions(mover, four).any(|block| suspects.contains(block))
    })
}

/// The allowed moves that are worth a look.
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
        return Candidates { cells: position.allowed(cells), are_forced: true };
    }
    match blocks_of_three(position).or_else(|| defences_to_four_three(position)) {
        Some(mut cells) => {
            cells |= &fours(position, mover);
            Candidates { cells: position.allowed(cells), are_forced: true }
        }
        None => {
            Candidates { cells: position.allowed(position.cells_near_stones()), are_forced: false }
        }
    }
}

/// The candidates at the root of a search. There is one unless no move is allowed.
pub fn root_moves(position: &Position) -> CellSet {
    let mut moves = candidates(position).cells;
    if position.move_count() == 0 {
        moves.insert(Cell::new(position.size() / 2, position.size() / 2));
    }
    if !moves.is_empty() {
        return moves;
    }
    // All is lost, but stopping one of the threats is the natural move.
    let last_resorts = [
        fours(position, position.turn().opponent()),
        position.cells_near_stones(),
        position.empty_cells(),
    ];
    let mut allowed = last_resorts.into_iter().map(|cells| position.allowed(cells));
    allowed.find(|cells| !cells.is_empty()).unwrap_or_default()
}

/// If an open three is the most urgent thing on the board: its allowed blocks, or those of any one
/// three when not all can be stopped.
pub fn answers_to_three(position: &Position) -> Option<CellSet> {
    let mover = position.turn();
    let opponent = mover.opponent();
    if position.has(mover, Threat::Five) || position.has(opponent, Threat::Five) {
        return None;
    }
    let choices = [blocks_of_three(position)?, *position.cells(opponent, Threat::OpenFour)];
    choices.into_iter().map(|cells| position.allowed(cells)).find(|cells| !cells.is_empty())
}

/// If the opponent threatens an open four, the points that stop all such threats at once.
fn blocks_of_three(position: &Position) -> Option<CellSet> {
    let opponent = position.turn().opponent();
    if !position.has(opponent, Threat::OpenFour) {
        return None;
    }
    common(position.cells(opponent, Threat::OpenFour).iter().map(|threat| {
        let mut blocks = CellSet::default();
        blocks.extend(position.lines().completions(opponent, threat));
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
        let block = position.lines().completions(stone, cell).next()?;
        let is_quiet =
            position.pattern(stone.opponent(), block).threat_rank() < Threat::Four as usize;
        (is_quiet && is_three_sure(position, stone, cell)).then_some((cell, block))
    })
}

/// Whether the three that `stone` makes on `cell` leads to a straight four that no stone of the
/// opponent's could make a foul.
fn is_three_sure(position: &Position, stone: Stone, cell: Cell) -> bool {
    let lines = position.lines();
    let ban = lines.rule.ban(stone);
    ban == Ban::Nothing
        || (0..4).any(|direction| {
            lines.straight_fours(stone, cell, direction).any(|four| {
                let shapes = position.shapes(stone, four).with(direction, Shape::OpenFour);
                pattern::apparent_foul(ban, shapes.all()).is_none()
            })
        })
}

fn common(sets: impl Iterator<Item = CellSet>) -> Option<CellSet> {
    sets.reduce(|mut common, set| {
        common &= &set;
        common
    })
}
