//! The remedies that call `compat`, and so read the same for both libraries. The parent module
//! names the types.

use super::{Date, DateTime, Delta, Instant, Stamp, Time};
use crate::compat;
use crate::remedy::{Remedy, attribute, remedies};

pub fn all() -> Vec<Remedy> {
    [printing(), parsing(), instants(), durations(), stored()].into_iter().flatten().collect()
}

fn printing() -> Vec<Remedy> {
    type Text = Option<String>;
    remedies! {
        "date.format" (format: &str, date: Date) => Text: compat::print(&date, format);
        "time.format" (format: &str, time: Time) => Text: compat::print(&time, format);
        "datetime.format" (format: &str, datetime: DateTime) => Text: compat::print(&datetime, format);
        "format.format" (format: &str, stamp: Stamp) => Text: compat::print(&stamp, format);
        "format.utc_format" (format: &str, instant: Instant) => Text: compat::print(&instant, format);
        "format.to_rfc2822" (stamp: Stamp) => Text: compat::rfc2822(&stamp);
        "format.to_rfc3339" (stamp: Stamp) => Text: compat::print(&stamp, "%+");
        "format.to_rfc3339_opts" (stamp: Stamp, seconds: usize, use_z: bool) => Text:
            compat::rfc3339(&stamp, seconds, use_z);
        "date.to_string" | "date.debug" (date: Date) => Text: compat::display(&date);
        "time.to_string" | "time.debug" (time: Time) => Text: compat::display(&time);
        "datetime.to_string" (datetime: DateTime) => Text: compat::display(&datetime);
        "datetime.debug" (datetime: DateTime) => Text: compat::debug(&datetime);
        "offset.to_string" (stamp: Stamp) => Text: compat::display(&stamp);
        "offset.debug" (stamp: Stamp) => Text: compat::debug(&stamp);
        "offset.utc_to_string" (instant: Instant) => Text: compat::display(&instant);
        "offset.utc_debug" (instant: Instant) => Text: compat::debug(&instant);
        "delta.to_string" (delta: Delta) => String: compat::display_duration(delta);
        "delta.debug" (delta: Delta) => String: compat::debug_duration(delta);
    }
}

fn parsing() -> Vec<Remedy> {
    remedies! {
        "date.parse_from_str" (format: &str, text: &str) => Option<Date>: compat::parse(text, format);
        "time.parse_from_str" (format: &str, text: &str) => Option<Time>: compat::parse(text, format);
        "datetime.parse_from_str" (format: &str, text: &str) => Option<DateTime>:
            compat::parse(text, format);
        "parse.parse_from_str" (format: &str, text: &str) => Option<Stamp>: compat::parse(text, format);
        "date.parse_and_remainder" (format: &str, text: &str) => Option<(Date, &str)>:
            compat::parse_and_remainder(text, format);
        "time.parse_and_remainder" (format: &str, text: &str) => Option<(Time, &str)>:
            compat::parse_and_remainder(text, format);
        "datetime.parse_and_remainder" (format: &str, text: &str) => Option<(DateTime, &str)>:
            compat::parse_and_remainder(text, format);
        "parse.parse_and_remainder" (format: &str, text: &str) => Option<(Stamp, &str)>:
            compat::parse_and_remainder(text, format);
        "parse.datetime_from_str" (offset_seconds: i32, format: &str, text: &str) => Option<Stamp>:
            compat::parse_at(offset_seconds, text, format);
        "date.from_str" (text: &str) => Option<Date>: compat::from_str(text);
        "time.from_str" (text: &str) => Option<Time>: compat::from_str(text);
        "datetime.from_str" (text: &str) => Option<DateTime>: compat::from_str(text);
        "parse.from_str" (text: &str) => Option<Stamp>: compat::from_str(text);
        "parse.utc_from_str" (text: &str) => Option<Instant>: compat::from_str(text);
        "parse.parse_from_rfc3339" (text: &str) => Option<Stamp>: compat::parse_rfc3339(text);
        "parse.parse_from_rfc2822" (text: &str) => Option<Stamp>: compat::parse_rfc2822(text);
    }
}

fn instants() -> Vec<Remedy> {
    remedies! {
        "round.duration_trunc" (stamp: Stamp, span: Delta) => _: compat::round(&stamp, span, compat::Round::Down);
        "round.duration_round" (stamp: Stamp, span: Delta) => _:
            compat::round(&stamp, span, compat::Round::Nearest);
        "round.duration_round_up" (stamp: Stamp, span: Delta) => _:
            compat::round(&stamp, span, compat::Round::Up);
        "round.datetime_duration_trunc" (datetime: DateTime, span: Delta) => _:
            compat::round(&datetime, span, compat::Round::Down);
        "round.datetime_duration_round" (datetime: DateTime, span: Delta) => _:
            compat::round(&datetime, span, compat::Round::Nearest);
        "round.datetime_duration_round_up" (datetime: DateTime, span: Delta) => _:
            compat::round(&datetime, span, compat::Round::Up);
        "round.trunc_subsecs" (stamp: Stamp, digits: u16) => _:
            compat::round_digits(&stamp, digits, compat::Round::Down);
        "round.round_subsecs" (stamp: Stamp, digits: u16) => _:
            compat::round_digits(&stamp, digits, compat::Round::Nearest);
        "offset.years_since" (stamp: Stamp, base: Stamp) => _: compat::years_since(&stamp, &base);
    }
}

fn durations() -> Vec<Remedy> {
    type Checked = Option<Delta>;
    remedies! {
        "delta.max" | "delta.max_value" () => Checked: compat::duration(compat::LONGEST);
        "delta.min" | "delta.min_value" () => Checked: compat::duration(-compat::LONGEST);
        "delta.new" (seconds: i64, nanos: u32) => Checked:
            compat::duration(i128::from(seconds) * compat::SECOND + i128::from(nanos))
                .filter(|_| nanos < 1_000_000_000);
        "delta.weeks" (weeks: i64) => Delta: compat::units(weeks, 604_800).unwrap();
        "delta.try_weeks" (weeks: i64) => Checked: compat::units(weeks, 604_800);
        "delta.days" (days: i64) => Delta: compat::units(days, 86_400).unwrap();
        "delta.try_days" (days: i64) => Checked: compat::units(days, 86_400);
        "delta.hours" (hours: i64) => Delta: compat::units(hours, 3600).unwrap();
        "delta.try_hours" (hours: i64) => Checked: compat::units(hours, 3600);
        "delta.minutes" (minutes: i64) => Delta: compat::units(minutes, 60).unwrap();
        "delta.try_minutes" (minutes: i64) => Checked: compat::units(minutes, 60);
        "delta.seconds" (seconds: i64) => Delta: compat::units(seconds, 1).unwrap();
        "delta.try_seconds" (seconds: i64) => Checked: compat::units(seconds, 1);
        "delta.milliseconds" (milliseconds: i64) => Delta:
            compat::duration(i128::from(milliseconds) * 1_000_000).unwrap();
        "delta.try_milliseconds" (milliseconds: i64) => Checked:
            compat::duration(i128::from(milliseconds) * 1_000_000);
        "delta.from_std" (duration: std::time::Duration) => Checked:
            compat::duration(duration.as_nanos() as i128);
        "delta.add" | "delta.add_assign" (delta: Delta, other: Delta) => _:
            compat::in_range(delta + other).unwrap();
        "delta.sub" | "delta.sub_assign" (delta: Delta, other: Delta) => _:
            compat::in_range(delta - other).unwrap();
        "delta.checked_add" (delta: Delta, other: Delta) => _: compat::in_range(delta + other);
        "delta.checked_sub" (delta: Delta, other: Delta) => _: compat::in_range(delta - other);
        "delta.checked_div" (delta: Delta, divisor: i32) => _: compat::divide(delta, divisor);
        "delta.div" (delta: Delta, divisor: i32) => _: compat::divide(delta, divisor).unwrap();
        "delta.as_seconds_f64" (delta: Delta) => _: compat::seconds_f64(delta);
        "delta.as_seconds_f32" (delta: Delta) => _: compat::seconds_f32(delta);
    }
}

fn stored() -> Vec<Remedy> {
    macro_rules! both_ways {
        ($name:literal, $type:ty, $write:path, $read:path) => {
            [
                attribute!(concat!("serde.", $name, "_serialize"), (it: $type) serialize it, with $write),
                attribute!(concat!("serde.", $name, "_deserialize"), deserialize $type, with $read),
            ]
        };
    }
    macro_rules! unix_time {
        ($name:literal, $write:path) => {
            [
                attribute!(concat!("serde.", $name, "_serialize"), (it: Instant) serialize it, with $write),
                attribute!(
                    concat!("serde.", $name, "_option_serialize"),
                    (it: Instant, some: bool) serialize some.then_some(it), with $write
                ),
            ]
        };
    }
    let pairs = [
        both_ways!("date", Date, compat::serialize, compat::deserialize),
        both_ways!("time", Time, compat::serialize, compat::deserialize),
        both_ways!("datetime", DateTime, compat::serialize, compat::deserialize),
        both_ways!("instant", Instant, compat::serialize, compat::deserialize),
        both_ways!("stamp", Stamp, compat::serialize, compat::deserialize),
        both_ways!("delta", Delta, compat::serialize_duration, compat::deserialize_duration),
        unix_time!("ts_seconds", compat::ts_seconds),
        unix_time!("ts_milliseconds", compat::ts_milliseconds),
        unix_time!("ts_microseconds", compat::ts_microseconds),
        unix_time!("ts_nanoseconds", compat::ts_nanoseconds),
    ];
    pairs.into_iter().flatten().collect()
}
