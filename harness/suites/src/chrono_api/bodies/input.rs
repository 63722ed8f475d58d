//! Each parameter type as the library's own type, and how an argument becomes one.

use lib::TimeZone as _;
use lib::Timelike as _;
use timeproof_kit::value::{self, SECOND, Value};

use super::lib;
pub use super::scalars::*;
use crate::body::Input;

aliases!(Date, LateDate = lib::NaiveDate);
inputs!(Date: Value::Date(fields) => date(fields));

#[inline]
fn date(fields: value::Date) -> Option<Date> {
    Date::from_ymd_opt(fields.year, fields.month.into(), fields.day.into())
}

aliases!(Time = lib::NaiveTime);
inputs!(Time: Value::Time(fields) => time(fields));

fn time(fields: value::Time) -> Option<Time> {
    let (hour, minute, second) = fields.hms();
    if fields.is_leap() && second != 59 {
        Time::from_hms_opt(hour, minute, second)?.with_nanosecond(fields.nano)
    } else {
        Time::from_hms_nano_opt(hour, minute, second, fields.nano)
    }
}

aliases!(DateTime = lib::NaiveDateTime);
inputs!(DateTime: Value::DateTime(fields) => datetime(fields));

fn datetime(fields: value::DateTime) -> Option<DateTime> {
    Some(DateTime::new(date(fields.date)?, time(fields.time)?))
}

aliases!(Instant = lib::DateTime<lib::Utc>);
inputs!(Instant: Value::DateTime(utc) => Some(lib::Utc.from_utc_datetime(&datetime(utc)?)));

aliases!(UtcOffset = lib::FixedOffset);
inputs!(UtcOffset: Value::Int(seconds) => UtcOffset::east_opt(seconds as i32));

aliases!(Stamp = lib::DateTime<lib::FixedOffset>);
inputs!(Stamp: Value::Stamp(fields) => stamp(fields));

fn stamp(fields: value::Stamp) -> Option<Stamp> {
    Some(UtcOffset::east_opt(fields.offset)?.from_utc_datetime(&datetime(fields.utc)?))
}

aliases!(Delta = lib::Duration);
inputs!(Delta: Value::Int(nanos) => delta(nanos));

fn delta(nanos: i128) -> Option<Delta> {
    // Division of 128 bits is a slow call.
    let seconds =
        i64::try_from(nanos).map_or_else(|_| nanos / SECOND, |it| (it / 1_000_000_000).into());
    Delta::seconds(seconds as i64)
        .checked_add(&Delta::nanoseconds((nanos - seconds * SECOND) as i64))
}

aliases!(Days = lib::Days);
inputs!(Days: Value::Int(count) => Some(Days::new(count as u64)));

aliases!(Months = lib::Months);
inputs!(Months: Value::Int(count) => Some(Months::new(count as u32)));

aliases!(Weekday = lib::Weekday);
inputs!(Weekday: Value::Int(position) => Some(WEEKDAYS[position as usize]));

pub const WEEKDAYS: [Weekday; 7] = {
    use lib::Weekday::*;
    [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
};

aliases!(Weekdays = lib::WeekdaySet);
inputs!(Weekdays: Value::Int(bits) => {
    Some((0..7).filter(|bit| bits >> bit & 1 == 1).map(|bit| WEEKDAYS[bit]).collect())
});

aliases!(Month = lib::Month);
inputs!(Month: Value::Int(position) => Some(MONTHS[position as usize]));

pub const MONTHS: [Month; 12] = {
    use lib::Month::*;
    [
        January, February, March, April, May, June, July, August, September, October, November,
        December,
    ]
};

aliases!(SecondsFormat = lib::SecondsFormat);
inputs!(SecondsFormat: Value::Int(position) => {
    use lib::SecondsFormat::*;
    [Secs, Millis, Micros, Nanos, AutoSi].into_iter().nth(position as usize)
});

aliases!(Pad = lib::format::Pad);
inputs!(Pad: Value::Int(position) => {
    [Pad::None, Pad::Zero, Pad::Space].into_iter().nth(position as usize)
});

aliases!(NumericItem = lib::format::Numeric);
inputs!(NumericItem: Value::Int(position) => {
    use lib::format::Numeric::*;
    let items = [
        Year, YearDiv100, YearMod100, IsoYear, IsoYearDiv100, IsoYearMod100, Month, Day,
        WeekFromSun, WeekFromMon, IsoWeek, NumDaysFromSun, WeekdayFromMon, Ordinal, Hour, Hour12,
        Minute, Second, Nanosecond, Timestamp,
    ];
    items.into_iter().nth(position as usize)
});

aliases!(FixedItem = lib::format::Fixed);
inputs!(FixedItem: Value::Int(position) => {
    use lib::format::Fixed::*;
    let items = [
        ShortMonthName, LongMonthName, ShortWeekdayName, LongWeekdayName, LowerAmPm, UpperAmPm,
        Nanosecond, Nanosecond3, Nanosecond6, Nanosecond9, TimezoneName, TimezoneOffsetColon,
        TimezoneOffsetDoubleColon, TimezoneOffsetTripleColon, TimezoneOffsetColonZ, TimezoneOffset,
        TimezoneOffsetZ, RFC2822, RFC3339,
    ];
    items.into_iter().nth(position as usize)
});
