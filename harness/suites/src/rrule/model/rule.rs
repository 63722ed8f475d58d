//! The parts of a rule, by the grammar and the table of RFC 5545, section 3.3.10.

use std::fmt::{self, Display, Formatter};

use super::written::Written;
use super::{BAD_RULE, DAY, PAST_A_LIMIT, Stop, require};

pub const HOUR: i64 = 3600;
pub const WEEK: i64 = 7 * DAY;
/// Months and years go by their mean lengths, in which 400 years are whole.
pub const MONTH: i64 = YEAR / 12;
pub const YEAR: i64 = 146_097 * DAY / 400;

const FREQUENCIES: [(&str, i64); 7] = [
    ("SECONDLY", 1),
    ("MINUTELY", 60),
    ("HOURLY", HOUR),
    ("DAILY", DAY),
    ("WEEKLY", WEEK),
    ("MONTHLY", MONTH),
    ("YEARLY", YEAR),
];
const WEEKDAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];

#[derive(Clone, Default)]
pub struct Rule {
    /// The length of a period.
    pub unit: i64,
    pub interval: i64,
    pub count: Option<i64>,
    pub until: Option<Written>,
    pub months: Vec<i64>,
    pub weeks: Vec<i64>,
    pub year_days: Vec<i64>,
    pub month_days: Vec<i64>,
    /// Each perhaps with a number, and counted from Monday.
    pub weekdays: Vec<(Option<i64>, i64)>,
    pub hours: Vec<i64>,
    pub minutes: Vec<i64>,
    pub seconds: Vec<i64>,
    pub positions: Vec<i64>,
    pub week_start: i64,
}

impl Rule {
    pub fn read(text: &str, start: &Written) -> Result<Rule, Stop> {
        let (mut rule, mut names) = (Rule { interval: 1, ..Rule::default() }, Vec::new());
        for part in text.split([';']).filter(|part| !part.is_empty() && !part.starts_with("X-")) {
            let (name, value) = part.split_once(['=']).ok_or(BAD_RULE)?;
            require(!names.contains(&name), BAD_RULE)?;
            names.push(name);
            rule.set(name, value)?;
        }
        let is_numbered = rule.weekdays.iter().any(|(nth, _)| nth.is_some());
        let is_valid = rule.unit >= if start.time.is_some() { 1 } else { DAY }
            && (rule.count.is_none() || rule.until.is_none())
            && (rule.weeks.is_empty() || rule.unit == YEAR)
            && (rule.year_days.is_empty() || ![DAY, WEEK, MONTH].contains(&rule.unit))
            && (rule.month_days.is_empty() || rule.unit != WEEK)
            && (!is_numbered || rule.unit >= MONTH && rule.weeks.is_empty());
        require(is_valid, BAD_RULE).map(|()| rule)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Stop> {
        let numbers = |least, most| list(value, |item| number(item, least, most));
        let ordinals = |most| list(value, |item| ordinal(item, most));
        match name {
            "FREQ" => {
                self.unit = FREQUENCIES.iter().find(|(name, _)| *name == value).ok_or(BAD_RULE)?.1;
            }
            "INTERVAL" => self.interval = number(value, 1, u32::MAX.into())?,
            "COUNT" => self.count = Some(number(value, 0, u32::MAX.into())?),
            "UNTIL" => self.until = Some(Written::read(value)?),
            "BYMONTH" => self.months = numbers(1, 12)?,
            "BYWEEKNO" => self.weeks = ordinals(53)?,
            "BYYEARDAY" => self.year_days = ordinals(366)?,
            "BYMONTHDAY" => self.month_days = ordinals(31)?,
            "BYDAY" => self.weekdays = list(value, numbered_weekday)?,
            "BYHOUR" => self.hours = numbers(0, 23)?,
            "BYMINUTE" => self.minutes = numbers(0, 59)?,
            "BYSECOND" => self.seconds = numbers(0, 60)?,
            "BYSETPOS" => self.positions = ordinals(366)?,
            "WKST" => self.week_start = weekday(value)?,
            "RSCALE" => require(value == "GREGORIAN", PAST_A_LIMIT)?,
            "SKIP" => require(value == "OMIT", PAST_A_LIMIT)?,
            _ => return Err(BAD_RULE),
        }
        Ok(())
    }
}

fn list<T: Ord>(text: &str, read: impl Fn(&str) -> Result<T, Stop>) -> Result<Vec<T>, Stop> {
    let items = text.split([',']).filter(|item| !item.is_empty());
    let mut items = items.map(read).collect::<Result<Vec<_>, _>>()?;
    items.sort();
    items.dedup();
    require(!items.is_empty(), BAD_RULE).map(|()| items)
}

fn number(text: &str, least: i64, most: i64) -> Result<i64, Stop> {
    require(text.bytes().all(|byte| byte.is_ascii_digit()), BAD_RULE)?;
    text.parse().ok().filter(|number| (least..=most).contains(number)).ok_or(BAD_RULE)
}

fn ordinal(text: &str, most: i64) -> Result<i64, Stop> {
    match text.strip_prefix('-') {
        Some(size) => Ok(-number(size, 1, most)?),
        None => number(text.strip_prefix('+').unwrap_or(text), 1, most),
    }
}

fn numbered_weekday(text: &str) -> Result<(Option<i64>, i64), Stop> {
    let (nth, name) = text.split_at(text.len().saturating_sub(2));
    Ok(((!nth.is_empty()).then(|| ordinal(nth, 53)).transpose()?, weekday(name)?))
}

fn weekday(text: &str) -> Result<i64, Stop> {
    (0..7).find(|&day| WEEKDAYS[day as usize] == text).ok_or(BAD_RULE)
}

impl Display for Rule {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        fn joined(items: impl IntoIterator<Item: ToString>) -> String {
            items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
        }
        let name = |day: i64| WEEKDAYS[day as usize];
        let frequency = FREQUENCIES.iter().find(|(_, unit)| *unit == self.unit);
        let parts = [
            ("FREQ", joined(frequency.map(|(name, _)| name))),
            (";INTERVAL", joined((self.interval > 1).then_some(self.interval))),
            (";COUNT", joined(self.count)),
            (";UNTIL", joined(&self.until)),
            (";BYMONTH", joined(&self.months)),
            (";BYWEEKNO", joined(&self.weeks)),
            (";BYYEARDAY", joined(&self.year_days)),
            (";BYMONTHDAY", joined(&self.month_days)),
            (";BYDAY", joined(self.weekdays.iter().map(|&(nth, day)| joined(nth) + name(day)))),
            (";BYHOUR", joined(&self.hours)),
            (";BYMINUTE", joined(&self.minutes)),
            (";BYSECOND", joined(&self.seconds)),
            (";BYSETPOS", joined(&self.positions)),
            (";WKST", joined((self.week_start > 0).then(|| name(self.week_start)))),
        ];
        let mut given = parts.iter().filter(|(_, value)| !value.is_empty());
        given.try_for_each(|(name, value)| write!(f, "{name}={value}"))
    }
}
