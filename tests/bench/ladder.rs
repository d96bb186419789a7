//! Each half level of Omok against the one below. Run it with `cargo bench --bench ladder`, which
//! takes over an hour of processor time. After `--`, a number of tenths such as `40` stops it there.

mod common;

use std::time::{Duration, Instant};

use common::engine_games::engine_games;
use guess::omok::{Board, Level, Outcome, Rule, Stone, best_move};
use rayon::prelude::*;

/// The engines' games start from even openings. From uneven ones, any two strong levels share the points.
const OPENING_MOVES: usize = 6;
/// Each is played with both colours.
const OPENINGS: u64 = 100;
const HALF: u8 = 5;

fn main() {
    let highest = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(50);
    for tenths in (15..=highest).step_by(HALF.into()) {
        let level = Level::from_tenths(tenths).unwrap();
        let pair = |seed| [Stone::Black, Stone::White].map(|colour| play(tenths, colour, seed));
        let games: Vec<(f64, Duration)> =
            (0..OPENINGS).into_par_iter().flat_map_iter(pair).collect();
        let score = 100.0 * games.iter().map(|game| game.0).sum::<f64>() / games.len() as f64;
        let slowest = games.iter().map(|game| game.1).max().unwrap();
        println!("level {level}: {score:.1}% of {} games, slowest move {slowest:.0?}", games.len());
    }
}

/// The higher level's points, and its slowest move.
fn play(tenths: u8, colour: Stone, seed: u64) -> (f64, Duration) {
    let (mut board, mut slowest) = (Board::new(15, Rule::Freestyle).unwrap(), Duration::ZERO);
    for point in engine_games().nth(seed as usize).unwrap().moves.into_iter().take(OPENING_MOVES) {
        board.play(point).unwrap();
    }
    loop {
        match board.outcome() {
            Some(Outcome::Win { winner, .. }) => return (f64::from(*winner == colour), slowest),
            Some(Outcome::Draw) => return (0.5, slowest),
            None => {}
        }
        let level = Level::from_tenths(if board.turn() == colour { tenths } else { tenths - HALF });
        let start = Instant::now();
        board.play(best_move(&board, level.unwrap(), seed).unwrap()).unwrap();
        slowest = slowest.max(start.elapsed());
    }
}
