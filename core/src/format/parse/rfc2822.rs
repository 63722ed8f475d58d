//! Reading the date and time of RFC 2822 (section 3.3), with the obsolete forms of section 4.3.

use super::digits::{clock, decimal};
use super::offset;
use super::scanner::{Scanner, UNBOUNDED};
use crate::format::names::{MONTHS, WEEKDAYS};
use crate::format::{ParseError, ParseResult, Parsed, at_offset};
use crate::{DateTime, Datelike, FixedOffset, NaiveDate, Weekday};

#[inline]
pub(super) fn parse(text: &str) -> ParseResult<DateTime<FixedOffset>> {
    usual_form(text).map_or_else(|| any_form(text), Ok)
}

/// Reads the form that nearly all writers use, `Wed, 3 Sep 2031 16:05:07 +0545`.
///
/// It gives up on any other, and on any fault, so [`any_form`] alone decides the errors.
#[inline(always)]
pub(super) fn usual_form(text: &str) -> Option<DateTime<FixedOffset>> {
    let mut scanner = Scanner::new(text);
    let &[weekday @ .., b',', b' ', d0, d1] = scanner.peek::<7>().ok()? else {
        return None;
    };
    // Days of one and two digits come in no order, so this is written to need no branch.
    let is_short = d1 == b' ';
    let day = decimal(&if is_short { [b'0', d0] } else { [d0, d1] })?;
    scanner.advance(7 - usize::from(is_short));

    let [b' ', m0, m1, m2, b' ', year @ .., b' '] = scanner.take::<10>().ok()? else {
        return None;
    };
    let month = MONTHS.find([*m0, *m1, *m2])? as u32 + 1;
    let date = NaiveDate::from_ymd_opt(decimal(year)? as i32, month, day)?;
    if WEEKDAYS.short(date.weekday().num_days_from_monday() as usize) != weekday {
        return None;
    }

    let [time @ .., b' '] = scanner.take::<9>().ok()? else {
        return None;
    };
    let (hour, minute, second) = clock(time)?;
    let offset = zone(&mut scanner).ok()?;
    scanner.expect_end().ok()?;
    at_offset(date.and_hms_opt(hour, minute, second)?, offset).ok()
}

fn any_form(text: &str) -> ParseResult<DateTime<FixedOffset>> {
    let (mut scanner, mut parsed) = (Scanner::new(text), Parsed::new());
    fields(&mut scanner, &mut parsed)?;
    scanner.expect_end()?;
    parsed.to_datetime()
}

pub(super) fn fields(scanner: &mut Scanner<'_>, parsed: &mut Parsed) -> ParseResult<()> {
    date(scanner, parsed)?;
    scanner.expect_spaces()?;
    time(scanner, parsed)?;
    scanner.expect_spaces()?;
    parsed.set_offset(zone(scanner)?.into())?;
    while let Some(after) = after_comment(*scanner) {
        *scanner = after;
    }
    Ok(())
}

fn date(scanner: &mut Scanner<'_>, parsed: &mut Parsed) -> ParseResult<()> {
    scanner.skip_spaces();
    if let Ok(weekday) = scanner.short_name(&WEEKDAYS) {
        if !scanner.eat(b',') {
            return Err(ParseError::INVALID);
        }
        parsed.set_weekday(Weekday::after_monday(weekday as u32))?;
    }
    parsed.set_day(scanner.padded_number::<2>()?)?;
    scanner.expect_spaces()?;
    parsed.set_month(scanner.short_name(&MONTHS)? as i64 + 1)?;
    scanner.expect_spaces()?;

    let before = scanner.bytes().len();
    let year = scanner.number(2, UNBOUNDED)?;
    parsed.set_year(match before - scanner.bytes().len() {
        2 if year < 50 => 2000 + year,
        2 | 3 => 1900 + year,
        _ => year,
    })
}

fn time(scanner: &mut Scanner<'_>, parsed: &mut Parsed) -> ParseResult<()> {
    parsed.set_hour(scanner.number(2, 2)?)?;
    scanner.skip_spaces();
    scanner.literal(":")?;
    scanner.skip_spaces();
    parsed.set_minute(scanner.number(2, 2)?)?;

    let mut ahead = *scanner;
    ahead.skip_spaces();
    if ahead.eat(b':') {
        parsed.set_second(ahead.number(2, 2)?)?;
        *scanner = ahead;
    }
    Ok(())
}

/// A numeric offset or a zone's name, as seconds east of UTC.
#[inline(always)]
fn zone(scanner: &mut Scanner<'_>) -> ParseResult<i32> {
    match scanner.bytes().first() {
        Some(b'A'..=b'Z' | b'a'..=b'z') => scanner.detour(named_zone),
        _ => offset::rfc2822(scanner),
    }
}

fn named_zone(scanner: &mut Scanner<'_>) -> ParseResult<i32> {
    const HOURS_WEST: [(&[u8], i32); 10] = [
        (b"GMT", 0),
        (b"UT", 0),
        (b"EDT", 4),
        (b"EST", 5),
        (b"CDT", 5),
        (b"CST", 6),
        (b"MDT", 6),
        (b"MST", 7),
        (b"PDT", 7),
        (b"PST", 8),
    ];
    let len = scanner.bytes().iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let name = &scanner.bytes()[..len];
    scanner.advance(len);
    // The RFC has the military letters read as UTC, since their signs were once defined backwards.
    if len == 1 && !name.eq_ignore_ascii_case(b"J") {
        return Ok(0);
    }
    let known = HOURS_WEST.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    known.map(|(_, hours)| -3600 * hours).ok_or(ParseError::INVALID)
}

/// The position after whitespace and a whole comment, which may nest and have `\` escapes.
fn after_comment(mut scanner: Scanner<'_>) -> Option<Scanner<'_>> {
    scanner.skip_spaces();
    let mut bytes = scanner.bytes().strip_prefix(b"(")?.iter();
    let mut depth = 1_usize;
    while depth > 0 {
        match bytes.next()? {
            b'(' => depth += 1,
            b')' => depth -= 1,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    scanner.advance(scanner.bytes().len() - bytes.len());
    Some(scanner)
}
