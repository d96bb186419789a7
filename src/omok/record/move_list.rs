//! `h8i9g7`: points in the order of play, with or without space or commas between them.

use super::{BadRecord, next_number, play};
use crate::omok::{Board, ParsePointError, Point};

pub fn read(text: &str, mut board: Board) -> Result<Board, BadRecord> {
    let is_separator = |character: char| character.is_whitespace() || character == ',';
    let mut rest = text.trim_matches(is_separator);
    while let Some(first) = rest.chars().next() {
        let after =
            rest[first.len_utf8()..].trim_start_matches(|digit: char| digit.is_ascii_digit());
        match rest[..rest.len() - after.len()].parse::<Point>() {
            Err(ParsePointError::Malformed) if first.is_ascii_alphabetic() && after.is_empty() => {
                return Err(BadRecord::CutOff(next_number(&board)));
            }
            Err(ParsePointError::Malformed) => {
                return Err(BadRecord::Unreadable(next_number(&board)));
            }
            point => play(&mut board, point.ok())?,
        }
        rest = after.trim_start_matches(is_separator);
    }
    Ok(board)
}

pub fn write(board: &Board) -> String {
    board.moves().iter().map(Point::to_string).collect::<String>() + "\n"
}
