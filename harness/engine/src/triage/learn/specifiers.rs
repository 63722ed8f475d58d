//! Asks what each specifier of a format prints alone. Where many have faults, most drawn formats meet
//! one, and so none of them stands out.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use timeproof_kit::value::Value;

use super::table::{Answer, Origin, Rows};
use super::{Learner, Part};
use crate::triage::manner::Manner;
use crate::types::text::strftime::{SPECIFIERS, Token, tokens};

/// So many specifiers that differ on the very same values share the code that is wrong. Four print
/// the seconds of a time.
const SHARING: usize = 4;
/// The values on which that is tried.
const VALUES: usize = 64;

/// One with a padding flag sorts last, since the flag may have no part in a difference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Specifier {
    has_flag: bool,
    name: &'static str,
}

impl Specifier {
    fn all_in(format: &Value) -> impl Iterator<Item = Specifier> {
        tokens(format.text().unwrap_or_default()).filter_map(|(token, _)| match token {
            Token::Specifier(at, flag) => {
                Some(Specifier { has_flag: flag.is_some(), name: SPECIFIERS[at] })
            }
            _ => None,
        })
    }

    /// Each format that has nothing else.
    fn formats(self) -> impl Iterator<Item = Value> {
        let flags: &[&str] = if self.has_flag { &["0", "_", "-"] } else { &[""] };
        flags.iter().map(move |flag| Value::Text(format!("%{flag}{}", self.name)))
    }

    /// `args` with each of those in place of the format `at` that position.
    fn cases(self, args: &[Value], at: usize) -> impl Iterator<Item = Vec<Value>> {
        self.formats().map(move |format| [&args[..at], &[format], &args[at + 1..]].concat())
    }
}

impl Learner<'_> {
    /// Takes what single specifiers account for out of `wide`, if it has no rule at all.
    pub(super) fn split_by_specifier(
        &mut self,
        wide: &mut Part,
        class: &Manner,
    ) -> Result<Vec<Part>> {
        let (op, before) = (self.table.op, self.table.rows.len());
        let is_unclear = wide.conditions.is_empty() && !wide.is_exact() && class.has_values();
        let Some(at) = op.position(|ty| ty.is_format()).filter(|_| is_unclear && !op.parses())
        else {
            return Ok(Vec::new());
        };
        let cases = Vec::from_iter(wide.members.ones().map(|it| self.table.rows[it].args.clone()));
        let mut alone: BTreeMap<Specifier, BTreeSet<_>> = BTreeMap::new();
        for args in &cases {
            Specifier::all_in(&args[at])
                .for_each(|it| alone.entry(it).or_default().extend(it.cases(args, at)));
        }
        let sharing = self.sharing_a_fault(&cases, at, class)?;
        alone.retain(|specifier, _| !sharing.contains(specifier));
        self.add(alone.values().flatten().cloned().collect(), Origin::Varied)?;

        let (table, rest) = (&self.table, self.table.against(class));
        let is_left = |&row: &usize| row >= before || wide.members.contains(row);
        let left = Rows::from_iter(table.of_class(class).ones().filter(is_left));
        let mut parts: Vec<Part> = Vec::new();
        for specifier in alone.into_keys() {
            let formats = Vec::from_iter(specifier.formats());
            let mut own = &table.select(|row| formats.contains(&row.args[at])) & &left;
            parts.iter().for_each(|it| own.difference_with(&table.meeting(&it.conditions, &own)));
            let own = table.peel(own, &rest);
            parts.extend(own.into_iter().filter(|part| !part.conditions.is_empty()));
        }
        for part in &mut parts {
            let held = table.meeting(&part.conditions, &wide.members);
            wide.members.difference_with(&held);
            part.members = &part.members | &held;
        }
        if !parts.is_empty() {
            *wide = Part::of(table, wide.members.clone(), &rest);
        }
        Ok(parts)
    }

    /// The specifiers that differ only on values of `cases` on which several others do too.
    fn sharing_a_fault(
        &mut self,
        cases: &[Vec<Value>],
        at: usize,
        class: &Manner,
    ) -> Result<Vec<Specifier>> {
        // One that never agrees says nothing of a value.
        let agreeing = self.table.against(class);
        let all = agreeing.ones().flat_map(|row| Specifier::all_in(&self.table.rows[row].args[at]));
        let mut values: Vec<(Specifier, Rows)> = Vec::new();
        for specifier in BTreeSet::from_iter(all) {
            let some = cases.iter().step_by(cases.len().div_ceil(VALUES));
            let answers =
                (self.ask)(&Vec::from_iter(some.flat_map(|it| specifier.cases(it, at).next())))?;
            let differs = |&it: &usize| matches!(answers[it], Some(Answer::Differs(..)));
            values.push((specifier, (0..answers.len()).filter(differs).collect()));
        }
        let bare = || values.iter().filter(|it| !it.0.has_flag && !it.1.is_clear()).map(|it| &it.1);
        let is_shared = |own: &&Rows| bare().filter(|other| other == own).count() >= SHARING;
        let shared = Vec::from_iter(bare().filter(is_shared));
        let sharing = values.iter().filter(|(_, own)| shared.iter().any(|it| own.is_subset(it)));
        Ok(sharing.map(|it| it.0).collect())
    }
}
