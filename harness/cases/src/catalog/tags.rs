//! The tags of a whole case: those of each argument, and those of how they stand to each other.

use timeproof_kit::shape::{MAX_DELTA, Shape};
use timeproof_kit::value::Value;

use super::Op;
use crate::types::tags::{BIG_PRODUCT, EQUAL, Tags};
use crate::types::text::tags::of_format_to_parse;
use crate::types::zone::tags::in_zone;
use crate::types::{DELTA, FACTOR, Type, used};

impl Tags {
    /// The tags of a case.
    pub fn of(op: Op, args: &[Value]) -> Tags {
        let typed = || used(op.params, args).map(|(param, value)| (param.ty, value));
        let number = |wanted: Type| args[op.position(|ty| ty == wanted)?].int();
        let mut tags = typed().fold(Tags::NONE, |tags, (ty, value)| tags | (ty.tags)(ty, value));
        tags |= EQUAL.when(matches!((op.params, args), ([p, q], [a, b]) if p.ty == q.ty && a == b));
        if let (Some(delta), Some(factor)) = (number(DELTA), number(FACTOR)) {
            tags |= BIG_PRODUCT.when((delta * factor).abs() > MAX_DELTA);
        }
        if let Some((zones, zone)) = typed().find_map(|(ty, value)| ty.zones().zip(value.text()))
            && let Some((ty, at)) = typed().find_map(|(ty, value)| Some((ty, value.wall_clock()?)))
        {
            tags |= in_zone(zones, zone, at, ty.shape != Shape::Instant);
        }
        if let Some(format) = op.position(|ty| ty.is_format()).filter(|_| op.reads_text()) {
            tags |= of_format_to_parse(args[format].text().unwrap_or_default());
        }
        tags | op.rules.tags(op, args)
    }
}
