//! The crate `dtrexp`, which takes each offset from the bundled data and never from the system's.

use ::dtrexp::{Tz, parse, validate};
use timeproof_kit::protocol::Greeting;
use timeproof_kit::value::DateTime;

use super::peer::answers;
use super::{Library, joined};
use crate::body::show::{Show, Unsupported};
use crate::dtrexp::operations::{INVALID_EXPRESSION, diagnosis};
use crate::tzdata;

pub static LIBRARY: Library =
    Library { greeting, operations: || joined(&[OPERATIONS]), reads_tz: false };

fn greeting() -> Greeting {
    Greeting { tzdb: tzdata::version(), ..Greeting::new("dtrexp", "1.2.0") }
}

mod input {
    pub use crate::body::plain::{Instant as DtrInstant, Library, Zone};

    pub type DtrExpr<'a> = &'a str;
}

answers! {
    "dtrexp.covers" (expr: DtrExpr, zone: Zone, instant: DtrInstant) => covers(expr, zone, instant);
    "dtrexp.validate" (expr: DtrExpr) => diagnosis(positions(expr));
    "dtrexp.has_warnings" (expr: DtrExpr) =>
        parse(expr).map(|expr| !expr.warnings().is_empty()).map_err(|_| INVALID_EXPRESSION);
}

fn covers(text: &str, name: &str, instant: DateTime) -> Result<impl Show + use<>, &'static str> {
    let expression = parse(text).map_err(|_| INVALID_EXPRESSION)?;
    let zone = tzdata::zone(name).ok_or("UnknownZone")?;
    let offset_at =
        move |millis: i64| zone.to_offset(tzdata::equivalent(millis.div_euclid(1000))).seconds();
    // The crate has no leap seconds, and nothing finer than a millisecond.
    let millis = instant.seconds() * 1000 + i64::from(instant.time.nano / 1_000_000).min(999);
    if !(1..=9999).contains(&instant.plus_seconds(offset_at(millis).into()).date.year) {
        return Ok(Err(Unsupported("the language leaves open all but the years 1 to 9999")));
    }
    Ok(Ok(expression.covers_in(millis, &Tz::from_offset_fn(name, offset_at))))
}

/// The language gives warnings no order, and the crate's is not always from left to right.
fn positions(text: &str) -> Result<Vec<usize>, usize> {
    let warnings = validate(text).map_err(|error| error.pos)?;
    let mut positions: Vec<_> = warnings.iter().map(|warning| warning.pos).collect();
    positions.sort_unstable();
    Ok(positions)
}
