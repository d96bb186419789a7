//! Makes the network's weights from nothing but the engine's own games.
//! It is built only with the `tuner` feature.

mod adam;
mod network;
mod sample;
mod selfplay;

use std::path::Path;
use std::time::Instant;
use std::{fs, io};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Chance;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use self::adam::Adam;
use self::network::Losses;
use self::selfplay::PlayedGame;
use super::weights::Weights;

/// A round plays games with the latest weights, then fits the weights to the recent games.
struct Round {
    games: u64,
    nodes_per_move: u64,
    /// How many rounds' games the fit uses, this one's included.
    rounds_used: usize,
    epochs: usize,
}

const fn round(games: u64, nodes_per_move: u64, rounds_used: usize, epochs: usize) -> Round {
    Round { games, nodes_per_move, rounds_used, epochs }
}

const SCHEDULE: &[Round] = &[
    round(300, 100, 1, 20),
    round(1_000, 200, 1, 12),
    round(3_000, 400, 1, 8),
    round(6_000, 600, 2, 6),
    round(12_000, 1_000, 2, 6),
];

const BATCH_SIZE: usize = 512;
/// Positions are shuffled within this many games, which bounds memory.
const GAMES_PER_SHUFFLE: usize = 1024;
const LEARNING_RATE: f32 = 0.003;
/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT: usize = 32;

/// Keeps each round's games and weights in `folder`, so that a stopped run resumes.
pub fn tune(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut chance = Chance::seed_from_u64(0);
    let mut adam = Adam::new(&mut chance);
    let mut rounds: Vec<Vec<PlayedGame>> = Vec::new();
    for (number, round) in (1..).zip(SCHEDULE) {
        let start = Instant::now();
        rounds.push(games(folder, number, round, &adam.quantized())?);
        let recent = rounds.iter().rev().take(round.rounds_used);
        let (held_out, mut fitted): (Vec<_>, Vec<_>) = recent
            .flat_map(|games| games.iter().enumerate())
            .partition(|(index, _)| index % HELD_OUT == 0);

        let steps = round.epochs * fitted.len().div_ceil(GAMES_PER_SHUFFLE);
        let mut step = 0;
        for _ in 0..round.epochs {
            fitted.shuffle(&mut chance);
            for games in fitted.chunks(GAMES_PER_SHUFFLE) {
                let mut samples: Vec<_> =
                    games.iter().flat_map(|(_, game)| sample::samples(game)).collect();
                samples.shuffle(&mut chance);
                let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
                samples.chunks(BATCH_SIZE).for_each(|batch| adam.learn(batch, rate));
                step += 1;
            }
        }

        let samples: Vec<_> = held_out.iter().flat_map(|(_, game)| sample::samples(game)).collect();
        let Losses { value, choice } = adam.losses(&samples);
        let bytes: Vec<u8> =
            adam.quantized().0.iter().flat_map(|weight| weight.to_le_bytes()).collect();
        fs::write(folder.join(format!("weights-{number}.bin")), &bytes)?;
        fs::write(folder.join("weights.bin"), bytes)?;
        let positions = samples.len() * HELD_OUT;
        println!(
            "round {number}: about {positions} positions, value loss {value:.4}, move loss {choice:.4}, {:.0?}",
            start.elapsed()
        );
    }
    Ok(())
}

fn games(
    folder: &Path,
    number: u64,
    round: &Round,
    weights: &Weights,
) -> io::Result<Vec<PlayedGame>> {
    let path = folder.join(format!("games-{number}.json"));
    if path.exists() {
        return Ok(serde_json::from_slice(&fs::read(path)?)?);
    }
    let play = |game| {
        selfplay::play(
            weights,
            round.nodes_per_move,
            &mut Chance::seed_from_u64(number << 32 | game),
        )
    };
    let games: Vec<PlayedGame> = (0..round.games).into_par_iter().map(play).collect();
    fs::write(path, serde_json::to_vec(&games)?)?;
    Ok(games)
}
