//! Cases as a user names them on the command line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use timeproof_engine::catalog::Catalog;
use timeproof_engine::run::Sides;
use timeproof_engine::source::corpus::{self, Golden};
use timeproof_engine::source::seeded::CaseId;
use timeproof_suites::fuzz::{self, Target};

use super::choices;

#[derive(clap::Args)]
pub struct Reader {
    /// Read files as inputs to this fuzz target, whatever they are called
    #[arg(long, value_name = "TARGET", value_parser = choices::fuzz_target(), ignore_case = true)]
    fuzz: Option<&'static Target>,
}

impl Reader {
    /// The cases of an id, of JSON, or of a corpus or a fuzzer's artifact in a file or a folder.
    pub fn read(&self, catalog: &Catalog, target: &str) -> Result<Vec<Golden>> {
        if target.trim_start().starts_with('{') {
            return Ok(vec![
                corpus::parse_case(catalog, target, String::new()).context("in the case given")?,
            ]);
        }
        let path = Path::new(target);
        if is_id(target) {
            let case = CaseId::parse(catalog, target)?.case();
            return Ok(vec![Golden { case, expect: None, place: target.into() }]);
        }
        let is_input = |file: &Path| self.fuzz.is_some() || fuzz::is_artifact(file);
        let mut cases = Vec::new();
        for file in corpus::files(path)? {
            if is_input(&file) {
                cases.extend(fuzz::read_artifact(&file, self.fuzz)?);
            } else if file == path || corpus::is_corpus(&file) {
                cases.extend(corpus::load(catalog, &file)?);
            }
        }
        ensure!(!cases.is_empty(), "{target} holds no cases");
        Ok(cases)
    }
}

/// Whether `target` names cases, and not a finding.
pub fn is_case(target: &str) -> bool {
    target.contains(['{', '@', '/']) || Path::new(target).exists()
}

/// Whether it names a draw, which only the generators can make again.
pub fn is_id(target: &str) -> bool {
    target.contains(['@', '#'])
        && !target.trim_start().starts_with('{')
        && !Path::new(target).exists()
}

/// The sides for a run of just `targets`. A case that is written out needs no generator, and may lie
/// outside the ranges that one is given.
pub fn sides_for(targets: &[String], sides: Sides) -> Sides {
    match targets.iter().any(|target| is_id(target)) {
        true => sides,
        false => Sides { has_given_cases: true, hints: Vec::new(), ..sides },
    }
}
