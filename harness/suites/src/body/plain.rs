//! Arguments as the harness's own values, for subjects that are not shaped like chrono.

use timeproof_kit::value::{self, Value};

use crate::body::Input;

/// Tells these [`Input`] impls from a library's.
pub struct Library;

macro_rules! aliases {
    ($($name:ident),+ = $type:ty) => { $(pub type $name = $type;)+ };
}

aliases!(Date = value::Date);
aliases!(DateTime, Instant = value::DateTime);
aliases!(Stamp = value::Stamp);
aliases!(Year, MonthNumber, DayNumber, CeDay, Days, Months, Delta, Factor = i128);
aliases!(Bool, SecondsFormat = i128);
pub type Zone<'a> = &'a str;
pub type Tz<'a> = &'a str;

impl Input<'_, Library> for Date {
    fn build(value: &Value) -> Option<Self> {
        Some(value.wall_clock()?.date)
    }
}

impl Input<'_, Library> for DateTime {
    fn build(value: &Value) -> Option<Self> {
        value.wall_clock()
    }
}

impl Input<'_, Library> for Stamp {
    fn build(value: &Value) -> Option<Self> {
        if let Value::Stamp(stamp) = value { Some(*stamp) } else { None }
    }
}

impl Input<'_, Library> for i128 {
    fn build(value: &Value) -> Option<Self> {
        value.int()
    }
}

impl<'a> Input<'a, Library> for &'a str {
    fn build(value: &'a Value) -> Option<Self> {
        value.text()
    }
}

/// `date`, if it is in chrono's range.
pub fn in_range(date: Date) -> Option<Date> {
    (Date::MIN..=Date::MAX).contains(&date).then_some(date)
}
