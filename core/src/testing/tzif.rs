//! Small TZif files.

use alloc::vec::Vec;

/// A header and a block with two types: 0 is `AAA` at UTC, and 1 is `BBB`, DST an hour ahead.
pub(crate) fn block(
    version: u8,
    size: usize,
    changes: &[(i64, u8)],
    leaps: &[(i64, i32)],
) -> Vec<u8> {
    let time = |value: i64| value.to_be_bytes().into_iter().skip(8 - size);
    let counts = [0, 0, leaps.len() as u32, changes.len() as u32, 2, 8];
    let mut bytes = [&b"TZif"[..], &[version], &[0; 15]].concat();
    bytes.extend(counts.into_iter().flat_map(u32::to_be_bytes));
    bytes.extend(changes.iter().flat_map(|change| time(change.0)));
    bytes.extend(changes.iter().map(|change| change.1));
    bytes.extend([[0, 0, 0, 0, 0, 0], [0, 0, 14, 16, 1, 4]].concat());
    bytes.extend(b"AAA\0BBB\0");
    bytes.extend(leaps.iter().flat_map(|leap| time(leap.0).chain(leap.1.to_be_bytes())));
    bytes
}

pub(crate) fn file(changes: &[(i64, u8)], leaps: &[(i64, i32)], rule: &str) -> Vec<u8> {
    let footer = ["\n", rule, "\n"].concat().into_bytes();
    [block(b'4', 4, &[], &[]), block(b'4', 8, changes, leaps), footer].concat()
}
