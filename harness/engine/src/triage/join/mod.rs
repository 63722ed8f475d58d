//! Joins causes into findings, in three ways:
//!
//! - `faces`: one is only another face of a cause in the same operation.
//! - `values`: they show on the same values, as asking each about the cases of the other proves.
//! - `links`: their rules say the same.

mod crossing;
mod faces;
mod links;
mod moved;
mod sharing;
mod values;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use crossing::{Ask, Crossing};
pub use faces::is_sum;
use links::linked;
pub use moved::is_a_corner;
use values::Clustering;
pub use words::identity;

use super::cause::Cause;

/// Groups the positions of `causes` that belong together. Some only `repeat` what others may say,
/// as those against the corpus do. The sides may be `of_one_design`, as two releases are.
pub fn join(
    causes: &[&Cause],
    repeats: impl Fn(usize) -> bool,
    of_one_design: bool,
    ask: &mut Ask,
) -> Result<Vec<Vec<usize>>> {
    let all = 0..causes.len();
    let host_of_face = |at: usize| {
        let is_host =
            |host| faces::explains(host, causes[at], repeats(at)) || is_sum(host, causes[at]);
        all.clone().find(|&host| host != at && !repeats(host) && is_host(causes[host]))
    };
    let hosts = Vec::from_iter(all.clone().map(host_of_face));
    let (faces, others): (Vec<_>, Vec<_>) = all.partition(|&at| hosts[at].is_some());
    let own = others.iter().copied().filter(|&at| !repeats(at)).collect();
    let clusters = Clustering::new(Crossing::new(causes, ask), of_one_design).clusters(own)?;
    let clusters =
        Vec::from_iter(clusters.into_iter().map(|it| it.members).filter(|it| it.len() > 1));
    let linked = linked(causes, &others, &clusters, of_one_design);
    let faces = faces.into_iter().filter_map(|at| Some(vec![hosts[at]?, at]));
    Ok(groups(causes.len(), faces.chain(clusters).chain(linked)))
}

/// The positions up to `count`, in as many groups as can be with each of `sets` in one.
fn groups(count: usize, sets: impl Iterator<Item = Vec<usize>>) -> Vec<Vec<usize>> {
    let mut group_of = Vec::from_iter(0..count);
    for set in sets.filter(|set| set.len() > 1) {
        let (into, joined) =
            (group_of[set[0]], BTreeSet::from_iter(set.iter().map(|&at| group_of[at])));
        group_of.iter_mut().filter(|group| joined.contains(group)).for_each(|group| *group = into);
    }
    let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    group_of
        .into_iter()
        .enumerate()
        .for_each(|(at, group)| groups.entry(group).or_default().push(at));
    groups.into_values().collect()
}
