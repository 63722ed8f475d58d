//! Runs two versions of one source, in which `«old¦new»` marks each slip.

use timeproof_engine::report::{Report, Status};

use crate::support::Folder;

const IMPORTS: &str = "
import enum
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from typing import Iterator, Optional
from zoneinfo import ZoneInfo
";
pub const SIDES: &str = "path:new.py --against path:old.py";

/// The source without its slips, and with them.
pub fn versions(source: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let parts = source.split(['«', '»']).enumerate();
        parts.map(|(at, part)| part.split('¦').nth(at % 2 * side).unwrap()).collect()
    })
}

pub fn python(source: &str) -> Folder {
    let (folder, [old, new]) = (Folder::new(), versions(source));
    folder.write("old.py", [IMPORTS, &old].concat());
    folder.write("same.py", [IMPORTS, &old].concat());
    folder.write("new.py", [IMPORTS, &new].concat());
    folder
}

pub fn ops(report: &Report, differ: bool) -> String {
    let all = report.operations.iter().filter(|it| it.status == Status::Compared);
    let wanted = all.filter(|it| (it.mismatches > 0) == differ);
    Vec::from_iter(wanted.map(|it| it.op.split_once('.').unwrap().1)).join(" ")
}

/// Each function has a slip, but for those that are `sound`. Without the slips, the run passes.
#[track_caller]
pub fn assert_each_is_found(source: &str, sound: &str) -> Report {
    let folder = python(source);
    folder.check("path:same.py --against path:old.py --profile quick", 0);
    let report = folder.check(&format!("{SIDES} --cases 8000"), 1);
    assert_eq!(ops(&report, false), sound);
    assert!(report.operations.iter().all(|it| it.status == Status::Compared), "{report}");
    report
}
