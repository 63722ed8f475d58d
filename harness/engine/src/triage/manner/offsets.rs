//! Amounts that come of a case's offsets. A slip in a zone is off by an hour in one place and by 30
//! minutes in another, and yet in one way.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::{DateTime, SECOND, Value};

use crate::catalog::Op;

/// What a manner says of such an amount. The likelier sorts first.
pub const OF_OFFSETS: [&str; 2] = ["a clock change", "an offset"];

/// The offsets of a case's arguments, and those that its zone has near them and near its answers.
pub struct Offsets(Vec<i128>);

impl Offsets {
    /// A zone is looked up for so many `days` before and after each time.
    pub fn of(op: Op, args: &[Value], answers: &[DateTime], days: i64) -> Offsets {
        let mut all = Vec::new();
        for (param, value) in op.params.iter().zip(args) {
            match (value, param.ty.zones().zip(value.text())) {
                (Value::Stamp(stamp), _) => all.push(stamp.offset.into()),
                (Value::Int(offset), _) if param.ty.shape == Shape::Offset => all.push(*offset),
                (_, Some((zones, zone))) => {
                    for at in args.iter().filter_map(Value::wall_clock).chain(answers.to_vec()) {
                        let [start, end] = [-days, days].map(|days| at.seconds() + days * 86_400);
                        let changes = zones.changes_after(zone, start).take_while(|it| it.at < end);
                        let later = changes.map(|change| change.after);
                        let offsets = zones.offset_at(zone, start).into_iter().chain(later);
                        all.extend(offsets.map(i128::from));
                    }
                }
                _ => {}
            }
        }
        all.sort_unstable();
        all.dedup();
        Offsets(all)
    }

    /// Whether two of them lie so far apart.
    pub fn is_change(&self, nanos: i128) -> bool {
        nanos != 0 && self.0.iter().any(|offset| self.has(nanos.saturating_add(offset * SECOND)))
    }

    /// The words for an amount that lies between two of them, or else is one of them.
    pub fn explain(&self, nanos: i128) -> Option<&'static str> {
        let is_offset = self.has(nanos) || self.has(nanos.saturating_neg());
        if self.is_change(nanos) { Some(OF_OFFSETS[0]) } else { is_offset.then_some(OF_OFFSETS[1]) }
    }

    fn has(&self, nanos: i128) -> bool {
        self.0.iter().any(|offset| offset * SECOND == nanos)
    }
}
