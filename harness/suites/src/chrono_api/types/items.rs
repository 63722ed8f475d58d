//! The items that chrono's formats are made of.

use timeproof_cases::types::text::RFC2822;

pub const NUMERIC_ITEMS: &[&str] = &[
    "Year",
    "YearDiv100",
    "YearMod100",
    "IsoYear",
    "IsoYearDiv100",
    "IsoYearMod100",
    "Month",
    "Day",
    "WeekFromSun",
    "WeekFromMon",
    "IsoWeek",
    "NumDaysFromSun",
    "WeekdayFromMon",
    "Ordinal",
    "Hour",
    "Hour12",
    "Minute",
    "Second",
    "Nanosecond",
    "Timestamp",
];
pub const FIXED_ITEMS: &[&str] = &[
    "ShortMonthName",
    "LongMonthName",
    "ShortWeekdayName",
    "LongWeekdayName",
    "LowerAmPm",
    "UpperAmPm",
    "Nanosecond",
    "Nanosecond3",
    "Nanosecond6",
    "Nanosecond9",
    "TimezoneName",
    "TimezoneOffsetColon",
    "TimezoneOffsetDoubleColon",
    "TimezoneOffsetTripleColon",
    "TimezoneOffsetColonZ",
    "TimezoneOffset",
    "TimezoneOffsetZ",
    "RFC2822",
    "RFC3339",
];

/// A format that prints what the item of this name parses.
pub fn format_like(item: &str) -> &str {
    match item {
        "Year" | "IsoYear" => "%Y",
        "YearDiv100" | "IsoYearDiv100" => "%C",
        "YearMod100" | "IsoYearMod100" => "%y",
        "Month" | "Hour12" => "%m",
        "Day" | "Hour" => "%e",
        "NumDaysFromSun" | "WeekdayFromMon" => "%u",
        "Ordinal" => "%j",
        "Timestamp" => "%s",
        "ShortMonthName" => "%b",
        "LongMonthName" => "%B",
        "ShortWeekdayName" => "%a",
        "LongWeekdayName" => "%A",
        "LowerAmPm" | "UpperAmPm" => "%p",
        "Nanosecond" => "%.f",
        "Nanosecond3" => "%.3f",
        "Nanosecond6" => "%.6f",
        "Nanosecond9" => "%.9f",
        "RFC2822" => RFC2822,
        "RFC3339" => "%+",
        _ if item.starts_with("Timezone") => "%z",
        _ => "%S",
    }
}
