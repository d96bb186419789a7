//! Makes the network's weights from nothing but the engine's own games.
//! It is built only with the `tuner` feature.

mod adam;
mod network;
mod sample;
mod selfplay;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::{fs, io};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use self::Kind::{Detours, WholeGames};
use self::adam::Adam;
use self::network::Losses;
use self::sample::Sample;
use self::selfplay::PlayedGame;
use super::weights::Weights;

/// A round plays games with the latest weights, then fits the weights to the recent games.
struct Round {
    kind: Kind,
    games: u64,
    nodes_per_move: u64,
    /// How many rounds' games the fit uses, this one's included.
    rounds_used: usize,
    epochs: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    WholeGames,
    /// From the last two rounds of whole games.
    Detours,
}

const fn round(
    kind: Kind,
    games: u64,
    nodes_per_move: u64,
    rounds_used: usize,
    epochs: usize,
) -> Round {
    Round { kind, games, nodes_per_move, rounds_used, epochs }
}

const SCHEDULE: &[Round] = &[
    round(WholeGames, 300, 100, 1, 20),
    round(WholeGames, 1_000, 200, 1, 12),
    round(WholeGames, 3_000, 400, 1, 8),
    round(WholeGames, 6_000, 600, 2, 6),
    round(WholeGames, 12_000, 1_000, 2, 6),
    round(WholeGames, 12_000, 2_000, 3, 6),
    round(WholeGames, 12_000, 3_500, 3, 5),
    round(Detours, 70_000, 1_000, 4, 5),
];

const BATCH_SIZE: usize = 512;
const LEARNING_RATE: f32 = 0.003;
/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT: usize = 32;

/// Keeps each round's games and weights in `folder`, so that a stopped run resumes.
#[cfg_attr(
    not(feature = "tuner"),
    expect(dead_code, reason = "the tests bring their own schedule")
)]
pub fn tune(folder: &Path) -> io::Result<()> {
    follow(SCHEDULE, folder)
}

fn follow(schedule: &[Round], folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut weights = Adam::new(&[], &mut Rng::seed_from_u64(0)).quantized();
    let mut rounds: Vec<Vec<PlayedGame>> = Vec::new();
    for (number, round) in (1..).zip(schedule) {
        let whole = rounds.iter().zip(schedule).rev().filter(|(_, round)| round.kind == WholeGames);
        let whole: Vec<&PlayedGame> = whole.take(2).flat_map(|(games, _)| games).collect();
        rounds.push(games(folder, number, round, &whole, &weights)?);
        let path = folder.join(format!("weights-{number}.bin"));
        if !path.exists() {
            let recent: Vec<_> = rounds.iter().rev().take(round.rounds_used).flatten().collect();
            write_whole(&path, &fit(&recent, round.epochs).quantized().to_bytes())?;
        }
        weights = Weights::from_bytes(&fs::read(&path)?).map_err(io::Error::other)?;
        println!("round {number} of {}: {}", schedule.len(), path.display());
    }
    fs::write(folder.join("weights.bin"), weights.to_bytes())
}

fn fit(games: &[&PlayedGame], epochs: usize) -> Adam {
    let samples = |is_held_out: bool| -> Vec<Sample> {
        let games = games
            .par_iter()
            .enumerate()
            .filter(|(index, _)| (index % HELD_OUT == 0) == is_held_out);
        games.flat_map_iter(|(_, game)| sample::samples(game)).collect()
    };
    let mut fitted = samples(false);
    let mut rng = Rng::seed_from_u64(0);
    let mut adam = Adam::new(&fitted, &mut rng);
    let steps = epochs * fitted.len().div_ceil(BATCH_SIZE);
    let mut rates = (0..steps).map(|step| LEARNING_RATE * (1.0 - step as f32 / steps as f32));
    for _ in 0..epochs {
        fitted.shuffle(&mut rng);
        fitted.chunks(BATCH_SIZE).zip(&mut rates).for_each(|(batch, rate)| adam.learn(batch, rate));
    }
    let Losses { value, choice } = adam.losses(&samples(true));
    println!("fitted to {} positions: value loss {value:.4}, move loss {choice:.4}", fitted.len());
    adam
}

/// `whole` are the games that detours leave.
fn games(
    folder: &Path,
    number: u64,
    round: &Round,
    whole: &[&PlayedGame],
    weights: &Weights,
) -> io::Result<Vec<PlayedGame>> {
    let path = folder.join(format!("games-{number}.json"));
    if path.exists() {
        return Ok(serde_json::from_slice(&fs::read(path)?)?);
    }
    let play = |game| {
        let nodes = round.nodes_per_move;
        let rng = &mut Rng::seed_from_u64(number << 32 | game);
        match round.kind {
            WholeGames => selfplay::play(weights, nodes, rng),
            Detours => selfplay::detour(whole[game as usize % whole.len()], weights, nodes, rng),
        }
    };
    let games: Vec<PlayedGame> = (0..round.games).into_par_iter().map(play).collect();
    write_whole(&path, &serde_json::to_vec(&games)?)?;
    Ok(games)
}

/// A run that is stopped must not leave half a file, which the next run would take as finished.
fn write_whole(path: &Path, content: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("part");
    fs::write(&draft, content)?;
    fs::rename(draft, path)
}
