//! Laws that phrases, conversions and durations keep for any anchor.

use std::string::{String, ToString};
use std::{format, vec::Vec};

use proptest::prelude::*;
use proptest::sample::select;

use super::tests::PHRASES;
use super::{PhraseErrorKind, convert, elapsed, resolve};
use crate::testing::{ZONES, config, instants};
use crate::{
    DateTime, Datelike, Days, NaiveDate, NaiveTime, TimeDelta, TimeZone, Timelike, Weekday, Zone,
};

fn weekdays() -> impl Strategy<Value = Weekday> {
    (0..7u32).prop_map(Weekday::after_monday)
}

fn at(phrase: &str, anchor: &DateTime<Zone>) -> DateTime<Zone> {
    resolve(phrase, anchor, Weekday::Mon).unwrap()
}

proptest! {
    #![proptest_config(config(0x7153))]

    #[test]
    fn periods_hold_the_anchor_and_meet(
        anchor in instants(),
        week_start in weekdays(),
        [this, next] in select(&[
            ["today", "tomorrow"],
            ["this week", "next week"],
            ["this month", "next month"],
            ["this quarter", "next quarter"],
            ["this year", "next year"],
        ]),
    ) {
        let at = |phrase: String| resolve(&phrase, &anchor, week_start).unwrap();
        let (start, next) = (at(format!("start of {this}")), at(format!("start of {next}")));
        prop_assert!(start <= anchor && anchor < next);
        prop_assert!((start.clone() - TimeDelta::seconds(1)).date_naive() < start.date_naive());
        prop_assert_eq!(at(format!("end of {this}")) + TimeDelta::seconds(1), next);
    }

    #[test]
    fn a_weekday_lies_in_its_seven_days(
        anchor in instants(),
        weekday in weekdays(),
        week_start in weekdays(),
    ) {
        let into_week = i64::from(anchor.weekday().days_since(week_start));
        for (word, first) in [("next", 1), ("last", -7), ("on", 0), ("this", -into_week)] {
            let day = resolve(&format!("{word} {weekday}"), &anchor, week_start).unwrap();
            let distance = (day.date_naive() - anchor.date_naive()).num_days();
            prop_assert_eq!(day.weekday(), weekday);
            prop_assert!((first..first + 7).contains(&distance), "{word}: {distance}");
        }
    }

    #[test]
    fn an_ordinal_weekday_is_the_calendars(
        anchor in instants(),
        weekday in weekdays(),
        count in 1..=5u8,
    ) {
        let word = ["first", "2nd", "third", "4th", "fifth"][usize::from(count - 1)];
        let day = resolve(&format!("{word} {weekday} of the month"), &anchor, Weekday::Mon);
        let (year, month) = (anchor.year(), anchor.month());
        let expected = NaiveDate::from_weekday_of_month_opt(year, month, weekday, count);
        prop_assert_eq!(day.ok().map(|day| day.date_naive()), expected);
    }

    #[test]
    fn hours_and_minutes_are_exact(anchor in instants(), hours in 0..50i64, minutes in 0..99i64) {
        let span = TimeDelta::minutes(60 * hours + minutes);
        prop_assert_eq!(at(&format!("+{hours}h{minutes}m"), &anchor) - &anchor, span);
        let before = at(&format!("{hours} hours and {minutes} minutes ago"), &anchor);
        prop_assert_eq!(before - &anchor, -span);
    }

    #[test]
    fn days_keep_the_time_on_the_clock(anchor in instants(), days in 1..4u64) {
        let local = anchor.naive_local() + Days::new(days);
        let result = at(&format!("in {days} days"), &anchor);
        match anchor.timezone().from_local_datetime(&local).earliest() {
            Some(expected) => prop_assert_eq!(result, expected),
            None => prop_assert_eq!(result - &anchor, TimeDelta::days(days as i64)),
        }
    }

    #[test]
    fn a_written_time_is_shown_or_refused(
        anchor in instants(),
        hours in 23..26u32,
        minute in 1..60u32,
    ) {
        // Within an hour of the anchor's, where its clock change is.
        let time = NaiveTime::from_hms_opt((anchor.hour() + hours) % 24, minute, 0).unwrap();
        let local = anchor.date_naive().and_time(time);
        let expected = anchor.timezone().from_local_datetime(&local).earliest();
        for format in ["%H:%M", "today at %-I:%M%P", "%I:%M %p on %B %-d, %Y", "%FT%T"] {
            let result = resolve(&local.format(format).to_string(), &anchor, Weekday::Mon);
            let result = result.map_err(|error| error.kind());
            prop_assert_eq!(result, expected.clone().ok_or(PhraseErrorKind::Skipped), "{}", format);
        }
    }

    #[test]
    fn case_and_spacing_do_not_matter(
        anchor in instants(),
        phrase in select(&PHRASES[..]),
        blank in "[ \t\r\n\u{a0}]{1,3}",
    ) {
        let typed = format!(" {phrase} ").to_uppercase().replace(' ', &blank);
        let read = |phrase| resolve(phrase, &anchor, Weekday::Mon).map_err(|error| error.kind());
        prop_assert_eq!(read(&typed), read(phrase));
    }

    #[test]
    fn a_stray_word_is_never_passed_over(
        anchor in instants(),
        phrase in select(&PHRASES[..]),
        place in any::<prop::sample::Index>(),
        stray in select(&["xx", "é", "?", "\u{663}"]),
    ) {
        let mut words: Vec<_> = phrase.split(' ').collect();
        words.insert(place.index(words.len() + 1), stray);
        let phrase = words.join(" ");
        let error = resolve(&phrase, &anchor, Weekday::Mon).err();
        prop_assert!(error.is_some_and(|error| Some(error.position()) <= phrase.find(stray)));
    }

    #[test]
    fn a_conversion_keeps_the_instant(instant in instants(), zone in select(&ZONES[..])) {
        let there = convert(&instant, &zone);
        prop_assert_eq!(there.local().timezone(), zone);
        prop_assert_eq!(there.local().naive_local() - there.offset(), instant.naive_utc());
    }

    #[test]
    fn a_duration_in_words_reads_back(start in instants(), end in instants()) {
        let span = elapsed(&start, &end);
        prop_assert_eq!(span.total(), end - &start);
        let phrase = format!("+{span}").replace("+minus", "-");
        let reached = resolve(&phrase, &DateTime::UNIX_EPOCH, Weekday::Mon).unwrap();
        prop_assert_eq!(reached.timestamp(), span.total().num_seconds());
    }
}
