//! Operations by patterns for their names.

use anyhow::{Context, Result};
use globset::{Glob, GlobMatcher};

use super::{Catalog, Op};

impl Catalog {
    /// The operations that match any of `globs`, or all if there are no globs. Each glob must match
    /// one.
    pub fn select(&self, globs: &[String]) -> Result<Vec<Op>> {
        let mut selected = if globs.is_empty() { self.ops.clone() } else { Vec::new() };
        for glob in globs {
            let pattern = OpPattern::new(glob)?;
            let before = selected.len();
            selected.extend(self.ops.iter().filter(|op| pattern.is_match(op.name)));
            if selected.len() == before {
                return Err(self.unknown(glob));
            }
        }
        selected.sort_by_key(|op| op.name);
        selected.dedup();
        Ok(selected)
    }
}

/// A pattern for the names of operations.
#[derive(Debug)]
pub struct OpPattern {
    /// As the user wrote it.
    pub text: String,
    /// A plain name has none. A script may list hundreds, and each is tried on every operation.
    matcher: Option<GlobMatcher>,
}

impl OpPattern {
    /// Reads a glob.
    pub fn new(text: &str) -> Result<OpPattern> {
        let glob = Glob::new(text).with_context(|| format!("bad pattern `{text}`"))?;
        let is_name = text.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '_'));
        Ok(OpPattern { text: text.into(), matcher: (!is_name).then(|| glob.compile_matcher()) })
    }

    /// Whether it matches all of `name`.
    pub fn is_match(&self, name: &str) -> bool {
        self.matcher.as_ref().map_or(self.text == name, |matcher| matcher.is_match(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Signature;

    #[test]
    fn a_glob_that_matches_nothing_is_an_error_even_beside_one_that_does() {
        let catalog =
            Catalog::new(["toy.start", "toy.finish"].map(|name| Signature::new(name, [])));
        let error = catalog.select(&["toy.*".into(), "toy.finsh".into()]).unwrap_err().to_string();
        assert_eq!(error, "unknown operation `toy.finsh`; the nearest is `toy.finish`");
    }
}
