//! The messages of the line protocol, which `docs/protocol.md` describes.

use std::borrow::Cow;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::args::{Given, write_args};
use super::outcome::OutcomeRef;
use super::shape::Parameter;
use super::value::{Text, Value};

/// The version of the protocol.
pub const PROTOCOL: u32 = 1;

/// The longest line that either side reads, in bytes.
pub const MAX_LINE: usize = 16 << 20;

/// Holds the `tz` argument for which a child's `TZ` was set.
pub const TZ_ARGUMENT: &str = "TIMEPROOF_TZ";

/// A subject's first line: who it is, and what it declares.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Greeting {
    /// Always [`PROTOCOL`].
    pub protocol: u32,
    /// The library's name, which ledger entries match.
    pub name: String,
    /// The library's version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// The first and the last year that it holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub years: Option<(i32, i32)>,
    /// The finest part of a second that it holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub precision: Option<Precision>,
    /// The release of the zone data that it reads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tzdb: Option<String>,
    /// Subjects of one dialect must agree on the kinds of their rejections too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dialect: Option<String>,
    /// For a parameter such as `dialect`, the values that it takes. Without one it takes the default.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub choices: BTreeMap<String, Vec<String>>,
    /// Whether it is a built-in library that `timeproof serve` has put behind the protocol. It is
    /// then judged just as it is in the process itself.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub built_in: bool,
    /// The version of the [faster framing](crate::packed) that it takes, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub packed: Option<u32>,
    /// The operations that it answers.
    pub ops: Vec<String>,
    /// Operations of its own. The engine reads them, and says what is wrong with one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub define: Vec<serde_json::Value>,
}

/// The finest part of a second that a subject holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "a precision: \"s\", \"ms\", \"us\", \"ns\" or a number of digits")]
pub enum Precision {
    /// This many digits after the point.
    Digits(u8),
    /// A unit by name.
    Unit(Unit),
}

/// A second, or a part of one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Unit {
    #[serde(rename = "s", alias = "second", alias = "seconds")]
    Second = 0,
    #[serde(rename = "ms", alias = "millisecond", alias = "milliseconds")]
    Milli = 3,
    #[serde(rename = "us", alias = "µs", alias = "microsecond", alias = "microseconds")]
    Micro = 6,
    #[serde(rename = "ns", alias = "nanosecond", alias = "nanoseconds")]
    Nano = 9,
}

impl Precision {
    /// Its size in nanoseconds.
    pub fn nanos(&self) -> u32 {
        let digits = match *self {
            Precision::Digits(digits) => digits.min(9).into(),
            Precision::Unit(unit) => unit as u32,
        };
        10_u32.pow(9 - digits)
    }
}

impl Greeting {
    /// The greeting of a library that declares nothing else yet.
    pub fn new(name: &str, version: &str) -> Greeting {
        Greeting {
            protocol: PROTOCOL,
            name: name.into(),
            version: Some(version.into()),
            ..Greeting::default()
        }
    }
}

/// One question.
#[derive(Debug, Deserialize)]
pub struct Request<'a> {
    /// Repeated in the reply.
    pub id: u64,
    /// The operation's name.
    #[serde(borrow)]
    pub op: Cow<'a, str>,
    /// Its arguments.
    #[serde(borrow, default)]
    pub args: Given<'a>,
}

/// Appends a request's line.
pub fn write_request(id: u64, op: &str, params: &[impl Parameter], args: &[Value], out: &mut Text) {
    write_args(
        params,
        args,
        out.str("{\"id\":").int(id).str(",\"op\":\"").str(op).str("\",\"args\":"),
    );
    out.str("}\n");
}

/// Appends a reply's line. Only a request that could not be read has no id.
pub fn write_reply(id: Option<u64>, said: OutcomeRef, out: &mut Text) {
    match id {
        Some(id) => out.str("{\"id\":").int(id),
        None => out.str("{\"id\":null"),
    };
    out.str(",\"").str(said.kind.name()).str("\":");
    out.json(str::from_utf8(said.text).expect("outcomes are written as text")).str("}\n");
}
