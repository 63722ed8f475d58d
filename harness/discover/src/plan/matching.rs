//! Finds what the subject has for each of the reference's functions, variants and fields.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat;

use super::{Plan, Shared};
use crate::api::Param;

impl<'a> Plan<'a> {
    pub(super) fn match_functions(&mut self, name_of: impl Fn(&str) -> String) {
        let own = || self.apis[0].functions.iter().enumerate();
        let aliases = own().flat_map(|(at, it)| it.aliases.iter().zip(repeat(at)));
        let paths = own().flat_map(|(at, it)| it.paths.iter().zip(repeat(at)));
        let by_path = BTreeMap::from_iter(aliases.chain(paths));
        let (reference, mut matched) = (self.apis[self.apis.len() - 1], BTreeSet::new());
        // By the reference's functions, since two of those may have become one.
        for (at, function) in reference.functions.iter().enumerate() {
            // One may also have become two, or its second name may now lead to other code.
            let (mut found, mut names) = (BTreeSet::new(), BTreeSet::new());
            let last_part = |path: &'a String| path.rsplit('.').next();
            for path in &function.paths {
                let Some(&own) = by_path.get(path) else { continue };
                names.insert(last_part(path));
                if found.insert(own) {
                    self.share(name_of(path), [own, at][2 - self.apis.len()..].into());
                }
            }
            // A path that only passes it on under the same name is seldom meant for callers.
            let lost = function.paths.iter().filter(|path| names.insert(last_part(path)));
            for name in lost.filter(|_| function.would_be_missed()).map(|path| name_of(path)) {
                self.removed.insert(name.clone(), format!("there is no {name}"));
            }
            matched.extend(found);
        }
        let own = self.apis[0].functions.iter().enumerate();
        let new = own.filter(|(at, it)| !matched.contains(at) && it.would_be_missed());
        self.new = new.map(|(_, it)| name_of(&it.paths[0])).collect();
    }

    /// Takes in the function at these `positions`, one for each side.
    fn share(&mut self, name: String, positions: Vec<usize>) {
        let functions = self.apis.iter().zip(&positions).map(|(api, &at)| &api.functions[at]);
        let functions = Vec::from_iter(functions);
        let reference = functions[functions.len() - 1];
        let are_untyped = functions.iter().all(|it| it.untyped.is_some());
        let why = functions.iter().find_map(|it| it.why_left_out());
        let why = why.or(reference.untyped.clone().filter(|_| are_untyped));
        match (why, reference.why_left_out().or(reference.untyped.clone())) {
            _ if functions.iter().all(|it| it.is_incidental) => {}
            (None, _) => self.shared.push(Shared { name, positions, functions }),
            (Some(why), None) => _ = self.removed.insert(name.clone(), changed(&name, &why)),
            (Some(why), Some(_)) => _ = self.left_out.insert(name, why),
        }
    }

    /// Cases pass by position what they can, but callers may go by name. They usually do where there
    /// is a default. And a name that has moved gets another value, with no error to show it.
    pub(super) fn match_keywords(&mut self) {
        for Shared { name, functions, .. } in &self.shared {
            let (own, taken) = (&functions[0].params, &functions[functions.len() - 1].params);
            let namesake = |it: &Param| {
                own.iter()
                    .find(|own| own.name == it.name && (own.may_be_named || own.key == it.name))
            };
            let is_lost = |it: &&Param| {
                it.may_be_named
                    && own.iter().any(|own| own.key == it.key)
                    && namesake(it).is_none_or(|own| own.key != it.key)
            };
            let lost = Vec::from_iter(taken.iter().filter(is_lost));
            let names = Vec::from_iter(lost.iter().map(|it| it.name.as_str())).join(", ");
            if lost.iter().any(|it| it.has_default() || namesake(it).is_some()) {
                let why = format!("a call that names {names} no longer means the same");
                self.removed.insert(format!("{name}.keywords"), changed(name, &why));
            } else if !lost.is_empty() {
                self.renamed.push(format!("{name} ({names})"));
            }
        }
    }

    /// Only the variants and fields that both sides have are drawn and shown, so one that is gone must
    /// be said to be, as must a derived `==`. A getter may take a field's place.
    pub(super) fn match_members(&mut self, name_of: impl Fn(&str) -> String) {
        for ty in self.apis[self.apis.len() - 1].types.values() {
            let Some((own, path)) = self.apis[0].counterpart(ty).zip(ty.paths.first()) else {
                continue;
            };
            let is_kept = |name: &String| {
                own.members.as_ref().is_none_or(|now| now.contains(name))
                    || own.views.iter().any(|it| it.name == *name)
            };
            let members = ty.members.iter().flatten().filter(|it| !is_kept(it));
            let operators = ty.operators.iter().filter(|it| !own.operators.contains(it));
            for member in members.chain(operators) {
                let name = name_of(&format!("{path}.{member}"));
                if self.shared.iter().all(|it| it.name != name) {
                    self.removed.insert(name.clone(), format!("there is no {name}"));
                }
            }
        }
    }
}

/// A call that no longer fits is as lost to its callers as one that is gone.
pub fn changed(name: &str, why: &str) -> String {
    format!("{name} has changed: {why}")
}
