//! What a Python module offers besides functions and classes.

use crate::slips::{SIDES, assert_each_is_found, ops, python};

#[test]
#[ignore = "needs Python"]
fn constants_for_other_modules_are_compared_and_so_is_all_that_can_be_called() {
    let source = "
import functools
CUTOFF = time(«17¦18»)
FORMAT = '«%d/%m/%Y¦%m/%d/%Y»'
ZONE = 'Europe/«London¦Dublin»'
HOLIDAYS = {date(2024, 1, «1¦2»): 'hunter2'}
KEY = '«abc¦abd»'
VERSION = (1, «2¦3»)
LENGTHS = «[31, 28]¦(0, 31, 28)»

class Rules:
    GRACE = timedelta(«3¦4»)

def length(is_second: bool) -> int:
    return LENGTHS[is_second«¦ + 1»]

def _shift(day: date, days: int = 0) -> int:
    return day.toordinal() + days

next_day = functools.partial(_shift, days=«1¦2»)

class _Printer:
    def __call__(self, day: date) -> str:
        return day.strftime('«%m¦%d»')

printed = _Printer()
";
    let report = assert_each_is_found(source, "length");
    assert_eq!(ops(&report, true), "CUTOFF FORMAT HOLIDAYS Rules.GRACE ZONE next_day printed");
    assert!(report.findings.iter().all(|it| !format!("{:?}", it.example).contains("hunter2")));

    let unannotated = "DAYS = 30\n\ndef due(start):\n    return start\n";
    python(unannotated).run(&format!("check {SIDES}")).ends_with(2);
}
