use std::fmt;
use std::str::FromStr;

/// An intersection, written as its column's letter and its row's number: `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u8,
    row: u8,
}

/// Why a text names no point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePointError {
    /// It does not have the form of a point.
    #[error("not a point")]
    Malformed,
    /// It has the form, but lies outside every board, as `a0` does.
    #[error("off the board")]
    OffBoard,
}

impl Point {
    /// There is a column for each letter.
    pub(crate) const LIMIT: usize = 26;

    /// Counts from 0 at the bottom left. `None` if no board is that large.
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < Self::LIMIT && row < Self::LIMIT)
            .then_some(Self { column: column as u8, row: row as u8 })
    }

    /// Counted from 0 at the left.
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// Counted from 0 at the bottom.
    pub fn row(self) -> usize {
        self.row.into()
    }

    pub(crate) fn letter(column: usize) -> char {
        char::from(b'a' + column as u8)
    }

    pub(crate) fn step(self, (right, up): (isize, isize)) -> Option<Self> {
        Self::new(self.column().checked_add_signed(right)?, self.row().checked_add_signed(up)?)
    }

    /// Points with spaces between them.
    pub(crate) fn list(points: &[Self]) -> String {
        points.iter().map(Self::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", Self::letter(self.column()), self.row + 1)
    }
}

/// Reads `h8`, `H8`, `h 8`, `8 8` and `8,8`: the column, then the row, each counted from 1.
impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, ParsePointError> {
        let text = text.trim();
        let (column, row) = match text.bytes().next().filter(u8::is_ascii_alphabetic) {
            Some(letter) => (usize::from(letter.to_ascii_lowercase() - b'a'), &text[1..]),
            None => {
                let (column, row) =
                    text.split_at(text.find([' ', '\t', ',']).ok_or(ParsePointError::Malformed)?);
                (index(column)?, row)
            }
        };
        let row = row.trim_start();
        Self::new(column, index(row.strip_prefix(',').unwrap_or(row).trim_start())?)
            .ok_or(ParsePointError::OffBoard)
    }
}

/// A number counted from 1, as an index. One that can be no index is past every board.
fn index(number: &str) -> Result<usize, ParsePointError> {
    let digits = number.strip_prefix('-').unwrap_or(number);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ParsePointError::Malformed);
    }
    Ok(number.parse::<usize>().unwrap_or(0).wrapping_sub(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_point() {
        for text in ["h9", "H9", "h 9", "h,9", "8 9", "8,9", " 8 , 9 ", "h09"] {
            assert_eq!(text.parse().ok(), Point::new(7, 8), "{text}");
        }
        for text in ["a0", "a27", "0 1", "-1,3", "a99999999999999999999999"] {
            assert_eq!(text.parse::<Point>(), Err(ParsePointError::OffBoard), "{text}");
        }
        for text in ["", "h", "88", "hh8", "é8", "8,,8", "8 8 8", "h8x"] {
            assert_eq!(text.parse::<Point>(), Err(ParsePointError::Malformed), "{text}");
        }
    }
}
