//! Parsing. Expected outcomes were observed in chrono 0.4.46.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Debug;

use super::digits::{clock, eight_digits};
use crate::format::names::{MONTHS, Names, WEEKDAYS};
use crate::format::{ParseResult, Parsed, StrftimeItems, parse_and_remainder};
use crate::{DateTime, FixedOffset, Month, NaiveDate, NaiveDateTime, NaiveTime, Utc, Weekday};

/// The value or the error's kind, as text.
fn outcome(result: ParseResult<impl Debug>) -> String {
    result.map_or_else(|error| format!("{:?}", error.kind()), |value| format!("{value:?}"))
}

#[track_caller]
fn check<T: Debug>(parse: impl Fn(&str) -> ParseResult<T>, table: &[(&str, &str)]) {
    for (text, expected) in table {
        assert_eq!(outcome(parse(text)), *expected, "{text:?}");
    }
}

#[test]
fn what_each_item_leaves_unread() {
    for (format, text, expected) in [
        ("%Y", "12345", Ok("5")),
        ("%Y", " +12345678", Ok("")),
        ("%Y", "+ 1", Err("Invalid")),
        ("%Y", "+99999999999999999999", Err("OutOfRange")),
        ("%m", "\u{3000}7x", Ok("x")),
        ("%m%m", "1 2", Err("Impossible")),
        ("%w", "7", Err("OutOfRange")),
        ("%u", "0", Err("OutOfRange")),
        ("abc", "é", Err("TooShort")),
        ("abc", "abé", Err("Invalid")),
        ("%b", "janu", Ok("u")),
        ("%B", "sept", Ok("t")),
        ("%A", "MONDAYs", Ok("s")),
        ("%p", "x", Err("TooShort")),
        ("%.f", ".1234567891234x", Ok("x")),
        ("%.f", ".", Err("TooShort")),
        ("%.3f", "x", Ok("x")),
        ("%.3f", ".1234", Ok("4")),
        ("%3f", "1xx", Err("Invalid")),
        ("%Z", "é\u{a0}b", Ok("\u{a0}b")),
        ("%z", " −01 : :30", Ok("")),
        ("%z", "Z", Err("Invalid")),
        ("%z", "+01:60", Err("OutOfRange")),
        ("%#z", "+01:", Ok("")),
        ("%#z", "+01 x", Err("TooShort")),
        ("%+", "2001- 7- 8  0:34: 6 utcx", Ok("x")),
        ("%Q", "", Err("BadFormat")),
    ] {
        let rest = parse_and_remainder(&mut Parsed::new(), text, StrftimeItems::new(format));
        let expected = expected.map_or_else(String::from, |rest| format!("{rest:?}"));
        assert_eq!(outcome(rest), expected, "{format} on {text:?}");
    }
}

#[test]
fn printed_text_reads_back() {
    let formats = ["%+", "%c%.f %z", "%G-W%V-%u %r %f %:z", "%Y %U %A %T.%9f%z", "%s%.9f %z"];
    for step in 0..1000 {
        let offset = FixedOffset::east_opt((step % 95 - 47) * 1800).unwrap();
        let utc = DateTime::from_timestamp(i64::from(step) * 300_000_007, step as u32 * 999_500);
        let value = utc.unwrap().with_timezone(&offset);
        for format in formats {
            let text = value.format(format).to_string();
            assert_eq!(DateTime::parse_from_str(&text, format), Ok(value), "{text}");
        }
        assert_eq!(value.to_string().parse(), Ok(value));
    }
}

#[test]
fn some_formats_do_not_read_their_own_output() {
    let value = DateTime::from_timestamp(1_620_210_000, 123_000_000).unwrap();
    for (format, expected) in
        [("%F %R %::z", "TooLong"), ("%F %R %:::z", "TooShort"), ("%s%3f", "TooShort")]
    {
        let text = value.format(format).to_string();
        assert_eq!(outcome(DateTime::parse_from_str(&text, format)), expected);
    }
    assert_eq!(outcome(NaiveDateTime::parse_from_str("-86400", "%s")), "Invalid");
    assert_eq!(outcome(value.naive_utc().to_string().parse::<NaiveDateTime>()), "Invalid");
    assert_eq!(outcome("+01:00:30".parse::<FixedOffset>()), "+01:00");
}

#[test]
fn percent_f_counts_nanoseconds() {
    let parsed = NaiveTime::parse_and_remainder("1:2:12.3 left", "%T.%f");
    assert_eq!(outcome(parsed), r#"(01:02:12.000000003, " left")"#);
}

#[test]
fn from_str_is_loose() {
    check(str::parse::<NaiveDate>, &[(" 2001 - 7 - 8 ", "2001-07-08"), ("2001-7-8x", "TooLong")]);
    check(
        str::parse::<NaiveTime>,
        &[(" 1 : 2 ", "01:02:00"), ("1:2 : 3.4 ", "01:02:03.400"), ("1:2:61", "TooLong")],
    );
    check(
        str::parse::<NaiveDateTime>,
        &[("2001-7-8 T 1:2:3", "2001-07-08T01:02:03"), ("2001-7-8t1:2:3", "Invalid")],
    );
    check(
        str::parse::<DateTime<Utc>>,
        &[
            ("2001-7-8 1:2:3 +0100 ", "2001-07-08T00:02:03Z"),
            ("2001-7-8 1:2:3+2400", "OutOfRange"),
            ("+262142-12-31T23:59:59-01:00", "Impossible"),
        ],
    );
    check(str::parse::<FixedOffset>, &[("−0100", "-01:00"), ("Z", "Invalid"), ("+01", "TooShort")]);
}

#[test]
fn rfc3339() {
    check(
        DateTime::parse_from_rfc3339,
        &[
            ("1985-04-12T23:20:50.52Z", "1985-04-12T23:20:50.520+00:00"),
            ("1990-12-31t15:59:60-08:00", "1990-12-31T15:59:60-08:00"),
            ("2001-07-08 00:34:00.1234567899−23:59", "2001-07-08T00:34:00.123456789-23:59"),
            ("x", "TooShort"),
            ("2001-02-30x00:34:00", "OutOfRange"),
            ("2001-13-0xT00:34:00Z", "Invalid"),
            ("2001-07-08T24:34:00", "OutOfRange"),
            ("2001-07-08T24:34:00.", "TooShort"),
            ("2001-07-08T00:34:00.Z", "Invalid"),
            ("2001-07-08T00:34:00UTC", "Invalid"),
            ("2001-07-08T00:34:00+0100", "Invalid"),
            ("2001-07-08T00:34:00+24:00", "OutOfRange"),
            ("2001-07-08T00:34:00+24:00x", "TooLong"),
        ],
    );
}

/// `%+` accepts all that the strict reader does, and shares none of its short cuts.
#[test]
fn every_length_of_fraction_is_read() {
    for (places, zone) in (0..=12).flat_map(|n| ["Z", "z", "-09:30", "−09:30"].map(|z| (n, z))) {
        let fraction = &".987654321987"[..places + usize::from(places > 0)];
        let text = format!("2031-09-03T16:05:07{fraction}{zone}");
        let loosely = DateTime::parse_from_str(&text, "%+").unwrap();
        assert_eq!(outcome(DateTime::parse_from_rfc3339(&text)), format!("{loosely:?}"));
    }
}

#[test]
fn rfc2822() {
    check(
        DateTime::parse_from_rfc2822,
        &[
            ("Fri, 21 Nov 1997 09:55:06 -0600", "1997-11-21T09:55:06-06:00"),
            ("Tue, 1 Jul 2003 10:52:37 PDT", "2003-07-01T10:52:37-07:00"),
            (" sun,8 JUL 101 00 : 34 :60 ut", "2001-07-08T00:34:60+00:00"),
            ("8 Jul 49 00:34 A", "2049-07-08T00:34:00+00:00"),
            ("8 Jul 50 00:34 -0000 (a(b)\\)) (c)", "1950-07-08T00:34:00+00:00"),
            ("Sat, 21 Nov 1997 09:55:06 -0600", "Impossible"),
            ("Sun 8", "Invalid"),
            ("8 Jul 01 00:34: 01 Z", "Invalid"),
            ("8 Jul 01 00:34 J", "Invalid"),
            ("8 Jul 01 00:34 UTC", "Invalid"),
            ("8 Jul 01 00:34 −0100", "Invalid"),
            ("8 Jul 01 00:34", "TooShort"),
            ("8 Jul 01 00:34 -0000 (a", "TooLong"),
            ("8 Jul 01 00:34 -0000 ", "TooLong"),
        ],
    );
}

/// A leading space changes nothing, but leads away from the short cut.
/// If they gave up, the full readers would hide it, and only be slower.
#[test]
fn the_short_cuts_take_usual_text() {
    for (ending, expected) in [
        ("Z", (0, 0)),
        (".5Z", (500_000_000, 0)),
        ("+05:45", (0, 20_700)),
        (".123456789-01:00", (123_456_789, -3_600)),
    ] {
        let text = format!("2031-09-03T16:05:07{ending}");
        assert_eq!(super::rfc3339::usual_ending(text.as_bytes()), Some(expected), "{text}");
    }
    for text in ["Fri, 21 Nov 1997 09:55:06 -0600", "Tue, 1 Jul 2003 10:52:37 +0000"] {
        let stamp = super::rfc2822::usual_form(text);
        assert_eq!(stamp.map(|stamp| stamp.to_rfc2822()).as_deref(), Some(text));
    }
}

#[test]
fn the_rfc2822_short_cut_agrees_with_the_full_reader() {
    for text in ["Fri, 21 Nov 1997 09:55:06 -0600", "Tue, 1 Jul 2003 10:52:37 GMT"] {
        for (index, character) in (0..text.len()).flat_map(|i| ('\0'..='ÿ').map(move |c| (i, c))) {
            let damaged = format!("{}{character}{}", &text[..index], &text[index + 1..]);
            let in_full = DateTime::parse_from_rfc2822(&format!(" {damaged}"));
            assert_eq!(outcome(DateTime::parse_from_rfc2822(&damaged)), outcome(in_full));
        }
    }
}

/// A carry can reach only the next byte, so every pair of neighbours covers every input.
#[test]
fn word_at_a_time_digits_agree_with_str_parse() {
    let number = |bytes: &[u8]| {
        let text = str::from_utf8(bytes).ok().filter(|text| !text.starts_with('+'))?;
        text.parse::<u32>().ok()
    };
    for (index, pair) in (0..7).flat_map(|i| (0..=u16::MAX).map(move |pair| (i, pair))) {
        let [mut digits, mut time] = [*b"90817263", *b"19:08:57"];
        digits[index..index + 2].copy_from_slice(&pair.to_le_bytes());
        time[index..index + 2].copy_from_slice(&pair.to_le_bytes());
        let expected = || {
            let fields = (number(&time[..2])?, number(&time[3..5])?, number(&time[6..])?);
            (time[2] == b':' && time[5] == b':').then_some(fields)
        };
        assert_eq!(eight_digits(&digits), number(&digits));
        assert_eq!(clock(&time), expected());
    }
}

#[test]
fn the_name_hash_agrees_with_a_search_on_all_ascii() {
    for code in 0..1_u32 << 21 {
        let [a, b, c] = [0, 7, 14].map(|shift| (code >> shift) as u8 & 0x7F);
        let matches = |name: &&str| name.as_bytes()[..3].eq_ignore_ascii_case(&[a, b, c]);
        assert_eq!(MONTHS.find([a, b, c]), Month::NAMES.iter().position(matches));
        assert_eq!(WEEKDAYS.find([a, b, c]), Weekday::NAMES.iter().position(matches));
    }
}

#[test]
fn a_name_hash_is_found_for_another_language() {
    let names = ["lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"];
    let table = Names::new(names);
    for (index, name) in names.iter().enumerate() {
        assert_eq!(table.find(*name.as_bytes().first_chunk().unwrap()), Some(index));
    }
}

#[test]
fn error_texts() {
    for (text, format, expected) in [
        ("13", "%m", "input is out of range"),
        ("1 2", "%m%m", "no possible date and time matching input"),
        ("1", "%m", "input is not enough for unique date and time"),
        ("x", "%m", "input contains invalid characters"),
        ("", "%m", "premature end of input"),
        ("1x", "%m", "trailing input"),
        ("", "%Q", "bad or unsupported format string"),
    ] {
        assert_eq!(NaiveDate::parse_from_str(text, format).unwrap_err().to_string(), expected);
    }
}
