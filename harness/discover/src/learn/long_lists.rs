//! Finds how long the lists of an operation may be, since its work may grow much faster.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::Value as Json;
use timeproof_engine::catalog::{Batch, Op};
use timeproof_engine::subject::Session;
use timeproof_kit::outcome::{Kind, Outcomes};
use timeproof_kit::shape::Parameter;
use timeproof_kit::value::Value;

use super::examples::Kept;
use crate::plan::LONGEST_LIST;

/// They are far apart, so that the choice seldom changes with the machine.
const LENGTHS: [u64; 3] = [40, 300, LONGEST_LIST];
const CASES: usize = 4;
/// For each case.
const PATIENCE: Duration = Duration::from_millis(100);

/// Lets the lists of a definition have up to `longest` items, or their usual number if that is more.
pub fn limit(definition: &mut Json, longest: u64) {
    let types = definition["params"].as_object_mut().into_iter().flat_map(|it| it.values_mut());
    for ends in types.filter_map(|ty| ty.get_mut("length")) {
        ends[1] = ends[0].as_u64().max(Some(longest)).into();
    }
}

/// The longest that the `reference` answers in good time, and without running out of stack. `op` has
/// no limit yet.
pub fn longest(op: Op, kept: &Kept, reference: &mut Session) -> Result<u64> {
    let lists = |args: &[Value]| {
        let is_list = |&at: &usize| op.params[at].ty.is_length() && op.params[at].is_used(args);
        Vec::from_iter((0..op.params.len()).filter(is_list))
    };
    let cases = kept.accepted().map(|(args, _)| args).filter(|args| !lists(args).is_empty());
    let (mut cases, mut longest) = (Vec::from_iter(cases.take(CASES).cloned()), 0);
    for length in LENGTHS {
        let mut panics = 0;
        for args in &mut cases {
            lists(args).into_iter().for_each(|at| args[at] = Value::Int(length.into()));
            let (began, mut said) = (Instant::now(), Outcomes::default());
            reference.answer(&Arc::new(Batch::of(op, [&args[..]])), &mut said, |_| false)?;
            if began.elapsed() > PATIENCE || said.kinds()[0].is_fatal() {
                return Ok(longest);
            }
            panics += usize::from(said.kinds()[0] == Kind::Panic);
        }
        if panics == cases.len() {
            break;
        }
        longest = length;
    }
    Ok(longest)
}
