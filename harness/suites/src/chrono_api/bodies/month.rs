//! `Month`.

use super::prelude::*;

operations! {
    /// The next month.
    "month.succ" (month: Month) => month.succ();
    /// The month before.
    "month.pred" (month: Month) => month.pred();
    /// Its number, where January is 1.
    "month.number_from_month" (month: Month) => month.number_from_month();
    /// The result of `as u32`.
    "month.discriminant" (month: Month) => month as u32;
    /// Its English name.
    "month.name" (month: Month) => month.name();
    /// Its length in a year.
    "month.num_days" (month: Month, year: Year) => month.num_days(year);
    /// From its number, where January is 1.
    "month.try_from" (number: Byte) => Month::try_from(number).or(Err("OutOfRange"));
    /// `FromStr`.
    "month.from_str" (text: MonthText) => text.parse::<Month>().or(Err("Invalid"));
    /// `Display` and `Debug` of the error of `from_str`.
    "month.parse_error" () =>
        "".parse::<Month>().err().map(|error| (display(error.clone()), debug(error)));
    /// `==` and `!=`.
    "month.eq" (month: Month, other: Month) => equality(month, other);
    /// `cmp`, `partial_cmp`, `<`, `<=`, `>` and `>=`.
    "month.cmp" (month: Month, other: Month) => order(month, other);
    /// Whether the two hash alike.
    "month.hash" (month: Month, other: Month) => same_hash(month, other);
    /// `Debug`.
    "month.debug" (month: Month) => debug(month);
}
