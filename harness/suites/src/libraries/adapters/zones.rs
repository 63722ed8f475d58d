//! The bundled zones as files, for a child to read.

use std::path::PathBuf;

use anyhow::{Context, Result};
use timeproof_engine::subject::cache;

use crate::tzdata;

/// In Unix seconds: 1 January of the years 1000 and 2600.
const YEARS: [i64; 2] = [-30_610_224_000, 19_880_899_200];

/// A folder with each zone's TZif file, and beside it a list of its offsets for a child that reads
/// no TZif: on each line a Unix second, and the offset from then on.
pub fn zone_files() -> Result<PathBuf> {
    let files = tzdata::names().iter().filter_map(|name| Some((name, tzdata::tzif(name)?)));
    let files: Vec<_> = files.collect();
    cache::folder("zones", (&files, YEARS), |folder| {
        files.iter().try_for_each(|(name, tzif)| {
            let zone = tzdata::zone(name).context("a bundled zone cannot be read")?;
            let first = (i64::MIN, zone.to_offset(tzdata::equivalent(YEARS[0])).seconds());
            let changes = tzdata::changes_after(&zone, YEARS[0]).map(|it| (it.at, it.after));
            let all = [first].into_iter().chain(changes).take_while(|(at, _)| *at < YEARS[1]);
            let lines: String = all.map(|(at, offset)| format!("{at} {offset}\n")).collect();
            cache::write(&folder.join(format!("{name}.offsets")), lines.as_bytes())?;
            cache::write(&folder.join(name), tzif)
        })
    })
}
