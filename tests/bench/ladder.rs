//! Each Omok level against the one below. Run it with `cargo bench --bench ladder`.

use std::time::{Duration, Instant};

use guess::omok::{Board, Level, Outcome, Rule, Stone, best_move};
use rayon::prelude::*;

/// These games start from even openings. From uneven ones, any two strong levels share the points.
const GAMES: &str = include_str!("../examples/games.tsv");
const OPENING_MOVES: usize = 6;
/// A level, and how many openings it plays, each with both colours.
const MATCHES: [(u8, u64); 4] = [(2, 100), (3, 100), (4, 100), (5, 50)];

fn main() {
    for (level, openings) in MATCHES {
        let pair = |seed| [Stone::Black, Stone::White].map(|colour| play(level, colour, seed));
        let games: Vec<(f64, Duration)> =
            (0..openings).into_par_iter().flat_map_iter(pair).collect();
        let score = 100.0 * games.iter().map(|game| game.0).sum::<f64>() / games.len() as f64;
        let slowest = games.iter().map(|game| game.1).max().unwrap();
        println!("level {level}: {score:.1}% of {} games, slowest move {slowest:.0?}", games.len());
    }
}

/// The higher level's points, and its slowest move.
fn play(level: u8, colour: Stone, seed: u64) -> (f64, Duration) {
    let (mut board, mut slowest) = (Board::new(15, Rule::Freestyle).unwrap(), Duration::ZERO);
    let (_, moves) = GAMES.lines().nth(1 + seed as usize).unwrap().split_once('\t').unwrap();
    let rows = moves.split(char::is_alphabetic).skip(1);
    for (column, row) in moves.matches(char::is_alphabetic).zip(rows).take(OPENING_MOVES) {
        board.play(format!("{column}{row}").parse().unwrap()).unwrap();
    }
    loop {
        match board.outcome() {
            Some(Outcome::Win { winner, .. }) => return (f64::from(*winner == colour), slowest),
            Some(Outcome::Draw) => return (0.5, slowest),
            None => {}
        }
        let (level, start) = (Level::new(level - u8::from(board.turn() != colour)), Instant::now());
        board.play(best_move(&board, level.unwrap(), seed).unwrap()).unwrap();
        slowest = slowest.max(start.elapsed());
    }
}
