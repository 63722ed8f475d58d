//! Suite `zone`: time zones, on the bundled data.

mod canaries;
pub mod focus;
mod laws;
pub mod model;
pub mod operations;
mod sweep;
pub mod types;
mod tzif;

use timeproof_cases::catalog::Case;

use crate::fuzz::{self, Target};
use crate::suite::Suite;
use crate::{tag, zoned};

pub static SUITE: Suite = Suite {
    operations: &[operations::OPERATIONS, laws::OPERATIONS],
    reference: |_| "jiff",
    types: types::ALL,
    definable: &[("zone", types::ZoneName)],
    sweeps: &[&sweep::EVERY_TRANSITION],
    model: &[model::OPERATIONS],
    canaries: &[canaries::CANARIES],
    fuzz: &[Target { name: "zone", doc: "A TZif file, or else a POSIX rule", cases: fuzz_cases }],
    refine: |signature| signature.gives_transition = signature.name.ends_with("_transition"),
    tags_of_case: |op, args| zoned::tags::of(op, args) & (tag("mean-time") | tag("near-a-change")),
    habits: zoned::habits::HABITS,
    ..Suite::EMPTY
};

fn fuzz_cases(bytes: &[u8]) -> Vec<Case> {
    if bytes.starts_with(b"TZif") {
        let mut digits = vec![0; 2 * bytes.len()];
        hex::encode_to_slice(bytes, &mut digits).expect("there are two digits for each byte");
        fuzz::with_text(&["law.tzif_file"; 2], &digits)
    } else {
        fuzz::with_text(&["law.posix_rule"; 2], bytes)
    }
}
