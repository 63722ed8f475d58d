//! Writes values as ISO 8601 text into a reused buffer, without `core::fmt`.

use std::borrow::Cow;
use std::fmt;

use super::{Date, DateTime, SECOND, Stamp, Time};

/// Marks a leap second that does not follow second 59, which ISO 8601 cannot write.
pub const LEAP_MARK: &str = "(leap)";

/// A growing buffer of UTF-8.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub Vec<u8>);

/// The four digits of each number below 1000, which are one word to load.
static DIGITS: [[u8; 4]; 1000] = {
    let mut all = [*b"0000"; 1000];
    let mut number = 0;
    while number < 1000 {
        all[number][1] += (number / 100) as u8;
        all[number][2] += (number / 10 % 10) as u8;
        all[number][3] += (number % 10) as u8;
        number += 1;
    }
    all
};

/// The two digits of a number below 100.
#[inline]
fn pair(number: u32) -> [u8; 2] {
    let [_, _, tens, ones] = DIGITS[number as usize];
    [tens, ones]
}

impl Text {
    /// What has been written.
    pub fn as_str(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0)
    }

    /// The same, without a copy.
    pub fn into_string(self) -> String {
        String::from_utf8(self.0).expect("only whole characters are written")
    }

    /// Appends `separator`, unless this is the `position` of a list's first item.
    #[inline]
    pub fn separate(&mut self, position: usize, separator: &str) -> &mut Text {
        if position == 0 { self } else { self.str(separator) }
    }

    /// Appends `text` as it is.
    #[inline]
    pub fn str(&mut self, text: &str) -> &mut Text {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    /// Appends a number.
    #[inline]
    pub fn int(&mut self, number: impl itoa::Integer) -> &mut Text {
        self.str(itoa::Buffer::new().format(number))
    }

    /// Appends a number of at least two digits.
    #[inline]
    pub fn two(&mut self, number: u32) -> &mut Text {
        if number < 100 { self.first(2, pair(number)) } else { self.large(number) }
    }

    /// Appends `2024-02-29`, from fields that a faulty library may have put out of range.
    #[inline]
    pub fn ymd(&mut self, year: i32, month: u32, day: u32) -> &mut Text {
        if year > 9999 {
            self.str("+");
        }
        if month.max(day) > 99 {
            return self.year_and(year, *b"-").two(month).str("-").two(day);
        }
        let ([a, b], [c, d]) = (pair(month), pair(day));
        self.year_and(year, [b'-', a, b, b'-', c, d])
    }

    /// Appends `2020-W53`, likewise.
    #[inline]
    pub fn week(&mut self, year: i32, week: u32) -> &mut Text {
        if week > 99 {
            return self.year_and(year, *b"-W").large(week);
        }
        let [a, b] = pair(week);
        self.year_and(year, [b'-', b'W', a, b])
    }

    /// Appends a year of at least four digits, with a sign only if it is negative, and up to eight
    /// more bytes. One write of them all takes half the time of a write for each part.
    #[inline(always)]
    fn year_and<const N: usize>(&mut self, year: i32, rest: [u8; N]) -> &mut Text {
        if year < 0 {
            self.str("-");
        }
        let size = year.unsigned_abs();
        if size >= 10_000 {
            return self.int(size).first(N, rest);
        }
        let mut bytes = [0; 12];
        bytes[..4].copy_from_slice([pair(size / 100), pair(size % 100)].as_flattened());
        bytes[4..4 + N].copy_from_slice(&rest);
        self.first(4 + N, bytes)
    }

    /// Appends `23:59:60.500`, likewise.
    #[inline]
    pub fn hms(&mut self, (hour, minute, second): (u32, u32, u32), nano: u32) -> &mut Text {
        let (second, nano, mark) = match nano.checked_sub(1_000_000_000) {
            None => (second, nano, false),
            Some(nano) if second == 59 => (60, nano, false),
            Some(nano) => (second, nano, true),
        };
        if hour.max(minute).max(second) > 99 {
            self.two(hour).str(":").two(minute).str(":").two(second);
        } else {
            let [[a, b], [c, d], [e, f]] = [hour, minute, second].map(pair);
            self.first(8, [a, b, b':', c, d, b':', e, f]);
        }
        if mark { self.fraction(nano).str(LEAP_MARK) } else { self.fraction(nano) }
    }

    /// Appends nothing for zero, or else a point and 3, 6 or 9 digits.
    #[inline]
    pub fn fraction(&mut self, nano: u32) -> &mut Text {
        if nano >= 1_000_000_000 {
            return self.str(".").large(nano);
        }
        let [milli, micro, nano] = [nano / 1_000_000, nano / 1000 % 1000, nano % 1000];
        let count = 4 * usize::from(milli | micro | nano > 0)
            + 3 * (usize::from(micro | nano > 0) + usize::from(nano > 0));
        let digits = |group: u32| u128::from(u32::from_le_bytes(DIGITS[group as usize]) >> 8);
        let all = u128::from(b'.') | digits(milli) << 8 | digits(micro) << 32 | digits(nano) << 56;
        self.first(count, all.to_le_bytes())
    }

    /// Appends the first `count` of `bytes`. Copying a fixed size and cutting it back needs neither
    /// a call nor a branch that random values would keep mispredicting.
    #[inline]
    fn first<const N: usize>(&mut self, count: usize, bytes: [u8; N]) -> &mut Text {
        let end = self.0.len() + count;
        self.0.extend_from_slice(&bytes);
        if count < N {
            self.0.truncate(end);
        }
        self
    }

    #[cold]
    fn large(&mut self, number: u32) -> &mut Text {
        self.int(number)
    }

    /// Appends `2024-02-29`.
    #[inline]
    pub fn date(&mut self, date: Date) -> &mut Text {
        self.ymd(date.year, date.month.into(), date.day.into())
    }

    /// Appends `20240229`.
    pub fn basic_date(&mut self, date: Date) -> &mut Text {
        self.year_and(date.year, []).two(date.month.into()).two(date.day.into())
    }

    /// Appends `12:30:00`.
    #[inline]
    pub fn time(&mut self, time: Time) -> &mut Text {
        self.hms(time.hms(), time.nano)
    }

    /// Appends `2024-02-29T12:30:00`.
    #[inline]
    pub fn datetime(&mut self, datetime: DateTime) -> &mut Text {
        self.date(datetime.date).str("T").time(datetime.time)
    }

    /// Appends `2024-02-29T12:30:00+01:00`.
    #[inline]
    pub fn stamp(&mut self, stamp: Stamp) -> &mut Text {
        self.datetime(stamp.local()).offset(stamp.offset)
    }

    /// Appends `+01:00`, and the seconds unless they are zero.
    #[inline]
    pub fn offset(&mut self, seconds: i32) -> &mut Text {
        let size = seconds.unsigned_abs();
        let ([a, b], [c, d]) = (pair(size / 60 % 60), pair(size % 60));
        self.str(if seconds < 0 { "-" } else { "+" }).two(size / 3600);
        self.first(if size.is_multiple_of(60) { 3 } else { 6 }, [b':', a, b, b':', c, d])
    }

    /// Appends `-PT1.500S`.
    #[inline]
    pub fn duration(&mut self, nanos: i128) -> &mut Text {
        self.span(nanos < 0, (nanos.abs() / SECOND) as u64, (nanos.abs() % SECOND) as u32)
    }

    /// Appends a duration from its sign and size.
    #[inline]
    pub fn span(&mut self, negative: bool, seconds: u64, nano: u32) -> &mut Text {
        self.first(negative.into(), *b"-").str("PT").int(seconds).fraction(nano).str("S")
    }

    /// Appends `text` as a JSON string.
    pub fn json(&mut self, text: &str) -> &mut Text {
        // Not `any`, which stops early and so cannot be vectorized.
        if !text.bytes().fold(false, |escape, byte| escape | matches!(byte, ..b' ' | b'"' | b'\\'))
        {
            return self.str("\"").str(text).str("\"");
        }
        serde_json::to_writer(&mut self.0, text).expect("writing to memory cannot fail");
        self
    }
}

impl fmt::Write for Text {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.str(text);
        Ok(())
    }

    #[inline]
    fn write_char(&mut self, character: char) -> fmt::Result {
        match character.is_ascii() {
            true => self.0.push(character as u8),
            false => _ = self.str(character.encode_utf8(&mut [0; 4])),
        }
        Ok(())
    }
}
