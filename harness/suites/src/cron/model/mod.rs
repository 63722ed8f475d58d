//! Suite `cron`, from the manual: sets of numbers, and a walk from day to day.

mod fields;
mod habits;
mod search;

use fields::{Cron, Settings};
pub use habits::HABITS;
use search::{MICROS, Search};
use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::value::{DateTime, SECOND, Stamp};

use crate::body::operations;
use crate::body::show::{Refusal, Show, Unsupported, list};
use crate::cron::operations::{hash_bytes, strict_years};
use crate::cron::types::{CRONITER, CRONTAB};
use crate::tzdata;

mod input {
    pub use Bool as CronBug;
    pub use Bool as CronDayOr;
    pub use Bool as CronExcludeEnds;
    pub use Bool as CronPhased;
    pub use Bool as CronSecondFirst;
    pub use Bool as CronStrict;
    pub use Delta as CronPhaseOffset;
    pub use Factor as CronCount;
    pub use Factor as CronDialect;
    pub use Factor as CronMaxYears;
    pub use Factor as CronPrecision;
    pub use Factor as CronSeed;
    pub use Instant as CronPhase;
    pub use Instant as CronTime;
    pub use Zone as CronExpr;
    pub use Zone as CronHashId;
    pub use Zone as CronPhaseZone;
    pub use Zone as CronStrictYears;

    pub use crate::body::plain::*;
}

operations! {
    /// One search after another, forward.
    "cron.next" (
        expr: CronExpr, zone: Zone, start: CronTime, count: CronCount, day_or: CronDayOr,
        max_years_between_matches: CronMaxYears, hash_id: CronHashId, implement_cron_bug: CronBug,
        second_at_beginning: CronSecondFirst, expand_from_start_time: CronPhased,
        phase_offset: CronPhaseOffset, random_seed: CronSeed,
        dialect: CronDialect
    ) => Question {
        cron_bug: implement_cron_bug == 1,
        phase: (expand_from_start_time == 1).then(|| phase(start, phase_offset)),
        ..Question::new(expr, zone, day_or, hash_id, second_at_beginning, random_seed, dialect)
    }.steps(start, 1, count, max_years_between_matches);
    /// The same, backward.
    "cron.previous" (
        expr: CronExpr, zone: Zone, start: CronTime, count: CronCount, day_or: CronDayOr,
        max_years_between_matches: CronMaxYears, hash_id: CronHashId, implement_cron_bug: CronBug,
        second_at_beginning: CronSecondFirst, expand_from_start_time: CronPhased,
        phase_offset: CronPhaseOffset, random_seed: CronSeed,
        dialect: CronDialect
    ) => Question {
        cron_bug: implement_cron_bug == 1,
        phase: (expand_from_start_time == 1).then(|| phase(start, phase_offset)),
        ..Question::new(expr, zone, day_or, hash_id, second_at_beginning, random_seed, dialect)
    }.steps(start, -1, count, max_years_between_matches);
    /// Searches, until one passes the stop.
    "cron.range" (
        expr: CronExpr, zone: Zone, start: CronTime, stop: CronTime, count: CronCount,
        day_or: CronDayOr, exclude_ends: CronExcludeEnds, hash_id: CronHashId,
        second_at_beginning: CronSecondFirst, expand_from_start_time: CronPhased,
        random_seed: CronSeed,
        dialect: CronDialect
    ) => Question {
        phase: (expand_from_start_time == 1).then(|| phase(start, 0)),
        ..Question::new(expr, zone, day_or, hash_id, second_at_beginning, random_seed, dialect)
    }.range(start, stop, exclude_ends == 1, count);
    /// The last fire up to the stop must not be too long before the start.
    "cron.match" (
        expr: CronExpr, zone: Zone, start: CronTime, stop: CronTime, day_or: CronDayOr,
        hash_id: CronHashId, second_at_beginning: CronSecondFirst,
        precision_in_seconds: CronPrecision, random_seed: CronSeed,
        dialect: CronDialect
    ) => Question::new(expr, zone, day_or, hash_id, second_at_beginning, random_seed, dialect)
        .matches(start, stop, precision_in_seconds);
    /// Each field's set.
    "cron.expand" (
        expr: CronExpr, day_or: CronDayOr, hash_id: CronHashId,
        second_at_beginning: CronSecondFirst, strict: CronStrict, strict_year: CronStrictYears,
        expand_from_start_time: CronPhased, zone: CronPhaseZone, start: CronPhase,
        random_seed: CronSeed,
        dialect: CronDialect
    ) => Question {
        phase: (expand_from_start_time == 1).then(|| phase(start, 0)),
        ..Question::new(expr, zone, day_or, hash_id, second_at_beginning, random_seed, dialect)
    }.expand(strict == 1, strict_year);
}

/// Why there is no answer.
enum No {
    Rejected(&'static str),
    Declined(&'static str),
}

impl Refusal for No {
    fn refuse(self, answer: &mut Answer) -> Answered {
        match self {
            No::Rejected(kind) => kind.refuse(answer),
            No::Declined(why) => Unsupported(why).refuse(answer),
        }
    }
}

struct Question<'a> {
    expr: &'a str,
    zone: &'a str,
    day_or: bool,
    hash_id: &'a str,
    second_first: bool,
    cron_bug: bool,
    dialect: i128,
    /// The instant that steps pass through, in nanoseconds.
    phase: Option<i128>,
}

impl<'a> Question<'a> {
    fn new(
        expr: &'a str,
        zone: &'a str,
        or: i128,
        id: &'a str,
        first: i128,
        _seed: i128,
        dialect: i128,
    ) -> Self {
        let (day_or, second_first) = (or == 1, first == 1);
        Question {
            expr,
            zone,
            day_or,
            hash_id: id,
            second_first,
            cron_bug: false,
            dialect,
            phase: None,
        }
    }

    fn search(&self) -> Result<Search, No> {
        let zone = tzdata::zone(self.zone).ok_or(No::Rejected("UnknownZone"))?;
        let phase = self.phase.map(|nanos| micros(DateTime::from_nanos(nanos))).transpose()?;
        let phase = phase.map(|micros| search::stamp(&zone, through_float(micros) / MICROS));
        let settings = Settings {
            day_or: self.day_or,
            dialect: self.dialect,
            cron_bug: self.cron_bug || self.dialect == CRONTAB,
            second_first: self.second_first,
            hash_id: hash_bytes(self.hash_id),
            phase: phase.map(Stamp::local),
        };
        Ok(Search { cron: Cron::read(self.expr, &settings)?, zone })
    }

    fn steps(&self, start: DateTime, way: i64, count: i128, years: i128) -> Result<Fires, No> {
        let (search, from) = (self.search()?, micros(start)?);
        let from = if self.dialect == CRONITER { through_float(from) } else { from };
        let fires: Vec<_> = search.fires(from, way, years as i64).take(count as usize).collect();
        if fires.len() < count as usize {
            return Err(No::Rejected("CroniterBadDateError"));
        }
        Ok(search.stamps(&fires))
    }

    fn range(&self, start: DateTime, stop: DateTime, open: bool, count: i128) -> Result<Fires, No> {
        let years = i64::from(start.date.year.abs_diff(stop.date.year)) + 2;
        let (search, start, stop) = (self.search()?, micros(start)?, micros(stop)?);
        let way = if start < stop { 1 } else { -1 };
        let margin = if open { 0 } else { way };
        let fires = search.fires(start - margin, way, years).take(count as usize);
        let fires = fires.take_while(|fire| (stop + margin - fire * MICROS) * way > 0);
        Ok(search.stamps(&fires.collect::<Vec<_>>()))
    }

    fn matches(&self, start: DateTime, stop: DateTime, precision: i128) -> Result<bool, No> {
        let (search, start, stop) = (self.search()?, micros(start)?, micros(stop)?);
        let precision = if precision < 0 { search.cron.unit() } else { precision as i64 };
        let from = if stop % MICROS == 0 { stop + 1 } else { stop };
        // A gap's late fire may be one that only a forward search gives.
        let forward = search.fires(from - 61 * MICROS, 1, 1);
        let recent = forward.take_while(|fire| fire * MICROS < from).last();
        let seconds = |micros: i64| micros as f64 / 1e6;
        Ok(search.fires(from, -1, 50).next().max(recent).is_some_and(|fire| {
            seconds(from - fire * MICROS) < seconds(stop - start) + precision as f64
        }))
    }

    fn expand(&self, strict: bool, years: &str) -> Result<String, No> {
        let (years, cron) = (strict_years(years).map_err(No::Rejected)?, self.search()?.cron);
        if strict && cron.is_impossible(self.day_or, years) {
            return Err(fields::BAD);
        }
        Ok(cron.text())
    }
}

struct Fires(Vec<Stamp>);

impl Show for Fires {
    fn show(self, answer: &mut Answer) -> Answered {
        list(self.0).show(answer)
    }
}

/// The instant `offset` after `start`, in nanoseconds. A leap second takes its second to leave, and
/// until then counts as the last moment before it.
fn phase(start: DateTime, offset: i128) -> i128 {
    let (moved, leap) = (start.nanos() + offset, i128::from(start.seconds() + 1) * SECOND);
    if start.time.is_leap() && moved >= leap { (moved - SECOND).max(leap - 1) } else { moved }
}

/// Microseconds since 1970. A leap second is the last microsecond before it.
fn micros(time: DateTime) -> Result<i64, No> {
    if !(1..=9999).contains(&time.date.year) {
        return Err(No::Declined("the year is not one of Python's"));
    }
    Ok(time.seconds() * MICROS + i64::from(time.time.nano / 1000).min(MICROS - 1))
}

/// A time that a float of seconds cannot tell from a whole second becomes that second.
fn through_float(micros: i64) -> i64 {
    let float = micros.div_euclid(MICROS) as f64 + micros.rem_euclid(MICROS) as f64 / 1e6;
    if float.fract() == 0.0 { float as i64 * MICROS } else { micros }
}
