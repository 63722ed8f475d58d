//! The cases with which an operation is first tried.

use std::collections::BTreeMap;

use timeproof_engine::catalog::Op;
use timeproof_engine::entropy::{Entropy, SplitMix64};
use timeproof_engine::types::{Examples, draw_args};
use timeproof_kit::shape::Shape;
use timeproof_kit::value::Value;

/// The fewest cases of a round.
pub const DRAWS: usize = 500;
/// The cases at the very start, which are just as a run would draw them.
pub const FRESH: usize = 250;

/// What each constructor has accepted, with the arguments in the order of its definition.
pub type Accepted = BTreeMap<usize, Vec<Vec<Value>>>;

/// Draws of `op`, as a run would make them from these `examples`.
pub fn draws(op: Op, examples: &Examples, count: usize, round: u64) -> Vec<Vec<Value>> {
    let mut entropy = Entropy::from(SplitMix64(round).absorb(op.name));
    let draw = |_| {
        let mut args = Vec::new();
        draw_args(op.params, None, None, &mut entropy, &mut args, &mut Vec::new());
        examples.adapt(op.params, &mut args, None, &mut entropy);
        args
    };
    (0..count).map(draw).collect()
}

/// Draws in which each constructor among `parts` gets what it has `accepted`, each other text is
/// one of `candidates`, and integers are often small.
pub fn first_cases(
    op: Op,
    parts: &[(usize, Vec<String>)],
    accepted: &Accepted,
    candidates: &[&str],
) -> Vec<Vec<Value>> {
    let position = |name: &String| op.params.iter().position(|param| param.name == name);
    let parts = Vec::from_iter(parts.iter().filter_map(|(function, names)| {
        let cases = accepted.get(function).filter(|it| !it.is_empty())?;
        Some((Vec::from_iter(names.iter().filter_map(position)), cases))
    }));
    let is_free = |at: &usize| parts.iter().all(|(positions, _)| !positions.contains(at));
    let free = (0..op.params.len()).filter(is_free);
    let (texts, others): (Vec<_>, Vec<_>) = free.partition(|&at| op.params[at].ty.is_read());
    let numbers = others.into_iter().filter(|&at| matches!(op.params[at].ty.shape, Shape::Int(..)));
    let numbers = Vec::from_iter(numbers);

    // Each candidate has several turns, side by side, since a slow function gets only the first.
    let turns = op.params.len().clamp(1, 3);
    let items = if texts.is_empty() { DRAWS } else { candidates.len() };
    let (mut cases, mut random) =
        (draws(op, &Examples::default(), items * turns, 0), SplitMix64(0));
    for (index, args) in cases.iter_mut().enumerate() {
        let (item, turn) = (index / turns, index % turns);
        let mut set = |at: usize, value: Value| {
            args[at] = match (value, op.params[at].ty.shape.limits()) {
                (Value::Int(number), Some((least, most))) => Value::Int(number.clamp(least, most)),
                (value, _) => value,
            }
        };
        for (positions, cases) in &parts {
            let chosen = &cases[random.up_to(cases.len() as u64 - 1) as usize];
            positions.iter().zip(chosen).for_each(|(&at, value)| set(at, value.clone()));
        }
        for (nth, &at) in texts.iter().enumerate() {
            // In a test, a text and its format stand side by side, in either order.
            let near = if turn == 0 { texts.len() - 1 - nth } else { nth };
            set(at, candidates[(item + near) % candidates.len()].into());
        }
        // Nearly any field holds a small number, but the first may be a year.
        for (nth, &at) in numbers.iter().enumerate().filter(|_| turn == 1) {
            let is_year = nth == 0 && item % 2 == 0;
            set(at, Value::Int(if is_year { 2000 } else { random.up_to(12).into() }));
        }
    }
    // These show how well fresh draws do, and have any samples that the user gave.
    cases.splice(..0, draws(op, &Examples::default(), FRESH, 1));
    cases.iter_mut().for_each(|args| op.examples.shorten_numbers(args));
    cases
}
