//! Reads a day, a part of the day and a time of day: any of them, in any order.

use super::clock::{Clock, DayPart};
use super::parser::{Parser, Read, require};
use crate::resolve::error::{PhraseErrorKind::Ambiguous, in_range};
use crate::resolve::meaning::{Meaning, Point};
use crate::resolve::period::Period;
use crate::units::SECS_PER_HOUR;
use crate::{NaiveTime, TimeDelta};

#[derive(Default)]
struct Pieces {
    period: Option<Period>,
    part: Option<DayPart>,
    clock: Option<Clock>,
}

impl Parser<'_> {
    /// Reads to the phrase's end, and says whether a time was written.
    pub fn moment(&mut self) -> Read<(Meaning, bool)> {
        let start = self.position();
        let mut pieces = Pieces::default();
        self.piece(&mut pieces)?;
        while self.end().is_err() {
            self.take(",");
            self.piece(&mut pieces)?;
        }

        let Pieces { period, part, clock } = pieces;
        let period = in_range(period.or(self.today.date.if_in_range().map(Period::day)), start)?;
        let (seconds, position) = match (clock, part) {
            (Some(clock), _) => (clock.seconds(part)?, clock.position),
            (None, Some(part)) => (part.usual_hour() * SECS_PER_HOUR, start),
            (None, None) => {
                return Ok((Meaning { point: Point::Start(period), position: start }, false));
            }
        };
        if period.length() > 1 {
            return Err(Ambiguous.at(start, "a time of day needs a single day").into());
        }
        let midnight = period.first.and_time(NaiveTime::MIN);
        let local = midnight.checked_add_signed(TimeDelta::seconds(seconds.into()));
        Ok((Meaning { point: Point::local(in_range(local, position)?), position }, true))
    }

    /// Reads one of the pieces that are still missing.
    fn piece(&mut self, pieces: &mut Pieces) -> Read<()> {
        let Pieces { period, part, clock } = pieces;
        if period.is_none()
            && part.is_none()
            && let Some(both) = self.optional(Self::day_with_part)?
        {
            (*period, *part) = (Some(both.0), Some(both.1));
            return Ok(());
        }
        let is_read = self.fill(period, |p| p.any(&[Self::day_at_distance, Self::on_period]))?
            || self.fill(part, Self::in_day_part)?
            || self.fill(clock, Self::at_clock)?;
        require(is_read)
    }

    fn fill<T>(&mut self, piece: &mut Option<T>, form: fn(&mut Self) -> Read<T>) -> Read<bool> {
        if piece.is_some() {
            return Ok(false);
        }
        *piece = self.optional(form)?;
        Ok(piece.is_some())
    }

    fn on_period(&mut self) -> Read<Period> {
        self.take("on");
        self.period()
    }

    fn in_day_part(&mut self) -> Read<DayPart> {
        self.take("in the|at");
        self.day_part()
    }

    fn at_clock(&mut self) -> Read<Clock> {
        self.take("at the|at|@");
        self.clock()
    }

    /// `tonight`, `last night`, `this morning`.
    fn day_with_part(&mut self) -> Read<(Period, DayPart)> {
        let position = self.position();
        let (days, part) = match self.look_up(&[("tonight", 0), ("last night", -1)]) {
            Ok(days) => (days, DayPart::Night),
            Err(_) => (0, self.words("this").and_then(|()| self.day_part())?),
        };
        Ok((Period::day(in_range(self.today.date.add_days(days), position)?), part))
    }

    /// The `in 3 days` of `in 3 days at noon`.
    fn day_at_distance(&mut self) -> Read<Period> {
        let position = self.position();
        let amount = self.distance()?;
        require(!amount.has_time)?;
        Ok(Period::day(in_range(amount.move_date(self.today.date), position)?))
    }
}
