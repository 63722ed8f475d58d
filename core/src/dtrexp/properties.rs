//! Laws that tie `covers`, `next` and `intersect` to each other, and to the `dtrexp` crate.

use core::ops::Range;
use std::string::{String, ToString};
use std::{format, vec::Vec};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{Expression, validate};
use crate::testing::{config, instants};
use crate::{DateTime, TimeDelta, Zone};

const TICK: TimeDelta = TimeDelta::milliseconds(1);

fn selector(letter: char, least: i32, greatest: i32) -> impl Strategy<Value = String> {
    let value = move || prop_oneof![3 => least..=greatest, 1 => least - greatest - 1..0];
    let item = move || {
        prop_oneof![
            value().prop_map(|value| value.to_string()),
            (value(), value()).prop_map(|(first, last)| format!("{first}:{last}")),
            value().prop_map(|first| format!("{first}:*")),
        ]
    };
    let body = prop_oneof![
        3 => vec(item(), 1..3).prop_map(|items| items.join(",")),
        1 => item().prop_map(|item| format!("!{item}")),
        1 => (least..=greatest, 3..5, 1..3)
            .prop_map(|(first, step, width)| format!("{first}/{step}/{width}")),
    ];
    body.prop_map(move |body| format!("{letter}{body}"))
}

/// Up to three components, each of another kind.
fn branch() -> impl Strategy<Value = String> {
    let date = || (1955..2060, 1..=12, 1..=28).prop_map(|(y, m, d)| format!("{y}{m:02}{d:02}"));
    let time = |hours: Range<u32>| (hours, 0..4).prop_map(|(h, q)| format!("{h:02}{:02}", 15 * q));
    let periods = ["90m/40m", "7H", "24H/5H", "2D/30H", "3W", "1M/10D", "5M/2M", "1Y/3M"];
    let ordinal = (1..=7, prop_oneof![1..=5, -5..0]).prop_map(|(day, nth)| format!("E{day}#{nth}"));
    let components = std::vec![
        (1960..2100, 2..5).prop_map(|(year, step)| format!("Y{year}/{step}")).boxed(),
        selector('Q', 1, 4).boxed(),
        selector('M', 1, 12).boxed(),
        selector('W', 1, 53).boxed(),
        selector('D', 1, 31).boxed(),
        prop_oneof![selector('E', 1, 7), ordinal].boxed(),
        selector('H', 0, 23).boxed(),
        selector('m', 0, 59).boxed(),
        (time(0..3), time(3..24), any::<bool>())
            .prop_map(|(a, b, wraps)| if wraps { format!("T{b}:{a}") } else { format!("T{a}:{b}") })
            .boxed(),
        (date(), time(0..24), select(periods.to_vec()))
            .prop_map(|(date, time, period)| format!("{date}T{time}/{period}"))
            .boxed(),
        (date(), time(0..24)).prop_map(|(date, time)| format!("{date}T{time}:*")).boxed(),
    ];
    prop::sample::subsequence(components, 1..=3)
        .prop_flat_map(|parts| parts)
        .prop_map(|parts| parts.join(" "))
}

fn texts() -> impl Strategy<Value = String> {
    vec(branch(), 1..=3).prop_map(|branches| branches.join(" | "))
}

fn parse(text: &str) -> Expression {
    Expression::parse(text).unwrap()
}

/// The span's first and last milliseconds, and some spread between them.
fn samples(span: Range<DateTime<Zone>>) -> impl Iterator<Item = DateTime<Zone>> {
    let last = (span.end - &span.start).num_milliseconds() - 1;
    let steps = (0..=50).filter(move |_| last >= 0);
    steps.map(move |step| span.start.clone() + TimeDelta::milliseconds(last * step / 50))
}

/// From `start`, for some days.
fn window(start: &DateTime<Zone>, days: i64) -> Range<DateTime<Zone>> {
    start.clone()..start.clone() + TimeDelta::days(days)
}

proptest! {
    #![proptest_config(config(0x7153))]

    #[test]
    fn next_agrees_with_covers(text in texts(), after in instants()) {
        let expression = parse(&text);
        let next = expression.next(&after);
        if let Some(next) = next.clone() {
            prop_assert!(after < next.start && next.start < next.end);
            prop_assert!(!expression.covers(&(next.start.clone() - TICK)));
            prop_assert!(!expression.covers(&next.end));
            prop_assert!(samples(next).all(|time| expression.covers(&time)));
        }
        // Nothing starts earlier: coverage may only stop on the way there.
        let way = next.map_or(window(&after, 4_000), |next| after..next.start);
        prop_assert!(samples(way).map(|time| !expression.covers(&time)).is_sorted());
    }

    #[test]
    fn intersect_agrees_with_covers(text in texts(), start in instants(), days in 1..12i64) {
        let (expression, window) = (parse(&text), window(&start, days));
        let intervals: Vec<_> = expression.intersect(window.clone()).collect();
        let edges = intervals.iter().flat_map(|part| [part.start.clone(), part.end.clone()]);
        let probes = edges.flat_map(|edge| [edge.clone() - TICK, edge]);
        for time in probes.chain(samples(window.clone())).filter(|time| window.contains(time)) {
            let index = intervals.partition_point(|part| part.end <= time);
            let is_listed = intervals.get(index).is_some_and(|part| part.contains(&time));
            prop_assert_eq!(is_listed, expression.covers(&time), "{}", time);
        }
    }

    #[test]
    fn intervals_lie_apart_within_the_window(text in texts(), start in instants(), days in 0..5i64) {
        let window = window(&(start + TimeDelta::microseconds(250)), days);
        let expression = parse(&text);
        let intervals = expression.intersect(window.clone());
        let edges: Vec<_> = intervals.flat_map(|part| [part.start, part.end]).collect();
        prop_assert!(edges.is_sorted_by(|earlier, later| earlier < later));
        prop_assert!(edges.iter().all(|edge| (&window.start..=&window.end).contains(&edge)));
    }

    /// A search of one day passes over none, so this checks those that do.
    #[test]
    fn a_window_covers_as_much_as_its_days(text in texts(), start in instants()) {
        let expression = parse(&text);
        let covered = |window| -> TimeDelta {
            expression.intersect(window).map(|part| part.end - part.start).sum()
        };
        let days = (0..40).map(|day| window(&(start.clone() + TimeDelta::days(day)), 1));
        prop_assert_eq!(covered(window(&start, 40)), days.map(covered).sum::<TimeDelta>());
    }

    #[test]
    fn a_union_covers_what_either_side_does(left in texts(), right in texts(), time in instants()) {
        let either = parse(&left).covers(&time) || parse(&right).covers(&time);
        prop_assert_eq!(parse(&format!("{left}|{right}")).covers(&time), either);
    }

    #[test]
    fn a_branch_with_a_warning_never_matches(
        parts in [selector('M', 1, 12), selector('D', 1, 31)],
        start in instants(),
    ) {
        let expression = parse(&parts.join(" "));
        let never_matches = expression.intersect(window(&start, 3_000)).next().is_none();
        prop_assert_eq!(!expression.warnings().is_empty(), never_matches);
    }

    #[test]
    fn coverage_is_the_crates(text in texts(), start in instants()) {
        let (ours, theirs) = (parse(&text), ::dtrexp::parse(&text).unwrap());
        for time in samples(window(&start, 777)) {
            let expected = theirs.covers_in(time.timestamp_millis(), &::dtrexp::Tz::utc());
            prop_assert_eq!(ours.covers(&time.to_utc()), expected, "{}", time);
        }
    }

    #[test]
    fn a_near_miss_is_judged_as_the_crate_does(
        mut text in texts(),
        place in any::<Index>(),
        replacement in "[-0-9*:,/#!.| TYMDEHms]{0,2}",
    ) {
        let place = place.index(text.len());
        text.replace_range(place..=place, &replacement);
        let ours = validate(&text).map(|found| found.len()).map_err(|error| error.position());
        let theirs = ::dtrexp::validate(&text).map(|found| found.len()).map_err(|error| error.pos);
        prop_assert_eq!(ours, theirs, "{}", text);
    }
}
