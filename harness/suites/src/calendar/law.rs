//! What must hold of the calendars. A law that fails names the part that broke.

use timeproof_core::calendar::chinese::ChineseDate;
use timeproof_core::calendar::hebrew::{self, HebrewDate};
use timeproof_core::calendar::hijri::{Epoch, HijriDate};
use timeproof_core::calendar::japanese::JapaneseDate;
use timeproof_core::calendar::{easter, matariki, thai};
use timeproof_core::{Datelike, NaiveDate, Weekday};

use crate::body::show::HOLDS;

pub fn round_trip(date: NaiveDate) -> &'static str {
    let hebrew = HebrewDate::from_gregorian(date);
    let hebrew = HebrewDate::new(hebrew.year(), hebrew.month(), hebrew.day());
    let hijri = [Epoch::Friday, Epoch::Thursday].map(|epoch| {
        let it = HijriDate::from_gregorian(date, epoch);
        HijriDate::new(it.year(), it.month(), it.day(), epoch).map(HijriDate::to_gregorian)
    });
    let japanese = JapaneseDate::from_gregorian(date)
        .map(|it| JapaneseDate::new(it.era(), it.year(), it.month(), it.day()))
        .map(|back| back.map(JapaneseDate::to_gregorian));
    first_broken([
        (hebrew.map(HebrewDate::to_gregorian) == Some(date), "the Hebrew date leads elsewhere"),
        (hijri == [Some(date); 2], "a Hijri date leads elsewhere"),
        (japanese.is_some() == (date.year() >= 1873), "the eras have another range"),
        (japanese.is_none_or(|back| back == Some(date)), "the Japanese date leads elsewhere"),
    ])
}

pub fn chinese_round_trip(date: NaiveDate) -> &'static str {
    let chinese = ChineseDate::from_gregorian(date)
        .map(|it| ChineseDate::new(it.year(), it.month(), it.day()).map(ChineseDate::to_gregorian));
    first_broken([
        (chinese.is_some() == (1900..=2100).contains(&date.year()), "it has another range"),
        (chinese.is_none_or(|back| back == Some(date)), "the Chinese date leads elsewhere"),
    ])
}

pub fn thai_order(year: i32) -> &'static str {
    use thai::Festival::*;
    let dates = [MaghaBucha, VisakhaBucha, AsalhaBucha, KhaoPhansa, AwkPhansa]
        .map(|festival| festival.date(year));
    let [_, _, asalha, khao_phansa, _] = dates;
    let in_range = (1914..=2157).contains(&year);
    first_broken([
        (dates.iter().all(|date| date.is_some() == in_range), "a festival has another range"),
        (dates.iter().flatten().all(|date| date.year() == year), "a festival leaves its year"),
        (dates.iter().flatten().is_sorted_by(|a, b| a < b), "the festivals are out of order"),
        (asalha.and_then(|day| day.succ_opt()) == khao_phansa, "Khao Phansa is not the next day"),
    ])
}

pub fn weekdays(year: i32) -> &'static str {
    use Weekday::*;
    let falls_on = |date: Option<NaiveDate>, allowed: &[Weekday]| {
        date.is_none_or(|date| allowed.contains(&date.weekday()))
    };
    let new_year = hebrew::Festival::RoshHashanah.date(year);
    first_broken([
        (falls_on(easter::western(year), &[Sun]), "Easter is not on a Sunday"),
        (falls_on(easter::orthodox(year), &[Sun]), "Orthodox Easter is not on a Sunday"),
        (falls_on(new_year, &[Mon, Tue, Thu, Sat]), "Rosh Hashanah is on a forbidden weekday"),
        (falls_on(matariki::date(year), &[Fri]), "Matariki is not on a Friday"),
    ])
}

fn first_broken<const N: usize>(parts: [(bool, &'static str); N]) -> &'static str {
    parts.into_iter().find(|(holds, _)| !holds).map_or(HOLDS, |(_, fault)| fault)
}
