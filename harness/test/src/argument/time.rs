//! time's types.

use time::{
    Date, Month, OffsetDateTime, PlainDateTime, SignedDuration, Time, UtcDateTime, UtcOffset,
    Weekday,
};

use super::{Kind, arguments};

arguments! {
    Date => Kind::Date,
    Time => Kind::Time,
    PlainDateTime => Kind::DateTime,
    UtcDateTime => Kind::Instant,
    OffsetDateTime => Kind::Stamp,
    UtcOffset => Kind::Offset,
    SignedDuration => Kind::SIGNED_DURATION,
    Weekday => Kind::Weekday,
    Month => Kind::Month,
}
