//! A gap or a fold, in a zone with one change.

use super::prelude::*;

answers! {
    "offset.shift_from_local_datetime" (change: Stamp, after: UtcOffset, local: DateTime) =>
        instants(&shift(&change, after), local);
    "offset.shift_single" (change: Stamp, after: UtcOffset, local: DateTime) =>
        shift(&change, after).into_ambiguous_zoned_datetime(local).unambiguous();
    "offset.shift_earliest" (change: Stamp, after: UtcOffset, local: DateTime) =>
        shift(&change, after).into_ambiguous_zoned_datetime(local).earlier();
    "offset.shift_latest" (change: Stamp, after: UtcOffset, local: DateTime) =>
        shift(&change, after).into_ambiguous_zoned_datetime(local).later();
    "offset.shift_unwrap" (change: Stamp, after: UtcOffset, local: DateTime) =>
        shift(&change, after).to_zoned_datetime(local).unwrap();
    "offset.shift_with_time" (change: Stamp, after: UtcOffset, instant: Instant, time: Time) =>
        seen(&change, after, instant).with().time(time).build();
    "offset.shift_with_hour" (change: Stamp, after: UtcOffset, instant: Instant, hour: Hour) =>
        seen(&change, after, instant).with().hour(hour).build();
    "offset.shift_with_day" (change: Stamp, after: UtcOffset, instant: Instant, day: DayNumber) =>
        seen(&change, after, instant).with().day(day).build();
    "offset.shift_with_year" (change: Stamp, after: UtcOffset, instant: Instant, year: Year) =>
        seen(&change, after, instant).with().year(year).build();
    "offset.shift_checked_add_signed" (
        change: Stamp, after: UtcOffset, instant: Instant, delta: Delta
    ) =>
        seen(&change, after, instant).checked_add(delta);
    "offset.shift_checked_add_days" (
        change: Stamp, after: UtcOffset, instant: Instant, days: Days
    ) =>
        Span::new().try_days(days).and_then(|by| seen(&change, after, instant).checked_add(by));
    "offset.shift_checked_sub_days" (
        change: Stamp, after: UtcOffset, instant: Instant, days: Days
    ) =>
        Span::new().try_days(days).and_then(|by| seen(&change, after, instant).checked_sub(by));
    "offset.shift_checked_add_months" (
        change: Stamp, after: UtcOffset, instant: Instant, months: Months
    ) =>
        Span::new().try_months(months).and_then(|by| seen(&change, after, instant).checked_add(by));
    "offset.shift_checked_sub_months" (
        change: Stamp, after: UtcOffset, instant: Instant, months: Months
    ) =>
        Span::new().try_months(months).and_then(|by| seen(&change, after, instant).checked_sub(by));
}

fn seen(change: &ZonedDateTime, after: Offset, instant: Timestamp) -> ZonedDateTime {
    instant.to_zoned_datetime(shift(change, after))
}

/// jiff takes a user's own zone only as a TZif file, which RFC 9636 describes.
pub fn shift(change: &ZonedDateTime, after: Offset) -> TimeZone {
    const NAME: &[u8] = b"ANY\0";
    let mut file = Vec::with_capacity(128);
    let at = change.timestamp().as_duration().as_nanos().div_euclid(SECOND) as i64;
    // The first block is for old readers, and may leave the change out.
    for changes in [&[][..], &[at]] {
        file.extend(b"TZif2");
        file.extend([0; 27]);
        let counts = [changes.len(), 2, NAME.len()];
        file.extend(counts.iter().flat_map(|&count| (count as u32).to_be_bytes()));
        file.extend(changes.iter().flat_map(|at| at.to_be_bytes()));
        file.extend(changes.iter().map(|_| 1));
        for offset in [change.offset(), after] {
            file.extend(offset.seconds().to_be_bytes());
            file.extend([0, 0]);
        }
        file.extend(NAME);
    }
    file.extend(b"\n\n");
    TimeZone::tzif("Shift", &file).expect("the file is well formed")
}
