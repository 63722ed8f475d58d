//! The parameter types of suite `calendar`, and the core's dates as outcomes.

use timeproof_cases::types::number::I32;
use timeproof_core::calendar::chinese::ChineseDate;
use timeproof_core::calendar::hebrew::HebrewDate;
use timeproof_core::calendar::hijri::HijriDate;
use timeproof_core::calendar::japanese::JapaneseDate;
use timeproof_core::calendar::{easter, hebrew, hijri, japanese};
use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::shape::Shape;
use timeproof_kit::value::Value;

use super::draw;
use crate::body::Input;
use crate::body::show::{Show, debug};
use crate::input::Library;
use crate::own_types::{new, own_types};

/// In the order of the civil year. `Adar` is Adar II in a leap year.
pub const HEBREW_MONTHS: &[&str] = &[
    "Tishrei", "Heshvan", "Kislev", "Tevet", "Shevat", "AdarI", "Adar", "Nisan", "Iyar", "Sivan",
    "Tammuz", "Av", "Elul",
];
pub const ERAS: &[&str] = &["Meiji", "Taisho", "Showa", "Heisei", "Reiwa"];
pub const EPOCHS: &[&str] = &["Friday", "Thursday"];
pub const CHURCHES: &[&str] = &["Western", "Orthodox"];

own_types! {
    /// A Gregorian date, mostly where some reference knows another calendar.
    CalendarDate: timeproof_core::NaiveDate = new(Shape::Date, &|it| Value::Date(draw::date(it)));
    /// A year Anno Mundi.
    HebrewYear: i32 = new(I32, &|it| draw::year(it, 70, 1, 9999));
    /// A Hebrew month, by name.
    HebrewMonth: super::hebrew::Month = new(Shape::Choice(HEBREW_MONTHS), &draw::any);
    /// A year Anno Hegirae; 0 is the year before 1.
    HijriYear: i32 = new(I32, &|it| draw::year(it, 70, -640, 9666));
    /// The weekday on which the Hijri calendar begins.
    HijriEpoch: super::hijri::Epoch = new(Shape::Choice(EPOCHS), &draw::any).or("Friday");
    /// A Japanese era, by name.
    JapaneseEra: super::japanese::Era = new(Shape::Choice(ERAS), &draw::any);
    /// A year of an era, from 1.
    EraYear: i32 = new(I32, &draw::era_year);
    /// The Gregorian year in which a Chinese year begins.
    ChineseYear: i32 = new(I32, &|it| draw::year(it, 25, 1899, 2100));
    /// Whether a Chinese month is the leap month of its number.
    LeapMonth: bool = new(Shape::Bool, &|it| it.chance(25).into()).or("false");
    /// Whose Easter a feast moves with.
    Church: super::easter::Church = new(Shape::Choice(CHURCHES), &draw::any).or("Western");
    /// A Gregorian year, often one of the few that Matariki's statute lists.
    MatarikiYear: i32 = new(I32, &|it| draw::year(it, 25, 2022, 2052));
}

/// Gives the core's variants for a choice, in the order of its names.
macro_rules! choices {
    ($($type:ty = $variants:expr;)*) => {$(
        impl Input<'_, Library> for $type {
            fn build(value: &Value) -> Option<Self> {
                $variants.get(value.int()? as usize).copied()
            }
        }
    )*};
}

choices! {
    hebrew::Month = Self::ALL;
    hijri::Epoch = [Self::Friday, Self::Thursday];
    japanese::Era = [Self::Meiji, Self::Taisho, Self::Showa, Self::Heisei, Self::Reiwa];
    easter::Church = [Self::Western, Self::Orthodox];
}

// Each date is written as the arguments that would convert it back.

impl Show for HebrewDate {
    fn show(self, answer: &mut Answer) -> Answered {
        (self.year(), HEBREW_MONTHS[self.month() as usize], self.day()).show(answer)
    }
}

impl Show for HijriDate {
    fn show(self, answer: &mut Answer) -> Answered {
        (self.year(), self.month(), self.day()).show(answer)
    }
}

impl Show for JapaneseDate {
    fn show(self, answer: &mut Answer) -> Answered {
        (debug(self.era()), (self.year(), self.month(), self.day())).show(answer)
    }
}

impl Show for ChineseDate {
    fn show(self, answer: &mut Answer) -> Answered {
        ((self.year(), self.month().number(), self.day()), self.month().is_leap()).show(answer)
    }
}
