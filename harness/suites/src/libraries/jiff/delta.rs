//! `SignedDuration`, which has no unit above the hour.

use super::prelude::*;

answers! {
    "delta.min" () => SignedDuration::MIN;
    "delta.max" () => SignedDuration::MAX;
    "delta.min_value" () => SignedDuration::MIN;
    "delta.max_value" () => SignedDuration::MAX;
    "delta.zero" () => SignedDuration::ZERO;
    "delta.default" () => SignedDuration::default();
    "delta.new" (seconds: Amount, nanos: Nano) => SignedDuration::new(seconds, nanos);
    "delta.weeks" (weeks: Amount) => SignedDuration::from_hours(weeks.saturating_mul(7 * 24));
    "delta.try_weeks" (weeks: Amount) =>
        SignedDuration::try_from_hours(weeks.saturating_mul(7 * 24));
    "delta.days" (days: Amount) => SignedDuration::from_hours(days.saturating_mul(24));
    "delta.try_days" (days: Amount) => SignedDuration::try_from_hours(days.saturating_mul(24));
    "delta.hours" (hours: Amount) => SignedDuration::from_hours(hours);
    "delta.try_hours" (hours: Amount) => SignedDuration::try_from_hours(hours);
    "delta.minutes" (minutes: Amount) => SignedDuration::from_mins(minutes);
    "delta.try_minutes" (minutes: Amount) => SignedDuration::try_from_mins(minutes);
    "delta.seconds" (seconds: Amount) => SignedDuration::from_secs(seconds);
    "delta.try_seconds" (seconds: Amount) => SignedDuration::from_secs(seconds);
    "delta.milliseconds" (milliseconds: Amount) => SignedDuration::from_millis(milliseconds);
    "delta.try_milliseconds" (milliseconds: Amount) => SignedDuration::from_millis(milliseconds);
    "delta.microseconds" (microseconds: Amount) => SignedDuration::from_micros(microseconds);
    "delta.nanoseconds" (nanoseconds: Amount) => SignedDuration::from_nanos(nanoseconds);
    "delta.from_std" (duration: StdDuration) => SignedDuration::try_from(duration);
    "delta.to_std" (delta: Delta) => std::time::Duration::try_from(delta);

    "delta.num_weeks" (delta: Delta) => delta.as_hours() / (7 * 24);
    "delta.num_days" (delta: Delta) => delta.as_hours() / 24;
    "delta.num_hours" (delta: Delta) => delta.as_hours();
    "delta.num_minutes" (delta: Delta) => delta.as_mins();
    "delta.num_seconds" (delta: Delta) => delta.as_secs();
    "delta.num_milliseconds" (delta: Delta) => delta.as_millis();
    "delta.num_microseconds" (delta: Delta) => narrowed(delta.as_micros());
    "delta.num_nanoseconds" (delta: Delta) => narrowed(delta.as_nanos());
    "delta.subsec_millis" (delta: Delta) => delta.subsec_millis();
    "delta.subsec_micros" (delta: Delta) => delta.subsec_micros();
    "delta.subsec_nanos" (delta: Delta) => delta.subsec_nanos();
    "delta.as_seconds_f64" (delta: Delta) => debug(delta.as_secs_f64());
    "delta.as_seconds_f32" (delta: Delta) => debug(delta.as_secs_f32());
    "delta.is_zero" (delta: Delta) => delta.is_zero();

    "delta.abs" (delta: Delta) => delta.abs();
    "delta.neg" (delta: Delta) => -delta;
    "delta.checked_add" (delta: Delta, other: Delta) => delta.checked_add(other);
    "delta.checked_sub" (delta: Delta, other: Delta) => delta.checked_sub(other);
    "delta.checked_mul" (delta: Delta, factor: Factor) => delta.checked_mul(factor);
    "delta.checked_div" (delta: Delta, divisor: Factor) => delta.checked_div(divisor);
    "delta.add" (delta: Delta, other: Delta) => delta + other;
    "delta.sub" (delta: Delta, other: Delta) => delta - other;
    "delta.add_assign" (delta: Delta, other: Delta) => changed(delta, |it| *it += other);
    "delta.sub_assign" (delta: Delta, other: Delta) => changed(delta, |it| *it -= other);
    "delta.mul" (delta: Delta, factor: Factor) => delta * factor;
    "delta.div" (delta: Delta, divisor: Factor) => delta / divisor;
    "delta.sum" (first: Delta, second: Delta, third: Delta) =>
        [first, second, third].into_iter().sum::<SignedDuration>();
    "delta.sum_refs" (first: Delta, second: Delta, third: Delta) =>
        [first, second, third].iter().sum::<SignedDuration>();

    "delta.eq" (delta: Delta, other: Delta) => equality(delta, other);
    "delta.cmp" (delta: Delta, other: Delta) => order(delta, other);
    "delta.hash" (delta: Delta, other: Delta) => same_hash(delta, other);
    "delta.debug" (delta: Delta) => debug(delta);
    "delta.to_string" (delta: Delta) => display(delta);
    "delta.padded" (delta: Delta, flags: Flags, width: Width) => padded(delta, flags, width);
}
