//! Resolving fields. Expected outcomes were observed in chrono 0.4.46.

use alloc::format;

use super::Parsed;
use crate::format::{ParseError, ParseResult, StrftimeItems, parse};
use crate::{FixedOffset, NaiveDateTime, Utc};

const OUT_OF_RANGE: ParseResult<&str> = Err(ParseError::OUT_OF_RANGE);
const IMPOSSIBLE: ParseResult<&str> = Err(ParseError::IMPOSSIBLE);
const NOT_ENOUGH: ParseResult<&str> = Err(ParseError::NOT_ENOUGH);

fn fields(format: &str, text: &str) -> Parsed {
    let mut parsed = Parsed::new();
    parse(&mut parsed, text, StrftimeItems::new(format)).unwrap();
    parsed
}

#[track_caller]
fn check<T: core::fmt::Debug>(
    resolve: impl Fn(&Parsed) -> ParseResult<T>,
    table: &[(&str, &str, ParseResult<&str>)],
) {
    for (format, text, expected) in table {
        let outcome = resolve(&fields(format, text)).map(|value| format!("{value:?}"));
        assert_eq!(outcome, expected.map(Into::into), "{format} on {text}");
    }
}

#[test]
fn setters_check_the_range_and_any_earlier_value() {
    type Setter = fn(&mut Parsed, i64) -> ParseResult<()>;
    let table: [(Setter, i64, i64); 12] = [
        (Parsed::set_year, i32::MIN.into(), i32::MAX.into()),
        (Parsed::set_year_div_100, 0, i32::MAX.into()),
        (Parsed::set_isoyear_mod_100, 0, 99),
        (Parsed::set_quarter, 1, 4),
        (Parsed::set_week_from_sun, 0, 53),
        (Parsed::set_isoweek, 1, 53),
        (Parsed::set_ordinal, 1, 366),
        (Parsed::set_day, 1, 31),
        (Parsed::set_hour12, 1, 12),
        (Parsed::set_hour, 0, 23),
        (Parsed::set_second, 0, 60),
        (Parsed::set_nanosecond, 0, 999_999_999),
    ];
    for (set, least, most) in table {
        let mut parsed = Parsed::new();
        assert_eq!(set(&mut parsed, least - 1), Err(ParseError::OUT_OF_RANGE));
        assert_eq!(set(&mut parsed, most + 1), Err(ParseError::OUT_OF_RANGE));
        assert_eq!(set(&mut parsed, least).and(set(&mut parsed, least)), Ok(()));
        assert_eq!(set(&mut parsed, most), Err(ParseError::IMPOSSIBLE));
    }
}

#[test]
fn dates() {
    check(
        Parsed::to_naive_date,
        &[
            ("%y %j", "69 1", Ok("2069-01-01")),
            ("%y %j", "70 1", Ok("1970-01-01")),
            ("%C%y %j", "1600 366", Ok("1600-12-31")),
            ("%Y %U %a", "2024 0 Sat", Ok("2024-01-06")),
            ("%Y %W %a", "2024 1 Mon", Ok("2024-01-01")),
            ("%G %V %u", "2020 53 7", Ok("2021-01-03")),
            ("%C %j", "20 1", NOT_ENOUGH),
            ("%Y %V %u", "2020 1 1", NOT_ENOUGH),
            ("%F", "2023-02-29", OUT_OF_RANGE),
            ("%G %V %u", "2021 53 1", OUT_OF_RANGE),
            ("%Y %U %a", "2024 0 Sun", IMPOSSIBLE),
            ("%F %y", "-1-01-01 99", IMPOSSIBLE),
            ("%F %q", "2024-04-01 1", IMPOSSIBLE),
            ("%F %C%y", "2024-04-01 2025", IMPOSSIBLE),
            ("%F %y %q", "2024-04-01 24 1", IMPOSSIBLE),
            ("%F %G", "2021-01-03 2021", IMPOSSIBLE),
        ],
    );
}

#[test]
fn times() {
    check(
        Parsed::to_naive_time,
        &[
            ("%I:%M %p", "12:30 am", Ok("00:30:00")),
            ("%T%.f", "01:02:60.5", Ok("01:02:60.500")),
            ("%I:%M", "12:30", NOT_ENOUGH),
            ("%H", "12", NOT_ENOUGH),
            ("%R%.f", "12:30.5", NOT_ENOUGH),
        ],
    );
}

#[test]
fn timestamps_and_offsets() {
    check(
        Parsed::to_datetime,
        &[
            ("%s", "60", Ok("1970-01-01T00:01:00+00:00")),
            ("%s%.f %z", "60.5 -0100", Ok("1969-12-31T23:01:00.500-01:00")),
            ("%s %S", "59 60", Ok("1970-01-01T00:00:60+00:00")),
            ("%s %S", "60 60", Ok("1970-01-01T00:00:60+00:00")),
            ("%s %F %T", "60 1970-01-01 00:00:60", Ok("1970-01-01T00:00:60+00:00")),
            ("%s %S", "61 60", IMPOSSIBLE),
            ("%s %F %R", "61 1970-01-01 00:01", IMPOSSIBLE),
            ("%s %Y", "0 1971", IMPOSSIBLE),
            ("%s", "9223372036854775807", OUT_OF_RANGE),
            ("%F %T", "1970-01-01 00:00:00", NOT_ENOUGH),
        ],
    );
}

#[test]
fn a_zone_must_agree_with_the_offset_field() {
    let parsed = fields("%F %R %z", "2024-01-01 12:00 +0100");
    let paris = FixedOffset::east_opt(3600).unwrap();
    assert_eq!(parsed.to_datetime_with_timezone(&paris), parsed.to_datetime());
    assert_eq!(parsed.to_datetime_with_timezone(&Utc), Err(ParseError::IMPOSSIBLE));
}

#[test]
fn the_offset_field_picks_between_repeated_times() {
    let berlin = crate::zone::Zone::from_posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
    check(
        |parsed| parsed.to_datetime_with_timezone(&berlin).map(|at| at.to_utc()),
        &[
            ("%F %R %z", "2021-10-31 02:30 +0200", Ok("2021-10-31T00:30:00Z")),
            ("%F %R %z", "2021-10-31 02:30 +0100", Ok("2021-10-31T01:30:00Z")),
            ("%F %R %z", "2021-10-31 02:30 +0300", IMPOSSIBLE),
            ("%F %R", "2021-10-31 02:30", NOT_ENOUGH),
            ("%s", "1635640200", NOT_ENOUGH),
            ("%F %R", "2021-03-28 02:30", IMPOSSIBLE),
        ],
    );
}

#[test]
fn fields_written_directly_are_still_checked() {
    let mut parsed = fields("%Y %a %R", "2024 Mon 12:00");
    parsed.week_from_mon = Some(u32::MAX);
    parsed.hour_div_12 = Some(u32::MAX);
    assert_eq!(parsed.to_naive_date(), Err(ParseError::OUT_OF_RANGE));
    assert_eq!(parsed.to_naive_time(), Err(ParseError::OUT_OF_RANGE));
    let mut parsed = fields("%T", "12:00:59");
    parsed.nanosecond = Some(1_000_000_000);
    assert_eq!(parsed.to_naive_time(), Err(ParseError::OUT_OF_RANGE));
}

#[test]
#[should_panic]
fn a_leap_second_before_the_first_instant_panics() {
    let mut parsed = fields("%S", "60");
    parsed.timestamp = Some(NaiveDateTime::MIN.and_utc().timestamp());
    let _ = parsed.to_naive_datetime_with_offset(0);
}
