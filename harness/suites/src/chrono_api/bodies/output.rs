//! The library's values as outcomes, written from their fields and never by its own `Debug`.

use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::{shape, value};

use super::prelude::*;

/// The fields of a date and time.
pub fn fields(datetime: NaiveDateTime) -> value::DateTime {
    let (date, time) = (datetime.date(), datetime.time());
    let second = time.hour() * 3600 + time.minute() * 60 + time.second();
    value::DateTime {
        date: value::Date { year: date.year(), month: date.month() as u8, day: date.day() as u8 },
        time: value::Time { second, nano: time.nanosecond() },
    }
}

show_as!(NaiveDate => |date, text| text.ymd(date.year(), date.month(), date.day()));

show_as!(NaiveTime => |time, text| {
    text.hms((time.hour(), time.minute(), time.second()), time.nanosecond())
});

impl Show for NaiveDateTime {
    fn show(self, answer: &mut Answer) -> Answered {
        self.date().show(answer)?;
        answer.text.str("T");
        self.time().show(answer)
    }
}

impl<Tz: TimeZone> Show for DateTime<Tz> {
    fn show(self, answer: &mut Answer) -> Answered {
        let offset = self.offset().fix().local_minus_utc();
        value::Stamp { utc: fields(self.naive_utc()), offset }.show(answer)
    }
}

impl<Tz: TimeZone> Show for Date<Tz> {
    fn show(self, answer: &mut Answer) -> Answered {
        self.naive_utc().show(answer)?;
        self.offset().fix().show(answer)
    }
}

impl<T: Show> Show for LocalResult<T> {
    fn show(self, answer: &mut Answer) -> Answered {
        match self {
            LocalResult::None => answer.reject("None"),
            LocalResult::Single(only) => only.show(answer),
            LocalResult::Ambiguous(first, second) => (first, second).show(answer),
        }
    }
}

// `to_std` is the one old call that gives every field, even of a duration past the limits.
impl Show for Duration {
    fn show(self, answer: &mut Answer) -> Answered {
        let negative = self < Duration::zero();
        let Ok(size) = if negative { -self } else { self }.to_std() else {
            return answer.reject("a duration with no size");
        };
        answer.text.span(negative, size.as_secs(), size.subsec_nanos());
        Ok(())
    }
}

show_as!(FixedOffset => |offset, text| text.offset(offset.local_minus_utc()));

show_as!(IsoWeek => |week, text| text.week(week.year(), week.week()));

show_as!(Weekday => |weekday, text| text.str(name(weekday, &input::WEEKDAYS, shape::WEEKDAYS)));

show_as!(Month => |month, text| text.str(name(month, &input::MONTHS, shape::MONTHS)));

fn name<T: PartialEq>(variant: T, variants: &[T], names: &[&'static str]) -> &'static str {
    variants.iter().position(|each| *each == variant).map_or("?", |position| names[position])
}

impl Show for WeekdaySet {
    fn show(self, answer: &mut Answer) -> Answered {
        list(input::WEEKDAYS.into_iter().filter(|&day| self.contains(day))).show(answer)
    }
}

impl Refusal for ParseError {
    fn refuse(self, answer: &mut Answer) -> Answered {
        answer.reject(format_args!("{:?}", self.kind()))
    }
}

impl Refusal for RoundingError {
    fn refuse(self, answer: &mut Answer) -> Answered {
        answer.reject(format_args!("{self:?}"))
    }
}
