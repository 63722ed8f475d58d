//! Two functions, and the settings with which to compare them.

use std::ops::{Bound, RangeBounds};

use timeproof_cases::source::seeded::Seed;
use timeproof_cases::years::YearRange;
use timeproof_kit::value::Date;

use crate::cases::Narrowing;
use crate::function::Side;
use crate::{rerun, run};

/// Two functions that are about to be compared. Parameters are counted from 0.
#[must_use = "nothing is compared until `assert_same` is called"]
pub struct Comparison<'a> {
    pub(crate) sides: [Side<'a>; 2],
    pub(crate) narrowings: Vec<(usize, Narrowing)>,
    pub(crate) years: Option<YearRange>,
    pub(crate) cases: u64,
    pub(crate) seed: Option<Seed>,
    pub(crate) any_error: bool,
    own_zone_only: bool,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(sides: [Side<'a>; 2]) -> Self {
        Comparison {
            sides,
            narrowings: Vec::new(),
            years: None,
            cases: 100_000,
            seed: None,
            any_error: false,
            own_zone_only: false,
        }
    }

    /// Draws dates and times in these years only.
    pub fn years(mut self, years: impl RangeBounds<i128>) -> Self {
        let (first, last) = ends(years);
        let (first, last) = (first.max(Date::MIN.year.into()), last.min(Date::MAX.year.into()));
        assert!(first <= last, "`years` was given an empty range");
        self.years = Some(YearRange(first as i32, last as i32));
        self
    }

    /// Keeps an integer in this range, or a duration in this range of seconds.
    pub fn range(mut self, parameter: usize, range: impl RangeBounds<i128>) -> Self {
        let (least, most) = ends(range);
        self.narrowings.push((parameter, Narrowing::Range(least, most)));
        self
    }

    /// Draws a text from these, from the same with other numbers, and from near misses.
    pub fn samples(
        mut self,
        parameter: usize,
        samples: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let samples = samples.into_iter().map(Into::into).collect();
        self.narrowings.push((parameter, Narrowing::Samples(samples)));
        self
    }

    /// Draws a text from what a strftime format prints, and from near misses.
    pub fn format(mut self, parameter: usize, format: &str) -> Self {
        self.narrowings.push((parameter, Narrowing::Format(format.into())));
        self
    }

    /// Draws this many cases, in place of 100,000.
    pub fn cases(mut self, count: u64) -> Self {
        self.cases = count;
        self
    }

    /// Draws from this seed, in place of `TIMEPROOF_SEED` or the fixed default.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(Seed(seed));
        self
    }

    /// Lets any two `Err`s agree, even where both functions have the same type of error.
    pub fn any_error(mut self) -> Self {
        self.any_error = true;
        self
    }

    /// Compares only in the test's own local zone, and so does not run the test a second time.
    pub fn own_zone_only(mut self) -> Self {
        self.own_zone_only = true;
        self
    }

    /// Compares the functions.
    ///
    /// # Panics
    ///
    /// As [`assert_same`](crate::assert_same) does.
    #[track_caller]
    pub fn assert_same(self) {
        let compare = || {
            let summary = run::run(&self).map(|summary| println!("{summary}"));
            summary.err().map(|failure| format!("{failure:#}"))
        };
        if let Some(failure) = rerun::in_each_zone(compare, !self.own_zone_only) {
            panic!("{failure}");
        }
    }
}

/// The least and the greatest member.
fn ends(range: impl RangeBounds<i128>) -> (i128, i128) {
    let end = |bound: Bound<&i128>, inward: i128, open: i128| match bound {
        Bound::Included(&end) => end,
        Bound::Excluded(&end) => end.saturating_add(inward),
        Bound::Unbounded => open,
    };
    (end(range.start_bound(), 1, i128::MIN), end(range.end_bound(), -1, i128::MAX))
}
