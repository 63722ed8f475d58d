//! Operations that a subject defines in its greeting. `docs/protocol.md` describes the form.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;
use timeproof_kit::args::read_args;
use timeproof_kit::shape::{MAX_DELTA, Shape};
use timeproof_kit::value::{Value, read};

use super::only_if::{is_switch, read_defaults, read_switches};
use super::{Catalog, Op, Signature};
use crate::suggest::unknown;
use crate::types::{self, Examples, Param, Type, fill_unused, number, text};

const MOST_PARAMS: usize = 256;
/// Of the values of a choice, or of samples.
const MOST_VALUES: usize = 10_000;
/// Of a name, in bytes.
const LONGEST_NAME: usize = 200;
/// Of a format, a sample or a choice, in bytes.
const LONGEST_TEXT: usize = 1 << 16;

impl Catalog {
    /// Adds the operation that one entry of `define` describes, unless it has that one already.
    pub fn define(&mut self, definition: &Json) -> Result<()> {
        let signature = self.read_definition(definition)?;
        let name = signature.name;
        match self.get(name).map(|op| &op.definition) {
            None => self.add(signature),
            Some(None) => bail!("`{name}` is built in, so give your own operation another name"),
            Some(Some(earlier)) => {
                if let Some(difference) = difference(earlier, definition) {
                    bail!("`{name}` is defined in two different ways: {difference}");
                }
            }
        }
        Ok(())
    }

    /// The operation that a definition describes, whatever this catalog has by that name.
    pub fn defined_as(&self, definition: &Json) -> Result<Op> {
        Ok(self.read_definition(definition)?.leak())
    }

    fn read_definition(&self, definition: &Json) -> Result<Signature> {
        let name = definition["op"].as_str().context("each entry of `define` needs an `op`")?;
        self.signature(name, definition).with_context(|| format!("in the definition of `{name}`"))
    }

    fn signature(&self, name: &str, definition: &Json) -> Result<Signature> {
        const KEYS: [&str; 12] = [
            "op", "params", "only_if", "doc", "family", "examples", "words", "numbers", "dates",
            "digits", "changes", "defaults",
        ];
        let mut keys = definition.as_object().into_iter().flat_map(|entry| entry.keys());
        if let Some(key) = keys.find(|key| !KEYS.contains(&key.as_str())) {
            return Err(unknown("key", key, KEYS));
        }
        let given = definition["params"].as_object();
        let given = given.context("`params` must be an object, with a type for each name")?;
        ensure!(given.len() <= MOST_PARAMS, "it has over {MOST_PARAMS} parameters");
        let mut params = Vec::new();
        for (name, ty) in given {
            let ty = self.read_type(ty).with_context(|| format!("parameter `{name}`"))?;
            params.push(Param::new(checked_name(name)?, ty));
        }
        let only_if = &definition["only_if"];
        // Switches lead, so that a rule speaks of a list's length rather than of its last item.
        params.sort_by_key(|param| (!is_switch(only_if, param), param.ty.turn_to_draw()));
        read_switches(only_if, &mut params).context("`only_if`")?;
        read_defaults(&definition["defaults"], &mut params).context("`defaults`")?;
        let zones = self.types.iter().find_map(|(_, ty)| ty.zones());
        let words = |key: &str, usual: &str| match &definition[key] {
            Json::Null => Ok(usual.to_owned()),
            other => other
                .as_str()
                .map(String::from)
                .with_context(|| format!("`{key}` must be a string")),
        };
        Ok(Signature {
            doc: words("doc", "")?.leak(),
            family: words("family", name)?,
            changes: Option::unwrap_or_default(
                serde_json::from_value(definition["changes"].clone())
                    .context("`changes` are strings")?,
            ),
            examples: Examples { zones, ..examples(&params, definition)? },
            definition: Some(definition.clone()),
            ..Signature::new(checked_name(name)?, params)
        })
    }

    fn read_type(&self, json: &Json) -> Result<Type> {
        if let Some(name) = json.as_str() {
            return self.named_type(name);
        }
        let only = json.as_object().filter(|object| object.len() == 1);
        let (kind, detail) = only.and_then(|object| object.iter().next()).with_context(|| {
            format!("{json} is no type; a type is a name like \"date\", or like {{\"int\":[0,9]}}")
        })?;
        match kind.to_ascii_lowercase().as_str() {
            "int" => range(detail),
            "length" => lengths(detail),
            "duration" => durations(detail),
            "choice" => Ok(types::choice("Choice", choices(detail)?).leak()),
            "usually" => Ok(types::usually_first(choices(detail)?).leak()),
            "seldom" => Ok(types::seldom_other(choices(detail)?).leak()),
            "format" => format(detail),
            "samples" => {
                let samples = values(detail)?.iter().map(|it| it.as_str().map(String::from));
                Ok(text::samples(samples.collect::<Option<_>>().context("samples are strings")?))
            }
            _ => Err(unknown(
                "type",
                kind,
                ["int", "length", "duration", "choice", "usually", "seldom", "format", "samples"],
            )),
        }
    }

    fn named_type(&self, name: &str) -> Result<Type> {
        let own = [
            ("date", types::DATE),
            ("time", types::TIME),
            ("datetime", types::DATE_TIME),
            ("instant", types::INSTANT),
            ("stamp", types::STAMP),
            ("offset", types::UTC_OFFSET),
            ("duration", types::DELTA),
            ("weekday", types::WEEKDAY),
            ("month", types::MONTH),
            ("bool", types::BOOL),
            ("rfc3339", text::STAMP_TEXT),
            ("rfc2822", text::RFC2822_TEXT),
        ];
        let mut named = own.iter().chain(&self.types);
        let names = named.clone().map(|(name, _)| *name).chain(["text"]);
        match (
            name.to_ascii_lowercase().as_str(),
            named.find(|(it, _)| it.eq_ignore_ascii_case(name)),
        ) {
            (_, Some((_, ty))) => Ok(ty),
            ("text", _) => {
                let grammars = self.types.iter().map(|(_, ty)| *ty);
                Ok(text::any_text(grammars.filter(|ty| ty.shape == Shape::Text && !ty.is_zone())))
            }
            ("int", _) => bail!("`int` needs its limits, as in {{\"int\":[0,400]}}"),
            _ => bail!(
                "{}\na type is one of {}, or {{\"int\":[LOW,HIGH]}}, {{\"choice\":[…]}}, \
                 {{\"format\":\"…\"}} or {{\"samples\":[…]}}",
                unknown("type", name, names.clone()),
                Vec::from_iter(names).join(", ")
            ),
        }
    }
}

/// Names go into requests, case ids, patterns and commands as they stand.
fn checked_name(name: &str) -> Result<&'static str> {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '-' | ':');
    ensure!(
        name.chars().all(is_plain)
            && name.len() <= LONGEST_NAME
            && name.starts_with(|c: char| c.is_alphanumeric() || c == '_'),
        "`{name}` is no name: use up to {LONGEST_NAME} letters, digits, `_`, `.`, `-` and `:`"
    );
    Ok(name.to_owned().leak())
}

/// The first parameter in which two definitions differ. Their docs and families may.
fn difference(first: &Json, second: &Json) -> Option<String> {
    if first["params"] == second["params"] && first["only_if"] != second["only_if"] {
        return Some("they differ in `only_if`".into());
    }
    let both = [&first["params"], &second["params"]];
    let mut names = both.iter().filter_map(|params| params.as_object()).flat_map(|it| it.keys());
    let name = names.find(|name| both[0][name] != both[1][name])?;
    let [first, second] =
        both.map(|params| params.get(name).map_or("missing".into(), Json::to_string));
    Some(format!("its parameter `{name}` is {first} in one, and {second} in the other"))
}

fn examples(params: &[Param], definition: &Json) -> Result<Examples> {
    let list = |key: &str| match &definition[key] {
        Json::Null => Ok(&[][..]),
        list => values(list).with_context(|| format!("`{key}`")),
    };
    let case = |args: &Json| -> Result<_> {
        let mut args = read_args(params, &serde_json::from_str(&args.to_string())?)?;
        fill_unused(params, &mut args);
        Ok(args)
    };
    let cases =
        list("examples")?.iter().map(|it| case(it).with_context(|| format!("example {it}")));
    let words = list("words")?.iter().map(|word| word.as_str().map(String::from));
    let numbers = list("numbers")?.iter().map(|it| {
        integer(it)
            .filter(|it| it.unsigned_abs() < 1 << 64)
            .with_context(|| format!("`numbers` has {it}, but must have integers of up to 64 bits"))
    });
    let dates = list("dates")?.iter().map(|it| {
        let text = it.as_str().unwrap_or_default();
        let at = read::datetime(text).or_else(|| Value::Date(read::date(text)?).wall_clock());
        at.with_context(|| {
            format!("`dates` has {it}, which is not like 2025-07-01 or 2025-07-01T09:30:00")
        })
    });
    Ok(Examples {
        numbers: numbers.collect::<Result<_>>()?,
        dates: dates.collect::<Result<_>>()?,
        cases: cases.collect::<Result<_>>()?,
        words: words.collect::<Option<_>>().context("`words` are strings")?,
        most_digits: serde_json::from_value(definition["digits"].clone())
            .context("`digits` is a number")?,
        zones: None,
    })
}

fn durations(ends: &Json) -> Result<Type> {
    let end = |at: usize| read::duration(ends[at].as_str()?).filter(|it| it.abs() <= MAX_DELTA);
    match end(0).zip(end(1)) {
        Some((least, most)) if least <= most && ends[2].is_null() => {
            Ok(number::durations(least, most))
        }
        _ => bail!(
            "`duration` needs two durations in order, as in {{\"duration\":[\"PT0S\",\"P7D\"]}}"
        ),
    }
}

/// As in a request, a large one may be a string.
fn integer(json: &Json) -> Option<i128> {
    json.as_str().map_or_else(|| json.to_string(), String::from).parse().ok()
}

/// The two ends of an `int`.
pub(super) fn limits(ends: &Json) -> Option<(i128, i128)> {
    let [least, most] = &ends.as_array()?[..] else { return None };
    integer(least).zip(integer(most))
}

fn range(ends: &Json) -> Result<Type> {
    let (least, most) =
        limits(ends).context("`int` needs two integers, as in {\"int\":[0,400]}")?;
    ensure!(least <= most, "the limits of `int` are not in order: {least} is above {most}");
    let allowed = -number::LARGEST..=number::LARGEST;
    ensure!(
        allowed.contains(&least) && allowed.contains(&most),
        "a limit of `int` is beyond 2^100"
    );
    Ok(number::range(least, most))
}

fn lengths(ends: &Json) -> Result<Type> {
    let is_valid = |&(usual, most): &(i128, i128)| 0 < usual && usual <= most && most < 1 << 32;
    let (usual, most) = limits(ends).filter(is_valid).context(
        "`length` needs the usual limit and the outer one, as in {\"length\":[12,1000]}",
    )?;
    Ok(number::lengths(usual, most))
}

fn choices(choices: &Json) -> Result<Shape> {
    let choices = values(choices)?;
    ensure!(
        choices.iter().all(|it| !it.is_array() && !it.is_object()),
        "a choice is between strings, numbers, `true`, `false` and `null`"
    );
    let are_strings = choices.iter().all(Json::is_string);
    let mut names: Vec<&str> = Vec::new();
    for choice in choices {
        let name = choice
            .as_str()
            .filter(|_| are_strings)
            .map_or_else(|| choice.to_string(), String::from);
        ensure!(!names.contains(&name.as_str()), "{choice} is among the choices twice");
        names.push(name.leak());
    }
    let shape = if are_strings { Shape::Choice } else { Shape::Literal };
    Ok(shape(names.leak()))
}

fn format(format: &Json) -> Result<Type> {
    let format = format.as_str().context("`format` is a strftime format, like \"%d/%m/%Y\"")?;
    ensure!(format.len() <= LONGEST_TEXT, "the format is over {LONGEST_TEXT} bytes long");
    text::in_format(format)
}

fn values(list: &Json) -> Result<&[Json]> {
    let list = list.as_array().filter(|list| (1..=MOST_VALUES).contains(&list.len()));
    let list = list.with_context(|| format!("it needs a list of 1 to {MOST_VALUES} values"))?;
    let is_long = |value: &Json| value.as_str().is_some_and(|text| text.len() > LONGEST_TEXT);
    ensure!(!list.iter().any(is_long), "a value is over {LONGEST_TEXT} bytes long");
    Ok(list)
}
