//! `h8i9g7`: points in the order of play. They may have separators between them, and numbers, for
//! each move or for each pair.

use super::Record;
use super::fault::{BadRecord, Fault, Quote};
use crate::omok::{ParsePointError, Point};

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// `None` is outside every board.
    Point(Option<Point>),
    /// As in `12.`, or in `12 h8`.
    Number(usize),
    /// A letter at the very end.
    HalfPoint,
    Other,
}

/// How a line that is typed at the prompt reads as a list.
#[derive(PartialEq)]
pub enum Pasted {
    WholeGame,
    /// A later line of a numbered list.
    Continuation,
}

/// `None` if the line does not begin like a list.
pub fn recognize(line: &str) -> Option<Pasted> {
    let mut tokens = tokens(line).map(|(_, token)| token);
    match (tokens.next()?, tokens.next()?) {
        (Token::Point(_) | Token::Number(1), Token::Point(_)) => Some(Pasted::WholeGame),
        (Token::Number(2..), Token::Point(_)) => Some(Pasted::Continuation),
        _ => None,
    }
}

/// Plays the moves after those that `record` has.
pub fn read(text: &str, mut record: Record) -> Result<Record, BadRecord> {
    for (offset, token) in tokens(text) {
        let number = record.next_number();
        let found = || Quote::at(text, offset);
        match token {
            Token::Point(point) => record.append(point).map_err(|bad| bad.at(found()))?,
            Token::Number(label) if label == number || Some(label) == pair_number(number) => {}
            Token::Number(_) => {
                return Err(BadRecord::unexpected(found(), "the next move's number"));
            }
            Token::HalfPoint => return Err(Fault::CutOff(number).into()),
            Token::Other => return Err(Fault::Unreadable(number).with(found())),
        }
    }
    // A game of no moves is saved as an empty line.
    if record.moves().is_empty() && !text.trim().is_empty() {
        return Err(BadRecord::unexpected(
            Quote::at(text, text.len() - text.trim_start().len()),
            "a move",
        ));
    }
    if let Some((_, Token::Number(_))) = tokens(text).last() {
        return Err(Fault::CutOff(record.next_number()).into());
    }
    Ok(record)
}

pub fn write(record: &Record) -> String {
    record.moves().iter().map(Point::to_string).collect::<String>() + "\n"
}

/// The number of the pair that a move begins.
fn pair_number(move_number: usize) -> Option<usize> {
    (move_number % 2 == 1).then_some(move_number.div_ceil(2))
}

/// Each token, with its offset in the text.
fn tokens(text: &str) -> impl Iterator<Item = (usize, Token)> {
    let is_separator = |character: char| character.is_whitespace() || ",;_-".contains(character);
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let offset = text.len() - rest.len();
        let first = rest.chars().next()?;
        let after =
            rest[first.len_utf8()..].trim_start_matches(|digit: char| digit.is_ascii_digit());
        let word = &rest[..rest.len() - after.len()];
        rest = after;
        let before_point =
            after.strip_prefix([' ', '\t']).filter(|next| next.starts_with(char::is_alphabetic));
        if let (Ok(number), Some(after_mark)) =
            (word.parse(), after.strip_prefix(['.', ')', ':']).or(before_point))
        {
            rest = after_mark;
            return Some((offset, Token::Number(number)));
        }
        let token = match word.parse::<Point>() {
            Err(ParsePointError::Malformed)
                if first.is_ascii_alphabetic() && after.trim().is_empty() =>
            {
                Token::HalfPoint
            }
            Err(ParsePointError::Malformed) => Token::Other,
            point => Token::Point(point.ok()),
        };
        Some((offset, token))
    })
}
