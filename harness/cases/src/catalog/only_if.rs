//! Reads a definition's `only_if`, which says for which cases each parameter is used.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;
use timeproof_kit::args::read_value;
use timeproof_kit::shape::Shape;

use crate::suggest::unknown;
use crate::types::{Param, Switch};

const FORM: &str = r#"it is like {"until":{"has_end":true}}"#;

/// Whether the use of another parameter depends on this one.
pub fn is_switch(only_if: &Json, param: &Param) -> bool {
    only_if.as_object().into_iter().flatten().any(|(_, it)| it.get(param.name).is_some())
}

/// Gives each of `params` its switches.
pub fn read_switches(only_if: &Json, params: &mut [Param]) -> Result<()> {
    if only_if.is_null() {
        return Ok(());
    }
    let mut own = vec![Vec::new(); params.len()];
    for (name, conditions) in only_if.as_object().context(FORM)? {
        for (switch, value) in conditions.as_object().context(FORM)? {
            own[position(params, name)?].push(read_switch(params, switch, value)?);
        }
    }
    for (at, param) in params.iter_mut().enumerate() {
        let (mut all, mut unvisited) = (Vec::new(), own[at].clone());
        while let Some(switch) = unvisited.pop() {
            ensure!(switch.position != at, "`{}` depends on itself", param.name);
            if !all.contains(&switch) {
                all.push(switch);
                unvisited.extend(&own[switch.position]);
            }
        }
        // It would never be drawn, and nothing would say so.
        let are_apart = |a: &Switch, b: &Switch| a.position == b.position && a.most < b.least;
        let can_be_used = !all.iter().any(|a| all.iter().any(|b| are_apart(a, b)));
        ensure!(can_be_used, "no case could use `{}`", param.name);
        param.switches = all.leak();
    }
    Ok(())
}

fn read_switch(params: &[Param], name: &str, value: &Json) -> Result<Switch> {
    let position = position(params, name)?;
    let text = value.as_str().map_or_else(|| value.to_string(), String::from);
    let shape = params[position].ty.shape;
    let (least, most) = match shape {
        // Not held to its limits, which a user may narrow to keep a list short.
        Shape::Int(..) => (text.parse().ok(), Some(i128::MAX)),
        Shape::Bool | Shape::Choice(_) | Shape::Literal(_) => {
            let read = read_value(shape, &text).or_else(|| read_value(shape, &value.to_string()));
            let number = read.and_then(|it| it.int());
            (number, number)
        }
        _ => bail!("`{name}` is no `bool`, `int` or `choice`"),
    };
    let (least, most) =
        least.zip(most).with_context(|| format!("`{name}` is {value}, but must be {shape}"))?;
    Ok(Switch { position, least, most })
}

fn position(params: &[Param], name: &str) -> Result<usize> {
    let found = params.iter().position(|param| param.name == name);
    found.ok_or_else(|| unknown("parameter", name, params.iter().map(|param| param.name)))
}
