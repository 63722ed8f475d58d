//! Tags: facts about a case that may explain a mismatch.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use anyhow::Result;

use crate::suggest::unknown;
use crate::types::text::strftime::SPECIFIERS;

/// A set of tags. The low 64 bits are those of `NAMES` and then the catalog's own, and above them
/// is a bit for each strftime specifier.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Tags(u128);

/// A tag that a catalog adds: its name, and its words in a finding's title.
pub type OwnTag = (&'static str, &'static str);

macro_rules! tags {
    ($($constant:ident = $name:literal: $phrase:literal,)*) => {
        const NAMES: &[&str] = &[$($name),*];
        const PHRASES: &[&str] = &[$($phrase),*];
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($constant),* }
        $(#[doc = $name] pub const $constant: Tags = Tags(1 << Bit::$constant as u32);)*
    };
}

tags! {
    OUTSIDE_RANGE = "outside-range": "in a year that only one side holds",
    AGAINST_MODEL = "contradicts-the-model": "where the model contradicts a ledger entry",
    ZONE_DATA = "zone-data": "where the zone data differ",
    AT_RANGE_LIMIT = "at-range-limit": "within a week of the first or last date",
    LOCAL_OUT_OF_RANGE = "local-out-of-range": "when the local date is out of range",
    YEAR_NEGATIVE = "year<0": "before year 0",
    YEAR_LONG = "year>9999": "after year 9999",
    WEEK_YEAR_ODD = "week-year-outside-0-9999": "in a week outside years 0 to 9999",
    BEFORE_1970 = "before-1970": "before 1970",
    AFTER_2099 = "after-2099": "after 2099",
    CENTURY_YEAR = "century-year": "in a year that ends in 00",
    LEAP_YEAR = "leap-year": "in a leap year",
    LEAP_DAY = "leap-day": "on 29 February",
    MONTH_END = "month-end": "on the last day of a month",
    FIRST_DAYS = "first-days-of-january": "in the first days of January",
    LAST_DAYS = "last-days-of-december": "in the last days of December",
    LEAP_SECOND = "leap-second": "in a leap second",
    FRACTION = "fraction": "with a fraction of a second",
    NEGATIVE = "negative": "with a negative amount",
    HUGE = "beyond-32-bits": "with an amount beyond 32 bits",
    AT_TYPE_LIMIT = "at-type-limit": "with a number at the limit of its type",
    BAD_FIELD = "field-out-of-range": "with a field that is out of range",
    BIG_PRODUCT = "product-out-of-range": "when the product is out of range",
    EQUAL = "equal-arguments": "with equal arguments",
    OFFSET = "offset": "at an offset from UTC",
    OFFSET_SECONDS = "offset-with-seconds": "at an offset that has seconds",
    OFFSET_LONG = "offset-near-24h": "at an offset within a minute of 24 hours",
    IN_GAP = "in-gap": "at a time that the clocks skip",
    GAP_START = "first-second-of-gap": "in the first second that the clocks skip",
    IN_FOLD = "in-fold": "at a time that the clocks repeat",
    FOLD_END = "first-second-after-fold": "in the first second after a repeated time",
    AT_RENAME = "at-change-of-name": "when a zone changes only its name",
    RULE_BEGINS = "where-the-rule-takes-over": "where a zone's yearly rule takes over",
    LATE_CHANGES = "changes-after-2099": "in a zone whose clocks change after 2099",
    POSIX_RULE = "posix-rule": "in a zone that is a POSIX rule",
    ONE_MONTH_RULE = "two-changes-in-a-month": "when the clocks change twice in a month",
    NON_ASCII = "non-ascii": "with text that is not ASCII",
    WHITE_SPACE = "white-space": "with white space",
    PADDING_FLAG = "padding-flag": "with a padding flag",
    BROKEN_FORMAT = "broken-format": "with a broken format",
    REPEATED_FIELD = "repeated-field": "with a format that gives a field twice",
    RUN_ON_FIELD = "run-on-field": "with a fraction or an offset that runs on into more digits",
    REMOVED = "removed": "for a function that is gone",
}

/// Tags that a run gives to a mismatch whose cause it already knows. Such a one is not shrunk.
pub const EXPLAINED: Tags = Tags(OUTSIDE_RANGE.0 | AGAINST_MODEL.0 | ZONE_DATA.0 | REMOVED.0);

const FIRST_SPECIFIER: usize = 64;

impl Tags {
    /// No tags.
    pub const NONE: Tags = Tags(0);

    /// The tags of all strftime specifiers.
    pub const ANY_SPECIFIER: Tags = Tags(u128::MAX << FIRST_SPECIFIER);

    /// The tags that a catalog may add.
    pub const ANY_OWN: Tags = Tags((1 << FIRST_SPECIFIER) - (1 << NAMES.len()));

    /// The most tags that a catalog may add.
    pub const MOST_OWN: usize = FIRST_SPECIFIER - NAMES.len();

    /// The tag at this position among a catalog's own.
    pub fn own(position: usize) -> Tags {
        Tags(1 << (NAMES.len() + position))
    }

    /// The tag of the strftime specifier at this position.
    pub(super) fn of_specifier(position: usize) -> Tags {
        Tags(1 << (FIRST_SPECIFIER + position))
    }

    /// The tag of this name, in a catalog with these `own` tags.
    pub fn named(name: &str, own: &[OwnTag]) -> Result<Tags> {
        let all: Vec<_> =
            Tags(u128::MAX).each().filter_map(|tag| Some((tag.name(own)?, tag))).collect();
        let found = all.iter().find(|(each, _)| each == name).map(|(_, tag)| *tag);
        found.ok_or_else(|| unknown("tag", name, all.iter().map(|(name, _)| name.as_str())))
    }

    /// The name of each tag, in a catalog with these `own` tags.
    pub fn names(self, own: &[OwnTag]) -> Vec<String> {
        self.each().filter_map(|tag| tag.name(own)).collect()
    }

    /// Whether this has every tag of `other`.
    pub fn contains(self, other: Tags) -> bool {
        self & other == other
    }

    /// This, less the tags of `other`.
    pub fn without(self, other: Tags) -> Tags {
        Tags(self.0 & !other.0)
    }

    /// Each tag alone.
    pub fn each(self) -> impl Iterator<Item = Tags> + Clone {
        let fewer = std::iter::successors(Some(self.0), |bits| Some(bits & bits.checked_sub(1)?));
        fewer.take_while(|&bits| bits != 0).map(|bits| Tags(1 << bits.trailing_zeros()))
    }

    /// A single tag in words, as a finding's title has it.
    pub fn phrase(self, own: &[OwnTag]) -> String {
        let bit = self.0.trailing_zeros() as usize;
        match PHRASES.iter().chain(own.iter().map(|(_, phrase)| phrase)).nth(bit) {
            Some(&phrase) => phrase.into(),
            None => format!("with {}", self.name(own).unwrap_or_default()),
        }
    }

    /// This if `truth` holds, and else no tags.
    pub fn when(self, truth: bool) -> Tags {
        if truth { self } else { Tags::NONE }
    }

    fn name(self, own: &[OwnTag]) -> Option<String> {
        let bit = self.0.trailing_zeros() as usize;
        match bit.checked_sub(FIRST_SPECIFIER) {
            None => NAMES
                .iter()
                .chain(own.iter().map(|(name, _)| name))
                .nth(bit)
                .map(|&name| name.into()),
            Some(position) => SPECIFIERS.get(position).map(|name| format!("%{name}")),
        }
    }
}

impl BitOr for Tags {
    type Output = Tags;

    fn bitor(self, other: Tags) -> Tags {
        Tags(self.0 | other.0)
    }
}

impl BitOrAssign for Tags {
    fn bitor_assign(&mut self, other: Tags) {
        self.0 |= other.0;
    }
}

impl BitAnd for Tags {
    type Output = Tags;

    fn bitand(self, other: Tags) -> Tags {
        Tags(self.0 & other.0)
    }
}
