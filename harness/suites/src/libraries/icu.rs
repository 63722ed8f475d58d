//! The crate `icu_calendar`, for suite `calendar`. It declines where it is no authority.
//!
//! Of the festivals it knows only Easter. The rest are its conversions of their defining days.

use std::ops::RangeInclusive;

use icu_calendar::cal::hijri::{
    TabularAlgorithm, TabularAlgorithmEpoch, TabularAlgorithmLeapYears,
};
use icu_calendar::cal::{ChineseTraditional, Hebrew, Hijri, Japanese, Julian};
use icu_calendar::types::{Month, YearInput};
use icu_calendar::{Calendar, Date, Gregorian, Iso};
use timeproof_kit::protocol::{Greeting, PROTOCOL};
use timeproof_kit::value;

use super::peer::answers;
use super::{Library, joined};
use crate::body::show::{Show, Unsupported, list};
use crate::calendar::types::{CHURCHES, EPOCHS, ERAS, HEBREW_MONTHS};

type Years = RangeInclusive<i128>;
type Declinable<T> = Result<T, Unsupported>;

/// The years of any calendar that its constructors take.
const CONSTRUCTED: Years = -9999..=9999;
const COMMON_ERA: Years = 1..=9999;
const GREGORIAN: Years = 1583..=9999;
const JAPANESE: Years = 1873..=9999;
/// Beyond these it goes by mean motions.
const CHINESE: Years = 1900..=2100;

const HEBREW_CODES: [Month; 13] = [
    Month::new(1),
    Month::new(2),
    Month::new(3),
    Month::new(4),
    Month::new(5),
    Month::leap(5),
    Month::new(6),
    Month::new(7),
    Month::new(8),
    Month::new(9),
    Month::new(10),
    Month::new(11),
    Month::new(12),
];

pub static LIBRARY: Library =
    Library { greeting, operations: || joined(&[OPERATIONS]), reads_tz: false };

fn greeting() -> Greeting {
    let (name, version) = ("icu_calendar".into(), Some("2.4.0".into()));
    Greeting { protocol: PROTOCOL, name, version, ..Greeting::default() }
}

mod input {
    pub use crate::body::plain::{
        Bool as LeapMonth, Date as CalendarDate, DayNumber, Library, MonthNumber, Year,
        Year as ChineseYear, Year as EraYear, Year as HebrewYear, Year as HijriYear,
    };

    // A choice is its position among the names.
    pub type Church = i128;
    pub type HebrewMonth = i128;
    pub type HijriEpoch = i128;
    pub type JapaneseEra = i128;
}

answers! {
    "calendar.to_hebrew" (date: CalendarDate) => to_hebrew(date);
    "calendar.from_hebrew" (year: HebrewYear, month: HebrewMonth, day: DayNumber) =>
        gregorian(Hebrew, year, HEBREW_CODES[month as usize], day);
    "calendar.to_hijri" (date: CalendarDate, epoch: HijriEpoch) =>
        converted(date, CONSTRUCTED, hijri(epoch)).map(|date| numbers(&date));
    "calendar.from_hijri" (
        year: HijriYear, month: MonthNumber, day: DayNumber, epoch: HijriEpoch
    ) =>
        gregorian(hijri(epoch), year, Month::new(byte(month)), day);
    "calendar.to_japanese" (date: CalendarDate) => to_japanese(date);
    "calendar.from_japanese" (
        era: JapaneseEra, year: EraYear, month: MonthNumber, day: DayNumber
    ) =>
        from_japanese(ERAS[era as usize], year, Month::new(byte(month)), day);
    "calendar.to_chinese" (date: CalendarDate) =>
        converted(date, CHINESE, ChineseTraditional::new())
            .map(|date| (numbers(&date), date.month().to_input().is_leap()));
    "calendar.from_chinese" (
        year: ChineseYear, month: MonthNumber, day: DayNumber, leap: LeapMonth
    ) =>
        from_chinese(year, if leap == 1 { Month::leap } else { Month::new }(byte(month)), day);

    "calendar.easter" (year: Year) => feast(year, "Western", 0);
    "calendar.orthodox_easter" (year: Year) => feast(year, "Orthodox", 0);
    "calendar.mardi_gras" (year: Year, church: Church) =>
        feast(year, CHURCHES[church as usize], -47);
    "calendar.ash_wednesday" (year: Year, church: Church) =>
        feast(year, CHURCHES[church as usize], -46);
    "calendar.palm_sunday" (year: Year, church: Church) =>
        feast(year, CHURCHES[church as usize], -7);
    "calendar.ascension" (year: Year, church: Church) => feast(year, CHURCHES[church as usize], 39);
    "calendar.pentecost" (year: Year, church: Church) => feast(year, CHURCHES[church as usize], 49);

    "calendar.rosh_hashanah" (year: Year) => hebrew_festival(year, 1, 1);
    "calendar.yom_kippur" (year: Year) => hebrew_festival(year, 1, 10);
    "calendar.sukkot" (year: Year) => hebrew_festival(year, 1, 15);
    "calendar.hanukkah" (year: Year) => hebrew_festival(year, 3, 25);
    "calendar.purim" (year: Year) => hebrew_festival(year, 6, 14);
    "calendar.passover" (year: Year) => hebrew_festival(year, 7, 15);
    "calendar.shavuot" (year: Year) => hebrew_festival(year, 9, 6);

    "calendar.hijri_new_year" (year: Year, epoch: HijriEpoch) => hijri_festival(year, epoch, 1, 1);
    "calendar.ramadan" (year: Year, epoch: HijriEpoch) => hijri_festival(year, epoch, 9, 1);
    "calendar.eid_al_fitr" (year: Year, epoch: HijriEpoch) => hijri_festival(year, epoch, 10, 1);
    "calendar.eid_al_adha" (year: Year, epoch: HijriEpoch) => hijri_festival(year, epoch, 12, 10);

    "calendar.chinese_new_year" (year: Year) => from_chinese(year, Month::new(1), 1);
    "calendar.duanwu" (year: Year) => from_chinese(year, Month::new(5), 5);
    "calendar.mid_autumn" (year: Year) => from_chinese(year, Month::new(8), 15);
}

fn within(years: Years, year: impl Into<i128>) -> Declinable<i32> {
    let year = year.into();
    let why = Unsupported("icu_calendar is no authority for this year");
    years.contains(&year).then_some(year as i32).ok_or(why)
}

/// A field that is too large stays too large.
fn byte(field: i128) -> u8 {
    field.try_into().unwrap_or(u8::MAX)
}

fn converted<C: Calendar>(date: value::Date, years: Years, calendar: C) -> Declinable<Date<C>> {
    let iso = Date::try_new_iso(within(years, date.year)?, date.month, date.day);
    Ok(iso.expect("an argument is a real date").to_calendar(calendar))
}

fn numbers(date: &Date<impl Calendar>) -> (i32, u8, u8) {
    (date.year().extended_year(), date.month().number(), date.day_of_month().0)
}

fn plain(date: &Date<impl Calendar>) -> value::Date {
    let (year, month, day) = numbers(&date.to_calendar(Iso));
    value::Date { year, month, day }
}

/// The Gregorian date of a day of `calendar`, if there is such a day.
fn gregorian(
    calendar: impl Calendar,
    year: i128,
    month: Month,
    day: i128,
) -> Declinable<Option<value::Date>> {
    let date = Date::try_new(within(CONSTRUCTED, year)?.into(), month, byte(day), calendar);
    Ok(date.ok().map(|date| plain(&date)))
}

fn to_hebrew(date: value::Date) -> Declinable<impl Show> {
    let date = converted(date, CONSTRUCTED, Hebrew)?;
    let ((year, _, day), code) = (numbers(&date), date.month().to_input());
    let month = HEBREW_CODES.iter().position(|&each| each == code);
    Ok((year, month.map(|position| HEBREW_MONTHS[position]), day))
}

fn hijri(epoch: i128) -> Hijri<TabularAlgorithm> {
    let epoch = match EPOCHS[epoch as usize] {
        "Friday" => TabularAlgorithmEpoch::Friday,
        _ => TabularAlgorithmEpoch::Thursday,
    };
    Hijri::new_tabular(TabularAlgorithmLeapYears::TypeII, epoch)
}

fn era_of(date: &Date<Japanese>) -> Option<&'static str> {
    let code = date.era_year().era;
    ERAS.iter().copied().find(|name| name.eq_ignore_ascii_case(&code))
}

fn to_japanese(date: value::Date) -> Declinable<impl Show> {
    let date = converted(date, JAPANESE, Japanese::new())?;
    let (_, month, day) = numbers(&date);
    Ok((era_of(&date), (date.era_year().year, month, day)))
}

fn from_japanese(era: &str, year: i128, month: Month, day: i128) -> Declinable<impl Show + use<>> {
    let code = era.to_ascii_lowercase();
    let year = YearInput::EraYear(&code, within(CONSTRUCTED, year)?);
    let new_year = Date::try_new(year, Month::new(1), 1, Japanese::new());
    within(JAPANESE, new_year.map_or(i32::MAX, |date| plain(&date).year))?;
    // It lets an era's years run on past its end, and then names the day by its real era.
    let date = Date::try_new(year, month, byte(day), Japanese::new()).ok();
    Ok(date.filter(|date| era_of(date) == Some(era)).map(|date| plain(&date)))
}

fn from_chinese(year: i128, month: Month, day: i128) -> Declinable<Option<value::Date>> {
    // The year before the range lasts into it.
    within(CHINESE.start() - 1..=*CHINESE.end(), year)?;
    let date = gregorian(ChineseTraditional::new(), year, month, day)?;
    date.map(|date| within(CHINESE, date.year).map(|_| date)).transpose()
}

fn feast(year: i128, church: &str, days_after_easter: i64) -> Declinable<value::Date> {
    let year = within(GREGORIAN, year)?;
    let easter = match church {
        "Western" => plain(&Gregorian::easter(year)),
        _ => plain(&Julian::easter(year)),
    };
    Ok(easter.plus_days(days_after_easter))
}

/// Months count from Tishrei. Those from Adar on come before a Gregorian year's Rosh Hashanah.
fn hebrew_festival(year: i128, month: u8, day: i128) -> Declinable<impl Show> {
    within(COMMON_ERA, year)?;
    gregorian(Hebrew, year + if month >= 6 { 3760 } else { 3761 }, Month::new(month), day)
}

fn hijri_festival(year: i128, epoch: i128, month: u8, day: i128) -> Declinable<impl Show> {
    let year = within(COMMON_ERA, year)?;
    let hijri_year = |month, day| {
        let date = converted(value::Date { year, month, day }, COMMON_ERA, hijri(epoch));
        date.map(|date| i128::from(numbers(&date).0))
    };
    let mut dates = Vec::new();
    for each in hijri_year(1, 1)?..=hijri_year(12, 31)? {
        let date = gregorian(hijri(epoch), each, Month::new(month), day)?;
        dates.extend(date.filter(|date| date.year == year));
    }
    Ok(list(dates))
}
