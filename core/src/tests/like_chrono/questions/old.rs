//! What chrono has deprecated.

use alloc::string::ToString;

use super::*;
use crate::testing::hash;

pub fn zoned_dates(log: &mut Log) {
    let zone = offsets()[2];
    let days: Vec<_> = dates().iter().map(|date| zone.from_utc_date(date)).collect();
    for day in &days {
        let found = zone.from_local_date(&day.naive_local());
        ask!(
            log,
            day,
            [
                (day.to_string(), day.naive_utc(), day.with_timezone(&Utc), day.weekday()),
                [day.succ_opt(), day.pred_opt(), day.with_year(2021), day.with_day(31)],
                [
                    day.and_hms_opt(1, 2, 3),
                    day.and_hms_opt(24, 0, 0),
                    day.and_hms_milli_opt(9, 8, 7, 6)
                ],
                [
                    found.and_time(times()[1]),
                    found.and_hms_opt(9, 8, 7),
                    found.and_hms_opt(24, 0, 0)
                ],
            ]
        );
    }
    for (day, span) in pairs(&days, spans()) {
        ask!(log, (day, span), [day.checked_add_signed(span), day.checked_sub_signed(span)]);
    }
    for (a, b) in pairs(&days, &days) {
        ask!(log, (a, b), [a - b, a.years_since(b), a.partial_cmp(&b), a == b, hash(a) == hash(b)]);
    }
}

pub fn old_constructors(log: &mut Log) {
    for count in COUNTS {
        ask!(
            log,
            count,
            [
                NaiveDateTime::from_timestamp_opt(count, 1),
                NaiveDateTime::from_timestamp_millis(count),
                NaiveDateTime::from_timestamp_micros(count),
                NaiveDateTime::from_timestamp_nanos(count),
                Utc.timestamp_millis(count / 10_000),
            ]
        );
    }
    for stamp in usual_stamps() {
        let zone = stamp.timezone();
        ask!(
            log,
            stamp,
            [
                stamp.date(),
                DateTime::<FixedOffset>::from_utc(stamp.naive_utc(), zone),
                DateTime::<FixedOffset>::from_local(stamp.naive_utc(), zone),
            ]
        );
    }
    for text in ["", "86400", "99999999999999"] {
        ask!(log, text, [Utc.datetime_from_str(text, "%s"), Utc.datetime_from_str(text, "%f")]);
    }
    ask!(log, (), [TimeDelta::min_value(), TimeDelta::max_value()]);
}
