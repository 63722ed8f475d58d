//! Reads iCalendar text: lines, then components, then the properties of each event.

mod components;
mod days;
mod event;
mod lines;
mod property;
mod rule;
mod stamp;
#[cfg(test)]
mod tests;
mod vtimezone;
mod windows_zones;
mod zone_names;
mod zones;

use alloc::vec::Vec;

#[cfg(feature = "std")]
pub(super) use zone_names::usual_spelling;

use super::RecurrenceError;
use super::RecurrenceErrorKind::Unsupported;
use super::event::Calendar;
use crate::Zone;
use components::Outline;
use zones::Zones;

type Result<T> = core::result::Result<T, RecurrenceError>;

/// Twenty years of a busy calendar are some tens of megabytes.
const MAX_BYTES: usize = 128 << 20;

pub(super) fn calendar(
    text: &str,
    find_zone: &mut dyn FnMut(&str) -> Option<Zone>,
) -> Result<Calendar> {
    if text.len() > MAX_BYTES {
        return Err(RecurrenceError::new(Unsupported, 1, 1, "the text is over 128 MiB"));
    }
    let outline = Outline::of(lines::unfold(text))?;
    let mut zones = Zones::new(find_zone, &outline.zones);
    let mut events = Vec::new();
    for component in &outline.events {
        let home = outline.home_zones[component.calendar].as_ref();
        events.extend(event::read(component, home, &mut zones)?);
    }
    days::settle(&mut events, || zones.all(outline.home_zones.iter().flatten()));
    Ok(Calendar { zone_lines: zones.into_lines_used(), events })
}

/// The items of a list, without the spaces and the spare separators that some programs write.
fn items(list: &str, separator: char) -> impl Iterator<Item = &str> {
    list.split([separator]).map(str::trim).filter(|item| !item.is_empty())
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether a name is a vendor's own, which RFC 5545 has readers ignore.
fn is_extension(name: &str) -> bool {
    name.starts_with("X-") || name.starts_with("x-")
}

/// The number that one or more digits spell, if it fits.
fn digits(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
