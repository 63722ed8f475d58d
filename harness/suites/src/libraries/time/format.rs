//! Printing an instant.

use super::prelude::*;

answers! {
    "format.format" (format: StampFormat, stamp: Stamp) =>
        strftime(format, |items| stamp.format(items));
    "format.utc_format" (format: StampFormat, instant: Instant) =>
        strftime(format, |items| instant.format(items));
    "format.to_rfc2822" (stamp: Stamp) => stamp.format(&Rfc2822);
    "format.to_rfc3339" (stamp: Stamp) => stamp.format(&Rfc3339);
}
