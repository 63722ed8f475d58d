//! Time zones. The engine holds no zone data, so a type of zones is made from some.

mod draw;
pub mod releases;
pub mod tags;

use std::ffi::OsString;

pub use draw::HARD_ZONES;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::Value;

use super::tags::POSIX_RULE;
use super::{Generator, Role, Type, TypeDef};

/// The `TZ` in which a user's functions run: Newfoundland's, as a rule that needs no file. In UTC,
/// as most machines of a CI are, a function that takes local time for UTC would seem right.
pub fn local_zone() -> OsString {
    std::env::var_os("TIMEPROOF_LOCAL_ZONE").unwrap_or("NST3:30NDT,M3.2.0,M11.1.0".into())
}

/// An instant at which a zone changes its offset, or only its name.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    /// In Unix seconds.
    pub at: i64,
    /// The offset until then, in seconds east.
    pub before: i32,
    /// The offset from then on.
    pub after: i32,
}

/// What generators and tags need to know of zones. A zone is an IANA name or a POSIX rule.
pub trait ZoneData: Sync {
    /// Every IANA name, in order.
    fn names(&self) -> &'static [&'static str];

    /// The zone's first change after `second`, in Unix seconds.
    fn next_change(&self, zone: &str, second: i64) -> Option<Change>;

    /// The zone's offset at `second`, in seconds east.
    fn offset_at(&self, zone: &str, second: i64) -> Option<i32>;

    /// Whether this is a name, and not a rule.
    fn is_name(&self, zone: &str) -> bool {
        self.names().binary_search(&zone).is_ok()
    }

    /// The TZif file of a name, for a child's `TZ`.
    fn tzif(&self, _name: &str) -> Option<&'static [u8]> {
        None
    }

    /// The last change that a name's file lists. Its rule applies from there on.
    fn last_listed(&self, _name: &str) -> Option<i64> {
        None
    }
}

impl dyn ZoneData {
    /// The zone's changes after `second`.
    pub fn changes_after<'a>(
        &'a self,
        zone: &'a str,
        second: i64,
    ) -> impl Iterator<Item = Change> + 'a {
        let mut last = second;
        std::iter::from_fn(move || {
            let change = self.next_change(zone, last)?;
            last = change.at;
            Some(change)
        })
    }
}

/// A type of zones that each side looks up for itself: names, and now and then a POSIX rule.
pub const fn names_and_rules(zones: &'static dyn ZoneData) -> TypeDef {
    new("Zone", Role::Zone(zones), &|draw| draw.own_zone(true))
}

/// The same, with names only.
pub const fn names(zones: &'static dyn ZoneData) -> TypeDef {
    new("ZoneName", Role::Zone(zones), &|draw| draw.own_zone(false))
}

/// A type of zones for which a child's `TZ` is set.
pub const fn for_processes(zones: &'static dyn ZoneData) -> TypeDef {
    new("Tz", Role::ProcessZone(zones), &|draw| draw.own_zone(true))
}

const fn new(name: &'static str, role: Role, draw: Generator) -> TypeDef {
    let ty = TypeDef::new(name, Shape::Text, draw).role(role).tagged(is_rule).with_offset();
    // No part of a name is a simpler zone.
    TypeDef { shrink: |_, _| Vec::new(), ..ty }
}

fn is_rule(ty: Type, zone: &Value) -> super::tags::Tags {
    POSIX_RULE.when(ty.zones().zip(zone.text()).is_some_and(|(zones, zone)| !zones.is_name(zone)))
}
