//! A rule's parts. Most lists hold the value of one and the same day, so that most rules match.

use timeproof_kit::value::civil::{days_in_month, is_leap_year};
use timeproof_kit::value::{Date, Text, Time};

use super::event::{Form, Start, form_beside, near_an_instance};
use super::{DAY, Draw, FREQUENCIES, MONTH, WEEK, YEAR};

const WEEKDAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];

/// Valid, but met seldom or never.
const SPARSE: [&str; 7] = [
    "BYMONTH=2;BYMONTHDAY=29",
    "BYMONTH=2;BYMONTHDAY=29;BYDAY=MO",
    "BYMONTH=2;BYMONTHDAY=30",
    "BYMONTH=4,6;BYMONTHDAY=-31",
    "BYMONTHDAY=13;BYDAY=FR",
    "BYMONTH=2;BYDAY=SU;BYSETPOS=5",
    "BYMONTH=1;BYSETPOS=366",
];

/// Out of range, malformed, or out of place in most rules.
const BAD_PARTS: [&str; 24] = [
    "BYMONTH=0",
    "BYMONTH=13",
    "BYMONTHDAY=0",
    "BYMONTHDAY=32",
    "BYMONTHDAY=-32",
    "BYYEARDAY=367",
    "BYWEEKNO=54",
    "BYDAY=0MO",
    "BYDAY=54MO",
    "BYDAY=MON",
    "BYHOUR=24",
    "BYMINUTE=60",
    "BYSECOND=61",
    "BYSETPOS=0",
    "BYSETPOS=367",
    "INTERVAL=0",
    "COUNT=-1",
    "WKST=XX",
    "BYDAY=",
    "COUNT=3",
    "BYWEEKNO=1",
    "BYYEARDAY=1",
    "BYMONTHDAY=1",
    "BYDAY=1MO",
];

/// A rule that excludes nearly always ends, as it might well cancel all of another.
pub(super) fn rule(draw: &mut Draw, start: &Start, excludes: bool) -> String {
    let frequency = FREQUENCIES.iter().find(|(_, unit)| *unit == start.unit).expect("drawn so");
    let mut parts = Vec::with_capacity(8);
    parts.push(["FREQ=", frequency.0].concat());
    if draw.chance(35) {
        parts.push(part("INTERVAL", &[rule_interval(draw)]));
    }
    let is_sparse = start.unit != WEEK && draw.chance(2);
    if is_sparse {
        parts.push(draw.pick(&SPARSE).into());
    } else {
        let later = if draw.chance(60) { 0 } else { draw.below(start.unit.min(YEAR) as usize) };
        let target = start.local.plus_seconds(later as i64);
        day_parts(draw, start.unit, target.date, &mut parts);
        time_parts(draw, start, target.time, &mut parts);
    }
    if draw.chance(if start.unit == WEEK || start.unit == YEAR { 40 } else { 5 }) {
        parts.push(["WKST=", WEEKDAYS[draw.pick(&[6, 6, 6, 0, 1, 2, 3, 4, 5])]].concat());
    }
    parts.extend(rule_end(draw, start, excludes));
    if draw.chance(3) {
        parts.push(draw.pick(&BAD_PARTS).into());
    }
    if draw.chance(15) {
        let first = draw.below(parts.len());
        parts.rotate_left(first);
    }
    parts.join(";")
}

fn rule_interval(draw: &mut Draw) -> i128 {
    match draw.below(100) {
        0..80 => draw.between(1, 4),
        80..98 => draw.pick(&[5, 7, 12, 15, 24, 25, 45, 60, 90, 100]),
        _ => draw.pick(&[400, 1441, 86_401, u32::MAX.into()]),
    }
}

fn rule_end(draw: &mut Draw, start: &Start, excludes: bool) -> Option<String> {
    match draw.below(if excludes { 55 } else { 100 }) {
        0..24 => Some(part("COUNT", &[draw.between(1, 9)])),
        24 if !excludes => Some(part("COUNT", &[draw.pick(&[0, 500, u32::MAX.into()])])),
        24..55 => {
            let form = form_beside(draw, start);
            let form = if form == Form::Zoned { Form::Utc } else { form };
            let most_periods = draw.pick(&[4, 12, 40]);
            let until = near_an_instance(draw, start, most_periods);
            Some(["UNTIL=", &start.written(until, form)].concat())
        }
        _ => None,
    }
}

fn day_parts(draw: &mut Draw, unit: i64, day: Date, parts: &mut Vec<String>) {
    let (month_days, year_days) = (
        (day.day.into(), days_in_month(day.year, day.month).into()),
        (day.ordinal().into(), 365 + i128::from(is_leap_year(day.year))),
    );
    let has_weeks = unit == YEAR && draw.chance(30);
    // Week numbers go wrong at New Year, where few other parts would match.
    let percent = if has_weeks {
        4
    } else if unit < DAY {
        10
    } else {
        25
    };
    let has_months = draw.chance(percent);
    if has_months {
        let months = listed(draw, day.month.into(), |draw| draw.between(1, 12));
        parts.push(part("BYMONTH", &months));
    }
    if has_weeks {
        let edge = |draw: &mut Draw| draw.pick(&[1, 1, 2, 52, 52, 53, 53, -1, -1, -2, -52, -53]);
        let own = if draw.chance(40) { day.iso_week().1.into() } else { edge(draw) };
        parts.push(part("BYWEEKNO", &listed(draw, own, edge)));
    }
    if !(DAY..=MONTH).contains(&unit) && draw.chance(percent * 2 / 3) {
        parts.push(part("BYYEARDAY", &ordinals(draw, year_days, 366)));
    }
    if unit != WEEK && draw.chance(percent) {
        parts.push(part("BYMONTHDAY", &ordinals(draw, month_days, 31)));
    }
    if draw.chance(if has_weeks || unit == WEEK { 75 } else { percent * 2 }) {
        let within = if unit == MONTH || has_months { month_days } else { year_days };
        let numbered = unit >= MONTH && !has_weeks && draw.chance(55);
        parts.push(["BYDAY=", &by_day(draw, day, numbered.then_some(within))].concat());
    }
}

/// With `numbered`, a day's place in its month or year and the length of that.
fn by_day(draw: &mut Draw, day: Date, numbered: Option<(i128, i128)>) -> String {
    let own = WEEKDAYS[usize::from(day.weekday())];
    let Some((nth, days)) = numbered else {
        return items(draw, own, |draw| draw.pick(&WEEKDAYS), 4).join(",");
    };
    let own = format!("{}{own}", draw.pick(&[(nth + 6) / 7, -((days - nth) / 7 + 1)]));
    let other = |draw: &mut Draw| {
        let nth = ["1", "+1", "2", "4", "5", "-1", "-1", "-2", "-5", "", "", "", "53", "-53"];
        [draw.pick(&nth), draw.pick(&WEEKDAYS)].concat()
    };
    items(draw, own, other, 3).join(",")
}

fn time_parts(draw: &mut Draw, start: &Start, time: Time, parts: &mut Vec<String>) {
    let (hour, minute, second) = time.hms();
    let percent = if start.form == Form::Date {
        3
    } else if start.unit <= DAY {
        22
    } else {
        8
    };
    if draw.chance(percent) {
        let near = |draw: &mut Draw| (i128::from(hour) + draw.between(-2, 2)).rem_euclid(24);
        let any = |draw: &mut Draw| if draw.chance(60) { near(draw) } else { draw.between(0, 23) };
        parts.push(part("BYHOUR", &listed(draw, hour.into(), any)));
    }
    for (name, own, most) in [("BYMINUTE", minute, 59), ("BYSECOND", second, 60)] {
        if draw.chance(percent) {
            let any = |draw: &mut Draw| match draw.chance(60) {
                true => draw.pick(&[0, 0, 15, 30, 30, 45, 59, most]),
                false => draw.between(0, 59),
            };
            parts.push(part(name, &listed(draw, own.into(), any)));
        }
    }
    let has_a_set = parts.iter().any(|part| part.starts_with("BY"));
    if has_a_set && draw.chance(if start.unit >= WEEK { 25 } else { 10 }) {
        let any = |draw: &mut Draw| draw.pick(&[1, 2, 2, 3, 4, 7, 366]) * draw.sign();
        let own = draw.sign();
        parts.push(part("BYSETPOS", &listed(draw, own, any)));
    }
}

/// Days of a month or a year, counted from either end.
fn ordinals(draw: &mut Draw, (nth, days): (i128, i128), most: i128) -> Vec<i128> {
    let own = draw.pick(&[nth, nth, nth - days - 1]);
    listed(draw, own, |draw| {
        let any = draw.between(1, most);
        draw.pick(&[any, any, any, 1, most - 2, most - 1, most]) * draw.sign()
    })
}

fn listed(draw: &mut Draw, own: i128, other: impl Fn(&mut Draw) -> i128) -> Vec<i128> {
    items(draw, own, other, 3)
}

fn part(name: &str, numbers: &[i128]) -> String {
    let mut out = Text(Vec::with_capacity(32));
    out.str(name).str("=");
    for (position, &number) in numbers.iter().enumerate() {
        out.separate(position, ",").int(number as i64);
    }
    out.into_string()
}

/// Up to `most` items in any order, of which one is nearly always `own`.
fn items<T>(draw: &mut Draw, own: T, other: impl Fn(&mut Draw) -> T, most: usize) -> Vec<T> {
    let mut items: Vec<_> = (0..=draw.below(most)).map(|_| other(draw)).collect();
    if draw.chance(92) {
        let position = draw.below(items.len());
        items[position] = own;
    }
    items
}
