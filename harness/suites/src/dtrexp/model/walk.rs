//! The walk through time, in Unix milliseconds.

use std::ops::Range;

use timeproof_kit::value::Date;

use super::component::{Branch, DAY, Moment, State};
use crate::body::show::Unsupported;
use crate::resolve::model::clocks::Clocks;

/// Later than any instant.
pub const FOREVER: i64 = i64::MAX;
/// The local times of the years 1 to 9999.
const YEARS: Range<i64> = new_year(1)..new_year(10_000);
const MOST_STEPS: u32 = 50_000;

pub const fn new_year(year: i32) -> i64 {
    Date { year, month: 1, day: 1 }.days() * DAY
}

pub struct Walk {
    pub clocks: Clocks,
    branches: Vec<Branch>,
    /// The latest stretch between two clock changes, and its offset.
    stretch: (Range<i64>, i64),
    steps_left: u32,
}

impl Walk {
    pub fn new(branches: Vec<Branch>, clocks: Clocks) -> Walk {
        Walk { clocks, branches, stretch: (0..0, 0), steps_left: MOST_STEPS }
    }

    /// The first covered interval of a window, cut to it.
    pub fn interval(&mut self, window: Range<i64>) -> Result<Option<Range<i64>>, Unsupported> {
        let start = self.first(true, window.clone())?;
        let end = self.first(false, start..window.end)?;
        Ok((start < end).then_some(start..end))
    }

    /// The first instant of a window that is `covered`, or is not; failing that, the window's end.
    pub fn first(&mut self, covered: bool, window: Range<i64>) -> Result<i64, Unsupported> {
        let mut at = window.start;
        while at < window.end {
            let state = self.state(at);
            if state.holds == covered {
                return Ok(at);
            }
            self.steps_left = (self.steps_left.checked_sub(1))
                .ok_or(Unsupported("this would take over 50,000 steps"))?;
            at = state.until;
        }
        Ok(window.end)
    }

    /// Whether an instant is covered, and a later one before which that cannot change.
    pub fn state(&mut self, at: i64) -> State {
        // No offset is as long as two days.
        if at < YEARS.start - 2 * DAY {
            return State { holds: false, until: YEARS.start - 2 * DAY };
        }
        if self.branches.iter().all(|branch| at - 2 * DAY >= branch.end().min(YEARS.end)) {
            return State { holds: false, until: FOREVER };
        }
        if !self.stretch.0.contains(&at) {
            let (offset, change) = self.clocks.offset_until(at.div_euclid(1000));
            self.stretch = (at..change.map_or(FOREVER, |change| change * 1000), offset * 1000);
        }
        let (change, offset) = (self.stretch.0.end, self.stretch.1);
        let moment = Moment::new(at, offset);
        let branches = self.branches.iter().map(|branch| branch.state(&moment, &self.clocks));
        let local = State::all([State::within(&YEARS, moment.local), State::any(branches)]);
        State { until: local.until.saturating_sub(offset).min(change), ..local }
    }
}
