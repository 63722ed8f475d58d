//! `NaiveTime`.

use super::prelude::*;

operations! {
    /// Midnight.
    "time.min" () => NaiveTime::MIN;
    /// `Default`.
    "time.default" () => NaiveTime::default();
    /// From an hour, minute and second.
    "time.from_hms_opt" (hour: Hour, minute: Minute, second: Second) =>
        NaiveTime::from_hms_opt(hour, minute, second);
    /// From an hour, minute, second and milliseconds.
    "time.from_hms_milli_opt" (hour: Hour, minute: Minute, second: Second, milli: Milli) =>
        NaiveTime::from_hms_milli_opt(hour, minute, second, milli);
    /// From an hour, minute, second and microseconds.
    "time.from_hms_micro_opt" (hour: Hour, minute: Minute, second: Second, micro: Micro) =>
        NaiveTime::from_hms_micro_opt(hour, minute, second, micro);
    /// From an hour, minute, second and nanoseconds.
    "time.from_hms_nano_opt" (hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        NaiveTime::from_hms_nano_opt(hour, minute, second, nano);
    /// From seconds since midnight.
    "time.from_num_seconds_from_midnight_opt" (seconds: SecondOfDay, nano: Nano) =>
        NaiveTime::from_num_seconds_from_midnight_opt(seconds, nano);

    /// The hour, from 0 to 23.
    "time.hour" (time: Time) => time.hour();
    /// Whether it is after noon, and the hour from 1 to 12.
    "time.hour12" (time: Time) => time.hour12();
    /// The minute.
    "time.minute" (time: Time) => time.minute();
    /// The second, which is never 60.
    "time.second" (time: Time) => time.second();
    /// The nanosecond; a billion or more in a leap second.
    "time.nanosecond" (time: Time) => time.nanosecond();
    /// Whole seconds since midnight.
    "time.num_seconds_from_midnight" (time: Time) => time.num_seconds_from_midnight();
    /// The same, with another hour.
    "time.with_hour" (time: Time, hour: Hour) => time.with_hour(hour);
    /// The same, with another minute.
    "time.with_minute" (time: Time, minute: Minute) => time.with_minute(minute);
    /// The same, with another second.
    "time.with_second" (time: Time, second: Second) => time.with_second(second);
    /// The same, with another nanosecond.
    "time.with_nanosecond" (time: Time, nanosecond: Nano) => time.with_nanosecond(nanosecond);

    /// A duration later, and the seconds in the whole days passed.
    "time.overflowing_add_signed" (time: Time, delta: Delta) => time.overflowing_add_signed(delta);
    /// A duration earlier, and the seconds in the whole days passed.
    "time.overflowing_sub_signed" (time: Time, delta: Delta) => time.overflowing_sub_signed(delta);
    /// `+` with a `TimeDelta`.
    "time.add_delta" (time: Time, delta: Delta) => time + delta;
    /// `+=` with a `TimeDelta`.
    "time.add_assign_delta" (time: Time, delta: Delta) => changed(time, |it| *it += delta);
    /// `-` with a `TimeDelta`.
    "time.sub_delta" (time: Time, delta: Delta) => time - delta;
    /// `-=` with a `TimeDelta`.
    "time.sub_assign_delta" (time: Time, delta: Delta) => changed(time, |it| *it -= delta);
    /// `+` with a `std::time::Duration`.
    "time.add_std" (time: Time, duration: StdDuration) => time + duration;
    /// `+=` with a `std::time::Duration`.
    "time.add_assign_std" (time: Time, duration: StdDuration) =>
        changed(time, |it| *it += duration);
    /// `-` with a `std::time::Duration`.
    "time.sub_std" (time: Time, duration: StdDuration) => time - duration;
    /// `-=` with a `std::time::Duration`.
    "time.sub_assign_std" (time: Time, duration: StdDuration) =>
        changed(time, |it| *it -= duration);
    /// `+` with a `FixedOffset`.
    "time.add_offset" (time: Time, offset: UtcOffset) => time + offset;
    /// `-` with a `FixedOffset`.
    "time.sub_offset" (time: Time, offset: UtcOffset) => time - offset;
    /// The duration from `other`.
    "time.signed_duration_since" (time: Time, other: Time) => time.signed_duration_since(other);
    /// `-` with another of its type.
    "time.sub" (time: Time, other: Time) => time - other;

    /// `==` and `!=`.
    "time.eq" (time: Time, other: Time) => equality(time, other);
    /// `cmp`, `partial_cmp`, `<`, `<=`, `>` and `>=`.
    "time.cmp" (time: Time, other: Time) => order(time, other);
    /// Whether the two hash alike.
    "time.hash" (time: Time, other: Time) => same_hash(time, other);
    /// `Debug`.
    "time.debug" (time: Time) => debug(time);
    /// `Display`.
    "time.to_string" (time: Time) => display(time);
    /// Printed with the width, fill and precision flags of `format!`.
    "time.padded" (time: Time, flags: Flags, width: Width) => padded(time, flags, width);
    /// Printed with a strftime format.
    "time.format" (format: TimeFormat, time: Time) => display(time.format(format));
    /// Printed with the items of a strftime format.
    "time.format_with_items" (format: TimeFormat, time: Time) =>
        display(time.format_with_items(format::StrftimeItems::new(format)));
    /// Parsed with a strftime format.
    "time.parse_from_str" (format: TimeFormat, text: Formatted) =>
        NaiveTime::parse_from_str(text, format);
    /// Parsed with a strftime format, and the text left over.
    "time.parse_and_remainder" (format: TimeFormat, text: Formatted) =>
        NaiveTime::parse_and_remainder(text, format);
    /// `FromStr`.
    "time.from_str" (text: TimeText) => text.parse::<NaiveTime>();
}
