//! A run allocates nothing for a case that agrees, and holds no more for more mismatches.

#![allow(unsafe_code, reason = "an allocator can only be counted by wrapping it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use timeproof_engine::run::{Options, Plan, Sides, check};
use timeproof_suites::REGISTRY;

static CALLS: AtomicUsize = AtomicUsize::new(0);
static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: each call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        CALLS.fetch_add(1, Relaxed);
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The allocations of a run, its peak of bytes, and its mismatches.
fn measure(subject: &str, op: &str, cases: u64) -> (usize, usize, u64) {
    let plan = Plan::new(
        REGISTRY,
        Options { ops: vec![op.into()], cases: Some(cases), ..Options::new(Sides::of(subject)) },
    )
    .unwrap();
    CALLS.store(0, Relaxed);
    PEAK.store(0, Relaxed);
    let report = check(&plan, &());
    assert_eq!(report.comparisons, cases);
    (CALLS.load(Relaxed), PEAK.load(Relaxed), report.operations[0].mismatches)
}

// One test, since the counters are the whole process's.
#[test]
fn memory_does_not_follow_the_number_of_cases() {
    for op in ["date.iso_week", "offset.checked_add_months", "parse.parse_from_str"] {
        let ((few, ..), (many, ..)) = (measure("core", op, 10_000), measure("core", op, 200_000));
        assert!(many < few + 20, "{op}: {few} allocations, then {many}");
    }
    let merge = |cases| measure("core", "availability.merge", cases).1;
    let (small, large) = (merge(30_000), merge(120_000));
    assert!(large < small + small / 2, "{small} bytes of text, then {large}");
    // A run notes where its first two million mismatching cases stand.
    let canary = |cases| measure("canary:truncating-iso-week", "date.iso_week", cases);
    let ((_, small, few), (_, large, many)) = (canary(2_200_000), canary(6_600_000));
    assert!(many > 2 * few && few > 1000);
    assert!(large < small + small / 10, "{small} bytes, then {large}");
}
