//! Reads a definition's `only_if`, which says for which cases each parameter is used, and its
//! `defaults`, which say what the other cases mean.

use std::collections::BTreeMap;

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

/// Gives each of `params` its defaults, once it has its switches.
pub fn read_defaults(defaults: &Json, params: &mut [Param]) -> Result<()> {
    let by_switch: Option<BTreeMap<String, BTreeMap<String, Json>>> =
        serde_json::from_value(defaults.clone())
            .context(r#"it is like {"has_days":{"days":30}}"#)?;
    for (switch, values) in by_switch.unwrap_or_default() {
        let on = Switch { position: position(params, &switch)?, least: 1, most: 1 };
        for (name, value) in values {
            let is_bool = params[on.position].ty.shape == Shape::Bool;
            let param = &mut params[position(params, &name)?];
            ensure!(
                is_bool && param.switches.contains(&on),
                "`{name}` is not `only_if` `{switch}` is true"
            );
            // A user may narrow its range until no case can give the default.
            if let Some(value) = read_value(param.ty.shape, &text_of(&value)) {
                param.defaults = [param.defaults, &[(on.position, value)]].concat().leak();
            }
        }
    }
    Ok(())
}

fn text_of(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn read_switch(params: &[Param], name: &str, value: &Json) -> Result<Switch> {
    let position = position(params, name)?;
    let text = text_of(value);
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
