//! The words of Yixin-Board's dialect. It sends a point as row and column, from the top left, and
//! the brain takes those for x and y. So only the points that a person reads need turning.

use std::thread;

use super::coordinates;
use super::info::MAX_TABLE_EXPONENT;
use crate::omok::engine::player::Line;
use crate::omok::{Board, Point};
use crate::text::percent;

/// Commands that are not obeyed, and whose lines of points go on until `done`.
const WITH_POINTS: [&str; 14] = [
    "YXBLOCK",
    "YXBLOCKUNDO",
    "YXBLOCKPATH",
    "YXBLOCKPATHUNDO",
    "YXSOOSORVSTEP2",
    "YXSOOSORVSTEP3",
    "YXSOOSORVSTEP4",
    "YXSOOSORVSTEP5",
    "YXSOOSORVSTEP6",
    "YXQUERYDATABASEALL",
    "YXQUERYDATABASEONE",
    "YXDELETEDATABASEONE",
    "YXSETBESTMOVEDATABASE",
    "YXCLEARBESTMOVEDATABASE",
];

pub fn is_followed_by_points(command: &str) -> bool {
    WITH_POINTS.contains(&command)
}

/// The limits of the board's dialog of settings.
pub fn limits() -> String {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    format!("MESSAGE INFO MAX_THREAD_NUM {cores}\nMESSAGE INFO MAX_HASH_SIZE {MAX_TABLE_EXPONENT}")
}

/// The board reads up to the full stop, with no other bound. A game that is over has no `board`.
pub fn forbidden_points(board: Option<Board>) -> String {
    let fouls = board.map(|board| board.fouls()).unwrap_or_default();
    let digits = |(point, _): &(Point, _)| format!("{:02}{:02}", point.column(), point.row());
    format!("FORBID {}.", fouls.iter().map(digits).collect::<String>())
}

/// What the board draws and logs of a search that has reached this depth.
pub fn thoughts(depth: i32, lines: &[Line], size: usize) -> String {
    let Line { moves, score, .. } = &lines[0];
    let best = coordinates(moves[0]);
    let mut text = format!("MESSAGE REALTIME BEST {best}\nMESSAGE REALTIME VAL {score}");
    let name = |point: &Point| format!("{}{}", Point::letter(point.row()), size - point.column());
    for (rank, Line { moves, chance, .. }) in (1..).zip(lines) {
        let outlook = match chance {
            1.0 => "wins".into(),
            0.0 => "loses".into(),
            _ => percent(*chance),
        };
        let names: Vec<String> = moves.iter().map(name).collect();
        text += &format!("\nMESSAGE depth {depth} ({rank}) {outlook} {}", names.join(" "));
    }
    text
}
