//! Resolving any set of fields, of which one may be wrong.

use lib::format::{Parsed, StrftimeItems, parse};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;

const EVERY_FIELD: &str = "%C %y %G %g %q %F %U %W %V %u %j %T%.f %z";

pub fn getters(it: &Parsed) -> impl Debug + use<> {
    (
        [it.year(), it.year_div_100(), it.year_mod_100(), it.offset()],
        [it.isoyear(), it.isoyear_div_100(), it.isoyear_mod_100()],
        [it.quarter(), it.month(), it.day(), it.ordinal()],
        [it.week_from_sun(), it.week_from_mon(), it.isoweek()],
        [it.hour_div_12(), it.hour_mod_12(), it.minute(), it.second(), it.nanosecond()],
        (it.weekday(), it.timestamp()),
    )
}

fn all_fields(stamp: DateTime<FixedOffset>) -> Parsed {
    let (mut fields, text) = (Parsed::new(), alloc::format!("{}", stamp.format(EVERY_FIELD)));
    parse(&mut fields, &text, StrftimeItems::new(EVERY_FIELD)).unwrap();
    fields.isoyear_div_100 = Some(stamp.iso_week().year() / 100);
    fields.timestamp = Some(stamp.timestamp());
    fields
}

pub fn fields_are_resolved(log: &mut Log) {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[1; 32]);
    let mut below = |count: u32| random.next_u32() % count;
    let stamps: Vec<DateTime<FixedOffset>> =
        all("2021-01-03T16:05:07.040+05:45 0000-06-01T00:00:00Z 2016-12-31T23:59:60.5-00:30");
    let wholes: Vec<_> = stamps.into_iter().map(all_fields).collect();
    for whole in wholes.iter().cycle().take(6_000) {
        let (mut fields, kept, mut wrong) = (whole.clone(), 2 + below(7), below(24));
        macro_rules! vary {
            ($($field:ident),+) => {$(
                wrong = wrong.wrapping_sub(1);
                if wrong == 0 {
                    let old = i64::from(fields.$field.unwrap_or(0));
                    let choices = [old - 1, old + 1, -1, 53, 100, i32::MAX.into(), i64::MAX];
                    fields.$field = choices[below(7) as usize].try_into().ok();
                } else if below(9) >= kept {
                    fields.$field = None;
                }
            )+};
        }
        vary!(year, year_div_100, year_mod_100, isoyear, isoyear_div_100, isoyear_mod_100);
        vary!(quarter, month, day, ordinal, week_from_sun, week_from_mon, isoweek);
        vary!(hour_div_12, hour_mod_12, minute, second, nanosecond, timestamp, offset);
        fields.weekday = [None, Some(Weekday::Tue), whole.weekday][below(6).min(2) as usize];
        ask!(
            log,
            getters(&fields),
            [
                (fields.to_naive_date(), fields.to_naive_time(), fields.to_fixed_offset()),
                (fields.to_datetime(), fields.to_datetime_with_timezone(&offsets()[2])),
            ]
        );
    }
}
