//! Reads the parts of a rule, and refuses the combinations that RFC 5545 gives no meaning.

use alloc::vec::Vec;
use core::fmt::Display;

use super::lines::Line;
use super::property::Property;
use super::{Result, digits, is_extension, items, stamp};
use crate::rrule::RecurrenceError;
use crate::rrule::RecurrenceErrorKind::{InvalidRule, Unsupported};
use crate::rrule::rule::Frequency::{self, Daily, Monthly, Weekly, Yearly};
use crate::rrule::rule::{ByDay, Rule, WEEKDAYS};

/// In what a program has exported, `COUNT=-1` is a way to write no count.
pub(super) fn read(line: &Line, is_all_day: bool, is_exported: bool) -> Result<Rule> {
    let text = Property::of(line)?.value;
    let reader = Reader(line);
    let mut rule = Rule { interval: 1, ..Rule::default() };
    let mut names: Vec<&str> = Vec::with_capacity(8);
    let find = |names: &[&str], name| names.iter().position(|seen| seen.eq_ignore_ascii_case(name));
    let is_no_count = |part: &str| is_exported && part.eq_ignore_ascii_case("COUNT=-1");
    for part in items(text, ';').filter(|part| !is_extension(part) && !is_no_count(part)) {
        let (name, value) = (part.split_once(['=']))
            .ok_or_else(|| reader.fault(part, "expected a rule part as NAME=VALUE"))?;
        let name = name.trim_end();
        if find(&names, name).is_some() {
            return Err(reader.fault(name, "this part is given twice"));
        }
        reader.set(&mut rule, name, value.trim_start())?;
        names.push(name);
    }
    if find(&names, "FREQ").is_none() {
        return Err(reader.fault(text, "the rule has no FREQ"));
    }
    for (name, is_wrong, cause) in restrictions(&rule, is_all_day) {
        if is_wrong && let Some(index) = find(&names, name) {
            return Err(reader.fault(names[index], cause));
        }
    }
    Ok(rule)
}

/// Each part that can be out of place, whether it would be in this rule, and why.
fn restrictions(rule: &Rule, is_all_day: bool) -> [(&'static str, bool, &'static str); 7] {
    let frequency = rule.frequency;
    let is_numbered = rule.weekdays.iter().any(|item| item.nth.is_some());
    [
        ("FREQ", is_all_day && frequency < Daily, "this FREQ needs a DTSTART with a time"),
        ("UNTIL", rule.count.is_some(), "a rule cannot have both COUNT and UNTIL"),
        ("BYWEEKNO", frequency != Yearly, "BYWEEKNO needs FREQ=YEARLY"),
        (
            "BYYEARDAY",
            matches!(frequency, Daily | Weekly | Monthly),
            "BYYEARDAY cannot go with FREQ=DAILY, WEEKLY or MONTHLY",
        ),
        ("BYMONTHDAY", frequency == Weekly, "BYMONTHDAY cannot go with FREQ=WEEKLY"),
        (
            "BYDAY",
            is_numbered && frequency < Monthly,
            "a numbered BYDAY needs FREQ=MONTHLY or YEARLY",
        ),
        ("BYWEEKNO", is_numbered, "BYWEEKNO cannot go with a numbered BYDAY"),
    ]
}

struct Reader<'a>(&'a Line);

impl Reader<'_> {
    fn set(&self, rule: &mut Rule, name: &str, value: &str) -> Result<()> {
        let numbers =
            |least, most| self.list(value, |item| Ok(self.number(item, least, most)? as i16));
        let ordinals = |most| self.list(value, |item| self.ordinal(item, most));
        match name.to_ascii_uppercase().as_str() {
            "FREQ" => rule.frequency = self.frequency(value)?,
            "INTERVAL" => rule.interval = self.number(value, 1, u32::MAX)?,
            "COUNT" => rule.count = Some(self.number(value, 0, u32::MAX)?),
            "UNTIL" => rule.until = Some(stamp::read(self.0, value)?),
            "BYMONTH" => rule.months = numbers(1, 12)?,
            "BYWEEKNO" => rule.weeks = ordinals(53)?,
            "BYYEARDAY" => rule.year_days = ordinals(366)?,
            "BYMONTHDAY" => rule.month_days = ordinals(31)?,
            "BYDAY" => rule.weekdays = self.list(value, |item| self.by_day(item))?,
            "BYHOUR" => rule.hours = numbers(0, 23)?,
            "BYMINUTE" => rule.minutes = numbers(0, 59)?,
            "BYSECOND" => rule.seconds = numbers(0, 60)?,
            "BYSETPOS" => rule.positions = ordinals(366)?,
            "WKST" => rule.week_start = self.weekday(value)?,
            "RSCALE" if value.eq_ignore_ascii_case("GREGORIAN") => {}
            "SKIP" if value.eq_ignore_ascii_case("OMIT") => {}
            "RSCALE" | "SKIP" => {
                let cause = "of RFC 7529, only RSCALE=GREGORIAN and SKIP=OMIT are supported";
                return Err(self.0.fault_at(name, Unsupported, cause));
            }
            _ => return Err(self.fault(name, "not a part of a rule")),
        }
        Ok(())
    }

    fn list<T: Ord>(&self, text: &str, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
        let mut list = items(text, ',').map(read).collect::<Result<Vec<T>>>()?;
        if list.is_empty() {
            return Err(self.fault(text, "expected a value"));
        }
        list.sort_unstable();
        list.dedup();
        Ok(list)
    }

    fn frequency(&self, text: &str) -> Result<Frequency> {
        let known = Frequency::ALL.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        let cause = "expected SECONDLY, MINUTELY, HOURLY, DAILY, WEEKLY, MONTHLY or YEARLY";
        known.map(|&(frequency, _)| frequency).ok_or_else(|| self.fault(text, cause))
    }

    fn number(&self, text: &str, least: u32, most: u32) -> Result<u32> {
        let number = digits(text).filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| {
            self.fault(text, format_args!("expected a number from {least} to {most}"))
        })
    }

    fn ordinal(&self, text: &str, most: u16) -> Result<i16> {
        let nth = text.parse().ok().filter(|nth: &i16| (1..=most).contains(&nth.unsigned_abs()));
        nth.ok_or_else(|| {
            self.fault(text, format_args!("expected a number from 1 to {most} or -{most} to -1"))
        })
    }

    fn by_day(&self, text: &str) -> Result<ByDay> {
        let name = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '+' || c == '-');
        let nth = match &text[..text.len() - name.len()] {
            "" => None,
            number => Some(self.ordinal(number, 53)?),
        };
        Ok(ByDay { nth, weekday: self.weekday(name)? })
    }

    fn weekday(&self, text: &str) -> Result<u8> {
        let index = WEEKDAYS.iter().position(|name| name.eq_ignore_ascii_case(text));
        let cause = "expected MO, TU, WE, TH, FR, SA or SU";
        index.map(|index| index as u8).ok_or_else(|| self.fault(text, cause))
    }

    fn fault(&self, part: &str, cause: impl Display) -> RecurrenceError {
        self.0.fault_at(part, InvalidRule, cause)
    }
}
