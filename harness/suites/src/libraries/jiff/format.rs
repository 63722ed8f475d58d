//! Printing an instant.

use super::prelude::*;

answers! {
    "format.format" (format: StampFormat, stamp: Stamp) => display(stamp.strftime(format));
    "format.utc_format" (format: StampFormat, instant: Instant) =>
        display(instant.strftime(format));
    "format.padded" (stamp: Stamp, flags: Flags, width: Width) =>
        padded(OnlyDisplay(stamp.strftime("%-d·%b %R")), flags, width);
    "format.to_rfc2822" (stamp: Stamp) => rfc2822::to_string(&stamp);
    "format.to_rfc3339" (stamp: Stamp) =>
        display(stamp.timestamp().display_with_offset(stamp.offset()));
    "format.to_rfc3339_opts" (stamp: Stamp, seconds: SecondsFormat, use_z: Bool) =>
        rfc3339(&stamp, seconds, use_z);
}

fn rfc3339(stamp: &ZonedDateTime, seconds: input::SecondsFormat, use_z: bool) -> String {
    let digits = [Some(0), Some(3), Some(6), Some(9), None][seconds];
    let printer = temporal::DateTimePrinter::new().precision(digits);
    match use_z && stamp.offset().is_zero() {
        true => printer.timestamp_to_string(&stamp.timestamp()),
        false => printer.timestamp_with_offset_to_string(&stamp.timestamp(), stamp.offset()),
    }
}
