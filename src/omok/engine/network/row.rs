//! The network's one kind of vector, and its arithmetic in 16-bit fixed point.
//!
//! Integers give the same result on every machine. The loops are plain, and the compiler turns
//! them into whatever vector instructions the calling function may use.

use std::ops::{Add, AddAssign, Sub};

use wide::i16x8;

/// Every layer has this many units.
pub const LANES: usize = 32;

/// The fractional bits of a number that is added up.
pub const TERM_BITS: u32 = 10;
/// The fractional bits of a number that is multiplied. The upper half of a product is then a term.
pub const FACTOR_BITS: u32 = (16 + TERM_BITS) / 2;
/// The largest factor, as a term. It is just under 4.
pub const MAX_FACTOR: i16 = i16::MAX >> (FACTOR_BITS - TERM_BITS);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Row<T = i16>(pub [T; LANES]);

impl<T: Copy> Row<T> {
    #[inline(always)]
    pub fn splat(number: T) -> Self {
        Self([number; LANES])
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(T) -> T) -> Self {
        self.zip(self, |number, _| change(number))
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, join: impl Fn(T, T) -> T) -> Self {
        // Tests run unoptimized, and there an iterator would be several times slower.
        let mut lane = 0;
        while lane < LANES {
            self.0[lane] = join(self.0[lane], other.0[lane]);
            lane += 1;
        }
        self
    }
}

impl Row {
    /// The activation function: terms, cut off at 0 and at the largest factor.
    #[inline(always)]
    pub fn clipped(self) -> Self {
        self.map(|term| term.clamp(0, MAX_FACTOR))
    }

    #[inline(always)]
    pub fn into_factors(self) -> Self {
        self.map(|term| term.clamp(-MAX_FACTOR, MAX_FACTOR) << (FACTOR_BITS - TERM_BITS))
    }

    #[inline(always)]
    pub fn activated(self) -> Self {
        self.clipped().map(|term| term << (FACTOR_BITS - TERM_BITS))
    }

    /// Multiplies factors lane by lane, which gives terms.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        self.zip(other, |one, other| ((i32::from(one) * i32::from(other)) >> 16) as i16)
    }

    #[inline(always)]
    pub fn saturating_add(self, other: Self) -> Self {
        self.zip(other, i16::saturating_add)
    }

    /// The sum of the products of two rows of factors, as a term.
    #[inline(always)]
    pub fn dot(self, other: Self) -> i32 {
        // Left to merge the sum with what comes before, the compiler works lane by lane.
        let products = std::hint::black_box(self.times(other));
        let [a, b, c, d]: [i16x8; 4] = bytemuck::cast(products.0);
        let sums = a.saturating_add(b).saturating_add(c.saturating_add(d));
        sums.dot(i16x8::splat(1)).reduce_add()
    }
}

/// Sums wrap, so that a term that is taken out again leaves no trace.
impl Add for Row {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, i16::wrapping_add)
    }
}

impl Sub for Row {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, i16::wrapping_sub)
    }
}

impl<T> AddAssign for Row<T>
where
    Self: Copy + Add<Output = Self>,
{
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
