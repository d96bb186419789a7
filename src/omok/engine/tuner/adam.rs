//! Gradient descent by the Adam method.

use std::array::from_fn;
use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::Rng;
use super::floats::{FloatRow, Floats, LIMIT};
use super::gradient::{Losses, backpropagate};
use super::parts::Parts;
use super::sample::Sample;
use crate::omok::engine::network::row::Row;
use crate::omok::engine::network::weights::*;

const MOMENTUM: f32 = 0.9;
const SECOND_MOMENTUM: f32 = 0.995;
/// Damps the steps of weights that hardly have a gradient.
const EPSILON: f32 = 1e-6;
/// Keeps the row of a rare pattern close to the parts that it shares.
const PATTERN_DECAY: f32 = 0.1;
const OTHER_DECAY: f32 = 0.01;
const BATCH_SIZE: usize = 1024;
/// The rate rises over this many steps, while the means of the gradients settle.
const WARM_UP_STEPS: f32 = 100.0;
/// A batch is always cut into this many pieces, so its sum is the same on any number of cores.
const PIECES: usize = 4;
/// How many samples tell how common each row is.
const COUNTED_SAMPLES: usize = 2000;
/// The points that have the same row for a line are spread over about this many lines.
const LINES_IN_PLAY: f32 = 30.0;

static PARTS: LazyLock<Parts> = LazyLock::new(Parts::new);

/// The rows of a network, and after them the shared parts.
#[derive(Clone)]
pub struct Adam {
    parameters: Vec<Parameter>,
    gradients: [Floats; PIECES],
}

#[derive(Clone, Default)]
struct Parameter {
    value: FloatRow,
    /// What the value decays to.
    anchor: FloatRow,
    mean: FloatRow,
    mean_square: FloatRow,
    /// How many points add it to the same sum.
    crowding: f32,
}

impl Adam {
    pub fn new(rng: &mut Rng) -> Self {
        let mut parameters = vec![Parameter::default(); PARTS.end()];
        let mut random = |row: usize, size: f32| {
            parameters[row].value = Row(from_fn(|_| rng.random_range(-size..size)));
        };
        PARTS.basic.iter().for_each(|&part| random(part, 0.03));
        (OFFSET_TERMS[0].start..EDGE_TERMS.end).for_each(|row| random(row, 0.1));
        (FIRST_FACTOR..ROWS).for_each(|row| random(row, 0.2));
        parameters[TRUNK_BIAS].value = Row::splat(1.0);
        parameters[HIDDEN_BIAS].value = Row::splat(0.5);
        Self { parameters, gradients: from_fn(|_| Floats::zero()) }
    }

    /// Goes on from finished weights, and stays near them where the samples say little.
    pub fn refining(weights: &Weights) -> Self {
        let mut parameters = vec![Parameter::default(); PARTS.end()];
        for (parameter, &row) in parameters.iter_mut().zip(Floats::of(weights).0.iter()) {
            (parameter.value, parameter.anchor) = (row, row);
        }
        Self { parameters, gradients: from_fn(|_| Floats::zero()) }
    }

    /// The rate falls from `top_rate` to nothing.
    pub fn fit(&mut self, mut samples: Vec<Sample>, epochs: usize, top_rate: f32, rng: &mut Rng) {
        samples.shuffle(rng);
        self.steady_common_rows(&samples);
        let steps = (epochs * samples.len().div_ceil(BATCH_SIZE)) as f32;
        let warm_up = WARM_UP_STEPS.min(steps / 4.0);
        let mut done = 0.0;
        for _ in 0..epochs {
            for batch in samples.chunks(BATCH_SIZE) {
                self.learn(batch, top_rate * f32::min((done + 1.0) / warm_up, 1.0 - done / steps));
                done += 1.0;
            }
            samples.shuffle(rng);
        }
    }

    /// A weight that fifty points add to a sum moves it fifty times as far. At full steps it would
    /// throw most units out of their range for good. The samples must be in random order.
    fn steady_common_rows(&mut self, samples: &[Sample]) {
        let samples = &samples[..samples.len().min(COUNTED_SAMPLES)];
        let mut crowding = vec![0.0; PARTS.end()];
        for sample in samples {
            for point in sample.inputs().points {
                crowding[point.board_row] += 1.0;
                point.line_rows.iter().for_each(|&row| crowding[row] += 1.0 / LINES_IN_PLAY);
            }
        }
        PARTS.links.iter().for_each(|&(row, part)| crowding[part] += crowding[row]);
        for (parameter, crowding) in self.parameters.iter_mut().zip(crowding) {
            parameter.crowding = crowding / samples.len() as f32;
        }
    }

    fn learn(&mut self, batch: &[Sample], rate: f32) {
        let weights = self.summed();
        let pieces = batch.par_chunks(batch.len().div_ceil(PIECES));
        pieces.zip(&mut self.gradients).for_each(|(piece, gradient)| {
            for sample in piece {
                backpropagate(&weights, sample, gradient);
            }
        });
        step(self, batch.len(), rate);
    }

    /// The means over the samples.
    pub fn losses(&self, samples: &[Sample]) -> Losses {
        let weights = self.summed();
        let mut unused = Floats::zero();
        let mut total = Losses::default();
        for sample in samples {
            let Losses { value, choice } = backpropagate(&weights, sample, &mut unused);
            total.value += value / samples.len() as f32;
            total.choice += choice / samples.len() as f32;
        }
        total
    }

    pub fn summed(&self) -> Floats {
        let mut weights: Floats = self.parameters[..ROWS].iter().map(|own| own.value).collect();
        for &(row, part) in &PARTS.links {
            weights[row] += self.parameters[part].value;
        }
        weights
    }
}

/// Moves the parameters against the gradients of so many samples, and clears those.
#[multiversion::multiversion(targets("x86_64+avx2+avx512f+avx512bw", "x86_64+avx2"))]
fn step(adam: &mut Adam, samples: usize, rate: f32) {
    let mut sums = vec![FloatRow::default(); PARTS.end()];
    for gradient in &mut adam.gradients {
        for (sum, row) in sums.iter_mut().zip(gradient.0.iter_mut()) {
            *sum += std::mem::take(row);
        }
    }
    for &(row, part) in &PARTS.links {
        sums[part] = sums[part] + sums[row];
    }
    for (index, (parameter, sum)) in adam.parameters.iter_mut().zip(sums).enumerate() {
        let Parameter { value, anchor, mean, mean_square, crowding } = parameter;
        let gradient = sum * (1.0 / samples as f32);
        *mean = (*mean * MOMENTUM + gradient * (1.0 - MOMENTUM)).map(flush);
        let square = gradient * gradient * (1.0 - SECOND_MOMENTUM);
        *mean_square = (*mean_square * SECOND_MOMENTUM + square).map(flush);
        let direction = mean.zip(*mean_square, |mean, square| mean / (square.sqrt() + EPSILON));
        let decay = if index < MOVE_TERMS[1].end { PATTERN_DECAY } else { OTHER_DECAY };
        let decayed = *anchor + (*value - *anchor) * (1.0 - rate * decay);
        let moved = decayed - direction * (rate / (1.0 + *crowding));
        *value = moved.map(flush).within(-LIMIT, if index == LINE_BIAS { 0.0 } else { LIMIT });
    }
}

/// Arithmetic on numbers that have decayed to almost nothing is very slow.
#[inline(always)]
fn flush(number: f32) -> f32 {
    if number.abs() < 1e-20 { 0.0 } else { number }
}
