//! The Smart Game Format, for `GM[4]`.

use super::{
    BadRecord, Concession, Record, from_top_left, next_number, play, row_from_top, square_board,
};
use crate::omok::{Point, Rule, Stone};

const CONCESSIONS: [(&str, Concession); 3] =
    [("R", Concession::Resignation), ("T", Concession::Time), ("F", Concession::Forfeit)];

/// Reads the main line of the first game.
pub fn read(text: &str, default_rule: Rule) -> Result<Record, BadRecord> {
    let (properties, is_whole) = main_line(text);
    let value = |name| {
        properties
            .iter()
            .find(|(found, _)| found == name)
            .map(|(_, value)| value.to_ascii_lowercase())
    };
    if value("GM").is_some_and(|game| game != "4") {
        return Err(BadRecord::Unsupported(
            "it records another game than five in a row, which is GM[4]",
        ));
    }
    let rule = match value("RU").as_deref() {
        Some("0" | "freestyle") => Rule::Freestyle,
        Some("1" | "exact" | "standard") => Rule::Exact,
        Some("2" | "4" | "renju" | "8" | "9" | "caro") => {
            return Err(BadRecord::Unsupported("its rule is neither freestyle nor exactly five"));
        }
        _ => default_rule,
    };
    let mut board = square_board(value("SZ").as_deref().unwrap_or("15"), rule)?;
    for (name, value) in &properties {
        let stone = match name.as_str() {
            "B" => Stone::Black,
            "W" => Stone::White,
            "AB" | "AW" | "AE" => {
                return Err(BadRecord::Unsupported("it sets stones up without playing them"));
            }
            _ => continue,
        };
        let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = value.to_ascii_lowercase().as_bytes()
        else {
            return Err(BadRecord::Unreadable(next_number(&board)));
        };
        if stone != board.turn() {
            return Err(BadRecord::OutOfTurn(next_number(&board)));
        }
        let point = from_top_left((column - b'a').into(), (row - b'a').into(), &board);
        play(&mut board, point)?;
    }
    if !is_whole {
        return Err(BadRecord::CutOff(next_number(&board)));
    }
    let conceded =
        value("RE").filter(|_| board.outcome().is_none()).and_then(|result| concession(&result));
    Ok(Record { board, conceded })
}

/// Reads a result such as `b+r` or `w+time`.
fn concession(result: &str) -> Option<(Stone, Concession)> {
    let (winner, how) = result.split_once('+')?;
    let (_, how) =
        CONCESSIONS.into_iter().find(|(letter, _)| how.to_ascii_uppercase().starts_with(letter))?;
    Some((if winner == "b" { Stone::White } else { Stone::Black }, how))
}

/// Each value with its property's name, and whether the line was closed. The first branch is
/// the main one at every fork, so the main line is all that comes before the first `)`.
fn main_line(text: &str) -> (Vec<(String, &str)>, bool) {
    let mut properties = Vec::new();
    let mut name = String::new();
    let mut follows_value = false;
    let mut characters = text.char_indices();
    while let Some((start, character)) = characters.next() {
        match character {
            ')' => return (properties, true),
            '[' => {
                let mut is_escaped = false;
                let end = characters.find(|&(_, character)| {
                    let closes = character == ']' && !is_escaped;
                    is_escaped = character == '\\' && !is_escaped;
                    closes
                });
                let Some((end, _)) = end else { break };
                properties.push((name.clone(), text[start + 1..end].trim()));
                follows_value = true;
            }
            _ if character.is_ascii_alphabetic() => {
                if std::mem::take(&mut follows_value) {
                    name.clear();
                }
                // No name that matters is this long, and a long one would be copied for each value.
                if name.len() < 4 {
                    name.push(character.to_ascii_uppercase());
                }
            }
            _ => {}
        }
    }
    (properties, false)
}

pub fn write(record: &Record) -> String {
    let board = &record.board;
    let letter = |stone| if stone == Stone::Black { 'B' } else { 'W' };
    let how = CONCESSIONS
        .into_iter()
        .find(|&(_, how)| record.conceded.is_some_and(|conceded| conceded.1 == how));
    let result = match record.winner() {
        Some(winner) => {
            format!("RE[{}+{}]", letter(winner), how.map_or("", |(letter, _)| letter))
        }
        None if record.is_over() => "RE[0]".into(),
        None => String::new(),
    };
    // The rule is Gomocup's number for it, as c-gomoku-cli writes it.
    let rule = u8::from(board.rule() == Rule::Exact);
    let mut text = format!("(;FF[4]GM[4]SZ[{}]RU[{rule}]{result}", board.size());
    for (index, &point) in board.moves().iter().enumerate() {
        let (column, row) =
            (Point::letter(point.column()), Point::letter(row_from_top(point, board)));
        let line_end = if index % 10 == 0 { "\n" } else { "" };
        text += &format!("{line_end};{}[{column}{row}]", letter(Stone::of_move(index)));
    }
    text + ")\n"
}
