//! The cases of one operation that have been tried, indexed by their features.

use std::collections::{BTreeMap, BTreeSet};

use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::value::Value;

use crate::catalog::Op;
use crate::triage::manner::Manner;
use crate::triage::recurring::Recurring;
use crate::triage::rule::{Condition, Feature};

/// Some rows of a table.
pub type Rows = FixedBitSet;

/// What became of a case that two subjects were compared on.
#[derive(Clone, Debug)]
pub enum Answer {
    /// They agree, on an outcome of this kind.
    Agrees(Kind),
    /// They differ as the ledger says.
    Known,
    /// They differ in this manner, with these outcomes, and the ledger does not know it.
    Differs(Manner, [Outcome; 2]),
}

impl Answer {
    /// Whether the sides agree where they might have differed as `class` does. A case that the
    /// reference refuses says nothing of when its values differ, nor the other way round.
    pub fn speaks_against(&self, class: &Manner) -> bool {
        let (ours, theirs) = class.kinds;
        let could_differ = |kind| kind == theirs || ours != theirs && theirs != Kind::Ok;
        matches!(*self, Answer::Agrees(kind) if could_differ(kind))
    }

    /// Whether they do differ, or might have as `class` does.
    pub fn could_differ(&self, class: &Manner) -> bool {
        self.speaks_against(class) || !matches!(self, Answer::Agrees(_))
    }

    /// How the sides differ, if they do.
    pub fn manner(&self) -> Option<&Manner> {
        match self {
            Answer::Agrees(_) | Answer::Known => None,
            Answer::Differs(manner, _) => Some(manner),
        }
    }
}

/// Where a case came from. The first makes the best example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The list of plain cases.
    Plain,
    /// A generator, a sweep or a corpus.
    Drawn,
    /// A run with a fuzzer.
    Fuzzed,
    /// A change to another case.
    Varied,
}

/// One case.
pub struct Row {
    /// Its arguments.
    pub args: Vec<Value>,
    /// What became of it.
    pub answer: Answer,
    /// Where it came from.
    pub origin: Origin,
}

/// Each case stands once, so that a repeat is no further evidence.
pub struct Table {
    /// Their operation.
    pub op: Op,
    /// In the order in which they were added.
    pub rows: Vec<Row>,
    /// For each feature, the rows that have it, by its number there.
    pub columns: BTreeMap<Feature, Vec<(i128, usize)>>,
    /// The features of which no condition is made.
    pub ignored: BTreeSet<Feature>,
    /// How often each amount has come up, in the run too.
    pub recurring: Recurring,
    /// The first draws. Those that come later are picked for differing.
    unbiased: Rows,
    positions: HashMap<Vec<Value>, usize>,
}

impl Table {
    /// A table with no rows.
    pub fn new(op: Op) -> Table {
        Table {
            op,
            rows: Vec::new(),
            columns: BTreeMap::new(),
            ignored: BTreeSet::new(),
            recurring: Recurring::default(),
            unbiased: Rows::new(),
            positions: HashMap::default(),
        }
    }

    /// Adds the cases that it lacks. One that now differs replaces itself, as a subject may waver.
    pub fn extend(&mut self, rows: impl IntoIterator<Item = Row>) {
        for row in rows {
            if let Some(&at) = self.positions.get(&row.args) {
                if row.answer.manner().is_some() {
                    self.rows[at].answer = row.answer;
                }
                continue;
            }
            for (feature, number) in Feature::all(self.op, &row.args) {
                self.columns.entry(feature).or_default().push((number, self.rows.len()));
            }
            self.positions.insert(row.args.clone(), self.rows.len());
            self.rows.push(row);
        }
        self.columns.values_mut().for_each(|column| column.sort());
    }

    /// Ends the first draws. Takes on what is known of the amounts, and puts the manners of its rows in those terms.
    pub fn settle(&mut self, recurring: &Recurring) {
        for row in &mut self.rows {
            if let Answer::Differs(manner, _) = &mut row.answer {
                *manner = recurring.settle(manner);
            }
        }
        self.recurring = recurring.clone();
        self.unbiased = self.select(|row| row.origin == Origin::Drawn);
    }

    /// The rows that are `wanted`.
    pub fn select(&self, wanted: impl Fn(&Row) -> bool) -> Rows {
        let mut rows = Rows::with_capacity(self.rows.len());
        rows.extend((0..self.rows.len()).filter(|&at| wanted(&self.rows[at])));
        rows
    }

    /// The rows that differ in a manner of this class.
    pub fn of_class(&self, class: &Manner) -> Rows {
        self.select(|row| row.answer.manner().is_some_and(|it| it.is_of(class, self.op)))
    }

    /// The rows that a rule for this class should leave out.
    pub fn against(&self, class: &Manner) -> Rows {
        let agreeing = self.select(|row| row.answer.speaks_against(class));
        if agreeing.is_clear() && class.kinds.0 != class.kinds.1 {
            // Where all values differ, it is still of use to know when a side has none.
            return self.select(|row| row.answer.manner().is_some_and(Manner::has_values));
        }
        agreeing
    }

    /// The ways in which `rows` differ.
    pub fn manners(&self, rows: &Rows) -> Vec<Manner> {
        let all = BTreeSet::from_iter(rows.ones().filter_map(|at| self.rows[at].answer.manner()));
        all.into_iter().cloned().collect()
    }

    /// How many of `rows` are of this origin.
    pub fn count(&self, rows: &Rows, origin: Origin) -> usize {
        rows.ones().filter(|&at| self.rows[at].origin == origin).count()
    }

    /// The share of the first draws that meet all `conditions`.
    pub fn share(&self, conditions: &[Condition]) -> f64 {
        self.meeting(conditions, &self.unbiased).count_ones(..) as f64
            / self.unbiased.count_ones(..) as f64
    }

    /// Those of `rows` that meet all `conditions`.
    pub fn meeting(&self, conditions: &[Condition], rows: &Rows) -> Rows {
        conditions.iter().fold(rows.clone(), |rows, Condition(feature, test)| {
            let column = self.columns.get(feature).into_iter().flatten();
            let mut left = Rows::with_capacity(self.rows.len());
            left.extend(
                column.filter(|it| rows.contains(it.1) && test.passes(it.0)).map(|it| it.1),
            );
            left
        })
    }
}
