//! RFC 2822 text as a lenient parser reads it. `docs/ledger.md` lists the habits.

use timeproof_cases::catalog::Op;
use timeproof_kit::outcome::Kind;
use timeproof_kit::value::{Date, DateTime, Stamp, Value, read};

use crate::suite::Habits;

pub const HABITS: Habits = Habits { names: &NAMES, explain };

const NAMES: [&str; 6] = [
    "reads-loose-forms",
    "ignores-the-weekday",
    "small-year-near-today",
    "year-as-written",
    "drops-a-zone-name",
    "guesses-at-other-text",
];

const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
const MONTHS: &str =
    "january february march april may june july august september october november december";
/// Within 50 years of any today from 2025 to 2050.
const NEAR_TODAY: std::ops::Range<i32> = 1975..2100;

/// The fields of text that has them all in the RFC's order, however it is spaced.
struct Fields {
    weekday: Option<u8>,
    day: u8,
    month: u8,
    year: String,
    time: String,
    zone: String,
}

fn explain(habits: &[&str], op: Op, args: &[Value], answer: Option<&str>) -> bool {
    let has = |habit| habits.contains(&habit);
    let text = args.first().and_then(Value::text).filter(|_| op.name == "parse.parse_from_rfc2822");
    let (Some(text), Some(answer)) = (text, answer) else { return false };
    let Some(usual) = op.rules.usual_outcome(args) else { return false };
    let Some(fields) = Fields::read(text) else {
        return usual.kind != Kind::Ok && has("guesses-at-other-text");
    };
    let (local, offset) = match read::stamp(answer) {
        Some(stamp) => (Some(stamp.local()), Some(stamp.offset)),
        None => (read::datetime(answer), None),
    };
    let Some(DateTime { date, time }) = local else { return false };
    let Date { year, month, day } = date;
    // The core calls a wrong weekday impossible, and anything else that it refuses has a bad form.
    (usual.kind == Kind::Ok || usual.text == "Impossible" || has("reads-loose-forms"))
        && (fields.weekday.is_none_or(|it| it == date.weekday()) || has("ignores-the-weekday"))
        && (month, day) == (fields.month, fields.day)
        && read::time(&fields.time) == Some(time)
        && fields.has_year(year, habits)
        && offset == fields.offset(read::stamp(&usual.text), has("drops-a-zone-name"))
}

/// The position of a name, or of its first three letters.
fn position(names: &str, word: &str) -> Option<u8> {
    names.split(' ').position(|name| name == word || &name[..3] == word).map(|at| at as u8)
}

fn is_number(word: &str, digits: std::ops::RangeInclusive<usize>) -> bool {
    digits.contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// In lower case and up to any comment. A sign starts a word, and a colon joins its neighbours.
fn words(text: &str) -> Vec<String> {
    let text = text.split('(').next().unwrap_or_default().replace(" : ", ":").to_lowercase();
    let (mut spaced, mut last) = (String::new(), ' ');
    for next in text.chars() {
        if next.is_alphabetic() != last.is_alphabetic() || matches!(next, '+' | '-') {
            spaced.push(' ');
        }
        spaced.push(if next == ',' { ' ' } else { next });
        last = next;
    }
    spaced.split_whitespace().map(String::from).collect()
}

impl Fields {
    fn read(text: &str) -> Option<Fields> {
        let words = words(text);
        let weekday = position(WEEKDAYS, words.first()?);
        let [day, month, year, time, zone @ ..] = &words[usize::from(weekday.is_some())..] else {
            return None;
        };
        let parts = Vec::from_iter(time.split(':'));
        let is_whole = is_number(day, 1..=2)
            && is_number(year, 2..=5)
            && (2..=3).contains(&parts.len())
            && parts.iter().all(|part| is_number(part, 1..=2))
            && zone.len() <= 1;
        let mut zone = zone.concat();
        if zone.find(':') == Some(3) {
            zone.remove(3);
        }
        let is_zone = match zone.strip_prefix(['+', '-']) {
            Some(digits) => is_number(digits, 4..=4),
            None => zone.bytes().all(|byte| byte.is_ascii_alphabetic()),
        };
        let part = |at: usize| parts.get(at).copied().unwrap_or_default();
        let fields = Fields {
            weekday,
            // A greater number may be taken for the year.
            day: day.parse().ok().filter(|day| (1..=31).contains(day))?,
            month: position(MONTHS, month)? + 1,
            year: year.clone(),
            time: format!("{:0>2}:{:0>2}:{:0>2}", part(0), part(1), part(2)),
            zone,
        };
        (is_whole && is_zone).then_some(fields)
    }

    fn has_year(&self, year: i32, habits: &[&str]) -> bool {
        match (self.year.parse().unwrap_or(0), self.year.len()) {
            (written @ ..100, _) if habits.contains(&"small-year-near-today") => {
                year % 100 == written && NEAR_TODAY.contains(&year)
            }
            (written, 3) if habits.contains(&"year-as-written") => year == written,
            (written @ ..50, 2) => year == written + 2000,
            (written, 2 | 3) => year == written + 1900,
            (written, _) => year == written,
        }
    }

    /// `usual` is what the core reads, which knows the names of zones.
    fn offset(&self, usual: Option<Stamp>, drops_a_name: bool) -> Option<i32> {
        match self.zone.parse::<i32>() {
            Ok(digits) => Some(digits / 100 * 3600 + digits % 100 * 60),
            Err(_) if matches!(&*self.zone, "gmt" | "utc" | "z") => Some(0),
            Err(_) => usual.filter(|_| !drops_a_name).map(|stamp| stamp.offset),
        }
    }
}
