//! Chooses how a value of an own type is shown: by the public face that every side gives it.
//!
//! `Debug` is the last resort, since it changes whenever a private field does.

use std::collections::BTreeSet;

use super::Plan;
use crate::api::{By, OwnType, View};

impl Plan<'_> {
    /// The numbers of the views that one side is to use.
    pub(super) fn views(&self, side: usize, getters: Option<&BTreeSet<usize>>) -> Vec<usize> {
        let allowed = getters.into_iter().flatten().map(|&it| self.shared[it].positions[side]);
        let (allowed, mut ids) = (BTreeSet::from_iter(allowed), Vec::new());
        for ty in self.apis[side].types.values() {
            let others = Vec::from_iter(self.apis.iter().filter_map(|api| api.counterpart(ty)));
            let is_shared = |view: &&View| {
                others.iter().all(|other| other.views.iter().any(|it| it.name == view.name))
            };
            let shared = || ty.views.iter().filter(is_shared);
            // A getter may have taken a field's place.
            let is_field = |view: &&View| {
                let mut all = others.iter().flat_map(|it| &it.views);
                all.any(|it| it.name == view.name && it.by == By::Field)
            };
            let mut chosen = Vec::from_iter(shared().filter(is_field));
            if !others.iter().all(|it| it.is_open) {
                chosen.extend(shared().filter(|it| it.by == By::Display));
                let is_needed = |at: usize| {
                    self.apis[side].functions[at].is_property
                        || !others.iter().all(|it| it.hides_nothing)
                };
                let is_allowed = |it: &&View| matches!(it.by, By::Getter(at) if allowed.contains(&at) && is_needed(at));
                chosen.extend(shared().filter(is_allowed));
                if chosen.is_empty() && getters.is_some() {
                    chosen.extend(shared().filter(|it| it.by == By::Debug));
                }
            }
            ids.extend(chosen.iter().map(|view| view.id));
        }
        ids
    }

    /// Whether a shared function could be a view.
    pub fn is_getter(&self, function: usize) -> bool {
        let by = By::Getter(self.shared[function].positions[0]);
        self.apis[0].types.values().flat_map(|ty| &ty.views).any(|view| view.by == by)
    }

    /// A path that every side has, for each type that they share.
    pub(super) fn classes(&self) -> Vec<&String> {
        let is_shared = |path: &&String| {
            self.apis.iter().all(|api| api.types.values().any(|ty| ty.paths.contains(path)))
        };
        self.apis[0].types.values().filter_map(|ty| ty.paths.iter().find(is_shared)).collect()
    }

    /// The names of the types that are `alike` on every side. Only those are compared as errors.
    pub(super) fn names_of_types(&self, alike: fn(&OwnType, &OwnType) -> bool) -> BTreeSet<&str> {
        let is_shared = |ty: &&OwnType| {
            self.apis.iter().all(|api| api.counterpart(ty).is_some_and(|it| alike(ty, it)))
        };
        let paths = self.apis[0].types.values().filter(is_shared).flat_map(|ty| &ty.paths);
        paths.filter_map(|path| path.rsplit('.').next()).collect()
    }
}
