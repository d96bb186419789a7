//! The whole pipeline, on a tiny budget.

use super::*;
use crate::omok::engine::cell::Cell;
use crate::omok::engine::evaluation::{Evaluator, POLICY_UNIT};
use crate::omok::engine::position::Position;
use crate::omok::engine::{score, threats};

const TINY: &[Round] = &[round(WholeGames, 12, 10, 1, 1), round(Detours, 12, 10, 2, 1)];

#[test]
fn a_run_makes_the_same_weights_again_and_resumes() {
    let weights_in = |folder: &Path| {
        follow(TINY, folder).unwrap();
        fs::read(folder.join("weights.bin")).unwrap()
    };
    let [first, second] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let weights = weights_in(first.path());
    assert!(Weights::from_bytes(&weights).is_ok());
    follow(&TINY[..1], second.path()).unwrap();
    assert!(fs::read(second.path().join("weights.bin")).unwrap() != weights);
    assert!(weights_in(second.path()) == weights);
}

#[test]
fn the_loss_falls_and_the_integer_network_agrees_with_the_trained_one() {
    let play = |seed| selfplay::play(Weights::embedded(), 20, &mut Rng::seed_from_u64(seed));
    let games: Vec<PlayedGame> = (0..8).map(play).collect();
    let games: Vec<&PlayedGame> = games.iter().collect();
    let samples: Vec<Sample> = games.iter().flat_map(|game| sample::samples(game)).collect();
    let trained = fit(&games, 30);
    let (before, after) = (fit(&games, 0).losses(&samples), trained.losses(&samples));
    assert!(after.value < 0.9 * before.value, "{} to {}", before.value, after.value);
    assert!(after.choice < 0.9 * before.choice, "{} to {}", before.choice, after.choice);

    let weights = trained.quantized();
    // The first sample is the game's first position, unless threats decide that.
    let quiet: Vec<_> = games.into_iter().filter(|game| is_quiet(&game.start())).collect();
    assert!(quiet.len() > 3);
    for game in quiet {
        let position = game.start();
        let sample = sample::samples(game).remove(0);
        let expected = trained.losses(std::slice::from_ref(&sample));
        let found = integer_losses(&weights, &position, &sample, Cell::from_index(game.turns[0].1));
        assert!((found.value - expected.value).abs() < 0.02, "{} {}", found.value, expected.value);
        assert!(
            (found.choice - expected.choice).abs() < 0.05,
            "{} {}",
            found.choice,
            expected.choice
        );
    }
}

fn is_quiet(position: &Position) -> bool {
    threats::verdict(position, 0).is_none() && !threats::candidates(position).are_forced
}

/// The losses of a sample, by the network that the search uses.
fn integer_losses(weights: &Weights, position: &Position, sample: &Sample, chosen: Cell) -> Losses {
    let mut evaluator = Evaluator::new(weights, position);
    let pool = evaluator.pool(position);
    let chance = network::sigmoid(evaluator.value(&pool) as f32 / score::UNIT as f32);
    let preference = evaluator.policy_scores(position, &pool);
    let odds = |cell| (preference(cell) as f32 / POLICY_UNIT as f32).exp();
    let total: f32 = threats::candidates(position).cells.iter().map(odds).sum();
    Losses {
        value: -sample.value * chance.ln() - (1.0 - sample.value) * (1.0 - chance).ln(),
        choice: (total / odds(chosen)).ln(),
    }
}
