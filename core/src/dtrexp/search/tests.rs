//! The search's short cuts. Without them it would give the same answers, a day at a time.

use super::*;
use crate::dtrexp::Expression;
use crate::dtrexp::millis::HOUR;

/// 1970-01-03, a Saturday.
const MIDNIGHT: i64 = 2 * DAY;

fn search(expression: &Expression) -> Search<'_> {
    let mut search = Search::new(&expression.branches, Zone::utc(), FOREVER);
    search.cursors.iter_mut().for_each(|cursor| cursor.set_offset(0));
    search
}

#[test]
fn a_branch_with_no_time_of_day_is_left_out() {
    assert_eq!(search(&"T12 H3 | T12".parse().unwrap()).cursors.len(), 1);
}

#[test]
fn a_day_has_a_pattern_for_as_long_as_it_repeats() {
    let new_year = 365 * DAY;
    for (text, pattern, until) in [
        ("E6", Some((true, DAY, DAY)), MIDNIGHT + DAY),
        ("E2", None, MIDNIGHT + 3 * DAY),
        ("19700101T0200/6H/1H", Some((false, 2 * HOUR, 3 * HOUR)), new_year),
        ("19700101/7H/2H", Some((false, HOUR, 3 * HOUR)), MIDNIGHT + DAY),
        ("19700101/14H/1H H1", None, FOREVER),
    ] {
        let day = search(&text.parse().unwrap()).cursors[0].day(MIDNIGHT).unwrap();
        assert_eq!((day.pattern, day.until), (pattern, until), "{text}");
    }
}

#[test]
fn uncovered_days_are_passed_at_once() {
    let february = "M2".parse().unwrap();
    let Search { mut cursors, mut steady_days, .. } = search(&february);
    assert_eq!(steady_days.until(false, MIDNIGHT, &mut cursors), Some(31 * DAY));
}
