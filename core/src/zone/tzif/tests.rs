//! Tests of the TZif reader, on small files built here and on damaged copies of a real one.

use std::string::{String, ToString};
use std::vec::Vec;

use crate::testing::tzif::{block, file};
use crate::zone::tests::{bundled_bytes, describe, offsets_at};
use crate::zone::{Zone, ZoneErrorKind};
use crate::{DateTime, Utc};

/// Where the second block of a `file` starts: after two headers and the first block's 20 bytes.
const DATA: usize = 108;

fn first_transitions(bytes: &[u8]) -> Vec<String> {
    let zone = Zone::from_tzif("Test", bytes).unwrap();
    zone.transitions_after(DateTime::<Utc>::MIN_UTC).take(2).map(describe).collect()
}

#[test]
fn version_1_has_short_times_and_keeps_its_last_offset() {
    let bytes = block(0, 4, &[(-60, 1)], &[]);
    assert_eq!(first_transitions(&bytes), ["1969-12-31 23:59:00 AAA>BBB"]);
}

#[test]
fn the_rule_takes_over_at_the_last_transition() {
    let bytes = file(&[(86_400 * 100, 1)], &[], "AAA0BBB,J60/0,J305/1");
    assert_eq!(
        first_transitions(&bytes),
        ["1970-04-11 00:00:00 AAA>BBB", "1970-11-01 00:00:00 BBB>AAA"]
    );
}

#[test]
fn the_rule_covers_all_time_in_a_file_with_no_transitions() {
    let zone = Zone::from_tzif("Test", &file(&[], &[], "CCC-3")).unwrap();
    assert_eq!(offsets_at(&zone, "1000-01-01 00:00:00"), "+03:00");
}

#[test]
fn entries_that_change_nothing_or_lie_out_of_range_are_not_transitions() {
    let bytes = file(&[(i64::MIN, 1), (0, 1), (60, 0), (i64::MAX, 0)], &[], "AAA0");
    assert_eq!(first_transitions(&bytes), ["1970-01-01 00:01:00 BBB>AAA"]);
}

#[test]
fn leap_seconds_are_taken_out_of_the_times() {
    let truncated_and_expiring = [(100, 26), (1000, 27), (5000, 27)];
    let bytes = file(&[(626, 1), (7227, 0)], &truncated_and_expiring, "");
    assert_eq!(
        first_transitions(&bytes),
        ["1970-01-01 00:10:00 AAA>BBB", "1970-01-01 02:00:00 BBB>AAA"]
    );
}

#[test]
fn damage_is_reported_at_its_byte() {
    let sound = file(&[(1, 1), (2, 0)], &[(10, 1), (20, 2)], "AAA0");
    for (position, byte, cause) in [
        (0, b'X', "signature"),
        (4, b'1', "version"),
        (20, 1, "indicator"),
        (36, 1, "256 local time types"),
        (DATA + 8, 0x80, "out of order"),
        (DATA + 16, 2, "index of a local time type"),
        (DATA + 18, 1, "offset of under a day"),
        (DATA + 22, 2, "DST flag"),
        (DATA + 23, 8, "index of an abbreviation"),
        (DATA + 50, 0x80, "leap seconds"),
        (DATA + 62, b' ', "newline"),
        (DATA + 63, b'Z', "contradicts"),
        (DATA + 66, b'?', "closing rule, expected an hour"),
    ] {
        let mut bytes = sound.clone();
        bytes[position] = byte;
        let error = Zone::from_tzif("Test", &bytes).unwrap_err();
        assert_eq!((error.kind(), error.position()), (ZoneErrorKind::InvalidTzif, Some(position)));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn two_leap_seconds_cannot_share_a_time() {
    let error = Zone::from_tzif("Test", &file(&[], &[(10, 1), (10, 2)], "")).unwrap_err();
    assert!(error.to_string().contains("out of sequence"), "{error}");
}

#[test]
fn indicators_are_passed_over() {
    let mut legacy = block(b'2', 4, &[], &[]);
    legacy[27] = 2;
    let bytes = [legacy, [1, 1].into(), block(b'2', 8, &[(0, 1)], &[]), b"\n\n".into()].concat();
    assert_eq!(first_transitions(&bytes), ["1970-01-01 00:00:00 AAA>BBB"]);
}

#[test]
fn an_abbreviation_has_at_most_255_bytes() {
    let loads = |length: usize| {
        let mut bytes = block(0, 4, &[], &[]);
        bytes[40..44].copy_from_slice(&(length as u32 + 5).to_be_bytes());
        bytes.splice(60..63, core::iter::repeat_n(b'B', length));
        Zone::from_tzif("Test", &bytes).is_ok()
    };
    assert_eq!([loads(255), loads(256)], [true, false]);
}

#[test]
fn a_truncated_file_is_refused() {
    let bytes = bundled_bytes("Europe/Dublin");
    for length in 4..bytes.len() {
        let error = Zone::from_tzif("Test", &bytes[..length]).unwrap_err();
        assert!(error.position() <= Some(length), "{error}");
    }
}

#[test]
fn a_flipped_bit_gives_an_error_or_a_consistent_zone() {
    let sound = bundled_bytes("Australia/Lord_Howe");
    for bit in 0..8 * sound.len() {
        let mut bytes = sound.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        match Zone::from_tzif("Test", &bytes) {
            Err(error) => assert!(error.position() <= Some(bytes.len()), "{error}"),
            Ok(zone) => {
                let next = zone.next_transition(DateTime::UNIX_EPOCH).unwrap();
                assert_eq!(next.instant().with_timezone(&zone).offset(), next.after());
            }
        }
    }
}
