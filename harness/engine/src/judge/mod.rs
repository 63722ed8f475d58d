//! Decides whether two outcomes agree, and which cases are not for comparing.

pub mod years;

use semver::Version;
use timeproof_kit::outcome::{BEFORE_MESSAGE, INPUT_OUT_OF_RANGE, Kind, OutcomeRef};
use timeproof_kit::protocol::Greeting;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Date, Value};

use crate::catalog::{Batch, Case, Op};
use crate::subject::{Subject, Years};
use crate::types::{Role, used};
use crate::verdict::Counts;
use crate::years::YearRange;

/// One of the two subjects of a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The one under test.
    Subject,
    /// The one that it is held against.
    Reference,
}

impl Side {
    /// Its own of a pair, in which the subject's comes first.
    pub fn of<T>(self, [subject, reference]: [T; 2]) -> T {
        match self {
            Side::Subject => subject,
            Side::Reference => reference,
        }
    }

    /// The other side.
    pub fn other(self) -> Side {
        self.of([Side::Reference, Side::Subject])
    }
}

/// What two outcomes of one case come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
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

impl Comparison {
    /// Whether the outcomes differ, for whatever reason.
    pub fn is_mismatch(self) -> bool {
        matches!(self, Comparison::Mismatch | Comparison::OutsideRange)
    }
}

/// Why a case is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// No side can be expected to hold it.
    OutOfScope,
    /// A side declares that it lacks one of the run's years.
    NotHeld,
    /// The function gives other answers when it is asked again.
    Unsteady,
    /// The function hangs or crashes on both sides.
    Stalled,
}

impl Skip {
    /// The reason in words, for the log.
    pub fn reason(self) -> &'static str {
        match self {
            Skip::OutOfScope => {
                "it is outside the run's years, or beyond a side's types or precision"
            }
            Skip::NotHeld => "it involves a year that a side does not declare",
            Skip::Unsteady => "the function disagrees with itself",
            Skip::Stalled => "the function hangs or crashes on both sides",
        }
    }

    /// Counts a case that is skipped for this reason.
    pub fn count_in(self, counts: &mut Counts) {
        match self {
            Skip::OutOfScope => counts.out_of_scope += 1,
            Skip::NotHeld => counts.not_held += 1,
            Skip::Stalled => {
                counts.lost += 1;
                counts.stalled += 1;
            }
            Skip::Unsteady => {
                counts.declined += 1;
                counts.declined_by_design += 1;
                counts.unsteady += 1;
            }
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
            batch.retain(|args| {
                let Some(skip) = self.skip(op, args) else { return true };
                tracing::debug!(
                    "skipped {}: {}",
                    Case { op, args: args.to_vec() }.to_json(),
                    skip.reason()
                );
                skip.count_in(&mut counts);
                false
            });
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
            || op
                .declared_choice()
                .and_then(|(at, _)| args[at].int())
                .is_some_and(|it| !self.both_take(op, it))
        {
            return Some(Skip::OutOfScope);
        }
        let is_held = !years::named(op, args).any(|year| self.declared_apart(year));
        (!is_held).then(|| self.skip_for(years::named(op, args)))
    }

    /// Whether both sides take this value of the operation's declared choice.
    pub fn both_take(self, op: Op, value: i128) -> bool {
        self.sides().iter().all(|side| side.takes(op, value))
    }

    /// How to count a case that involves these years, one of which a side does not hold.
    fn skip_for(self, mut involved: impl Iterator<Item = i32>) -> Skip {
        let wanted = self.years.unwrap_or(YearRange::USUAL);
        if involved.all(|year| wanted.contains(year)) { Skip::NotHeld } else { Skip::OutOfScope }
    }

    /// Whether `op` does not compile against the subject, though it does against the same crate at a
    /// version that is no later; or is a function that only the reference has.
    pub fn is_removed(self, op: Op) -> bool {
        let [ours, theirs] = self.sides().map(|side| &side.greeting);
        let is_older = || {
            let version = |it: &Greeting| it.version.as_ref()?.parse::<Version>().ok();
            let versions = version(ours).zip(version(theirs));
            versions.is_some_and(|(ours, theirs)| ours.cmp_precedence(&theirs).is_lt())
        };
        self.subject.missing.contains_key(op.name)
            && self.reference.has(op)
            && !op.is_law
            && (self.has_functions() || ours.name == theirs.name && !is_older())
    }

    /// Whether the operations are functions that were found in both sides' code.
    pub fn has_functions(self) -> bool {
        self.sides().iter().all(|side| side.discovered.is_some())
    }

    /// Compares the outcomes of an admitted case.
    pub fn compare(
        self,
        op: Op,
        args: &[Value],
        ours: OutcomeRef,
        theirs: OutcomeRef,
    ) -> Comparison {
        let kinds = [ours.kind, theirs.kind];
        if kinds.iter().any(|kind| kind.is_fatal()) {
            Comparison::Mismatch
        } else if ours.kind == Kind::Unsupported && self.is_removed(op) {
            Comparison::Removed
        } else if kinds.contains(&Kind::Unsupported) {
            Comparison::Unsupported
        } else if self.agree(ours, theirs) {
            Comparison::Agree
        } else if self.is_across_dialects() && is_refused_anyway([ours, theirs]) {
            Comparison::Skipped(Skip::OutOfScope)
        } else {
            self.by_range(op, args, [ours, theirs]).unwrap_or(Comparison::Mismatch)
        }
    }

    /// Whether two answers are the same, as far as these subjects can be compared.
    pub fn agree(self, ours: OutcomeRef, theirs: OutcomeRef) -> bool {
        if self.has_functions() && [ours.kind, theirs.kind] == [Kind::Rejected; 2] {
            // A message is only wording. An error's kind counts where both sides name one.
            let [own, other] = [ours, theirs].map(|said| {
                str::from_utf8(said.text).ok()?.split_once(BEFORE_MESSAGE).map(|(kind, _)| kind)
            });
            return own.zip(other).is_none_or(|(own, other)| own == other);
        }
        let [own, other] = self.sides().map(|side| &side.rejection_names);
        agree(ours, theirs, own.is_some() && own == other)
    }

    /// Whether the sides are known to be libraries of different designs, not one and its stand-in.
    /// A user's own program may be either, so it is held to the stricter rule.
    fn is_across_dialects(self) -> bool {
        let [own, other] = self.sides().map(|side| &side.greeting.dialect);
        let is_known = self.sides().iter().all(|side| side.is_shipped || side.built.is_some());
        is_known && (own.is_none() || own != other && !self.reference.is_authority)
    }

    /// Puts a mismatch down to range, if it involves a year that just one side holds.
    fn by_range(self, op: Op, args: &[Value], said: [OutcomeRef; 2]) -> Option<Comparison> {
        // An overflow is a bug wherever it happens.
        if self.subject.years == self.reference.years || said.iter().any(OutcomeRef::is_overflow) {
            return None;
        }
        [Side::Subject, Side::Reference].into_iter().find_map(|side| {
            let [narrow, wide] = [side, side.other()].map(|side| side.of(self.sides()));
            let [of_narrow, of_wide] = [side, side.other()].map(|side| side.of(said));
            let only_wide = |year: &i32| !narrow.years.contains(year) && wide.years.contains(year);
            let involved = years::involved(op, args, of_narrow, of_wide, wide.is_shipped);
            let year = involved.into_iter().find(only_wide)?;
            // A wrong answer that strays out of a declared range must not excuse itself.
            let may_skip = of_narrow.kind != Kind::Ok || args.is_empty();
            // Users may not know a built-in library's range, so the operations that give its first
            // and last date report it as one finding. An adapter's author knows what it declares.
            let shows_limit = args.is_empty() && self.sides().iter().all(|side| side.is_built_in());
            if self.declared_apart(year) && !shows_limit {
                may_skip.then(|| Comparison::Skipped(self.skip_for([year].into_iter())))
            } else {
                Some(Comparison::OutsideRange)
            }
        })
    }

    /// Whether a declaration tells us to expect a difference at `year`: a side says that it lacks
    /// the year, or says that it holds it though no case is drawn in it.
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

    /// The subject, and then the reference.
    pub fn sides(&self) -> [&Subject; 2] {
        [self.subject, self.reference]
    }
}

/// Whether two answers are the same. Two rejections are, unless their kinds come from `one_dialect`
/// and differ. Two panics are, unless just one would be a wrong value in a release build.
pub fn agree(ours: OutcomeRef, theirs: OutcomeRef, one_dialect: bool) -> bool {
    match (ours.kind, theirs.kind) {
        (Kind::Ok, Kind::Ok) => ours.text == theirs.text,
        (Kind::Rejected, Kind::Rejected) => !one_dialect || ours.text == theirs.text,
        (Kind::Panic, Kind::Panic) => ours.would_wrap() == theirs.would_wrap(),
        _ => false,
    }
}

/// Whether one side could not make the call, as its types do not hold an argument, and the other
/// refused it with a panic.
fn is_refused_anyway(said: [OutcomeRef; 2]) -> bool {
    said.iter().any(|said| said.text == INPUT_OUT_OF_RANGE.as_bytes())
        && said.iter().any(|said| said.kind == Kind::Panic && !said.is_overflow())
}

/// The numbers of nanoseconds that a case names.
fn nanos_of(op: Op, args: &[Value]) -> impl Iterator<Item = i128> {
    used(op.params, args).filter_map(|(param, value)| match (param.ty.role, param.ty.shape) {
        (Role::Subsecond(unit), _) => Some(value.int()? * unit),
        (_, Shape::Duration(..)) => value.int(),
        _ => Some(value.time()?.nano.into()),
    })
}
