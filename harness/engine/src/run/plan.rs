//! What a run will compare.

use std::ops::Range;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use foldhash::HashSet;
use tempfile::TempDir;

use super::{Focus, Options, Profile, Registry, Selection, Shard, Subjects};
use crate::catalog::Op;
use crate::judge::years::are_within;
use crate::source::Source;
use crate::source::corpus::{self, Golden};
use crate::source::seeded::{CaseId, Seed};
use crate::source::sweep::Sweep;

/// A child answers several times more slowly than a built-in subject. So beyond this many
/// operations, it gets this many operations' worth of draws in all.
const FULL_OPERATIONS_FOR_A_CHILD: u64 = 100;
/// The model, each side's own limits, and costly operations get one draw for this many of the usual.
const SIDE_SHARE: u64 = 10;
/// Discovered functions share this many draws, so that a small crate has its verdict in seconds.
const DRAWS_FOR_FUNCTIONS: u64 = 1_200_000;
const FEWEST_FOR_A_FUNCTION: u64 = 20_000;
/// What the cases of one discovered function may take in an ordinary run.
const PATIENCE: Duration = Duration::from_secs(20);

/// One operation against one reference.
#[derive(Debug)]
pub struct Pairing {
    /// The operation.
    pub op: Op,
    /// The reference's position among the references.
    pub reference: usize,
    /// What it is there for.
    pub role: Role,
    /// Each source, and how many of its cases are run.
    pub sources: Vec<(Source, u64)>,
}

/// Why an operation is put to a reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// To compare them.
    Compare,
    /// To hold the subject to the user's own golden cases.
    OwnGolden,
    /// To show with one case that the subject no longer has it.
    Removed,
}

/// Some cases of one source of one pairing.
#[derive(Clone, Debug)]
pub struct Share {
    pub pairing: usize,
    pub source: usize,
    pub indices: Range<u64>,
}

impl Share {
    pub fn size(&self) -> u64 {
        self.indices.end - self.indices.start
    }
}

/// A run, ready to start.
#[derive(Debug)]
pub struct Plan {
    /// What was asked for.
    pub options: Options,
    /// What narrows it.
    pub focus: Focus,
    /// Who is compared.
    pub subjects: Subjects,
    /// The user's patterns for operations.
    pub selection: Selection,
    /// The operations that were asked for, whether or not both sides have them.
    pub ops: Vec<Op>,
    /// The draws for each operation.
    pub draws: u64,
    /// What is compared.
    pub pairings: Vec<Pairing>,
    /// The sweeps that it runs.
    sweeps: Vec<Sweep>,
    /// The operations that the user has golden cases of.
    pub(super) with_own_cases: Vec<Op>,
    /// Of the golden cases and their answers.
    pub(super) golden_digest: u64,
    /// Where the subject's children write which lines they ran, if it is a crate.
    pub(super) counts: Option<TempDir>,
}

impl Plan {
    /// Opens the subjects, reads the files, and lays out the work.
    pub fn new(registry: &'static dyn Registry, options: Options) -> Result<Plan> {
        Plan::focused(Subjects::open(registry, options.sides.clone())?, options, Focus::default())
    }

    /// The same for a part of that work, where the sides of `options` are open already.
    pub fn focused(subjects: Subjects, options: Options, focus: Focus) -> Result<Plan> {
        let (catalog, mut golden) = (&subjects.catalog, Vec::new());
        if options.follows_profile() && !options.no_corpus && focus.takes_any_case() {
            for (name, text) in subjects.registry.corpus_files() {
                golden.extend(corpus::parse(catalog, text, &name)?);
            }
            let years = options.sides.years;
            golden.retain(|it| {
                years.is_none_or(|years| are_within(years, it.case.op, &it.case.args))
            });
        }
        let first_own = golden.len();
        for path in &options.corpus {
            let cases = corpus::load(catalog, path)?;
            ensure!(!cases.is_empty(), "{} holds no cases", path.display());
            golden.extend(cases);
        }
        let (built_in, own) = golden.split_at(first_own);

        let selection = Selection::new(catalog, &options.ops, &options.sides.exclude)?
            .suited_to(&subjects.everyone_named());
        let mut ops = selection.ops.clone();
        ensure!(!ops.is_empty(), "nothing to compare: --exclude leaves out every operation");
        let own_names: HashSet<_> = own.iter().map(|golden| golden.case.op.name).collect();
        let with_own_cases =
            Vec::from_iter(ops.iter().copied().filter(|op| own_names.contains(op.name)));
        ensure!(
            own.is_empty() || !with_own_cases.is_empty(),
            "no golden case would be compared: --op or --exclude leaves them all out"
        );
        let sweeps = if options.follows_profile() {
            catalog.sweeps.iter().copied().filter(|sweep| options.profile.runs(sweep)).collect()
        } else {
            options.sweeps.iter().map(|name| catalog.sweep(name)).collect::<Result<Vec<_>>>()?
        };
        let is_swept = |op: Op| sweeps.iter().any(|sweep| (sweep.size)(op) > 0);
        let is_wanted = |op: Op| options.sweeps.is_empty() || options.only_draws() || is_swept(op);
        ensure!(
            ops.iter().any(|op| is_wanted(op)),
            "nothing to compare: the sweep fits none of these operations"
        );
        // A user's own golden cases are run whatever else is.
        ops.retain(|op| is_wanted(op) && focus.takes(op) || with_own_cases.contains(op));
        ensure!(!ops.is_empty(), "nothing to compare: none of these operations takes a format");
        if let Some(glob) = selection.idle_pattern(&ops) {
            bail!("nothing to compare for --op {glob}: no sweep or format of this run fits it");
        }

        let mut subjects = subjects.with_references(&ops, built_in, own)?;
        let counts = subjects.count_lines(options.deny_unreached)?;
        selection.check_exclusions(&subjects.catalog, &subjects.everyone())?;
        // A crate's constants take no time from its functions.
        let is_constant = |op: Op| op.is_defined() && op.params.is_empty();
        let asked = ops.iter().filter(|op| subjects.both_have(op) && !is_constant(op));
        let draws = draws(&options, &subjects, asked.count() as u64);
        let mut plan = Plan {
            options,
            focus,
            subjects,
            selection,
            ops,
            draws,
            pairings: Vec::new(),
            sweeps,
            with_own_cases,
            golden_digest: corpus::digest(&golden),
            counts,
        };
        plan.pairings =
            plan.ops.iter().flat_map(|op| plan.pairings_of(op, built_in, own)).collect();
        Ok(plan)
    }

    /// Whether `op` is in the run, and both sides have it.
    pub(super) fn can_compare(&self, op: Op) -> bool {
        self.subjects.both_have(op) && self.ops.binary_search_by_key(&op.name, |op| op.name).is_ok()
    }

    /// The number of cases, unless the clock ends the run.
    pub fn size(&self) -> Option<u64> {
        let sizes = self.shares().map(|share| share.size());
        self.options.time.is_none().then(|| sizes.fold(0, u64::saturating_add))
    }

    /// How long one function's cases may take, if the profile decides how many it gets.
    pub(super) fn patience(&self) -> Option<Duration> {
        let is_bounded =
            self.subjects.subject.discovered.is_some() && self.options.follows_profile();
        is_bounded.then(|| PATIENCE * self.options.profile.times_the_usual() as u32)
    }

    /// This shard's part of each source.
    pub(super) fn shares(&self) -> impl Iterator<Item = Share> {
        let shard = self.focus.shard.unwrap_or(Shard::WHOLE);
        let shares = self.pairings.iter().enumerate().flat_map(move |(pairing, each)| {
            let sources = each.sources.iter().enumerate();
            sources.map(move |(source, (_, count))| Share {
                pairing,
                source,
                indices: shard.part(*count, pairing),
            })
        });
        shares.filter(|share| share.size() > 0)
    }

    /// What is put to the subject and its main reference, and how many cases of each at most.
    fn main_sources(&self, op: Op, main: usize) -> Vec<(Source, u64)> {
        let Plan { options, focus, subjects, .. } = self;
        if !focus.cases.is_empty() {
            let cases = focus.cases.iter().filter(|case| case.op == op);
            return vec![(Source::Listed(cases.map(|case| case.args.clone()).collect()), u64::MAX)];
        }
        if !focus.formats.is_empty() {
            let source = Source::Narrowed(options.seed, focus.formats.clone(), options.sides.years);
            let one_each = focus.formats.len() as u64;
            return vec![(source, if focus.takes(op) { self.draws.max(one_each) } else { 0 })];
        }
        let is_slow =
            op.is_costly && options.follows_profile() && options.profile != Profile::Quick;
        let draws = if is_slow { self.draws / SIDE_SHARE } else { self.draws };
        let mut sources = self.draws_of(op, main, draws);
        sources.extend(self.sweeps.iter().map(|&sweep| (Source::Sweep(sweep), u64::MAX)));
        sources.push((
            Source::Listed(op.examples.cases.clone()),
            if draws > 0 { u64::MAX } else { 0 },
        ));
        let at_limits = subjects.draws_at_limits(op, main, options.seed);
        sources.extend(at_limits.into_iter().map(|source| (source, self.draws / SIDE_SHARE)));
        if let Some(most) = subjects.most_draws(op).filter(|_| options.follows_profile()) {
            let most = most * options.profile.times_the_usual();
            let unlisted = sources.iter_mut().filter(|it| !matches!(it.0, Source::Listed(_)));
            unlisted.for_each(|(_, count)| *count = most.min(*count));
        }
        sources
    }

    fn draws_of(&self, op: Op, reference: usize, count: u64) -> Vec<(Source, u64)> {
        let sources = self.subjects.draws(op, reference, self.options.seed);
        sources.into_iter().map(|source| (source, count)).collect()
    }

    fn pairings_of(&self, op: Op, built_in: &[Golden], own: &[Golden]) -> Vec<Pairing> {
        let (options, subjects, main) =
            (&self.options, &self.subjects, self.subjects.reference_for(op));
        if subjects.judge(main).is_removed(op) {
            // The same case on every seed, so that an accepted finding stays accepted.
            let case = CaseId { op, seed: Seed::DEFAULT, index: 0 }.case();
            let sources = vec![(Source::Listed(vec![case.args]), 1)];
            return vec![Pairing { op, reference: main, role: Role::Removed, sources }];
        }
        // A user's own golden cases are run whatever the reference lacks.
        if !(subjects.both_have(op)
            || subjects.subject.has(op) && self.with_own_cases.contains(&op))
        {
            return Vec::new();
        }
        let sources = self.main_sources(op, main);
        // The corpus answers only its own cases, which have their pairing below.
        let mut pairings = Vec::from_iter((main != Subjects::CORPUS).then_some(Pairing {
            op,
            reference: main,
            role: Role::Compare,
            sources,
        }));

        let is_model = subjects.subject.spec == "model";
        if options.follows_profile()
            && self.focus.takes_any_case()
            && subjects.peer().is_none()
            && !is_model
            && main != Subjects::MODEL
            && subjects.references[Subjects::MODEL].has(op)
        {
            let sources = self.draws_of(op, Subjects::MODEL, self.draws / SIDE_SHARE);
            pairings.push(Pairing { op, reference: Subjects::MODEL, role: Role::Compare, sources });
        }
        for (golden, role) in [(built_in, Role::Compare), (own, Role::OwnGolden)] {
            let cases = golden.iter().filter(|it| it.case.op == op).map(|it| it.case.args.clone());
            let sources = vec![(Source::Listed(cases.collect()), u64::MAX)];
            pairings.push(Pairing { op, reference: Subjects::CORPUS, role, sources });
        }

        for Pairing { sources, .. } in &mut pairings {
            sources.iter_mut().for_each(|(source, count)| {
                *count = source.size(op).map_or(*count, |size| size.min(*count))
            });
            sources.retain(|(_, count)| *count > 0);
        }
        pairings.retain(|pairing| {
            !pairing.sources.is_empty() && subjects.references[pairing.reference].has(op)
        });
        pairings
    }
}

fn draws(options: &Options, subjects: &Subjects, operations: u64) -> u64 {
    let has_child = subjects.everyone().iter().any(|side| side.is_child());
    let full = options.profile.draws();
    match (options.cases, options.time) {
        (Some(cases), _) => cases,
        (None, Some(_)) => u64::MAX,
        _ if !options.sweeps.is_empty() => 0,
        _ if subjects.subject.discovered.is_some() && options.profile == Profile::Ci => {
            (DRAWS_FOR_FUNCTIONS / operations.max(1)).clamp(FEWEST_FOR_A_FUNCTION, full)
        }
        _ if has_child && options.profile == Profile::Ci => {
            full.min(full * FULL_OPERATIONS_FOR_A_CHILD / operations.max(1))
        }
        _ => full,
    }
}
