//! Zones on the bundled data, and the sources that a zone is read from.

use timeproof_cases::types::text::OFTEN;
use timeproof_cases::types::zone;

use super::tzif::tzif;
use crate::own_types::{own_types, text};
use crate::tzdata::Bundled;

own_types! {
    /// An IANA name or a POSIX rule, which each side looks up for itself.
    Zone<'a>: &'a str = zone::names_and_rules(&Bundled);
    /// An IANA name. A user's own code seldom takes a rule.
    ZoneName<'a>: &'a str = zone::names(&Bundled);
    /// A name or a rule for the `TZ` of a process.
    Tz<'a>: &'a str = zone::for_processes(&Bundled);
    /// A POSIX rule, well formed or nearly.
    PosixText<'a>: &'a str = text(&|it| it.text(OFTEN, |it, out| it.posix_rule(true, out)));
    /// A TZif file in hexadecimal, whole or damaged.
    TzifHex<'a>: &'a str = text(&|it| it.text(0, tzif));
}
