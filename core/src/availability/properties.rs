//! Laws of free and busy time, checked point by point on a short line.

use alloc::vec::Vec;
use core::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;

const LINE: Range<i32> = 0..40;

fn interval(longest: i32) -> impl Strategy<Value = Range<i32>> {
    (0..LINE.end - longest, 0..=longest).prop_map(|(start, length)| start..start + length)
}

fn calendar() -> impl Strategy<Value = Vec<Range<i32>>> {
    vec(interval(8), 0..12)
}

fn covers(calendar: &[Range<i32>], point: i32) -> bool {
    calendar.iter().any(|interval| interval.contains(&point))
}

/// Whether one interval covers the points on both sides of an edge.
fn spans(calendar: &[Range<i32>], edge: i32) -> bool {
    calendar.iter().any(|interval| interval.start < edge && edge < interval.end)
}

fn ascends_with_gaps(slots: &[Range<i32>]) -> bool {
    slots.iter().flat_map(|slot| [slot.start, slot.end]).is_sorted_by(|a, b| a < b)
}

type Pair = ((usize, usize), Range<i32>);

fn every_overlap(first: &[Range<i32>], second: &[Range<i32>]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (i, a) in first.iter().enumerate() {
        for (j, b) in second.iter().enumerate() {
            let shared = a.clone().filter(|point| b.contains(point));
            let ends = shared.clone().min().zip(shared.max());
            pairs.extend(ends.map(|(least, most)| ((i, j), least..most + 1)));
        }
    }
    pairs
}

fn by_indexes(conflicts: Vec<Conflict<i32>>) -> Vec<Pair> {
    let mut pairs: Vec<_> =
        conflicts.iter().map(|found| (found.indexes(), found.overlap().clone())).collect();
    pairs.sort_by_key(|pair| pair.0);
    pairs
}

proptest! {
    #![proptest_config(crate::testing::config(1440))]

    #[test]
    fn a_merge_covers_what_any_input_does(calendars in vec(calendar(), 0..4)) {
        let merged = merge(&calendars).unwrap();
        prop_assert!(ascends_with_gaps(&merged));
        for point in LINE {
            prop_assert_eq!(covers(&merged, point), calendars.iter().any(|c| covers(c, point)));
        }
    }

    #[test]
    fn an_intersection_lies_within_each_input(calendars in vec(calendar(), 1..4)) {
        for point in intersect(&calendars).unwrap().into_iter().flatten() {
            prop_assert!(calendars.iter().all(|calendar| covers(calendar, point)));
        }
    }

    #[test]
    fn an_intersection_has_all_common_time_in_order(calendars in vec(calendar(), 1..4)) {
        let common = intersect(&calendars).unwrap();
        prop_assert!(common.iter().all(|slot| !slot.is_empty()));
        let points = LINE.filter(|&point| calendars.iter().all(|c| covers(c, point)));
        prop_assert!(common.into_iter().flatten().eq(points));
    }

    #[test]
    fn an_intersection_keeps_touching_slots_apart(calendars in vec(calendar(), 1..4)) {
        let common = intersect(&calendars).unwrap();
        for edge in LINE {
            prop_assert_eq!(spans(&common, edge), calendars.iter().all(|c| spans(c, edge)));
        }
    }

    #[test]
    fn free_slots_are_the_rest_of_the_window(busy in calendar(), window in interval(25)) {
        let free = free_slots(&busy, window.clone()).unwrap();
        prop_assert!(ascends_with_gaps(&free));
        prop_assert!(free.into_iter().flatten().eq(window.filter(|&point| !covers(&busy, point))));
    }

    #[test]
    fn the_first_free_slot_is_the_earliest(
        busy in calendar(),
        window in interval(25),
        length in 1..6,
    ) {
        let is_free = |point| window.contains(&point) && !covers(&busy, point);
        let earliest =
            LINE.map(|start| start..start + length).find(|slot| slot.clone().all(is_free));
        prop_assert_eq!(first_free_slot(&busy, window.clone(), length).unwrap(), earliest);
    }

    #[test]
    fn conflicts_are_the_pairs_that_share_a_point(calendar in calendar()) {
        let mut pairs = every_overlap(&calendar, &calendar);
        pairs.retain(|((i, j), _)| i < j);
        prop_assert_eq!(by_indexes(conflicts(&calendar).unwrap()), pairs);
    }

    #[test]
    fn conflicts_between_calendars_come_in_order(a in calendar(), b in calendar()) {
        let found = conflicts_between(&a, &b).unwrap();
        prop_assert!(found.is_sorted_by_key(|conflict| conflict.overlap().start));
        prop_assert_eq!(by_indexes(found), every_overlap(&a, &b));
    }
}
