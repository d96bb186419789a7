//! The network in floating point, with its gradient. It follows `network/mod.rs` step by step.

use super::floats::{FloatRow, Floats, LIMIT, sigmoid};
use super::sample::{Inputs, Sample};
use crate::omok::engine::network::features::MoveFeatures;
use crate::omok::engine::network::weights::*;

/// How much the choice of a move counts beside the value.
const CHOICE_SHARE: f32 = 0.25;
/// Draws a sum back into the range in which its unit can learn.
const CLIPPING_COST: f32 = 0.0001;
/// The integer network reads the squares, which are terms, as factors.
const SQUARES_SCALE: f32 = 1.0 / 8.0;
/// A move that is preferred this much less than the first has no chance worth computing.
const HOPELESS_LAG: f32 = 30.0;

/// Both are in nats, and 0 for a perfect network.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub value: f32,
    pub choice: f32,
}

impl Losses {
    /// For a network that gives the mover and the chosen move these chances.
    pub fn of(sample: &Sample, chance_to_win: f32, chance_of_choice: f32) -> Self {
        let surprise = |wanted: f32, given: f32| {
            wanted * (wanted.max(f32::EPSILON) / given.max(f32::EPSILON)).ln()
        };
        Self {
            value: surprise(sample.value, chance_to_win)
                + surprise(1.0 - sample.value, 1.0 - chance_to_win),
            choice: -chance_of_choice.ln(),
        }
    }
}

/// Adds the gradient of a sample's losses to `gradient`.
#[multiversion::multiversion(targets("x86_64+avx2+avx512f+avx512bw", "x86_64+avx2"))]
pub fn backpropagate(weights: &Floats, sample: &Sample, gradient: &mut Floats) -> Losses {
    let inputs = sample.inputs();
    let body = Body::new(weights, &inputs);
    let line_errors = vec![FloatRow::default(); inputs.line_count];
    let mut pass = Pass { weights, gradient, body, trunk_error: FloatRow::default(), line_errors };
    let chance_to_win = pass.judge_value(sample.value);
    let chance_of_choice =
        if inputs.moves.len() > 1 { pass.judge_moves(&inputs.moves) } else { 1.0 };
    pass.blame_body(&inputs);
    Losses::of(sample, chance_to_win, chance_of_choice)
}

/// The part of the network that the value and the moves share.
struct Body {
    lines: Vec<FloatRow>,
    squares: FloatRow,
    peaks: FloatRow,
    /// Before its activation.
    trunk_sum: FloatRow,
    trunk: FloatRow,
}

impl Body {
    #[inline(always)]
    fn new(weights: &Floats, inputs: &Inputs) -> Self {
        let mut board = weights[TRUNK_BIAS];
        let mut lines = vec![weights[LINE_BIAS]; inputs.line_count];
        for point in &inputs.points {
            board += weights[point.board_row];
            for direction in 0..4 {
                lines[point.lines[direction]] += weights[point.line_rows[direction]];
            }
        }
        let (mut squares, mut peaks) = (FloatRow::default(), FloatRow::default());
        for line in &mut lines {
            *line = line.activation();
            squares += *line * *line;
            peaks = peaks.zip(*line, |peak, unit| if unit > peak { unit } else { peak });
        }
        let squares = (squares * SQUARES_SCALE).activation();
        let trunk_sum =
            board + apply(weights, SQUARES_LAYER, squares) + apply(weights, PEAKS_LAYER, peaks);
        Self { lines, squares, peaks, trunk_sum, trunk: trunk_sum.activation() }
    }
}

/// One sample's way back through the network. An *error* is the loss's derivative by a unit.
struct Pass<'a> {
    weights: &'a Floats,
    gradient: &'a mut Floats,
    body: Body,
    trunk_error: FloatRow,
    line_errors: Vec<FloatRow>,
}

impl Pass<'_> {
    /// Returns the chance to win that the network gives.
    #[inline(always)]
    fn judge_value(&mut self, wanted: f32) -> f32 {
        let (weights, trunk) = (self.weights, self.body.trunk);
        let hidden = (weights[HIDDEN_BIAS] + apply(weights, HIDDEN_LAYER, trunk)).activation();
        let outputs = trunk * weights[TRUNK_OUTPUT] + hidden * weights[HIDDEN_OUTPUT];
        let chance = sigmoid(outputs.total());

        let error = chance - wanted;
        self.gradient[TRUNK_OUTPUT] += trunk * error;
        self.gradient[HIDDEN_OUTPUT] += hidden * error;
        let hidden_error = (weights[HIDDEN_OUTPUT] * error).through(hidden);
        self.gradient[HIDDEN_BIAS] += hidden_error;
        let through_hidden = self.blame_layer(HIDDEN_LAYER, trunk, hidden_error);
        self.trunk_error += weights[TRUNK_OUTPUT] * error + through_hidden;
        chance
    }

    /// Returns the chance that the network gives to the first move, which is the chosen one.
    ///
    /// Every move is blamed, however unlikely it is already: the search prunes by how far a move
    /// lags, so the order of the poor ones matters too.
    #[inline(always)]
    fn judge_moves(&mut self, moves: &[MoveFeatures]) -> f32 {
        let (weights, trunk) = (self.weights, self.body.trunk);
        let policy_sum = weights[POLICY_BIAS] + apply(weights, POLICY_LAYER, trunk);
        let policy = policy_sum.within(-LIMIT, LIMIT);
        let (mut units, mut preferences) = (Vec::with_capacity(moves.len()), Vec::new());
        for features in moves {
            let unit = self.move_unit(features);
            units.push(unit);
            preferences.push((unit * policy).total());
        }
        let chances = softmax(&preferences);

        let mut policy_error = FloatRow::default();
        for (index, features) in moves.iter().enumerate() {
            let error = (chances[index] - f32::from(index == 0)) * CHOICE_SHARE;
            policy_error += units[index] * error;
            self.blame_move(features, (policy * error).through(units[index]));
        }
        let excess = policy_sum - policy;
        let unclipped = excess.map(|excess| f32::from(excess == 0.0));
        let sum_error = policy_error * unclipped + excess * CLIPPING_COST;
        self.gradient[POLICY_BIAS] += sum_error;
        let through_policy = self.blame_layer(POLICY_LAYER, trunk, sum_error);
        self.trunk_error += through_policy;
        chances[0]
    }

    #[inline(always)]
    fn move_unit(&self, MoveFeatures { terms, lines, gates }: &MoveFeatures) -> FloatRow {
        let mut sum = FloatRow::default();
        for &term in terms {
            sum += self.weights[term];
        }
        for direction in 0..4 {
            sum += self.body.lines[lines[direction]] * self.weights[gates[direction]];
        }
        sum.activation()
    }

    #[inline(always)]
    fn blame_move(&mut self, MoveFeatures { terms, lines, gates }: &MoveFeatures, error: FloatRow) {
        for &term in terms {
            self.gradient[term] += error;
        }
        for direction in 0..4 {
            let (line, gate) = (lines[direction], gates[direction]);
            self.gradient[gate] += error * self.body.lines[line];
            self.line_errors[line] += error * self.weights[gate];
        }
    }

    #[inline(always)]
    fn blame_body(&mut self, inputs: &Inputs) {
        let Body { squares, peaks, trunk_sum, trunk, .. } = self.body;
        let sum_error = self.trunk_error.through(trunk) + (trunk_sum - trunk) * CLIPPING_COST;
        self.gradient[TRUNK_BIAS] += sum_error;
        let squares_error = self.blame_layer(SQUARES_LAYER, squares, sum_error).through(squares);
        let peaks_error = self.blame_layer(PEAKS_LAYER, peaks, sum_error);

        for (error, &line) in self.line_errors.iter_mut().zip(&self.body.lines) {
            let is_peak = line.zip(peaks, |unit, peak| f32::from(unit == peak));
            let pooled = squares_error * line * (2.0 * SQUARES_SCALE) + peaks_error * is_peak;
            *error = (*error + pooled).through(line);
            self.gradient[LINE_BIAS] += *error;
        }
        for point in &inputs.points {
            self.gradient[point.board_row] += sum_error;
            for direction in 0..4 {
                self.gradient[point.line_rows[direction]] +=
                    self.line_errors[point.lines[direction]];
            }
        }
    }

    /// Returns the errors of the layer's inputs.
    #[inline(always)]
    fn blame_layer(&mut self, layer: Section, inputs: FloatRow, errors: FloatRow) -> FloatRow {
        let mut input_errors = FloatRow::default();
        for (lane, row) in layer.enumerate() {
            self.gradient[row] += errors * inputs.0[lane];
            input_errors.0[lane] = (self.weights[row] * errors).total();
        }
        input_errors
    }
}

#[inline(always)]
fn apply(weights: &Floats, layer: Section, inputs: FloatRow) -> FloatRow {
    let mut outputs = FloatRow::default();
    for (row, input) in layer.zip(inputs.0) {
        outputs += weights[row] * input;
    }
    outputs
}

/// From preferences to chances.
pub fn softmax(preferences: &[f32]) -> Vec<f32> {
    let top = preferences.iter().copied().fold(f32::MIN, f32::max);
    let odds = |preference: &f32| (preference - top).max(-HOPELESS_LAG).exp();
    let mut chances: Vec<f32> = preferences.iter().map(odds).collect();
    let total: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
    chances
}
