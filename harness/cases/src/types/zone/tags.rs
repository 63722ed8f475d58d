//! Where a time stands to a zone's changes.

use timeproof_kit::value::{Date, DateTime};

use super::{Change, ZoneData};
use crate::types::tags::*;

/// Where `at`, an instant or a `local` time, stands to the zone's transitions.
pub fn in_zone(zones: &'static dyn ZoneData, name: &str, at: DateTime, local: bool) -> Tags {
    const DAY: i64 = 86_400;
    let second = at.seconds();
    let near = zones
        .changes_after(name, second - 2 * DAY)
        .take_while(|change| change.at < second + 2 * DAY);
    let tags = near.fold(Tags::NONE, |tags, change| {
        let (old, new) =
            (change.at + i64::from(change.before), change.at + i64::from(change.after));
        let second = match local {
            true => second,
            false => {
                second + i64::from(if second < change.at { change.before } else { change.after })
            }
        };
        tags | IN_GAP.when((old..new).contains(&second))
            | GAP_START.when(second == old && old < new)
            | IN_FOLD.when((new..old).contains(&second))
            | FOLD_END.when(second == old && new < old)
            | AT_RENAME.when(second == old && new == old)
    });
    let handover = zones
        .last_listed(name)
        .and_then(|last| Some(last - DAY..=zones.changes_after(name, last).next()?.at));
    let tags = tags | RULE_BEGINS.when(handover.is_some_and(|span| span.contains(&second)));
    let new_year = Date { month: 1, day: 1, ..at.date }.days() * DAY;
    // A change at midnight may be written as 24:00 of the day before, in the month before.
    let months = |change: Change| {
        [-1, 0].map(|step| {
            DateTime::from_seconds(change.at + i64::from(change.before) + step).date.month
        })
    };
    let changes = zones.changes_after(name, new_year);
    let mut in_year = changes.take_while(|change| change.at < new_year + 365 * DAY).map(months);
    let pair = in_year.next().zip(in_year.next());
    tags | ONE_MONTH_RULE.when(pair.is_some_and(|([_, first], second)| second.contains(&first)))
        | LATE_CHANGES.when(at.date.year > 2099 && pair.is_some())
}
