//! The tags of a recurrence. They look at the core's instances as well as at the text.

use timeproof_cases::catalog::Op;
use timeproof_cases::types::tags::{OwnTag, Tags};
use timeproof_kit::value::{DateTime, Value, read};

use crate::iso::model::read_stamp;
use crate::{tag, tzdata};

pub const ALL: [OwnTag; 1] = [("instance-near-a-change", "with an instance near a clock change")];

const DAY: i64 = 86_400;

/// Whether a time in the text, or an instance, is within two days of a change in a zone that
/// the case names.
pub fn of(op: Op, args: &[Value]) -> Tags {
    let texts = args.iter().filter_map(Value::text);
    let words =
        Vec::from_iter(texts.flat_map(|it| it.split([':', ';', '=', ',', '"', '\r', '\n'])));
    let written = words.iter().filter_map(|word| read_stamp(&format!("{}Z", word.get(..15)?)));
    let answer = op.rules.usual_outcome(args).map(|outcome| outcome.text).unwrap_or_default();
    let times = written.chain(answer.split(' ').filter_map(read::stamp)).map(|it| it.utc);
    let times = Vec::from_iter(times.map(DateTime::seconds));
    let mut zones =
        words.iter().filter(|it| tzdata::tzif(it).is_some()).filter_map(|it| tzdata::zone(it));
    tag(ALL[0].0).when(zones.any(|zone| {
        times.iter().any(|second| {
            let changes = tzdata::changes_after(&zone, second - 2 * DAY);
            changes.take_while(|it| it.at < second + 2 * DAY).any(|it| it.before != it.after)
        })
    }))
}
