//! Searches of fixed positions to a fixed depth. Any change to the search changes their node count.

use super::budget::Budget;
use super::search::Search;
use super::table::Table;
use crate::omok::{Board, Point, Rule};

pub const DEFAULT_DEPTH: i32 = 13;
const TABLE_BYTES: usize = 4 << 20;

const POSITIONS: [(usize, Rule, &str); 6] = [
    (15, Rule::Freestyle, "c3 d4 e3"),
    (15, Rule::Freestyle, "l14 i13 h11 j12 k11 h12 i12 j13 j11 i11"),
    (15, Rule::Freestyle, "k8 i6 h5 g4 g5 g6 g7 g8 e8 g10 i12 h11 i10 i9 f9 j7 j8 j9"),
    (15, Rule::Freestyle, "a6 a8 b1 b5 d5 b6"),
    (15, Rule::Exact, "n9 g10 l13 m12 i10 g9 h8 h9 f9 f8 g11 g7"),
    (20, Rule::Freestyle, "r17 q15 o17 p16 m13 n15"),
];

pub struct Searched {
    pub board: Board,
    pub best: Point,
    /// Less than was asked if the position was decided before.
    pub depth: i32,
    pub nodes: u64,
}

/// Each position is searched when its result is asked for.
pub fn run(depth: i32) -> impl Iterator<Item = Searched> {
    POSITIONS.into_iter().map(move |(size, rule, moves)| {
        let mut board = Board::new(size, rule).expect("the size is supported");
        for point in moves.split(' ') {
            board.play(point.parse().expect("it is a point")).expect("the move is legal");
        }
        let table = Table::new(TABLE_BYTES);
        let mut search = Search::new((&board).into(), &table, Budget::nodes(u64::MAX));
        search.max_depth = depth;
        let choice = search.choose();
        Searched {
            best: choice.cell.point(),
            depth: choice.depth,
            nodes: search.budget.nodes_used(),
            board,
        }
    })
}
