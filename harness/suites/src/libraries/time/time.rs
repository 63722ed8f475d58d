//! `Time`.

use super::prelude::*;

answers! {
    "time.min" () => Time::MIDNIGHT;
    "time.from_hms_opt" (hour: Hour, minute: Minute, second: Second) =>
        Time::from_hms(hour, minute, second);
    "time.from_hms_milli_opt" (hour: Hour, minute: Minute, second: Second, milli: Milli) =>
        Time::from_hms_milli(hour, minute, second, milli);
    "time.from_hms_micro_opt" (hour: Hour, minute: Minute, second: Second, micro: Micro) =>
        Time::from_hms_micro(hour, minute, second, micro);
    "time.from_hms_nano_opt" (hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        Time::from_hms_nano(hour, minute, second, nano);
    "time.from_hms" (hour: Hour, minute: Minute, second: Second) =>
        Time::from_hms(hour, minute, second).unwrap();
    "time.from_hms_milli" (hour: Hour, minute: Minute, second: Second, milli: Milli) =>
        Time::from_hms_milli(hour, minute, second, milli).unwrap();
    "time.from_hms_micro" (hour: Hour, minute: Minute, second: Second, micro: Micro) =>
        Time::from_hms_micro(hour, minute, second, micro).unwrap();
    "time.from_hms_nano" (hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        Time::from_hms_nano(hour, minute, second, nano).unwrap();

    "time.hour" (time: Time) => time.hour();
    "time.minute" (time: Time) => time.minute();
    "time.second" (time: Time) => time.second();
    "time.nanosecond" (time: Time) => time.nanosecond();
    "time.num_seconds_from_midnight" (time: Time) => (time - Time::MIDNIGHT).whole_seconds();
    "time.with_hour" (time: Time, hour: Hour) => time.replace_hour(hour);
    "time.with_minute" (time: Time, minute: Minute) => time.replace_minute(minute);
    "time.with_second" (time: Time, second: Second) => time.replace_second(second);
    "time.with_nanosecond" (time: Time, nanosecond: Nano) => time.replace_nanosecond(nanosecond);

    "time.add_delta" (time: Time, delta: Delta) => time + delta;
    "time.add_assign_delta" (time: Time, delta: Delta) => changed(time, |it| *it += delta);
    "time.sub_delta" (time: Time, delta: Delta) => time - delta;
    "time.sub_assign_delta" (time: Time, delta: Delta) => changed(time, |it| *it -= delta);
    "time.add_std" (time: Time, duration: StdDuration) => time + duration;
    "time.add_assign_std" (time: Time, duration: StdDuration) =>
        changed(time, |it| *it += duration);
    "time.sub_std" (time: Time, duration: StdDuration) => time - duration;
    "time.sub_assign_std" (time: Time, duration: StdDuration) =>
        changed(time, |it| *it -= duration);
    "time.add_offset" (time: Time, offset: UtcOffset) => time + length(offset);
    "time.sub_offset" (time: Time, offset: UtcOffset) => time - length(offset);
    "time.signed_duration_since" (time: Time, other: Time) => time - other;
    "time.sub" (time: Time, other: Time) => time - other;

    "time.eq" (time: Time, other: Time) => equality(time, other);
    "time.cmp" (time: Time, other: Time) => order(time, other);
    "time.hash" (time: Time, other: Time) => same_hash(time, other);
    "time.debug" (time: Time) => debug(time);
    "time.to_string" (time: Time) => display(time);
    "time.padded" (time: Time, flags: Flags, width: Width) => padded(time, flags, width);
    "time.format" (format: TimeFormat, time: Time) => strftime(format, |items| time.format(items));
    "time.parse_from_str" (format: TimeFormat, text: Formatted) =>
        strftime(format, |items| Time::parse(text, items));
    "time.parse_and_remainder" (format: TimeFormat, text: Formatted) =>
        with_remainder::<Time>(format, text);
    "time.from_str" (text: TimeText) => Time::parse(text, &Iso8601::DEFAULT);
}
