//! The libraries that one side of an entry speaks of.

use anyhow::Result;
use globset::{Glob, GlobMatcher};
use semver::{Version, VersionReq};

use super::file;
use crate::subject::Subject;

/// A library's name, or several with ` | ` between, and its versions.
#[derive(Debug)]
pub struct Library {
    names: String,
    versions: Versions,
}

#[derive(Debug)]
enum Versions {
    /// Like `2.*`.
    Glob(GlobMatcher),
    /// Like `>=3.13.6, <3.15`.
    Range(VersionReq),
}

impl Library {
    pub(super) fn new(stored: &file::Library) -> Result<Library> {
        let versions = match stored.version.parse() {
            Ok(range) if stored.version.starts_with(['<', '>']) => Versions::Range(range),
            _ => Versions::Glob(Glob::new(&stored.version)?.compile_matcher()),
        };
        Ok(Library { names: stored.name.clone(), versions })
    }

    /// Whether `subject` is this library.
    pub fn is(&self, subject: &Subject) -> bool {
        let greeting = &subject.greeting;
        let version = greeting.version.as_deref().unwrap_or_default();
        // A library's own name may hold a bar, and `accept` writes it as it is.
        let mut names = self.names.split('|').map(str::trim).chain([self.names.as_str()]);
        names.any(|name| name == greeting.name)
            && match &self.versions {
                Versions::Glob(glob) => glob.is_match(version),
                Versions::Range(range) => {
                    leading_numbers(version).is_some_and(|it| range.matches(&it))
                }
            }
    }
}

/// `3.14.0` for `3.14.0rc1`, and `17.0.0` for `17`.
fn leading_numbers(version: &str) -> Option<Version> {
    let dotted = version.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    let mut numbers = dotted.split('.').map_while(|number| number.parse().ok());
    Some(Version::new(numbers.next()?, numbers.next().unwrap_or(0), numbers.next().unwrap_or(0)))
}
