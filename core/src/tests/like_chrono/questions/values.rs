//! Making values, and reading and setting their fields.

use alloc::string::ToString;
use core::error::Error;

use super::*;

const FRACTIONS: [u32; 8] =
    [0, 999, 1_999, 2_000, 1_999_999, 1_000_000_000, 2_000_000_000, u32::MAX];

pub fn dates_are_made(log: &mut Log) {
    for (year, number) in pairs(YEARS, NUMBERS) {
        ask!(
            log,
            (year, number),
            [
                NaiveDate::from_ymd_opt(year, number, 29),
                NaiveDate::from_ymd_opt(year, 2, number),
                NaiveDate::from_yo_opt(year, number),
                NaiveDate::from_isoywd_opt(year, number, Weekday::Mon),
                NaiveDate::from_isoywd_opt(year, number, Weekday::Sun),
                NaiveDate::from_weekday_of_month_opt(year, number, Weekday::Fri, 5),
                NaiveDate::from_weekday_of_month_opt(year, 3, Weekday::Tue, number as u8),
            ]
        );
    }
}

pub fn times_are_made(log: &mut Log) {
    let day = NaiveDate::default();
    for (number, fraction) in pairs(NUMBERS, FRACTIONS) {
        ask!(
            log,
            (number, fraction),
            [
                day.and_hms_opt(number, 2, 3),
                day.and_hms_milli_opt(1, number, 59, fraction),
                day.and_hms_micro_opt(1, 2, number, fraction),
                day.and_hms_nano_opt(1, 2, number, fraction),
                NaiveTime::from_num_seconds_from_midnight_opt(number, fraction),
                NaiveTime::from_num_seconds_from_midnight_opt(86_399, fraction),
            ]
        );
    }
}

pub fn instants_are_made(log: &mut Log) {
    for (count, zone) in pairs(COUNTS, offsets()) {
        ask!(
            log,
            (count, zone),
            [
                zone.timestamp_opt(count, 1),
                zone.timestamp_millis_opt(count),
                zone.timestamp_micros(count),
                zone.timestamp_nanos(count),
                zone.with_ymd_and_hms(count as i32, 1, 2, 3, 4, 5),
            ]
        );
    }
}

fn read_date(log: &mut Log, value: impl Datelike + Debug) {
    ask!(
        log,
        value,
        [
            (value.year(), value.year_ce(), value.quarter(), value.month(), value.month0()),
            (value.day(), value.day0(), value.ordinal(), value.ordinal0(), value.weekday()),
            (value.iso_week(), value.iso_week().week0(), value.num_days_from_ce()),
        ]
    );
}

fn read_time(log: &mut Log, value: impl Timelike + Debug) {
    ask!(
        log,
        value,
        [
            (value.hour(), value.hour12(), value.minute(), value.second(), value.nanosecond()),
            value.num_seconds_from_midnight(),
        ]
    );
}

/// A user's type, which leaves out the methods that have a default.
#[derive(Debug)]
struct Clock(NaiveTime);

macro_rules! clock_fields {
    ($($get:ident, $set:ident;)+) => {$(
        fn $get(&self) -> u32 {
            self.0.$get()
        }

        fn $set(&self, value: u32) -> Option<Clock> {
            self.0.$set(value).map(Clock)
        }
    )+};
}

impl Timelike for Clock {
    clock_fields! {
        hour, with_hour; minute, with_minute; second, with_second; nanosecond, with_nanosecond;
    }
}

pub fn fields_are_read(log: &mut Log) {
    for date in dates() {
        read_date(log, date);
        read_date(log, NaiveDateTime::from(date));
        ask!(log, date, [date.leap_year(), date.num_days_in_month(), date.to_epoch_days()]);
    }
    for time in times() {
        read_time(log, time);
        read_time(log, Clock(time));
    }
    for stamp in stamps() {
        read_date(log, stamp);
        read_time(log, stamp);
        ask!(
            log,
            stamp,
            [
                (stamp.timestamp(), stamp.timestamp_millis(), stamp.timestamp_micros()),
                (stamp.timestamp_nanos_opt(), stamp.timestamp_subsec_nanos()),
                (stamp.timestamp_subsec_millis(), stamp.timestamp_subsec_micros()),
                (
                    stamp.to_string(),
                    stamp.time(),
                    stamp.timezone(),
                    stamp.offset().utc_minus_local()
                ),
            ]
        );
    }
}

fn set_date(log: &mut Log, value: impl Datelike + Debug) {
    ask!(log, value, [YEARS.map(|year| value.with_year(year))]);
    for n in NUMBERS {
        ask!(
            log,
            (&value, n),
            [
                [value.with_month(n), value.with_month0(n), value.with_day(n), value.with_day0(n)],
                [value.with_ordinal(n), value.with_ordinal0(n)],
            ]
        );
    }
}

fn set_time(log: &mut Log, value: impl Timelike + Debug) {
    for n in NUMBERS {
        ask!(
            log,
            (&value, n),
            [
                [value.with_hour(n), value.with_minute(n), value.with_second(n)],
                value.with_nanosecond(n),
            ]
        );
    }
}

pub fn fields_are_set(log: &mut Log) {
    dates().into_iter().for_each(|date| set_date(log, date));
    for datetime in datetimes() {
        set_date(log, datetime);
        set_time(log, datetime);
    }
    for stamp in stamps() {
        set_date(log, stamp);
        set_time(log, stamp);
        ask!(
            log,
            stamp,
            [times().into_iter().map(|time| stamp.with_time(time)).collect::<Vec<_>>()]
        );
    }
}

pub fn weeks_and_months(log: &mut Log) {
    for (date, start) in pairs(dates(), weekdays()) {
        ask!(log, (date, start), [date.week(start).checked_days(), date.iter_weeks()]);
    }
    for (day, other) in pairs(weekdays(), weekdays()) {
        let set = WeekdaySet::from_array([day, other, Weekday::Wed]);
        ask!(
            log,
            (day, other),
            [
                (day.days_since(other), day.succ(), day.pred(), day.number_from_sunday()),
                (set.len(), set.is_empty(), set.single_day(), set.iter(day).collect::<Vec<_>>()),
            ]
        );
    }
    ask!(log, (), [Months::new(7).as_u32()]);
}

pub fn conversions(log: &mut Log) {
    for stamp in usual_stamps() {
        ask!(
            log,
            stamp,
            [
                DateTime::<Utc>::from(stamp),
                DateTime::<FixedOffset>::from(stamp.to_utc()),
                NaiveDate::from(stamp.naive_local()),
            ]
        );
    }
    ask!(log, (), [DateTime::<FixedOffset>::default(), NaiveDateTime::default()]);
}

pub fn errors(log: &mut Log) {
    let errors: [&dyn Error; 8] = [
        &Month::try_from(0).unwrap_err(),
        &TimeDelta::MIN.to_std().unwrap_err(),
        &"".parse::<Month>().unwrap_err(),
        &"".parse::<Weekday>().unwrap_err(),
        &"".parse::<NaiveDate>().unwrap_err(),
        &RoundingError::DurationExceedsTimestamp,
        &RoundingError::DurationExceedsLimit,
        &RoundingError::TimestampExceedsLimit,
    ];
    for error in errors {
        ask!(log, error, [error.to_string(), error.description()]);
    }
}
