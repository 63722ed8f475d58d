//! Puts each mismatch of a run down to a rule, and has the rules learned again until all fit one.

use std::collections::BTreeMap;

use anyhow::Result;
use timeproof_kit::value::Value;

use super::axis::{Axis, BANDS};
use super::kept::{Group, Groups, Place};
use super::learn::{Answer, ENOUGH, Learner, Origin, Part, Row};
use super::ledger::drawn::MOST_DRAWN;
use super::manner::Manner;
use super::rule::tags_of;
use super::seen::Seen;
use crate::catalog::Op;
use crate::types::tags::Tags;

/// How often the rules are learned at most.
const ROUNDS: usize = 4;

/// Some mismatches of a run.
#[derive(Clone, Debug, Default)]
pub struct Share {
    /// How many there are.
    pub count: u64,
    /// Where the first stands.
    pub first: Option<Place>,
    /// How many lie in each band of their [`Axis`].
    pub bands: [u64; BANDS],
    /// How many have each of the user's formats, by its position.
    pub formats: BTreeMap<usize, u64>,
    /// Where each stands, if the run's cases are listed. Of other runs, only until they are marked.
    pub places: Vec<Place>,
    pub(super) manners: BTreeMap<Manner, u64>,
}

/// What triage needs to know of the run of one operation.
pub struct Run<'a> {
    /// Its mismatches.
    pub kept: &'a Groups,
    /// What the sides did on the first cases of each source.
    pub seen: &'a BTreeMap<usize, Seen>,
    /// Draws the arguments at a place again, and says whether it could.
    pub case_at: &'a mut dyn FnMut(Place, &mut Vec<Value>) -> bool,
    /// Where its cases came from.
    pub origin: Origin,
    /// The only formats that an example may have, if the user has named any.
    pub formats: &'a [String],
    /// Whether its cases come from lists, and so are few enough to note each mismatch's place.
    pub is_listed: bool,
}

impl Run<'_> {
    /// Gives the table some of the run's mismatches, of a manner of which it has few.
    pub(super) fn top_up(
        &mut self,
        learner: &mut Learner,
        manner: &Manner,
        group: &Group,
    ) -> Result<()> {
        let (op, rows) = (learner.table.op, learner.table.rows.iter());
        let alike =
            rows.filter(|it| it.answer.manner() == Some(manner) && self.is_wanted(op, &it.args));
        if alike.count() < ENOUGH {
            let cases =
                group.places().take(if manner.hangs() { 0 } else { ENOUGH }).filter_map(|place| {
                    let mut args = Vec::new();
                    (self.case_at)(place, &mut args).then_some(args)
                });
            learner.add(cases.collect(), self.origin)?;
            // This one stands as it was answered in the run, even if it cannot be asked again.
            learner.table.extend(group.all.first.clone().map(|(_, args, outcomes)| Row {
                args,
                answer: Answer::Differs(manner.clone(), outcomes),
                origin: self.origin,
            }));
        }
        Ok(())
    }

    /// Parts that hold every mismatch of the run in one of so many `classes`, and the share of each.
    pub(super) fn cover(
        &mut self,
        learner: &mut Learner,
        class: &Manner,
        classes: usize,
    ) -> Result<(Vec<Part>, Vec<Share>)> {
        let mut parts = Vec::new();
        for _ in 0..ROUNDS {
            parts = learner.parts(class, classes)?;
            let (shares, unfit) = self.share_out(learner, class, &parts)?;
            if unfit.is_empty() {
                return Ok((parts, shares));
            }
            let before = learner.table.rows.len();
            learner.add(unfit, self.origin)?;
            if learner.table.rows.len() == before {
                break;
            }
        }
        learner.widen(&mut parts, class);
        let (shares, _) = self.share_out(learner, class, &parts)?;
        Ok((parts, shares))
    }

    /// Puts each mismatch down to the first part that it fits. Some that fit none are returned.
    fn share_out(
        &mut self,
        learner: &mut Learner,
        class: &Manner,
        parts: &[Part],
    ) -> Result<(Vec<Share>, Vec<Vec<Value>>)> {
        let (mut shares, mut unfit) = (vec![Share::default(); parts.len()], Vec::new());
        let (op, mut args) = (learner.table.op, Vec::new());
        // Working out the tags takes longer than drawing the case.
        let has_tags = parts.iter().any(|it| tags_of(&it.conditions) != class.explained);
        for (manner, group) in self.kept.iter().filter(|(manner, _)| manner.is_of(class, op)) {
            let (mut counts, most_unfit) = (vec![0; parts.len()], unfit.len() + 4 * ENOUGH);
            for place in group.places() {
                if !(self.case_at)(place, &mut args) {
                    continue;
                }
                let tags = if has_tags { Tags::of(op, &args) } else { class.explained };
                let Some(mut at) = parts.iter().position(|it| it.fits(manner, op, &args, tags))
                else {
                    unfit.extend((unfit.len() < most_unfit).then(|| args.clone()));
                    continue;
                };
                if parts[at].needs_context == Some(false) && learner.needs_context(&args, class)? {
                    // The next part has the same rule.
                    at += 1;
                }
                let share = &mut shares[at];
                counts[at] += 1;
                share.places.extend((self.is_listed || place.1 < MOST_DRAWN).then_some(place));
                share.first = Some(share.first.map_or(place, |first| first.min(place)));
                if let Some((.., band)) = Axis::place(&args) {
                    share.bands[band] += 1;
                }
                if let Some(format) = self.format_of(op, &args) {
                    *share.formats.entry(format).or_default() += 1;
                }
            }
            // Those whose places were not kept are taken to be like the rest.
            let (seen, mut left) = (counts.iter().sum::<u64>(), group.all.count);
            let widest = (0..parts.len()).max_by_key(|&at| counts[at]).unwrap_or(0);
            for at in (0..parts.len()).filter(|&at| at != widest && counts[at] > 0).chain([widest])
            {
                let scaled =
                    u128::from(counts[at]) * u128::from(group.all.count) / u128::from(seen.max(1));
                let count = if at == widest { left } else { scaled as u64 };
                left -= count;
                shares[at].count += count;
                shares[at].manners.insert(manner.clone(), count);
            }
        }
        Ok((shares, unfit))
    }

    pub(super) fn format_of(&self, op: Op, args: &[Value]) -> Option<usize> {
        let format = || args[op.position(|ty| ty.is_format())?].text();
        self.formats.iter().position(|each| Some(each.as_str()) == format())
    }

    pub(super) fn is_wanted(&self, op: Op, args: &[Value]) -> bool {
        self.formats.is_empty()
            || !op.takes(|ty| ty.is_format())
            || self.format_of(op, args).is_some()
    }
}
