//! `Weekday`.

use super::prelude::*;

answers! {
    "weekday.succ" (weekday: Weekday) => weekday.next();
    "weekday.pred" (weekday: Weekday) => weekday.previous();
    "weekday.number_from_monday" (weekday: Weekday) => weekday.number_from_monday();
    "weekday.number_from_sunday" (weekday: Weekday) => weekday.number_from_sunday();
    "weekday.num_days_from_monday" (weekday: Weekday) => weekday.number_days_from_monday();
    "weekday.num_days_from_sunday" (weekday: Weekday) => weekday.number_days_from_sunday();
    "weekday.discriminant" (weekday: Weekday) => weekday as u32;
    "weekday.from_str" (text: WeekdayText) => text.parse::<Weekday>();
    "weekday.eq" (weekday: Weekday, other: Weekday) => equality(weekday, other);
    "weekday.hash" (weekday: Weekday, other: Weekday) => same_hash(weekday, other);
    "weekday.debug" (weekday: Weekday) => debug(weekday);
    "weekday.to_string" (weekday: Weekday) => display(weekday);
    "weekday.padded" (weekday: Weekday, flags: Flags, width: Width) =>
        padded(weekday, flags, width);
}
