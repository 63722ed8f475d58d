//! Finds where a run of mismatches really ends, beyond the values that happened to be drawn.

use anyhow::Result;
use timeproof_kit::value::{Date, DateTime, Stamp, Value};

use super::Shrinker;
use crate::catalog::Case;
use crate::shrink::active_parts;
use crate::triage::Mismatch;
use crate::types::{Role, Type};

impl Shrinker<'_> {
    /// Moves each end of `hull` outward for as long as `example`, with that value, still differs.
    pub fn widen(&mut self, example: &Mismatch, hull: &mut [Option<(Value, Value)>]) -> Result<()> {
        let Case { op, args } = &example.case;
        for (position, (param, range)) in op.params.iter().zip(hull).enumerate() {
            let Some((least, most)) =
                range.as_mut().filter(|_| active_parts(param.ty, &args[position]) != 0)
            else {
                continue;
            };
            let (low, high) = (
                args[position].clone().min(least.clone()),
                args[position].clone().max(most.clone()),
            );
            *least = self.last_differing(example, position, low, -1)?;
            *most = match param.ty.shape.limits() {
                // A longer list begins with the same wrong item, and could take minutes to make.
                Some((_, longest)) if matches!(param.ty.role, Role::ListLength) => {
                    Value::Int(longest)
                }
                _ => self.last_differing(example, position, high, 1)?,
            };
        }
        Ok(())
    }

    /// Doubles its step while that works, and then halves it: it does not leap to another fault.
    fn last_differing(
        &mut self,
        example: &Mismatch,
        position: usize,
        mut end: Value,
        mut step: i128,
    ) -> Result<Value> {
        let (Case { op, args }, mut growing) = (&example.case, true);
        while step != 0 {
            let next = plus(op.params[position].ty, &end, step);
            let case = next.iter().map(|next| {
                (0, [&args[..position], std::slice::from_ref(next), &args[position + 1..]].concat())
            });
            let differs = !self.still_differing(example, case, 1)?.is_empty();
            end = next.filter(|_| differs).unwrap_or(end);
            growing &= differs;
            step = if growing { step * 2 } else { step / 2 };
        }
        Ok(end)
    }
}

/// `value` moved by `step` of its smallest unit, if that is a value that generators could draw.
fn plus(ty: Type, value: &Value, step: i128) -> Option<Value> {
    let drawable = |date: &Date| (Date::MIN..=Date::MAX).contains(date);
    let later = |at: DateTime| {
        Some(DateTime::from_nanos(at.nanos() + step)).filter(|at| drawable(&at.date))
    };
    match *value {
        Value::Date(date) => {
            Some(date.plus_days(step.try_into().ok()?)).filter(drawable).map(Value::Date)
        }
        Value::DateTime(at) => later(at).map(Value::DateTime),
        Value::Stamp(stamp) => later(stamp.utc).map(|utc| Value::Stamp(Stamp { utc, ..stamp })),
        Value::Int(number) => {
            let (least, most) = ty.shape.limits()?;
            (least..=most).contains(&(number + step)).then_some(Value::Int(number + step))
        }
        Value::Time(_) | Value::Text(_) => None,
    }
}
