//! A zone's clocks as a library sees them: the offset at an instant, and the instant of a time.

use jiff::tz::TimeZone;
use timeproof_kit::value::{Date, DateTime, Stamp};

use super::NAMES;
use crate::tzdata;
use crate::zone::model::seen;

const DAY: i64 = 86_400;
const END_OF_2499: i64 = Date { year: 2500, month: 1, day: 1 }.days() * DAY - 1;
/// Where the adapters stop the clock of a library that looks at the present.
const PRESENT: i64 = Date { year: 2025, month: 1, day: 15 }.days() * DAY;

pub struct Clocks<'a> {
    pub zone: TimeZone,
    pub habits: &'a [&'a str],
    /// How far from a duration with a fraction its float is, in nanoseconds.
    pub float_error: i128,
}

impl Clocks<'_> {
    pub fn has(&self, habit: &str) -> bool {
        debug_assert!(NAMES.contains(&habit), "{habit}");
        self.habits.contains(&habit)
    }

    /// The second that stands for `utc` in a list of changes that is cut short.
    fn listed(&self, utc: DateTime) -> i64 {
        match utc.seconds() {
            second if second < i32::MIN.into() && self.has("no-changes-before-1901") => {
                -tzdata::CYCLE
            }
            second if self.has("no-changes-after-2037") => second.min(i32::MAX.into()),
            second if self.has("no-changes-after-2499") => second.min(END_OF_2499),
            second => second,
        }
    }

    pub fn abbreviation(&self, utc: DateTime) -> Vec<String> {
        let info = self.zone.to_offset_info(tzdata::equivalent(self.listed(utc)));
        vec![info.abbreviation().into(), info.dst().is_dst().to_string()]
    }

    /// The offset by which its wall clock is found.
    pub fn offset(&self, utc: DateTime) -> i32 {
        match seen(&self.zone, DateTime::from_seconds(self.listed(utc))).offset {
            offset if self.has("rounds-offsets") => (offset + 30).div_euclid(60) * 60,
            offset @ -3599..0 if self.has("small-west-offset-is-east") => -offset,
            offset => offset,
        }
    }

    fn measured_offset(&self, utc: DateTime) -> i32 {
        let is_short = utc.seconds() < 0 && utc.time.nano > 0 && self.has("offset-a-second-short");
        self.offset(utc) - i32::from(is_short)
    }

    fn stored(&self, offset: i32) -> i32 {
        let is_hours = offset.abs() <= 16 * 60 && self.has("small-offset-as-hours");
        if is_hours { offset * 60 } else { offset }
    }

    pub fn seen(&self, utc: DateTime) -> Stamp {
        let local = utc.plus_seconds(self.offset(utc).into());
        Stamp::from_local(local, self.stored(self.measured_offset(utc)))
    }

    /// Each offset that the zone has within two days.
    fn offsets_near(&self, local: DateTime) -> impl Iterator<Item = i32> {
        let [first, last] = [-2, 2].map(|days| local.seconds() + days * DAY);
        let changes = tzdata::changes_after(&self.zone, first).map(|change| change.at);
        let seconds = changes.take_while(move |&at| at < last).chain([first, last]);
        seconds.map(|second| self.offset(DateTime::from_seconds(second)))
    }

    /// The instants that show a time, in order.
    pub fn readings(&self, local: DateTime) -> Vec<Stamp> {
        let all = self.offsets_near(local).map(|offset| Stamp::from_local(local, offset));
        let mut readings = Vec::from_iter(all.filter(|it| self.offset(it.utc) == it.offset));
        readings.sort_by_key(|it| it.utc);
        readings.dedup();
        readings
    }

    pub fn is_second_pass(&self, at: Stamp) -> bool {
        self.readings(at.local()).first().is_some_and(|first| first.utc < at.utc)
    }

    /// The offsets before and after the gap that holds `local`.
    fn gap(&self, local: DateTime) -> (i32, i32) {
        let most = self.offsets_near(local).max().unwrap_or(0);
        let before = self.offset(Stamp::from_local(local, most).utc);
        (before, self.offset(Stamp::from_local(local, before).utc))
    }

    /// The earlier or the later way to read a time, in a gap as in a fold.
    pub fn reading(&self, local: DateTime, is_later: bool) -> Stamp {
        let readings = self.readings(local);
        let found = if is_later { readings.last() } else { readings.first() };
        found.copied().unwrap_or_else(|| {
            let (before, after) = self.gap(local);
            self.seen(Stamp::from_local(local, if is_later { before } else { after }).utc)
        })
    }

    /// Where a library puts a wall-clock time that it has made from the value `old`, or from none.
    pub fn place(&self, local: DateTime, old: Option<Stamp>) -> Stamp {
        let readings = self.readings(local);
        let keeps_the_fold = self.has("keeps-the-fold");
        let is_second_pass = keeps_the_fold && old.is_some_and(|old| self.is_second_pass(old));
        let at_old_offset = old.map(|old| self.offset(Stamp::from_local(local, old.offset).utc));
        let kept = readings.iter().find(|it| at_old_offset == Some(it.offset));
        if let Some(old) = old.filter(|_| self.has("keeps-the-old-offset")) {
            Stamp::from_local(local, old.offset)
        } else if self.has("offset-at-the-same-digits") {
            self.at_the_same_digits(local)
        } else if self.has("guesses-from-the-old-offset") {
            self.guess_from_old_offset(local, old)
        } else if self.has("guesses-from-the-same-digits") {
            self.guess_from_digits(local, old.is_some())
        } else if let Some(&kept) = kept.filter(|_| self.has("prefers-the-old-offset")) {
            kept
        } else if readings.is_empty() && self.has("leaves-a-skipped-time") {
            let (before, after) = self.gap(local);
            Stamp::from_local(local, if is_second_pass { after } else { before })
        } else if keeps_the_fold {
            self.reading(local, is_second_pass)
        } else {
            self.reading(local, readings.is_empty() || self.has("takes-the-later"))
        }
    }

    /// With the offset of the instant that shows the same digits in UTC. Any error in that offset
    /// moves the wall clock.
    pub fn at_the_same_digits(&self, local: DateTime) -> Stamp {
        let Stamp { offset, .. } = self.seen(local);
        Stamp::from_local(local.plus_seconds((self.offset(local) - offset).into()), offset)
    }

    /// Two corrections of a first offset. If they differ, the time is taken for a skipped one.
    fn guess(&self, local: DateTime, first: i32) -> Stamp {
        let corrected = |offset| self.measured_offset(Stamp::from_local(local, offset).utc);
        let second = corrected(first);
        let third = corrected(second);
        Stamp { offset: second.max(third), ..Stamp::from_local(local, second.min(third)) }
    }

    fn guess_from_old_offset(&self, local: DateTime, old: Option<Stamp>) -> Stamp {
        match old {
            Some(old) => self.seen(self.guess(local, old.offset).utc),
            None => {
                let guess = self.guess(local, self.offset(DateTime::from_seconds(PRESENT)));
                Stamp { offset: self.stored(guess.offset), ..guess }
            }
        }
    }

    /// The guess is then pulled to the time that was asked for, if that is near.
    fn guess_from_digits(&self, local: DateTime, is_by_a_setter: bool) -> Stamp {
        let first = self.offset(local);
        let guess = self.seen(self.guess(local, first).utc);
        let mut wanted = local;
        if is_by_a_setter && self.has("adds-the-offsets-seconds") {
            let seconds = self.offset(Stamp::from_local(local, first / 60 * 60).utc) % 60;
            wanted = local.plus_seconds(-i64::from(seconds));
        }
        let error = wanted.seconds() - guess.local().seconds();
        let is_pulled = guess.local() == local || self.has("moves-back-from-a-short-gap");
        if is_pulled && error.abs() < 1800 {
            self.seen(guess.utc.plus_seconds(error))
        } else {
            guess
        }
    }
}
