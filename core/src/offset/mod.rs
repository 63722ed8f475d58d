//! Time zones, and the offsets from UTC that they give.

mod fixed;
mod mapped;
mod placement;
#[cfg(test)]
mod tests;
mod time_zone;
mod utc;

#[cfg(feature = "clock")]
pub use crate::zone::Local;
pub use fixed::FixedOffset;
pub use mapped::{LocalResult, MappedLocalTime};
pub(crate) use placement::Placement;
pub use time_zone::{Offset, TimeZone};
pub use utc::Utc;
