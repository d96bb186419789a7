//! The board as data, which the page draws.

use serde::Serialize;

use crate::omok::{Board, Point};

#[derive(Serialize)]
pub struct OmokView {
    /// The rows run from the top, and the points in each from the left.
    pub rows: Vec<Vec<PointView>>,
    /// `None` when the game is over.
    pub turn: Option<String>,
    pub is_cheating: bool,
}

#[derive(Serialize)]
pub struct PointView {
    /// The point as it is typed, such as `h8`.
    name: String,
    stone: Option<String>,
    is_last: bool,
    is_winning: bool,
    is_suggested: bool,
}

pub fn rows(board: &Board, suggestion: Option<Point>) -> Vec<Vec<PointView>> {
    let describe = |point: Point| PointView {
        name: point.to_string(),
        stone: board.stone_at(point).map(|stone| stone.to_string()),
        is_last: board.moves().last() == Some(&point),
        is_winning: board.winning_row().contains(&point),
        is_suggested: suggestion == Some(point),
    };
    let row = |row| {
        (0..board.size()).filter_map(|column| Point::new(column, row)).map(describe).collect()
    };
    (0..board.size()).rev().map(row).collect()
}
