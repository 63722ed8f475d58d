//! Faults in suite `calendar`.

use timeproof_core::calendar::chinese::{self, ChineseDate};
use timeproof_core::calendar::easter;
use timeproof_core::calendar::hebrew::{self, HebrewDate};
use timeproof_core::calendar::hijri::{self, HijriDate};
use timeproof_core::calendar::japanese::JapaneseDate;

use crate::calendar::types::input;
use crate::canary::canaries;
use crate::chrono_api::bodies::prelude::*;

canaries! {
    "easter-on-25-april":
    /// Lacks Gauss's second exception, so Easter is a week late in 1954 and 2049.
    "calendar.easter" (year: Year) => easter::western(year).map(without_second_exception);

    "hijri-leap-year-15":
    /// Follows the table whose leap day is in year 15 of the thirty, not 16.
    "calendar.from_hijri" (
        year: HijriYear, month: MonthNumber, day: DayNumber, epoch: HijriEpoch
    ) =>
        with_leap_year_15(year, month, day, epoch);

    "adar-i-every-year":
    /// Takes Adar I for Adar in a common year, where it should refuse.
    "calendar.from_hebrew" (year: HebrewYear, month: HebrewMonth, day: DayNumber) =>
        HebrewDate::new(year, month, day)
            .or(HebrewDate::new(year, hebrew::Month::Adar, day)
                .filter(|_| month == hebrew::Month::AdarI))
            .map(HebrewDate::to_gregorian);

    "era-a-day-late":
    /// Gives an era's first day to the era before.
    "calendar.to_japanese" (date: CalendarDate) => with_era_of_eve(date);

    "duanwu-in-leap-month":
    /// Keeps Duanwu in the leap fifth month, where there is one.
    "calendar.duanwu" (year: Year) => ChineseDate::new(year, chinese::Month::Leap(5), 5)
        .map_or_else(|| chinese::Festival::Duanwu.date(year), |date| Some(date.to_gregorian()));
}

fn without_second_exception(easter: NaiveDate) -> NaiveDate {
    let (year, century) = (easter.year(), easter.year() / 100);
    let moon = (19 * (year % 19) + 15 + century - century / 4 - (8 * century + 13) / 25) % 30;
    let is_exception = moon == 28 && (easter.month(), easter.day()) == (4, 18);
    easter + Days::new(if is_exception { 7 } else { 0 })
}

fn with_leap_year_15(year: i32, month: u32, day: u32, epoch: hijri::Epoch) -> Option<NaiveDate> {
    let date = HijriDate::new(year, month, day, epoch)?.to_gregorian();
    if year.rem_euclid(30) == 16 { date.succ_opt() } else { Some(date) }
}

fn with_era_of_eve(date: NaiveDate) -> Option<impl Show> {
    let today = JapaneseDate::from_gregorian(date)?;
    let eve = date.pred_opt().and_then(JapaneseDate::from_gregorian);
    let named = eve.filter(|eve| eve.era() != today.era()).unwrap_or(today);
    Some((debug(named.era()), (named.year(), today.month(), today.day())))
}
