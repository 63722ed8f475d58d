//! Decides whether two outcomes agree, and which cases are not for comparing.

pub mod years;

use cargo_metadata::semver::Version;

use crate::catalog::{self, Batch, Op};
use crate::kit::outcome::{INPUT_OUT_OF_RANGE, Kind, Said};
use crate::kit::param::{Shape, Type};
use crate::kit::protocol::Greeting;
use crate::kit::value::{Date, Value};
use crate::subject::{Subject, Years};
use crate::verdict::Counts;
use crate::years::YearRange;

/// What two outcomes of one case come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// They agree.
    Agree,
    /// They differ.
    Mismatch,
    /// They differ because one side holds years that the other does not: neither declares it, or
    /// the case asks a built-in library for its limits.
    OutsideRange,
    /// The subject is a later release of its reference, and lacks the operation.
    Removed,
    /// The case lies outside the run's years, what a side declares, or what its types hold.
    Skipped(Skip),
    /// A side declined the case.
    Unsupported,
}

/// Why a case is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// No side can be expected to hold it.
    OutOfScope,
    /// A side declares that it lacks one of the run's years.
    NotHeld,
}

impl Skip {
    /// Counts a case that is skipped for this reason.
    pub fn count_in(self, counts: &mut Counts) {
        match self {
            Skip::OutOfScope => counts.out_of_scope += 1,
            Skip::NotHeld => counts.not_held += 1,
        }
    }
}

/// Two subjects, and the rules by which their outcomes are compared.
#[derive(Clone, Copy, Debug)]
pub struct Judge<'a> {
    /// The one under test.
    pub subject: &'a Subject,
    /// The one that it is held against.
    pub reference: &'a Subject,
    /// The only years that the user asks about, if any.
    pub years: Option<YearRange>,
}

impl Judge<'_> {
    /// The judge of what one subject can be asked, within `years`.
    pub fn alone(subject: &Subject, years: Option<YearRange>) -> Judge<'_> {
        Judge { subject, reference: subject, years }
    }

    /// Drops the cases that are not to be asked, and counts them.
    pub fn drop_skipped(self, batch: &mut Batch) -> Counts {
        let (op, mut counts) = (batch.op, Counts::default());
        let declares =
            |side: &Subject| side.greeting.years.is_some() || side.greeting.precision.is_some();
        if self.years.is_some() || declares(self.subject) || declares(self.reference) {
            batch.retain(|args| self.skip(op, args).map(|it| it.count_in(&mut counts)).is_none());
        }
        counts
    }

    /// Whether a case is to be asked.
    pub fn admits(self, op: Op, args: &[Value]) -> bool {
        self.skip(op, args).is_none()
    }

    /// Why a case is not to be asked, if it lies outside the run's years or what a side declares.
    pub fn skip(self, op: Op, args: &[Value]) -> Option<Skip> {
        let precisions =
            self.sides().into_iter().filter_map(|side| side.greeting.precision.as_ref());
        let unit = precisions.map(|precision| i128::from(precision.nanos())).max().unwrap_or(1);
        let is_unwanted = self.years.is_some_and(|years| !years::are_within(years, op, args));
        // A golden case was chosen by hand, and a removed operation lacks every year.
        if is_unwanted && !self.reference.is_corpus() && !self.is_removed(op)
            || nanos_of(op, args).any(|nanos| nanos % unit != 0)
        {
            return Some(Skip::OutOfScope);
        }
        let is_held = !years::named(op, args).any(|year| self.declared_apart(year));
        (!is_held).then(|| self.skip_for(years::named(op, args)))
    }

    /// How to count a case that involves these years, one of which a side does not hold.
    fn skip_for(self, mut involved: impl Iterator<Item = i32>) -> Skip {
        let wanted = self.years.unwrap_or(YearRange::USUAL);
        if involved.all(|year| wanted.contains(year)) { Skip::NotHeld } else { Skip::OutOfScope }
    }

    /// Whether `op` does not compile against the subject, though it does against the same crate at a
    /// version that is no later.
    pub fn is_removed(self, op: Op) -> bool {
        let [ours, theirs] = self.sides().map(|side| &side.greeting);
        let is_older = || {
            let version = |it: &Greeting| it.version.as_ref()?.parse::<Version>().ok();
            let versions = version(ours).zip(version(theirs));
            versions.is_some_and(|(ours, theirs)| ours.cmp_precedence(&theirs).is_lt())
        };
        self.subject.missing.contains_key(op.name)
            && self.reference.has(op)
            && ours.name == theirs.name
            && !catalog::is_law(op)
            && !is_older()
    }

    /// Compares the outcomes of an admitted case.
    pub fn verdict(self, op: Op, args: &[Value], ours: Said, theirs: Said) -> Verdict {
        let kinds = [ours.kind, theirs.kind];
        if kinds.iter().any(|kind| kind.is_fatal()) {
            Verdict::Mismatch
        } else if ours.kind == Kind::Unsupported && self.is_removed(op) {
            Verdict::Removed
        } else if kinds.contains(&Kind::Unsupported) {
            Verdict::Unsupported
        } else if self.agree(ours, theirs) {
            Verdict::Agree
        } else if self.is_across_dialects() && is_refused_anyway([ours, theirs]) {
            Verdict::Skipped(Skip::OutOfScope)
        } else {
            self.by_range(op, args, [ours, theirs]).unwrap_or(Verdict::Mismatch)
        }
    }

    /// Whether two answers are the same, as far as these subjects can be compared.
    pub fn agree(self, ours: Said, theirs: Said) -> bool {
        // The core and its authorities refuse a cron expression with croniter's own names.
        let [own, other] = self.sides().map(|side| match side.greeting.dialect.as_deref() {
            Some("croniter") => Some("chrono"),
            dialect => dialect,
        });
        agree(ours, theirs, own.is_some() && own == other)
    }

    /// Whether the sides are known to be libraries of different designs, not one and its stand-in.
    /// A user's own program may be either, and its faults are better kept apart than joined.
    pub fn is_across_dialects(self) -> bool {
        let [own, other] = self.sides().map(|side| &side.greeting.dialect);
        let is_shipped = self.sides().iter().all(|side| !side.spec.starts_with("exec:"));
        is_shipped && (own.is_none() || own != other && !self.reference.is_authority)
    }

    /// Puts a mismatch down to range, if it involves a year that just one side holds.
    fn by_range(self, op: Op, args: &[Value], said: [Said; 2]) -> Option<Verdict> {
        // An overflow is a bug wherever it happens.
        if self.subject.years == self.reference.years || said.iter().any(Said::is_overflow) {
            return None;
        }
        [(0, 1), (1, 0)].into_iter().find_map(|(narrow, wide)| {
            let [narrow_years, wide_years] = [narrow, wide].map(|side| &self.sides()[side].years);
            let only_wide = |year: &i32| !narrow_years.contains(year) && wide_years.contains(year);
            let year =
                years::involved(op, args, said[narrow], said[wide], self.sides()[wide].is_shipped)
                    .into_iter()
                    .find(only_wide)?;
            // A wrong answer that strays out of a declared range must not excuse itself.
            let may_skip = said[narrow].kind != Kind::Ok || args.is_empty();
            // An adapter's author knows the range that it declares. Whoever names a built-in
            // library may not, and is told once, by its limits.
            let is_news = args.is_empty() && !self.sides().iter().any(|side| side.is_child());
            if self.declared_apart(year) && !is_news {
                may_skip.then(|| Verdict::Skipped(self.skip_for([year].into_iter())))
            } else {
                Some(Verdict::OutsideRange)
            }
        })
    }

    /// Whether a declaration tells us to expect a difference at `year`: a side says that it lacks
    /// the year, or says that it holds it when chrono's range does not.
    fn declared_apart(self, year: i32) -> bool {
        let usual: Years = Date::MIN.year..=Date::MAX.year;
        let [ours, theirs] =
            self.sides().map(|side| side.greeting.years.map(|_| side.years.contains(&year)));
        match (ours, theirs) {
            (Some(false), _) | (_, Some(false)) => true,
            (Some(true), None) | (None, Some(true)) => !usual.contains(&year),
            _ => false,
        }
    }

    fn sides(&self) -> [&Subject; 2] {
        [self.subject, self.reference]
    }
}

/// Whether two answers are the same. Two rejections are, unless their kinds come from `one_dialect`
/// and differ. Two panics are, unless just one would be a wrong value in a release build.
pub fn agree(ours: Said, theirs: Said, one_dialect: bool) -> bool {
    match (ours.kind, theirs.kind) {
        (Kind::Ok, Kind::Ok) => ours.text == theirs.text,
        (Kind::Rejected, Kind::Rejected) => !one_dialect || ours.text == theirs.text,
        (Kind::Panic, Kind::Panic) => ours.would_wrap() == theirs.would_wrap(),
        _ => false,
    }
}

/// Whether one side could not make the call, as its types do not hold an argument, and the other
/// refused it with a panic.
fn is_refused_anyway(said: [Said; 2]) -> bool {
    said.iter().any(|said| said.text == INPUT_OUT_OF_RANGE.as_bytes())
        && said.iter().any(|said| said.kind == Kind::Panic && !said.is_overflow())
}

/// The numbers of nanoseconds that a case names.
fn nanos_of(op: Op, args: &[Value]) -> impl Iterator<Item = i128> {
    op.params.iter().zip(args).filter_map(|(param, value)| match (param.ty, param.ty.shape()) {
        (Type::Nano | Type::UnixNanos, _) | (_, Shape::Duration(..)) => value.int(),
        (Type::Micro | Type::UnixMicros, _) => Some(value.int()? * 1000),
        (Type::Milli | Type::UnixMillis, _) => Some(value.int()? * 1_000_000),
        _ => Some(value.time()?.nano.into()),
    })
}
