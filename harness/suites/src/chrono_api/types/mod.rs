//! The parameter types that only chrono's API has. `bodies::input` gives each its Rust type.

mod items;
mod json;
mod steps;

use items::{FIXED_ITEMS, NUMERIC_ITEMS, format_like};
use timeproof_cases::types::number::I64;
use timeproof_cases::types::tags::{OwnTag, Tags};
use timeproof_cases::types::text::tags::spaced;
use timeproof_cases::types::text::{self, SELDOM};
use timeproof_cases::types::{Draw, Role, Type, choice};
use timeproof_kit::shape::{Shape, WEEKDAYS};
use timeproof_kit::value::{Date, SECOND, Value};

use crate::body::observe::FLAGS;
use crate::own_types::{new, text, types};
use crate::tag;

pub const DEBUG_FLAG: OwnTag = ("debug-flag", "in debug form");
pub const PRECISION_FLAG: OwnTag = ("precision-flag", "with a precision");

const LONGEST_STD: i128 = (u64::MAX as i128 + 1) * SECOND - 1;
const FURTHEST_SYSTEM_TIME: i128 = i64::MAX as i128 * SECOND;

types! {
    /// A date near the last, so that an iterator from it is short enough to walk.
    LateDate = new(Shape::Date, &late_date).role(Role::Pinned);
    /// std's `Duration`.
    StdDuration = new(Shape::Duration(0, LONGEST_STD), &std_duration);
    /// std's `SystemTime`, as the time since 1970.
    SystemTime = new(
        Shape::Duration(-FURTHEST_SYSTEM_TIME, FURTHEST_SYSTEM_TIME),
        &|it| it.since_epoch(1).into(),
    );
    /// A `u8`, mostly a small one.
    Byte = new(Shape::Int(0, u8::MAX as i128), &byte);
    /// How many digits of a second to keep.
    Digits = new(Shape::Int(0, u16::MAX as i128), &digits);
    /// A value for any setter of `Parsed`.
    FieldValue =
        new(I64, &|it| it.wrapped_if_alone().unwrap_or_else(|| steps::field_value(it)).into());

    /// The width for some `Flags`.
    Width = choice("", Shape::Int(0, 48)).tagged(|_, _| Tags::NONE);
    /// Flags of Rust's `format!`.
    Flags = choice("", Shape::Choice(FLAGS)).tagged(tags_of_flags);
    /// A `WeekdaySet`.
    Weekdays = choice("", Shape::Set(WEEKDAYS));
    /// How much of a second RFC 3339 is to show.
    SecondsFormat = choice("", Shape::Choice(&["Secs", "Millis", "Micros", "Nanos", "AutoSi"]));
    /// The padding of a numeric item.
    Pad = choice("", Shape::Choice(&["None", "Zero", "Space"]));
    /// An item of a format that is a number.
    NumericItem = choice("", Shape::Choice(NUMERIC_ITEMS)).role(Role::NamesFormat(format_like));
    /// Any other item.
    FixedItem = choice("", Shape::Choice(FIXED_ITEMS)).role(Role::NamesFormat(format_like));

    /// Steps over an iterator.
    Walk = new(Shape::Steps(steps::WALK), &|it| it.text(0, steps::walk)).tagged(spaced);
    /// Calls to the setters of `Parsed`.
    Fields = new(Shape::Steps(steps::FIELDS), &|it| it.text(0, steps::fields))
        .tagged(spaced)
        .with_offset();

    /// A date as JSON, well formed or nearly. So is each type below.
    DateJson = text(&|it| json::quoted(it, text::DATE_TEXT)).role(Role::Grammar("\"%F\""));
    /// A time.
    TimeJson = text(&|it| json::quoted(it, text::TIME_TEXT)).role(Role::Grammar("\"%T\""));
    /// A date and time.
    DateTimeJson =
        text(&|it| json::quoted(it, text::DATE_TIME_TEXT)).role(Role::Grammar("\"%FT%T\""));
    /// The same, with an offset.
    StampJson = text(&|it| json::quoted(it, text::STAMP_TEXT))
        .role(Role::Grammar("\"%FT%T%:z\""))
        .with_offset();
    /// A weekday.
    WeekdayJson = text(&|it| json::quoted(it, text::WEEKDAY_TEXT));
    /// A month.
    MonthJson = text(&|it| json::quoted(it, text::MONTH_TEXT));
    /// A duration.
    DeltaJson = text(&|it| it.text(SELDOM, json::delta));
    /// A count since 1970.
    TimestampJson = text(&|it| it.text(SELDOM, json::timestamp));
}

fn late_date(draw: &mut Draw) -> Value {
    Value::Date(Date::MAX.plus_days(-(draw.magnitude(11) as i64)))
}

fn std_duration(draw: &mut Draw) -> Value {
    Value::Int(if draw.chance(8) { draw.any_in_range() } else { draw.duration().abs() })
}

fn byte(draw: &mut Draw) -> Value {
    if draw.chance(12) {
        return draw.any_in_range().into();
    }
    Value::Int(if draw.chance(60) { draw.between(1, 4) } else { draw.magnitude(4) })
}

fn digits(draw: &mut Draw) -> Value {
    Value::Int(if draw.chance(12) { draw.any_in_range() } else { draw.between(0, 10) })
}

fn tags_of_flags(_: Type, value: &Value) -> Tags {
    let flags = FLAGS[value.int().unwrap_or_default() as usize];
    tag(DEBUG_FLAG.0).when(flags.ends_with('?'))
        | tag(PRECISION_FLAG.0).when(flags.starts_with('.'))
}
