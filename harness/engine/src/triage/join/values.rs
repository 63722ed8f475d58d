//! Joins the causes that show on the very same values. That needs no exact rule, and holds however
//! each rule is worded.

use anyhow::Result;
use timeproof_kit::outcome::Kind;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::Value;

use super::crossing::Crossing;
use super::sharing::{is_commonplace, is_same_code, may_share, share_code};
use super::words::{has_long_message, how, when};
use crate::triage::cause::Cause;
use crate::triage::learn::{ENOUGH, MANY};
use crate::triage::rule::{Condition, Feature};

/// Causes that show on the same values.
pub struct Cluster {
    /// Their positions. Each was compared with the first, the *host*. So one that holds two faults
    /// cannot tie together the clusters of both.
    pub members: Vec<usize>,
    /// Whether they are of so many functions that shared code is to blame.
    is_shared: bool,
}

/// Sorts causes into clusters.
pub struct Clustering<'a, 'b> {
    crossing: Crossing<'a, 'b>,
    causes: &'a [&'a Cause],
    /// How each refuses or fails. Any two values are alike: one slip moves a number here, and a date there.
    failures: Vec<Option<String>>,
    of_one_design: bool,
}

impl<'a, 'b> Clustering<'a, 'b> {
    pub fn new(crossing: Crossing<'a, 'b>, of_one_design: bool) -> Clustering<'a, 'b> {
        let failure = |it: &&Cause| {
            let message = if has_long_message(it) { &it.manner.what } else { "" };
            (!it.manner.has_values()).then(|| how(it) + message)
        };
        let (causes, failures) = (crossing.causes, crossing.causes.iter().map(failure).collect());
        Clustering { crossing, causes, failures, of_one_design }
    }

    /// Each of `positions` is in just one.
    pub fn clusters(mut self, positions: Vec<usize>) -> Result<Vec<Cluster>> {
        let (mut clusters, mut left) = (Vec::new(), Vec::new());
        for at in positions {
            match self.crossing.admit(at)? {
                true => left.push(at),
                false => clusters.push(Cluster { members: vec![at], is_shared: false }),
            }
        }
        // The best known come last, and are hosts first. One with no exact rule may hold two faults.
        left.sort_by_key(|&at| {
            let Cause { is_exact, is_stray, sample, .. } = self.causes[at];
            (!is_stray, *is_exact && sample.drawn >= ENOUGH, sample.drawn)
        });
        while let Some(host) = left.pop() {
            let cluster = self.cluster(host, &left)?;
            left.retain(|it| !cluster.members.contains(it));
            clusters.push(cluster);
        }
        for at in (0..clusters.len()).rev() {
            let is_wider = |&it: &usize| it != at && self.is_part_of(&clusters[at], &clusters[it]);
            if let Some(wider) = (0..clusters.len()).find(is_wider) {
                let members = clusters[at].members.clone();
                clusters[wider].members.extend(members);
                clusters.remove(at);
            }
        }
        Ok(clusters)
    }

    /// `host`, and those of `others` that show on its values and run its code.
    fn cluster(&mut self, host: usize, others: &[usize]) -> Result<Cluster> {
        let (causes, own, mut members) = (self.causes, self.causes[host], vec![host]);
        for &guest in others.iter().filter(|&&it| self.failures[it] == self.failures[host]) {
            let may_be_one = is_same_code(own, causes[guest])
                || may_share(own, causes[guest], self.of_one_design);
            members.extend((may_be_one && self.crossing.is_alike(host, guest)?).then_some(guest));
        }
        // Two libraries differ in so many ways that several need, say, a fraction of a second.
        let is_telling = self.of_one_design || own.is_rare || own.op().is_defined();
        let is_shared = is_telling
            && !is_commonplace(own)
            && share_code(members.iter().map(|&it| causes[it].op()));
        if !is_shared {
            let mut calling = vec![own];
            for &guest in members.iter().filter(|&&it| causes[it].op().family != own.op().family) {
                calling.extend(self.crossing.echoes(host, guest)?.then_some(causes[guest]));
            }
            members.retain(|&guest| calling.iter().any(|it| is_same_code(it, causes[guest])));
        }
        Ok(Cluster { members, is_shared })
    }

    /// Whether `narrow` is the slip in shared code that `wide` is. An operation may ask more of a case
    /// than that code does, or show the slip by another amount at an edge.
    fn is_part_of(&self, narrow: &Cluster, wide: &Cluster) -> bool {
        let (host, guest) = (wide.members[0], narrow.members[0]);
        let (shared, own) = (self.causes[host], self.causes[guest]);
        let is_beside = || wide.members.iter().any(|&it| self.causes[it].op() == own.op());
        let fails_alike = self.failures[host] == self.failures[guest];
        // A wrong value may lead a later step to refuse, or keep it from refusing.
        let follows = self.of_one_design
            && shared.manner.has_values()
            && own.manner.kinds.0.max(own.manner.kinds.1) == Kind::Rejected;
        let adds_conditions = || !when(shared).is_empty() && when(shared).is_subset(&when(own));
        if own.op().reads_text() {
            let mut names = wide.members.iter().filter_map(|&it| name_in_rule(self.causes[it]));
            return self.of_one_design && wide.is_shared && names.any(|name| needs_name(own, name));
        }
        wide.is_shared
            && !is_commonplace(own)
            && (fails_alike && !narrow.is_shared || (fails_alike || follows) && is_beside())
            && may_share(shared, own, self.of_one_design)
            && (adds_conditions() || self.crossing.is_within(host, guest))
    }
}

/// The name, such as a month's, that is all which an exact rule asks of a text.
fn name_in_rule(cause: &Cause) -> Option<&str> {
    let [Condition(Feature::Word(at, word), _)] = &cause.conditions[..] else { return None };
    let is_name = word.len() > 2 && word.chars().all(char::is_alphabetic);
    (cause.is_exact
        && is_name
        && cause.op().params[*at].ty.shape == Shape::Text
        && cause.op().parses())
    .then_some(word)
}

/// Whether all texts of a cause have `name`, in some letter case. A name that is misread gives a wrong
/// value in one text, and contradicts the rest of another.
fn needs_name(cause: &Cause, name: &str) -> bool {
    let has_it = |args: &Vec<Value>| {
        args.iter()
            .filter_map(Value::text)
            .any(|it| it.to_lowercase().contains(&name.to_lowercase()))
    };
    let cases = &cause.sample.differing;
    cases.len() >= MANY && cases.iter().chain([&cause.example.case.args]).all(has_it)
}
