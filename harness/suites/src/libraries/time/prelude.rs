//! What every file of bodies has in scope: time's types, and the idioms that several suites use.

pub use time::error::{ComponentRange, Error};
pub use time::format_description::well_known::{Iso8601, Rfc2822, Rfc3339};
use time::format_description::{BorrowedFormatItem, parse_strftime_borrowed};
pub use time::parsing::Parsed;
pub use time::{
    Date, Month, OffsetDateTime, PlainDateTime, SignedDuration, Time, Timestamp, UtcDateTime,
    UtcOffset, Weekday,
};
pub use timeproof_kit::value::SECOND;

pub(super) use super::input;
pub use crate::body::observe::*;
pub use crate::body::show::*;
pub(super) use crate::libraries::peer::{answers, forward, narrowed};

/// The Julian day of chrono's day number 0, which is 0000-12-31.
pub const DAY_BEFORE_CE: i32 = 1_721_425;

pub fn from_ymd(year: i32, month: u8, day: u8) -> Result<Date, ComponentRange> {
    Date::from_calendar_date(year, month.try_into()?, day)
}

pub fn iso_week((year, week, _): (i32, u8, Weekday)) -> impl Show {
    with(move |answer| {
        answer.text.week(year, week.into());
        Ok(())
    })
}

/// `SignedDuration::days`, without its panic.
pub fn checked_days(days: i64) -> Option<SignedDuration> {
    SignedDuration::DAY.checked_mul(days.try_into().ok()?)
}

/// How far an offset lies east of UTC.
pub fn length(offset: UtcOffset) -> SignedDuration {
    SignedDuration::seconds(offset.whole_seconds().into())
}

/// Prints or parses with the items of a strftime format.
pub fn strftime<T, E: Into<Error>>(
    format: &str,
    apply: impl FnOnce(&[BorrowedFormatItem]) -> Result<T, E>,
) -> Result<T, Error> {
    apply(&parse_strftime_borrowed(format)?).map_err(Into::into)
}

/// The value at the start of `text`, and the text left over.
pub fn with_remainder<'a, T>(format: &str, text: &'a str) -> Result<(T, &'a str), Error>
where
    T: TryFrom<Parsed, Error: Into<Error>>,
{
    let mut fields = Parsed::new();
    let rest = strftime(format, |items| fields.parse_items(text.as_bytes(), items))?;
    Ok((T::try_from(fields).map_err(Into::into)?, &text[text.len() - rest.len()..]))
}
