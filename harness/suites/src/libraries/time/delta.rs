//! `SignedDuration`.

use super::prelude::*;

answers! {
    "delta.min" () => SignedDuration::MIN;
    "delta.max" () => SignedDuration::MAX;
    "delta.min_value" () => SignedDuration::MIN;
    "delta.max_value" () => SignedDuration::MAX;
    "delta.zero" () => SignedDuration::ZERO;
    "delta.default" () => SignedDuration::default();
    "delta.new" (seconds: Amount, nanos: Nano) =>
        i32::try_from(nanos).ok().map(|nanos| SignedDuration::new(seconds, nanos));
    "delta.weeks" (weeks: Amount) => SignedDuration::weeks(weeks);
    "delta.days" (days: Amount) => SignedDuration::days(days);
    "delta.hours" (hours: Amount) => SignedDuration::hours(hours);
    "delta.minutes" (minutes: Amount) => SignedDuration::minutes(minutes);
    "delta.seconds" (seconds: Amount) => SignedDuration::seconds(seconds);
    "delta.milliseconds" (milliseconds: Amount) => SignedDuration::milliseconds(milliseconds);
    "delta.microseconds" (microseconds: Amount) => SignedDuration::microseconds(microseconds);
    "delta.nanoseconds" (nanoseconds: Amount) => SignedDuration::nanoseconds(nanoseconds);
    "delta.try_seconds" (seconds: Amount) => SignedDuration::seconds(seconds);
    "delta.try_milliseconds" (milliseconds: Amount) => SignedDuration::milliseconds(milliseconds);
    "delta.from_std" (duration: StdDuration) => SignedDuration::try_from(duration);
    "delta.to_std" (delta: Delta) => std::time::Duration::try_from(delta);

    "delta.num_weeks" (delta: Delta) => delta.whole_weeks();
    "delta.num_days" (delta: Delta) => delta.whole_days();
    "delta.num_hours" (delta: Delta) => delta.whole_hours();
    "delta.num_minutes" (delta: Delta) => delta.whole_minutes();
    "delta.num_seconds" (delta: Delta) => delta.whole_seconds();
    "delta.num_milliseconds" (delta: Delta) => delta.whole_milliseconds();
    "delta.num_microseconds" (delta: Delta) => narrowed(delta.whole_microseconds());
    "delta.num_nanoseconds" (delta: Delta) => narrowed(delta.whole_nanoseconds());
    "delta.subsec_millis" (delta: Delta) => delta.subsec_milliseconds();
    "delta.subsec_micros" (delta: Delta) => delta.subsec_microseconds();
    "delta.subsec_nanos" (delta: Delta) => delta.subsec_nanoseconds();
    "delta.as_seconds_f64" (delta: Delta) => debug(delta.as_seconds_f64());
    "delta.as_seconds_f32" (delta: Delta) => debug(delta.as_seconds_f32());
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
