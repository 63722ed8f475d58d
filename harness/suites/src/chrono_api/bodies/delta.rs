//! `TimeDelta`, under its older name `Duration`.

use super::prelude::*;

operations! {
    /// The most negative duration.
    "delta.min" () => Duration::MIN;
    /// The longest duration.
    "delta.max" () => Duration::MAX;
    /// No time.
    "delta.zero" () => Duration::zero();
    /// `Default`.
    "delta.default" () => Duration::default();
    /// From seconds and nanoseconds.
    "delta.new" (seconds: Amount, nanos: Nano) => Duration::new(seconds, nanos);
    /// From weeks.
    "delta.weeks" (weeks: Amount) => Duration::weeks(weeks);
    /// From weeks, if in range.
    "delta.try_weeks" (weeks: Amount) => Duration::try_weeks(weeks);
    /// From days.
    "delta.days" (days: Amount) => Duration::days(days);
    /// From days, if in range.
    "delta.try_days" (days: Amount) => Duration::try_days(days);
    /// From hours.
    "delta.hours" (hours: Amount) => Duration::hours(hours);
    /// From hours, if in range.
    "delta.try_hours" (hours: Amount) => Duration::try_hours(hours);
    /// From minutes.
    "delta.minutes" (minutes: Amount) => Duration::minutes(minutes);
    /// From minutes, if in range.
    "delta.try_minutes" (minutes: Amount) => Duration::try_minutes(minutes);
    /// From seconds.
    "delta.seconds" (seconds: Amount) => Duration::seconds(seconds);
    /// From seconds, if in range.
    "delta.try_seconds" (seconds: Amount) => Duration::try_seconds(seconds);
    /// From milliseconds.
    "delta.milliseconds" (milliseconds: Amount) => Duration::milliseconds(milliseconds);
    /// From milliseconds, if in range.
    "delta.try_milliseconds" (milliseconds: Amount) => Duration::try_milliseconds(milliseconds);
    /// From microseconds.
    "delta.microseconds" (microseconds: Amount) => Duration::microseconds(microseconds);
    /// From nanoseconds.
    "delta.nanoseconds" (nanoseconds: Amount) => Duration::nanoseconds(nanoseconds);
    /// From a `std::time::Duration`.
    "delta.from_std" (duration: StdDuration) => Duration::from_std(duration).or(Err("OutOfRange"));
    /// As a `std::time::Duration`.
    "delta.to_std" (delta: Delta) => delta.to_std().or(Err("OutOfRange"));
    /// `Display` and `Debug` of the error of `to_std`.
    "delta.out_of_range_error" () =>
        Duration::seconds(-1).to_std().err().map(|error| (display(error), debug(error)));

    /// Whole weeks.
    "delta.num_weeks" (delta: Delta) => delta.num_weeks();
    /// Whole days.
    "delta.num_days" (delta: Delta) => delta.num_days();
    /// Whole hours.
    "delta.num_hours" (delta: Delta) => delta.num_hours();
    /// Whole minutes.
    "delta.num_minutes" (delta: Delta) => delta.num_minutes();
    /// Whole seconds.
    "delta.num_seconds" (delta: Delta) => delta.num_seconds();
    /// Whole milliseconds.
    "delta.num_milliseconds" (delta: Delta) => delta.num_milliseconds();
    /// Whole microseconds.
    "delta.num_microseconds" (delta: Delta) => delta.num_microseconds();
    /// Whole nanoseconds.
    "delta.num_nanoseconds" (delta: Delta) => delta.num_nanoseconds();
    /// The milliseconds beyond the whole seconds.
    "delta.subsec_millis" (delta: Delta) => delta.subsec_millis();
    /// The microseconds beyond the whole seconds.
    "delta.subsec_micros" (delta: Delta) => delta.subsec_micros();
    /// The nanoseconds beyond the whole seconds.
    "delta.subsec_nanos" (delta: Delta) => delta.subsec_nanos();
    /// Seconds, as the shortest text of the `f64`.
    "delta.as_seconds_f64" (delta: Delta) => debug(delta.as_seconds_f64());
    /// Seconds, as the shortest text of the `f32`.
    "delta.as_seconds_f32" (delta: Delta) => debug(delta.as_seconds_f32());
    /// Whether it is no time.
    "delta.is_zero" (delta: Delta) => delta.is_zero();

    /// Its size.
    "delta.abs" (delta: Delta) => delta.abs();
    /// Unary `-`.
    "delta.neg" (delta: Delta) => -delta;
    /// The sum, if in range.
    "delta.checked_add" (delta: Delta, other: Delta) => delta.checked_add(&other);
    /// The difference, if in range.
    "delta.checked_sub" (delta: Delta, other: Delta) => delta.checked_sub(&other);
    /// The product, if in range.
    "delta.checked_mul" (delta: Delta, factor: Factor) => delta.checked_mul(factor);
    /// The quotient, unless the divisor is zero.
    "delta.checked_div" (delta: Delta, divisor: Factor) => delta.checked_div(divisor);
    /// `+`.
    "delta.add" (delta: Delta, other: Delta) => delta + other;
    /// `-`.
    "delta.sub" (delta: Delta, other: Delta) => delta - other;
    /// `+=`.
    "delta.add_assign" (delta: Delta, other: Delta) => changed(delta, |it| *it += other);
    /// `-=`.
    "delta.sub_assign" (delta: Delta, other: Delta) => changed(delta, |it| *it -= other);
    /// `*`.
    "delta.mul" (delta: Delta, factor: Factor) => delta * factor;
    /// `/`.
    "delta.div" (delta: Delta, divisor: Factor) => delta / divisor;
    /// `Sum` over values.
    "delta.sum" (first: Delta, second: Delta, third: Delta) =>
        [first, second, third].into_iter().sum::<Duration>();
    /// `Sum` over references.
    "delta.sum_refs" (first: Delta, second: Delta, third: Delta) =>
        [first, second, third].iter().sum::<Duration>();

    /// `==` and `!=`.
    "delta.eq" (delta: Delta, other: Delta) => equality(delta, other);
    /// `cmp`, `partial_cmp`, `<`, `<=`, `>` and `>=`.
    "delta.cmp" (delta: Delta, other: Delta) => order(delta, other);
    /// Whether the two hash alike.
    "delta.hash" (delta: Delta, other: Delta) => same_hash(delta, other);
    /// `Debug`.
    "delta.debug" (delta: Delta) => debug(delta);
    /// `Display`.
    "delta.to_string" (delta: Delta) => display(delta);
    /// Printed with the width, fill and precision flags of `format!`.
    "delta.padded" (delta: Delta, flags: Flags, width: Width) => padded(delta, flags, width);
}
