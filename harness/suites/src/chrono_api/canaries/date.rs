//! Faults in dates.

use crate::canary::canaries;
use crate::chrono_api::bodies::output::fields;
use crate::chrono_api::bodies::prelude::*;

canaries! {
    "truncating-iso-week":
    /// Counts leap years with `/`, which truncates towards zero: wrong only before year 1.
    "date.iso_week" (date: Date) => truncating_iso_week(date);

    "hang-on-leap-day":
    /// Never answers for 29 February.
    "date.succ_opt" (date: Date) => succ_or_hang(date);

    "2100-is-leap":
    /// Has the rule for centuries, but for 2100.
    "date.leap_year" (date: Date) => date.leap_year() || date.year() == 2100;

    "months-spill-over":
    /// A month after 31 January is in March.
    "date.checked_add_months" (date: Date, months: Months) =>
        date.checked_add_months(months).map(|end| end + Days::new((date.day() - end.day()).into()));

    "leap-day-clamped":
    /// Moves 29 February to the 28th in a common year, where it should refuse.
    "date.with_year" (date: Date, year: Year) =>
        date.with_year(year).or_else(|| date.pred_opt()?.with_year(year));

    "last-date-wraps":
    /// The day after the last is the first.
    "date.succ_opt" (date: Date) => date.succ_opt().unwrap_or(NaiveDate::MIN);

    "panic-at-first-date":
    /// A checked call panics at the end of the range.
    "date.pred_opt" (date: Date) => date - Days::new(1);

    "week-53-every-year":
    /// Accepts week 53 of a year that has 52.
    "date.from_isoywd_opt" (year: Year, week: WeekNumber, weekday: Weekday) => match week {
        53 => NaiveDate::from_isoywd_opt(year, 52, weekday)
            .and_then(|date| date.checked_add_days(Days::new(7))),
        _ => NaiveDate::from_isoywd_opt(year, week, weekday),
    };

    "year-zero-is-ce":
    /// Puts year 0 in the common era.
    "date.year_ce" (date: Date) => if date.year() == 0 { (true, 0) } else { date.year_ce() };

    "birthday-a-day-late":
    /// An anniversary counts only from the next day.
    "date.years_since" (date: Date, base: Date) =>
        date.pred_opt().filter(|_| date > base).unwrap_or(date).years_since(base);
}

fn truncating_iso_week(date: NaiveDate) -> impl Show {
    let past = i64::from(date.year()) - 1;
    let days_before_year = past * 365 + past / 4 - past / 100 + past / 400;
    let weekday = (days_before_year + i64::from(date.ordinal0())).rem_euclid(7);
    let thursday = fields(date.into()).date.plus_days(3 - weekday);
    with(move |answer| {
        answer.text.week(thursday.year, thursday.ordinal().div_ceil(7).into());
        Ok(())
    })
}

fn succ_or_hang(date: NaiveDate) -> Option<NaiveDate> {
    if (date.month(), date.day()) == (2, 29) {
        loop {
            std::thread::park();
        }
    }
    date.succ_opt()
}
