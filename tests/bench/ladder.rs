//! Each Omok level against the one below. Run it with `cargo bench --bench ladder`.

use std::time::{Duration, Instant};

use guess::omok::{Board, Level, Outcome, Point, Rule, Stone, best_move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

/// A level, and how many openings it plays, each with both colours.
const MATCHES: [(u8, u64); 4] = [(2, 100), (3, 100), (4, 100), (5, 20)];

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

/// The higher level's points, and its slowest move. The opening is four stones at random.
fn play(level: u8, colour: Stone, seed: u64) -> (f64, Duration) {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut board, mut slowest) = (Board::new(15, Rule::Freestyle).unwrap(), Duration::ZERO);
    while board.moves().len() < 4 {
        let _ =
            board.play(Point::new(chance.random_range(1..14), chance.random_range(1..14)).unwrap());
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
