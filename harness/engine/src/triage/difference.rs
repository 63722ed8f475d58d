//! In what way two outcomes differ, coarsely enough that one fault has few ways.

use timeproof_kit::outcome::{Kind, OutcomeRef};

/// A way of differing. Shrinking keeps it, and buckets are divided by it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Difference {
    /// The kinds of the subject's outcome and of the reference's.
    pub kinds: (Kind, Kind),
    /// For two values, the sorts of token at which they part. Otherwise a digest of the messages,
    /// of few bits, so that a subject cannot make buckets without end.
    pub detail: (u8, u8),
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    End,
    Number,
    Word,
    Space,
    Other,
}

impl Difference {
    /// How `ours` differs from `theirs`.
    pub fn between(ours: OutcomeRef, theirs: OutcomeRef) -> Difference {
        let detail = match (ours.kind, theirs.kind) {
            (Kind::Ok, Kind::Ok) => parting(ours.text, theirs.text),
            _ => (digest(ours), digest(theirs)),
        };
        Difference { kinds: (ours.kind, theirs.kind), detail }
    }
}

/// The sorts of the first tokens that differ in more than their digits.
fn parting(ours: &[u8], theirs: &[u8]) -> (u8, u8) {
    let parting = tokens(ours).zip(tokens(theirs)).find(|(ours, theirs)| {
        ours.0 != theirs.0 || (ours.0 != Sort::Number && ours.1 != theirs.1)
    });
    parting.map_or((Sort::Number as u8, Sort::Number as u8), |(ours, theirs)| {
        (ours.0 as u8, theirs.0 as u8)
    })
}

/// Runs of bytes of one sort, then the end. A number takes in its signs, points and colons.
fn tokens(text: &[u8]) -> impl Iterator<Item = (Sort, &[u8])> {
    let sort = |byte: &u8| match byte {
        b'0'..=b'9' | b'+' | b'-' | b'.' | b':' => Sort::Number,
        b'a'..=b'z' | b'A'..=b'Z' => Sort::Word,
        b' ' => Sort::Space,
        _ => Sort::Other,
    };
    let runs = text.chunk_by(move |a, b| sort(a) == sort(b)).map(move |run| (sort(&run[0]), run));
    runs.chain([(Sort::End, &text[..0])])
}

/// The first letters of a rejection or a panic, in five bits.
fn digest(said: OutcomeRef) -> u8 {
    if !matches!(said.kind, Kind::Rejected | Kind::Panic) {
        return 0;
    }
    let letters = said
        .text
        .iter()
        .take_while(|&&byte| byte != b':')
        .filter(|byte| byte.is_ascii_alphabetic());
    (letters.take(24).fold(0, |digest: u32, &letter| (digest * 41 + u32::from(letter)) % 65_521)
        % 31) as u8
}
