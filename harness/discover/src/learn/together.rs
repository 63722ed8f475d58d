//! Finds text for a function that takes several, such as a date, a clock time and a zone. It
//! gives no value until all of them are right at once.

use anyhow::Result;
use timeproof_engine::catalog::Op;
use timeproof_engine::entropy::{Entropy, SplitMix64};
use timeproof_engine::subject::Session;
use timeproof_kit::value::Value;

use super::first_cases::FirstCases;
use super::texts::Likely;
use super::trial::Trial;

const ROUNDS: u64 = 8;
const GUESSES: usize = 2000;
/// Nothing reads this as a date, or has it as a keyword.
pub const NONSENSE: &str = "qzx?";

/// Guesses all texts at once until the function takes them, and then tries others in each one's place.
pub fn search(
    trial: &mut Trial,
    sessions: &mut [Session],
    first: &FirstCases,
    likely: &Likely,
    untyped: &[String],
) -> Result<()> {
    let (op, texts) = (first.op, &first.texts);
    // Most parameters of no type take no text at all.
    let typed =
        || texts.iter().filter(|it| !untyped.iter().any(|name| name == op.params[it[0]].name));
    let is_found = |trial: &Trial| typed().all(|items| trial.kept.telling(items[0]).is_some());
    // One text may mean something only beside the right date, as a country does on its holiday.
    let is_needed = texts.len() > 1 || op.params.len() > 1 && !is_found(trial);
    for round in 0..if is_needed { ROUNDS } else { 0 } {
        let mut entropy = Entropy::from(SplitMix64(round));
        let mut cases = first.bare(GUESSES, round);
        cases.iter_mut().for_each(|args| guess(first, likely, args, &mut entropy));
        trial.ask(sessions, &cases)?;
        if is_found(trial) {
            break;
        }
    }
    // A function that falls back on another argument hides what it reads among many answers.
    if texts.len() == 1 && (op.params.len() == 1 || trial.kept.has_refused) {
        return Ok(());
    }
    for items in texts.iter().filter(|items| is_guessed(op, items)) {
        let any = || trial.kept.using(items[0]).next().map(|(args, _)| args);
        let Some(base) = trial.kept.telling(items[0]).or_else(any).cloned() else { continue };
        trial.kept.begin_sweep(likely.keywords.len());
        let all = [NONSENSE].into_iter().chain(likely.all());
        trial.ask(sessions, &Vec::from_iter(all.map(|text| with(&base, items, text))))?;
    }
    Ok(())
}

/// The same case with other text at these positions.
pub fn with(args: &[Value], items: &[usize], text: &str) -> Vec<Value> {
    let mut args = args.to_vec();
    items.iter().for_each(|&at| args[at] = text.into());
    args
}

fn guess(first: &FirstCases, likely: &Likely, args: &mut [Value], entropy: &mut Entropy) {
    let (op, mut below) = (first.op, |count: usize| entropy.up_to(count as u64 - 1) as usize);
    let (format, printed) = likely.formats[below(likely.formats.len())];
    let takes_format = (below(100) < 15).then(|| below(first.texts.len()));
    let mut chosen: Vec<&str> = Vec::new();
    for (nth, items) in first.texts.iter().enumerate() {
        let sort = likely.sorts[below(likely.sorts.len())].as_slice();
        let text = match takes_format {
            Some(at) if at == nth => format,
            Some(_) if below(100) < 80 => printed,
            _ if nth > 0 && below(100) < 30 => chosen[below(nth)],
            _ => sort[below(sort.len())],
        };
        chosen.push(text);
        if is_guessed(op, items) {
            items.iter().for_each(|&at| args[at] = text.into());
        }
        if below(100) < 80 {
            op.params[items[0]].switch_on(args);
        }
    }
    // It may refuse a period that ends when it begins.
    if below(100) < 50 {
        op.examples.redate(op.params, args, entropy);
    }
    op.examples.shorten_numbers(args);
}

/// A parameter with samples keeps what is drawn from those.
fn is_guessed(op: Op, items: &[usize]) -> bool {
    op.params[items[0]].ty.is_any_text()
}
