//! Piskvork's format: a header, a line `x,y,milliseconds` for each move, and a trailer that varies.

use super::{BadRecord, from_top_left, next_number, play, row_from_top, square_board};
use crate::omok::{Board, Rule};

const HEADER: &str = "Piskvorky";

pub fn has_header(text: &str) -> bool {
    text.get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub fn read(text: &str, rule: Rule) -> Result<Board, BadRecord> {
    let mut lines = text[HEADER.len()..]
        .split(['\r', '\n'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .peekable();
    let (size, _) =
        lines.next().and_then(|header| header.split_once(',')).ok_or(BadRecord::CutOff(1))?;
    let mut board = square_board(size, rule)?;
    while let Some((x, y)) = lines.peek().and_then(|line| coordinates(line)) {
        let index = |number: i64| usize::try_from(number).ok()?.checked_sub(1);
        let point =
            index(x).zip(index(y)).and_then(|(column, row)| from_top_left(column, row, &board));
        play(&mut board, point)?;
        lines.next();
    }
    let trailer: Vec<&str> = lines.collect();
    let is_numbers = |line: &str| {
        line.chars().all(|character| character.is_ascii_digit() || ", ".contains(character))
    };
    match trailer[..] {
        _ if trailer.iter().any(|line| coordinates(line).is_some()) => {
            Err(BadRecord::Unreadable(next_number(&board)))
        }
        // A trailer may be a lone code, but then its line is finished.
        [line]
            if is_numbers(line)
                && (line.contains(',') || line != "0" && !text.ends_with(['\r', '\n'])) =>
        {
            Err(BadRecord::CutOff(next_number(&board)))
        }
        [line, ..] if is_numbers(line) && line.contains(',') => {
            Err(BadRecord::Unreadable(next_number(&board)))
        }
        _ => Ok(board),
    }
}

fn coordinates(line: &str) -> Option<(i64, i64)> {
    let numbers: Vec<i64> =
        line.split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    (numbers.len() == 3).then(|| (numbers[0], numbers[1]))
}

pub fn write(board: &Board) -> String {
    let size = board.size();
    let centre = board.size() / 2 + 1;
    let mut text = format!("{HEADER} {size}x{size}, {centre}:{centre}, 0\n");
    for &point in board.moves() {
        text += &format!("{},{},0\n", point.column() + 1, row_from_top(point, board) + 1);
    }
    text + "-1\n"
}
