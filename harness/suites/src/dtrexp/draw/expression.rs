//! Expressions, with their values near a local time `at`.

use timeproof_cases::types::Draw;
use timeproof_kit::value::civil::days_in_month;
use timeproof_kit::value::{Date, DateTime, Text};

use super::whole_units_away;

const STRAYS: &str = "0123456789**::,,//##!!--..|  TTYQMWDEHmsxt+\t\n\u{a0}\u{663}";
/// Among them, those at which a window in one unit just fits a period in another.
const COUNTS: [i64; 26] = [
    2, 3, 4, 5, 7, 11, 12, 13, 23, 24, 25, 27, 28, 30, 52, 55, 56, 59, 60, 90, 364, 365, 671, 672,
    1439, 1440,
];
const LARGEST: i64 = i32::MAX as i64;
/// A cadence's units, with their seconds, or none if they count months.
const UNITS: [(char, i64); 6] =
    [('Y', 0), ('M', 0), ('W', 604_800), ('D', 86_400), ('H', 3600), ('m', 60)];

/// The values of a selector.
#[derive(Clone, Copy)]
struct Field {
    letter: char,
    least: i64,
    most: i64,
    /// The one at the focus.
    here: i64,
    /// The greatest one in that year, quarter or month.
    last_here: i64,
}

impl Field {
    fn new(letter: char, letters: &[char], at: DateTime) -> Field {
        let (date, (hour, minute, second)) = (at.date, at.time.hms());
        let (least, most, here) = match letter {
            'Y' => (1, 9999, date.year.into()),
            'Q' => (1, 4, date.month.div_ceil(3).into()),
            'M' => (1, 12, date.month.into()),
            'W' => (1, 53, date.iso_week().1.into()),
            'E' => (1, 7, i64::from(date.weekday()) + 1),
            'H' => (0, 23, hour.into()),
            'm' => (0, 59, minute.into()),
            's' => (0, 59, second.into()),
            _ => return Field::of_days(letters, date),
        };
        Field { letter, least, most, here, last_here: most }
    }

    fn of_days(letters: &[char], date: Date) -> Field {
        let scopes = [('M', 1, 31), ('Q', 3, 92), ('Y', 12, 366)];
        let scope = scopes.into_iter().find(|(letter, ..)| letters.contains(letter));
        let (_, months, most) = scope.unwrap_or(scopes[0]);
        let month = (date.month - 1) / months * months + 1;
        let here = date.days() - Date { month, day: 1, ..date }.days() + 1;
        let lengths = (month..month + months).map(|month| days_in_month(date.year, month));
        Field { letter: 'D', least: 1, most, here, last_here: lengths.map(i64::from).sum() }
    }
}

/// If it `must_end`, each branch has bounds that end within a few years.
pub(super) fn expression_near(draw: &mut Draw, at: DateTime, must_end: bool) -> String {
    let mut out = draw.empty_text();
    for position in 0..draw.pick(&[1, 1, 1, 2, 2, 3]) {
        branch(draw, at, must_end, out.separate(position, "|"));
    }
    let mut text = out.into_string();
    if draw.pick(&[false, true]) && text.contains('|') {
        text = text.replace('|', " | ");
    }
    if draw.chance(if must_end { 98 } else { 82 }) {
        return text;
    }
    let (mut signs, strays) = (Vec::from_iter(text.chars()), Vec::from_iter(STRAYS.chars()));
    for _ in 0..draw.pick(&[1, 1, 1, 2, 4]) {
        let stray = draw.pick(&strays);
        draw.slip(&mut signs, stray);
    }
    signs.into_iter().collect()
}

fn branch(draw: &mut Draw, at: DateTime, must_end: bool, out: &mut Text) {
    // `/` stands for a cadence, and `:` for bounds.
    let mut kinds = Vec::new();
    for _ in 0..draw.pick(&[1, 1, 1, 2, 2, 2, 3, 3, 4, 5]) {
        let kind = char::from(draw.pick(b"YYQMMWDDEEHmsTTT///:"));
        if !(kinds.contains(&kind) || must_end && kind == ':') || draw.chance(3) {
            kinds.push(kind);
        }
    }
    let start = out.0.len();
    for (position, &kind) in kinds.iter().enumerate() {
        out.separate(position, " ");
        match kind {
            'T' => list(draw, out.str("T"), |draw, out| slot(draw, at, out)),
            '/' => cadence(draw, at, out),
            ':' => bounds(draw, at, out),
            letter => selector(draw, Field::new(letter, &kinds, at), &kinds, at, out),
        }
    }
    if must_end {
        let last = at.plus_seconds(86_400 * draw.pick(&[1, 8, 40, 400, 800]));
        date_text(draw, last, out.separate(kinds.len(), " ").str("*:"));
    }
    if !draw.chance(88) {
        let parts = Text(out.0.split_off(start)).into_string();
        out.str(&parts.replace(' ', draw.pick(&["", "  "])));
    }
}

fn list(draw: &mut Draw, out: &mut Text, item: impl Fn(&mut Draw, &mut Text)) {
    (0..draw.pick(&[1, 1, 2, 3])).for_each(|position| item(draw, out.separate(position, ",")));
}

fn selector(draw: &mut Draw, field: Field, letters: &[char], at: DateTime, out: &mut Text) {
    out.0.push(field.letter as u8);
    match draw.below(12) {
        0 => _ = out.str("*"),
        1 | 2 => list(draw, out.str("!"), |draw, out| list_item(draw, field, out)),
        3 | 4 => stride(draw, field, out),
        5..9 if field.letter == 'E' => {
            let Field { here, last_here, .. } = Field::of_days(letters, at.date);
            let near = [((here - 1) / 7 + 1).min(5), -((last_here - here) / 7 + 1).min(5)];
            let nth = if draw.chance(65) { draw.pick(&near) } else { draw.between(-6, 6) as _ };
            out.int(field_value(draw, field)).str("#").int(nth);
        }
        _ => list(draw, out, |draw, out| list_item(draw, field, out)),
    }
}

fn stride(draw: &mut Draw, field: Field, out: &mut Text) {
    let period = match draw.below(10) {
        0 => unsigned_value(draw, field),
        1 => field.most - field.least + 1 + draw.nudge() as i64,
        _ => draw.between(2, 4) as i64,
    };
    let first = unsigned_value(draw, field);
    match draw.below(10) {
        0..3 => _ = out.int(first),
        3..6 => _ = out.int(field.least),
        6..9 => _ = edge(draw, field, out.int(first.min(field.here)).str(":")),
        _ => list_item(draw, field, out),
    }
    out.str("/").int(period);
    match draw.below(20) {
        0..10 => out,
        10 => out.str("/").int(draw.pick(&[0, period])),
        _ => out.str("/").int(draw.between(1, (period - 1).max(1).into()) as i64),
    };
}

fn list_item(draw: &mut Draw, field: Field, out: &mut Text) {
    match draw.below(40) {
        0..19 => out.int(field_value(draw, field)),
        19 => out.str(&format!("{:05}", field_value(draw, field))),
        20..36 if field.letter == 'Y' => {
            let (one, other) = (unsigned_value(draw, field), unsigned_value(draw, field));
            out.int(one.min(other)).str(":").int(one.max(other))
        }
        _ => {
            edge(draw, field, out).str(":");
            edge(draw, field, out)
        }
    };
}

fn edge<'a>(draw: &mut Draw, field: Field, out: &'a mut Text) -> &'a mut Text {
    if draw.chance(14) { out.str("*") } else { out.int(field_value(draw, field)) }
}

fn field_value(draw: &mut Draw, field: Field) -> i64 {
    let Field { letter, least, most, last_here, .. } = field;
    match draw.below(100) {
        0..75 => unsigned_value(draw, field),
        75..99 if letter == 'Y' => unsigned_value(draw, field),
        75..99 => unsigned_value(draw, field) - last_here - 1,
        _ => draw.pick(&[least - 1, most + 1, least - most - 2, LARGEST, LARGEST + 1, -LARGEST]),
    }
}

fn unsigned_value(draw: &mut Draw, field: Field) -> i64 {
    let value = match draw.below(12) {
        0 => field.least,
        1 => field.most - draw.below(3) as i64,
        2 | 3 => draw.between(field.least.into(), field.most.into()) as i64,
        // A warning goes by the years only if they are at most 1,000 apart.
        4 if field.letter == 'Y' => field.here + draw.pick(&[4, 8, 999, 1000, 1001, -1000]),
        _ => field.here + draw.pick(&[0, 0, 0, 0, -1, 1, 2]),
    };
    value.clamp(field.least, field.most)
}

fn slot(draw: &mut Draw, at: DateTime, out: &mut Text) {
    time_range(draw, at, out);
    let later = at.plus_seconds(draw.pick(&[1, 60, 1800, 3600, 7200, 30_000, 80_000]));
    match draw.below(8) {
        0..3 => {}
        3 => _ = out.str(":2400"),
        _ => time_range(draw, later, out.str(":")),
    }
}

fn time_range(draw: &mut Draw, at: DateTime, out: &mut Text) {
    let (hour, minute, second) = whole_units_away(draw, at).time.hms();
    match draw.below(60) {
        0..10 => out.two(hour),
        10..35 => out.two(hour).two(minute),
        35..46 => out.two(hour).two(minute).two(second),
        46..56 => {
            out.two(hour).two(minute).two(second).str(draw.pick(&[".000", ".001", ".500", ".999"]))
        }
        56..59 => out.str(draw.pick(&["00", "0000", "2359", "235959.999"])),
        _ => out.str(draw.pick(&["24", "2400", "240000", "1260", "235960", "900", "1200.500"])),
    };
}

fn bounds(draw: &mut Draw, at: DateTime, out: &mut Text) {
    let mut ends = [whole_units_away(draw, at), whole_units_away(draw, at)];
    if draw.chance(90) {
        ends.sort();
    }
    let [first, last] =
        ends.map(|end| date_text(draw, end, &mut Text::default()).as_str().into_owned());
    match draw.below(5) {
        0 => out.str(&first),
        1 => out.str(&first).str(":*"),
        2 => out.str("*:").str(&last),
        _ => out.str(&first).str(":").str(&last),
    };
}

/// Often a window opens or closes at the focus, some periods after the anchor.
fn cadence(draw: &mut Draw, at: DateTime, out: &mut Text) {
    let unit = draw.below(UNITS.len());
    let window_unit = if draw.chance(90) { unit + draw.below(6 - unit) } else { draw.below(6) };
    let period = match draw.below(100) {
        0..45 => draw.between(2, 7) as i64,
        45..96 => draw.pick(&COUNTS),
        _ => draw.pick(&[1, 1, 0, LARGEST]),
    };
    let length = match draw.below(4) {
        0 => draw.pick(&COUNTS),
        1 if unit == window_unit => period - 1,
        _ => draw.pick(&[1, 1, 2]),
    };
    let has_length = draw.chance(60);
    let window = if has_length { (length, window_unit) } else { (1, unit) };
    let closed = earlier(at, window.0 * draw.pick(&[0, 0, 1]), window.1);
    let mut anchor = earlier(closed, period * draw.pick(&[0, 0, 1, 1, 2, 3, 25]), unit);
    match draw.below(6) {
        0 => anchor = whole_units_away(draw, at),
        1 if unit < 2 => anchor.date = Date { year: anchor.date.year - 1, month: 1, day: 31 },
        _ => {}
    }
    date_text(draw, anchor, out).str("/").int(period).0.push(UNITS[unit].0 as u8);
    if has_length {
        out.str("/").int(length).0.push(UNITS[window_unit].0 as u8);
    }
}

fn date_text<'a>(draw: &mut Draw, at: DateTime, out: &'a mut Text) -> &'a mut Text {
    let (date, (hour, minute, second)) =
        (Date { year: at.date.year.clamp(1, 9999), ..at.date }, at.time.hms());
    match draw.below(60) {
        0..19 => out.basic_date(date),
        19..39 => out.basic_date(date).str("T").two(hour).two(minute),
        39..59 => out.basic_date(date).str("T").two(hour).two(minute).two(second),
        _ => out.str(draw.pick(&["00010101", "00000101", "19000229", "20000229", "99991231"])),
    }
}

/// So many of the unit at this position of [`UNITS`] before `at`, if that is after the year 0.
fn earlier(at: DateTime, count: i64, unit: usize) -> DateTime {
    let Date { year, month, day } = at.date;
    let months = match UNITS[unit].0 {
        'Y' => count * 12,
        'M' => count,
        _ => 0,
    };
    let month = (i64::from(year) * 12 + i64::from(month) - 1 - months).max(0);
    let date = Date::clamped((month / 12) as i32, (month % 12 + 1) as u8, day);
    let moved = DateTime { date, ..at }.plus_seconds(-count * UNITS[unit].1);
    if moved.date.year > 0 { moved } else { at }
}
