//! Sums, multiples and quotients of spans.

use core::iter::Sum;
use core::ops::{Add, Neg, Sub};

use super::{SECOND, TimeDelta};
use crate::macros::{assign_operators, checked_operators, some, some_or_panic};

impl TimeDelta {
    /// The sum, or `None` if it is out of range.
    #[inline]
    #[must_use]
    pub const fn checked_add(&self, rhs: &TimeDelta) -> Option<TimeDelta> {
        let (secs, nanos) = (self.secs + rhs.secs, self.nanos + rhs.nanos);
        let carry = nanos >= SECOND;
        Self { secs: secs + carry as i64, nanos: nanos - carry as i32 * SECOND }.if_in_range()
    }

    /// The difference, or `None` if it is out of range.
    #[inline]
    #[must_use]
    pub const fn checked_sub(&self, rhs: &TimeDelta) -> Option<TimeDelta> {
        self.checked_add(&rhs.negated())
    }

    /// The product, or `None` if it is out of range.
    ///
    /// chrono gives values beyond [`MIN`](Self::MIN) and [`MAX`](Self::MAX) here; this does not.
    #[inline]
    #[must_use]
    pub const fn checked_mul(&self, rhs: i32) -> Option<TimeDelta> {
        let fraction = Self::nanoseconds(self.nanos as i64 * rhs as i64);
        let secs = some!(self.secs.checked_mul(rhs as i64)).saturating_add(fraction.secs);
        Self { secs, nanos: fraction.nanos }.if_in_range()
    }

    /// The quotient, or `None` if `rhs` is zero.
    ///
    /// As in chrono, the seconds and their fraction are divided apart, so the result can be a
    /// nanosecond off even where the division is exact.
    #[inline]
    #[must_use]
    pub const fn checked_div(&self, rhs: i32) -> Option<TimeDelta> {
        if rhs == 0 {
            return None;
        }
        let divisor = rhs as i64;
        let from_secs = self.secs % divisor * SECOND as i64 / divisor;
        Some(Self::carrying(self.secs / divisor, from_secs + self.nanos as i64 / divisor))
    }

    /// The span without its sign.
    #[inline]
    pub const fn abs(&self) -> TimeDelta {
        if self.secs < 0 { self.negated() } else { *self }
    }

    /// The `-` operator, for a `const fn`. The range is symmetric, so it can't fail.
    #[inline]
    pub(crate) const fn negated(self) -> Self {
        match self.nanos {
            0 => Self { secs: -self.secs, nanos: 0 },
            nanos => Self { secs: -self.secs - 1, nanos: SECOND - nanos },
        }
    }
}

impl Neg for TimeDelta {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self.negated()
    }
}

/// Panics if the sum is out of range.
impl Add for TimeDelta {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn add(self, rhs: Self) -> Self {
        some_or_panic!(self.checked_add(&rhs), "the sum is too long for a TimeDelta")
    }
}

/// Panics if the difference is out of range.
impl Sub for TimeDelta {
    type Output = Self;

    #[inline]
    #[track_caller]
    fn sub(self, rhs: Self) -> Self {
        some_or_panic!(self.checked_sub(&rhs), "the difference is too long for a TimeDelta")
    }
}

checked_operators! {
    impl Mul<i32> for TimeDelta: mul = checked_mul;
    impl Div<i32> for TimeDelta: div = checked_div;
}

assign_operators! {
    impl Assign<TimeDelta> for TimeDelta;
}

impl Sum for TimeDelta {
    fn sum<I: Iterator<Item = Self>>(spans: I) -> Self {
        spans.fold(Self::zero(), Add::add)
    }
}

impl<'a> Sum<&'a TimeDelta> for TimeDelta {
    fn sum<I: Iterator<Item = &'a Self>>(spans: I) -> Self {
        spans.copied().sum()
    }
}
