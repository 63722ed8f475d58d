//! The tags of a case in a zone. They look at the core's answer as well as at the arguments.

use timeproof_cases::catalog::Op;
use timeproof_cases::types::tags::{OwnTag, Tags};
use timeproof_cases::types::zone::Change;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Date, DateTime, Stamp, Time, Value, read};

use super::model::plus_months;
use crate::iso::model::{Sum, period, read_stamp};
use crate::zone::model::{seen, showing};
use crate::{tag, tzdata};

pub const ALL: [OwnTag; 9] = [
    ("aims-at-a-gap", "when the result would be a time that the clocks skip"),
    ("aims-at-a-fold", "when the result would be a time that the clocks repeat"),
    ("second-pass", "in the second pass of a repeated time"),
    ("across-a-change", "across a clock change"),
    ("mean-time", "where a zone's offset has seconds"),
    ("change-at-midnight", "near a clock change at midnight"),
    ("odd-change", "near a clock change that is not of one hour"),
    ("late-in-the-month", "from the 29th of a month"),
    ("near-a-change", "near a clock change"),
];

const DAY: i64 = 86_400;

pub fn of(op: Op, args: &[Value]) -> Tags {
    let Some(zone) = args[0].text().and_then(tzdata::zone) else { return Tags::NONE };
    let instants = op.params.iter().zip(args).filter(|(it, _)| it.ty.shape == Shape::Instant);
    let given = instants.filter_map(|(_, value)| Some(seen(&zone, value.wall_clock()?)));
    let given = Vec::from_iter(given);
    let aims = aims(op.name, &given, &args[args.len() - 1]);
    let answer = op.rules.usual_outcome(args).and_then(|answer| read::stamp(&answer.text));
    let aimed = aims.iter().flat_map(|&local| showing(&zone, local));
    let stamps = Vec::from_iter(given.iter().copied().chain(answer).chain(aimed));

    let times = stamps.iter().map(|it| it.utc).chain(aims.iter().copied()).map(DateTime::seconds);
    let near = Vec::from_iter(times.flat_map(|second| {
        let changes = tzdata::changes_after(&zone, second - 2 * DAY);
        changes.take_while(move |it| it.at < second + 2 * DAY).filter(|it| it.before != it.after)
    }));
    let is_at_midnight = |change: &Change| {
        let [old, new] = [change.before, change.after].map(|offset| change.at + i64::from(offset));
        (old.min(new) - 1).div_euclid(DAY) != old.max(new).div_euclid(DAY)
    };
    let offsets = stamps.iter().map(|it| it.offset);
    let mut offsets = offsets.chain(near.iter().flat_map(|it| [it.before, it.after]));
    let mut ends = given.iter().chain(&answer).map(|it| it.offset);
    let facts = [
        aims.iter().any(|&local| showing(&zone, local).is_empty()),
        aims.iter().any(|&local| showing(&zone, local).len() > 1),
        given.iter().any(|it| showing(&zone, it.local()).first() != Some(it)),
        ends.next().is_some_and(|first| ends.any(|other| other != first)),
        offsets.any(|offset| offset % 60 != 0),
        near.iter().any(is_at_midnight),
        near.iter().any(|it| (it.after - it.before).abs() != 3600),
        given.iter().any(|it| it.local().date.day > 28),
        !near.is_empty(),
    ];
    ALL.iter().zip(facts).fold(Tags::NONE, |tags, ((name, _), holds)| tags | tag(name).when(holds))
}

/// The wall-clock times that the operation is after. `last` is its last argument.
fn aims(op: &str, given: &[Stamp], last: &Value) -> Vec<DateTime> {
    let Some(local) = given.first().map(|start| start.local()) else {
        let read = |text| read_stamp(text).or_else(|| read_stamp(&format!("{text}Z")));
        return Vec::from_iter(last.wall_clock().or_else(|| Some(read(last.text()?)?.local())));
    };
    let (date, amount) = (local.date, last.int().unwrap_or(0) as i64);
    let on = |date| DateTime { date, ..local };
    let midnight = |date| DateTime { date, time: Time::MIDNIGHT };
    let end_of = |date| DateTime { date, time: Time::LAST };
    let monday = date.plus_days(-i64::from(date.weekday()));
    match op.trim_start_matches("zoned.") {
        "add_days" => vec![on(date.plus_days(amount))],
        "add_months" => vec![on(plus_months(date, amount))],
        "add_duration" => Vec::from_iter(
            (last.text().and_then(period).filter(Sum::is_modest))
                .map(|sum| on(plus_months(date, sum.months as i64).plus_days(sum.days as i64))),
        ),
        "with_hour" => vec![local.plus_seconds((amount - i64::from(local.time.hms().0)) * 3600)],
        "days_between" | "months_between" | "difference" => {
            [-1, 0, 1].map(|days| on(given[1].local().date.plus_days(days))).into()
        }
        "start_of_day" => vec![midnight(date)],
        "start_of_week" => vec![midnight(monday)],
        "start_of_month" => vec![midnight(Date { day: 1, ..date })],
        "end_of_day" => vec![end_of(date)],
        "end_of_week" => vec![end_of(monday.plus_days(6))],
        "end_of_month" => vec![end_of(Date::clamped(date.year, date.month, 31))],
        "round_to_day" => vec![midnight(date), midnight(date.succ())],
        _ => Vec::new(),
    }
}
