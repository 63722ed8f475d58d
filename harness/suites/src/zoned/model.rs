//! Arithmetic in a zone, by listing every instant that could be the answer and taking the best.

use jiff::tz::TimeZone;
use timeproof_kit::value::{Date, DateTime, SECOND, Stamp, Text, Time};

use crate::body::operations;
use crate::body::show::{Show, Unsupported};
use crate::iso::model::{Length, Sum, period, read_stamp};
use crate::tzdata;
use crate::zone::model::{seen, showing};

mod input {
    pub use crate::body::plain::*;

    pub type ZonedStart = DateTime;
    pub type ZonedEnd = DateTime;
    pub type ZonedLocal = DateTime;
    pub type ZonedDays = i128;
    pub type ZonedMonths = i128;
    pub type ZonedHours = i128;
    pub type ZonedHour = i128;
    pub type ZoneName<'a> = &'a str;
    pub type ZonedText<'a> = &'a str;
    pub type IsoDuration<'a> = &'a str;
}

operations! {
    /// A day at a time.
    "zoned.add_days" (zone: ZoneName, instant: ZonedStart, days: ZonedDays) =>
        within(zone, &[instant], |zone| Some(add(zone, instant, Sum { days, ..Sum::ZERO })));
    /// By the month's number.
    "zoned.add_months" (zone: ZoneName, instant: ZonedStart, months: ZonedMonths) =>
        within(zone, &[instant], |zone| Some(add(zone, instant, Sum { months, ..Sum::ZERO })));
    /// In UTC.
    "zoned.add_hours" (zone: ZoneName, instant: ZonedStart, hours: ZonedHours) =>
        within(zone, &[instant], |zone| Some(seen(zone, instant.plus_seconds(hours as i64 * 3600))));
    /// The date first.
    "zoned.add_duration" (zone: ZoneName, instant: ZonedStart, text: IsoDuration) =>
        within(zone, &[instant], |zone| Some(add(zone, instant, period(text).filter(Sum::is_modest)?)));
    /// Any instant that shows the new time at the old offset.
    "zoned.with_hour" (zone: ZoneName, instant: ZonedStart, hour: ZonedHour) =>
        within(zone, &[instant], |zone| Some(with_hour(zone, seen(zone, instant), hour as u32)));
    /// The most days that do not pass the end.
    "zoned.days_between" (zone: ZoneName, instant: ZonedStart, other: ZonedEnd) =>
        within(zone, &[instant, other], |zone| Some(whole_days(zone, instant, other)));
    /// Counted one by one.
    "zoned.months_between" (zone: ZoneName, instant: ZonedStart, other: ZonedEnd) =>
        within(zone, &[instant, other], |zone| Some(difference(zone, instant, other).0));
    /// Those, and what is left.
    "zoned.difference" (zone: ZoneName, instant: ZonedStart, other: ZonedEnd) =>
        within(zone, &[instant, other], |zone| Some(difference(zone, instant, other)));
    /// The first instant that shows the date.
    "zoned.start_of_day" (zone: ZoneName, instant: ZonedStart) => start(zone, instant, same_day);
    /// The same, for the week's first date.
    "zoned.start_of_week" (zone: ZoneName, instant: ZonedStart) => start(zone, instant, same_week);
    /// The same, for the month's.
    "zoned.start_of_month" (zone: ZoneName, instant: ZonedStart) => start(zone, instant, same_month);
    /// The last second that shows the date.
    "zoned.end_of_day" (zone: ZoneName, instant: ZonedStart) => end(zone, instant, same_day);
    /// The same, for the week's last date.
    "zoned.end_of_week" (zone: ZoneName, instant: ZonedStart) => end(zone, instant, same_week);
    /// The same, for the month's.
    "zoned.end_of_month" (zone: ZoneName, instant: ZonedStart) => end(zone, instant, same_month);
    /// The nearer of the starts of this date and the next.
    "zoned.round_to_day" (zone: ZoneName, instant: ZonedStart) => within(zone, &[instant], |zone| {
        let date = seen(zone, instant).local().date;
        let starts = [date.succ(), date].into_iter().filter_map(|date| first_instant(zone, date));
        starts.min_by_key(|start| (start.utc.nanos() - instant.nanos()).abs())
    });
    /// The first instant that shows it, or else the later reading.
    "zoned.from_local" (zone: ZoneName, datetime: ZonedLocal) =>
        within(zone, &[datetime], |zone| Some(resolve(zone, datetime, Policy::Compatible)));
    /// The least of its readings.
    "zoned.from_local_earlier" (zone: ZoneName, datetime: ZonedLocal) =>
        within(zone, &[datetime], |zone| Some(resolve(zone, datetime, Policy::Earlier)));
    /// The greatest.
    "zoned.from_local_later" (zone: ZoneName, datetime: ZonedLocal) =>
        within(zone, &[datetime], |zone| Some(resolve(zone, datetime, Policy::Later)));
    /// The only instant that shows it.
    "zoned.from_local_strict" (zone: ZoneName, datetime: ZonedLocal) =>
        within(zone, &[datetime], |zone| <[Stamp; 1]>::try_from(showing(zone, datetime)).ok().map(|[it]| it));
    /// From its fields.
    "zoned.to_string" (zone: ZoneName, instant: ZonedStart) =>
        within(zone, &[instant], |found| Some(format!("{}[{zone}]", rfc_3339(seen(found, instant)))));
    /// The first instant that shows the time, and would print that offset.
    "zoned.from_str" (zone: ZoneName, text: ZonedText) => within(zone, &[], |zone| read(zone, text));
}

#[derive(Clone, Copy, PartialEq)]
pub enum Policy {
    Compatible,
    Earlier,
    Later,
}

/// Whether two dates are in one day, week or month.
type Unit = fn(Date, Date) -> bool;

const DAY: i64 = 86_400;

fn same_day(one: Date, other: Date) -> bool {
    one == other
}

fn same_week(one: Date, other: Date) -> bool {
    one.iso_week() == other.iso_week()
}

fn same_month(one: Date, other: Date) -> bool {
    (one.year, one.month) == (other.year, other.month)
}

fn within<T>(
    name: &str,
    times: &[DateTime],
    ask: impl FnOnce(&TimeZone) -> Option<T>,
) -> Result<Option<T>, Unsupported> {
    match times.iter().all(|it| it.date.year.abs() < 100_000 && !it.time.is_leap()) {
        true => Ok(tzdata::zone(name).and_then(|zone| ask(&zone))),
        false => Err(Unsupported("the model has no leap seconds here, and no end of the range")),
    }
}

pub fn plus_months(date: Date, months: i64) -> Date {
    let number = i64::from(date.year) * 12 + i64::from(date.month) - 1 + months;
    Date::clamped(number.div_euclid(12) as i32, number.rem_euclid(12) as u8 + 1, date.day)
}

/// A skipped time is read at the offsets on both sides of its gap.
pub fn resolve(zone: &TimeZone, local: DateTime, policy: Policy) -> Stamp {
    let mut readings = showing(zone, local);
    let is_skipped = readings.is_empty();
    if is_skipped {
        let mut changes = tzdata::changes_after(zone, local.seconds() - 2 * DAY);
        let gap = changes.find(|it| it.at + i64::from(it.after) > local.seconds());
        let offsets = gap.into_iter().flat_map(|gap| [gap.after, gap.before]);
        readings.extend(offsets.map(|offset| seen(zone, Stamp::from_local(local, offset).utc)));
    }
    let is_later = policy == Policy::Later || policy == Policy::Compatible && is_skipped;
    readings[if is_later { readings.len() - 1 } else { 0 }]
}

fn add(zone: &TimeZone, start: DateTime, sum: Sum) -> Stamp {
    let local = seen(zone, start).local();
    let date = plus_months(local.date, sum.months as i64).plus_days(sum.days as i64);
    let moved = match (sum.months, sum.days) {
        (0, 0) => start,
        _ => resolve(zone, DateTime { date, ..local }, Policy::Compatible).utc,
    };
    seen(zone, DateTime::from_nanos(moved.nanos() + sum.nanos))
}

fn with_hour(zone: &TimeZone, at: Stamp, hour: u32) -> Stamp {
    let mut local = at.local();
    local.time.second = local.time.second % 3600 + hour * 3600;
    let kept = showing(zone, local).into_iter().find(|it| it.offset == at.offset);
    kept.unwrap_or_else(|| resolve(zone, local, Policy::Compatible))
}

/// They must pass the end neither on the wall clock nor in UTC.
pub fn whole_days(zone: &TimeZone, start: DateTime, end: DateTime) -> i128 {
    let [from, to] = [start, end].map(|it| seen(zone, it).local());
    let sign = if end < start { -1 } else { 1 };
    let fits = |&days: &i128| {
        let on_the_wall = from.nanos() + days * i128::from(DAY) * SECOND;
        let reached = add(zone, start, Sum { days, ..Sum::ZERO }).utc;
        (to.nanos() - on_the_wall) * sign >= 0 && (end.nanos() - reached.nanos()) * sign >= 0
    };
    let most = i128::from(to.date.days() - from.date.days()).abs();
    (1..=most).rev().map(|size| size * sign).find(fits).unwrap_or(0)
}

pub fn difference(zone: &TimeZone, start: DateTime, end: DateTime) -> (i64, i64, Length) {
    let days = whole_days(zone, start, end);
    let from = seen(zone, start).local().date;
    let (to, sign) = (from.plus_days(days as i64), days.signum() as i64);
    // The day is not cut down to the month's length here, so 31 February is after every real day.
    let fits = |months: &i64| {
        let reached = Date { day: from.day, ..plus_months(from, *months) };
        sign != 0 && (to.cmp(&reached) as i64) * sign >= 0
    };
    let months = (1..).map(|size| size * sign).take_while(fits).last().unwrap_or(0);
    let reached = add(zone, start, Sum { days, ..Sum::ZERO }).utc;
    (months, to.days() - plus_months(from, months).days(), Length(end.nanos() - reached.nanos()))
}

/// The instants at which the date may begin: its midnights, and the clock changes around it.
fn possible_starts(zone: &TimeZone, date: Date) -> Vec<DateTime> {
    let midnight = DateTime { date, time: Time::MIDNIGHT };
    let changes = tzdata::changes_after(zone, midnight.seconds() - 2 * DAY).map(|it| it.at);
    let changes = changes.take_while(|&at| at < midnight.seconds() + 2 * DAY);
    let midnights = showing(zone, midnight).into_iter().map(|stamp| stamp.utc);
    midnights.chain(changes.map(DateTime::from_seconds)).collect()
}

fn first_instant(zone: &TimeZone, date: Date) -> Option<Stamp> {
    let starts = possible_starts(zone, date).into_iter().map(|utc| seen(zone, utc));
    starts.filter(|it| it.local().date >= date).min_by_key(|it| it.utc)
}

/// The last date of the unit, going one way from the instant's.
fn edge(zone: &TimeZone, instant: DateTime, unit: Unit, step: i64) -> Date {
    let date = seen(zone, instant).local().date;
    let further = (1..).map(|count| date.plus_days(count * step));
    further.take_while(|other| unit(date, *other)).last().unwrap_or(date)
}

fn start(zone: &str, instant: DateTime, unit: Unit) -> impl Show + use<> {
    within(zone, &[instant], |zone| first_instant(zone, edge(zone, instant, unit, -1)))
}

fn end(zone: &str, instant: DateTime, unit: Unit) -> impl Show + use<> {
    within(zone, &[instant], |zone| {
        let last = edge(zone, instant, unit, 1);
        let ends = possible_starts(zone, last.succ()).into_iter().map(|it| it.plus_seconds(-1));
        let ends = ends.map(|utc| seen(zone, utc)).filter(|it| it.local().date <= last);
        ends.max_by_key(|it| it.utc)
    })
}

fn rounded(offset: i32) -> i32 {
    (f64::from(offset) / 60.0).round() as i32 * 60
}

fn rfc_3339(at: Stamp) -> String {
    let DateTime { date: Date { year, month, day }, time } = at.local();
    let year =
        if (0..=9999).contains(&year) { format!("{year:04}") } else { format!("{year:+07}") };
    let decimals = format!(".{:09}", time.nano);
    let mut text = Text::default();
    text.str(&format!("{year}-{month:02}-{day:02}T")).hms(time.hms(), 0);
    text.str(decimals.trim_end_matches(['0', '.'])).offset(rounded(at.offset));
    text.as_str().into()
}

pub fn read(zone: &TimeZone, text: &str) -> Option<Stamp> {
    let Some(written) = read_stamp(text) else {
        return Some(resolve(zone, read_stamp(&format!("{text}Z"))?.utc, Policy::Compatible));
    };
    if text.ends_with(['Z', 'z']) {
        return Some(seen(zone, written.utc));
    }
    let has_seconds = text.rsplit(['+', '-']).next()?.replace(':', "").len() == 6;
    let printed = |offset| if has_seconds { offset } else { rounded(offset) };
    showing(zone, written.local()).into_iter().find(|it| printed(it.offset) == written.offset)
}
