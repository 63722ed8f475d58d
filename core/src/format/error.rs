//! Why a text could not be parsed.

use core::fmt;

/// The result of parsing.
pub type ParseResult<T> = Result<T, ParseError>;

/// A failure to parse a text, or to build a value from its fields.
///
/// ```
/// use timeproof_core::NaiveDate;
///
/// let error = "2023-02-29".parse::<NaiveDate>().unwrap_err();
/// assert_eq!(error.to_string(), "input is out of range");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseError(ParseErrorKind);

/// What sort of failure a [`ParseError`] is.
///
/// ```
/// use timeproof_core::{NaiveDate, format::ParseErrorKind};
///
/// let error = NaiveDate::parse_from_str("2023-02", "%Y-%m").unwrap_err();
/// assert_eq!(error.kind(), ParseErrorKind::NotEnough);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(clippy::manual_non_exhaustive, reason = "chrono's hidden variant can be named")]
pub enum ParseErrorKind {
    /// A field is too large or too small, or the date does not exist.
    OutOfRange,
    /// Fields contradict each other.
    Impossible,
    /// The fields leave the value open.
    NotEnough,
    /// The text has something other than what the format calls for.
    Invalid,
    /// The text ended before the format did.
    TooShort,
    /// The format ended before the text did.
    TooLong,
    /// The format itself is at fault.
    BadFormat,
    #[doc(hidden)]
    __Nonexhaustive,
}

impl ParseError {
    pub(crate) const OUT_OF_RANGE: Self = Self(ParseErrorKind::OutOfRange);
    pub(crate) const IMPOSSIBLE: Self = Self(ParseErrorKind::Impossible);
    pub(crate) const NOT_ENOUGH: Self = Self(ParseErrorKind::NotEnough);
    pub(crate) const INVALID: Self = Self(ParseErrorKind::Invalid);
    pub(crate) const TOO_SHORT: Self = Self(ParseErrorKind::TooShort);
    pub(crate) const TOO_LONG: Self = Self(ParseErrorKind::TooLong);
    pub(crate) const BAD_FORMAT: Self = Self(ParseErrorKind::BadFormat);

    /// The sort of failure.
    pub const fn kind(&self) -> ParseErrorKind {
        self.0
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            ParseErrorKind::OutOfRange => "input is out of range",
            ParseErrorKind::Impossible => "no possible date and time matching input",
            ParseErrorKind::NotEnough => "input is not enough for unique date and time",
            ParseErrorKind::Invalid => "input contains invalid characters",
            ParseErrorKind::TooShort => "premature end of input",
            ParseErrorKind::TooLong => "trailing input",
            // No error has the hidden kind.
            ParseErrorKind::BadFormat | ParseErrorKind::__Nonexhaustive => {
                "bad or unsupported format string"
            }
        })
    }
}

impl core::error::Error for ParseError {
    fn description(&self) -> &str {
        "parser error, see to_string() for details"
    }
}
