//! Printing and parsing, of sound text and of text with one slip in it.

use alloc::format;
use alloc::string::{String, ToString};

use lib::format::{self, DelayedFormat, Fixed, Item, Numeric, Pad, Parsed, StrftimeItems};

use super::*;

const SPECIFIERS: &str = "%Y%C%y%G%g%q%m%d%e%U%W%V%w%u%j%H%k%I%l%M%S%f%s%b%B%a%A%P%p%Z%z%+%t%n%%\
    %:z%::z%:::z%#z%.f%.3f%.6f%.9f%3f%6f%9f%-d%-Y%_Y%_j%-j%0s%Q";

/// Every kind of item, also those that no specifier gives.
fn items() -> Vec<Item<'static>> {
    let others = [
        Item::OwnedLiteral("at".into()),
        Item::OwnedSpace("  ".into()),
        Item::Numeric(Numeric::IsoYearDiv100, Pad::Zero),
        Item::Fixed(Fixed::TimezoneOffsetZ),
        Item::Fixed(Fixed::TimezoneOffsetColonZ),
        Item::Fixed(Fixed::RFC2822),
    ];
    StrftimeItems::new(SPECIFIERS).chain(others).collect()
}

/// Of years whose century chrono can print.
fn printable() -> Vec<DateTime<FixedOffset>> {
    all("2031-09-03T16:05:07.040+05:45 0009-01-01T00:00:00Z 2016-12-31T23:59:60.000010-00:30 \
        2010-10-10T10:10:10.123456789+00:00")
}

/// The text with one character cut off at, left out, doubled or replaced.
fn slips(text: &str) -> Vec<String> {
    let slips_at = |(at, old): (usize, char)| {
        let (before, after) = (&text[..at], &text[at + old.len_utf8()..]);
        let replaced = "0369 -+:.,Zxé".chars().map(|new| format!("{before}{new}{after}"));
        let others =
            [before.into(), format!("{before}{after}"), format!("{before}{old}{old}{after}")];
        replaced.chain(others).collect::<Vec<_>>()
    };
    text.char_indices().flat_map(slips_at).chain([text.into(), format!("{text} ")]).collect()
}

fn printed<'a>(
    delayed: DelayedFormat<impl Iterator<Item = &'a Item<'a>> + Clone>,
) -> Option<String> {
    let mut text = String::new();
    delayed.write_to(&mut text).ok().map(|()| text)
}

pub fn items_are_printed(log: &mut Log) {
    for (stamp, item) in pairs(printable(), items()) {
        let (items, local) = (core::iter::once(&item), stamp.naive_local());
        ask!(
            log,
            (stamp, &item),
            [
                printed(stamp.format_with_items(items.clone())),
                printed(local.format_with_items(items.clone())),
                printed(local.date().format_with_items(items.clone())),
                printed(local.time().format_with_items(items.clone())),
                item.clone().to_owned(),
            ]
        );
    }
    for date in dates() {
        ask!(log, date, [date.format("%Y %-Y %_Y %y %G %g %U %W %V %j %v").to_string()]);
    }
    for stamp in printable() {
        ask!(log, stamp, [stamp.to_rfc2822(), stamp.to_rfc3339()]);
    }
}

pub fn items_are_read(log: &mut Log) {
    for item in items() {
        let items = core::iter::once(&item);
        let sound = printed(printable()[0].format_with_items(items.clone()));
        for text in slips(&sound.unwrap_or("+0545".into())) {
            let mut fields = Parsed::new();
            let rest = format::parse_and_remainder(&mut fields, &text, items.clone());
            ask!(log, (&item, &text), [rest.map(|rest| (rest, parsed::getters(&fields)))]);
        }
    }
}

pub fn formats_are_split(log: &mut Log) {
    for text in
        slips("a %.3f%.6f%.9f%3f%6f%9f %:::z%#z%-d%T").into_iter().filter(|it| it.is_ascii())
    {
        ask!(log, text, [StrftimeItems::new(&text).parse()]);
    }
}

pub fn standard_forms_are_read(log: &mut Log) {
    for text in
        ["2031-09-03T16:05:07.040-05:45", "2016-12-31 23:59:60.123456789Z"].map(slips).concat()
    {
        ask!(
            log,
            text,
            [
                DateTime::parse_from_rfc3339(&text),
                text.parse::<DateTime<FixedOffset>>(),
                NaiveDate::parse_and_remainder(&text, "%F"),
            ]
        );
    }
    for text in ["Wed, 3 Sep 2031 16:05:07 -0545", "13 sep 31 16:05 EST (a)"].map(slips).concat() {
        ask!(log, text, [DateTime::parse_from_rfc2822(&text)]);
    }
    for text in slips("2031-09-03T16:05:07.04") {
        let (date, time) = text.split_once('T').unwrap_or((&text, &text));
        ask!(
            log,
            text,
            [text.parse::<NaiveDateTime>(), date.parse::<NaiveDate>(), time.parse::<NaiveTime>(),]
        );
    }
}
