//! What an instrumented crate does for one case: the blocks of code that it runs, and what it compares.
//!
//! The compiler puts calls into the crate, and the project around it passes them on to here. This
//! package is never instrumented, so none of its own work is recorded.

use std::cell::RefCell;
use std::mem;

use serde::{Deserialize, Serialize};

/// Makes a subject answer with a [`Trace`] in place of each outcome's text. It is [`BLOCKS`] or
/// [`COMPARISONS`].
pub const MODE: &str = "TIMEPROOF_TRACE";
/// Only the blocks are wanted.
pub const BLOCKS: &str = "blocks";
/// Only the comparisons are wanted.
pub const COMPARISONS: &str = "comparisons";

/// A long loop would otherwise fill a trace.
const MOST_COMPARISONS: usize = 1500;
const LONGEST_BYTES: usize = 64;

/// The record of one case.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// The blocks that it ran, and that no case had run since the operation last changed.
    pub blocks: Vec<usize>,
    /// The integers that it compared, in order.
    pub numbers: Vec<Numbers>,
    /// The unequal runs of bytes that it compared.
    pub bytes: Vec<Bytes>,
}

/// A number for the place in the code, and the two runs of bytes that were compared there.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Bytes(pub u32, pub [Vec<u8>; 2]);

/// The same for two integers, with how many bits they have. Tuples keep a trace short.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Numbers(pub u32, pub [u64; 2], pub u32);

#[derive(Default)]
struct Recorder {
    is_on: bool,
    wants_comparisons: bool,
    op: String,
    seen: Vec<bool>,
    /// The block that runs, and the one before.
    latest: [usize; 2],
    trace: Trace,
}

thread_local! {
    static RECORDER: RefCell<Recorder> = RefCell::default();
}

/// Runs `case`, which is of the operation `op`, and gives its trace.
pub fn record<T>(op: &str, wants_comparisons: bool, case: impl FnOnce() -> T) -> (T, Trace) {
    RECORDER.with_borrow_mut(|recorder| {
        if recorder.op != op {
            *recorder = Recorder { op: op.into(), ..Recorder::default() };
        }
        (recorder.is_on, recorder.wants_comparisons) = (true, wants_comparisons);
    });
    let result = case();
    RECORDER.with_borrow_mut(|recorder| {
        recorder.is_on = false;
        (result, mem::take(&mut recorder.trace))
    })
}

/// The recorder's own work compares bytes too, and a thread that ends has no recorder left.
fn while_on(note: impl FnOnce(&mut Recorder)) {
    let _ = RECORDER.try_with(|recorder| match recorder.try_borrow_mut() {
        Ok(mut recorder) if recorder.is_on => note(&mut recorder),
        _ => {}
    });
}

/// Notes that the block with this number begins.
#[inline(never)]
pub fn block(number: usize) {
    while_on(|recorder| {
        recorder.latest = [number, recorder.latest[0]];
        if recorder.seen.len() <= number {
            recorder.seen.resize(number + 1, false);
        }
        if !recorder.wants_comparisons && !mem::replace(&mut recorder.seen[number], true) {
            recorder.trace.blocks.push(number);
        }
    });
}

/// Notes a comparison of two integers of so many `bits`. The first may be a constant of the code.
#[inline(never)]
pub fn numbers(bits: u32, is_constant: bool, first: u64, second: u64) {
    // Most of these only ask which variant an `Option` or a `Result` is.
    if first | second <= 1 {
        return;
    }
    while_on(|Recorder { wants_comparisons, latest: [block, before], trace, .. }| {
        if !*wants_comparisons || trace.numbers.len() >= MOST_COMPARISONS {
            return;
        }
        // Many callers share a helper such as `eq`, and the block before tells them apart.
        let detail = if is_constant { first } else { *before as u64 };
        let mixed = (detail ^ (*block as u64).rotate_left(40)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        trace.numbers.push(Numbers((mixed >> 32) as u32, [first, second], bits));
    });
}

/// Compares two runs of bytes of one length as C's `memcmp` does, and notes them.
#[inline(never)]
pub fn bytes(first: &[u8], second: &[u8]) -> i32 {
    let Some((ours, theirs)) = first.iter().zip(second).find(|(ours, theirs)| ours != theirs)
    else {
        return 0;
    };
    while_on(|Recorder { wants_comparisons, latest: [block, _], trace, .. }| {
        if *wants_comparisons
            && trace.bytes.len() < MOST_COMPARISONS
            && first.len() <= LONGEST_BYTES
        {
            trace.bytes.push(Bytes(*block as u32, [first.into(), second.into()]));
        }
    });
    i32::from(*ours) - i32::from(*theirs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_new_once_for_each_operation() {
        let blocks = |op, run: &[usize]| record(op, false, || run.iter().for_each(|&it| block(it)));
        assert_eq!(blocks("a", &[3, 5, 3]).1.blocks, [3, 5]);
        block(9);
        assert_eq!(blocks("a", &[5, 9]).1.blocks, [9]);
        assert_eq!(blocks("b", &[5]).1.blocks, [5]);
    }

    #[test]
    fn comparisons_that_say_nothing_are_left_out() {
        let ((), trace) = record("a", true, || {
            numbers(32, true, 0xFFFF_FFFE, 7);
            numbers(8, true, 1, 0);
            numbers(64, false, 5, 6);
            assert!(bytes(b"ab", b"ac") < 0 && bytes(b"ab", b"ab") == 0);
        });
        let operands = Vec::from_iter(trace.numbers.iter().map(|it| it.1));
        assert_eq!(operands, [[0xFFFF_FFFE, 7], [5, 6]]);
        assert_eq!(trace.bytes, [Bytes(0, [b"ab".to_vec(), b"ac".to_vec()])]);
    }
}
