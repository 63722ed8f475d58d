//! `DateTime` across a gap or a fold, in a zone that a user of the library might define.
//!
//! The zone has the offset of `change` until that instant, and the offset `after` from then on.

use super::output::fields;
use super::prelude::*;

operations! {
    /// The instants of a local time.
    "offset.shift_from_local_datetime" (change: Stamp, after: UtcOffset, local: DateTime) =>
        shift(change, after).from_local_datetime(&local);
    /// The instant of a local time, if it has just one.
    "offset.shift_single" (change: Stamp, after: UtcOffset, local: DateTime) =>
        shift(change, after).from_local_datetime(&local).single();
    /// The first instant of a local time.
    "offset.shift_earliest" (change: Stamp, after: UtcOffset, local: DateTime) =>
        shift(change, after).from_local_datetime(&local).earliest();
    /// The last instant of a local time.
    "offset.shift_latest" (change: Stamp, after: UtcOffset, local: DateTime) =>
        shift(change, after).from_local_datetime(&local).latest();
    /// The one instant of a local time, or a panic.
    "offset.shift_unwrap" (change: Stamp, after: UtcOffset, local: DateTime) =>
        shift(change, after).from_local_datetime(&local).unwrap();
    /// The instants of a local time, mapped to UTC.
    "offset.shift_map" (change: Stamp, after: UtcOffset, local: DateTime) =>
        shift(change, after).from_local_datetime(&local).map(|found| found.naive_utc());
    /// `Debug` of each kind of `MappedLocalTime`.
    "offset.mapped_debug" () =>
        debug([LocalResult::None, LocalResult::Single(1), LocalResult::Ambiguous(1, 2)]);
    /// The same local date, at another time.
    "offset.shift_with_time" (change: Stamp, after: UtcOffset, instant: Instant, time: Time) =>
        seen(change, after, instant).with_time(time);
    /// The same, with another hour.
    "offset.shift_with_hour" (change: Stamp, after: UtcOffset, instant: Instant, hour: Hour) =>
        seen(change, after, instant).with_hour(hour);
    /// The same, with another day.
    "offset.shift_with_day" (change: Stamp, after: UtcOffset, instant: Instant, day: DayNumber) =>
        seen(change, after, instant).with_day(day);
    /// The same, with another year.
    "offset.shift_with_year" (change: Stamp, after: UtcOffset, instant: Instant, year: Year) =>
        seen(change, after, instant).with_year(year);
    /// A duration later.
    "offset.shift_checked_add_signed" (
        change: Stamp, after: UtcOffset, instant: Instant, delta: Delta
    ) =>
        seen(change, after, instant).checked_add_signed(delta);
    /// Calendar days later.
    "offset.shift_checked_add_days" (
        change: Stamp, after: UtcOffset, instant: Instant, days: Days
    ) =>
        seen(change, after, instant).checked_add_days(days);
    /// Calendar days earlier.
    "offset.shift_checked_sub_days" (
        change: Stamp, after: UtcOffset, instant: Instant, days: Days
    ) =>
        seen(change, after, instant).checked_sub_days(days);
    /// Months later.
    "offset.shift_checked_add_months" (
        change: Stamp, after: UtcOffset, instant: Instant, months: Months
    ) =>
        seen(change, after, instant).checked_add_months(months);
    /// Months earlier.
    "offset.shift_checked_sub_months" (
        change: Stamp, after: UtcOffset, instant: Instant, months: Months
    ) =>
        seen(change, after, instant).checked_sub_months(months);
    /// Parsed fields resolved in the zone, with or without an offset among them.
    "offset.shift_to_datetime_with_timezone" (
        change: Stamp, after: UtcOffset, local: DateTime, offset: UtcOffset, with_offset: Bool
    ) =>
        resolved(shift(change, after), local, with_offset.then_some(offset));
}

#[derive(Clone, Copy, Debug)]
struct Shift {
    at: i64,
    before: FixedOffset,
    after: FixedOffset,
}

/// A zone, and whether its change has passed.
#[derive(Clone, Copy, Debug)]
struct ShiftOffset(Shift, bool);

fn shift(change: input::Stamp, after: FixedOffset) -> Shift {
    Shift { at: fields(change.naive_utc()).seconds(), before: *change.offset(), after }
}

fn seen(change: input::Stamp, after: FixedOffset, instant: input::Instant) -> DateTime<Shift> {
    instant.with_timezone(&shift(change, after))
}

fn resolved(zone: Shift, local: NaiveDateTime, offset: Option<FixedOffset>) -> impl Show {
    let mut parsed = format::Parsed::new();
    let set = [
        parsed.set_year(local.year().into()),
        parsed.set_ordinal(local.ordinal().into()),
        parsed.set_hour(local.hour().into()),
        parsed.set_minute(local.minute().into()),
        parsed.set_second(local.second().into()),
        offset.map_or(Ok(()), |offset| parsed.set_offset(offset.local_minus_utc().into())),
    ];
    set.into_iter()
        .collect::<ParseResult<()>>()
        .and_then(|()| parsed.to_datetime_with_timezone(&zone))
}

impl Offset for ShiftOffset {
    fn fix(&self) -> FixedOffset {
        if self.1 { self.0.after } else { self.0.before }
    }
}

impl TimeZone for Shift {
    type Offset = ShiftOffset;
    fn from_offset(offset: &ShiftOffset) -> Shift {
        offset.0
    }
    fn offset_from_local_date(&self, local: &NaiveDate) -> LocalResult<ShiftOffset> {
        self.offset_from_local_datetime(&local.and_hms(0, 0, 0))
    }
    fn offset_from_local_datetime(&self, local: &NaiveDateTime) -> LocalResult<ShiftOffset> {
        let (before, after) = (ShiftOffset(*self, false), ShiftOffset(*self, true));
        let instant =
            |offset: FixedOffset| fields(*local).seconds() - i64::from(offset.local_minus_utc());
        match (instant(self.before) < self.at, instant(self.after) >= self.at) {
            (true, true) => LocalResult::Ambiguous(before, after),
            (true, false) => LocalResult::Single(before),
            (false, true) => LocalResult::Single(after),
            (false, false) => LocalResult::None,
        }
    }
    fn offset_from_utc_date(&self, utc: &NaiveDate) -> ShiftOffset {
        self.offset_from_utc_datetime(&utc.and_hms(0, 0, 0))
    }
    fn offset_from_utc_datetime(&self, utc: &NaiveDateTime) -> ShiftOffset {
        ShiftOffset(*self, fields(*utc).seconds() >= self.at)
    }
}
