//! Like types of different libraries are compared by value: the same value passes, and the
//! smallest change to it fails.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, SystemTime};

use chrono::{FixedOffset, TimeDelta, Utc};
use jiff::{ToSpan, civil};
use timeproof_test::{Function, compare};

fn agree<A, B>(old: impl Function<A>, new: impl Function<B>) -> bool {
    let said = catch_unwind(AssertUnwindSafe(|| compare(old, new).cases(5000).assert_same()));
    let said = said.err().map(|payload| *payload.downcast::<String>().unwrap());
    assert!(said.as_ref().is_none_or(|said| said.contains("functions differ")), "{said:?}");
    said.is_none()
}

/// Each of the types gives back what it is given, and so agrees with each other one.
macro_rules! all_agree {
    ($last:ty) => {};
    ($first:ty, $($other:ty),*) => {
        $(assert!(agree(|it: $first| (it, 1), |it: $other| (it, 1)), stringify!($first, $other));)*
        all_agree!($($other),*);
    };
}

#[test]
fn the_same_value_agrees_whichever_library_holds_it() {
    all_agree!(chrono::NaiveDate, civil::Date, time::Date);
    all_agree!(chrono::NaiveTime, civil::Time, time::Time);
    all_agree!(chrono::NaiveDateTime, civil::DateTime, time::PlainDateTime);
    all_agree!(
        SystemTime,
        chrono::DateTime<Utc>,
        jiff::Timestamp,
        time::UtcDateTime,
        chrono::DateTime<FixedOffset>,
        jiff::ZonedDateTime,
        time::OffsetDateTime
    );
    // Outside UTC it has an offset of its own, so it is only like an instant.
    all_agree!(chrono::DateTime<chrono::Local>, SystemTime, jiff::Timestamp, time::UtcDateTime);
    all_agree!(FixedOffset, jiff::tz::Offset, time::UtcOffset);
    all_agree!(Duration, TimeDelta, jiff::SignedDuration, time::SignedDuration, jiff::Span);
    all_agree!(chrono::Weekday, civil::Weekday, time::Weekday);
    all_agree!(chrono::Month, time::Month);
    all_agree!(u8, i64, u128);
}

#[test]
fn the_smallest_change_differs() {
    let nano = jiff::SignedDuration::from_nanos(1);
    assert!(!agree(|it: chrono::NaiveTime| it, |it: civil::Time| it + nano));
    assert!(!agree(|it: time::PlainDateTime| it, |it: civil::DateTime| it.saturating_add(nano)));
    assert!(!agree(|it: SystemTime| it, |it: jiff::Timestamp| it.checked_add(nano)));
    assert!(!agree(|it: SystemTime| it, |it: &jiff::ZonedDateTime| it.checked_add(1.second())));
    assert!(!agree(|it: Duration| it, |it: jiff::SignedDuration| it + nano));
    assert!(!agree(|it: TimeDelta| -it, |it: jiff::SignedDuration| it));
    assert!(!agree(|it: FixedOffset| it, |it: time::UtcOffset| -it));
    assert!(!agree(|it: chrono::Weekday| it, |it: time::Weekday| it.next()));
    let in_utc = |it: time::OffsetDateTime| it.checked_to_offset(time::UtcOffset::UTC);
    assert!(!agree(|it: chrono::DateTime<FixedOffset>| it, in_utc));
    assert!(!agree(|it: chrono::NaiveDateTime| it, |it: civil::DateTime| it.date()));
}

#[test]
fn text_is_never_read_as_a_value() {
    let old = |it: chrono::NaiveTime| (format!("\"{it:?}"), it);
    assert!(!agree(old, |it: civil::Time| (format!("\"{it:?}"), it)));
    assert!(!agree(
        |it: chrono::Weekday| vec![it.to_string()],
        |it: time::Weekday| [it.to_string()]
    ));
}

#[test]
fn a_day_is_24_hours_only_to_a_library_without_spans() {
    let between = |a: chrono::NaiveDate, b: chrono::NaiveDate| b - a;
    assert!(agree(between, |a: civil::Date, b: civil::Date| b - a));
    assert!(!agree(|n: u8| vec![i32::from(n).days()], |n: u8| [(i32::from(n) * 24).hours()]));
}

#[test]
fn zones_and_spans_are_drawn_whole() {
    let name = |it: jiff::tz::TimeZone| it.iana_name() == Some("Australia/Lord_Howe");
    assert!(!agree(name, |_: jiff::tz::TimeZone| false));
    let is_mixed = |it: jiff::Span| it.get_months() < 0 && it.get_days() < 0;
    assert!(!agree(is_mixed, |_: jiff::Span| false));
}

#[test]
fn a_zones_offset_keeps_its_seconds() {
    let in_paris = |it: jiff::Timestamp| it.in_tz("Europe/Paris").unwrap();
    assert!(agree(|it: SystemTime| it, in_paris));
    let late = |it: jiff::Timestamp| match in_paris(it) {
        old if old.year() == 1900 => &old + 1.second(),
        other => other,
    };
    assert!(!agree(|it: SystemTime| it, late));
}
