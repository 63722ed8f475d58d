//! What any date or time shows, in a form that belongs to no library.

pub const SECOND: i128 = 1_000_000_000;
pub const DAY: i128 = 86_400 * SECOND;

/// Which of chrono's types a type stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Date,
    Time,
    DateTime,
    Utc,
    AtOffset,
}

/// A reading of a wall clock.
#[derive(Clone, Copy)]
pub struct Clock {
    /// Since 1970-01-01T00:00 on that clock.
    pub nanos: i128,
    /// In seconds east of UTC.
    pub offset: i64,
}

/// A date, a time or both.
pub trait Civil: Sized {
    const KIND: Kind;
    fn clock(&self) -> Clock;
    fn from_clock(clock: Clock) -> Option<Self>;
}

/// The days from 1970 to the first of a month. Month 13 is the next year's January.
pub fn days_to(year: i64, month: i64) -> i64 {
    // Counted from March, so that a leap day comes last.
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    year * 365 + leap_days + (153 * month + 2) / 5 - 719_468
}

/// Monday is 0.
pub fn weekday_of(days: i64) -> i64 {
    (days + 3).rem_euclid(7)
}

fn year_of(days: i64) -> i64 {
    let near = 1970 + (days * 400).div_euclid(146_097);
    near + i64::from(days >= days_to(near + 1, 1)) - i64::from(days < days_to(near, 1))
}

impl Clock {
    pub fn unix_nanos(self) -> i128 {
        self.nanos - i128::from(self.offset) * SECOND
    }

    /// The number that the strftime specifier with this letter stands for. `p` is 1 after noon.
    pub fn number(self, letter: char) -> i64 {
        let days = self.nanos.div_euclid(DAY) as i64;
        let second = (self.nanos.rem_euclid(DAY) / SECOND) as i64;
        let (year, weekday) = (year_of(days), weekday_of(days));
        let (ordinal, thursday) = (days - days_to(year, 1) + 1, days - weekday + 3);
        let month = || 1 + (2..=12).filter(|&it| days_to(year, it) <= days).count() as i64;
        match letter {
            'Y' => year,
            'C' => year.div_euclid(100),
            'y' => year.rem_euclid(100),
            'G' => year_of(thursday),
            'g' => year_of(thursday).rem_euclid(100),
            'V' => (thursday - days_to(year_of(thursday), 1)) / 7 + 1,
            'q' => (month() + 2) / 3,
            'm' => month(),
            'd' => days - days_to(year, month()) + 1,
            'j' => ordinal,
            'U' => (ordinal + 6 - (weekday + 1) % 7) / 7,
            'W' => (ordinal + 6 - weekday) / 7,
            'w' => (weekday + 1) % 7,
            'u' => weekday + 1,
            'H' => second / 3600,
            'I' => (second / 3600 + 11) % 12 + 1,
            'p' => second / 43_200,
            'M' => second / 60 % 60,
            'S' => second % 60,
            'f' => self.nanos.rem_euclid(SECOND) as i64,
            's' => self.unix_nanos().div_euclid(SECOND) as i64,
            _ => self.offset,
        }
    }
}

/// Unix time in units of so many nanoseconds, rounded down.
pub fn unix_time(value: &impl Civil, unit: i128) -> i128 {
    value.clock().unix_nanos().div_euclid(unit)
}

/// Whole years since `base`, unless that is later.
pub fn years_since<T: Civil>(value: &T, base: &T) -> Option<u32> {
    let within_year = |it: Clock| (it.number('m'), it.number('d'), it.nanos.rem_euclid(DAY));
    let (value, base) = (value.clock(), base.clock());
    let is_short = within_year(value) < within_year(base);
    (value.number('Y') - base.number('Y') - i64::from(is_short)).try_into().ok()
}
