//! The network of `evaluation.rs` in floating point, with its gradient.

use std::array::from_fn;

use super::sample::Sample;
use crate::omok::engine::evaluation::MoveFeatures;
use crate::omok::engine::weights::*;

/// How much the choice of moves counts beside the value, in the layer that they share.
const CHOICE_SHARE: f32 = 0.05;

/// Draws a clipped unit of the pool back, so that it goes on learning and its sum fits 16 bits.
const CLIPPING_COST: f32 = 0.0001;

pub type Floats = Weights<f32>;

impl Floats {
    pub fn zero() -> Self {
        std::iter::repeat_n(0.0, WEIGHT_COUNT).collect()
    }

    pub fn rows_mut<const N: usize>(&mut self, section: Section<N>) -> &mut [[f32; N]] {
        self.0[section.start..section.end()].as_chunks_mut().0
    }
}

#[derive(Clone, Copy, Default)]
pub struct Losses {
    /// Cross-entropy, of the chance to win and of the chosen move.
    pub value: f32,
    pub choice: f32,
}

/// Adds a sample's gradient to `gradient`.
pub fn backpropagate(weights: &Floats, sample: &Sample, gradient: &mut Floats) -> Losses {
    let mut sums = weights.rows(POOL_BIAS)[0];
    for (side, patterns) in sample.patterns.iter().enumerate() {
        for &(pattern, count) in patterns {
            add(
                &mut sums,
                &weights.rows(PATTERN_POOL)[usize::from(pattern)].as_chunks().0[side],
                count.into(),
            );
        }
    }
    let pool = sums.map(activate);
    let mut pass = Pass { weights, gradient };

    let hidden = pass.forward(HIDDEN_LAYER, &pool).map(activate);
    let chance =
        sigmoid(pass.forward(POOL_OUTPUT, &pool)[0] + pass.forward(HIDDEN_OUTPUT, &hidden)[0])
            .clamp(1e-6, 1.0 - 1e-6);
    let value = -sample.value * chance.ln() - (1.0 - sample.value) * (1.0 - chance).ln();
    let error = [chance - sample.value];
    let hidden_error = through(&hidden, &pass.backward(HIDDEN_OUTPUT, &hidden, &error));
    let mut pool_error = pass.backward(POOL_OUTPUT, &pool, &error);
    add(&mut pool_error, &pass.backward(HIDDEN_LAYER, &pool, &hidden_error), 1.0);

    let (choice, policy_error) = pass.choose(&sample.moves, &pass.forward(POLICY_LAYER, &pool));
    add(&mut pool_error, &pass.backward(POLICY_LAYER, &pool, &policy_error), CHOICE_SHARE);

    let mut sum_error = through(&pool, &pool_error);
    add(&mut sum_error, &from_fn(|lane| sums[lane] - pool[lane]), CLIPPING_COST);
    add(&mut gradient.rows_mut(POOL_BIAS)[0], &sum_error, 1.0);
    for (side, patterns) in sample.patterns.iter().enumerate() {
        for &(pattern, count) in patterns {
            add(
                &mut gradient.rows_mut(PATTERN_POOL)[usize::from(pattern)].as_chunks_mut().0[side],
                &sum_error,
                count.into(),
            );
        }
    }
    Losses { value, choice }
}

struct Pass<'a> {
    weights: &'a Floats,
    gradient: &'a mut Floats,
}

impl Pass<'_> {
    fn forward<const I: usize, const O: usize>(
        &self,
        layer: Layer<I, O>,
        inputs: &[f32; I],
    ) -> [f32; O] {
        from_fn(|output| {
            dot(&self.weights.rows(layer.weights)[output], inputs)
                + self.weights.rows(layer.bias)[0][output]
        })
    }

    /// From the error of a layer's outputs to that of its inputs.
    fn backward<const I: usize, const O: usize>(
        &mut self,
        layer: Layer<I, O>,
        inputs: &[f32; I],
        errors: &[f32; O],
    ) -> [f32; I] {
        add(&mut self.gradient.rows_mut(layer.bias)[0], errors, 1.0);
        let mut input_errors = [0.0; I];
        for (output, &error) in errors.iter().enumerate() {
            add(&mut self.gradient.rows_mut(layer.weights)[output], inputs, error);
            add(&mut input_errors, &self.weights.rows(layer.weights)[output], error);
        }
        input_errors
    }

    /// A softmax over the moves. Returns its loss, and the error of the policy.
    fn choose(
        &mut self,
        moves: &[MoveFeatures],
        policy: &[f32; EMBEDDED],
    ) -> (f32, [f32; EMBEDDED]) {
        let embedding_of = |features: &MoveFeatures| {
            let mut sums = [0.0; EMBEDDED];
            for (side, pattern) in features.patterns.into_iter().enumerate() {
                add(
                    &mut sums,
                    &self.weights.rows(PATTERN_EMBEDDING)[usize::from(pattern)].as_chunks().0[side],
                    1.0,
                );
            }
            for place in features.places {
                add(&mut sums, &self.weights.rows(PLACE_EMBEDDING)[usize::from(place)], 1.0);
            }
            sums.map(activate)
        };
        let embeddings: Vec<[f32; EMBEDDED]> = moves.iter().map(embedding_of).collect();
        let mut odds: Vec<f32> =
            embeddings.iter().map(|embedding| dot(embedding, policy)).collect();
        let top = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.iter_mut().for_each(|preference| *preference = (*preference - top).max(-30.0).exp());
        let total: f32 = odds.iter().sum();

        let mut policy_error = [0.0; EMBEDDED];
        for (index, features) in moves.iter().enumerate() {
            let error = odds[index] / total - f32::from(index == 0);
            add(&mut policy_error, &embeddings[index], error);
            let sum_error = through(&embeddings[index], policy);
            for (side, pattern) in features.patterns.into_iter().enumerate() {
                add(
                    &mut self.gradient.rows_mut(PATTERN_EMBEDDING)[usize::from(pattern)]
                        .as_chunks_mut()
                        .0[side],
                    &sum_error,
                    error,
                );
            }
            for place in features.places {
                add(
                    &mut self.gradient.rows_mut(PLACE_EMBEDDING)[usize::from(place)],
                    &sum_error,
                    error,
                );
            }
        }
        (odds.first().map_or(0.0, |chosen| (total / chosen).ln()), policy_error)
    }
}

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    *sums = from_fn(|lane| sums[lane] + factor * terms[lane]);
}

/// Summed in eight lanes, which the compiler can vectorize.
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        lanes = from_fn(|lane| lanes[lane] + one[lane] * other[lane]);
    }
    lanes.iter().sum()
}

fn activate(sum: f32) -> f32 {
    sum.clamp(0.0, MAX_ACTIVATION.into())
}

/// Takes errors back through the activation, which passes none where it clips.
fn through<const N: usize>(activations: &[f32; N], errors: &[f32; N]) -> [f32; N] {
    from_fn(|lane| {
        if (activations[lane] > 0.0) & (activations[lane] < MAX_ACTIVATION.into()) {
            errors[lane]
        } else {
            0.0
        }
    })
}
