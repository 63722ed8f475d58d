//! Finds the cases that each operation accepts, from which its draws will start.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::thread;

use anyhow::Result;
use serde_json::{Value as Json, json};
use timeproof_engine::catalog::{Case, Catalog, Op};
use timeproof_engine::subject::{Session, Subject};
use timeproof_engine::types::Examples;
use timeproof_kit::value::{DAY, Text, read};

use super::constants::Constants;
use super::first_cases::{Accepted, DRAWS, FirstCases, draws};
use super::long_lists;
use super::sift::sifted;
use super::texts::Texts;
use super::together;
use super::trial::{Ending, Trial};
use crate::plan::{Operation, is_text};
use crate::side::Side;

/// The rounds in which what has been accepted is varied.
const ROUNDS: u64 = 4;
/// The largest number, and the most days, for a function that larger ones stall. It is still a year.
const MODEST: i128 = 2100;
/// The answers of each operation that are tried on the parsers.
const PRINTED: usize = 12;

/// What is known of an operation after it has been tried.
pub struct Study {
    /// With its examples.
    pub definition: Json,
    pub op: Op,
    pub trial: Trial,
    pub is_narrowed: bool,
}

/// What a study draws on.
pub struct Sources<'a> {
    pub sides: &'a [Side],
    pub catalog: &'a Catalog,
    pub constants: Constants,
}

/// What earlier studies have found, for the later ones.
struct Knowledge<'a> {
    catalog: &'a Catalog,
    texts: Texts,
    constants: &'a Constants,
    accepted: BTreeMap<usize, Accepted>,
}

/// Studies each of `operations`, by its name.
pub fn study_all(
    operations: &BTreeMap<String, Operation>,
    subjects: &[Subject],
    Sources { sides, catalog, constants }: &Sources,
) -> Result<BTreeMap<String, Study>> {
    let any_text = define(catalog, &json!({ "op": "any", "params": { "text": "text" } }))?;
    let drawn = draws(any_text, &Examples::default(), 2 * DRAWS, 0);
    let drawn = drawn.iter().filter_map(|args| Some(args[0].text()?.to_owned()));
    let texts = Texts::new(sides, drawn.collect());
    let mut known = Knowledge { catalog, texts, constants, accepted: BTreeMap::new() };

    // Printers come before parsers, and constructors and setters before what is built on them.
    let parts =
        BTreeSet::from_iter(operations.values().flat_map(|it| &it.parts).map(|it| it.function));
    let mut stages: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (name, operation) in operations {
        let reads_text = define(catalog, &operation.definition)?.reads_text();
        let stage = (reads_text, !parts.contains(&operation.function), operation.parts.len());
        stages.entry(stage).or_default().push((name, operation));
    }
    let mut studies = BTreeMap::new();
    for stage in stages.into_values() {
        for (name, study) in known.study_stage(stage, subjects)? {
            let (Operation { function, tree, .. }, op) = (&operations[name], study.op);
            let accepted = || study.trial.kept.accepted();
            let cases = accepted().map(|(args, _)| args.clone()).collect();
            known.accepted.insert(*function, Accepted { op, tree: tree.clone(), cases });
            accepted().take(PRINTED).for_each(|(_, answer)| known.texts.add_printed(answer));
            studies.insert(name.clone(), study);
        }
    }
    Ok(studies)
}

impl Knowledge<'_> {
    /// On several threads, so that one function that hangs does not hold up the others.
    fn study_stage<'a>(
        &self,
        stage: Vec<(&'a String, &'a Operation)>,
        subjects: &[Subject],
    ) -> Result<BTreeMap<&'a String, Study>> {
        let threads = thread::available_parallelism().map_or(1, usize::from).clamp(2, 8);
        let (waiting, done) = (Mutex::new(stage), Mutex::new(BTreeMap::new()));
        let work = || -> Result<()> {
            let mut sessions = Vec::from_iter(subjects.iter().map(Subject::session));
            while let Some((name, operation)) = next(&waiting) {
                let mut study = self.study_widest(operation, &mut sessions)?;
                let unlimited = define(self.catalog, &operation.definition)?;
                let reference = sessions.last_mut().expect("there is a side");
                let longest = long_lists::longest(unlimited, &study.trial.kept, reference)?;
                long_lists::limit(&mut study.definition, longest);
                done.lock().unwrap().insert(name, study);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let workers = Vec::from_iter((0..threads).map(|_| scope.spawn(work)));
            workers.into_iter().try_for_each(|it| it.join().expect("a study does not panic"))
        })?;
        Ok(done.into_inner().unwrap())
    }

    /// With all numbers, unless only modest ones let it end in good time.
    fn study_widest(&self, operation: &Operation, sessions: &mut [Session]) -> Result<Study> {
        let wide = self.study(operation, operation.definition.clone(), sessions)?;
        let cost = |study: &Study| {
            let most_draws = study.trial.most_draws().filter(|&most| most <= 1000);
            (study.trial.ending(), most_draws.map(std::cmp::Reverse))
        };
        let is_stalled =
            cost(&wide) != (Ending::Always, None) && cost(&wide).0 != Ending::NotOnOneSide;
        let Some(modest) = narrowed(&operation.definition).filter(|_| is_stalled) else {
            return Ok(wide);
        };
        let modest = Study { is_narrowed: true, ..self.study(operation, modest, sessions)? };
        Ok(if cost(&modest) < cost(&wide) { modest } else { wide })
    }

    fn study(
        &self,
        operation: &Operation,
        mut definition: Json,
        sessions: &mut [Session],
    ) -> Result<Study> {
        // Long lists wait until it is known what the function accepts.
        long_lists::limit(&mut definition, 0);
        let op = define(self.catalog, &definition)?;
        let words = if op.reads_text() { self.texts.words.clone() } else { Vec::new() };
        let mut trial = Trial::new(op, sessions.len());
        let first = FirstCases::new(op, &operation.parts, &self.accepted);
        trial.ask(sessions, &first.with(&self.texts.all()))?;
        let likely = self.texts.likely_for(op.name);
        together::search(&mut trial, sessions, &first, &likely, &operation.guessed)?;
        trial.kept.begin_variations();
        for round in 0..if trial.kept.needs_examples() { ROUNDS } else { 0 } {
            let examples = Examples {
                cases: sifted(&mut trial, sessions, &first, &likely)?,
                words: words.clone(),
                ..op.examples.clone()
            };
            trial.ask(sessions, &draws(op, &examples, DRAWS, 2 + round))?;
        }
        let examples = sifted(&mut trial, sessions, &first, &likely)?;
        let examples = examples.into_iter().map(|args| Case { op, args }.to_json().args);
        let Constants { numbers, dates, .. } = self.constants;
        let lists = [json!(Vec::from_iter(examples)), json!(words), json!(numbers), json!(dates)];
        for (key, list) in ["examples", "words", "numbers", "dates"].into_iter().zip(lists) {
            if list != json!([]) {
                definition[key] = list;
            }
        }
        Ok(Study { definition, op, trial, is_narrowed: false })
    }
}

/// In a function of its own, so that the lock is not held during the work.
fn next<T>(waiting: &Mutex<Vec<T>>) -> Option<T> {
    waiting.lock().unwrap().pop()
}

fn define(catalog: &Catalog, definition: &Json) -> Result<Op> {
    let mut own = Catalog::new([]);
    own.types = catalog.types.clone();
    own.define(definition)?;
    Ok(own.ops()[0])
}

/// The same with modest numbers and durations, if that changes anything.
fn narrowed(definition: &Json) -> Option<Json> {
    type Form = (&'static str, i128, fn(&str) -> Option<i128>, fn(i128) -> String);
    let duration = |nanos| Text::default().duration(nanos).as_str().into_owned();
    let forms: [Form; 2] = [
        ("int", MODEST, |text| text.parse().ok(), |number| number.to_string()),
        ("duration", MODEST * DAY, read::duration, duration),
    ];
    let mut modest = definition.clone();
    for ty in modest["params"].as_object_mut()?.values_mut() {
        for (kind, most, read, write) in forms {
            let ends = [0, 1].map(|end| read(ty[kind][end].as_str()?));
            if let [Some(first), Some(last)] = ends
                && first <= most
                && last >= -most
            {
                ty[kind] = json!([write(first.max(-most)), write(last.min(most))]);
            }
        }
    }
    if modest["params"].as_object()?.values().any(is_text) {
        modest["digits"] = MODEST.to_string().len().into();
    }
    (modest != *definition).then_some(modest)
}
