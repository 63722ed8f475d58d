//! Months, which are plain numbers.

use super::prelude::*;

answers! {
    "month.num_days" (month: Month, year: Year) =>
        Date::new(year, month + 1, 1).map(Date::days_in_month);
}
