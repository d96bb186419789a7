//! `guess omok solve`.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use clap::Args;

use crate::games::omok::{BoardArgs, diagram};
use crate::omok::engine::budget::Budget;
use crate::omok::engine::solver::{self, Solution};
use crate::omok::record::{self, Record};
use crate::omok::{Board, Point};
use crate::play::screen::{Screen, Tone};
use crate::stdout::Stdout;
use crate::system::disk::{self, TextFile};
use crate::text::seconds;

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// A list of moves such as h8i9g7, or a record's file
    #[arg(required = true)]
    pub position: Vec<String>,
    /// Look only at continuous fours, and find a shortest win
    #[arg(long)]
    pub fours_only: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time: Duration,
    #[command(flatten)]
    pub board: BoardArgs,
}

pub fn run(args: &SolveArgs) -> io::Result<()> {
    let board =
        read_position(&args.position.join(" "), &args.board.empty().map_err(io::Error::other)?)?;
    let solver = if args.fours_only { solver::solve_by_fours } else { solver::solve };
    let solution = board
        .outcome()
        .is_none()
        .then(|| solver(&board, Budget::until(Instant::now() + args.time)));

    let mover = board.turn();
    let seconds = args.time.as_secs_f64();
    let kind = if args.fours_only { "win by fours" } else { "forced win" };
    let (verdict, line) = match solution {
        Some(Solution::Win(line)) => (format!("win: {}", Point::list(&line)), line),
        Some(Solution::None) => (format!("no {kind} for {mover}: there is none"), Vec::new()),
        Some(Solution::Unknown) => {
            (format!("no {kind} found for {mover} in the time given, {seconds} s"), Vec::new())
        }
        None => ("no move is left: the game is over".into(), Vec::new()),
    };
    let mut screen = Stdout::coloured();
    screen.show(Tone::Plain, &format!("{verdict}\n"));
    diagram::draw_numbered(&board, &line, &mut screen);
    if !line.is_empty() {
        screen.show(
            Tone::Plain,
            &format!("{mover} ({}) plays the odd numbers.\n", diagram::symbol(mover)),
        );
    }
    screen.flush()
}

fn read_position(position: &str, like: &Board) -> io::Result<Board> {
    let path = Path::new(position);
    let is_file_name =
        path.exists() || !position.starts_with('(') && position.contains(['.', '/', '\\']);
    let record = if is_file_name {
        let read = |file: TextFile| Record::read(&file.text, like).map_err(io::Error::other);
        TextFile::read(path, record::MAX_MEBIBYTES).and_then(read).map_err(disk::naming(path))
    } else {
        Record::read(position, like)
            .map_err(|cause| io::Error::other(format!("the position is unusable: {cause}")))
    };
    Ok(record?.board)
}
