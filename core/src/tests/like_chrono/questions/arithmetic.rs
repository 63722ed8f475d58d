//! Spans, and moving values by them.

use alloc::string::ToString;
use core::ops::{AddAssign, SubAssign};

use super::*;

pub fn spans_are_made(log: &mut Log) {
    for count in COUNTS {
        let small = count % 1_000_000;
        ask!(
            log,
            count,
            [
                [TimeDelta::try_weeks(count), TimeDelta::try_milliseconds(count)],
                [TimeDelta::new(count, 999_999_999), TimeDelta::new(count / 1_000, 193_000_000)],
                [TimeDelta::weeks(small), TimeDelta::days(small), TimeDelta::hours(small)],
                [
                    TimeDelta::minutes(small),
                    TimeDelta::seconds(small),
                    TimeDelta::microseconds(count)
                ],
            ]
        );
    }
    for span in spans() {
        ask!(
            log,
            span,
            [
                (span.num_weeks(), span.num_days(), span.num_hours(), span.num_minutes()),
                (span.num_seconds(), span.num_milliseconds(), span.num_microseconds()),
                (span.num_nanoseconds(), span.subsec_millis(), span.subsec_micros()),
                (span.as_seconds_f32(), span.as_seconds_f64(), span.is_zero(), span.to_string()),
                (span.abs(), -span, span.to_std()),
            ]
        );
    }
}

pub fn spans_are_combined(log: &mut Log) {
    for (a, b) in pairs(spans(), spans()) {
        ask!(log, (a, b), [a.checked_add(&b), a.checked_sub(&b)]);
    }
    for (a, b) in pairs(usual_spans(), usual_spans()) {
        ask!(log, (a, b), [a + b, a - b, [a, b].iter().sum::<TimeDelta>()]);
    }
    for (span, factor) in pairs(usual_spans(), [-7, -1, 0, 3, 1_000_003]) {
        ask!(log, (span, factor), [span.checked_mul(factor), span.checked_div(factor)]);
    }
}

/// The value after `+=`, and after `-=`.
fn moved<T: Copy + AddAssign<By> + SubAssign<By>, By: Copy>(value: T, by: By) -> [T; 2] {
    let [mut later, mut earlier] = [value; 2];
    later += by;
    earlier -= by;
    [later, earlier]
}

pub fn spans_are_added(log: &mut Log) {
    for (stamp, span) in pairs(stamps(), spans()) {
        let (date, time) = (stamp.naive_utc().date(), stamp.time());
        ask!(
            log,
            (stamp, span),
            [
                [stamp.checked_add_signed(span), stamp.checked_sub_signed(span)],
                [date.checked_add_signed(span), date.checked_sub_signed(span)],
                [time.overflowing_add_signed(span), time.overflowing_sub_signed(span)],
            ]
        );
    }
    for (stamp, span) in pairs(usual_stamps(), usual_spans()) {
        let (local, unsigned) = (stamp.naive_local(), span.abs().to_std().unwrap());
        ask!(
            log,
            (stamp, span),
            [
                (moved(stamp, span), moved(local, span), moved(local.date(), span)),
                (moved(stamp, unsigned), moved(local, unsigned), moved(local.time(), unsigned)),
            ]
        );
    }
    for (stamp, offset) in pairs(usual_stamps(), offsets()) {
        let time = stamp.time();
        ask!(log, (stamp, offset), [stamp + offset, stamp - offset, time + offset, time - offset]);
    }
    for (datetime, offset) in pairs(datetimes(), offsets()) {
        ask!(
            log,
            (datetime, offset),
            [datetime.checked_add_offset(offset), datetime.checked_sub_offset(offset),]
        );
    }
}

pub fn calendar_steps(log: &mut Log) {
    for (stamp, count) in pairs(stamps(), [0, 1, 13, 366, u32::MAX]) {
        let (utc, months, days) = (stamp.naive_utc(), Months::new(count), Days::new(count.into()));
        ask!(
            log,
            (stamp, count),
            [
                [stamp.checked_add_months(months), stamp.checked_sub_months(months)],
                [stamp.checked_add_days(days), stamp.checked_sub_days(days)],
                [utc.checked_add_months(months), utc.checked_sub_months(months)],
                [utc.checked_add_days(days), utc.checked_sub_days(days)],
            ]
        );
    }
}

pub fn distances(log: &mut Log) {
    for (a, b) in pairs(dates(), dates()) {
        ask!(log, (a, b), [a - b, a.abs_diff(b), a.years_since(b)]);
    }
    for (a, b) in pairs(times(), times()) {
        ask!(log, (a, b), [a - b]);
    }
    for (a, b) in pairs(stamps(), stamps()) {
        ask!(log, (a, b), [a - b, a.years_since(b), a.cmp(&b), a.partial_cmp(&b), a == b]);
    }
}

pub fn rounding(log: &mut Log) {
    for (stamp, step) in pairs(usual_stamps(), spans()) {
        ask!(
            log,
            (stamp, step),
            [[
                stamp.duration_trunc(step),
                stamp.duration_round(step),
                stamp.duration_round_up(step)
            ],]
        );
    }
    for (time, digits) in pairs(times(), [0, 2, 5, 9]) {
        ask!(log, (time, digits), [time.round_subsecs(digits), time.trunc_subsecs(digits)]);
    }
}
