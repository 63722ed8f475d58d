//! Free and busy time, by asking of each minute who covers it.

use std::ops::Range;

use timeproof_kit::outcome::{Answer, Answered};
use timeproof_kit::value::{DateTime, SECOND, Stamp, read};

use crate::availability::operations::NOT_AN_INTERVAL;
use crate::body::operations;
use crate::body::plain::in_range;
use crate::body::show::{Refusal, Show, Unsupported, list};

mod input {
    pub use crate::body::plain::Library;

    pub type IntervalText<'a> = &'a str;
    pub type IntervalList<'a> = &'a str;
    pub type IntervalLists<'a> = &'a str;
    pub type SlotLength = i128;
}

operations! {
    /// Each pair that has a minute in common.
    "availability.conflicts" (calendar: IntervalList) => conflicts(&[calendar]).map(list);
    /// Each such pair from two calendars.
    "availability.conflicts_between" (first: IntervalList, second: IntervalList) =>
        conflicts(&[first, second]).map(list);
    /// The runs of minutes that nothing covers.
    "availability.free_slots" (busy: IntervalList, window: IntervalText) =>
        free_slots(busy, window).map(list);
    /// The first minute from which enough are free.
    "availability.first_free_slot" (busy: IntervalList, window: IntervalText, length: SlotLength) =>
        first_free_slot(busy, window, length);
    /// The runs of minutes that any calendar covers.
    "availability.merge" (calendars: IntervalLists) => merge(calendars).map(list);
    /// The runs that all cover, cut wherever one of them has a seam.
    "availability.intersect" (calendars: IntervalLists) => intersect(calendars).map(list);
}

const MINUTE: i128 = 60 * SECOND;
/// Two years.
const MOST_MINUTES: i64 = 2 * 366 * 1440;

/// Minutes since 1970.
type Minutes = Range<i64>;
type Calendar = Vec<Minutes>;

enum Stop {
    Rejected(String),
    Declined(&'static str),
}

struct Slot(Minutes);

struct Conflict(usize, usize, Slot);

fn conflicts(texts: &[&str]) -> Result<Vec<Conflict>, Stop> {
    let calendars = forward(calendars(texts.iter().copied())?)?;
    let mut conflicts = Vec::new();
    for (i, one) in calendars[0].iter().enumerate() {
        let others = calendars[texts.len() - 1].iter().enumerate();
        for (j, other) in others.filter(|&(j, _)| texts.len() == 2 || i < j) {
            let shared = runs(one.clone(), |minute| other.contains(&minute), |_| false)?;
            conflicts.extend(shared.into_iter().map(|slot| Conflict(i, j, slot)));
        }
    }
    conflicts.sort_by_key(|Conflict(i, j, slot)| (slot.0.start, *i, *j));
    Ok(conflicts)
}

fn free_slots(busy: &str, window: &str) -> Result<Vec<Slot>, Stop> {
    free(calendars([busy])?, interval(window)?)
}

fn first_free_slot(busy: &str, window: &str, length: i128) -> Result<Option<Slot>, Stop> {
    let (busy, window) = (calendars([busy])?, interval(window)?);
    if length <= 0 {
        return Err(Stop::Rejected("LengthNotPositive".into()));
    }
    let (free, length) = (free(busy, window)?, whole_minutes(length)?);
    let long_enough = free.into_iter().find(|slot| slot.0.end - slot.0.start >= length);
    Ok(long_enough.map(|slot| Slot(slot.0.start..slot.0.start + length)))
}

fn free(busy: Vec<Calendar>, window: Minutes) -> Result<Vec<Slot>, Stop> {
    if window.end < window.start {
        return Err(Stop::Rejected("ReversedWindow".into()));
    }
    let busy = forward(busy)?;
    runs(window, |minute| !covers(&busy[0], minute), |_| false)
}

fn merge(text: &str) -> Result<Vec<Slot>, Stop> {
    let all = forward(calendars(text.split(';'))?)?;
    runs(extent(&all), |minute| all.iter().any(|calendar| covers(calendar, minute)), |_| false)
}

fn intersect(text: &str) -> Result<Vec<Slot>, Stop> {
    let all = forward(calendars(text.split(';'))?)?;
    let spans = |calendar: &Calendar, minute: i64| {
        calendar.iter().any(|one| one.contains(&(minute - 1)) && one.contains(&minute))
    };
    runs(
        extent(&all),
        |minute| all.iter().all(|calendar| covers(calendar, minute)),
        |minute| !all.iter().all(|calendar| spans(calendar, minute)),
    )
}

/// The runs of wanted minutes. A run also ends before a minute that starts at a seam.
fn runs(
    within: Minutes,
    is_wanted: impl Fn(i64) -> bool,
    is_seam: impl Fn(i64) -> bool,
) -> Result<Vec<Slot>, Stop> {
    if within.end - within.start > MOST_MINUTES {
        return Err(Stop::Declined("the model walks at most two years of minutes"));
    }
    let mut runs = Vec::new();
    for minute in within.filter(|&minute| is_wanted(minute)) {
        match runs.last_mut() {
            Some(Slot(run)) if run.end == minute && !is_seam(minute) => run.end += 1,
            _ => runs.push(Slot(minute..minute + 1)),
        }
    }
    Ok(runs)
}

fn covers(calendar: &Calendar, minute: i64) -> bool {
    calendar.iter().any(|interval| interval.contains(&minute))
}

fn extent(calendars: &[Calendar]) -> Minutes {
    let ends = || calendars.iter().flatten().flat_map(|interval| [interval.start, interval.end]);
    ends().min().unwrap_or(0)..ends().max().unwrap_or(0)
}

/// The calendars, if no interval of them is reversed.
fn forward(calendars: Vec<Calendar>) -> Result<Vec<Calendar>, Stop> {
    for (calendar, intervals) in calendars.iter().enumerate() {
        if let Some(index) = intervals.iter().position(|interval| interval.end < interval.start) {
            let kind = format!("ReversedInterval {{ calendar: {calendar}, index: {index} }}");
            return Err(Stop::Rejected(kind));
        }
    }
    Ok(calendars)
}

fn calendars<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<Vec<Calendar>, Stop> {
    texts.into_iter().map(|text| text.split_ascii_whitespace().map(interval).collect()).collect()
}

fn interval(text: &str) -> Result<Minutes, Stop> {
    let point = |text| read::stamp(text).filter(|stamp| in_range(stamp.utc.date).is_some());
    let ends = text.trim().split_once('/').and_then(|(start, end)| point(start).zip(point(end)));
    let (start, end) = ends.ok_or_else(|| Stop::Rejected(NOT_AN_INTERVAL.into()))?;
    if start.utc.time.is_leap() || end.utc.time.is_leap() {
        return Err(Stop::Declined("the model has no leap seconds"));
    }
    Ok(whole_minutes(start.utc.nanos())?..whole_minutes(end.utc.nanos())?)
}

fn whole_minutes(nanos: i128) -> Result<i64, Stop> {
    match nanos % MINUTE {
        0 => Ok((nanos / MINUTE) as i64),
        _ => Err(Stop::Declined("the model counts whole minutes")),
    }
}

impl Show for Slot {
    fn show(self, answer: &mut Answer) -> Answered {
        let utc = |minute| Stamp { utc: DateTime::from_seconds(minute * 60), offset: 0 };
        answer.text.stamp(utc(self.0.start)).str("/").stamp(utc(self.0.end));
        Ok(())
    }
}

impl Show for Conflict {
    fn show(self, answer: &mut Answer) -> Answered {
        answer.text.int(self.0).str(",").int(self.1).str(",");
        self.2.show(answer)
    }
}

impl Refusal for Stop {
    fn refuse(self, answer: &mut Answer) -> Answered {
        match self {
            Stop::Rejected(kind) => answer.reject(kind),
            Stop::Declined(why) => Unsupported(why).refuse(answer),
        }
    }
}
