//! chrono's types.

use std::any::TypeId;

use chrono::{
    DateTime, Days, FixedOffset, Month, Months, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta,
    TimeZone, Weekday,
};
use timeproof_kit::convert::FromValue;

use super::{Argument, Kind, Parts, arguments};

arguments! {
    NaiveDate => Kind::Date,
    NaiveTime => Kind::Time,
    NaiveDateTime => Kind::DateTime,
    FixedOffset => Kind::Offset,
    TimeDelta => Kind::SIGNED_DURATION,
    Days => Kind::Int(0, u64::MAX.into()),
    Months => Kind::Int(0, u32::MAX.into()),
    Weekday => Kind::Weekday,
    Month => Kind::Month,
}

/// For `Utc`, `FixedOffset` and `Local`. The last cannot be named without chrono's `clock`.
impl<Tz: TimeZone + 'static> Argument for DateTime<Tz>
where
    DateTime<Tz>: From<DateTime<FixedOffset>>,
{
    fn kinds(kinds: &mut Vec<Kind>) {
        let keeps_offset = TypeId::of::<Tz>() == TypeId::of::<FixedOffset>();
        kinds.push(if keeps_offset { Kind::Stamp } else { Kind::Instant });
    }

    fn read(parts: &mut Parts) -> Option<Self> {
        DateTime::<FixedOffset>::from_value(parts.next()?.first()?).map(Self::from)
    }
}
