//! `guess omok solve` and `guess omok bench`.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use crate::args::SolveArgs;
use crate::console::Stdout;
use crate::games::omok::diagram;
use crate::omok::engine::bench::{self, Searched};
use crate::omok::engine::budget::Budget;
use crate::omok::engine::solver::{self, Solution};
use crate::omok::record::{self, Record};
use crate::omok::{Board, Point};
use crate::play::screen::{Screen, Tone};
use crate::system::disk::{self, TextFile};

pub fn solve(args: &SolveArgs) -> io::Result<()> {
    let board =
        read_position(&args.position.join(" "), &args.board.empty().map_err(io::Error::other)?)?;
    let solver = if args.fours_only { solver::solve_by_fours } else { solver::solve };
    let solution = board
        .outcome()
        .is_none()
        .then(|| solver(&board, Budget::until(Instant::now() + args.time)));

    let (mover, seconds) = (board.turn(), args.time.as_secs_f64());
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

pub fn bench(depth: i32) -> io::Result<()> {
    let (mut out, start, mut total) = (io::stdout(), Instant::now(), 0);
    writeln!(out, "board  rule       stones  best  depth     nodes")?;
    for Searched { board, best, depth, nodes } in bench::run(depth) {
        let (size, rule, stones, best) =
            (board.size(), board.rule().name(), board.moves().len(), best.to_string());
        writeln!(out, "{size}x{size}  {rule:9}  {stones:6}  {best:4}  {depth:5}  {nodes:8}")?;
        total += nodes;
    }
    writeln!(out, "nodes: {total}")?;
    writeln!(out, "nodes per second: {:.0}", total as f64 / start.elapsed().as_secs_f64())
}
