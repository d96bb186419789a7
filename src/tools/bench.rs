//! `guess omok bench`.

use std::io::{self, Write};
use std::time::Instant;

use clap::Args;

use crate::omok::engine::bench::{self, Searched};

#[derive(Debug, Args)]
pub struct BenchArgs {
    /// How deeply to search, in plies
    #[arg(long, value_name = "N", default_value_t = bench::DEFAULT_DEPTH)]
    #[arg(value_parser = clap::value_parser!(i32).range(1..=30))]
    depth: i32,
}

pub fn run(args: &BenchArgs) -> io::Result<()> {
    let mut out = io::stdout();
    let start = Instant::now();
    let mut total = 0;
    writeln!(out, "board  rule       stones  best  depth     nodes")?;
    for Searched { board, best, depth, nodes } in bench::run(args.depth) {
        let size = board.size();
        let rule = board.rule().name();
        let stones = board.moves().len();
        let best = best.to_string();
        writeln!(out, "{size}x{size}  {rule:9}  {stones:6}  {best:4}  {depth:5}  {nodes:8}")?;
        total += nodes;
    }
    writeln!(out, "nodes: {total}")?;
    writeln!(out, "nodes per second: {:.0}", total as f64 / start.elapsed().as_secs_f64())
}
