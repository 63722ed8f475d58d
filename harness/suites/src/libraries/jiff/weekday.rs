//! `civil::Weekday`, which has neither `Display` nor `FromStr`.

use super::prelude::*;

answers! {
    "weekday.succ" (weekday: Weekday) => weekday.next();
    "weekday.pred" (weekday: Weekday) => weekday.previous();
    "weekday.number_from_monday" (weekday: Weekday) => weekday.to_monday_one_offset();
    "weekday.number_from_sunday" (weekday: Weekday) => weekday.to_sunday_one_offset();
    "weekday.num_days_from_monday" (weekday: Weekday) => weekday.to_monday_zero_offset();
    "weekday.num_days_from_sunday" (weekday: Weekday) => weekday.to_sunday_zero_offset();
    "weekday.days_since" (weekday: Weekday, other: Weekday) => weekday.since(other);
    "weekday.discriminant" (weekday: Weekday) => weekday as u32;
    "weekday.try_from" (number: Byte) => Weekday::from_monday_zero_offset(number);
    "weekday.eq" (weekday: Weekday, other: Weekday) => equality(weekday, other);
    "weekday.hash" (weekday: Weekday, other: Weekday) => same_hash(weekday, other);
    "weekday.debug" (weekday: Weekday) => debug(weekday);
}
