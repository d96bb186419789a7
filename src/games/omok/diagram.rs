//! The board as text. It is all ASCII, so it lines up in any terminal font and needs no colour.

use crate::omok::{Board, Foul, Point, Stone};
use crate::play::screen::{Screen, Tone};

pub fn symbol(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "X",
        Stone::White => "O",
    }
}

/// The last move is in parentheses, a suggestion is `*`, a forbidden point is `!`, and a winning
/// row is in brackets.
pub fn draw(board: &Board, suggestion: Option<Point>, screen: &mut dyn Screen) {
    let is_winning =
        |point: Option<Point>| point.is_some_and(|point| board.winning_row().contains(&point));
    let is_last = |point: Option<Point>| point.is_some() && point.as_ref() == board.moves().last();
    let fouls = board.fouls();
    frame(board, 2, screen, |row, screen| {
        let point_at = |column: usize| Point::new(column, row).filter(|_| column < board.size());
        // The gap before each point, and after the last, holds the marks.
        for column in 0..=board.size() {
            let (left, right) = (column.checked_sub(1).and_then(point_at), point_at(column));
            let (tone, gap) = match (is_winning(left), is_winning(right)) {
                (true, true) => (Tone::WinningRow, "="),
                (false, true) => (Tone::WinningRow, "["),
                (true, false) => (Tone::WinningRow, "]"),
                _ if is_last(left) => (Tone::Marker, ")"),
                _ if is_last(right) => (Tone::Marker, "("),
                _ => (Tone::Grid, " "),
            };
            screen.show(tone, gap);
            let Some(point) = right else { continue };
            match board.stone_at(point) {
                Some(stone) if is_winning(right) => screen.show(Tone::WinningRow, symbol(stone)),
                Some(stone) => screen.show(tone_of(stone), symbol(stone)),
                None if right == suggestion => screen.show(Tone::Marker, "*"),
                None => {
                    let (tone, mark) = empty_point(point, &fouls);
                    screen.show(tone, mark);
                }
            }
        }
    });
}

/// The board, with the moves of `line` to come numbered from 1, and a `*` on a suggestion.
pub fn draw_numbered(
    board: &Board,
    line: &[Point],
    suggestion: Option<Point>,
    screen: &mut dyn Screen,
) {
    let width = line.len().max(10).to_string().len() + 1;
    let fouls = board.fouls();
    frame(board, width, screen, |row, screen| {
        for point in (0..board.size()).filter_map(|column| Point::new(column, row)) {
            let star = if suggestion == Some(point) { "*" } else { "" };
            let (tone, label) =
                match (board.stone_at(point), line.iter().position(|&next| next == point)) {
                    (Some(stone), _) => (tone_of(stone), symbol(stone).to_owned()),
                    (_, Some(index)) => {
                        (tone_of(board.turn().after_moves(index)), format!("{star}{}", index + 1))
                    }
                    _ if suggestion == Some(point) => (Tone::Marker, star.into()),
                    _ => {
                        let (tone, mark) = empty_point(point, &fouls);
                        (tone, mark.into())
                    }
                };
            screen.show(tone, &format!("{label:>width$}"));
        }
        screen.show(Tone::Grid, " ");
    });
}

fn empty_point(point: Point, fouls: &[(Point, Foul)]) -> (Tone, &'static str) {
    let is_forbidden = fouls.iter().any(|&(forbidden, _)| forbidden == point);
    if is_forbidden { (Tone::Marker, "!") } else { (Tone::Grid, ".") }
}

/// Puts coordinates around rows whose points are `width` apart.
fn frame(
    board: &Board,
    width: usize,
    screen: &mut dyn Screen,
    draw_row: impl Fn(usize, &mut dyn Screen),
) {
    let letters: String =
        (0..board.size()).map(|column| format!("{:>width$}", Point::letter(column))).collect();
    screen.show(Tone::Coordinates, &format!("   {letters}\n"));
    for row in (0..board.size()).rev() {
        screen.show(Tone::Coordinates, &format!("{:>2} ", row + 1));
        draw_row(row, screen);
        screen.show(Tone::Coordinates, &format!(" {}\n", row + 1));
    }
    screen.show(Tone::Coordinates, &format!("   {letters}\n"));
}

pub fn tone_of(stone: Stone) -> Tone {
    match stone {
        Stone::Black => Tone::BlackStone,
        Stone::White => Tone::WhiteStone,
    }
}
