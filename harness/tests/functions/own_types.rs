//! Types that only a constructor, a builder or a literal leads to.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    since_midnight: u16,
}

impl Clock {
    pub fn new(hour: u32, minute: impl Into<u64>) -> Option<Clock> {
        let minute = minute.into();
        (hour < 24 && minute < 60).then(|| Clock { since_midnight: hour as u16 * 60 + minute as u16 })
    }

    pub fn hour(self) -> u16 {
        self.since_midnight / 60
    }

    pub fn minute(&self) -> u16 {
        self.since_midnight % 60
    }
}

impl std::ops::Add<u32> for Clock {
    type Output = Clock;

    fn add(self, minutes: u32) -> Self::Output {
        Clock { since_midnight: (self.since_midnight + (minutes % 1440) as u16) % 1440 }
    }
}

#[derive(Default)]
pub struct Style {
    has_halves: bool,
}

impl Style {
    pub fn halves(&mut self, has_halves: bool) -> &mut Self {
        self.has_halves = has_halves;
        self
    }

    pub fn write(&self, clock: Option<&Clock>) -> String {
        match clock.map(|it| it.hour()) {
            Some(hour) if self.has_halves && hour % 12 == 0 => "12".into(),
            Some(hour) if self.has_halves => (hour % 12).to_string(),
            other => format!("{other:?}"),
        }
    }
}

pub enum Rule {
    Never,
    Every(u16),
    Between { first: Clock, last: Clock },
}

impl Rule {
    pub fn fires(&self, clocks: &[Clock]) -> Vec<bool> {
        let fires = |minute: u16| match self {
            Rule::Never | Rule::Every(0) => false,
            Rule::Every(step) => minute % step == 0,
            Rule::Between { first, last } => (first.since_midnight..last.since_midnight).contains(&minute),
        };
        clocks.iter().map(|it| fires(it.since_midnight)).collect()
    }
}

pub trait Minutes {
    fn minutes(&self) -> u64;

    fn hours(&self) -> f64 {
        self.minutes() as f64 / 60.0
    }
}

impl Minutes for Duration {
    fn minutes(&self) -> u64 {
        self.as_secs() / 60
    }
}
