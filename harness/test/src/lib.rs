//! One line in `cargo test` that shows whether two date/time functions still agree.
//!
//! ```
//! fn old(year: i32) -> bool {
//!     year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
//! }
//! fn new(year: i32) -> bool {
//!     year % if year % 25 == 0 { 16 } else { 4 } == 0
//! }
//! timeproof_test::assert_same(old, new);
//! ```
//!
//! The parameters' types choose the cases, which crowd around leap days, month ends, 1970 and
//! changes of the clocks. The features `chrono`, `jiff` and `time` add those libraries' types, and
//! like types of different libraries are compared by value.
//!
//! [`compare`] narrows the cases, and [`FromParts`] adds a type of your own.

mod answer;
mod argument;
mod by_value;
mod cases;
mod comparison;
mod function;
mod rerun;
mod run;
mod stall;

pub use argument::{Argument, FromParts, Int};
pub use comparison::Comparison;
pub use function::Function;

/// Checks that two functions of up to four parameters give the same answers.
///
/// If they do, a child process runs the test again as far as this call, with a local zone that is
/// not UTC. [`Comparison::own_zone_only`] leaves that out.
///
/// # Panics
///
/// If they differ, with the simplest such case, both answers and the seed. Also if too few cases
/// could be compared to show anything.
#[track_caller]
pub fn assert_same<A, B>(old: impl Function<A>, new: impl Function<B>) {
    compare(old, new).assert_same();
}

/// The same as [`assert_same`], with settings.
///
/// ```
/// let old = |minutes: u32| minutes * 60;
/// let new = |minutes: u32| minutes.saturating_mul(60);
/// timeproof_test::compare(old, new).range(0, 0..=1440).assert_same();
/// ```
pub fn compare<'a, A, B>(old: impl Function<A> + 'a, new: impl Function<B> + 'a) -> Comparison<'a> {
    Comparison::new([function::Side::of(old), function::Side::of(new)])
}
