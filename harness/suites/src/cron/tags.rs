//! The tags of a cron case. A search can meet a gap or a fold years from its start, so these
//! look at the core's fires as well as at the arguments.

use timeproof_cases::catalog::{Case, Op};
use timeproof_cases::types::Type;
use timeproof_cases::types::tags::{OwnTag, Tags};
use timeproof_cases::types::zone::Change;
use timeproof_kit::value::{Date, DateTime, Value, read};

use super::types;
use crate::zone::types::Zone;
use crate::{catalog, tag, tzdata};

pub const ALL: [OwnTag; 9] = [
    ("fire-across-a-fold", "with a fire on the other pass of a repeated time"),
    ("fold-across-midnight", "in a repeated time that spans midnight"),
    ("fire-after-a-gap", "with a fire just after the clocks skip"),
    ("match-across-offsets", "between times at different offsets"),
    ("beyond-float-microseconds", "too far from 1970 for a float to hold microseconds"),
    ("at-limit-of-python", "within a day of Python's first or last date"),
    ("search-near-an-odd-change", "in a search near an unusual clock change"),
    ("search-near-a-gap", "in a search near a time that the clocks skip"),
    ("search-near-a-fold", "in a search near a time that the clocks repeat"),
];

const DAY: i64 = 86_400;

pub fn of(op: Op, args: &[Value]) -> Tags {
    let of_type = |wanted: [Type; 2]| {
        let typed = op.params.iter().zip(args);
        typed.filter(move |(param, _)| wanted.contains(&param.ty)).map(|(_, value)| value)
    };
    let times = of_type([types::CronTime, types::CronPhase]).filter_map(Value::wall_clock);
    // A range that includes its ends searches from a microsecond beside them.
    let beside: &[i128] = if op.name == "cron.range" { &[0, -1000, 1000] } else { &[0] };
    let times = times.flat_map(|time| beside.iter().map(move |nanos| time.nanos() + nanos));
    let times: Vec<_> = times.map(|nanos| DateTime::from_nanos(nanos).seconds()).collect();
    let zone = of_type([Zone, types::CronPhaseZone]).find_map(Value::text);
    let Some(zone) = zone.filter(|_| !times.is_empty()).and_then(tzdata::zone) else {
        return Tags::NONE;
    };
    let fires = fires(op, args);
    let all = || times.iter().chain(&fires).copied();
    let offset = |second| zone.to_offset(tzdata::equivalent(second));
    let near = |second: i64| {
        let changes = tzdata::changes_after(&zone, second - DAY - 1);
        changes.take_while(move |change| change.at <= second + DAY)
    };
    let fold = |second: i64| {
        let length = |change: &Change| i64::from(change.before - change.after);
        near(second).find(|it| (it.at - length(it)..=it.at + length(it)).contains(&second))
    };
    let is_across = |fire: &i64| {
        let Some(Change { at, .. }) = fold(*fire) else { return false };
        all().any(|other| fold(other).is_some_and(|it| it.at == at) && (other < at) != (*fire < at))
    };
    let spans_midnight = |change: Change| {
        let day = |offset: i32| (change.at + i64::from(offset)).div_euclid(DAY);
        day(change.before - 1) != day(change.after)
    };
    let is_late = |fire: &i64| offset(fire - 60) < offset(*fire);
    let (first, last) = (all().min().unwrap_or_default(), all().max().unwrap_or_default());
    let passed =
        tzdata::changes_after(&zone, first - DAY).take(200).take_while(|it| it.at <= last + DAY);
    let passed = Vec::from_iter(passed);
    let limits = [1, 10_000].map(|year| Date { year, month: 1, day: 1 }.days() * DAY);

    let [
        across_fold,
        midnight_fold,
        after_gap,
        two_offsets,
        coarse_float,
        python_limit,
        odd_change,
        any_gap,
        any_fold,
    ] = ALL.map(|(name, _)| tag(name));
    across_fold.when(fires.iter().any(is_across))
        | midnight_fold.when(all().filter_map(fold).any(spans_midnight))
        | after_gap.when(fires.iter().any(is_late))
        | two_offsets
            .when(op.name == "cron.match" && all().any(|it| offset(it) != offset(times[0])))
        | odd_change.when(passed.iter().any(is_odd))
        | any_gap.when(passed.iter().any(|it| it.before < it.after))
        | any_fold.when(passed.iter().any(|it| it.before > it.after))
        | coarse_float.when(times.iter().any(|second| second.abs() >= 1 << 33))
        | python_limit.when(all().any(|it| limits.iter().any(|limit| (it - limit).abs() <= DAY)))
}

/// Most changes move whole minutes of offset by an hour, and well away from midnight.
pub fn is_odd(change: &Change) -> bool {
    let Change { at, before, after } = *change;
    let earlier = (at + i64::from(before.min(after))).rem_euclid(DAY);
    let is_usual =
        (before - after).abs() == 3600 && before % 60 == 0 && (3600..DAY - 3600).contains(&earlier);
    before != after && !is_usual
}

/// The fires that the core gives, in Unix seconds. For a match they are those around its stop.
fn fires(op: Op, args: &[Value]) -> Vec<i64> {
    if op.name == "cron.match" {
        return around_stop(&Case { op, args: args.to_vec() });
    }
    let text = op.rules.usual_outcome(args).map(|outcome| outcome.text).unwrap_or_default();
    text.split(' ').filter_map(read::stamp).map(|stamp| stamp.utc.seconds()).collect()
}

/// The last fire up to the stop, and the first since a minute before it if that is no later.
fn around_stop(case: &Case) -> Vec<i64> {
    let mut json = case.to_json().args;
    json.retain(|name, _| name != "stop" && name != "precision_in_seconds");
    json.insert("count".into(), 1.into());
    let stop = case.args[3].wall_clock().map_or(0, DateTime::seconds);
    let searches = [("cron.previous", 1), ("cron.next", -61)].map(|(name, shift)| {
        let op = catalog().find(name).expect("it is in the catalog");
        let Ok(mut search) = Case::read(catalog(), op.name, &json) else { return Vec::new() };
        search.args[2] = Value::DateTime(DateTime::from_seconds(stop + shift));
        fires(op, &search.args)
    });
    searches.concat().into_iter().filter(|&fire| fire <= stop).collect()
}
