//! Finds the years that a subject holds when it declares none.

use anyhow::Result;
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::value::{Date, Value, read};

use super::{Subject, Years};
use crate::catalog::{Case, Catalog};
use crate::types::DATE;

/// The years in which generators draw.
pub const DRAWN: Years = Date::MIN.year..=Date::MAX.year;

/// A year that any library holds.
const HELD: i32 = 2001;
/// The furthest year that is tried, which leaves the harness's own arithmetic room.
const FURTHEST: i32 = 2_000_000_000;

impl Subject {
    /// Finds out which years a child holds, unless it has declared them.
    pub fn probe_years(&mut self, catalog: &Catalog) -> Result<()> {
        if self.is_child() && self.greeting.years.is_none() {
            self.years = probe(self, catalog)?;
        }
        Ok(())
    }
}

/// Bisects outward from a year that it holds. Whatever is unclear is taken to be the drawn range:
/// then nothing is put down to range, and every mismatch is triaged in the usual way.
fn probe(subject: &Subject, catalog: &Catalog) -> Result<Years> {
    let getters =
        catalog.ops().iter().copied().filter(|op| matches!(op.params, [only] if only.ty == DATE));
    let Some(op) = catalog.date_constructor.into_iter().chain(getters).find(|op| subject.has(op))
    else {
        return Ok(DRAWN);
    };
    let is_constructor = catalog.date_constructor == Some(op);
    let (mut session, mut unclear) = (subject.session(), false);
    let mut holds = |year: i32| -> Result<bool> {
        let args = match op.params.len() {
            1 => vec![Value::Date(Date { year, month: 6, day: 15 })],
            _ => [year, 6, 15].map(|field| Value::Int(field.into())).into(),
        };
        // A getter that accepts any year says nothing about a wider range.
        if unclear || (!is_constructor && !DRAWN.contains(&year)) {
            return Ok(false);
        }
        let Outcome { kind, text } = session.ask(&Case { op, args })?;
        let is_wrong = is_constructor
            && kind == Kind::Ok
            && read::date(&text) != Some(Date { year, month: 6, day: 15 });
        unclear |= is_wrong || kind.is_fatal() || kind == Kind::Unsupported;
        Ok(kind == Kind::Ok)
    };
    if !holds(HELD)? {
        return Ok(DRAWN);
    }
    let years = limit(&mut holds, *DRAWN.start())?..=limit(&mut holds, *DRAWN.end())?;
    Ok(if unclear { DRAWN } else { years })
}

/// The last year held on the side where the last that is drawn is `usual`.
fn limit(holds: &mut impl FnMut(i32) -> Result<bool>, usual: i32) -> Result<i32> {
    let outward = usual.signum();
    let (mut held, mut refused) = match (holds(usual)?, holds(usual + outward)?) {
        (true, false) => return Ok(usual),
        (true, true) => (usual, FURTHEST * outward),
        (false, _) => (HELD, usual),
    };
    while held.abs_diff(refused) > 1 {
        let middle = held.midpoint(refused);
        *(if holds(middle)? { &mut held } else { &mut refused }) = middle;
    }
    Ok(held)
}
