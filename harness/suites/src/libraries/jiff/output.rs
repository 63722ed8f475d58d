//! jiff's values as outcomes, written from their fields and never by its own `Display`.

use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::shape::WEEKDAYS;

use super::prelude::*;

show_as!(Date => |date, text| text.ymd(date.year().into(), date.month() as u32, date.day() as u32));

show_as!(Time => |time, text| {
    let hms = (time.hour() as u32, time.minute() as u32, time.second() as u32);
    text.hms(hms, time.subsec_nanosecond() as u32)
});

show_as!(Offset => |offset, text| text.offset(offset.seconds()));

show_as!(ISOWeekDate => |date, text| text.week(date.year().into(), date.week() as u32));

show_as!(Weekday => |weekday, text| text.str(WEEKDAYS[weekday.to_monday_zero_offset() as usize]));

show_as!(SignedDuration => |delta, text| text.duration(delta.as_nanos()));

impl Show for DateTime {
    fn show(self, answer: &mut Answer) -> Answered {
        self.date().show(answer)?;
        answer.text.str("T");
        self.time().show(answer)
    }
}

impl Show for ZonedDateTime {
    fn show(self, answer: &mut Answer) -> Answered {
        self.datetime().show(answer)?;
        self.offset().show(answer)
    }
}

impl Show for Timestamp {
    fn show(self, answer: &mut Answer) -> Answered {
        self.to_zoned_datetime(TimeZone::UTC).show(answer)
    }
}

/// What `-` gives, which has no unit above the day.
impl Show for Span {
    fn show(self, answer: &mut Answer) -> Answered {
        self.to_duration(jiff::SpanRelativeTo::days_are_24_hours()).show(answer)
    }
}

impl Refusal for Error {
    fn refuse(self, answer: &mut Answer) -> Answered {
        answer.reject(self)
    }
}
