//! The operations: conversions both ways, and festivals by Gregorian year.

use std::cell::RefCell;

use foldhash::HashMap;
use timeproof_core::calendar::chinese::{self, ChineseDate};
use timeproof_core::calendar::easter::{self, Feast};
use timeproof_core::calendar::hebrew::{self, HebrewDate};
use timeproof_core::calendar::hijri::{self, HijriDate};
use timeproof_core::calendar::japanese::{self, JapaneseDate};
use timeproof_core::calendar::{age, matariki, thai};

use super::law;
use super::types::input;
use crate::chrono_api::bodies::prelude::*;

operations! {
    /// A date's Hebrew year, month and day.
    "calendar.to_hebrew" (date: CalendarDate) => HebrewDate::from_gregorian(date);
    /// The Gregorian date of a Hebrew one.
    "calendar.from_hebrew" (year: HebrewYear, month: HebrewMonth, day: DayNumber) =>
        HebrewDate::new(year, month, day).map(HebrewDate::to_gregorian);
    /// A date's tabular Hijri year, month and day.
    "calendar.to_hijri" (date: CalendarDate, epoch: HijriEpoch) =>
        HijriDate::from_gregorian(date, epoch);
    /// The Gregorian date of a tabular Hijri one.
    "calendar.from_hijri" (
        year: HijriYear, month: MonthNumber, day: DayNumber, epoch: HijriEpoch
    ) =>
        HijriDate::new(year, month, day, epoch).map(HijriDate::to_gregorian);
    /// A date's Japanese era, year, month and day.
    "calendar.to_japanese" (date: CalendarDate) => JapaneseDate::from_gregorian(date);
    /// The Gregorian date of a day within a Japanese era.
    "calendar.from_japanese" (
        era: JapaneseEra, year: EraYear, month: MonthNumber, day: DayNumber
    ) =>
        JapaneseDate::new(era, year, month, day).map(JapaneseDate::to_gregorian);
    /// A date's Chinese year, month and day, and whether the month is a leap month.
    "calendar.to_chinese" (date: CalendarDate) => ChineseDate::from_gregorian(date);
    /// The Gregorian date of a Chinese one.
    "calendar.from_chinese" (
        year: ChineseYear, month: MonthNumber, day: DayNumber, leap: LeapMonth
    ) =>
        ChineseDate::new(year, chinese_month(month, leap), day).map(ChineseDate::to_gregorian);

    /// A person's age on a date, in whole years.
    "calendar.age" (born: Date, on: Date) => age(born, on);

    /// Western Easter Sunday.
    "calendar.easter" (year: Year) => easter::western(year);
    /// Orthodox Easter Sunday, as a Gregorian date.
    "calendar.orthodox_easter" (year: Year) => easter::orthodox(year);
    /// The day before Ash Wednesday.
    "calendar.mardi_gras" (year: Year, church: Church) => Feast::MardiGras.date(year, church);
    /// 46 days before Easter.
    "calendar.ash_wednesday" (year: Year, church: Church) => Feast::AshWednesday.date(year, church);
    /// The Sunday before Easter.
    "calendar.palm_sunday" (year: Year, church: Church) => Feast::PalmSunday.date(year, church);
    /// The fortieth day of Easter.
    "calendar.ascension" (year: Year, church: Church) => Feast::Ascension.date(year, church);
    /// The fiftieth day of Easter.
    "calendar.pentecost" (year: Year, church: Church) => Feast::Pentecost.date(year, church);

    /// 1 Tishrei.
    "calendar.rosh_hashanah" (year: Year) => hebrew::Festival::RoshHashanah.date(year);
    /// 10 Tishrei.
    "calendar.yom_kippur" (year: Year) => hebrew::Festival::YomKippur.date(year);
    /// 15 Tishrei.
    "calendar.sukkot" (year: Year) => hebrew::Festival::Sukkot.date(year);
    /// The 25 Kislev that follows the year's Rosh Hashanah.
    "calendar.hanukkah" (year: Year) => hebrew::Festival::Hanukkah.date(year);
    /// 14 Adar, or Adar II.
    "calendar.purim" (year: Year) => hebrew::Festival::Purim.date(year);
    /// 15 Nisan.
    "calendar.passover" (year: Year) => hebrew::Festival::Passover.date(year);
    /// 6 Sivan.
    "calendar.shavuot" (year: Year) => hebrew::Festival::Shavuot.date(year);

    /// Each 1 Muharram in a Gregorian year.
    "calendar.hijri_new_year" (year: Year, epoch: HijriEpoch) =>
        hijri::Festival::NewYear.dates(year, epoch).map(list);
    /// Each 1 Ramadan in a Gregorian year.
    "calendar.ramadan" (year: Year, epoch: HijriEpoch) =>
        hijri::Festival::Ramadan.dates(year, epoch).map(list);
    /// Each 1 Shawwal in a Gregorian year.
    "calendar.eid_al_fitr" (year: Year, epoch: HijriEpoch) =>
        hijri::Festival::EidAlFitr.dates(year, epoch).map(list);
    /// Each 10 Dhu al-Hijjah in a Gregorian year.
    "calendar.eid_al_adha" (year: Year, epoch: HijriEpoch) =>
        hijri::Festival::EidAlAdha.dates(year, epoch).map(list);

    /// 1 January.
    "calendar.japanese_new_year" (year: Year) => japanese::Festival::NewYear.date(year);
    /// The eve of the start of spring in Japan.
    "calendar.setsubun" (year: Year) => japanese::Festival::Setsubun.date(year);
    /// The day of the March equinox in Japan.
    "calendar.vernal_equinox" (year: Year) => japanese::Festival::VernalEquinox.date(year);
    /// 8 April.
    "calendar.hana_matsuri" (year: Year) => japanese::Festival::HanaMatsuri.date(year);
    /// 7 July.
    "calendar.tanabata" (year: Year) => japanese::Festival::Tanabata.date(year);
    /// 15 August.
    "calendar.obon" (year: Year) => japanese::Festival::Obon.date(year);
    /// The day of the September equinox in Japan.
    "calendar.autumnal_equinox" (year: Year) => japanese::Festival::AutumnalEquinox.date(year);
    /// 15 November.
    "calendar.shichi_go_san" (year: Year) => japanese::Festival::ShichiGoSan.date(year);

    /// The first day of the first Chinese month.
    "calendar.chinese_new_year" (year: Year) => remembered(chinese::Festival::NewYear, year);
    /// The day in China when the sun reaches longitude 15°.
    "calendar.qingming" (year: Year) => remembered(chinese::Festival::Qingming, year);
    /// The fifth day of the fifth Chinese month.
    "calendar.duanwu" (year: Year) => remembered(chinese::Festival::Duanwu, year);
    /// The fifteenth day of the eighth Chinese month.
    "calendar.mid_autumn" (year: Year) => remembered(chinese::Festival::MidAutumn, year);

    /// The full moon of the third Thai month, or the fourth in a year of thirteen.
    "calendar.magha_bucha" (year: Year) => thai::Festival::MaghaBucha.date(year);
    /// The full moon of the sixth Thai month, or the seventh in a year of thirteen.
    "calendar.visakha_bucha" (year: Year) => thai::Festival::VisakhaBucha.date(year);
    /// The full moon of the last eighth Thai month.
    "calendar.asalha_bucha" (year: Year) => thai::Festival::AsalhaBucha.date(year);
    /// The first day of the Thai rains retreat.
    "calendar.khao_phansa" (year: Year) => thai::Festival::KhaoPhansa.date(year);
    /// The full moon of the eleventh Thai month.
    "calendar.awk_phansa" (year: Year) => thai::Festival::AwkPhansa.date(year);

    /// New Zealand's Matariki public holiday.
    "calendar.matariki" (year: MatarikiYear) => matariki::date(year);

    /// A Hebrew, Hijri or Japanese date leads back to its day. Eras are given from 1873.
    "law.calendar_round_trip" (date: Date) => law::round_trip(date);
    /// A Chinese date leads back to its day, and is given just for 1900 to 2100.
    "law.calendar_chinese_round_trip" (date: CalendarDate) => law::chinese_round_trip(date);
    /// The Thai festivals keep their order and year; Khao Phansa is the day after Asalha Bucha.
    "law.calendar_thai_order" (year: Year) => law::thai_order(year);
    /// Easter, Rosh Hashanah and Matariki fall on the weekdays that their rules allow.
    "law.calendar_weekdays" (year: Year) => law::weekdays(year);
}

fn chinese_month(number: u32, leap: bool) -> chinese::Month {
    if leap { chinese::Month::Leap(number) } else { chinese::Month::Common(number) }
}

/// The core's date for a festival. Its astronomy is slow, and draws repeat the same 201 years.
fn remembered(festival: chinese::Festival, year: i32) -> Option<NaiveDate> {
    type Dates = HashMap<(chinese::Festival, i32), NaiveDate>;
    thread_local!(static DATES: RefCell<Dates> = RefCell::default());
    DATES.with_borrow_mut(|dates| {
        let known = dates.get(&(festival, year)).copied();
        known.or_else(|| {
            festival.date(year).inspect(|&date| _ = dates.insert((festival, year), date))
        })
    })
}
