//! Omok's longer texts, and its words for what the model finds.

use super::diagram;
use crate::omok::engine::advice::{Advice, Reason};
use crate::omok::record::{Concession, Record};
use crate::omok::{Board, Point, Rule};

pub const WELCOME: &str = "Omok: get five in a row. Type a point such as h8, or help.";

pub const MODES: &str = "\
Choose mode:
- 1: Human game, between two people
- 2: Strategy game, against the computer
";

pub const HELP: &str = "\
Take turns to place a stone: Black is X, and White is O. Five in a row win.
A move is a column and then a row, as in h8, h 8, 8 8 or 8,8. Row 1 is at the bottom.
On the board, (X) is the last move, * a suggestion and [X] part of the winning row.
  hint           suggest a move, once
  cheat          suggest a move before each turn; again to stop
  undo           go back to your last turn
  resign         give this game up
  save FILE      save the game: as .sgf, as .psq, or else as a list of moves
  load FILE      load a game
  help           show this help
  quit           leave
";

pub fn status(game: &Record) -> String {
    let rule = match game.board.rule() {
        Rule::Freestyle => "Rule: freestyle (five or more).",
        Rule::Exact => "Rule: exact (exactly five).",
    };
    let turn = game.board.turn();
    if game.is_over() {
        rule.into()
    } else {
        format!("{rule} {turn} ({}) to move.", diagram::symbol(turn))
    }
}

/// Says how a game that is over has ended.
pub fn outcome(game: &Record) -> String {
    match (game.winner(), game.conceded) {
        (Some(winner), Some((loser, how))) => {
            let how = match how {
                Concession::Resignation => "resigns",
                Concession::Time => "is out of time",
                Concession::Forfeit => "forfeits",
            };
            format!("{loser} {how}. {winner} wins.")
        }
        (Some(winner), None) => format!("{winner} wins: {}", Point::list(game.board.winning_row())),
        (None, _) => "The board is full: it is a draw.".into(),
    }
}

pub fn suggestion(Advice { point, reason }: Advice) -> String {
    let reason = match reason {
        Reason::MakesFive => "makes five",
        Reason::BlocksFour => "blocks a four",
        Reason::StartsForcedWin => "starts a forced win",
        Reason::StopsOpenThree => "stops an open three",
        Reason::StopsDoubleThreat => "stops a double threat",
        Reason::MakesFour => "makes a four, which must be blocked",
        Reason::MakesOpenThree => "makes an open three",
        Reason::TakesCentre => "takes the centre",
        Reason::Develops => "gives the best position",
    };
    format!("Suggestion: {point} {reason}.")
}

pub fn off_board(board: &Board) -> String {
    let size = board.size();
    let last_column = Point::letter(board.size() - 1);
    format!("That point is off the board: columns are a to {last_column}, and rows 1 to {size}.")
}
