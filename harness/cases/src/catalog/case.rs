//! One question, and a batch of them.

use std::fmt;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use timeproof_kit::args::{ArgError, Args, Given, read_args, read_value, write_args, write_value};
use timeproof_kit::value::{Text, Value};

use super::{Catalog, Op};
use crate::suggest::unknown;
use crate::types::Param;

/// An operation with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The operation.
    pub op: Op,
    /// One for each parameter.
    pub args: Vec<Value>,
}

/// A case as it is stored. This form holds for ever.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseJson {
    /// The operation's name.
    pub op: String,
    /// The arguments, by name.
    #[serde(default)]
    pub args: Args,
}

impl Case {
    /// Checks a name and arguments against the catalog.
    pub fn read(catalog: &Catalog, op: &str, args: &Args) -> Result<Case> {
        Case::from_request(catalog, op, &serde_json::from_str(&serde_json::to_string(args)?)?)
    }

    /// The same, for arguments that are borrowed from a request.
    pub fn from_request(catalog: &Catalog, op: &str, args: &Given) -> Result<Case> {
        let op = catalog.find(op)?;
        let args = read_args(op.params, args).map_err(|error| match error {
            ArgError::Unknown(name) => {
                unknown("parameter", &name, op.params.iter().map(|p| p.name))
            }
            other => other.into(),
        });
        Ok(Case { op, args: args.map_err(|error| anyhow!("{}: {error}", op.name))? })
    }

    /// The stored form, which leaves out each argument that is its default.
    pub fn to_json(&self) -> CaseJson {
        let mut text = Text::default();
        write_args(self.op.params, &self.args, &mut text);
        let mut args: Args =
            serde_json::from_slice(&text.0).expect("`write_args` writes a JSON object");
        for (param, value) in self.op.params.iter().zip(&self.args) {
            let default = param.ty.default.and_then(|text| read_value(param.ty.shape, text));
            if default.as_ref() == Some(value) {
                args.retain(|name, _| name != param.name);
            }
        }
        CaseJson { op: self.op.name.into(), args }
    }

    /// Each parameter, with its argument as text.
    pub fn texts(&self) -> impl Iterator<Item = (&Param, String)> {
        self.op.params.iter().zip(&self.args).map(|(param, value)| {
            (param, write_value(param.ty.shape, value, &mut Text::default()).as_str().into_owned())
        })
    }
}

impl fmt::Display for CaseJson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable_json(self))
    }
}

/// One line of JSON in printable ASCII, which survives any terminal and a shell's single quotes.
pub fn printable_json(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("these values have string keys");
    let mut printable = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ b' '..=b'~') if byte != b'\'' => printable.push(byte.into()),
            _ => printable += &format!("\\u{unit:04x}"),
        }
    }
    printable
}

/// Cases of one operation, in buffers that are reused.
#[derive(Clone, Debug)]
pub struct Batch {
    /// The operation.
    pub op: Op,
    /// Each case's index in its source.
    pub indices: Vec<u64>,
    /// The arguments of all cases, one after another.
    pub values: Vec<Value>,
    /// Emptied strings, for the next text arguments.
    pub spare: Vec<String>,
}

/// Enough for a full batch. Some generators make their own strings, which would pile up.
const MOST_SPARE: usize = 8192;
/// In time each spare string would grow as long as the longest text.
const LONGEST_SPARE: usize = 256;

impl Batch {
    /// A batch with no cases.
    pub fn new(op: Op) -> Batch {
        Batch { op, indices: Vec::new(), values: Vec::new(), spare: Vec::new() }
    }

    /// A batch of these cases, indexed from 0.
    pub fn of<'a>(op: Op, cases: impl IntoIterator<Item = &'a [Value]>) -> Batch {
        let mut batch = Batch::new(op);
        for (index, args) in (0..).zip(cases) {
            batch.indices.push(index);
            batch.values.extend_from_slice(args);
        }
        batch
    }

    /// Empties the batch, for cases of `op`.
    pub fn reset(&mut self, op: Op) {
        for value in self.values.drain(..) {
            if let Value::Text(mut text) = value
                && self.spare.len() < MOST_SPARE
                && text.capacity() <= LONGEST_SPARE
            {
                text.clear();
                self.spare.push(text);
            }
        }
        self.op = op;
        self.indices.clear();
    }

    /// Makes `case` the only one.
    pub fn set(&mut self, case: Case) {
        (self.op, self.values) = (case.op, case.args);
        self.indices.resize(1, 0);
    }

    /// The number of cases.
    pub fn len(&self) -> usize {
        self.indices.len()
    }

    /// Whether there are no cases.
    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    /// The arguments of the case at `position`.
    #[inline]
    pub fn args(&self, position: usize) -> &[Value] {
        let arity = self.op.params.len();
        &self.values[position * arity..][..arity]
    }

    /// The case at `position`.
    pub fn case(&self, position: usize) -> Case {
        Case { op: self.op, args: self.args(position).to_vec() }
    }

    /// Drops the cases that `keep` refuses.
    pub fn retain(&mut self, mut keep: impl FnMut(&[Value]) -> bool) {
        let arity = self.op.params.len();
        let mut kept = 0;
        for position in 0..self.len() {
            if keep(self.args(position)) {
                self.indices.swap(kept, position);
                (0..arity)
                    .for_each(|arg| self.values.swap(kept * arity + arg, position * arity + arg));
                kept += 1;
            }
        }
        self.indices.truncate(kept);
        self.values.truncate(kept * arity);
    }
}
