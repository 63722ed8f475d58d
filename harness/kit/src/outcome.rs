//! What a subject says to a case, alone or packed with the rest of its batch.

use std::any::{Any, type_name};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};

use super::value::{Text, Value};

/// The rejection for an argument that the library cannot hold at all.
pub const INPUT_OUT_OF_RANGE: &str = "InputOutOfRange";

/// What a law answers when it holds.
pub const HOLDS: &str = "holds";

/// The rejection that gives no reason.
pub const NO_REASON: &str = "None";

/// Stands between the kind of a function's error and its message.
pub const BEFORE_MESSAGE: &str = " \u{2014} ";

/// The ways in which a case can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A value. The text is the value.
    Ok,
    /// `None` or an error. The text is the error's kind.
    Rejected,
    /// A panic or an unexpected exception. The text is its message.
    Panic,
    /// The subject declined the case. The text says why.
    Unsupported,
    /// The subject's process ended.
    Crash,
    /// No answer came in time.
    Timeout,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Kind; 6] =
        [Kind::Ok, Kind::Rejected, Kind::Panic, Kind::Unsupported, Kind::Crash, Kind::Timeout];

    /// Whether the subject's process was lost to the case.
    #[inline]
    pub fn is_fatal(self) -> bool {
        matches!(self, Kind::Crash | Kind::Timeout)
    }

    /// Its key in JSON.
    pub fn name(self) -> &'static str {
        ["ok", "rejected", "panic", "unsupported", "crash", "timeout"][self as usize]
    }
}

/// One outcome, borrowed from its batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutcomeRef<'a> {
    /// How the case ended.
    pub kind: Kind,
    /// UTF-8.
    pub text: &'a [u8],
}

impl OutcomeRef<'_> {
    /// Whether this is the panic of an overflow check, or of a division by zero.
    pub fn is_overflow(&self) -> bool {
        self.kind == Kind::Panic && self.text.starts_with(b"attempt to") || self.would_wrap()
    }

    /// Whether this is the panic of an overflow check that a release build leaves out, giving a
    /// wrong value instead. A division is checked in every build.
    pub fn would_wrap(&self) -> bool {
        const UNCHECKED: [&str; 7] =
            ["add", "subtract", "multiply", "negate", "exponentiate", "shift left", "shift right"];
        let message = str::from_utf8(self.text).ok().filter(|_| self.kind == Kind::Panic);
        let message = message.filter(|it| it.contains(" with overflow"));
        let attempt = message
            .and_then(|message| message.split_once("attempt to ")?.1.split_once(" with overflow"));
        attempt.is_some_and(|(step, _)| UNCHECKED.contains(&step))
    }
}

/// An outcome that is kept. It is stored as an object with one key, like `{"ok":"2020-W53"}`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Kind, String>", into = "BTreeMap<Kind, String>")]
pub struct Outcome {
    /// How the case ended.
    pub kind: Kind,
    /// The value, the kind of rejection, or the message.
    pub text: String,
}

impl Outcome {
    /// An outcome of this kind.
    pub fn new(kind: Kind, text: impl Into<String>) -> Outcome {
        Outcome { kind, text: text.into() }
    }

    /// The borrowed form.
    pub fn as_ref(&self) -> OutcomeRef<'_> {
        OutcomeRef { kind: self.kind, text: self.text.as_bytes() }
    }
}

impl From<OutcomeRef<'_>> for Outcome {
    fn from(borrowed: OutcomeRef) -> Outcome {
        Outcome::new(borrowed.kind, String::from_utf8_lossy(borrowed.text))
    }
}

impl TryFrom<BTreeMap<Kind, String>> for Outcome {
    type Error = &'static str;

    fn try_from(mut map: BTreeMap<Kind, String>) -> Result<Outcome, Self::Error> {
        let only = map.pop_first().filter(|_| map.is_empty());
        let (kind, text) =
            only.ok_or("an outcome has exactly one key, such as `ok` or `rejected`")?;
        Ok(Outcome { kind, text })
    }
}

impl From<Outcome> for BTreeMap<Kind, String> {
    fn from(outcome: Outcome) -> Self {
        BTreeMap::from([(outcome.kind, outcome.text)])
    }
}

/// Code that answers one case, given its arguments in the order of the parameters.
pub type Body = fn(&[Value], &mut Answer) -> Answered;

/// How a body ends: with a value written, or with another kind of outcome.
pub type Answered = Result<(), Kind>;

/// The place where a body writes its outcome.
#[derive(Debug, Default)]
pub struct Answer {
    /// The text of the batch so far. A body only appends.
    pub text: Text,
    start: usize,
    result_type: Option<&'static str>,
}

impl Answer {
    /// Notes the type that a body gave, for [`Outcomes::result_type`].
    #[inline]
    pub fn note_type<T>(&mut self) {
        self.result_type = Some(type_name::<T>());
    }

    /// Ends the case as rejected, in place of anything written so far.
    pub fn reject(&mut self, kind: impl fmt::Display) -> Answered {
        self.end_as(Kind::Rejected, kind)
    }

    /// The same for plain text, which is quicker.
    #[inline]
    pub fn reject_as(&mut self, kind: &str) -> Answered {
        self.text.0.truncate(self.start);
        self.text.str(kind);
        Err(Kind::Rejected)
    }

    /// What `body` says, or else its panic. Each frame that a panic must unwind costs as much as
    /// three cases do, so a body that often panics calls this itself.
    #[inline(always)]
    pub fn catching(&mut self, body: impl FnOnce(&mut Answer) -> Answered) -> Answered {
        panic::catch_unwind(AssertUnwindSafe(|| body(self))).unwrap_or_else(|it| self.panicked(it))
    }

    #[cold]
    fn panicked(&mut self, payload: Box<dyn Any + Send>) -> Answered {
        self.reject_as(message(&*payload)).or(Err(Kind::Panic))
    }

    /// Ends the case with any kind of outcome, in place of anything written so far.
    pub fn end_as(&mut self, kind: Kind, text: impl fmt::Display) -> Answered {
        self.text.0.truncate(self.start);
        // An error from a broken `Display` leaves a shorter text, which is compared like any other.
        let _ = write!(self.text, "{text}");
        Err(kind)
    }
}

/// The outcomes of a batch, in two buffers that are reused.
#[derive(Debug, Default)]
pub struct Outcomes {
    answer: Answer,
    kinds: Vec<Kind>,
    ends: Vec<usize>,
}

thread_local! {
    static IN_BODY: Cell<bool> = const { Cell::new(false) };
}

impl Outcomes {
    /// Forgets the outcomes and keeps the buffers.
    pub fn clear(&mut self) {
        self.truncate(0);
    }

    /// Keeps only the first `count` outcomes.
    pub fn truncate(&mut self, count: usize) {
        self.kinds.truncate(count);
        self.ends.truncate(count);
        self.answer.text.0.truncate(self.ends.last().copied().unwrap_or(0));
    }

    /// The kind of each outcome.
    #[inline]
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// The name of the type that a body last gave, from which a Rust test can be written.
    pub fn result_type(&self) -> Option<&'static str> {
        self.answer.result_type
    }

    /// The outcome at `position`.
    #[inline]
    pub fn get(&self, position: usize) -> OutcomeRef<'_> {
        let start = position.checked_sub(1).map_or(0, |before| self.ends[before]);
        OutcomeRef {
            kind: self.kinds[position],
            text: &self.answer.text.0[start..self.ends[position]],
        }
    }

    /// Whether both batches hold the very same outcomes.
    pub fn same_as(&self, other: &Outcomes) -> bool {
        self.ends == other.ends
            && self.kinds == other.kinds
            && self.answer.text == other.answer.text
    }

    /// Appends an outcome that came from elsewhere.
    #[inline]
    pub fn push(&mut self, said: OutcomeRef) {
        self.push_bytes(said.kind, said.text.iter().copied());
    }

    /// The same, for text that is still being decoded.
    #[inline]
    pub fn push_bytes(&mut self, kind: Kind, text: impl Iterator<Item = u8>) {
        self.answer.text.0.extend(text);
        self.kinds.push(kind);
        self.ends.push(self.answer.text.0.len());
    }

    /// Appends what `body` says to some `cases` of `values`, which hold `arity` arguments for each.
    /// It notes in `current` which case it is at.
    ///
    /// This is a run's inner loop. It is not generic, so that it is optimised whoever calls it.
    pub fn answer_rows(
        &mut self,
        body: Body,
        (values, arity): (&[Value], usize),
        cases: Range<usize>,
        current: &AtomicUsize,
    ) {
        let rows = cases.map(|position| {
            current.store(position, Relaxed);
            &values[position * arity..][..arity]
        });
        self.answer(body, rows);
    }

    /// Appends what `body` says to each case. A panic is an outcome, and prints nothing.
    pub fn answer<'a>(
        &mut self,
        mut body: impl FnMut(&[Value], &mut Answer) -> Answered,
        cases: impl ExactSizeIterator<Item = &'a [Value]>,
    ) {
        silence_panics_in_bodies();
        let Outcomes { answer, kinds, ends } = self;
        let done = kinds.len();
        kinds.resize(done + cases.len(), Kind::Ok);
        ends.resize(done + cases.len(), 0);
        let was_in_body = IN_BODY.replace(true);
        answer.start = answer.text.0.len();
        for (args, (kind, end)) in cases.zip(kinds[done..].iter_mut().zip(&mut ends[done..])) {
            let answered = answer.catching(|answer| body(args, answer));
            answer.start = answer.text.0.len();
            (*kind, *end) = (answered.err().unwrap_or(Kind::Ok), answer.start);
        }
        IN_BODY.set(was_in_body);
    }
}

/// Whether the crate that wrote this `add` panics on arithmetic overflow. A published package loses
/// the profile that asks for it, and `RUSTFLAGS` can undo one.
pub fn has_overflow_checks(add: fn(u8, u8) -> u8) -> bool {
    let mut outcomes = Outcomes::default();
    outcomes.answer(|_, answer| answer.reject(add(u8::MAX, 1)), [&[][..]].into_iter());
    outcomes.kinds() == [Kind::Panic]
}

fn silence_panics_in_bodies() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IN_BODY.get() {
                usual(info);
            }
        }));
    });
}

fn message(payload: &(dyn Any + Send)) -> &str {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic with no message")
}
