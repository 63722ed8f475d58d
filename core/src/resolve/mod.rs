//! English phrases for times, conversion between zones, and durations in words.
//!
//! [`resolve`] reads a phrase against an anchor, on the clocks of the anchor's zone. A phrase that
//! it does not understand, or that names no real time, is an error. Every form is listed in
//! `docs/resolve.md`.
//!
//! | Phrase | Is |
//! |---|---|
//! | `tomorrow`, `next month`, `third Friday of March 2027` | The first instant of that day or period |
//! | `next Tuesday`, `last Tuesday` | The nearest one after today, or before it |
//! | `this Tuesday` | The one in today's week |
//! | `2:30pm`, `noon`, `end of day` | Today, even if that is past; `end of day` is 17:00 |
//! | `next Tuesday at noon`, `9am tomorrow` | Any day with any time |
//! | `in an hour`, `3 days ago`, `+1d2h` | Days and longer units keep the time on the clock; shorter ones are exact |
//! | `start of next quarter`, `end of tomorrow` | A period's first instant, or its last second |

mod amount;
mod conversion;
mod elapsed;
mod error;
mod grammar;
mod meaning;
mod period;
#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;

pub use conversion::{Conversion, convert};
pub use elapsed::{Elapsed, elapsed};
pub use error::{PhraseError, PhraseErrorKind};

use crate::{DateTime, TimeZone, Weekday};
use error::in_range;
use period::Today;

/// The instant that a phrase of up to 1,024 bytes names, in the anchor's zone.
///
/// Letter case and spacing do not matter. A time that the clocks repeat means its first occurrence.
///
/// ```
/// use timeproof_core::{TimeZone, Weekday, Zone, resolve::resolve};
///
/// let new_york = Zone::from_posix("EST5EDT,M3.2.0,M11.1.0")?;
/// let friday = new_york.with_ymd_and_hms(2027, 3, 12, 16, 0, 0).unwrap();
/// let meeting = resolve("next Tuesday at 2:30pm", &friday, Weekday::Mon)?;
/// assert_eq!(meeting.to_rfc3339(), "2027-03-16T14:30:00-04:00");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Fails if the phrase is not understood, or names a date or time that does not exist, that the
/// clocks skip or that is out of range.
pub fn resolve<Tz: TimeZone>(
    phrase: &str,
    anchor: &DateTime<Tz>,
    week_start: Weekday,
) -> Result<DateTime<Tz>, PhraseError> {
    let today = Today { date: in_range(anchor.wall_clock().if_in_range(), 0)?.date(), week_start };
    grammar::read(phrase, today)?.instant(anchor)
}
