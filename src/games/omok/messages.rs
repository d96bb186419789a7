//! Omok's longer texts, and its words for what the model finds.

use std::time::Duration;

use super::diagram;
use super::table::Table;
use super::words;
use crate::omok::engine::advice::{Advice, Reason};
use crate::omok::engine::chance::Outlook;
use crate::omok::engine::explain::{self, Role};
use crate::omok::engine::solver::Solution;
use crate::omok::record::{Concession, Ending, Format, Record};
use crate::omok::{Board, Outcome, Point, Rule, Stone};
use crate::text::percent;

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

/// Transcripts hold [`HELP`] as it is, so this is shown beside it.
pub const MORE_HELP: &str = "\
To study a game:
  moves          list the moves
  back, forward  step through them; a move from an earlier position starts a side line
  goto N         go to move N of the game itself; goto end returns to the game
  analyse        show the best moves
  solve          look for a forced win
  review         find where the game was lost
  retry          play on from here against the computer, in a side line
  computer [N]   let the computer take the other side of this game or side line, at level N
  line POINT     enter the side line that starts with that move, with its own sides
  review line    review the side line; resign line gives it up
  open FILE      load a game with its own players: the computer moves only in a game that it played
A list of moves such as h8i9g7 loads that position. On the board, ! is a forbidden point.
";

pub const NO_MOVE_LEFT: &str = "No move is left here. Go back to an earlier position first.";

pub const REVIEW_HINT: &str = "review shows the losing move";

pub fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Rule: freestyle (five or more).",
        Rule::Exact => "Rule: exact (exactly five).",
        Rule::Renju => "Rule: renju (Black has forbidden moves).",
        Rule::Korean => "Rule: korean (exactly five, no double three).",
    }
}

pub fn status(table: &Table) -> String {
    let rule = rule(table.board().rule());
    let turn = table.board().turn();
    if table.is_over() {
        rule.into()
    } else {
        format!("{rule} {turn} ({}) to move.", diagram::symbol(turn))
    }
}

/// Says which position is shown, unless it is the game's last.
pub fn place(table: &Table) -> Option<String> {
    let number = table.board().moves().len();
    match table.side_line() {
        _ if table.is_at_game_end() => None,
        Some(side) => Some(format!(
            "Move {number}, in a side line from move {}. goto end returns to the game.",
            side.from
        )),
        None => Some(format!("Move {number} of {}.", table.record().moves().len())),
    }
}

/// Lists the points that are forbidden to the player to move, if there are any.
pub fn fouls(board: &Board) -> Option<String> {
    let fouls: Vec<_> =
        board.fouls().iter().map(|(point, foul)| format!("{point} ({foul})")).collect();
    (!fouls.is_empty())
        .then(|| format!("Marked ! and forbidden to {}: {}.", board.turn(), fouls.join(", ")))
}

pub fn forbidden_block(board: &Board) -> Option<String> {
    let (block, foul) = board.forbidden_block()?;
    Some(format!("{}'s only block, {block}, is forbidden: {foul}.", board.turn()))
}

/// Says why the last move has not won, if it has made more than five in a row.
pub fn overline(board: &Board) -> Option<String> {
    let longest = board.rows_through(*board.moves().last()?).map(|row| row.len()).max()?;
    (longest > 5 && board.outcome().is_none()).then(|| {
        format!("{} has {longest} in a row, but only exactly five win.", board.turn().opponent())
    })
}

/// Says how a game that is over has ended.
pub fn outcome(game: &Record) -> String {
    let termination = game.termination().map(|text| format!(" ({text})")).unwrap_or_default();
    let (loser, how) = match game.ending() {
        None => return outcome_on(game.board()),
        Some(Ending::Draw) => return format!("It is a draw, as the record says{termination}."),
        Some(Ending::Loss(loser, how)) => (loser, how),
    };
    let winner = loser.opponent();
    let how = match how {
        Concession::Resignation => "resigns".into(),
        Concession::Time => "is out of time".into(),
        Concession::Forfeit => "forfeits".into(),
        Concession::Foul(point, foul) => format!("played {point}, which is forbidden: {foul}"),
        Concession::Unstated => {
            return match forbidden_block(game.board()).filter(|_| game.board().turn() == loser) {
                Some(block) => format!("{block} {winner} wins."),
                None => format!("{winner} wins, as the record says{termination}."),
            };
        }
    };
    format!("{loser} {how}. {winner} wins.")
}

/// The same, for an end that the board shows.
pub fn outcome_on(board: &Board) -> String {
    match board.outcome() {
        Some(Outcome::Win { winner, row }) => format!("{winner} wins: {}", Point::list(row)),
        _ if board.stones().count() == board.size().pow(2) => {
            "The board is full: it is a draw.".into()
        }
        _ => format!("Every empty point is forbidden to {}: it is a draw.", board.turn()),
    }
}

/// Says what saving in a format would lose, if anything.
pub fn lost_in(game: &Record, format: Format) -> Option<String> {
    let lost = game.lost_in(format);
    (!lost.is_empty())
        .then(|| format!("This format does not keep {}. An .sgf file does.", lost.join(", nor ")))
}

/// Numbers the moves of a line, from the one with index `from`, and marks the one that is shown.
pub fn numbered_moves(line: &[Point], from: usize, shown: Option<usize>) -> String {
    const MOVES_PER_ROW: usize = 6;
    let entries: Vec<String> = (1..)
        .zip(line)
        .skip(from)
        .map(|(number, point)| {
            let entry = format!("{number}. {point}");
            if shown == Some(number) { format!("({entry})") } else { format!(" {entry}") }
        })
        .collect();
    let row = |entries: &[String]| {
        let padded: String = entries.iter().map(|entry| format!("{entry:11}")).collect();
        format!("{}\n", padded.trim_end())
    };
    entries.chunks(MOVES_PER_ROW).map(row).collect()
}

/// An outlook, as it is for one player.
pub fn outlook(outlook: Outlook, player: Stone) -> String {
    match outlook.proved_winner() {
        Some(winner) if winner == player => "proved win".into(),
        Some(_) => "proved loss".into(),
        None => format!("about {}", percent(outlook.chance_of(player))),
    }
}

/// The first line of a solver's answer.
pub fn solution(solution: &Solution, kind: &str, mover: Stone, time: Duration) -> String {
    match solution {
        Solution::Win(line) => format!("win: {}", Point::list(line)),
        Solution::None => format!("no {kind} for {mover}: there is none"),
        Solution::Unknown => {
            format!("no {kind} found for {mover} in the time given, {} s", time.as_secs_f64())
        }
    }
}

pub fn odd_numbers(mover: Stone) -> String {
    format!("{mover} ({}) plays the odd numbers.", diagram::symbol(mover))
}

pub fn suggestion(board: &Board, Advice { point, reason, win }: &Advice) -> String {
    let general = match reason {
        Reason::MakesFive => "makes five",
        Reason::BlocksFour => "blocks a four",
        Reason::BlockIsForbidden => "is as good as any move, since the block is forbidden",
        Reason::StartsForcedWin => "starts a forced win",
        Reason::StopsOpenThree => "stops an open three",
        Reason::StopsDoubleThreat(..) => "stops a double threat",
        Reason::MakesFour => "makes a four, which must be blocked",
        Reason::MakesOpenThree => "makes an open three",
        Reason::TakesCentre => "takes the centre",
        Reason::Develops => "gives the best position",
    };
    let step = explain::steps(board, &[*point]).pop().map(|step| (step.role, step.rows));
    let detail = match (reason, step) {
        (Reason::StartsForcedWin, _) => words::win(board, win),
        (&Reason::StopsDoubleThreat(threat, at), _) => {
            let threat = words::a(words::role(Role::Makes(threat)));
            format!("{} has {threat} coming at {at}.", board.turn().opponent())
        }
        (Reason::BlocksFour | Reason::StopsOpenThree, Some((Role::Forced, rows))) => {
            format!("{} has the {}.", board.turn().opponent(), words::row(&rows[0]))
        }
        (Reason::MakesOpenThree, Some((Role::Makes(_), rows))) => {
            format!("It is {}.", Point::list(&rows[0].stones))
        }
        _ => String::new(),
    };
    format!("Suggestion: {point} {general}. {detail}").trim_end().into()
}

pub fn off_board(board: &Board) -> String {
    let size = board.size();
    let last_column = Point::letter(board.size() - 1);
    format!("That point is off the board: columns are a to {last_column}, and rows 1 to {size}.")
}
