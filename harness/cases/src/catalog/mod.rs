//! The operations that can be compared, and the cases of one.

mod case;
mod define;
mod hints;
mod only_if;
#[cfg(feature = "files")]
mod select;
mod signature;
mod tags;

use anyhow::Result;
pub use case::{Batch, Case, CaseJson, printable_json};
use foldhash::HashMap;
pub use hints::{Hint, Values};
#[cfg(feature = "files")]
pub use select::OpPattern;
pub use signature::{Op, Rules, Signature};

use crate::source::corpus::Importer;
use crate::source::sweep::{self, Sweep};
use crate::suggest::unknown;
use crate::types::Type;
use crate::types::tags::OwnTag;

/// Operations, with what else their suites bring.
#[derive(Clone, Debug)]
pub struct Catalog {
    /// In the order of their names.
    ops: Vec<Op>,
    by_name: HashMap<&'static str, Op>,
    /// The types that a greeting's `define` may name, beside the engine's own.
    pub types: Vec<(&'static str, Type)>,
    /// The tags that its types and rules add to the engine's.
    pub tags: Vec<OwnTag>,
    /// Every sweep.
    pub sweeps: Vec<Sweep>,
    /// Readers of golden cases in other formats than a corpus's.
    pub importers: Vec<Importer>,
    /// An operation that makes a date from a year, a month and a day. It shows which years a
    /// subject holds.
    pub date_constructor: Option<Op>,
}

impl Catalog {
    /// These operations, and the engine's own sweeps.
    ///
    /// # Panics
    ///
    /// If two have one name.
    pub fn new(ops: impl IntoIterator<Item = Signature>) -> Catalog {
        let mut catalog = Catalog {
            ops: Vec::new(),
            by_name: HashMap::default(),
            types: Vec::new(),
            tags: Vec::new(),
            sweeps: sweep::ALL.to_vec(),
            importers: Vec::new(),
            date_constructor: None,
        };
        for signature in ops {
            catalog.add(signature);
        }
        catalog
    }

    fn add(&mut self, signature: Signature) {
        let op = signature.leak();
        assert!(
            self.by_name.insert(op.name, op).is_none(),
            "two operations are called {}",
            op.name
        );
        self.ops.insert(self.ops.partition_point(|other| other.name < op.name), op);
    }

    /// Every operation, in the order of their names.
    pub fn ops(&self) -> &[Op] {
        &self.ops
    }

    /// The operation of this name, if there is one.
    pub fn get(&self, name: &str) -> Option<Op> {
        self.by_name.get(name).copied()
    }

    /// The operation of this name.
    pub fn find(&self, name: &str) -> Result<Op> {
        self.get(name).ok_or_else(|| self.unknown(name))
    }

    /// The sweep of this name.
    pub fn sweep(&self, name: &str) -> Result<Sweep> {
        let found = self.sweeps.iter().find(|sweep| sweep.name.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| unknown("sweep", name, self.sweeps.iter().map(|it| it.name)))
    }

    /// Whether `name` may be of an operation that some other program defines. Several programs can
    /// share a ledger or a corpus, but an unknown name in a built-in suite is a typing error.
    pub fn is_foreign(&self, name: &str) -> bool {
        let suite = signature::suite_of(name);
        let mut built_in = self.ops.iter().filter(|op| !op.is_defined());
        self.get(name).is_none() && !built_in.any(|op| op.suite() == suite)
    }

    fn unknown(&self, name: &str) -> anyhow::Error {
        unknown("operation", name, self.ops.iter().map(|op| op.name))
    }
}
