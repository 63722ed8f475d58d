//! How much of one operation was really compared, and whether that reaches the floor.

use serde::{Deserialize, Serialize};
use thousands::Separable;
use timeproof_kit::outcome::Kind;

use super::Policy;

/// At least one case in this many must give a value. Two sides that refuse everything agree, and
/// prove nothing. The self-test holds the generators to one in ten.
const CASES_FOR_A_VALUE: u64 = 100;

/// Even where a panic is how an operation refuses, one case in this many must end otherwise.
const CASES_FOR_NO_PANIC: u64 = 10;

/// What became of some cases. Each is counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// Outside the run's years, or finer than a side's precision. These are not held against it.
    pub out_of_scope: u64,
    /// Inside the run's years, but outside those that a side declares.
    pub not_held: u64,
    /// A side answered `unsupported`.
    pub declined: u64,
    /// Of those, the ones that only timeproof's own subjects declined. They do so by design, where a
    /// library has no such call or no authority, and never because something broke.
    pub declined_by_design: u64,
    /// Of those, the ones on which a function disagreed with itself.
    pub unsteady: u64,
    /// Mismatches on which the subject agreed when it was asked again, while the reference held steady.
    pub fleeting: u64,
    /// A side crashed or timed out.
    pub lost: u64,
    /// Of those, the ones on which a function did so on both sides.
    pub stalled: u64,
    /// Both sides panicked.
    pub panicked: u64,
    /// Both answered, neither with a value, and at most one with a panic.
    pub refused: u64,
    /// Both answered, and at least one with a value.
    pub valued: u64,
}

impl Counts {
    /// Counts a case that ended in these two ways. A side `is_shipped` if it is timeproof's own.
    pub fn add(&mut self, kinds: [Kind; 2], is_shipped: [bool; 2]) {
        let count = if kinds.iter().any(|kind| kind.is_fatal()) {
            &mut self.lost
        } else if kinds.contains(&Kind::Unsupported) {
            let by_design = (0..2).all(|side| is_shipped[side] || kinds[side] != Kind::Unsupported);
            self.declined_by_design += u64::from(by_design);
            &mut self.declined
        } else if kinds.contains(&Kind::Ok) {
            &mut self.valued
        } else if kinds == [Kind::Panic; 2] {
            &mut self.panicked
        } else {
            &mut self.refused
        };
        *count += 1;
    }

    /// Takes in the counts of other cases.
    pub fn merge(&mut self, other: Counts) {
        self.out_of_scope += other.out_of_scope;
        self.not_held += other.not_held;
        self.declined += other.declined;
        self.declined_by_design += other.declined_by_design;
        self.unsteady += other.unsteady;
        self.fleeting += other.fleeting;
        self.lost += other.lost;
        self.stalled += other.stalled;
        self.panicked += other.panicked;
        self.refused += other.refused;
        self.valued += other.valued;
    }

    /// The cases that both sides answered, and not both with a panic.
    pub fn real(self) -> u64 {
        self.refused + self.valued
    }

    /// The cases whose two outcomes were compared, whatever those were.
    pub fn comparisons(self) -> u64 {
        self.real() + self.panicked + self.lost
    }

    /// The cases that lay outside the run's years, or outside what a side declares.
    pub fn skipped(self) -> u64 {
        self.out_of_scope + self.not_held
    }

    /// The cases that both sides should have answered.
    pub fn in_scope(self) -> u64 {
        self.comparisons() + self.declined + self.not_held
    }

    /// All the cases.
    pub fn total(self) -> u64 {
        self.in_scope() + self.out_of_scope
    }
}

/// Where an operation's cases came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cases {
    /// Draws and sweeps.
    #[default]
    Drawn,
    /// The operation has few possible cases, and each came up.
    All,
    /// Cases that may rightly all be refused, such as those of a format that suits other operations.
    MayAllBeRefused,
    /// The user chose each one, so each must be answered.
    Given,
}

/// How far an operation got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// Its cases were asked, as far as the time allowed.
    #[default]
    Run,
    /// It kept crashing or timing out, and the rest of its cases were given up.
    CutShort,
    /// Other shards have all of its cases.
    LeftToOthers,
    /// One of the merged shards compared none of its many cases.
    LostOnAShard,
    /// It was run, but no text was found that it can read. See [`Fed`](super::Fed).
    Unfed,
    /// A side lacks it.
    Missing {
        /// The reference has it.
        only_from_subject: bool,
        /// The user asked for it by name or by a golden case.
        is_asked_for: bool,
    },
    /// A side declares it, and the catalog has no such operation.
    Unknown,
}

/// What became of one operation's cases.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    /// The operation's name.
    pub op: String,
    /// How far it got.
    pub state: State,
    /// Where its cases came from.
    pub cases: Cases,
    /// How many must come up before the time does: one for each format, and each given case.
    pub fewest: u64,
    /// What became of them.
    pub counts: Counts,
    /// Whether it is a law, which needs no reference.
    pub is_law: bool,
    /// Whether a panic is how it refuses, as it is for `+`.
    pub refuses_by_panic: bool,
    /// Who lacks it, what a side said when it declined a case, or which text it did not get.
    pub detail: Option<String>,
}

/// Why an operation does not count as checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Coverage::explain` puts each into words")]
pub enum Shortfall {
    Missing,
    Unknown,
    CutShort,
    LostOnAShard,
    OutOfTime,
    NothingInScope,
    Declined,
    NotHeld,
    Lost,
    Panicked,
    NoValues,
    Unfed,
}

impl Coverage {
    /// Whether the reference has the operation, and the subject does not.
    pub fn is_lacked_by_subject(&self) -> bool {
        matches!(self.state, State::Missing { only_from_subject: true, .. })
    }

    /// Why the operation is below the floor, if it is.
    pub fn shortfall(&self, policy: Policy) -> Option<Shortfall> {
        match self.state {
            State::Run => self.shortfall_of_counts(policy),
            State::Unfed => self.shortfall_of_counts(policy).or(Some(Shortfall::Unfed)),
            State::CutShort => Some(Shortfall::CutShort),
            State::LeftToOthers => None,
            State::LostOnAShard => Some(Shortfall::LostOnAShard),
            State::Missing { is_asked_for, .. } => is_asked_for.then_some(Shortfall::Missing),
            State::Unknown => Some(Shortfall::Unknown),
        }
    }

    fn shortfall_of_counts(&self, policy: Policy) -> Option<Shortfall> {
        let (counts, in_scope) = (self.counts, self.counts.in_scope());
        if counts.total() < self.fewest.max(1) {
            return Some(Shortfall::OutOfTime);
        }
        if in_scope == 0 {
            // No further case could help, as with `date.max` for a side that stops at year 9999.
            let could_have_more = self.cases != Cases::All && !policy.is_partial;
            return could_have_more.then_some(Shortfall::NothingInScope);
        }

        // Some causes only thin the cases out. They count against the floor once nothing is left.
        let is_strict = self.cases == Cases::Given || counts.real() == 0;
        let declined = counts.declined - if is_strict { 0 } else { counts.declined_by_design };
        let panics_are_answers = self.cases == Cases::Given
            || self.refuses_by_panic && CASES_FOR_NO_PANIC * counts.real() >= in_scope;
        let causes = [
            (declined, Shortfall::Declined),
            (counts.not_held, Shortfall::NotHeld),
            (counts.lost, Shortfall::Lost),
            (if panics_are_answers { 0 } else { counts.panicked }, Shortfall::Panicked),
        ];
        let commonest = causes.into_iter().max_by_key(|(count, _)| *count).map(|(_, why)| why);
        let unanswered: u64 = causes.iter().map(|(count, _)| count).sum();
        match self.cases {
            Cases::Given => commonest.filter(|_| unanswered > 0),
            _ if 2 * unanswered >= in_scope => commonest,
            Cases::MayAllBeRefused => None,
            _ => {
                let fewest = (in_scope + CASES_FOR_A_VALUE / 2) / CASES_FOR_A_VALUE;
                (counts.valued < fewest).then_some(Shortfall::NoValues)
            }
        }
    }

    /// Whether so many cases came to nothing that chance cannot be the reason.
    pub fn is_blank(&self) -> bool {
        const MANY: u64 = 16;
        let panicked = if self.refuses_by_panic { 0 } else { self.counts.panicked };
        self.counts.real() == 0 && self.counts.declined + panicked >= MANY
    }

    /// The cause of a shortfall, in words.
    pub fn explain(&self, shortfall: Shortfall) -> String {
        let (counts, detail) = (self.counts, self.detail.as_deref().unwrap_or_default());
        let some = |count: u64| {
            format!(
                "{} of {} cases",
                count.separate_with_commas(),
                counts.in_scope().separate_with_commas()
            )
        };
        match shortfall {
            Shortfall::Missing | Shortfall::Unknown | Shortfall::Unfed => detail.into(),
            Shortfall::CutShort => "it was cut short by crashes or timeouts".into(),
            Shortfall::LostOnAShard => "one shard could compare none of its cases".into(),
            Shortfall::OutOfTime if counts.total() == 0 => {
                "the run ended before it had a case".into()
            }
            Shortfall::OutOfTime => {
                "the run ended before each format or golden case had its turn".into()
            }
            Shortfall::NothingInScope => "every case is outside a range or a precision".into(),
            Shortfall::Declined if 2 * counts.unsteady > counts.declined => {
                format!("it disagreed with itself on {}", some(counts.unsteady))
            }
            Shortfall::Declined => format!("{} were declined ({detail})", some(counts.declined)),
            Shortfall::NotHeld => {
                format!("{} are outside the years that a side declares", some(counts.not_held))
            }
            Shortfall::Lost => format!("{} crashed or timed out", some(counts.lost)),
            Shortfall::Panicked => {
                format!("{} ended in nothing but a panic", some(counts.panicked))
            }
            Shortfall::NoValues => format!("only {} gave a value", some(counts.valued)),
        }
    }
}

impl Shortfall {
    /// What the user can do about it.
    pub(super) fn advice(self, op: &str) -> String {
        let exclude = format!("--exclude {}", shlex::try_quote(op).unwrap_or_default());
        let remedy = match self {
            Shortfall::NotHeld => "Ask for a narrow range with --years FIRST..LAST",
            Shortfall::OutOfTime => "Give more --time, or name fewer operations with --op",
            Shortfall::NothingInScope => "Give more --cases",
            Shortfall::Unfed => "Give it text under [samples] in timeproof.toml",
            _ => return format!("To leave an operation out on purpose, pass {exclude}"),
        };
        format!("{remedy}; or to leave an operation out on purpose, pass {exclude}")
    }
}
