//! The local times of one rule, in the order in which a library comes to them.

use timeproof_kit::value::Date;

use super::Reading;
use crate::rrule::model::DAY;
use crate::rrule::model::periods::{Periods, days_in_year};
use crate::rrule::model::rule::{HOUR, Rule, WEEK, YEAR};

/// A rule, with the text that has its lists in their own order.
pub struct Listed {
    pub rule: Rule,
    pub text: String,
}

impl Listed {
    fn numbers(&self, name: &str) -> Vec<i64> {
        let part = self.text.split(';').find_map(|it| it.strip_prefix(name)?.strip_prefix('='));
        part.unwrap_or_default().split(',').filter_map(|item| item.parse().ok()).collect()
    }
}

impl Reading<'_> {
    /// Those of each period that begins by `last`, also before the start.
    pub fn times(&self, mut listed: Listed, last: i64) -> impl Iterator<Item = i64> {
        self.fill_in(&mut listed.rule);
        let (offsets, positions) = (self.offsets(&listed), listed.numbers("BYSETPOS"));
        let (rule, mut number) = (listed.rule, 0);
        let (day_rules, step) = (self.day_rules(&rule), rule.unit * rule.interval);
        let carries = rule.unit < HOUR && self.has("repeats-the-carry");
        let mut reached = carries.then(|| self.periods(&rule).beginning(0));
        let periods = std::iter::from_fn(move || {
            let periods = self.periods(&rule);
            let beginning = reached.unwrap_or_else(|| periods.beginning(number));
            if beginning > last || !self.budget.spend(1) {
                return None;
            }
            let ruled_out = periods.unit_ruled_out(beginning);
            if let Some(reached) = &mut reached {
                let steps_left_today = (DAY - 1 - beginning.rem_euclid(DAY)) / step;
                let skipped = if ruled_out == Some(DAY) { steps_left_today } else { 0 };
                *reached = self.carried(&rule, beginning, rule.unit, rule.interval, skipped);
            }
            if let Some(unit) = ruled_out {
                let has_midnight = number == 0
                    && unit < DAY
                    && positions.iter().any(|&position| position < 0)
                    && self.has("position-among-no-times");
                number += (unit - beginning.rem_euclid(unit) + step - 1) / step;
                return Some(Vec::from_iter(has_midnight.then(|| self.start.midnight())));
            }
            number += 1;
            let mut bases = self.periods(&day_rules[0]).bases(beginning);
            for other in &day_rules[1..] {
                let allowed = self.periods(other).bases(beginning);
                bases.retain(|base| allowed.contains(base));
            }
            bases.retain(|&base| rule.weeks.is_empty() || self.has_week(periods, base));
            if rule.unit == WEEK && self.has("first-week-from-the-start") {
                bases.retain(|&base| base >= self.start.midnight());
            }
            Some(self.chosen(&bases, &offsets, &positions))
        });
        periods.flatten()
    }

    /// Adds `amount` to one field of the clock until the rule allows the time, with `skipped` more
    /// such steps at first. A carry is added to the next field in the same way, and so maybe often.
    fn carried(&self, rule: &Rule, mut local: i64, unit: i64, amount: i64, skipped: i64) -> i64 {
        let limits = [(HOUR, 24, &rule.hours), (60, 60, &rule.minutes), (1, 60, &rule.seconds)];
        let mut added = amount * (skipped + 1);
        loop {
            let field = local.div_euclid(unit).rem_euclid(60);
            let carry = if unit == HOUR { 0 } else { (field + added) / 60 };
            local += (added - carry * 60) * unit;
            if carry > 0 {
                local = self.carried(rule, local, unit * 60, carry, 0);
            }
            let is_allowed =
                limits.iter().filter(|it| it.0 >= unit).all(|(unit, count, values)| {
                    values.is_empty()
                        || values.contains(&local.div_euclid(*unit).rem_euclid(*count))
                });
            if is_allowed || !self.budget.spend(1) {
                return local;
            }
            added = amount;
        }
    }

    fn periods<'a>(&'a self, rule: &'a Rule) -> Periods<'a> {
        Periods { rule, start: &self.start, budget: &self.budget }
    }

    /// Allows every value of a part that the model would take from the start.
    fn fill_in(&self, rule: &mut Rule) {
        let has_no_day = rule.weekdays.len() + rule.month_days.len() + rule.year_days.len() == 0;
        if !rule.weeks.is_empty() && has_no_day && self.has("whole-week-without-a-day") {
            rule.weekdays = (0..7).map(|day| (None, day)).collect();
        }
        let has_no_month = rule.unit == YEAR && rule.months.len() + rule.year_days.len() == 0;
        if !rule.month_days.is_empty() && has_no_month && self.has("every-month-without-a-month") {
            rule.year_days = (1..=366).collect();
        }
    }

    /// Rules that must all allow a day. They allow every week, which is looked at later.
    fn day_rules(&self, rule: &Rule) -> Vec<Rule> {
        let weeks = if rule.weeks.is_empty() { Vec::new() } else { Vec::from_iter(1..=53) };
        let kinds: (Vec<_>, Vec<_>) = rule.weekdays.iter().partition(|(nth, _)| nth.is_some());
        let lists = match kinds {
            (numbered, plain)
                if !numbered.is_empty()
                    && !plain.is_empty()
                    && self.has("both-kinds-of-weekday") =>
            {
                vec![numbered, plain]
            }
            _ => vec![rule.weekdays.clone()],
        };
        let with = |weekdays| Rule { weekdays, weeks: weeks.clone(), ..rule.clone() };
        lists.into_iter().map(with).collect()
    }

    /// Libraries go wrong only on the days whose week belongs to another year.
    fn has_week(&self, periods: Periods, midnight: i64) -> bool {
        let (date, weeks) = (Date::from_days(midnight.div_euclid(DAY)), &periods.rule.weeks);
        let fourth = date.plus_days(3 - periods.days_into_week(date));
        if fourth.year > date.year && self.has("week-1-only-by-that-number") {
            return weeks.contains(&1);
        }
        if fourth.year < date.year && self.has("miscounts-last-years-weeks") {
            // The days before week 1, or 4 and more if that starts in December.
            let lead = |year| (7 - periods.days_into_week(Date { year, month: 1, day: 1 })) % 7;
            let last = match lead(fourth.year) {
                // This year's days are counted in place of last year's.
                0..4 => 52 + (days_in_year(date.year) - lead(date.year)) % 7 / 4,
                _ => (i64::from(fourth.ordinal()) + 6) / 7,
            };
            return weeks.contains(&-1) || weeks.contains(&last);
        }
        periods.has_week(date)
    }

    /// The times within a day, or within a shorter period, where they are always sorted.
    fn offsets(&self, listed: &Listed) -> Vec<i64> {
        let (mut offsets, time) = (vec![0], self.start.time.unwrap_or(0));
        let fields = [("BYHOUR", HOUR, 24), ("BYMINUTE", 60, 60), ("BYSECOND", 1, 60)];
        for (name, unit, count) in fields.into_iter().filter(|it| it.1 < listed.rule.unit) {
            let mut values = listed.numbers(name);
            if values.is_empty() {
                values.push(time / unit % count);
            }
            values.retain(|&value| value < count || self.has("second-60-runs-on"));
            let finer = |offset| values.iter().map(move |value| offset + value * unit);
            offsets = offsets.into_iter().flat_map(finer).collect();
        }
        if listed.rule.unit < DAY || !self.has("times-as-listed") {
            offsets.sort_unstable();
        }
        if !self.has("times-as-listed") {
            offsets.dedup();
        }
        offsets
    }

    fn chosen(&self, bases: &[i64], offsets: &[i64], positions: &[i64]) -> Vec<i64> {
        let all = bases.iter().flat_map(|base| offsets.iter().map(move |offset| base + offset));
        let all = Vec::from_iter(all);
        self.budget.spend(all.len() as i64);
        if positions.is_empty() || all.is_empty() {
            return all;
        }
        let at = |&position: &i64| {
            let mut index = if position > 0 { position - 1 } else { all.len() as i64 + position };
            if index < 0 && self.has("position-stops-at-the-first-day") {
                index = index.rem_euclid(offsets.len() as i64);
            }
            all.get(usize::try_from(index).ok()?).copied()
        };
        let mut chosen = Vec::from_iter(positions.iter().map(at));
        let splits = self.has("missing-position-splits-the-sort");
        chosen.split_mut(|it| splits && it.is_none()).for_each(<[_]>::sort_unstable);
        let mut chosen = Vec::from_iter(chosen.into_iter().flatten());
        if !self.has("repeats-a-position") {
            chosen.dedup();
        }
        chosen
    }
}
