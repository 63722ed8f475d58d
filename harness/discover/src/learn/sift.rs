//! Tells the examples whose texts a function really read from those in which it never got that far,
//! or gave up quietly. Any junk passes in those, and so does nonsense in its place.

use anyhow::Result;
use timeproof_engine::subject::Session;
use timeproof_engine::verdict::has_text;
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::value::Value;

use super::first_cases::FirstCases;
use super::texts::Likely;
use super::together::{NONSENSE, with};
use super::trial::Trial;

const FEWEST_WITH_JUNK: usize = 4;

/// The examples that have been kept, with only a few of those that have junk.
pub fn sifted(
    trial: &mut Trial,
    sessions: &mut [Session],
    first: &FirstCases,
    likely: &Likely,
) -> Result<Vec<Vec<Value>>> {
    let (op, examples) = (first.op, trial.kept.examples());
    if op.params.len() == 1 || first.texts.is_empty() {
        return Ok(examples);
    }
    let (said, mut has_junk) = (trial.answers(sessions, &examples)?, vec![false; examples.len()]);
    for items in &first.texts {
        let (position, param) = (items[0], &op.params[items[0]]);
        let mut spoiled = Vec::from_iter(examples.iter().map(|args| with(args, items, NONSENSE)));
        spoiled.iter_mut().for_each(|args| param.switch_on(args));
        let spoiled = trial.answers(sessions, &spoiled)?;
        let with_text = (0..spoiled.len())
            .filter(|&at| has_text(param, &examples[at][position], &examples[at]));
        let (unread, read): (Vec<_>, Vec<_>) = with_text.partition(|&at| said[at] == spoiled[at]);
        if read.is_empty() {
            // Unless nonsense is refused, it may be a text that the function has no use for.
            let is_refused = |at: usize| has_value(&said[at]) && !has_value(&spoiled[at]);
            if spoiled.len() == examples.len() && (0..spoiled.len()).any(is_refused) {
                items.iter().for_each(|&item| trial.kept.fed.was_not_read(item));
            }
            continue;
        }
        for at in unread {
            let text = examples[at][position].text().unwrap_or_default();
            let do_sides_agree =
                said[at].as_ref().is_some_and(|it| it.iter().all(|each| *each == it[0]));
            has_junk[at] |= do_sides_agree && !likely.keywords.contains(&text);
        }
    }
    let (junk, sound): (Vec<_>, Vec<_>) = examples.into_iter().zip(has_junk).partition(|it| it.1);
    let junk = junk.into_iter().take(FEWEST_WITH_JUNK.max(sound.len() / 4));
    Ok(sound.into_iter().chain(junk).map(|(args, _)| args).collect())
}

fn has_value(said: &Option<Vec<Outcome>>) -> bool {
    said.iter().flatten().any(|outcome| outcome.kind == Kind::Ok)
}
