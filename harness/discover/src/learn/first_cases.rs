//! The cases with which an operation is first tried.

use std::collections::BTreeMap;

use serde_json::Value as Json;
use timeproof_engine::catalog::Op;
use timeproof_engine::entropy::{Entropy, SplitMix64};
use timeproof_engine::types::{Examples, draw_args};
use timeproof_kit::shape::{Parameter, Shape};
use timeproof_kit::value::Value;

use crate::plan::Part;

/// The fewest cases of a round.
pub const DRAWS: usize = 500;
/// The cases at the very start, which are just as a run would draw them.
pub const FRESH: usize = 250;

/// What a function has accepted, for those whose arguments it constructs.
pub struct Accepted {
    pub op: Op,
    pub tree: Json,
    pub cases: Vec<Vec<Value>>,
}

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

/// An operation's parameters, by how each is first filled.
pub struct FirstCases<'a> {
    pub op: Op,
    /// The positions of each text that no constructor gets. The items of a list count as one text.
    pub texts: Vec<Vec<usize>>,
    numbers: Vec<usize>,
    /// For each constructor: the positions of its arguments here and in its own cases.
    parts: Vec<(Vec<[usize; 2]>, &'a Accepted)>,
}

impl<'a> FirstCases<'a> {
    /// `accepted` goes by the positions of the shared functions.
    pub fn new(op: Op, parts: &[Part], accepted: &'a BTreeMap<usize, Accepted>) -> Self {
        let parts = Vec::from_iter(parts.iter().filter_map(|part| {
            let own = accepted.get(&part.function).filter(|it| !it.cases.is_empty())?;
            let position = |op: Op, name| op.params.iter().position(|param| param.name == name);
            let pairs = leaves(&part.tree, &own.tree).into_iter();
            let pairs = pairs.filter_map(|[a, b]| Some([position(op, a)?, position(own.op, b)?]));
            Some((Vec::from_iter(pairs), own))
        }));
        let (mut texts, mut numbers) = (Vec::<Vec<usize>>::new(), Vec::new());
        for (at, param) in op.params.iter().enumerate() {
            let is_switch = op.params.iter().flat_map(|it| it.switches).any(|it| it.position == at);
            if is_switch || parts.iter().flat_map(|it| &it.0).any(|pair| pair[0] == at) {
                continue;
            }
            match texts.iter_mut().find(|items| op.params[items[0]].is_like(param)) {
                Some(items) => items.push(at),
                None if param.ty.is_read() => texts.push(vec![at]),
                None => numbers.extend(matches!(param.ty.shape, Shape::Int(..)).then_some(at)),
            }
        }
        FirstCases { op, texts, numbers, parts }
    }

    /// Draws in which each constructor gets what it has accepted, and every third has small integers.
    pub fn bare(&self, count: usize, round: u64) -> Vec<Vec<Value>> {
        let (mut cases, mut random) =
            (draws(self.op, &Examples::default(), count, round), SplitMix64(round));
        let pairs = self.parts.iter().flat_map(|it| &it.0);
        let texts = Vec::from_iter(pairs.filter(|[at, _]| self.op.params[*at].ty.is_read()));
        for (index, args) in cases.iter_mut().enumerate() {
            // One of many ways to make an argument would seldom come up in a slow function's few cases.
            let in_turn = texts.get(index % (4 * texts.len()).max(1));
            let mut set = |at: usize, value: Value| {
                args[at] = match (value, self.op.params[at].ty.shape.limits()) {
                    (Value::Int(it), Some((least, most))) => Value::Int(it.clamp(least, most)),
                    (value, _) => value,
                }
            };
            for (pairs, Accepted { op, cases, .. }) in &self.parts {
                let start = random.up_to(cases.len() as u64 - 1) as usize;
                let text = in_turn.filter(|it| pairs.contains(it)).map(|it| op.params[it[1]]);
                let mut all = cases[start..].iter().chain(&cases[..start]);
                let chosen = all
                    .find(|it| text.is_none_or(|text| text.is_used(it)))
                    .unwrap_or(&cases[start]);
                pairs.iter().for_each(|&[at, own]| set(at, chosen[own].clone()));
            }
            // Nearly any field holds a small number, but the first may be a year.
            for (nth, &at) in self.numbers.iter().enumerate().filter(|_| index % 3 == 1) {
                let is_year = nth == 0 && index % 2 == 1;
                set(at, Value::Int(if is_year { 2000 } else { random.up_to(12).into() }));
            }
            in_turn.into_iter().for_each(|[at, _]| self.op.params[*at].switch_on(args));
        }
        cases
    }

    /// Those, with each of `candidates` as each text.
    pub fn with(&self, candidates: &[&str]) -> Vec<Vec<Value>> {
        let (op, texts) = (self.op, &self.texts);
        // Each candidate has several turns, side by side, since a slow function gets only the first.
        let turns = if op.params.len() > 1 { 3 } else { 1 };
        let items = if texts.is_empty() { DRAWS } else { candidates.len() };
        let mut cases = self.bare(items * turns, 0);
        for (index, args) in cases.iter_mut().enumerate() {
            let (item, turn) = (index / turns, index % turns);
            for (nth, items) in texts.iter().enumerate() {
                // In a test, a text and its format stand side by side, in either order.
                let near = [texts.len() - 1 - nth, nth, 0][turn];
                let text = candidates[(item + near) % candidates.len()];
                items.iter().for_each(|&at| args[at] = text.into());
                if turn == 2 || texts.len() == 1 {
                    op.params[items[0]].switch_on(args);
                }
            }
        }
        // These show how well fresh draws do, and have any samples that the user gave.
        cases.splice(..0, draws(op, &Examples::default(), FRESH, 1));
        cases.iter_mut().for_each(|args| op.examples.shorten_numbers(args));
        cases
    }
}

/// The names that stand in the same place in two trees of one call. A list may be longer in one.
fn leaves<'a>(first: &'a Json, second: &'a Json) -> Vec<[&'a str; 2]> {
    match (first, second) {
        (Json::String(a), Json::String(b)) => vec![[a, b]],
        (Json::Array(a), Json::Array(b)) => {
            a.iter().zip(b.iter().cycle()).flat_map(|(a, b)| leaves(a, b)).collect()
        }
        (Json::Object(a), _) => a.iter().flat_map(|(key, a)| leaves(a, &second[key])).collect(),
        _ => Vec::new(),
    }
}
