//! `Parsed`: its setters, its getters, and how it resolves fields to a value.

use lib::format::Parsed;
use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::shape::steps;

use super::prelude::*;

operations! {
    /// `Parsed::set_year`, called twice.
    "parse.set_year" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_year, first, second);
    /// `Parsed::set_year_div_100`, called twice.
    "parse.set_year_div_100" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_year_div_100, first, second);
    /// `Parsed::set_year_mod_100`, called twice.
    "parse.set_year_mod_100" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_year_mod_100, first, second);
    /// `Parsed::set_isoyear`, called twice.
    "parse.set_isoyear" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_isoyear, first, second);
    /// `Parsed::set_isoyear_div_100`, called twice.
    "parse.set_isoyear_div_100" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_isoyear_div_100, first, second);
    /// `Parsed::set_isoyear_mod_100`, called twice.
    "parse.set_isoyear_mod_100" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_isoyear_mod_100, first, second);
    /// `Parsed::set_quarter`, called twice.
    "parse.set_quarter" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_quarter, first, second);
    /// `Parsed::set_month`, called twice.
    "parse.set_month" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_month, first, second);
    /// `Parsed::set_week_from_sun`, called twice.
    "parse.set_week_from_sun" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_week_from_sun, first, second);
    /// `Parsed::set_week_from_mon`, called twice.
    "parse.set_week_from_mon" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_week_from_mon, first, second);
    /// `Parsed::set_isoweek`, called twice.
    "parse.set_isoweek" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_isoweek, first, second);
    /// `Parsed::set_weekday`, called twice.
    "parse.set_weekday" (first: Weekday, second: Weekday) =>
        twice(Parsed::set_weekday, first, second);
    /// `Parsed::set_ordinal`, called twice.
    "parse.set_ordinal" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_ordinal, first, second);
    /// `Parsed::set_day`, called twice.
    "parse.set_day" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_day, first, second);
    /// `Parsed::set_ampm`, called twice.
    "parse.set_ampm" (first: Bool, second: Bool) => twice(Parsed::set_ampm, first, second);
    /// `Parsed::set_hour12`, called twice.
    "parse.set_hour12" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_hour12, first, second);
    /// `Parsed::set_hour`, called twice.
    "parse.set_hour" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_hour, first, second);
    /// `Parsed::set_minute`, called twice.
    "parse.set_minute" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_minute, first, second);
    /// `Parsed::set_second`, called twice.
    "parse.set_second" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_second, first, second);
    /// `Parsed::set_nanosecond`, called twice.
    "parse.set_nanosecond" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_nanosecond, first, second);
    /// `Parsed::set_timestamp`, called twice.
    "parse.set_timestamp" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_timestamp, first, second);
    /// `Parsed::set_offset`, called twice.
    "parse.set_offset" (first: FieldValue, second: FieldValue) =>
        twice(Parsed::set_offset, first, second);

    /// `Parsed::year`, after `set_year`.
    "parse.year" (value: FieldValue) => once(Parsed::set_year, value).year();
    /// `Parsed::year_div_100`, after `set_year_div_100`.
    "parse.year_div_100" (value: FieldValue) =>
        once(Parsed::set_year_div_100, value).year_div_100();
    /// `Parsed::year_mod_100`, after `set_year_mod_100`.
    "parse.year_mod_100" (value: FieldValue) =>
        once(Parsed::set_year_mod_100, value).year_mod_100();
    /// `Parsed::isoyear`, after `set_isoyear`.
    "parse.isoyear" (value: FieldValue) => once(Parsed::set_isoyear, value).isoyear();
    /// `Parsed::isoyear_div_100`, after `set_isoyear_div_100`.
    "parse.isoyear_div_100" (value: FieldValue) =>
        once(Parsed::set_isoyear_div_100, value).isoyear_div_100();
    /// `Parsed::isoyear_mod_100`, after `set_isoyear_mod_100`.
    "parse.isoyear_mod_100" (value: FieldValue) =>
        once(Parsed::set_isoyear_mod_100, value).isoyear_mod_100();
    /// `Parsed::quarter`, after `set_quarter`.
    "parse.quarter" (value: FieldValue) => once(Parsed::set_quarter, value).quarter();
    /// `Parsed::month`, after `set_month`.
    "parse.month" (value: FieldValue) => once(Parsed::set_month, value).month();
    /// `Parsed::week_from_sun`, after `set_week_from_sun`.
    "parse.week_from_sun" (value: FieldValue) =>
        once(Parsed::set_week_from_sun, value).week_from_sun();
    /// `Parsed::week_from_mon`, after `set_week_from_mon`.
    "parse.week_from_mon" (value: FieldValue) =>
        once(Parsed::set_week_from_mon, value).week_from_mon();
    /// `Parsed::isoweek`, after `set_isoweek`.
    "parse.isoweek" (value: FieldValue) => once(Parsed::set_isoweek, value).isoweek();
    /// `Parsed::weekday`, after `set_weekday`.
    "parse.weekday" (value: Weekday) => once(Parsed::set_weekday, value).weekday();
    /// `Parsed::ordinal`, after `set_ordinal`.
    "parse.ordinal" (value: FieldValue) => once(Parsed::set_ordinal, value).ordinal();
    /// `Parsed::day`, after `set_day`.
    "parse.day" (value: FieldValue) => once(Parsed::set_day, value).day();
    /// `Parsed::hour_div_12`, after `set_hour`.
    "parse.hour_div_12" (value: FieldValue) => once(Parsed::set_hour, value).hour_div_12();
    /// `Parsed::hour_mod_12`, after `set_hour`.
    "parse.hour_mod_12" (value: FieldValue) => once(Parsed::set_hour, value).hour_mod_12();
    /// `Parsed::minute`, after `set_minute`.
    "parse.minute" (value: FieldValue) => once(Parsed::set_minute, value).minute();
    /// `Parsed::second`, after `set_second`.
    "parse.second" (value: FieldValue) => once(Parsed::set_second, value).second();
    /// `Parsed::nanosecond`, after `set_nanosecond`.
    "parse.nanosecond" (value: FieldValue) => once(Parsed::set_nanosecond, value).nanosecond();
    /// `Parsed::timestamp`, after `set_timestamp`.
    "parse.timestamp" (value: FieldValue) => once(Parsed::set_timestamp, value).timestamp();
    /// `Parsed::offset`, after `set_offset`.
    "parse.offset" (value: FieldValue) => once(Parsed::set_offset, value).offset();

    /// `Parsed::new` and `Default`.
    "parse.new" () => (Parsed::new(), Parsed::default());
    /// The date that the fields give.
    "parse.to_naive_date" (fields: Fields) => parsed(fields).to_naive_date();
    /// The time that the fields give.
    "parse.to_naive_time" (fields: Fields) => parsed(fields).to_naive_time();
    /// The local time that the fields give, checked against their timestamp at `offset`.
    "parse.to_naive_datetime_with_offset" (offset: OffsetSeconds, fields: Fields) =>
        parsed(fields).to_naive_datetime_with_offset(offset);
    /// The offset that the fields give.
    "parse.to_fixed_offset" (fields: Fields) => parsed(fields).to_fixed_offset();
    /// The instant and offset that the fields give.
    "parse.to_datetime" (fields: Fields) => parsed(fields).to_datetime();
    /// The instant that the fields give in a zone.
    "parse.to_datetime_with_timezone" (zone: UtcOffset, fields: Fields) =>
        parsed(fields).to_datetime_with_timezone(&zone);
    /// `==` and hashing of `Parsed`.
    "parse.fields_eq" (fields: Fields, other: Fields) =>
        (parsed(fields) == parsed(other), same_hash(parsed(fields), parsed(other)));
    /// `Debug` of `Parsed`.
    "parse.fields_debug" (fields: Fields) => debug(parsed(fields));
}

/// Calls each setter in `fields`. One that refuses its value is passed over.
fn parsed(fields: &str) -> Parsed {
    let mut parsed = Parsed::new();
    for (field, value) in steps(fields) {
        let value = value.unwrap_or_default();
        let _ = match field {
            "year" => parsed.set_year(value),
            "year_div_100" => parsed.set_year_div_100(value),
            "year_mod_100" => parsed.set_year_mod_100(value),
            "isoyear" => parsed.set_isoyear(value),
            "isoyear_div_100" => parsed.set_isoyear_div_100(value),
            "isoyear_mod_100" => parsed.set_isoyear_mod_100(value),
            "month" => parsed.set_month(value),
            "week_from_sun" => parsed.set_week_from_sun(value),
            "week_from_mon" => parsed.set_week_from_mon(value),
            "isoweek" => parsed.set_isoweek(value),
            "weekday" => parsed.set_weekday(input::WEEKDAYS[value.rem_euclid(7) as usize]),
            "ordinal" => parsed.set_ordinal(value),
            "day" => parsed.set_day(value),
            "ampm" => parsed.set_ampm(value != 0),
            "hour12" => parsed.set_hour12(value),
            "hour" => parsed.set_hour(value),
            "minute" => parsed.set_minute(value),
            "second" => parsed.set_second(value),
            "nanosecond" => parsed.set_nanosecond(value),
            "timestamp" => parsed.set_timestamp(value),
            "offset" => parsed.set_offset(value),
            other => unreachable!("no such field: {other}"),
        };
    }
    parsed
}

fn once<T>(set: fn(&mut Parsed, T) -> ParseResult<()>, value: T) -> Parsed {
    changed(Parsed::new(), |parsed| _ = set(parsed, value))
}

/// Rejected as the first call is; else whether the second is accepted, or why not.
fn twice<T>(set: fn(&mut Parsed, T) -> ParseResult<()>, first: T, second: T) -> impl Show {
    let mut parsed = Parsed::new();
    set(&mut parsed, first).map(|()| debug(set(&mut parsed, second).map_err(|error| error.kind())))
}

impl Show for Parsed {
    fn show(self, answer: &mut Answer) -> Answered {
        let fields = [
            ("year=", self.year().map(i64::from)),
            ("year_div_100=", self.year_div_100().map(i64::from)),
            ("year_mod_100=", self.year_mod_100().map(i64::from)),
            ("isoyear=", self.isoyear().map(i64::from)),
            ("isoyear_div_100=", self.isoyear_div_100().map(i64::from)),
            ("isoyear_mod_100=", self.isoyear_mod_100().map(i64::from)),
            ("quarter=", self.quarter().map(i64::from)),
            ("month=", self.month().map(i64::from)),
            ("week_from_sun=", self.week_from_sun().map(i64::from)),
            ("week_from_mon=", self.week_from_mon().map(i64::from)),
            ("isoweek=", self.isoweek().map(i64::from)),
            ("weekday=", self.weekday().map(|day| day as i64)),
            ("ordinal=", self.ordinal().map(i64::from)),
            ("day=", self.day().map(i64::from)),
            ("hour_div_12=", self.hour_div_12().map(i64::from)),
            ("hour_mod_12=", self.hour_mod_12().map(i64::from)),
            ("minute=", self.minute().map(i64::from)),
            ("second=", self.second().map(i64::from)),
            ("nanosecond=", self.nanosecond().map(i64::from)),
            ("timestamp=", self.timestamp()),
            ("offset=", self.offset().map(i64::from)),
        ];
        let set = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
        list(set.map(|(name, value)| with(move |answer| name.show(answer).and(value.show(answer)))))
            .show(answer)
    }
}
