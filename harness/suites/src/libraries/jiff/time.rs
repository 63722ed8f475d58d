//! `civil::Time`.

use super::prelude::*;

answers! {
    "time.min" () => Time::MIN;
    "time.default" () => Time::default();
    "time.from_hms_opt" (hour: Hour, minute: Minute, second: Second) =>
        Time::new(hour, minute, second, 0);
    "time.from_hms_milli_opt" (hour: Hour, minute: Minute, second: Second, milli: Milli) =>
        Time::new(hour, minute, second, from_milli(milli));
    "time.from_hms_micro_opt" (hour: Hour, minute: Minute, second: Second, micro: Micro) =>
        Time::new(hour, minute, second, from_micro(micro));
    "time.from_hms_nano_opt" (hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        Time::new(hour, minute, second, nano);
    "time.from_hms" (hour: Hour, minute: Minute, second: Second) =>
        civil::time(hour, minute, second, 0);
    "time.from_hms_milli" (hour: Hour, minute: Minute, second: Second, milli: Milli) =>
        civil::time(hour, minute, second, from_milli(milli));
    "time.from_hms_micro" (hour: Hour, minute: Minute, second: Second, micro: Micro) =>
        civil::time(hour, minute, second, from_micro(micro));
    "time.from_hms_nano" (hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        civil::time(hour, minute, second, nano);
    "time.from_num_seconds_from_midnight_opt" (seconds: SecondOfDay, nano: Nano) =>
        after_midnight(seconds, nano);
    "time.from_num_seconds_from_midnight" (seconds: SecondOfDay, nano: Nano) =>
        after_midnight(seconds, nano).unwrap();

    "time.hour" (time: Time) => time.hour();
    "time.minute" (time: Time) => time.minute();
    "time.second" (time: Time) => time.second();
    "time.nanosecond" (time: Time) => time.subsec_nanosecond();
    "time.num_seconds_from_midnight" (time: Time) =>
        time.duration_since(Time::midnight()).as_secs();
    "time.with_hour" (time: Time, hour: Hour) => time.with().hour(hour).build();
    "time.with_minute" (time: Time, minute: Minute) => time.with().minute(minute).build();
    "time.with_second" (time: Time, second: Second) => time.with().second(second).build();
    "time.with_nanosecond" (time: Time, nanosecond: Nano) =>
        time.with().subsec_nanosecond(nanosecond).build();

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
    "time.add_offset" (time: Time, offset: UtcOffset) => time + SignedDuration::from(offset);
    "time.sub_offset" (time: Time, offset: UtcOffset) => time - SignedDuration::from(offset);
    "time.signed_duration_since" (time: Time, other: Time) => time.duration_since(other);
    "time.sub" (time: Time, other: Time) => time - other;

    "time.eq" (time: Time, other: Time) => equality(time, other);
    "time.cmp" (time: Time, other: Time) => order(time, other);
    "time.hash" (time: Time, other: Time) => same_hash(time, other);
    "time.debug" (time: Time) => debug(time);
    "time.to_string" (time: Time) => display(time);
    "time.padded" (time: Time, flags: Flags, width: Width) => padded(time, flags, width);
    "time.format" (format: TimeFormat, time: Time) => display(time.strftime(format));
    "time.parse_from_str" (format: TimeFormat, text: Formatted) => Time::strptime(format, text);
    "time.parse_and_remainder" (format: TimeFormat, text: Formatted) =>
        with_remainder(format, text, BrokenDownTime::to_time);
    "time.from_str" (text: TimeText) => text.parse::<Time>();
}

fn after_midnight(seconds: u32, nano: i32) -> Result<Time, Error> {
    let time = Time::midnight().checked_add(SignedDuration::from_secs(seconds.into()))?;
    time.with().subsec_nanosecond(nano).build()
}
