//! `Month`.

use super::prelude::*;

answers! {
    "month.succ" (month: Month) => month.next();
    "month.pred" (month: Month) => month.previous();
    "month.number_from_month" (month: Month) => u8::from(month);
    "month.discriminant" (month: Month) => month as u32;
    "month.name" (month: Month) => display(month);
    "month.num_days" (month: Month, year: Year) => month.length(year);
    "month.try_from" (number: Byte) => Month::try_from(number);
    "month.from_str" (text: MonthText) => text.parse::<Month>();
    "month.eq" (month: Month, other: Month) => equality(month, other);
    "month.cmp" (month: Month, other: Month) => order(month, other);
    "month.hash" (month: Month, other: Month) => same_hash(month, other);
    "month.debug" (month: Month) => debug(month);
}
