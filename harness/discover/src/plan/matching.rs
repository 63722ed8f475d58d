//! Finds what the subject has for each of the reference's functions, variants and fields.

use std::collections::{BTreeMap, BTreeSet};

use super::{Plan, Shared};

impl Plan<'_> {
    pub(super) fn match_functions(&mut self, name_of: impl Fn(&str) -> String) {
        let by_path = Vec::from_iter(self.apis.iter().map(|api| {
            let functions = api.functions.iter().enumerate();
            let paths = functions.flat_map(|(at, it)| it.paths.iter().map(move |path| (path, at)));
            BTreeMap::from_iter(paths)
        }));
        let mut matched = BTreeSet::new();
        // By the reference's functions, since two of those may have become one.
        for function in &self.apis[self.apis.len() - 1].functions {
            let positions =
                |path| by_path.iter().map(|it| it.get(path).copied()).collect::<Option<Vec<_>>>();
            let found = function.paths.iter().find_map(|path| Some((path, positions(path)?)));
            let Some((path, positions)) = found else {
                let name = name_of(&function.paths[0]);
                if function.would_be_missed() {
                    self.removed.insert(name.clone(), format!("there is no {name}"));
                }
                continue;
            };
            matched.insert(positions[0]);
            let functions = self.apis.iter().zip(&positions).map(|(api, &at)| &api.functions[at]);
            let (name, functions) = (name_of(path), Vec::from_iter(functions));
            let are_untyped = functions.iter().all(|it| it.untyped.is_some());
            let why = functions.iter().find_map(|it| it.why_left_out());
            let why = why.or(function.untyped.clone().filter(|_| are_untyped));
            match (why, function.why_left_out().or(function.untyped.clone())) {
                _ if functions.iter().all(|it| it.is_incidental) => {}
                (None, _) => self.shared.push(Shared { name, positions, functions }),
                (Some(why), None) => _ = self.removed.insert(name.clone(), changed(&name, &why)),
                (Some(why), Some(_)) => _ = self.left_out.insert(name, why),
            }
        }
        let own = self.apis[0].functions.iter().enumerate();
        let new = own.filter(|(at, it)| !matched.contains(at) && it.would_be_missed());
        self.new = new.map(|(_, it)| name_of(&it.paths[0])).collect();
    }

    /// Only the variants and fields that both sides have are drawn and shown, so one that is gone must
    /// be said to be. A getter may take a field's place.
    pub(super) fn match_members(&mut self, name_of: impl Fn(&str) -> String) {
        for ty in self.apis[self.apis.len() - 1].types.values() {
            let Some(own) = self.apis[0].counterpart(ty) else { continue };
            let Some((before, now)) = ty.members.as_ref().zip(own.members.as_ref()) else {
                continue;
            };
            let is_kept = |name| now.contains(name) || own.views.iter().any(|it| it.name == *name);
            for member in before.iter().filter(|it| !is_kept(it)) {
                let name = name_of(&format!("{}.{member}", ty.paths[0]));
                self.removed.insert(name.clone(), format!("there is no {name}"));
            }
        }
    }
}

/// A call that no longer fits is as lost to its callers as one that is gone.
pub fn changed(name: &str, why: &str) -> String {
    format!("{name} has changed: {why}")
}
