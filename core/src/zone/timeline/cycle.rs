//! A yearly rule, worked out once for the 400 years after which the calendar repeats.

use core::ops::RangeInclusive;

use super::{RegimeId, Span, Table};
use crate::zone::posix::Daylight;
use crate::{FixedOffset, gregorian};

/// 400 Gregorian years are 146,097 days, which is a whole number of weeks.
const CYCLE_SECONDS: i64 = 146_097 * 86_400;

/// The cycle that starts at the epoch, with a margin: a change can stray into a nearby year.
const YEARS: RangeInclusive<i32> = 1968..=2370;
/// From the epoch to the first of them.
const DAYS_BEFORE_YEARS: i64 = -(366 + 365);

/// The changes between standard time and daylight saving time, in every year.
#[derive(PartialEq, Eq)]
pub(super) struct Cycle(pub Table);

impl Cycle {
    /// Applies the changes year by year, so a later year overrules an earlier one that runs into
    /// it. That is how `EST5EDT,0/0,J365/25` comes to mean daylight saving time all year.
    pub fn new(
        rule: &Daylight,
        standard_offset: FixedOffset,
        standard: RegimeId,
        daylight: RegimeId,
    ) -> Cycle {
        let mut table = Table::new(standard, 2 * YEARS.count());
        // Years of one length that begin on one weekday have their changes at the same places.
        let mut by_kind = [[None; 7]; 2];
        let (mut new_year, mut weekday) = (DAYS_BEFORE_YEARS * 86_400, 0);
        for year in YEARS {
            let is_leap = gregorian::is_leap_year(year);
            let places = by_kind[usize::from(is_leap)][weekday].get_or_insert_with(|| {
                let start = rule.start.instant(year, standard_offset);
                (start - new_year, rule.end.instant(year, rule.regime.offset) - new_year)
            });
            let (start, end) = (new_year + places.0, new_year + places.1);
            new_year += (365 + i64::from(is_leap)) * 86_400;
            weekday = [1, 2, 3, 4, 5, 6, 0, 1][weekday + usize::from(is_leap)];
            if start <= end {
                table.change(start, daylight);
                table.change(end, standard);
            } else {
                table.change(end, standard);
                table.change(start, daylight);
            }
        }
        Cycle(table.without_idle_changes())
    }

    /// The span around an instant, cut off at the ends of that instant's cycle.
    #[inline]
    pub fn span_at(&self, instant: i64) -> Span {
        let within_cycle = instant.rem_euclid(CYCLE_SECONDS);
        let cycle_start = instant - within_cycle;
        let span = self.0.span_at(within_cycle);
        Span {
            start: cycle_start + span.start.max(0),
            end: cycle_start + span.end.min(CYCLE_SECONDS),
            regime: span.regime,
        }
    }
}
