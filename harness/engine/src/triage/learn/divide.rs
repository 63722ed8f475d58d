//! Divides the mismatches of one class into parts, by what a table holds.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use timeproof_kit::outcome::Kind;

use super::part::Part;
use super::table::{Answer, Origin, Rows, Table};
use super::{ENOUGH, MANY};
use crate::triage::manner::Manner;
use crate::triage::rule::{Condition, Feature, Test};
use crate::types::tags::{NON_ASCII, REPEATED_FIELD, RUN_ON_FIELD, WHITE_SPACE};

/// The parts of one class. The last takes all that is left.
const MOST_PARTS: usize = 64;
const FLAWS_OF_FORMATS: [Feature; 3] =
    [Feature::Tag(REPEATED_FIELD), Feature::Tag(RUN_ON_FIELD), Feature::NearMiss];
const FLAWS_OF_TEXT: [Feature; 2] = [Feature::Tag(WHITE_SPACE), Feature::Tag(NON_ASCII)];

impl Table {
    /// The parts of a class, by their conditions.
    pub(super) fn divide(&self, class: &Manner) -> Vec<Part> {
        let (all, rest) = (self.of_class(class), self.against(class));
        // A format with a flaw may be read otherwise for that alone, so rules are learned without it.
        let mut clean = all.clone();
        let has_format = class.has_values() && self.op.takes(|ty| ty.is_formatted());
        let flaws = if has_format { &FLAWS_OF_FORMATS[..2] } else { &[] };
        self.take_strays(flaws, &mut clean, &rest);
        let mut parts = self.peel(clean, &rest);

        // Many ways into one refusal are one cause, and so are ways that no sharp rule describes. So
        // are faults for several single names. Beside a scattered fault, one or two drawn cases are
        // more of the same, however exact varying has made them seem. So are those that it takes many
        // features to single out.
        let is_one = !class.has_values() && parts.len() >= MANY;
        let has_names = parts.iter().filter(|part| part.is_about_one_name(self.op)).count() > 2;
        let is_lone = |part: &Part| {
            let features = part.conditions.chunk_by(|a, b| a.0 == b.0).count();
            (self.count(&part.members, Origin::Drawn) <= 2 || features > 3)
                && !self.op.takes(|ty| ty.is_format())
        };
        let has_lone =
            parts.iter().any(is_lone) && parts.iter().any(|it| !it.is_exact() && !is_lone(it));
        let is_most = |part: &Part| part.members.count_ones(..) * 3 > all.count_ones(..) * 2;
        let is_vague = |part: &mut Part| {
            is_one && !(part.is_sharp() && is_most(part))
                || has_names && (part.is_about_one_name(self.op) || part.conditions.is_empty())
                || has_lone && (is_lone(part) || !part.is_exact())
                || (!class.has_values() || has_names && !self.op.takes(|ty| ty.is_format()))
                    && !part.is_sharp()
        };
        let vague = parts.extract_if(.., is_vague).map(|part| part.members).reduce(|a, b| &a | &b);
        parts.extend(vague.map(|members| Part::of(self, members, &rest)));
        if flaws.is_empty() {
            return parts;
        }

        // A parser's wrong values that have no rule of their own may still have a flaw to blame.
        parts.retain(|part| {
            !part.conditions.is_empty()
                || self.count(&part.members, Origin::Plain) > 0
                || part.is_exact()
        });
        let mut left = all;
        for part in parts.iter().filter(|part| part.is_exact() || !part.conditions.is_empty()) {
            left.difference_with(&self.meeting(&part.conditions, &left));
        }
        parts.iter().for_each(|part| left.difference_with(&part.members));
        parts.extend(self.take_strays(&FLAWS_OF_FORMATS, &mut left, &rest));
        let has_rest = parts.iter().any(|part| part.conditions.is_empty());
        parts.extend((!left.is_clear() && !has_rest).then(|| Part::new(Vec::new(), left, rest)));
        parts
    }

    /// Takes out what stands out most, describes it, and goes on with what is left.
    pub(super) fn peel(&self, mut left: Rows, rest: &Rows) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        while !left.is_clear() {
            let is_last = parts.len() + 1 >= MOST_PARTS;
            let mut part = Part::of(
                self,
                if is_last { left.clone() } else { self.densest(&left, rest) },
                rest,
            );
            part.members = self.meeting(&part.conditions, &left);
            left.difference_with(&part.members);
            while let Some((at, both)) =
                (0..parts.len()).find_map(|at| Some((at, parts[at].joined(&part, self, rest)?)))
            {
                parts.remove(at);
                part = both;
            }
            parts.push(part);
        }
        // Where two faults meet, a case shows neither clearly, and would stretch the ranges of both.
        let all = parts.iter().fold(Rows::new(), |all, part| &all | &part.members);
        for at in 0..parts.len() {
            let mut own = self.meeting(&parts[at].conditions, &all);
            let others = parts[..at].iter().chain(&parts[at + 1..]);
            for other in others.filter(|it| it.is_exact() && !it.conditions.is_empty()) {
                own.difference_with(&self.meeting(&other.conditions, &all));
            }
            if parts[at].is_exact() && !own.is_clear() && own != parts[at].members {
                parts[at] = Part::of(self, own, rest);
            }
        }
        parts
    }

    /// Bad text leads a parser astray, and it then fails in any of a hundred ways. So a class that is
    /// too rare to have a rule of its own is put down to what is wrong with its text, if anything is.
    pub(super) fn strays(&self, class: &Manner) -> Option<Vec<Part>> {
        let (mut left, rest) = (self.of_class(class), self.against(class));
        let is_rare =
            self.count(&left, Origin::Drawn) < ENOUGH && self.count(&left, Origin::Plain) == 0;
        if !is_rare || !self.op.parses() || class.kinds.0.max(class.kinds.1) > Kind::Rejected {
            return None;
        }
        let has_format = self.op.takes(|ty| ty.is_formatted());
        let flaws = if has_format { &FLAWS_OF_FORMATS[..] } else { &FLAWS_OF_TEXT };
        let mut parts = self.take_strays(flaws, &mut left, &rest);
        parts.extend((!left.is_clear()).then(|| Part::new(Vec::new(), left, rest)));
        Some(parts)
    }

    /// Takes the rows with each of `flaws` out of `left`, as a part.
    fn take_strays(&self, flaws: &[Feature], left: &mut Rows, rest: &Rows) -> Vec<Part> {
        let parts = flaws.iter().map(|flaw| {
            let conditions = vec![Condition(flaw.clone(), Test::Present)];
            let members = self.meeting(&conditions, left);
            left.difference_with(&members);
            Part { is_stray: true, ..Part::new(conditions, members, rest.clone()) }
        });
        parts.filter(|part| !part.members.is_clear()).collect()
    }

    /// The members of a part that do not differ as most of them do: together, and then by manner.
    pub(super) fn odd_manners(&self, part: &Part) -> Vec<Rows> {
        if part.is_stray || self.has_one_wrong_answer(part) {
            return Vec::new();
        }
        let mut by_manner: BTreeMap<_, Rows> = BTreeMap::new();
        let manner = |at: usize| self.rows[at].answer.manner();
        // One slip in a zone moves a time in one case, and a date or an offset in another.
        let follows_offsets = |it: &&Manner| it.follows_offsets;
        let of_offsets = part.members.ones().filter_map(manner).find(follows_offsets);
        for at in part.members.ones() {
            let own = manner(at).filter(|it| !follows_offsets(it));
            by_manner.entry(own.or(of_offsets)).or_default().grow_and_insert(at);
        }
        let mut groups = Vec::from_iter(by_manner);
        groups.sort_by_key(|(_, rows)| Reverse(rows.count_ones(..)));
        let count = |groups: &[(Option<&Manner>, Rows)]| -> usize {
            let precise = groups.iter().filter(|it| it.0.is_some_and(Manner::is_precise));
            precise.map(|it| it.1.count_ones(..)).sum()
        };
        let all = part.members.count_ones(..);
        let common = groups.partition_point(|it| it.1.count_ones(..) * 10 >= all);
        let mut odd = Vec::new();
        for usual in BTreeSet::from([1, common]).into_iter().filter(|&usual| usual < groups.len()) {
            // Where amounts follow the arguments, each has a range of its own, which means nothing.
            if count(&groups[..usual]) * 2 >= all {
                odd.push(groups[usual..].iter().flat_map(|it| it.1.ones()).collect());
            }
        }
        if (3..=MANY).contains(&groups.len()) && count(&groups) * 4 >= all * 3 {
            odd.extend(groups.drain(1..).map(|it| it.1));
        }
        odd
    }

    /// Whether the subject gives one answer to all members, so that their manners only follow the
    /// right answers.
    fn has_one_wrong_answer(&self, part: &Part) -> bool {
        let answers = part.members.ones().filter_map(|at| match &self.rows[at].answer {
            Answer::Differs(_, [ours, _]) => Some(ours),
            _ => None,
        });
        BTreeSet::from_iter(answers).len() == 1
    }

    /// Takes `members` out of a wider part, if exact conditions tell them from its others.
    pub(super) fn split(&self, wide: &mut Part, members: Rows, class: &Manner) -> Option<Part> {
        let others = Rows::from_iter(wide.members.difference(&members));
        let (manners, is_left) = (Some(self.manners(&members)), members.is_subset(&wide.members));
        let narrow = Part { manners, ..Part::of(self, members, &(&others | &self.against(class))) };
        let is_short = (1..=3).contains(&narrow.conditions.len());
        // Each zone has amounts of its own.
        let is_apart =
            is_left && is_short && narrow.is_exact() && !narrow.is_about_one_name(self.op);
        if is_apart {
            wide.members = others;
        }
        is_apart.then_some(narrow)
    }
}
