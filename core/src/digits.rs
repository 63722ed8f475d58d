//! Decimal digits, written without the cost of `core::fmt`'s integer formatting.

use core::fmt::{self, Write};

/// `00` to `99`, end to end.
const PAIRS: &str = "\
    00010203040506070809101112131415161718192021222324252627282930313233343536373839\
    40414243444546474849505152535455565758596061626364656667686970717273747576777879\
    8081828384858687888990919293949596979899";

/// The two digits of a number below 100.
#[inline]
pub(crate) fn two_digits(number: u32) -> &'static str {
    let start = number as usize * 2;
    &PAIRS[start..start + 2]
}

/// Writes a number of up to `width` digits, with leading zeros. `width` is at most 10.
#[inline]
pub(crate) fn write_digits(out: &mut impl Write, number: u32, width: u32) -> fmt::Result {
    if width % 2 == 1 {
        out.write_str(&two_digits(number / 10u32.pow(width - 1))[1..])?;
    }
    for pair in (0..width / 2).rev() {
        out.write_str(two_digits(number / 100u32.pow(pair) % 100))?;
    }
    Ok(())
}

/// Writes a year as ISO 8601 does: four digits, or a sign and at least four outside 0 to 9999.
#[inline]
pub(crate) fn write_year(out: &mut impl Write, year: i32) -> fmt::Result {
    match year {
        0..=9999 => write_digits(out, year as u32, 4),
        _ => write!(out, "{year:+05}"),
    }
}

/// Writes `separator`, then the two digits of a number below 100.
#[inline]
pub(crate) fn write_field(out: &mut impl Write, separator: char, number: u32) -> fmt::Result {
    out.write_char(separator)?;
    out.write_str(two_digits(number))
}
