//! Parsers for the flags that take one of a few names.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use timeproof_engine::run::Profile;
use timeproof_engine::source::sweep::Sweep;
use timeproof_engine::triage::ledger::file::Blame;
use timeproof_suites::catalog;
use timeproof_suites::fuzz::{self, Target};

pub fn profile() -> impl TypedValueParser<Value = Profile> {
    one_of(Profile::ALL)
}

pub fn blame() -> impl TypedValueParser<Value = Blame> {
    one_of(Blame::ALL)
}

pub fn sweep() -> impl TypedValueParser<Value = Sweep> {
    one_of(catalog().sweeps.iter().map(|&sweep| (sweep, sweep.name, sweep.doc)))
}

pub fn fuzz_target() -> impl TypedValueParser<Value = &'static Target> {
    one_of(fuzz::targets().map(|target| (target, target.name, target.doc)))
}

/// Each choice is a value, its name and its help.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (T, &'static str, &'static str)>,
) -> impl TypedValueParser<Value = T> {
    let choices = Vec::from_iter(choices);
    let names = choices.iter().map(|&(_, name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).map(move |given| {
        let chosen = choices.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(&given));
        chosen.expect("clap has checked the name").0
    })
}
