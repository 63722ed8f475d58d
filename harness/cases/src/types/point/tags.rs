//! What is notable about a date, a time or an offset.

use timeproof_kit::value::civil::{days_in_month, is_leap_year};
use timeproof_kit::value::{Date, Time, Value};

use crate::types::tags::*;

pub fn of(point: &Value) -> Tags {
    match point {
        Value::Date(date) => of_date(*date),
        Value::Time(time) => of_time(*time),
        Value::DateTime(at) => of_date(at.date) | of_time(at.time),
        Value::Stamp(stamp) => {
            let local = stamp.local();
            let outside = LOCAL_OUT_OF_RANGE.when(!(Date::MIN..=Date::MAX).contains(&local.date));
            of_date(local.date) | of_time(local.time) | of_offset(stamp.offset.into()) | outside
        }
        Value::Int(_) | Value::Text(_) => Tags::NONE,
    }
}

pub fn of_year(year: i32) -> Tags {
    YEAR_NEGATIVE.when(year < 0)
        | YEAR_LONG.when(year > 9999)
        | BEFORE_1970.when(year < 1970)
        | AFTER_2099.when(year > 2099)
        | CENTURY_YEAR.when(year % 100 == 0)
        | LEAP_YEAR.when(is_leap_year(year))
}

fn of_date(date: Date) -> Tags {
    let near_limit =
        [Date::MIN, Date::MAX].iter().any(|limit| limit.days().abs_diff(date.days()) < 7);
    of_year(date.year)
        | AT_RANGE_LIMIT.when(near_limit)
        | WEEK_YEAR_ODD.when(!(0..=9999).contains(&date.iso_week().0))
        | LEAP_DAY.when((date.month, date.day) == (2, 29))
        | MONTH_END.when(date.day == days_in_month(date.year, date.month))
        | FIRST_DAYS.when(date.month == 1 && date.day <= 7)
        | LAST_DAYS.when(date.month == 12 && date.day >= 25)
}

fn of_time(time: Time) -> Tags {
    LEAP_SECOND.when(time.is_leap()) | FRACTION.when(!time.nano.is_multiple_of(1_000_000_000))
}

pub fn of_offset(seconds: i128) -> Tags {
    OFFSET.when(seconds != 0)
        | OFFSET_SECONDS.when(seconds % 60 != 0)
        | OFFSET_LONG.when(seconds.abs() > 86_340)
}
