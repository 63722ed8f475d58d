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

macro_rules! tags {
    ($($constant:ident = $name:literal,)*) => {
        const NAMES: &[&str] = &[$($name),*];
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($constant),* }
        $(#[doc = $name] pub const $constant: Tags = Tags(1 << Bit::$constant as u32);)*
    };
}

tags! {
    OUTSIDE_RANGE = "outside-range",
    AGAINST_MODEL = "contradicts-the-model",
    ZONE_DATA = "zone-data",
    AT_RANGE_LIMIT = "at-range-limit",
    LOCAL_OUT_OF_RANGE = "local-out-of-range",
    YEAR_NEGATIVE = "year<0",
    YEAR_LONG = "year>9999",
    WEEK_YEAR_ODD = "week-year-outside-0-9999",
    BEFORE_1970 = "before-1970",
    AFTER_2099 = "after-2099",
    CENTURY_YEAR = "century-year",
    LEAP_YEAR = "leap-year",
    LEAP_DAY = "leap-day",
    MONTH_END = "month-end",
    FIRST_DAYS = "first-days-of-january",
    LAST_DAYS = "last-days-of-december",
    LEAP_SECOND = "leap-second",
    FRACTION = "fraction",
    NEGATIVE = "negative",
    HUGE = "beyond-32-bits",
    AT_TYPE_LIMIT = "at-type-limit",
    BAD_FIELD = "field-out-of-range",
    BIG_PRODUCT = "product-out-of-range",
    EQUAL = "equal-arguments",
    OFFSET = "offset",
    OFFSET_SECONDS = "offset-with-seconds",
    OFFSET_LONG = "offset-near-24h",
    IN_GAP = "in-gap",
    GAP_START = "first-second-of-gap",
    IN_FOLD = "in-fold",
    FOLD_END = "first-second-after-fold",
    AT_RENAME = "at-change-of-name",
    RULE_BEGINS = "where-the-rule-takes-over",
    LATE_CHANGES = "changes-after-2099",
    POSIX_RULE = "posix-rule",
    ONE_MONTH_RULE = "two-changes-in-a-month",
    NON_ASCII = "non-ascii",
    WHITE_SPACE = "white-space",
    PADDING_FLAG = "padding-flag",
    BROKEN_FORMAT = "broken-format",
    REMOVED = "removed",
}

/// Tags that say only roughly how large a value is.
pub const MAGNITUDES: Tags = Tags(
    YEAR_NEGATIVE.0
        | YEAR_LONG.0
        | WEEK_YEAR_ODD.0
        | BEFORE_1970.0
        | AFTER_2099.0
        | HUGE.0
        | NEGATIVE.0,
);
/// Tags that a run gives to a mismatch whose cause it already knows. Such a one is not shrunk.
pub const EXPLAINED: Tags = Tags(OUTSIDE_RANGE.0 | AGAINST_MODEL.0 | ZONE_DATA.0 | REMOVED.0);
/// Tags that say where a time stands to a zone's transitions.
pub const TRANSITIONS: Tags = Tags(IN_GAP.0 | GAP_START.0 | IN_FOLD.0 | FOLD_END.0 | AT_RENAME.0);
/// The tags of all strftime specifiers.
pub const ANY_SPECIFIER: Tags = Tags(u128::MAX << FIRST_SPECIFIER);

const FIRST_SPECIFIER: usize = 64;

impl Tags {
    /// No tags.
    pub const NONE: Tags = Tags(0);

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
    pub fn named(name: &str, own: &[&str]) -> Result<Tags> {
        let all: Vec<_> =
            Tags(u128::MAX).each().filter_map(|tag| Some((tag.name(own)?, tag))).collect();
        let found = all.iter().find(|(each, _)| each == name).map(|(_, tag)| *tag);
        found.ok_or_else(|| unknown("tag", name, all.iter().map(|(name, _)| name.as_str())))
    }

    /// The name of each tag, in a catalog with these `own` tags.
    pub fn names(self, own: &[&str]) -> Vec<String> {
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

    /// The number of tags.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Each tag alone.
    pub fn each(self) -> impl Iterator<Item = Tags> {
        (0..u128::BITS).map(|bit| Tags(1 << bit)).filter(move |&tag| self.contains(tag))
    }

    /// This, less the tags that follow from another of them.
    pub fn essential(self) -> Tags {
        let implications = [
            (YEAR_NEGATIVE, BEFORE_1970 | WEEK_YEAR_ODD),
            (YEAR_LONG, AFTER_2099 | WEEK_YEAR_ODD),
            (AT_RANGE_LIMIT, MAGNITUDES | FIRST_DAYS | LAST_DAYS | MONTH_END),
            (LOCAL_OUT_OF_RANGE, AT_RANGE_LIMIT | OFFSET),
            (LEAP_DAY, LEAP_YEAR | MONTH_END),
            (AT_TYPE_LIMIT, HUGE | BAD_FIELD),
            (OFFSET_SECONDS, OFFSET),
            (OFFSET_LONG, OFFSET),
            (GAP_START, IN_GAP),
            (LATE_CHANGES, AFTER_2099),
        ];
        implications
            .iter()
            .fold(self, |left, &(tag, implied)| left.without(implied.when(self.contains(tag))))
    }

    /// The specifiers of this that are not in nearly every format, or else all that it has.
    pub fn telling_specifiers(self) -> Tags {
        let rare = (self & ANY_SPECIFIER).without(super::text::tags::of_format("%Y%m%d%H%M%S%z"));
        if rare == Tags::NONE { self & ANY_SPECIFIER } else { rare }
    }

    /// This if `truth` holds, and else no tags.
    pub fn when(self, truth: bool) -> Tags {
        if truth { self } else { Tags::NONE }
    }

    fn name(self, own: &[&str]) -> Option<String> {
        let bit = self.0.trailing_zeros() as usize;
        match bit.checked_sub(FIRST_SPECIFIER) {
            None => NAMES.iter().chain(own).nth(bit).map(|&name| name.into()),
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
