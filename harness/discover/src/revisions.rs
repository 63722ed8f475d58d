//! The releases or the commits of a subject, and the search for the one at which an answer changed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::semver::Version;
use timeproof_engine::files;
use timeproof_engine::subject::{cache, tool};

use crate::cargo::{Place, Spec, fetch, git, releases};

/// Where a subject's revisions are.
pub struct History {
    store: Store,
    /// What follows the place in a subject, such as `,features=a`.
    options: String,
}

enum Store {
    Registry(String),
    Repository {
        url: String,
        /// Where the subject is in it.
        inner: PathBuf,
        /// For the good revision, and for the one being tried. They are in the cache, so the user's
        /// own checkout is only read.
        checkouts: [PathBuf; 2],
        _lock: File,
    },
}

/// What a search came to.
#[derive(Debug, PartialEq)]
pub struct Change {
    /// The first revision that is known to be like the newest.
    pub first: String,
    /// Those just before it that could not be tried, any of which may be the true first.
    pub untried: Vec<String>,
}

impl History {
    /// Any version or revision that `subject` names is passed over.
    pub fn of(subject: &str) -> Result<History> {
        let (kind, place) = subject.split_once(':').unwrap_or_default();
        ensure!(
            crate::KINDS.contains(&kind),
            "`{subject}` has no revisions; name crate:NAME, path:DIR or git:URL"
        );
        if kind == "crate" {
            let name = place.split(['@', ',']).next().unwrap_or_default();
            let options = place.find(',').map_or("", |start| &place[start..]).into();
            return Ok(History { store: Store::Registry(name.into()), options });
        }
        let spec = Spec::parse(kind, place)?;
        let (url, inner) = match &spec.place {
            Place::Git { url, .. } => (url.clone(), PathBuf::new()),
            Place::Folder(path) => {
                let folder = path.ancestors().find(|it| it.is_dir()).unwrap_or(path);
                let top = tool::output(
                    Command::new("git")
                        .arg("-C")
                        .arg(folder)
                        .args(["rev-parse", "--show-toplevel"]),
                );
                let top =
                    top.with_context(|| format!("{} is in no git repository", path.display()))?;
                let top = top.trim_end_matches('\n');
                (top.into(), path.strip_prefix(top)?.into())
            }
            Place::Registry { .. } => unreachable!("that kind is `crate`"),
        };
        let home = |side| {
            Ok::<_, anyhow::Error>(
                cache::root()?.join(format!("bisect-{:016x}", cache::hash((&url, side)))),
            )
        };
        let homes = [home("good")?, home("tried")?];
        fs::create_dir_all(&homes[0])?;
        let (_lock, checkouts) = (files::lock(&homes[0])?, homes.map(|home| home.join("checkout")));
        Ok(History {
            store: Store::Repository { url, inner, checkouts, _lock },
            options: spec.options(),
        })
    }

    /// What one of its revisions is called.
    pub fn noun(&self) -> &'static str {
        if let Store::Registry(_) = self.store { "release" } else { "commit" }
    }

    /// The one way to write what a user has typed for a revision.
    pub fn resolve(&self, typed: &str) -> Result<String> {
        match &self.store {
            Store::Registry(_) => Ok(version(typed)?.to_string()),
            Store::Repository { url, checkouts, .. } => {
                fetch(url, typed, &checkouts[0])?;
                fetch(url, typed, &checkouts[1])
            }
        }
    }

    /// Both revisions and those between them, the oldest first.
    pub fn between(&self, ends: [&str; 2]) -> Result<Vec<String>> {
        ensure!(ends[0] != ends[1], "--good and --bad are the same {}", self.noun());
        match &self.store {
            Store::Registry(name) => {
                let [a, b] = [version(ends[0])?, version(ends[1])?];
                Ok(releases(name, (&a).min(&b), (&a).max(&b))?
                    .iter()
                    .map(Version::to_string)
                    .collect())
            }
            Store::Repository { checkouts, .. } => {
                let is_in_order = |[a, b]: &[&str; 2]| {
                    git(&checkouts[1], &["merge-base", "--is-ancestor", a, b]).is_ok()
                };
                let Some([first, last]) = [ends, [ends[1], ends[0]]].into_iter().find(is_in_order)
                else {
                    bail!("neither of --good and --bad comes from the other");
                };
                Ok([vec![first.into()], line(&checkouts[1], first, last)?].concat())
            }
        }
    }

    /// The subject at `revision`. Unless it `is_kept`, it holds only until the next call.
    pub fn subject(&self, revision: &str, is_kept: bool) -> Result<String> {
        Ok(match &self.store {
            Store::Registry(name) => format!("crate:{name}@{revision}{}", self.options),
            Store::Repository { inner, checkouts, .. } => {
                let checkout = &checkouts[usize::from(!is_kept)];
                git(checkout, &["checkout", "--quiet", "--force", "--detach", revision])?;
                let path = checkout.join(inner).components().collect::<PathBuf>();
                format!("path:{}{}", path.display(), self.options)
            }
        })
    }

    /// A revision for a person to read.
    pub fn describe(&self, revision: &str) -> String {
        match &self.store {
            Store::Registry(name) => format!("{name} {revision}"),
            Store::Repository { checkouts, .. } => {
                let line = git(
                    &checkouts[1],
                    &["log", "-1", "--no-show-signature", "--format=%H %s", revision],
                );
                line.map_or(revision.into(), |line| line.trim().into())
            }
        }
    }

    /// Finds where `revisions` turn from being like their first to being like their last.
    /// `is_like_last` gives `None` for one that cannot be tried.
    pub fn search(
        &self,
        revisions: &[String],
        is_like_last: &mut dyn FnMut(&str) -> Result<Option<bool>>,
    ) -> Result<Change> {
        let change = search(revisions, is_like_last)?;
        let Store::Repository { checkouts, .. } = &self.store else { return Ok(change) };
        // A merge may only bring in what a commit on its branch has done.
        let [before, merged] = ["^1", "^2"].map(|parent| format!("{}{parent}", change.first));
        match line(&checkouts[1], &before, &merged) {
            Ok(branch)
                if change.untried.is_empty()
                    && !branch.is_empty()
                    && !revisions.contains(&branch[0]) =>
            {
                self.search(&[vec![before], branch, vec![change.first]].concat(), is_like_last)
            }
            _ => Ok(change),
        }
    }
}

fn version(text: &str) -> Result<Version> {
    let version = text.trim_start_matches('v').parse();
    version.with_context(|| format!("`{text}` is not a whole version, like 0.4.45"))
}

/// The commits that lead straight up to `last`, and that `first` does not have, the oldest first.
fn line(checkout: &Path, first: &str, last: &str) -> Result<Vec<String>> {
    let listed =
        git(checkout, &["rev-list", "--reverse", "--first-parent", &format!("{first}..{last}")])?;
    Ok(listed.lines().map(String::from).collect())
}

fn search(
    revisions: &[String],
    is_like_last: &mut dyn FnMut(&str) -> Result<Option<bool>>,
) -> Result<Change> {
    let (mut low, mut high) = (0, revisions.len() - 1);
    let mut is_untried = vec![false; revisions.len()];
    while let Some(at) = (low + 1..high)
        .filter(|&at| !is_untried[at])
        .min_by_key(|at| at.abs_diff(low.midpoint(high)))
    {
        match is_like_last(&revisions[at])? {
            Some(true) => high = at,
            Some(false) => low = at,
            None => is_untried[at] = true,
        }
    }
    Ok(Change { first: revisions[high].clone(), untried: revisions[low + 1..high].into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Against a walk from the start, for every history of up to seven revisions.
    #[test]
    fn the_search_finds_the_first_change_and_names_the_broken_revisions_before_it() {
        for (count, broken) in
            (2..=7).flat_map(|count| (0..1 << count).map(move |bits| (count, bits)))
        {
            let is_broken = |at: usize| broken >> at & 1 == 1 && at > 0 && at < count - 1;
            let revisions = Vec::from_iter((0..count).map(|at| at.to_string()));
            for changed in 1..count {
                let first = (changed..count).find(|&at| !is_broken(at)).unwrap();
                let last_old = (0..changed).rfind(|&at| !is_broken(at)).unwrap();
                let mut test = |it: &str| {
                    Ok(it.parse().ok().filter(|&at| !is_broken(at)).map(|at: usize| at >= changed))
                };
                let untried = revisions[last_old + 1..first].into();
                assert_eq!(
                    search(&revisions, &mut test).unwrap(),
                    Change { first: first.to_string(), untried }
                );
            }
        }
    }
}
