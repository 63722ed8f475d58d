//! Intervals on a coarse grid, so that they often touch, nest and coincide.

use timeproof_cases::types::Draw;
use timeproof_kit::shape::MAX_DELTA;
use timeproof_kit::value::{DateTime, SECOND, Stamp, Text, Value, read};

/// The grid's spacing, in seconds.
const CELL: i64 = 300;
/// All of a case lies about this many cells from its first point.
const CELLS: i128 = 12;
const OFFSETS: [i32; 8] = [0, 0, 0, 3600, -5 * 3600, 20_700, 14 * 3600, -12 * 3600];
const MALFORMED: [&str; 4] = [
    "2024-01-01T09:00Z",
    "2024-01-01T09:00/2024-01-01T10:00",
    "2023-02-29T09:00Z/2023-03-01T09:00Z",
    "2024-01-01T09:00Z/",
];

/// One interval, which often holds most of the case's others.
pub fn window(draw: &mut Draw) -> Value {
    let (origin, mut text) = (grid_origin(draw), draw.empty_text());
    let (start, cells) = (draw.between(-CELLS, 2), draw.between(0, 2 * CELLS));
    interval(draw, origin, start, cells, &mut text);
    Value::Text(text.into_string())
}

/// As many calendars as `count` draws.
pub fn calendars(draw: &mut Draw, count: fn(&mut Draw) -> usize) -> Value {
    let (origin, mut text) = (grid_origin(draw), draw.empty_text());
    for calendar in 0..count(draw) {
        intervals(draw, origin, text.separate(calendar, "; "));
    }
    Value::Text(text.into_string())
}

/// The start of the case's first interval, or a new place if there is none yet.
fn grid_origin(draw: &mut Draw) -> i64 {
    let first = draw.earlier.first().and_then(|first| first.text()?.split('/').next());
    let origin = first.and_then(read::stamp).map(|stamp| stamp.utc.seconds());
    let origin = origin.unwrap_or_else(|| {
        let year = if draw.chance(90) { draw.between(1969, 2040) as i32 } else { draw.year() };
        draw.day_of(year).days() * 86_400 + draw.pick(&[0, 9, 12, 23]) * 3600
    });
    let margin = 4 * CELLS as i64 * CELL;
    origin.clamp(DateTime::MIN.seconds() + margin, DateTime::MAX.seconds() + 1 - margin)
}

fn intervals(draw: &mut Draw, origin: i64, out: &mut Text) {
    let mut last_end = 0;
    for position in 0..draw.pick(&[0, 1, 2, 2, 3, 3, 4, 6]) {
        let start = if draw.chance(30) { last_end } else { draw.between(0, CELLS) - CELLS / 2 };
        let cells = draw.pick(&[0, 1, 1, 2, 2, 3, 4, 6, 9, CELLS]);
        interval(draw, origin, start, cells, out.separate(position, " "));
        last_end = (start + cells).min(CELLS);
    }
}

fn interval(draw: &mut Draw, origin: i64, start: i128, cells: i128, out: &mut Text) {
    let mut ends = [start, start + cells].map(|cell| origin + cell as i64 * CELL);
    match draw.below(200) {
        0..180 => {}
        180..196 => ends[draw.below(2)] += draw.pick(&[-60, 60]),
        196..199 => ends.reverse(),
        _ => {
            out.str(draw.pick(&MALFORMED));
            return;
        }
    }
    let offset = draw.pick(&OFFSETS);
    let offsets = [offset, if draw.chance(85) { offset } else { draw.pick(&OFFSETS) }];
    let [start, end] =
        [0, 1].map(|end| Stamp { utc: DateTime::from_seconds(ends[end]), offset: offsets[end] });
    out.stamp(start).str("/").stamp(end);
}

pub fn slot_length(draw: &mut Draw) -> i128 {
    let minute = 60 * SECOND;
    match draw.below(100) {
        0..94 => draw.pick(&[1, 1, 2, 2, 3, 4, 6, 12]) * 5 * minute + draw.nudge() * minute,
        _ => draw.pick(&[0, -minute, -MAX_DELTA, MAX_DELTA / minute * minute]),
    }
}
