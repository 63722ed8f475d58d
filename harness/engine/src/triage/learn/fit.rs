//! Finds conditions that tell some rows of a table, the `members`, from others, the `rest`.

use std::cmp::Reverse;

use super::table::{Origin, Rows, Table};
use crate::triage::rule::{Condition, Feature, Test};

/// A condition counts only if chance would give it less than once in e to this power. A few
/// hundred are tried, so that is a few times in a hundred for the best of them.
const SURPRISE: f64 = 9.0;
/// A part is set apart only if its odds of a mismatch are this many times those outside it.
const CONTRAST: f64 = 4.0;
/// Text and zones have so many features that a weaker contrast comes up by chance.
const CONTRAST_IN_TEXT: f64 = 6.0;
const MOST_CONDITIONS: usize = 5;

impl Table {
    /// The members that stand out most from the rest, by narrowing one feature at a time.
    pub fn densest(&self, members: &Rows, rest: &Rows) -> Rows {
        let (mut members, mut rest) = (members.clone(), rest.clone());
        let has_text = self.op.takes(|ty| ty.is_format() || ty.is_read() || ty.is_zone());
        let contrast = if has_text { CONTRAST_IN_TEXT } else { CONTRAST };
        loop {
            let all = [members.count_ones(..), rest.count_ones(..)].map(|count| count as f64);
            let columns = self.columns.iter().filter(|it| !self.ignored.contains(it.0));
            let ranges = columns.filter_map(|(feature, column)| {
                let (inside, least, most) = best_range(column, [&members, &rest], all)?;
                // Most arithmetic is more often wrong for dates that lie further apart.
                if matches!(feature, Feature::Apart(..)) && least != most {
                    return None;
                }
                let outside = [all[0] - inside[0], all[1] - inside[1]];
                let odds = |[members, rest]: [f64; 2]| (members + 0.5) / (rest + 0.5);
                let gain = entropy(all) - entropy(inside) - entropy(outside);
                let stands_out = gain >= SURPRISE && odds(inside) >= contrast * odds(outside);
                stands_out.then_some((gain, feature, [Test::AtLeast(least), Test::AtMost(most)]))
            });
            let Some((_, feature, tests)) = ranges.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                return members;
            };
            let range = tests.map(|test| Condition(feature.clone(), test));
            (members, rest) = (self.meeting(&range, &members), self.meeting(&range, &rest));
        }
    }

    /// The fewest conditions that all members meet, and that leave out the most of the rest.
    pub fn describe(&self, members: &Rows, rest: &Rows) -> Vec<Condition> {
        let (shared, mut left, mut chosen) = (self.shared(members), rest.clone(), Vec::new());
        let mut shared = Vec::from_iter(shared.into_iter().map(|it| (self.kept_by(&it, rest), it)));
        while chosen.len() < MOST_CONDITIONS {
            let before = left.count_ones(..);
            let cut = |meeting: &Rows| left.difference_count(meeting);
            shared.retain(|(meeting, _)| cut(meeting) > 0);
            let telling: Vec<_> = (shared.iter())
                .filter(|(meeting, it)| self.is_telling(it, members, before, cut(meeting)))
                .collect();
            // A range that ends on the last member always cuts a little more than the true reason.
            let most = telling.iter().map(|(meeting, _)| cut(meeting)).max().unwrap_or(0);
            let close = telling.into_iter().filter(|it| cut(&it.0) * 50 >= most * 49);
            let tag_cut =
                |it: &Condition, meeting| matches!(it.0, Feature::Tag(_)).then(|| cut(meeting));
            let best = close.min_by_key(|(meeting, it)| Reverse(tag_cut(it, meeting)));
            let Some((meeting, best)) = best else { break };
            chosen.push(best.clone());
            left.intersect_with(meeting);
        }
        self.needed(chosen, members, rest)
    }

    /// Those of `rows` that a condition gets no credit for leaving out. Where a case lacks an
    /// argument, that credit is for its switch: a range would have no end to find.
    fn kept_by(&self, condition: &Condition, rows: &Rows) -> Rows {
        let Condition(feature @ (Feature::Measure(..) | Feature::Apart(..)), test) = condition
        else {
            return self.meeting(std::slice::from_ref(condition), rows);
        };
        let failing = self.columns[feature].iter().filter(|it| !test.passes(it.0));
        rows.difference(&failing.map(|it| it.1).collect()).collect()
    }

    /// Those of `conditions` that the others do not make needless, in order.
    pub fn needed(
        &self,
        mut conditions: Vec<Condition>,
        members: &Rows,
        rest: &Rows,
    ) -> Vec<Condition> {
        conditions.sort();
        for position in (0..conditions.len()).rev() {
            let with = self.meeting(&conditions, rest).count_ones(..);
            let tried = conditions.remove(position);
            let without = self.meeting(&conditions, rest).count_ones(..);
            if self.is_telling(&tried, members, without, without - with) {
                conditions.insert(position, tried);
            }
        }
        conditions
    }

    /// The narrowest conditions that all members meet.
    pub fn shared(&self, members: &Rows) -> Vec<Condition> {
        let first = members.minimum().map(|first| Feature::all(self.op, &self.rows[first].args));
        let (count, mut shared) = (members.count_ones(..), Vec::new());
        for (feature, _) in first.into_iter().flatten().filter(|it| !self.ignored.contains(&it.0)) {
            let column = self.columns[&feature].iter();
            let numbers: Vec<_> =
                column.filter(|it| members.contains(it.1)).map(|it| it.0).collect();
            let tests = match feature.measure(self.op) {
                _ if numbers.len() < count => vec![],
                Some(_) => vec![Test::AtLeast(numbers[0]), Test::AtMost(numbers[count - 1])],
                None => vec![Test::Present],
            };
            shared.extend(tests.into_iter().map(|test| Condition(feature.clone(), test)));
        }
        shared.sort();
        shared
    }

    /// Whether it is more than chance that a condition cuts so many of the rest, and no member.
    fn is_telling(&self, condition: &Condition, members: &Rows, rest: usize, cut: usize) -> bool {
        // A varied case has the text or the format of another, so it says nothing new of words.
        let is_of_text = match condition.0 {
            Feature::Word(at, _) | Feature::Measure(_, at) => self.op.params[at].ty.is_read(),
            Feature::NearMiss => true,
            Feature::Tag(_) | Feature::Read(_) | Feature::Apart(..) => false,
        };
        let counts = |&at: &usize| !is_of_text || self.rows[at].origin != Origin::Varied;
        // The first member chose the condition, so only the others are evidence for it.
        let members = members.ones().filter(counts).take(2000).count().saturating_sub(1) as f64;
        // A fault of very few cases has no more members to give, however they are varied.
        let members = if self.op.reads_text() { members } else { members.max(2.0) };
        let (rest, cut) = (rest as f64, cut as f64);
        (members >= 3.0 || !self.op.reads_text())
            && cut * 5.0 >= rest
            && entropy([members, rest]) - entropy([members, rest - cut]) >= SURPRISE
    }
}

/// The range of a column with the greatest share of all members less its share of the rest: its
/// counts of both, and its ends.
fn best_range(
    column: &[(i128, usize)],
    rows: [&Rows; 2],
    all: [f64; 2],
) -> Option<([f64; 2], i128, i128)> {
    let score = |[members, rest]: [f64; 2]| members * all[1] - rest * all[0];
    let (mut run, mut start) = ([0.0; 2], 0);
    let mut best: Option<([f64; 2], i128, i128)> = None;
    for equal in column.chunk_by(|a, b| a.0 == b.0) {
        if score(run) <= 0.0 {
            (run, start) = ([0.0; 2], equal[0].0);
        }
        for (count, rows) in run.iter_mut().zip(rows) {
            *count += equal.iter().filter(|it| rows.contains(it.1)).count() as f64;
        }
        if score(run) > best.map_or(0.0, |(counts, ..)| score(counts)) {
            best = Some((run, start, equal[0].0));
        }
    }
    best
}

/// What it takes to say which of so many rows are of the first sort, in nats.
fn entropy([first, second]: [f64; 2]) -> f64 {
    let term = |count: f64| if count > 0.0 { count * count.ln() } else { 0.0 };
    term(first + second) - term(first) - term(second)
}
