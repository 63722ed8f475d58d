use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::value::{Value, read};

use super::Mismatch;
use super::kept::Kept;
use super::manner::Manner;
use super::recurring::Recurring;
use super::rule::{Condition, holds};
use crate::catalog::{Case, Op, Signature};
use crate::types::tags::{FRACTION, LEAP_SECOND, Tags};
use crate::types::{DATE, DELTA, Param, STAMP, text};

fn toy() -> Op {
    let params = [("date", DATE), ("stamp", STAMP), ("delta", DELTA), ("text", text::DATE_TEXT)];
    Signature::new("toy.mix", params.map(|(name, ty)| Param::new(name, ty))).leak()
}

fn args() -> Vec<Value> {
    let stamp = read::stamp("2016-12-31T23:59:60.5-05:30").unwrap();
    let date = read::date("2024-02-29").unwrap();
    vec![Value::Date(date), Value::Stamp(stamp), Value::Int(-90_000_000_000), " noon PDT".into()]
}

fn manner(kinds: [Kind; 2], texts: [&str; 2]) -> Manner {
    let [ours, theirs] = [0, 1].map(|side| Outcome::new(kinds[side], texts[side]));
    Manner::of(toy(), &args(), Tags::NONE, [ours.as_ref(), theirs.as_ref()])
}

/// Ledgers hold these words.
#[test]
fn two_values_differ_in_a_part_and_by_an_amount() {
    for (ours, theirs, words) in [
        ("61", "60", "number: +1"),
        ("-3", "500", "number: less"),
        ("2020-W53", "2020-W52", "number: +1"),
        ("2021-W53", "2020-W52", "number: +1, and in later parts"),
        ("2024-03-01", "2024-02-28", "date: +2 d"),
        ("1969-02-03", "2069-02-03", "year: -100"),
        ("2024-01-01T00:30:00", "2023-12-31T23:30:00", "time: +1 h"),
        ("04:05:06.300", "04:05:06.000000003", "fraction: more"),
        ("23:59:59", "23:59:60", "leap second: lost"),
        ("2024-01-01T00:00:00+01:00", "2024-01-01T00:00:00+01:30", "offset: -30 min"),
        ("2024-01-08T00:00:00+02:00", "2024-01-01T00:00:00+01:00", "date: +7 d"),
        ("2024-01-08T01:00:00+02:00", "2024-01-01T00:00:00+01:00", "date: +7 d"),
        ("2024-01-01T05:30:00", "2024-01-01T00:00:00", "time: an offset"),
        ("PT1S", "PT1.001S", "duration: -1 ms"),
        ("x 2024-01-02 y", "x 2024-01-01 y", "date: +1 d"),
        ("x 2024-01-02 y", "x 2024-01-01 z", "date: +1 d, and in later parts"),
        ("2024-01-02 2024-02-02", "2024-01-01 2024-02-01", "date: +1 d"),
        ("2024-01-02 2024-02-03", "2024-01-01 2024-02-01", "date: +1 d, and in later parts"),
        ("at 1.25", "at 1.250", "text: other"),
        ("at 1.0", "at 1.002", "text: other"),
        ("day 1", "day 12", "number: -11"),
        ("2024-01-01T04:05:06", "2024-01-01 04:05:06", "text: `T` for ` `"),
        ("2024-01-01 4:05:06.0", "2024-01-01T04:05:06", "text: ` ` for `T`, and in later parts"),
        ("2024-01-01T04:05:06", "2024-01-01", "text: `datetime` for `date`"),
        ("2024-01-02 04:05:06", "2024-01-01 04:05:06", "date: +1 d"),
        ("true", "false", "text: `true` for `false`"),
        ("+01", "+01:00", "text: `` for `:#`"),
        ("Thursday", "Friday", "text: other"),
    ] {
        assert_eq!(manner([Kind::Ok; 2], [ours, theirs]).to_string(), words);
    }
}

#[test]
fn a_ledger_may_name_an_odd_amount_or_only_its_sort() {
    let manner = manner([Kind::Ok; 2], ["2024-01-15", "2024-01-01"]);
    assert!(["date", "date: more", "date: +14 d"].iter().all(|text| manner.is(text)));
    assert!(!["date: +45 d", "date: less", "date: ", "time"].iter().any(|text| manner.is(text)));
    let edit = self::manner([Kind::Ok; 2], ["Fiscal year 2024", "FY2024"]);
    assert!(edit.is("text: other") && edit.is("text: `Fiscal year ` for `FY`"));
}

#[test]
fn a_message_is_its_innermost_reason_without_its_values() {
    for (message, words) in [
        ("OutOfRange", "OutOfRange"),
        ("failed to parse: %d failed: no digits found, but got `x`", "no digits found"),
        ("parameter 'day' with value 32 is invalid", "parameter day with value is invalid"),
        ("unknown word 'noon'", "unknown word"),
        ("there is no Friday in week 53 at line 1 column 7", "there is no in week"),
        ("a 12-hour clock needs a non-empty half", "12-hour clock needs non-empty half"),
        ("cannot read 2020-jan or 3-4", "cannot read or"),
        ("ValueError: 12", "ValueError"),
        ("17", "None"),
    ] {
        assert_eq!(manner([Kind::Rejected, Kind::Ok], [message, "1"]).to_string(), words);
    }
}

#[test]
fn a_condition_reads_as_it_is_written_and_holds_up_to_its_end() {
    let (op, args) = (toy(), args());
    for (text, is_met) in [
        ("date >= 2024-02-29", true),
        ("date <= 2024-02-28", false),
        ("date.month >= March", false),
        ("date.weekday <= Thu", true),
        ("date.month in February June", true),
        ("date.weekday in Mon Wed Sun", false),
        ("date.ordinal >= 60", true),
        ("stamp <= 2016-12-31", true),
        ("stamp.utc <= 2016-12-31", false),
        ("stamp >= 2016-12-31T23:59:59.500", true),
        ("stamp.second >= 60", true),
        ("stamp.offset >= +00:00", false),
        ("stamp.offset.size >= +05:30", true),
        ("stamp.offset.second >= 1", false),
        ("delta <= -PT90S", true),
        ("delta.size <= PT89S", false),
        ("text.padding >= 1", true),
        ("text has \"PDT\"", true),
        ("text has \"PD\"", false),
    ] {
        let condition = Condition::read(op, text).unwrap();
        assert_eq!(condition.write(op).unwrap(), text);
        assert_eq!(holds(&[condition], op, &args, Tags::NONE), is_met, "{text}");
    }
    for (text, cause) in [
        ("date.hour >= 1", "unknown measure `date.hour`"),
        ("date > 2024-01-01", "`>` is not"),
        ("date >= 2024", "`2024` is not"),
        ("date.day in 1 15", "after a month or a weekday"),
        ("date.month in March Smarch", "`Smarch` is not"),
        ("text has PDT", "double quotes"),
        ("date", "it is not like"),
    ] {
        let error = format!("{:#}", Condition::read(op, text).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

/// Mismatches of 400 manners and 400 odd amounts, 600 places apart. Only the last lacks the tag of
/// all the others.
fn kept(indices: impl Iterator<Item = u64>) -> Kept {
    let (mut kept, op, outcome) = (Kept::default(), toy(), Outcome::new(Kind::Ok, ""));
    for index in indices {
        let by = if index < 400 { index.to_string() } else { String::new() };
        let manner = match index {
            400..1200 => manner([Kind::Ok; 2], [&(1001 + index * 7 % 400).to_string(), "0"]),
            _ => Manner { by, ..manner([Kind::Ok; 2], ["1", "2"]) },
        };
        let case = Case { op, args: vec![Value::Int(index.into())] };
        let keep = || Mismatch { case, ours: outcome.clone(), theirs: outcome.clone() };
        kept.add(manner, (0, index * 600), FRACTION | LEAP_SECOND.when(index < 5999), keep);
    }
    kept
}

#[test]
fn past_every_cap_the_order_of_arrival_does_not_matter_and_shards_merge() {
    let (whole, mut merged) = (kept(0..6000), Kept::default());
    [2, 0, 1].into_iter().for_each(|shard| merged.merge(kept((shard..6000).step_by(3))));
    assert_eq!(format!("{merged:?}"), format!("{whole:?}"));
    assert_eq!(format!("{:?}", kept((0..6000).rev())), format!("{whole:?}"));

    let groups = whole.groups(&Recurring::default());
    let places = Vec::from_iter(groups.values().flat_map(|group| group.places()));
    assert_eq!(groups.values().map(|group| group.all.count).sum::<u64>(), 6000);
    assert!(whole.counts().count() < 400 && places.len() < 6000);
    assert!(places.contains(&(0, 5999 * 600)));
}
