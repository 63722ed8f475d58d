//! The arguments of suite `dtrexp`.

mod expression;

use expression::expression_near;
use timeproof_cases::types::Draw;
use timeproof_kit::value::{DAY, DateTime, SECOND, Time, Value, read};

use super::types;
use crate::zone::focus::{Focus, focus};

/// In seconds.
const UNITS: [i64; 9] = [0, 1, 60, 1800, 3600, 86_400, 7 * 86_400, 30 * 86_400, 365 * 86_400];
const MILLI: i128 = 1_000_000;
/// From here, a search that finds nothing soon meets the end of the calendar.
const FIRST_LATE_YEAR: i32 = 9997;

pub fn expression(draw: &mut Draw) -> Value {
    let focus = focus_of_case(draw);
    // A search to the year 9999 takes as long as a thousand other cases.
    let must_end =
        is_open_search(draw) && focus.local.date.year < FIRST_LATE_YEAR && draw.below(200) > 0;
    Value::Text(expression_near(draw, focus.local, must_end))
}

pub fn limit(draw: &mut Draw) -> Value {
    Value::Int(draw.pick(&[0, 1, 2, 3, 3, 4, 5, 6, 8, 30]))
}

fn is_open_search(draw: &Draw) -> bool {
    draw.params.iter().any(|param| param.name == "after")
}

fn focus_of_case(draw: &mut Draw) -> Focus {
    let (recent, late) = (1970..=2040, FIRST_LATE_YEAR.into()..=9999);
    match is_open_search(draw) {
        true => focus(draw, &[recent, 1880..=2110, late.clone(), late]),
        false => focus(
            draw,
            &[
                recent.clone(),
                recent.clone(),
                recent,
                1840..=1970,
                1880..=2110,
                2095..=2105,
                1..=9999,
                1..=3,
                late,
            ],
        ),
    }
}

/// Mostly at the focus, at the start of a unit near it, or at a time that the text names.
pub fn instant(draw: &mut Draw) -> DateTime {
    if !is_open_search(draw) && draw.chance(4) {
        return draw.datetime(false);
    }
    let Focus { local, offset } = focus_of_case(draw);
    let unit = draw.pick(&UNITS[1..6]);
    let start_of_unit = local.seconds().div_euclid(unit) * unit + draw.nudge() as i64 * unit;
    let local = match draw.below(10) {
        0..3 => local.nanos(),
        3..5 => i128::from(start_of_unit) * SECOND,
        5..7 => whole_units_away(draw, local).nanos(),
        _ => written_time(draw, local).unwrap_or(local).nanos(),
    };
    let away = draw.pick(&[0, 0, 0, 0, -1, -MILLI, -MILLI, MILLI - 1, MILLI, 500 * MILLI]);
    let mut instant = DateTime::from_nanos(local - i128::from(offset) * SECOND + away);
    if instant.time.second % 60 == 59 && draw.chance(5) {
        instant.time.nano += 1_000_000_000;
    }
    instant
}

pub fn window_end(draw: &mut Draw) -> DateTime {
    let start = draw.last_point().unwrap_or(DateTime::MIN);
    let length = match draw.below(100) {
        0..8 => return instant(draw),
        8..12 => draw.step(),
        12..40 => draw.between(1, 48) * 1800 * SECOND,
        40..80 => draw.between(1, 40) * DAY,
        80..98 => draw.between(40, 800) * DAY,
        _ => draw.between(800, 12_000) * DAY,
    };
    DateTime::from_nanos(start.nanos() + length).clamp(DateTime::MIN, DateTime::MAX)
}

/// A few whole units away.
fn whole_units_away(draw: &mut Draw, local: DateTime) -> DateTime {
    local.plus_seconds(draw.pick(&UNITS) * draw.between(-3, 2) as i64)
}

/// The start or the end of one of the text's dates, or of one of its times on the day of `near`.
fn written_time(draw: &mut Draw, near: DateTime) -> Option<DateTime> {
    let text = draw.earlier_of(types::DtrExpr)?.text()?;
    let words = text.split(|sign: char| !matches!(sign, '0'..='9' | 'T' | '.'));
    let spans: Vec<_> = words.filter_map(|word| written_span(word, near)).collect();
    let (start, length) = *spans.get(draw.below(spans.len().max(1)))?;
    Some(DateTime::from_nanos(start.nanos() + draw.pick(&[0, length])))
}

/// What `20240229`, `20240229T1230`, `T12` or `123015.250` names: its start, and its nanoseconds.
fn written_span(word: &str, near: DateTime) -> Option<(DateTime, i128)> {
    let (date, time) = match word.split_once('T') {
        Some(halves) => halves,
        None if word.len() == 8 => (word, ""),
        None if word.len() >= 4 => ("", word),
        None => return None,
    };
    let date = match date.len() {
        8 => read::date(&[&date[..4], &date[4..6], &date[6..]].join("-"))?,
        _ => near.date,
    };
    let length = *[DAY, 3600 * SECOND, 60 * SECOND, SECOND, MILLI, MILLI].get(time.len() / 2)?;
    let time = [time, &"000000"[time.len().min(6)..]].concat();
    let time: Time = read::time(&[&time[..2], &time[2..4], &time[4..]].join(":"))?;
    Some((DateTime { date, time }, length))
}
