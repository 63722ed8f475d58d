//! Tables for the years that most dates are in, which spare working out a month's length, its
//! first weekday and its place in the count of days.

use super::{DAY_SHIFT, MONTH_SHIFT, NaiveDate, pack};
use crate::gregorian;

const FIRST_YEAR: i32 = 1900;
const YEARS: usize = 256;

/// For each year and month: the weekday of its first day in the top three bits, and below those
/// its length. A number that is no month has no days.
static MONTHS: [[u8; 16]; YEARS] = {
    let mut table = [[0; 16]; YEARS];
    let mut index = 0;
    while index < YEARS * 12 {
        let (year, month) = (FIRST_YEAR + (index / 12) as i32, (index % 12) as u32 + 1);
        let weekday = gregorian::weekday(gregorian::day_number(year, month, 1));
        table[index / 12][month as usize] =
            (weekday << 5 | gregorian::days_in_month(year, month)) as u8;
        index += 1;
    }
    table
};

/// For each such weekday and, below it, each day: the low byte of the date.
static DAYS: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < table.len() {
        let (first, day) = (index >> 5, index & 31);
        table[index] = (day << DAY_SHIFT | ((first + day + 6) % 7)) as u8;
        index += 1;
    }
    table
};

/// For each year and month, in the order of their bits: the day number of the day before it.
static EVES: [u32; YEARS * 16] = {
    let mut table = [0; YEARS * 16];
    let mut index = 0;
    while index < YEARS * 12 {
        let (year, month) = (index / 12, index % 12 + 1);
        table[year * 16 + month] = gregorian::day_number(FIRST_YEAR + year as i32, month as u32, 0);
        index += 1;
    }
    table
};

/// The day number of a date, if it is in those years.
#[inline(always)]
pub(super) const fn day_number(date: NaiveDate) -> Option<u32> {
    let index = ((date.bits.get() - pack(FIRST_YEAR, 0, 0)) as u32 >> MONTH_SHIFT) as usize;
    if index < EVES.len() { Some(EVES[index] + date.ymd().2) } else { None }
}

/// The date, if it exists and is in those years.
#[inline(always)]
pub(super) const fn date(year: i32, month: u32, day: u32) -> Option<NaiveDate> {
    let index = year.wrapping_sub(FIRST_YEAR) as u32 as usize;
    if index >= YEARS || month >= 16 {
        return None;
    }
    let entry = MONTHS[index][month as usize];
    if day.wrapping_sub(1) >= (entry & 31) as u32 {
        return None;
    }
    let low = DAYS[(entry & !31 | day as u8) as usize];
    Some(NaiveDate::from_bits(pack(year, month, 0) | low as i32))
}
