//! Chains of operations. A result can lie where no generator draws, as at the far side of a limit.

use std::sync::LazyLock;

use timeproof_cases::catalog::{Case, Op};
use timeproof_cases::entropy::Entropy;
use timeproof_cases::types::{Role, Type};
use timeproof_kit::args::read_value;
use timeproof_kit::outcome::Kind;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Date, Value};

use super::{OPS, any_case, around};
use crate::chrono_api::types::{DeltaJson, TimestampJson};

const LONGEST: usize = 12;

/// An operation, and the position of one of its parameters.
type Taker = (Op, usize);

/// Each type that can be fed a result, with the parameters that have it.
static TAKERS: LazyLock<Vec<(Type, Vec<Taker>)>> = LazyLock::new(|| {
    let mut takers: Vec<(Type, Vec<_>)> = Vec::new();
    for &op in OPS.iter() {
        for (position, param) in op.params.iter().enumerate() {
            match takers.iter_mut().find(|(ty, _)| *ty == param.ty) {
                Some((_, params)) => params.push((op, position)),
                None => takers.push((param.ty, vec![(op, position)])),
            }
        }
    }
    takers.retain(|(ty, _)| ty.shape != Shape::Text || is_parsed(ty));
    // Such a date is drawn near the last, so that an iterator from it is short.
    takers.retain(|(ty, _)| !matches!(ty.role, Role::Pinned));
    takers
});

/// The core's answers lead the chain, so that the bytes mean the same whoever is asked later. After
/// a refusal it goes on from the result before.
pub fn cases(entropy: &mut Entropy) -> Vec<Case> {
    let (mut cases, mut result) = (vec![any_case(entropy)], String::new());
    while cases.len() < LONGEST && !entropy.is_spent() {
        let last = &cases[cases.len() - 1];
        if let Some(outcome) =
            last.op.rules.usual_outcome(&last.args).filter(|it| it.kind == Kind::Ok)
        {
            result = outcome.text;
        }
        cases.push(fed(&result, entropy).unwrap_or_else(|| any_case(entropy)));
    }
    cases
}

/// A case with `result` as one of its arguments.
fn fed(result: &str, entropy: &mut Entropy) -> Option<Case> {
    // A result may be a list of some megabytes, so it is made a text only once one is chosen.
    let read = |ty: &Type| read_value(ty.shape, result).filter(is_in_range);
    let is_text = |ty: &Type| matches!(ty.shape, Shape::Text);
    let mut takers =
        Vec::from_iter(TAKERS.iter().filter(|(ty, _)| !is_text(ty) && read(ty).is_some()));
    if takers.is_empty() || entropy.up_to(7) == 7 {
        takers = TAKERS.iter().filter(|(ty, _)| is_text(ty)).collect();
    }
    let (ty, params) = entropy.choose(&takers)?;
    let (&(op, position), value) = (entropy.choose(params)?, read(ty)?);
    // A generator that expects an ordinary value may step from this one past the range.
    Some(around(op, Some((position, value)), entropy))
        .filter(|case| case.args.iter().all(is_in_range))
}

fn is_parsed(ty: Type) -> bool {
    matches!(ty.role, Role::Formatted | Role::Grammar(_))
        || [DeltaJson, TimestampJson].contains(&ty)
}

/// Generators relate later arguments to a point, and take it to be one that chrono holds.
fn is_in_range(value: &Value) -> bool {
    let at = if let Value::Stamp(stamp) = value { Some(stamp.utc) } else { value.wall_clock() };
    at.is_none_or(|at| (Date::MIN..=Date::MAX).contains(&at.date))
}
