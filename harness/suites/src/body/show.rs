//! Turns what a body gives into an outcome. Libraries' own types are in `bodies::output`.

use std::cmp::Ordering;
use std::fmt::{self, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

pub use timeproof_kit::outcome::HOLDS;
use timeproof_kit::outcome::{Answer, Answered, Kind, NO_REASON};
use timeproof_kit::value::{Date, DateTime, Stamp, Time};

/// Something that can be an outcome.
pub trait Show {
    /// Writes it.
    fn show(self, answer: &mut Answer) -> Answered;
}

/// Writes what a body gives, and notes its type.
#[inline]
pub fn give<T: Show>(result: T, answer: &mut Answer) -> Answered {
    answer.note_type::<T>();
    result.show(answer)
}

/// An error, which ends a case without a value.
pub trait Refusal {
    /// Ends the case.
    fn refuse(self, answer: &mut Answer) -> Answered;
}

/// Implements [`Show`] for types that are written with calls on the answer's text.
macro_rules! show_as {
    ($($type:ty),+ => |$value:ident, $text:ident| $write:expr) => {$(
        impl $crate::body::show::Show for $type {
            #[inline]
            fn show(
                self,
                answer: &mut timeproof_kit::outcome::Answer,
            ) -> timeproof_kit::outcome::Answered {
                let ($value, $text) = (self, &mut answer.text);
                $write;
                Ok(())
            }
        }
    )+};
}

pub(crate) use show_as;

show_as!(u8, u32, u64, usize, i32, i64, i128 => |number, text| text.int(number));
show_as!(f32, f64 => |number, text| text.str(&format!("{number:?}")));
show_as!(bool => |truth, text| text.str(if truth { "true" } else { "false" }));
show_as!(&str, String => |words, text| text.str(words.as_ref()));
show_as!(Ordering => |order, text| {
    text.str(["Less", "Equal", "Greater"][(order as isize + 1) as usize])
});
show_as!(Duration => |span, text| text.span(false, span.as_secs(), span.subsec_nanos()));
show_as!(Date => |date, text| text.date(date));
show_as!(Time => |time, text| text.time(time));
show_as!(DateTime => |datetime, text| text.datetime(datetime));
show_as!(Stamp => |stamp, text| text.stamp(stamp));

impl Show for SystemTime {
    fn show(self, answer: &mut Answer) -> Answered {
        let (before, span) = match self.duration_since(UNIX_EPOCH) {
            Ok(span) => (false, span),
            Err(before) => (true, before.duration()),
        };
        answer.text.span(before, span.as_secs(), span.subsec_nanos());
        Ok(())
    }
}

impl<T: Show> Show for Option<T> {
    #[inline]
    fn show(self, answer: &mut Answer) -> Answered {
        self.ok_or(NO_REASON).show(answer)
    }
}

impl<T: Show, E: Refusal> Show for Result<T, E> {
    #[inline]
    fn show(self, answer: &mut Answer) -> Answered {
        match self {
            Ok(value) => value.show(answer),
            Err(error) => error.refuse(answer),
        }
    }
}

impl<A: Show, B: Show> Show for (A, B) {
    fn show(self, answer: &mut Answer) -> Answered {
        self.0.show(answer)?;
        answer.text.str(" ");
        self.1.show(answer)
    }
}

impl<A: Show, B: Show, C: Show> Show for (A, B, C) {
    fn show(self, answer: &mut Answer) -> Answered {
        (self.0, (self.1, self.2)).show(answer)
    }
}

impl<T: Show> Show for RangeInclusive<T> {
    fn show(self, answer: &mut Answer) -> Answered {
        self.into_inner().show(answer)
    }
}

impl Show for fmt::Arguments<'_> {
    fn show(self, answer: &mut Answer) -> Answered {
        answer.text.write_fmt(self).or_else(|error| error.refuse(answer))
    }
}

impl Refusal for &str {
    #[inline]
    fn refuse(self, answer: &mut Answer) -> Answered {
        answer.reject_as(self)
    }
}

impl Refusal for fmt::Error {
    fn refuse(self, answer: &mut Answer) -> Answered {
        answer.reject("fmt::Error")
    }
}

/// serde's errors have no kinds, only texts.
impl Refusal for serde_json::Error {
    fn refuse(self, answer: &mut Answer) -> Answered {
        answer.reject(self)
    }
}

/// Declines a case, and says why.
pub struct Unsupported(pub &'static str);

impl Refusal for Unsupported {
    fn refuse(self, answer: &mut Answer) -> Answered {
        answer.end_as(Kind::Unsupported, self.0)
    }
}

struct With<F>(F);

impl<F: FnOnce(&mut Answer) -> Answered> Show for With<F> {
    #[inline]
    fn show(self, answer: &mut Answer) -> Answered {
        self.0(answer)
    }
}

/// Shows whatever `write` writes.
pub fn with(write: impl FnOnce(&mut Answer) -> Answered) -> impl Show {
    With(write)
}

/// Shows a value's `Display`.
pub fn display(value: impl fmt::Display) -> impl Show {
    with(move |answer| format_args!("{value}").show(answer))
}

/// Shows a value's `Debug`.
pub fn debug(value: impl fmt::Debug) -> impl Show {
    with(move |answer| format_args!("{value:?}").show(answer))
}

/// Shows `None` as a word, so that it does not reject the values beside it.
pub fn maybe(value: Option<impl Show>) -> impl Show {
    with(move |answer| match value {
        Some(value) => value.show(answer),
        None => "None".show(answer),
    })
}

/// Shows items with a space between.
pub fn list(items: impl IntoIterator<Item = impl Show>) -> impl Show {
    with(move |answer| {
        for (position, item) in items.into_iter().enumerate() {
            answer.text.separate(position, " ");
            item.show(answer)?;
        }
        Ok(())
    })
}
