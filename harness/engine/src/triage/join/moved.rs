//! Puts the values of one operation's case to another operation, whatever their parameters are.

use timeproof_kit::shape::{Parameter, Shape};
use timeproof_kit::value::{Date, DateTime, Stamp, Value};

use crate::catalog::Op;
use crate::triage::cause::Cause;
use crate::triage::rule::{Feature, parsed, reprinted};
use crate::types::{Param, Role, Type, used};

/// Which parameters can take a value.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Date,
    Time,
    Offset,
    Text,
    /// Those of this type and, for a choice, of this name.
    Other(Type, &'static str),
}

/// The arguments of a case, with each date and time taken apart.
#[derive(Clone)]
pub struct Values(Vec<(Sort, Value)>);

impl Values {
    /// Those of a case. A text to parse stands for the value that it gives, unless it goes `as_text`.
    pub fn of(op: Op, args: &[Value], as_text: bool) -> Values {
        let mut all = Vec::new();
        for (param, value) in used(op.params, args).filter(|it| is_movable(it.0)) {
            let read = (param.ty.is_read() && !as_text).then(|| parsed(op, args).map(Value::Stamp));
            match read.as_ref().map_or(Some(value), Option::as_ref) {
                None => {}
                Some(value @ (Value::Int(_) | Value::Text(_))) => {
                    all.push((sort(param), value.clone()));
                }
                Some(value) => {
                    all.extend(value.wall_clock().map(|it| (Sort::Date, Value::Date(it.date))));
                    all.extend(value.time().map(|it| (Sort::Time, Value::Time(it))));
                    if let Value::Stamp(stamp) = value {
                        all.push((Sort::Offset, Value::Int(stamp.offset.into())));
                    }
                }
            }
        }
        Values(all)
    }

    /// The example of a cause, with these in place of its own. It keeps what picks the code that
    /// runs: its format, and any choice that its rule names.
    pub fn put_into(mut self, cause: &Cause) -> Option<Vec<Value>> {
        let (op, mut args) = (cause.example.case.op, cause.example.case.args.clone());
        for (at, param) in op.params.iter().enumerate().filter(|it| is_movable(it.1)) {
            let picks = |it: &Feature| matches!(it, Feature::Measure(_, own) if *own == at);
            if !param.is_used(&args)
                || cause.conditions.iter().any(|it| picks(&it.0) && it.0.picks_code(op))
            {
                continue;
            }
            if param.ty.is_read() && self.0.iter().all(|it| it.0 != sort(param)) {
                let value = self.stamp(parsed(op, &args)?)?;
                args = reprinted(op, &args, value)?;
            } else {
                args[at] = self.replace(param, &args[at])?;
            }
        }
        Some(args)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `own` with each part that these still have.
    fn replace(&mut self, param: &Param, own: &Value) -> Option<Value> {
        Some(match *own {
            Value::Date(_) => self.take(Sort::Date, own.clone()),
            Value::Time(_) => self.take(Sort::Time, own.clone()),
            Value::DateTime(own) => Value::DateTime(self.wall_clock(own)?),
            Value::Stamp(own) => Value::Stamp(self.stamp(own)?),
            _ => self.take(sort(param), own.clone()),
        })
    }

    fn wall_clock(&mut self, own: DateTime) -> Option<DateTime> {
        let date = self.take(Sort::Date, Value::Date(own.date)).wall_clock()?.date;
        Some(DateTime { date, time: self.take(Sort::Time, Value::Time(own.time)).time()? })
    }

    /// There is none past an end of the calendar.
    fn stamp(&mut self, own: Stamp) -> Option<Stamp> {
        let offset = self.take(Sort::Offset, Value::Int(own.offset.into())).int()?;
        let stamp = Stamp::from_local(self.wall_clock(own.local())?, offset as i32);
        (Date::MIN..=Date::MAX).contains(&stamp.utc.date).then_some(stamp)
    }

    /// Takes out the first value of a sort, if there is one.
    fn take(&mut self, sort: Sort, otherwise: Value) -> Value {
        self.0.iter().position(|it| it.0 == sort).map_or(otherwise, |at| self.0.remove(at).1)
    }
}

/// Whether the rule of `cause` leaves out most cases of its `group`, and so would mislead in a title.
pub fn is_a_corner(cause: &Cause, group: &[&Cause]) -> bool {
    let cases = group.iter().flat_map(|it| it.pins.iter().take(3)).map(|it| &it.case);
    let moved = cases.filter_map(|it| Values::of(it.op, &it.args, false).put_into(cause));
    let (inside, outside): (Vec<_>, Vec<_>) = moved.partition(|args| cause.meets(args));
    !cause.op().reads_text() && outside.len() * 3 > inside.len()
}

fn is_movable(param: &Param) -> bool {
    // From any other date, an iterator would be too long to walk.
    !matches!(param.ty.role, Role::Format | Role::Pinned | Role::ListLength) && !param.is_item()
}

fn sort(param: &Param) -> Sort {
    match param.ty.shape {
        Shape::Offset => Sort::Offset,
        Shape::Text if param.ty.is_read() => Sort::Text,
        Shape::Bool | Shape::Choice(_) | Shape::Literal(_) => Sort::Other(param.ty, param.name),
        _ => Sort::Other(param.ty, ""),
    }
}
