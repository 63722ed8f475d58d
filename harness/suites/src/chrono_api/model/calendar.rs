//! Dates, by counting days.

use timeproof_kit::shape::WEEKDAYS;
use timeproof_kit::value::Date;
use timeproof_kit::value::civil::days_in_month;

use crate::body::operations;
use crate::body::plain::{self as input, in_range};
use crate::body::show::{Show, with};

const CE_DAY_OF_EPOCH: i128 = 719_163;

operations! {
    /// The day must be in its month.
    "date.from_ymd_opt" (year: Year, month: MonthNumber, day: DayNumber) =>
        from_fields(year, month, day);
    /// Days are counted from the epoch.
    "date.from_num_days_from_ce_opt" (days: CeDay) => later(Date::EPOCH, days - CE_DAY_OF_EPOCH);
    /// 365 days a year, and the leap days.
    "date.num_days_from_ce" (date: Date) => i128::from(date.days()) + CE_DAY_OF_EPOCH;
    /// The lengths of the months before, and the day.
    "date.ordinal" (date: Date) =>
        (1..date.month).map(|month| days_in_month(date.year, month)).chain([date.day])
            .map(u32::from).sum::<u32>();
    /// The epoch was a Thursday.
    "date.weekday" (date: Date) => WEEKDAYS[usize::from(date.weekday())];
    /// A week belongs to the year of its Thursday.
    "date.iso_week" (date: Date) => iso_week(date);
    /// One day on.
    "date.succ_opt" (date: Date) => later(date, 1);
    /// One day back.
    "date.pred_opt" (date: Date) => later(date, -1);
    /// Days on.
    "date.checked_add_days" (date: Date, days: Days) => later(date, days);
    /// Days back.
    "date.checked_sub_days" (date: Date, days: Days) => later(date, -days);
    /// Months on.
    "date.checked_add_months" (date: Date, months: Months) => months_later(date, months);
    /// Months back.
    "date.checked_sub_months" (date: Date, months: Months) => months_later(date, -months);
}

fn from_fields(year: i128, month: i128, day: i128) -> Option<Date> {
    let date = Date {
        year: year.try_into().ok()?,
        month: month.try_into().ok()?,
        day: day.try_into().ok()?,
    };
    let exists = (1..=12).contains(&date.month)
        && (1..=days_in_month(date.year, date.month)).contains(&date.day);
    in_range(date).filter(|_| exists)
}

fn later(date: Date, days: i128) -> Option<Date> {
    in_range(Date::from_days((i128::from(date.days()) + days).try_into().ok()?))
}

fn months_later(date: Date, months: i128) -> Option<Date> {
    let number = i128::from(date.year) * 12 + i128::from(date.month) - 1 + months;
    in_range(Date::clamped(
        number.div_euclid(12).try_into().ok()?,
        number.rem_euclid(12) as u8 + 1,
        date.day,
    ))
}

fn iso_week(date: Date) -> impl Show {
    let (year, week) = date.iso_week();
    with(move |answer| {
        answer.text.week(year, week.into());
        Ok(())
    })
}
