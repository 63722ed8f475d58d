use super::Shortfall::*;
use super::*;

const NONE: Counts = Counts {
    unsteady: 0,
    fleeting: 0,
    stalled: 0,
    out_of_scope: 0,
    not_held: 0,
    declined: 0,
    declined_by_design: 0,
    lost: 0,
    panicked: 0,
    refused: 0,
    valued: 0,
};
const WHOLE: Policy = Policy { deny_missing: false, is_partial: false };

fn drawn(counts: Counts) -> Coverage {
    Coverage { op: "toy.year".into(), counts, ..Coverage::default() }
}

fn checked() -> Coverage {
    drawn(Counts { valued: 1000, ..NONE })
}

#[test]
fn the_floor() {
    let of = |cases, counts| Coverage { cases, ..drawn(counts) };
    let operator = |counts| Coverage { refuses_by_panic: true, ..drawn(counts) };
    let in_state = |state| Coverage { state, ..checked() };
    let missing = |is_asked_for| in_state(State::Missing { only_from_subject: true, is_asked_for });
    let by_design =
        |declined, valued| Counts { declined, declined_by_design: declined, valued, ..NONE };
    let table = [
        (checked(), None),
        (drawn(Counts { valued: 1, ..NONE }), None),
        (drawn(NONE), Some(OutOfTime)),
        // More than half must be answered, whatever keeps the rest from it.
        (drawn(Counts { valued: 501, declined: 499, ..NONE }), None),
        (drawn(Counts { valued: 500, declined: 500, ..NONE }), Some(Declined)),
        (drawn(Counts { valued: 500, not_held: 500, ..NONE }), Some(NotHeld)),
        (drawn(Counts { valued: 500, lost: 500, ..NONE }), Some(Lost)),
        (drawn(Counts { valued: 500, panicked: 500, ..NONE }), Some(Panicked)),
        (
            drawn(Counts { valued: 400, declined: 200, not_held: 300, panicked: 100, ..NONE }),
            Some(NotHeld),
        ),
        // What no side can be expected to hold is not held against it.
        (drawn(Counts { valued: 100, out_of_scope: 900, ..NONE }), None),
        (drawn(Counts { out_of_scope: 5, ..NONE }), Some(NothingInScope)),
        (of(Cases::All, Counts { out_of_scope: 1, ..NONE }), None),
        // Nor is a refusal, a limit of a shipped subject or an operator's panic, unless little is left.
        (drawn(Counts { valued: 10, refused: 990, ..NONE }), None),
        (drawn(Counts { valued: 9, refused: 991, ..NONE }), Some(NoValues)),
        (drawn(Counts { refused: 50, ..NONE }), Some(NoValues)),
        (drawn(Counts { refused: 49, ..NONE }), None),
        (of(Cases::MayAllBeRefused, Counts { refused: 1000, ..NONE }), None),
        (drawn(by_design(900, 100)), None),
        (drawn(by_design(995, 5)), Some(NoValues)),
        (drawn(by_design(20, 0)), Some(Declined)),
        (operator(Counts { valued: 100, panicked: 900, ..NONE }), None),
        (operator(Counts { valued: 99, panicked: 901, ..NONE }), Some(Panicked)),
        (operator(Counts { panicked: 20, ..NONE }), Some(Panicked)),
        // Each of a user's golden cases counts, and one may expect a panic.
        (of(Cases::Given, Counts { valued: 999, declined: 1, ..NONE }), Some(Declined)),
        (of(Cases::Given, by_design(1, 999)), Some(Declined)),
        (of(Cases::Given, Counts { panicked: 1, ..NONE }), None),
        (of(Cases::Given, Counts { out_of_scope: 1, ..NONE }), Some(NothingInScope)),
        (Coverage { fewest: 1001, ..checked() }, Some(OutOfTime)),
        (in_state(State::CutShort), Some(CutShort)),
        (in_state(State::LostOnAShard), Some(LostOnAShard)),
        (in_state(State::Unknown), Some(Unknown)),
        (Coverage { state: State::LeftToOthers, ..drawn(NONE) }, None),
        (missing(false), None),
        (missing(true), Some(Missing)),
    ];
    for (coverage, expected) in table {
        assert_eq!(coverage.shortfall(WHOLE), expected, "{coverage:?}");
    }
}

#[test]
fn a_part_of_a_run_has_the_same_floor_but_may_hold_nothing_of_an_operation() {
    let part = Policy { is_partial: true, ..WHOLE };
    assert_eq!(drawn(Counts { out_of_scope: 5, ..NONE }).shortfall(part), None);
    assert_eq!(drawn(Counts { declined: 5, ..NONE }).shortfall(part), Some(Declined));
    assert_eq!(drawn(NONE).shortfall(part), Some(OutOfTime));
}

#[test]
fn the_verdict() {
    use Verdict::*;
    let short = || drawn(Counts { declined: 10, ..NONE });
    let law = || Coverage { is_law: true, ..checked() };
    let golden = || Coverage { cases: Cases::Given, ..checked() };
    let lacked = || Coverage {
        state: State::Missing { only_from_subject: true, is_asked_for: false },
        ..drawn(NONE)
    };
    let (error, lost) = (Stop::Error("interrupted".into()), Stop::Lost("crashes".into()));
    let deny = Policy { deny_missing: true, ..WHOLE };
    let table = [
        (0, vec![checked()], None, WHOLE, Pass, ""),
        (1, vec![checked()], None, WHOLE, Fail, ""),
        (0, vec![], None, WHOLE, Incomplete, "nothing was compared"),
        (0, vec![checked(), short()], None, WHOLE, Incomplete, "pass --exclude toy.year"),
        (1, vec![checked(), short()], None, WHOLE, Fail, ""),
        (0, vec![checked(), lacked()], None, WHOLE, Pass, ""),
        (0, vec![checked(), lacked()], None, deny, Fail, "1 operations are missing"),
        (0, vec![law(), golden()], None, WHOLE, Pass, ""),
        (0, vec![law(), golden(), lacked()], None, WHOLE, Incomplete, "nothing was compared"),
        (0, vec![checked()], Some(&error), WHOLE, Incomplete, "interrupted"),
        (1, vec![checked()], Some(&error), WHOLE, Incomplete, "interrupted"),
        (0, vec![checked()], Some(&lost), WHOLE, Incomplete, "stopped early"),
        (1, vec![checked()], Some(&lost), WHOLE, Fail, "stopped early"),
    ];
    for (row, (failing, coverage, stop, policy, expected, reason)) in table.into_iter().enumerate()
    {
        let (verdict, why) =
            decide(Evidence { failing, unreached: 0, coverage: &coverage, stop }, policy);
        assert_eq!((verdict, why.is_none()), (expected, reason.is_empty()), "row {row}");
        assert!(why.unwrap_or_default().contains(reason), "row {row}");
    }
}

#[test]
fn a_changed_line_that_never_ran_fails_a_run_unless_it_was_stopped() {
    let (coverage, error) = ([checked()], Stop::Error("interrupted".into()));
    let of = |stop| decide(Evidence { failing: 0, unreached: 2, coverage: &coverage, stop }, WHOLE);
    assert_eq!(of(None), (Verdict::Fail, Some("no case ran 2 of the changed lines".into())));
    assert_eq!(of(Some(&error)).0, Verdict::Incomplete);
}
