//! What a fuzzer's bytes stand for. Each target turns them into ordinary cases.

mod artifact;
mod sequence;

use std::sync::LazyLock;

use arbitrary::Unstructured;
use clap::ValueEnum;

pub use artifact::{is_artifact, read_artifact};

use super::draw::draw_args;
use super::entropy::{Entropy, SplitMix64};
use crate::catalog::{self, Case, Op};
use crate::kit::param::Type;
use crate::kit::value::Value;

/// A way to read a fuzzer's bytes. Each has a file of its name in `fuzz/fuzz_targets`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[non_exhaustive]
pub enum Target {
    /// The choices of any operation's generators
    Operation,
    /// The same, for a chain of operations that each take the last one's result
    Sequence,
    /// A strftime format, and after a line break the text to parse with it
    Strftime,
    /// Text for RFC 2822, RFC 3339 and each `FromStr`
    Text,
    /// A TZif file, or else a POSIX rule
    Zone,
    /// A cron expression
    Cron,
    /// An iCalendar event
    Rrule,
    /// Intervals, and calendars of them
    Availability,
    /// An English phrase
    Resolve,
    /// An expression of DTRExp
    Dtrexp,
}

/// Every operation that is answered in this process. A fuzzer cannot see into a child.
static OPS: LazyLock<Vec<Op>> = LazyLock::new(|| {
    catalog::all().iter().copied().filter(|op| catalog::tz_position(op).is_none()).collect()
});

const STRFTIME: [&str; 7] = [
    "date.parse_from_str",
    "format.format",
    "format.items_new_lenient",
    "parse.parse",
    "parse.parse_and_remainder",
    "datetime.parse_from_str",
    "time.parse_from_str",
];
const TEXT: [&str; 9] = [
    "parse.parse_from_rfc2822",
    "parse.parse_from_rfc3339",
    "parse.from_str",
    "date.from_str",
    "time.from_str",
    "datetime.from_str",
    "offset.fixed_from_str",
    "weekday.from_str",
    "month.from_str",
];
const CRON: [&str; 6] = [
    "cron.expand",
    "cron.next",
    "cron.previous",
    "cron.range",
    "cron.match",
    "law.cron_next_then_previous",
];
const RRULE: [&str; 5] = [
    "rrule.expand",
    "rrule.between",
    "rrule.to_string",
    "law.rrule_text_round_trip",
    "law.rrule_after",
];
const AVAILABILITY: [&str; 6] = [
    "availability.conflicts",
    "availability.conflicts_between",
    "availability.free_slots",
    "availability.first_free_slot",
    "availability.merge",
    "availability.intersect",
];
const DTREXP: [&str; 4] = ["dtrexp.validate", "dtrexp.covers", "dtrexp.next", "dtrexp.intersect"];

impl Target {
    /// Its name, as cargo-fuzz and `replay --fuzz` take it.
    pub fn name(self) -> String {
        self.to_possible_value().expect("none is skipped").get_name().into()
    }

    /// The cases that `bytes` stand for.
    pub fn cases(self, bytes: &[u8]) -> Vec<Case> {
        let (entropy, text) = (&mut Unstructured::new(bytes), || String::from_utf8_lossy(bytes));
        match self {
            Target::Operation => vec![any_case(entropy)],
            Target::Sequence => sequence::cases(entropy),
            Target::Strftime => {
                let text = text();
                let (format, text) = text.split_once('\n').unwrap_or((&text, ""));
                with_text(&STRFTIME, format, |case| set(case, Type::Formatted, text))
            }
            Target::Text => with_text(&TEXT, &text(), |_| {}),
            Target::Zone if bytes.starts_with(b"TZif") => {
                with_text(&["law.tzif_file"; 2], &hex::encode(bytes), |_| {})
            }
            Target::Zone => with_text(&["law.posix_rule"; 2], &text(), |_| {}),
            Target::Cron => with_text(&CRON, &text(), |_| {}),
            Target::Rrule => with_text(&RRULE, &text(), |_| {}),
            Target::Availability => with_text(&AVAILABILITY, &text(), |_| {}),
            Target::Resolve => with_text(&["resolve.phrase"; 2], &text(), |_| {}),
            Target::Dtrexp => with_text(&DTREXP, &text(), |_| {}),
        }
    }
}

fn any_case(entropy: &mut Unstructured) -> Case {
    around(OPS[entropy.up_to(OPS.len() as u64 - 1) as usize], None, entropy)
}

fn around(op: Op, given: Option<(usize, Value)>, entropy: &mut dyn Entropy) -> Case {
    let mut args = Vec::with_capacity(op.params.len());
    draw_args(op, given, None, entropy, &mut args, &mut Vec::new());
    Case { op, args }
}

/// A case of each of `ops`, with `text` as its first argument. The text seeds the draws of the
/// others, so that an input can be all text, which a dictionary and a person can write.
fn with_text(ops: &[&str], text: &str, finish: impl Fn(&mut Case)) -> Vec<Case> {
    let entropy = &mut SplitMix64(0).absorb(text);
    let case = |name: &&str| {
        let op = catalog::find(name).expect("a target names operations of the catalog");
        let mut case = around(op, Some((0, Value::Text(text.into()))), entropy);
        finish(&mut case);
        case
    };
    ops.iter().map(case).collect()
}

fn set(case: &mut Case, ty: Type, text: &str) {
    if let Some(position) = case.op.params.iter().position(|param| param.ty == ty) {
        case.args[position] = Value::Text(text.into());
    }
}

/// The case that `bytes` stand for, to the target `operation`.
pub(crate) fn one_case(bytes: &[u8]) -> Case {
    any_case(&mut Unstructured::new(bytes))
}
