//! time's values as outcomes, written from their fields and never by its own `Display`.

use time::error::{ConversionRange, Format, InvalidVariant, Parse};
use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::shape::{MONTHS, WEEKDAYS};
use timeproof_kit::value;

use super::prelude::*;

fn fields(date: Date, time: Time) -> value::DateTime {
    let (year, month, day) = date.to_calendar_date();
    let second = (time - Time::MIDNIGHT).whole_seconds() as u32;
    value::DateTime {
        date: value::Date { year, month: month.into(), day },
        time: value::Time { second, nano: time.nanosecond() },
    }
}

show_as!(Date => |date, text| text.date(fields(date, Time::MIDNIGHT).date));

show_as!(Time => |time, text| {
    text.hms((time.hour().into(), time.minute().into(), time.second().into()), time.nanosecond())
});

show_as!(PlainDateTime => |at, text| text.datetime(fields(at.date(), at.time())));

show_as!(UtcDateTime => |at, text| text.datetime(fields(at.date(), at.time())).offset(0));

show_as!(OffsetDateTime => |at, text| {
    text.datetime(fields(at.date(), at.time())).offset(at.offset().whole_seconds())
});

show_as!(UtcOffset => |offset, text| text.offset(offset.whole_seconds()));

show_as!(SignedDuration => |delta, text| text.duration(delta.whole_nanoseconds()));

show_as!(Weekday => |day, text| text.str(WEEKDAYS[usize::from(day.number_days_from_monday())]));

show_as!(Month => |month, text| text.str(MONTHS[usize::from(u8::from(month)) - 1]));

macro_rules! refuse_with_message {
    ($($error:ty),+) => {$(
        impl Refusal for $error {
            fn refuse(self, answer: &mut Answer) -> Answered {
                answer.reject(self)
            }
        }
    )+};
}

refuse_with_message!(Error, ComponentRange, ConversionRange, Format, InvalidVariant, Parse);
