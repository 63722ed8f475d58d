//! The draws and sweeps of the built-in operations.

use std::collections::HashSet;
use std::ops::Range;

use timeproof_cases::catalog::{Batch, Case, Op};
use timeproof_cases::entropy::SplitMix64;
use timeproof_cases::source::seeded::{self, CaseId, Seed};
use timeproof_cases::source::{Source, corpus};
use timeproof_kit::value::{Date, DateTime, Value};

use crate::catalog;

fn draws(op: Op, indices: Range<u64>) -> Batch {
    let (source, mut batch) = (Source::Draws(Seed::DEFAULT), Batch::new(op));
    source.fill(
        op,
        indices.start..source.size(op).map_or(indices.end, |size| size.min(indices.end)),
        &mut batch,
    );
    batch
}

#[test]
fn a_case_depends_on_its_id_alone_and_survives_json() {
    for &op in catalog().ops() {
        let batch = draws(op, 0..200);
        for position in 0..batch.len() {
            let (case, id) =
                (batch.case(position), CaseId { op, seed: Seed::DEFAULT, index: position as u64 });
            assert_eq!(CaseId::parse(catalog(), &id.to_string()).unwrap().case(), case);
            assert_eq!(
                corpus::parse_case(catalog(), &case.to_json().to_string(), String::new())
                    .unwrap()
                    .case,
                case
            );
        }
    }
}

#[test]
fn a_small_domain_is_listed_whole() {
    let batch = draws(catalog().find("weekday.set_union").unwrap(), 0..u64::MAX);
    assert_eq!(
        (0..batch.len()).map(|position| batch.args(position)).collect::<HashSet<_>>().len(),
        128 * 128
    );
}

#[test]
fn draws_reach_limits_and_relate_their_arguments() {
    let batch = draws(catalog().find("datetime.checked_add_signed").unwrap(), 0..20_000);
    let sums: HashSet<_> = batch
        .values
        .chunks(2)
        .map(|args| args[0].wall_clock().unwrap().nanos() + args[1].int().unwrap())
        .collect();
    let (first, last) = (DateTime::MIN.nanos(), DateTime::MAX.nanos());
    assert!([first - 1, first, last, last + 1].iter().all(|sum| sums.contains(sum)));
}

#[test]
fn every_date_runs_from_the_first_to_the_last() {
    let (op, source) = (
        catalog().find("date.year").unwrap(),
        Source::Sweep(catalog().sweep("every-date").unwrap()),
    );
    let mut batch = Batch::new(op);
    assert_eq!(source.size(op), Some(191_491_529));
    source.fill(op, 0..1, &mut batch);
    assert_eq!(batch.values, [Value::Date(Date::MIN)]);
    source.fill(op, 191_490_000..191_491_529, &mut batch);
    assert_eq!(batch.case(1528), Case { op, args: vec![Value::Date(Date::MAX)] });
}

/// When this fails, case ids have changed their meaning: raise the version, and pin the new digest.
#[test]
fn the_generator_version_pins_the_draws() {
    let ops = [
        "date.add_months",
        "datetime.add_delta",
        "offset.with_ymd_and_hms",
        "parse.parse_from_str",
        "parse.to_datetime",
        "zone.offset_at",
    ];
    let batches = ops.map(|name| draws(catalog().find(name).unwrap(), 0..500));
    let text: String = batches
        .iter()
        .flat_map(|batch| (0..500).map(|position| batch.case(position).to_json().to_string()))
        .collect();
    let digest = SplitMix64(0).absorb(&text).0;
    assert_eq!((seeded::GENERATOR_VERSION, digest), (2, 2_711_834_575_732_060_517));
}
