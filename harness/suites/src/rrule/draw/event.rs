//! An event's start, rules and dates, one property a line.

use timeproof_kit::value::{Date, DateTime, Text};

use super::rule::rule;
use super::{DAY, Draw, FREQUENCIES, MONTH, WEEK, YEAR, iana_zone, instant};
use crate::tzdata;

/// How a date or a time is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Date,
    Floating,
    Utc,
    Zoned,
}

/// What the rest of an event is drawn to suit.
pub struct Start {
    pub local: DateTime,
    pub form: Form,
    /// The length of the first rule's period.
    pub unit: i64,
    pub zone: String,
}

const FORMS: [Form; 4] = [Form::Utc, Form::Zoned, Form::Floating, Form::Date];
const LAST_SECOND: i64 = (Date { year: 9999, month: 12, day: 31 }.days() + 1) * DAY - 1;
const FIRST_SECOND: i64 = Date { year: 0, month: 1, day: 1 }.days() * DAY;

/// Lines that make an event invalid.
const BAD_LINES: [&str; 7] = [
    "DTSTART:20240101T090000Z",
    "EXDATE:20230229T090000Z",
    "RDATE:20240101T240000Z",
    "EXDATE;TZID=Mars/Olympus:20240101T090000",
    "EXDATE;TZID=Europe/Paris:20240101T090000Z",
    "RRULE:COUNT=2",
    "END:VEVENT",
];

pub(super) fn event_lines(draw: &mut Draw) -> Vec<String> {
    let start = event_start(draw);
    let mut lines = vec![start.line("DTSTART", start.form, &[start.local.seconds()])];
    for _ in 0..rarely(draw, &[(2, 0), (6, 2)], 1) {
        lines.push(["RRULE:", &rule(draw, &start, false)].concat());
    }
    if draw.chance(5) {
        lines.push(format!("EXRULE:{}", rule(draw, &start, true)));
    }
    for (name, percent) in [("RDATE", 12), ("EXDATE", 18), ("EXDATE", 3)] {
        if draw.chance(percent) {
            lines.push(date_line(draw, name, &start));
        }
    }
    match draw.below(200) {
        0..195 => {}
        195 => _ = lines.remove(0),
        _ => lines.push(draw.pick(&BAD_LINES).into()),
    }
    lines
}

/// One of `rare`, each as often in 100 as it says, or else `usual`.
fn rarely<T: Copy>(draw: &mut Draw, rare: &[(usize, T)], usual: T) -> T {
    rare.iter().find(|(percent, _)| draw.chance(*percent)).map_or(usual, |&(_, value)| value)
}

fn event_start(draw: &mut Draw) -> Start {
    let form = FORMS[draw.pick(&[0, 0, 0, 1, 1, 1, 1, 1, 2, 3])];
    let unit = match form == Form::Date && draw.chance(97) {
        true => draw.pick(&[DAY, WEEK, MONTH, YEAR]),
        false => FREQUENCIES[draw.pick(&[0, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6])].1,
    };
    let year = match draw.below(100) {
        0..80 => draw.between(1965, 2040),
        80..97 => draw.between(1880, 2410),
        _ => draw.pick(&[0, 1, 1582, 9998, 9999]),
    };
    let time = if draw.chance(60) { draw.below(48) as u32 * 1800 } else { draw.second_of_day() };
    let mut local = draw.day_of(year as i32).days() * DAY + i64::from(time);
    let zone = iana_zone(draw);
    if form != Form::Utc && draw.chance(65) {
        local = before_a_change(draw, &zone, local, unit).unwrap_or(local);
    }
    let local = local.clamp(FIRST_SECOND, LAST_SECOND);
    let local = if form == Form::Date { local - local.rem_euclid(DAY) } else { local };
    Start { local: DateTime::from_seconds(local), form, unit, zone }
}

/// A local time from which a few periods lead into a gap or a fold, or to its edge.
pub(super) fn before_a_change(draw: &mut Draw, zone: &str, near: i64, unit: i64) -> Option<i64> {
    let zone = tzdata::zone(zone)?;
    let first = || tzdata::changes_after(&zone, -100 * YEAR).next();
    let change = tzdata::changes_after(&zone, near).next().or_else(first)?;
    let (before, after) = (i64::from(change.before), i64::from(change.after));
    let offset = draw.pick(&[before, after, (before + after) / 2, (before + after) / 2]);
    let periods = if unit > WEEK { 0 } else { draw.pick(&[0, 1, 1, 2, 3]) };
    Some(change.at + offset - periods * unit + draw.pick(&[0, 0, 0, 0, -1, 1]))
}

/// A local time that a plain rule would name, or one beside it.
pub(super) fn near_an_instance(draw: &mut Draw, start: &Start, most_periods: i128) -> i64 {
    let (periods, DateTime { date, time }) = (draw.between(-1, most_periods) as i64, start.local);
    let local = if start.unit < MONTH {
        start.local.seconds() + periods * start.unit
    } else {
        let months = i64::from(date.month) - 1 + periods * if start.unit == YEAR { 12 } else { 1 };
        let (year, month) = (date.year + months.div_euclid(12) as i32, months.rem_euclid(12) + 1);
        DateTime { date: Date::clamped(year, month as u8, date.day), time }.seconds()
    };
    local + rarely(draw, &[(8, -1), (5, 1), (4, 1800), (4, -DAY)], 0)
}

/// Mostly the form that RFC 5545 asks for beside this start.
pub(super) fn form_beside(draw: &mut Draw, start: &Start) -> Form {
    match start.form {
        _ if draw.chance(20) => draw.pick(&FORMS),
        Form::Zoned if draw.chance(30) => Form::Utc,
        same => same,
    }
}

pub(super) fn date_line(draw: &mut Draw, name: &str, start: &Start) -> String {
    let locals: Vec<_> = (0..=draw.below(3)).map(|_| near_an_instance(draw, start, 6)).collect();
    let form = form_beside(draw, start);
    if name == "RDATE" && form == Form::Utc && draw.chance(15) {
        let [from, to] = [0, 3600].map(|later| start.written(locals[0] + later, form));
        return format!("RDATE;VALUE=PERIOD:{from}/{}", draw.pick(&["PT1H", &to]));
    }
    start.line(name, form, &locals)
}

impl Start {
    /// A time on the start's clocks, in some form.
    pub fn written(&self, local: i64, form: Form) -> String {
        let mut out = Text(Vec::with_capacity(16));
        self.write(local, form, &mut out);
        out.into_string()
    }

    fn write(&self, local: i64, form: Form, out: &mut Text) {
        let zone = (self.form == Form::Zoned && form == Form::Utc).then_some(self.zone.as_str());
        let second = instant(local, zone).clamp(FIRST_SECOND, LAST_SECOND);
        let DateTime { date, time } = DateTime::from_seconds(second);
        let ((hour, minute, second), mark) = (time.hms(), if form == Form::Utc { "Z" } else { "" });
        out.basic_date(date);
        if form != Form::Date {
            out.str("T").two(hour).two(minute).two(second).str(mark);
        }
    }

    pub fn line(&self, name: &str, form: Form, locals: &[i64]) -> String {
        let mut out = Text(Vec::with_capacity(64));
        match form {
            Form::Date => out.str(name).str(";VALUE=DATE:"),
            Form::Zoned => out.str(name).str(";TZID=").str(&self.zone).str(":"),
            Form::Floating | Form::Utc => out.str(name).str(":"),
        };
        for (position, &local) in locals.iter().enumerate() {
            self.write(local, form, out.separate(position, ","));
        }
        out.into_string()
    }
}
