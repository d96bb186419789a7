//! Makes the networks' weights from nothing but the engine's own games.
//! It is built only with the `tuner` feature.

mod adam;
mod floats;
mod gradient;
mod parts;
mod sample;
mod schedule;
mod selfplay;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::{fs, io};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rayon::prelude::*;

use self::adam::Adam;
use self::gradient::Losses;
use self::sample::Sample;
use self::schedule::{Course, FOUNDATION, REFINEMENTS, Round};
use self::selfplay::PlayedGame;
use super::network::weights::{NAMES, Weights, WeightsByTurn, networks_for};
use super::position::Position;
use crate::omok::Rule;

/// One game in this many is kept out of the fit, with its detours, to measure it.
const HELD_OUT: usize = 64;

/// Writes the weights to `folder`. Each round's games are kept there too, so a stopped run resumes.
/// If its subfolder `base` has weights, the refinements start from those.
#[cfg_attr(
    not(feature = "tuner"),
    expect(dead_code, reason = "the tests bring their own schedule")
)]
pub fn tune(folder: &Path) -> io::Result<()> {
    follow(FOUNDATION, REFINEMENTS, folder)
}

fn follow(foundation: &[Course], refinements: &[Course], folder: &Path) -> io::Result<()> {
    let base = folder.join("base");
    fs::create_dir_all(&base)?;
    let files = NAMES.map(|name| base.join(name).with_extension("bin"));
    if !files.iter().all(|file| file.exists()) {
        let learners = found(foundation, folder)?;
        write_weights(&learners, &base)?;
    }
    let read = |file| Weights::from_bytes(&fs::read(file)?).map_err(io::Error::other);
    let weights = files.iter().map(read).collect::<io::Result<Vec<_>>>()?;
    let learner = |(network, weights)| Learner { network, adam: Adam::refining(weights) };
    let mut learners: Vec<Learner> = weights.iter().enumerate().map(learner).collect();
    for (index, course) in refinements.iter().enumerate() {
        let earlier = foundation.iter().chain(&refinements[..index]);
        take(course, earlier, &mut learners, folder)?;
    }
    write_weights(&learners, folder)
}

/// Learns every network from random weights.
fn found(courses: &[Course], folder: &Path) -> io::Result<Vec<Learner>> {
    let random = Adam::new(&mut Rng::seed_from_u64(0));
    let learner = |network| Learner { network, adam: random.clone() };
    let mut learners: Vec<Learner> = (0..NAMES.len()).map(learner).collect();
    for (index, course) in courses.iter().enumerate() {
        take(course, &courses[..index], &mut learners, folder)?;
        if index == 0 {
            let first = learners[networks_for(course.rule)[0]].adam.clone();
            learners.iter_mut().for_each(|learner| learner.adam = first.clone());
        }
    }
    Ok(learners)
}

/// A network that is being learned.
struct Learner {
    /// Its place in [`NAMES`].
    network: usize,
    adam: Adam,
}

/// Teaches the networks of the course's rule.
fn take<'a>(
    course: &Course,
    earlier: impl IntoIterator<Item = &'a Course>,
    learners: &mut [Learner],
    folder: &Path,
) -> io::Result<()> {
    let [black, white] = networks_for(course.rule);
    let learners = &mut learners[black..=white];
    // A rule's rounds are numbered through, so each has its own seeds and file of games.
    let earlier = earlier.into_iter().filter(|earlier| earlier.rule == course.rule);
    let rounds_done: u64 = earlier.map(|earlier| earlier.rounds.len() as u64).sum();
    let mut played: Vec<Vec<Vec<PlayedGame>>> = Vec::new();
    for (number, round) in (rounds_done + 1..).zip(course.rounds) {
        let weights: Vec<_> = learners.iter().map(|one| one.adam.summed().quantized()).collect();
        let weights = [&weights[0], &weights[white - black]];
        played.push(games(course, number, round, weights, folder)?);
        let recent: Vec<_> = played.iter().rev().take(round.rounds_used).flatten().collect();
        for Learner { network, adam } in learners.iter_mut() {
            let (held_out, fitted) = samples(&recent, course.rule, *network);
            let count = fitted.len();
            adam.fit(fitted, round.epochs, course.rate, &mut Rng::seed_from_u64(number));
            let (name, Losses { value, choice }) = (NAMES[*network], adam.losses(&held_out));
            println!(
                "{name}, round {number}: {count} positions, value loss {value:.4}, \
                 move loss {choice:.3}"
            );
        }
    }
    Ok(())
}

/// The positions that a network judges: those that are held out, and those to fit.
fn samples<'a>(
    games: &[&'a Vec<PlayedGame>],
    rule: Rule,
    network: usize,
) -> (Vec<Sample<'a>>, Vec<Sample<'a>>) {
    let part = |is_held_out: bool| {
        let numbered = games.par_iter().enumerate();
        numbered
            .filter(|(index, _)| (index % HELD_OUT == 0) == is_held_out)
            .flat_map_iter(|(_, &games)| games.iter().flat_map(sample::samples))
            .filter(|sample| networks_for(rule)[sample.mover() as usize] == network)
            .collect()
    };
    (part(true), part(false))
}

/// A round's games, each followed by its detours. They are played unless the folder has them.
fn games(
    &Course { rule, sizes, .. }: &Course,
    number: u64,
    round: &Round,
    weights: WeightsByTurn,
    folder: &Path,
) -> io::Result<Vec<Vec<PlayedGame>>> {
    let path = folder.join(format!("games-{rule:?}-{number}.json").to_lowercase());
    if path.exists() {
        let mut games: Vec<Vec<PlayedGame>> = serde_json::from_slice(&fs::read(path)?)?;
        games.iter_mut().flatten().for_each(|game| game.rule = rule);
        return Ok(games);
    }
    let play = |game| {
        let rng = &mut Rng::seed_from_u64(number << 32 | game);
        let empty = Position::new(sizes[game as usize % sizes.len()], rule);
        selfplay::game_with_detours(&empty, weights, round.nodes_per_move, rng)
    };
    let games: Vec<_> = (0..round.games).into_par_iter().map(play).collect();
    write_whole(&path, &serde_json::to_vec(&games)?)?;
    Ok(games)
}

fn write_weights(learners: &[Learner], folder: &Path) -> io::Result<()> {
    learners.iter().try_for_each(|Learner { network, adam }| {
        let path = folder.join(NAMES[*network]).with_extension("bin");
        write_whole(&path, &adam.summed().quantized().to_bytes())
    })
}

/// A run that is stopped must not leave half a file, which the next run would take as finished.
fn write_whole(path: &Path, content: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("part");
    fs::write(&draft, content)?;
    fs::rename(draft, path)
}
