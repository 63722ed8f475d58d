//! Small TZif files (RFC 9636), some of them damaged.

use timeproof_cases::types::Draw;
use timeproof_kit::value::Text;

/// An offset, a DST flag and the index of a name in [`NAMES`].
const TYPES: [(i32, u8, u8); 6] =
    [(3208, 0, 0), (3600, 0, 4), (7200, 1, 8), (-36_000, 0, 0), (50_400, 0, 4), (3600, 1, 8)];
const NAMES: &[u8] = b"LMT\0CET\0CEST\0";
/// Each fits a last transition to the second of [`TYPES`], in winter at least.
const RULES: [&str; 3] = ["", "CET-1", "CET-1CEST,M3.5.0,M10.5.0/3"];

/// A file, in hexadecimal.
pub(super) fn tzif(draw: &mut Draw, out: &mut Text) {
    let (version, mut file) = (draw.pick(b"\x0022234"), Vec::with_capacity(256));
    if version != 0 {
        header(version, [0, 0, 1, 1], &mut file);
        file.extend([0; 7]);
    }
    let (times, leaps) = (draw.below(6), draw.pick(&[0, 0, 0, 0, 1, 2]));
    header(version, [leaps, times, TYPES.len(), NAMES.len()], &mut file);
    let skipped = if version == 0 { 4 } else { 0 };
    let mut time = draw.between(-1 << 31, 1 << 30) as i64;
    for _ in 0..times {
        let bits = draw.pick(&[2, 12, 17, 25, 28]);
        time += 1 + draw.magnitude(bits) as i64;
        file.extend(&time.to_be_bytes()[skipped..]);
    }
    file.extend((1..=times).map(|nth| if nth == times { 1 } else { draw.below(6) as u8 }));
    for (offset, is_dst, name) in TYPES {
        file.extend(offset.to_be_bytes().into_iter().chain([is_dst, name]));
    }
    file.extend(NAMES);
    for leap in 1..=leaps as i32 {
        file.extend(&(78_796_800 * i64::from(leap)).to_be_bytes()[skipped..]);
        file.extend(leap.to_be_bytes());
    }
    if version != 0 {
        file.extend(["\n", draw.pick(&RULES), "\n"].into_iter().flat_map(str::bytes));
    }
    let at = draw.below(file.len());
    match draw.below(10) {
        0 => file.truncate(at),
        1 => file[at] ^= 1 << draw.below(8),
        2 => file[at] = draw.pick(&[0, 1, 0x7F, 0x80, 0xFF]),
        _ => {}
    }
    out.0.resize(2 * file.len(), 0);
    hex::encode_to_slice(file, &mut out.0).expect("there are two digits for each byte");
}

/// The counts are of leap seconds, transitions, types and letters.
fn header(version: u8, counts: [usize; 4], file: &mut Vec<u8>) {
    file.extend(b"TZif".iter().chain(&[version]).chain(&[0; 15 + 8]));
    file.extend(counts.into_iter().flat_map(|count| (count as u32).to_be_bytes()));
}
