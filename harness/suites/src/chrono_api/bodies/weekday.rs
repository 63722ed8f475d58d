//! `Weekday` and `WeekdaySet`.

use super::prelude::*;

operations! {
    /// The next weekday.
    "weekday.succ" (weekday: Weekday) => weekday.succ();
    /// The weekday before.
    "weekday.pred" (weekday: Weekday) => weekday.pred();
    /// Its number, where Monday is 1.
    "weekday.number_from_monday" (weekday: Weekday) => weekday.number_from_monday();
    /// Its number, where Sunday is 1.
    "weekday.number_from_sunday" (weekday: Weekday) => weekday.number_from_sunday();
    /// Its number, where Monday is 0.
    "weekday.num_days_from_monday" (weekday: Weekday) => weekday.num_days_from_monday();
    /// Its number, where Sunday is 0.
    "weekday.num_days_from_sunday" (weekday: Weekday) => weekday.num_days_from_sunday();
    /// Days since the last `other`.
    "weekday.days_since" (weekday: Weekday, other: Weekday) => weekday.days_since(other);
    /// The result of `as u32`.
    "weekday.discriminant" (weekday: Weekday) => weekday as u32;
    /// From its number, where Monday is 0.
    "weekday.try_from" (number: Byte) => Weekday::try_from(number).or(Err("OutOfRange"));
    /// `Display` and `Debug` of the error of `try_from`.
    "weekday.out_of_range_error" () =>
        Weekday::try_from(7_u8).err().map(|error| (display(error), debug(error)));
    /// `FromStr`.
    "weekday.from_str" (text: WeekdayText) => text.parse::<Weekday>().or(Err("Invalid"));
    /// `Display` and `Debug` of the error of `from_str`.
    "weekday.parse_error" () =>
        "".parse::<Weekday>().err().map(|error| (display(error.clone()), debug(error)));
    /// `==` and `!=`.
    "weekday.eq" (weekday: Weekday, other: Weekday) => equality(weekday, other);
    /// Whether the two hash alike.
    "weekday.hash" (weekday: Weekday, other: Weekday) => same_hash(weekday, other);
    /// `Debug`.
    "weekday.debug" (weekday: Weekday) => debug(weekday);
    /// `Display`.
    "weekday.to_string" (weekday: Weekday) => display(weekday);
    /// Printed with the width, fill and precision flags of `format!`.
    "weekday.padded" (weekday: Weekday, flags: Flags, width: Width) =>
        padded(weekday, flags, width);

    /// The set of no days.
    "weekday.set_empty" () => WeekdaySet::EMPTY;
    /// The set of all days.
    "weekday.set_all" () => WeekdaySet::ALL;
    /// `Default` of a set.
    "weekday.set_default" () => WeekdaySet::default();
    /// The set of one day.
    "weekday.set_single" (weekday: Weekday) => WeekdaySet::single(weekday);
    /// A set from an array.
    "weekday.set_from_array" (first: Weekday, second: Weekday, third: Weekday) =>
        WeekdaySet::from_array([first, second, third]);
    /// A set from an iterator.
    "weekday.set_from_iter" (first: Weekday, second: Weekday, third: Weekday) =>
        WeekdaySet::from_iter([first, second, third]);
    /// A set's day, if it has just one.
    "weekday.set_single_day" (set: Weekdays) => set.single_day();
    /// A set's first day, from Monday.
    "weekday.set_first" (set: Weekdays) => set.first();
    /// A set's last day, from Monday.
    "weekday.set_last" (set: Weekdays) => set.last();
    /// The number of days in a set.
    "weekday.set_len" (set: Weekdays) => set.len();
    /// Whether a set has no days.
    "weekday.set_is_empty" (set: Weekdays) => set.is_empty();
    /// Whether a set has a day.
    "weekday.set_contains" (set: Weekdays, weekday: Weekday) => set.contains(weekday);
    /// Whether the day was new, and the set with it.
    "weekday.set_insert" (set: Weekdays, weekday: Weekday) => mutated(set, |it| it.insert(weekday));
    /// Whether the day was there, and the set without it.
    "weekday.set_remove" (set: Weekdays, weekday: Weekday) => mutated(set, |it| it.remove(weekday));
    /// Whether `other` has every day of a set.
    "weekday.set_is_subset" (set: Weekdays, other: Weekdays) => set.is_subset(other);
    /// The days in both sets.
    "weekday.set_intersection" (set: Weekdays, other: Weekdays) => set.intersection(other);
    /// The days in either set.
    "weekday.set_union" (set: Weekdays, other: Weekdays) => set.union(other);
    /// The days of a set that `other` lacks.
    "weekday.set_difference" (set: Weekdays, other: Weekdays) => set.difference(other);
    /// The days in just one of two sets.
    "weekday.set_symmetric_difference" (set: Weekdays, other: Weekdays) =>
        set.symmetric_difference(other);
    /// Steps of the iterator over a set, from `start`.
    "weekday.set_iter" (set: Weekdays, start: Weekday, steps: Walk) =>
        walk(set.iter(start), steps, |count| count);
    /// `==` and `!=`.
    "weekday.set_eq" (set: Weekdays, other: Weekdays) => equality(set, other);
    /// `cmp`, `partial_cmp`, `<`, `<=`, `>` and `>=`.
    "weekday.set_cmp" (set: Weekdays, other: Weekdays) => order(set, other);
    /// Whether the two hash alike.
    "weekday.set_hash" (set: Weekdays, other: Weekdays) => same_hash(set, other);
    /// `Debug`.
    "weekday.set_debug" (set: Weekdays) => debug(set);
    /// `Display`.
    "weekday.set_to_string" (set: Weekdays) => display(set);
    /// Printed with the width, fill and precision flags of `format!`.
    "weekday.set_padded" (set: Weekdays, flags: Flags, width: Width) => padded(set, flags, width);
}
