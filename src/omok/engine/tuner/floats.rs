//! Rows and weights in floating point, in which they are learned.

use std::array::from_fn;
use std::ops::{Add, IndexMut, Mul, Sub};

use crate::omok::engine::network::row::{FACTOR_BITS, MAX_FACTOR, Row, TERM_BITS};
use crate::omok::engine::network::weights::{FIRST_FACTOR, ROWS, Weights};

pub type FloatRow = Row<f32>;
pub type Floats = Weights<f32>;

/// The largest activation, and the largest weight of any kind.
pub const LIMIT: f32 = MAX_FACTOR as f32 / (1 << TERM_BITS) as f32;

impl Floats {
    pub fn zero() -> Self {
        std::iter::repeat_n(FloatRow::default(), ROWS).collect()
    }

    pub fn of(weights: &Weights) -> Self {
        (0..ROWS)
            .map(|row| Row(weights[row].0.map(|weight| f32::from(weight) / one(row))))
            .collect()
    }

    pub fn quantized(&self) -> Weights {
        (0..ROWS)
            .map(|row| Row(self[row].0.map(|weight| (weight * one(row)).round() as i16)))
            .collect()
    }
}

/// The integer that stands for a weight of 1 in this row.
fn one(row: usize) -> f32 {
    (1 << if row < FIRST_FACTOR { TERM_BITS } else { FACTOR_BITS }) as f32
}

impl IndexMut<usize> for Floats {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut FloatRow {
        &mut self.0[row]
    }
}

impl FloatRow {
    #[inline(always)]
    pub fn within(self, low: f32, high: f32) -> Self {
        self.map(|number| number.clamp(low, high))
    }

    #[inline(always)]
    pub fn activation(self) -> Self {
        self.within(0.0, LIMIT)
    }

    /// Takes errors back through an activation, which passes none where it clips.
    #[inline(always)]
    pub fn through(self, activation: Self) -> Self {
        self.zip(activation, |error, unit| if (unit > 0.0) & (unit < LIMIT) { error } else { 0.0 })
    }

    /// Added by halves: a fixed order, which vector instructions can follow.
    #[inline(always)]
    pub fn total(self) -> f32 {
        let half: [f32; 16] = from_fn(|lane| self.0[lane] + self.0[lane + 16]);
        let quarter: [f32; 8] = from_fn(|lane| half[lane] + half[lane + 8]);
        let eighth: [f32; 4] = from_fn(|lane| quarter[lane] + quarter[lane + 4]);
        (eighth[0] + eighth[2]) + (eighth[1] + eighth[3])
    }
}

impl Add for FloatRow {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |one, other| one + other)
    }
}

impl Sub for FloatRow {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |one, other| one - other)
    }
}

impl Mul for FloatRow {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |one, other| one * other)
    }
}

impl Mul<f32> for FloatRow {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.map(|number| number * factor)
    }
}

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
