//! The catalog that the suites make up.

use std::sync::{LazyLock, OnceLock};

use foldhash::HashMap;
use timeproof_cases::catalog::{Batch, Catalog, Op, Rules, Signature};
use timeproof_cases::source::Source;
use timeproof_cases::source::seeded::Seed;
use timeproof_cases::types::tags::Tags;
use timeproof_cases::types::{self, Param, Type};
use timeproof_kit::outcome::{Kind, Outcome, OutcomeRef, Outcomes};
use timeproof_kit::value::Value;

use crate::body::Operation;
use crate::family::family;
use crate::{SUITES, Suite, tzdata, zone};

/// Every built-in operation.
pub fn catalog() -> &'static Catalog {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
        let own_types = SUITES.iter().flat_map(|suite| suite.types).copied();
        let mut types = HashMap::default();
        for ty in types::all().chain(own_types) {
            assert!(types.insert(ty.name, ty).is_none(), "two types are called {}", ty.name);
        }
        let mut catalog = Catalog::new(SUITES.iter().flat_map(|suite| {
            suite.operations.iter().copied().flatten().map(|it| signature(suite, it, &types))
        }));
        for suite in SUITES {
            catalog.types.extend(suite.definable);
            catalog.tags.extend(suite.tags);
            catalog.sweeps.extend(suite.sweeps);
            catalog.importers.extend(suite.importers);
        }
        assert!(catalog.tags.len() <= Tags::MOST_OWN, "the suites have too many tags");
        catalog.date_constructor = catalog.get("date.from_ymd_opt");
        catalog
    });
    &CATALOG
}

/// The core's code for every operation.
pub fn core_operations() -> impl Iterator<Item = &'static Operation> {
    SUITES.iter().flat_map(|suite| suite.operations).copied().flatten()
}

/// The core's code for `op`, unless a subject has defined that.
pub fn core_operation(op: Op) -> Option<&'static Operation> {
    static BY_NAME: LazyLock<HashMap<&str, &Operation>> =
        LazyLock::new(|| core_operations().map(|it| (it.name, it)).collect());
    BY_NAME.get(op.name).copied()
}

/// One of the suites' own tags.
pub fn tag(name: &str) -> Tags {
    let mut all = SUITES.iter().flat_map(|suite| suite.tags);
    Tags::own(all.position(|each| each.0 == name).expect("its suite lists the tag"))
}

fn signature(
    suite: &'static Suite,
    core: &'static Operation,
    types: &HashMap<&str, Type>,
) -> Signature {
    let params = core.params.iter().map(|&(name, ty)| match types.get(ty) {
        Some(ty) => Param::new(name, ty),
        None => {
            panic!("{} takes a `{ty}`, which is no type of the engine or of a suite", core.name)
        }
    });
    let plain = Signature::new(core.name, params);
    let is_law = plain.suite() == "law";
    // Each grammar has a parser of its own.
    let grammar = plain.position(|ty| ty.is_read()).map_or("", |at| plain.params[at].ty.name);
    let mut signature = Signature {
        doc: core.doc.trim(),
        family: family(core.name) + grammar,
        reference: if is_law { "law" } else { (suite.reference)(core.name) },
        is_law,
        is_costly: suite.has_costly_types && plain.takes(|ty| suite.types.contains(&ty)),
        rules: Box::leak(Box::new(CoreRules { suite, core, panics: OnceLock::new() })),
        ..plain
    };
    (suite.refine)(&mut signature);
    signature
}

/// What an operation's suite, and the core's body for it, tell the engine.
struct CoreRules {
    suite: &'static Suite,
    core: &'static Operation,
    panics: OnceLock<bool>,
}

impl Rules for CoreRules {
    fn tags(&self, op: Op, args: &[Value]) -> Tags {
        (self.suite.tags_of_case)(op, args)
    }

    fn usual_outcome(&self, args: &[Value]) -> Option<Outcome> {
        Some(outcome(self.core, args))
    }

    /// It does if the core panics on some of the first draws.
    fn refuses_by_panic(&self, op: Op) -> bool {
        *self.panics.get_or_init(|| {
            let (mut batch, mut outcomes) = (Batch::new(op), Outcomes::default());
            (0..2000).step_by(50).any(|first| {
                Source::Draws(Seed::DEFAULT).fill(op, first..first + 50, &mut batch);
                outcomes.answer(self.core.body, (0..batch.len()).map(|it| batch.args(it)));
                outcomes.kinds().contains(&Kind::Panic)
            })
        })
    }

    fn gives_wording(&self, op: Op, args: &[Value]) -> bool {
        (self.suite.gives_wording)(op, args)
    }

    fn habits(&self) -> &'static [&'static str] {
        self.suite.habits.names
    }

    fn explains(&self, habits: &[&str], op: Op, args: &[Value], said: OutcomeRef) -> bool {
        let answer = match (said.kind, str::from_utf8(said.text)) {
            (Kind::Ok, Ok(text)) => Some(text),
            (Kind::Rejected, _) => None,
            _ => return false,
        };
        (self.suite.habits.explain)(habits, op, args, answer)
    }

    fn offset(&self, args: &[Value]) -> Option<i32> {
        match args {
            [Value::Stamp(stamp), ..] => Some(stamp.offset),
            [zone, Value::DateTime(instant), ..] => {
                Some(zone::model::seen(&tzdata::zone(zone.text()?)?, *instant).offset)
            }
            _ => None,
        }
    }

    /// By the model, since the core may be the side in doubt; and by the core where that declines.
    fn is_right(&self, args: &[Value], said: OutcomeRef) -> bool {
        let model = self.suite.model.iter().copied().flatten().find(|it| it.name == self.core.name);
        let mut outcomes = model.into_iter().chain([self.core]).map(|it| outcome(it, args));
        outcomes.find(|it| it.kind != Kind::Unsupported).is_some_and(|right| {
            right.kind == said.kind && (said.kind != Kind::Ok || right.text.as_bytes() == said.text)
        })
    }
}

fn outcome(operation: &Operation, args: &[Value]) -> Outcome {
    let mut outcomes = Outcomes::default();
    outcomes.answer(operation.body, [args].into_iter());
    outcomes.get(0).into()
}
