//! Laws of a zone that is loaded from any text or bytes at all.
//!
//! Readers differ in which damage they forgive, so a refusal is no fault. What is loaded must agree
//! with itself, and with jiff wherever the formats leave no doubt.

use jiff::tz::TimeZone as JiffZone;

use super::types::input;
use crate::chrono_api::bodies::prelude::*;
use crate::tzdata;

const DAY: i64 = 86_400;

operations! {
    /// Text is refused as a POSIX rule, or gives a zone that agrees with itself and with jiff.
    "law.posix_rule" (rule: PosixText, instant: Instant) => verdict(posix(rule, instant));
    /// Bytes are refused as a TZif file, or give a zone that agrees with itself and with jiff.
    "law.tzif_file" (tzif: TzifHex, instant: Instant) => verdict(file(tzif, instant));
}

/// What is wrong, if anything.
type Checked = Result<(), String>;

fn verdict(checked: Checked) -> impl Show {
    with(move |answer| checked.as_ref().map_or_else(String::as_str, |()| HOLDS).show(answer))
}

fn posix(rule: &str, instant: DateTime<Utc>) -> Checked {
    let Ok(zone) = Zone::from_posix(rule) else { return Ok(()) };
    let theirs = JiffZone::posix(rule).ok().filter(|theirs| is_plain_near(theirs, instant));
    around(&zone, instant).try_for_each(|at| {
        agrees_with_itself(&zone, at)?;
        theirs.iter().try_for_each(|theirs| same(&zone, theirs, at))
    })
}

fn file(hex: &str, instant: DateTime<Utc>) -> Checked {
    let mut bytes = vec![0; hex.len() / 2];
    let Ok(()) = hex::decode_to_slice(hex, &mut bytes) else { return Ok(()) };
    let Ok(zone) = Zone::from_tzif("file", &bytes) else { return Ok(()) };
    // jiff takes no notice of leap seconds. The closing rule is left to `law.posix_rule`.
    let listed = listed_span(&bytes).unwrap_or_default();
    let theirs = JiffZone::tzif("file", &bytes).ok();
    around(&zone, instant).try_for_each(|at| {
        agrees_with_itself(&zone, at)?;
        let is_listed = listed.contains(&at.timestamp()) && (-2000..6000).contains(&at.year());
        theirs.iter().filter(|_| is_listed).try_for_each(|theirs| same(&zone, theirs, at))
    })
}

/// The instant, and the seconds on both sides of the transition after it.
fn around(zone: &Zone, instant: DateTime<Utc>) -> impl Iterator<Item = DateTime<Utc>> + use<> {
    let next = zone.next_transition(instant).map(|transition| transition.instant());
    let before = next.and_then(|next| next.checked_sub_signed(Duration::seconds(1)));
    [Some(instant), before, next].into_iter().flatten()
}

fn agrees_with_itself(zone: &Zone, at: DateTime<Utc>) -> Checked {
    let offset = at.with_timezone(zone).offset().clone();
    let next = zone.next_transition(at);
    if next.as_ref().is_some_and(|next| next.instant() <= at || *next.before() != offset) {
        return Err(format!("{offset:?} holds at {at:?}, but next is {next:?}"));
    }
    let Some(local) = at.naive_utc().checked_add_offset(offset.fix()) else { return Ok(()) };
    // Odd data can show one local time thrice, and only the first and last are given.
    let found = zone.offset_from_local_datetime(&local).map(|it| it.fix().local_minus_utc());
    match found.earliest().zip(found.latest()) {
        Some((most, least)) if (least..=most).contains(&offset.fix().local_minus_utc()) => Ok(()),
        _ => Err(format!("{at:?} is {local:?}, whose offsets are {found:?}")),
    }
}

fn same(zone: &Zone, theirs: &JiffZone, at: DateTime<Utc>) -> Checked {
    let ours = at.with_timezone(zone).offset().clone();
    let theirs = theirs.to_offset_info(tzdata::equivalent(at.timestamp()));
    let theirs = (theirs.offset().seconds(), theirs.dst().is_dst(), theirs.abbreviation());
    let ours = (ours.fix().local_minus_utc(), ours.is_dst(), ours.abbreviation());
    (ours == theirs).then_some(()).ok_or_else(|| format!("at {at:?}, {ours:?} is not {theirs:?}"))
}

/// Whether a rule's changes near `instant` keep clear of each other and of New Year. POSIX does not
/// say what a rule means when they do not, and readers disagree.
fn is_plain_near(zone: &JiffZone, instant: DateTime<Utc>) -> bool {
    let changes = tzdata::changes_after(zone, instant.timestamp() - 800 * DAY).take(10);
    let mut last = None;
    changes.into_iter().all(|change| {
        let day = timeproof_kit::value::DateTime::from_seconds(change.at).date.ordinal();
        let apart = last.replace(change.at).map_or(100, |last| (change.at - last) / DAY);
        (10..356).contains(&day) && (8..357).contains(&apart)
    })
}

/// From the first time that a file of version 2 or later lists to its last, if it counts no leap
/// seconds. RFC 9636, section 3.
fn listed_span(bytes: &[u8]) -> Option<std::ops::Range<i64>> {
    const HEADER: usize = 44;
    let counts = |header: &[u8]| -> Option<[usize; 6]> {
        let (counts, _) = header.get(20..HEADER)?.as_chunks();
        Some([0, 1, 2, 3, 4, 5].map(|field| u32::from_be_bytes(counts[field]) as usize))
    };
    let [ut, standard, leaps, times, types, letters] = counts(bytes).filter(|_| bytes[4] != 0)?;
    let second =
        bytes.get(HEADER + ut + standard + 8 * leaps + 5 * times + 6 * types + letters..)?;
    let [_, _, 0, times, _, _] = counts(second)? else { return None };
    let (times, _) = second.get(HEADER..HEADER + 8 * times)?.as_chunks();
    Some(i64::from_be_bytes(*times.first()?)..i64::from_be_bytes(*times.last()?))
}
