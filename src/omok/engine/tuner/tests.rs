//! The whole pipeline, on a tiny budget.

use super::floats::sigmoid;
use super::gradient::softmax;
use super::*;
use crate::omok::engine::network::{Evaluator, POLICY_UNIT};
use crate::omok::engine::{score, threats};

const ROUND: Round = Round { games: 3, nodes_per_move: 6, rounds_used: 2, epochs: 1 };
const TINY: &[Course] = &[
    Course { rule: Rule::Freestyle, sizes: &[15], rate: 0.008, rounds: &[ROUND, ROUND] },
    Course { rule: Rule::Renju, sizes: &[15], rate: 0.004, rounds: &[ROUND] },
    Course { rule: Rule::Korean, sizes: &[15], rate: 0.004, rounds: &[ROUND] },
];
const TINY_REFINEMENTS: &[Course] =
    &[Course { rule: Rule::Freestyle, sizes: &[15, 20], rate: 0.002, rounds: &[ROUND] }];

fn weights_in(folder: &Path) -> [Vec<u8>; 4] {
    NAMES.map(|name| fs::read(folder.join(name).with_extension("bin")).unwrap())
}

#[test]
fn a_run_makes_the_same_weights_again_and_resumes() {
    let [first, second] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    follow(TINY, TINY_REFINEMENTS, first.path()).unwrap();
    let weights = weights_in(first.path());
    assert!(weights.iter().all(|bytes| Weights::from_bytes(bytes).is_ok()));
    assert!(weights.iter().map(Vec::len).sum::<usize>() < 4_000_000);

    // This leaves what a run does that is stopped after its first round.
    found(&[Course { rounds: &[ROUND], ..TINY[0] }], second.path()).unwrap();
    let has_games = |round| second.path().join(format!("games-freestyle-{round}.json")).exists();
    assert_eq!([1, 2].map(has_games), [true, false]);
    follow(TINY, TINY_REFINEMENTS, second.path()).unwrap();
    assert!(weights_in(second.path()) == weights);
}

#[test]
fn refinements_start_from_the_given_weights_and_play_on_each_board() {
    let folder = tempfile::tempdir().unwrap();
    let base = folder.path().join("base");
    fs::create_dir(&base).unwrap();
    let given = Weights::embedded(Rule::Freestyle)[0].to_bytes();
    for name in NAMES {
        fs::write(base.join(name).with_extension("bin"), &given).unwrap();
    }
    follow(TINY, TINY_REFINEMENTS, folder.path()).unwrap();

    let is_unchanged = weights_in(folder.path()).map(|bytes| bytes == given);
    assert_eq!(is_unchanged, [false, true, true, true]);
    assert!(!folder.path().join("games-freestyle-1.json").exists());
    let games = fs::read(folder.path().join("games-freestyle-3.json")).unwrap();
    let games: Vec<Vec<PlayedGame>> = serde_json::from_slice(&games).unwrap();
    assert_eq!(games.iter().map(|game| game[0].size).collect::<Vec<_>>(), [15, 20, 15]);
}

#[test]
fn the_loss_falls_and_the_integer_network_agrees_with_the_trained_one() {
    let rule = Rule::Freestyle;
    let rng = &mut Rng::seed_from_u64(0);
    let empty = Position::new(15, rule);
    let games =
        (0..4).flat_map(|_| selfplay::game_with_detours(&empty, Weights::embedded(rule), 20, rng));
    let games: Vec<PlayedGame> = games.collect();
    let samples: Vec<Sample> = games.iter().flat_map(sample::samples).collect();
    assert!(samples.len() > 100);

    let mut adam = Adam::new(rng);
    let before = adam.losses(&samples);
    adam.fit(samples.clone(), 20, 0.008, rng);
    let after = adam.losses(&samples);
    assert!(after.value < 0.7 * before.value, "{before:?} to {after:?}");
    assert!(after.choice < 0.9 * before.choice, "{before:?} to {after:?}");

    let weights = adam.summed().quantized();
    for sample in samples.iter().step_by(7) {
        let expected = adam.losses(std::slice::from_ref(sample));
        let found = integer_losses(&weights, sample);
        assert!((found.value - expected.value).abs() < 0.03, "{found:?} {expected:?}");
        assert!((found.choice - expected.choice).abs() < 0.1, "{found:?} {expected:?}");
    }
}

/// The losses of a sample, by the network that the search uses.
fn integer_losses(weights: &Weights, sample: &Sample) -> Losses {
    let position = sample.position();
    let mut evaluator = Evaluator::new([weights; 2], position.size());
    let view = evaluator.view(&position);
    let chance_of_choice = sample.chosen().map_or(1.0, |chosen| {
        let mut moves = threats::candidates(&position).cells;
        moves.insert(chosen);
        let mut preferences = Vec::new();
        evaluator.weigh_moves(&position, &view, &moves, |_, liking| {
            preferences.push(liking as f32 / POLICY_UNIT as f32);
        });
        softmax(&preferences)[moves.iter().position(|cell| cell == chosen).unwrap()]
    });
    Losses::of(sample, sigmoid(view.value as f32 / score::UNIT as f32), chance_of_choice)
}
