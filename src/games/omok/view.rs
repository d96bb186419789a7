//! The game as data, which the page draws.

use std::collections::BTreeMap;

use serde::Serialize;

use super::dialogue::Marks;
use super::messages;
use super::review::data::{ReviewData, names};
use super::table::Table;
use crate::omok::engine::analysis::Candidate;
use crate::omok::engine::review::Review;
use crate::omok::record::{Format, Record};
use crate::omok::{Board, Level, Point, Stone};

/// Which colour the computer has, and how well it plays.
#[derive(Clone, Copy)]
pub struct Seating {
    pub in_game: Option<Stone>,
    /// It differs from the game's in a side line that `retry` began.
    pub in_line: Option<Stone>,
    pub level: Level,
}

#[derive(Serialize)]
pub struct OmokView {
    /// The rows run from the top, and the points in each from the left.
    rows: Vec<Vec<PointView>>,
    /// `None` when no move can follow the position that is shown.
    turn: Option<String>,
    is_cheating: bool,
    rule: &'static str,
    players: [PlayerView; 2],
    /// The computer's colour in the game itself.
    computer: Option<String>,
    /// The level at which the computer plays, or would play in a side line.
    level: String,
    /// The game's own moves.
    moves: Vec<String>,
    /// Whether the last of them is a forbidden move, which is never on the board.
    ends_in_foul: bool,
    first_mover: String,
    side_line: Option<SideLineView>,
    /// How many moves of the present line are on the board.
    shown: usize,
    is_in_progress: bool,
    /// How the game has ended, if it has.
    result: Option<String>,
    winner: Option<String>,
    /// How the board that is shown ends its line, if it does.
    outcome: Option<String>,
    /// Says so if the player to move must block a four, and may not.
    forbidden_block: Option<String>,
    /// The suggested move, with its reason.
    suggestion: Option<String>,
    /// The record's comment on the position that is shown.
    comment: Option<String>,
    /// The first moves of the record's other lines from that position.
    variations: Vec<String>,
    /// What waits for a yes or a no.
    question: Option<String>,
    candidates: Vec<CandidateView>,
    /// A forced win from the position that is shown.
    winning_line: Vec<String>,
    review: ReviewData,
    /// By extension, what a file of that format would not keep.
    losses: BTreeMap<&'static str, LossView>,
}

#[derive(Serialize)]
struct PointView {
    /// The point as it is typed, such as `h8`.
    name: String,
    stone: Option<String>,
    is_last: bool,
    is_winning: bool,
    is_suggested: bool,
    /// Why the player to move may not play it.
    foul: Option<String>,
}

#[derive(Serialize)]
struct PlayerView {
    stone: String,
    /// From the record.
    name: Option<String>,
    /// `None` for a person.
    level: Option<String>,
}

#[derive(Serialize)]
struct SideLineView {
    /// How many of the game's moves come before it.
    from: usize,
    moves: Vec<String>,
    /// Whether `retry` began it, so that the computer answers in it.
    is_retry: bool,
}

#[derive(Serialize)]
struct CandidateView {
    outlook: String,
    /// The chance of the player to move. It is 0 or 1 only where a win is proved.
    chance: f64,
    line: Vec<String>,
}

#[derive(Serialize)]
struct LossView {
    can_save: bool,
    message: String,
}

impl OmokView {
    pub fn new(
        table: &Table,
        marks: &Marks,
        review: &Review,
        seating: Seating,
        is_cheating: bool,
        question: Option<String>,
    ) -> Self {
        let record = table.record();
        let board = table.board();
        let advice = if let Marks::Advice(advice) = marks { Some(*advice) } else { None };
        let saved = table.whole_record(None);
        let player = |stone: Stone| PlayerView {
            stone: stone.to_string(),
            name: record.player(stone),
            level: (seating.in_line == Some(stone)).then(|| seating.level.to_string()),
        };
        let candidate = |Candidate { outlook, line }: &Candidate| CandidateView {
            outlook: messages::outlook(*outlook, board.turn()),
            chance: outlook.chance_of(board.turn()),
            line: names(line),
        };
        Self {
            rows: rows(board, advice.map(|advice| advice.point)),
            turn: (!table.is_over()).then(|| board.turn().to_string()),
            is_cheating,
            rule: board.rule().name(),
            players: [Stone::Black, Stone::White].map(player),
            computer: seating.in_game.map(|stone| stone.to_string()),
            level: seating.level.to_string(),
            moves: names(&record.moves()),
            ends_in_foul: record.foul().is_some(),
            first_mover: board.mover_of(0).to_string(),
            side_line: table.side_line().map(|side| SideLineView {
                from: side.from,
                moves: names(&side.end.moves()[side.from..]),
                is_retry: side.computer.is_some(),
            }),
            shown: board.moves().len(),
            is_in_progress: table.is_in_progress(),
            result: record.is_over().then(|| messages::outcome(record)),
            winner: record.winner().map(|winner| winner.to_string()),
            outcome: board.outcome().map(|_| messages::outcome_on(board)),
            forbidden_block: messages::forbidden_block(board).filter(|_| !table.is_over()),
            suggestion: advice.map(messages::suggestion),
            comment: record.comment(board.moves()),
            variations: names(&table.other_lines()),
            question,
            candidates: match marks {
                Marks::Candidates(candidates) => candidates.iter().map(candidate).collect(),
                _ => Vec::new(),
            },
            winning_line: if let Marks::Win(line) = marks { names(line) } else { Vec::new() },
            review: review.into(),
            losses: ["psq", "txt"]
                .into_iter()
                .filter_map(|extension| Some((extension, loss(&saved, extension)?)))
                .collect(),
        }
    }
}

fn rows(board: &Board, suggestion: Option<Point>) -> Vec<Vec<PointView>> {
    let fouls = board.fouls();
    let describe = |point: Point| PointView {
        name: point.to_string(),
        stone: board.stone_at(point).map(|stone| stone.to_string()),
        is_last: board.moves().last() == Some(&point),
        is_winning: board.winning_row().contains(&point),
        is_suggested: suggestion == Some(point),
        foul: fouls
            .iter()
            .find(|&&(forbidden, _)| forbidden == point)
            .map(|(_, foul)| foul.to_string()),
    };
    let row = |row| {
        (0..board.size()).filter_map(|column| Point::new(column, row)).map(describe).collect()
    };
    (0..board.size()).rev().map(row).collect()
}

fn loss(record: &Record, extension: &str) -> Option<LossView> {
    let format = Format::of_extension(extension);
    match record.write(format) {
        Ok(_) => {
            messages::lost_in(record, format).map(|message| LossView { can_save: true, message })
        }
        Err(cause) => {
            Some(LossView { can_save: false, message: format!("Nothing was saved: {cause}.") })
        }
    }
}
