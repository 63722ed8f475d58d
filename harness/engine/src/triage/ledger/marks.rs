//! What the sides did on each of many numbered cases.
//!
//! A scope that allows many answers would also excuse a second fault, so its entry marks the cases
//! that were asked. Ledgers store the marks, so a change to how they are made needs a new format.

use std::fmt;
use std::ops::Range;

use anyhow::{Result, ensure};
use timeproof_kit::outcome::{Kind, OutcomeRef};

use crate::entropy::SplitMix64;
use crate::triage::manner::apart;

/// The sign of a case on which the sides agree. Only the length of each row of them is written.
pub const AGREES: u8 = b'.';
/// The sign of a case on which any answer may come.
pub const OPEN: u8 = b'-';
const CHECKSUMS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A sign for each case in a range of positions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// The positions of the cases.
    pub asked: Range<u64>,
    /// Those that are not [`AGREES`], in order.
    pub signs: Vec<(u32, u8)>,
}

/// A case's position, and its sign.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Mark {
    pub position: u64,
    pub sign: u8,
}

impl Marks {
    /// Reads marks that begin at the position `from`, and must end by `end`.
    pub fn read(text: &str, from: u64, end: u64) -> Result<Marks> {
        let (mut signs, mut next, mut agreeing) = (Vec::new(), from, 0);
        let too_many = || format!("`marks` must be of up to {end} cases");
        ensure!(from <= end, too_many());
        for byte in text.bytes() {
            if byte.is_ascii_digit() {
                agreeing = 10 * agreeing + u64::from(byte - b'0');
            } else {
                let is_sign = byte == OPEN || byte.is_ascii_alphabetic();
                ensure!(is_sign, "`marks` must be letters, numbers and `-`");
                next += std::mem::take(&mut agreeing);
                signs.push((next as u32, byte));
                next += 1;
            }
            ensure!(next + agreeing <= end, too_many());
        }
        Ok(Marks { asked: from..next + agreeing, signs })
    }

    /// The mark of a case, if the sides are held to one.
    pub fn get(&self, position: u64) -> Option<Mark> {
        let found = self.signs.binary_search_by_key(&position, |it| it.0.into());
        let sign = found.map_or(AGREES, |at| self.signs[at].1);
        (self.asked.contains(&position) && sign != OPEN).then_some(Mark { position, sign })
    }

    /// These marks, as if the sides had agreed everywhere but at `positions`.
    pub fn only(&self, positions: impl Iterator<Item = u64>) -> Marks {
        let marks = positions.filter_map(|position| self.get(position));
        let mut signs = Vec::from_iter(marks.map(|mark| (mark.position as u32, mark.sign)));
        signs.retain(|it| it.1 != AGREES);
        signs.sort_unstable();
        Marks { asked: self.asked.clone(), signs }
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let agreeing = |f: &mut fmt::Formatter, count| match count {
            0 => Ok(()),
            _ => write!(f, "{count}"),
        };
        let mut next = self.asked.start;
        for &(position, sign) in &self.signs {
            agreeing(f, u64::from(position) - next)?;
            fmt::Write::write_char(f, sign.into())?;
            next = u64::from(position) + 1;
        }
        agreeing(f, self.asked.end - next)
    }
}

/// The sign of two outcomes that differ: a checksum of their kinds, and of how far apart their
/// values are. It stays as it is if both move alike, as with newer zone data.
pub fn sign_of(position: u64, said: [OutcomeRef; 2]) -> u8 {
    if said.iter().any(|it| it.kind.is_fatal()) {
        return OPEN;
    }
    // Messages may change freely, short of becoming another manner.
    let texts =
        said.map(|it| String::from_utf8_lossy(if it.kind == Kind::Ok { it.text } else { b"" }));
    // Without the position, two amounts with one checksum would be taken for each other in every case.
    let mut sum = SplitMix64(position).absorb(said[0].kind.name()).absorb(said[1].kind.name());
    let [mut ours, mut theirs] = texts.each_ref().map(|text| text.split(' '));
    while let words @ ([Some(_), _] | [_, Some(_)]) = [ours.next(), theirs.next()] {
        let [a, b] = words.map(Option::unwrap_or_default);
        sum = if a == b { sum } else { with_difference(sum, a, b) }.absorb(";");
    }
    CHECKSUMS[sum.up_to(CHECKSUMS.len() as u64 - 1) as usize]
}

/// Adds how far apart two words are, or else both of them.
fn with_difference(sum: SplitMix64, a: &str, b: &str) -> SplitMix64 {
    let with = |number: i128| sum.fork(number as u64).fork((number >> 64) as u64);
    if let (Ok(a), Ok(b)) = (a.parse::<i128>(), b.parse::<i128>()) {
        return with(a.wrapping_sub(b));
    }
    match apart(a, b) {
        Some((wall, offset)) => with(wall).fork(offset as u64),
        None => sum.absorb(a).absorb(" ").absorb(b),
    }
}
