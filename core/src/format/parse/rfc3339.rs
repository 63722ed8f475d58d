//! Reading RFC 3339 strictly.

use super::digits::{clock, decimal, pairs, trailing_decimals};
use super::offset;
use super::scanner::Scanner;
use crate::format::{ParseError, ParseResult, at_offset, time_with_leap};
use crate::{DateTime, FixedOffset, NaiveDate};

/// The order of the checks decides which error a text with two faults gets. It is chrono's.
#[inline]
pub(super) fn parse(text: &str) -> ParseResult<DateTime<FixedOffset>> {
    let mut scanner = Scanner::new(text);
    let (year_and_month, day) = (scanner.take()?, scanner.take::<2>()?);
    let ([separator], time) = (scanner.take()?, scanner.take()?);

    let [century, _, year, _, _, month, ..] =
        pairs(year_and_month, b"0000-00-").ok_or(ParseError::INVALID)?;
    let day = decimal(day).ok_or(ParseError::INVALID)?;
    let date = NaiveDate::from_ymd_opt((century * 100 + year) as i32, month, day);
    let date = date.ok_or(ParseError::OUT_OF_RANGE)?;

    if !matches!(separator, b'T' | b't' | b' ') {
        return Err(ParseError::INVALID);
    }
    let (hour, minute, second) = clock(time).ok_or(ParseError::INVALID)?;
    let Some((nanosecond, offset)) = usual_ending(text.as_bytes()) else {
        return any_ending(scanner, date, (hour, minute, second));
    };
    at_offset(date.and_time(time_with_leap(hour, minute, second, nanosecond)?), offset)
}

#[cold]
fn any_ending(
    mut scanner: Scanner<'_>,
    date: NaiveDate,
    (hour, minute, second): (u32, u32, u32),
) -> ParseResult<DateTime<FixedOffset>> {
    let time = time_with_leap(hour, minute, second, scanner.fraction()?.unwrap_or(0))?;
    let offset = offset::rfc3339(&mut scanner)?;
    scanner.expect_end()?;
    at_offset(date.and_time(time), offset)
}

/// The nanoseconds and the offset, if there are at most nine decimals and all is in ASCII.
///
/// Reading from the end gives the number of decimals with no loop, whose exit would be hard to
/// predict. It gives up on any fault, so [`any_ending`] alone decides the errors.
#[inline(always)]
pub(super) fn usual_ending(text: &[u8]) -> Option<(u32, i32)> {
    const DOT: usize = "yyyy-mm-ddThh:mm:ss".len();
    let (body, offset) = match text {
        [body @ .., b'Z'] => (body, 0),
        _ => {
            let (body, &[sign, ..]) = text.split_last_chunk::<6>()?;
            let [.., hours, _, _, minutes @ ..60, _] = pairs(text.last_chunk()?, b"???00:00")?
            else {
                return None;
            };
            (body, offset::sign_of(sign)? * (hours * 3600 + minutes * 60) as i32)
        }
    };
    let fraction_len = body.len().checked_sub(DOT)?;
    let has_decimals = (fraction_len > 1) & (text[DOT] == b'.');
    if (fraction_len > 10) | (has_decimals != (fraction_len > 0)) {
        return None;
    }
    Some((trailing_decimals(body.last_chunk()?, fraction_len.saturating_sub(1))?, offset))
}
