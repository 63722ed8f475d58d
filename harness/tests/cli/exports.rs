//! What a Python module offers besides functions and classes.

use timeproof_engine::report::Status;

use crate::slips::{SIDES, assert_each_is_found, ops, python, versions};
use crate::support::Folder;

#[test]
#[ignore = "needs Python"]
fn constants_for_other_modules_are_compared_and_so_is_all_that_can_be_called() {
    let source = "
import functools
import re
YEAR = re.compile('[0-9]{«4¦2»}')
epoch = date(«1970¦1971», 1, 1)
CUTOFF = time(«17¦18»)
FORMAT = '«%d/%m/%Y¦%m/%d/%Y»'
ZONE = 'Europe/«London¦Dublin»'
HOLIDAYS = {date(2024, 1, «1¦2»): 'hunter2'}
NIGHTLY = '0 «2¦3» * * *'
DAYS = ['Mon', '«Tue¦Wed»']
VERSION = (1, «2¦3»)
CONVERSION = «60¦3600»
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
    assert_eq!(
        ops(&report, true),
        "CONVERSION CUTOFF DAYS FORMAT HOLIDAYS NIGHTLY Rules.GRACE YEAR ZONE epoch next_day printed"
    );
    assert!(report.findings.iter().all(|it| !format!("{:?}", it.example).contains("hunter2")));

    let unannotated = "DAYS = 30\n\ndef due(start):\n    return start\n";
    python(unannotated).run(&format!("check {SIDES}")).ends_with(2);
}

#[test]
#[ignore = "needs Python"]
fn a_member_is_compared_however_its_class_has_come_by_it() {
    let base = "from datetime import date
class Base:
    def lag(self, day: date) -> int:
        return day.day «+¦-» 1
";
    let source = "
import functools
from «old¦new»_base import Base

class classproperty:
    def __init__(self, read):
        self.read = read

    def __get__(self, instance, kind):
        return self.read(kind)

class Week(Base):
    def __init__(self, day: date):
        self._day = day

    def __str__(self):
        return str(self._day)

    def __eq__(self, other):
        return self._day.year == other._day.year

    def __hash__(self):
        return hash(self._day«.year¦»)

    @classproperty
    def workdays(kind):
        return [0, «4¦5»]

    @functools.singledispatchmethod
    def has(self, day: date) -> bool:
        return day == self._day

    @has.register
    def _(self, day: int) -> bool:
        return day «<¦<=» 7

    def _after(self, days: int, day: date) -> int:
        return day.day + days

    tomorrow = functools.partialmethod(_after, «1¦2»)
";
    let (folder, [old, new]) = (python(source), versions(base));
    folder.write("old_base.py", old);
    folder.write("new_base.py", new);
    let report = folder.check(&format!("{SIDES} --cases 8000"), 1);
    assert_eq!(ops(&report, true), "Week.__hash__ Week.has Week.lag Week.tomorrow Week.workdays");
    assert_eq!(ops(&report, false), "Week Week.__eq__ Week.__str__");
}

#[test]
#[ignore = "needs Python"]
fn a_base_that_leaves_a_value_to_its_subclasses_is_compared_in_those() {
    let source = "
from typing import ClassVar

class Names:
    days: ClassVar[str]

    def of(self, day: date) -> str:
        return self.days[day.«weekday¦isoweekday»() % 7]

class English(Names):
    days = 'MTWTFSS'
";
    let folder = python(source);
    folder.check("path:same.py --against path:old.py --profile quick", 0);
    assert_eq!(ops(&folder.check(&format!("{SIDES} --profile quick"), 1), true), "English.of");
}

#[test]
#[ignore = "needs Python"]
fn callers_may_count_on_what_an_error_is_and_holds_and_on_the_names_in_a_tuple() {
    let source = "
from typing import NamedTuple

class Late(«ValueError¦Exception»):
    pass

class Week(NamedTuple):
    «year¦iso_year»: int
    week: int

@dataclass(«frozen=True¦»)
class Term:
    start: date

class Kind(type):
    pass

def strict(day: date) -> int:
    if day.day > 28:
        raise Late
    return day.day

def early(day: date) -> int:
    if day.day < 9:
        error = ValueError('too early')
        error.days = «9¦8» - day.day
        raise error
    return day.day
";
    let report = python(source).check(&format!("{SIDES} --profile quick"), 1);
    assert_eq!(ops(&report, true), "early strict");
    assert!(report.findings.iter().any(|it| it.title.ends_with("no longer has new.Week.year")));
    assert!(report.findings.iter().any(|it| it.title.ends_with("no longer has new.Term.__hash__")));
}

#[test]
#[ignore = "needs Python"]
fn a_module_that_cannot_be_imported_ends_the_run_unless_it_is_excluded() {
    let folder = Folder::new();
    for side in ["old", "new"] {
        let source =
            "from datetime import date\ndef year(day: date) -> int:\n    return day.year\n";
        folder.write(&format!("{side}/terms/__init__.py"), source);
        folder.write(&format!("{side}/terms/windows.py"), "\nimport no_such_registry\n");
    }
    let sides = "path:new/terms --against path:old/terms --profile quick";
    let stopped = folder.run(&format!("check {sides}"));
    stopped.ends_with(2).says("windows.py\", line 2").says("no_such_registry");
    stopped.says("--exclude terms.windows");
    assert_eq!(ops(&folder.check(&format!("{sides} --exclude terms.windows"), 0), false), "year");
}

#[test]
#[ignore = "needs Python"]
fn code_with_no_public_name_is_compared_where_callers_can_reach_it() {
    let source = "
import abc

class Rule(abc.ABC):
    @abc.abstractmethod
    def after(self, day: date) -> int: ...

class _Weekly(Rule):
    def after(self, day: date) -> int:
        return day.toordinal() + «7¦6»

def weekly() -> Rule:
    return _Weekly()

class _Clock:
    def hour(self, at: time) -> int:
        return at.hour % «12¦24»

    «def minute(self, at: time) -> int:
        return at.minute¦»

clock = _Clock()

«class _Days:
    def of(self, day: date) -> int:
        return day.day

helper = _Days()¦»

class «_Term¦Term»:
    def __init__(self, start: date):
        self.start, self._days = start, start.day

    def days(self) -> int:
        return self._days

    def age(self, day: date) -> int:
        return (day - self.start).days

    def has(self, day: date) -> bool:
        return day «>=¦>» self.start

def term(start: date) -> «_Term¦Term»:
    return «_Term¦Term»(start)

def _round(day: date) -> date:
    return day.replace(day=«1¦2»)

class _Stamp:
    def __init__(self, day: date):
        self._day, self.kind = day, 1

    def day(self) -> date:
        return self._day

def stamp(day: date):
    made = _Stamp(day«¦.replace(day=1)»)
    return made

ROUNDERS = {'month': _round}

def first(day: date) -> int:
    return «helper.of(day)¦day.day»

def last(day: date) -> int:
    return -day.day

pick = «first¦last»

@dataclass
class Terms:
    days: int
    key: str = ''

usual = Terms(«30¦31», 'hunter2')
grace = «3¦4»
";
    let folder = python(source);
    folder.check("path:same.py --against path:old.py --profile quick", 0);
    let report = folder.check(&format!("{SIDES} --profile quick"), 1);
    assert_eq!(
        ops(&report, true),
        "ROUNDERS.month Rule.after clock.hour grace pick stamp stamp.day term.has usual"
    );
    assert!(ops(&report, false).contains("term.age"), "{report}");
    let gone = report.findings.iter().filter(|it| it.tags == ["removed"]);
    assert_eq!(Vec::from_iter(gone.map(|it| &it.ops[0])), ["new.clock.minute"]);
    assert!(report.findings.iter().all(|it| !format!("{:?}", it.example).contains("hunter2")));
}

#[test]
#[ignore = "needs Python"]
fn what_python_calls_for_a_caller_is_compared_or_is_a_gap() {
    let source = "
class Pause:
    def __init__(self, start: date, days: bool = False):
        self.start, self.days = start, days

    def __enter__(self):
        return self.start.replace(day=«1¦2»)

    def __exit__(self, *error):
        return False

    «¦def __reduce__(self):
        return Pause, (self.start,)»

KEY = '«abc¦abd»'

def hooks(day: date):
    return 1, {'next': lambda: day}

def __getattr__(name):
    raise AttributeError(name)

class Lock:
    def __enter__(self):
        return open('lock', 'w')

    def __exit__(self, *error):
        return False

    def __getattr__(self, name: str):
        raise AttributeError(name)
";
    let report = python(source).check(&format!("{SIDES} --profile quick"), 1);
    assert_eq!(ops(&report, true), "Pause.__enter__ Pause.__reduce__");
    let gaps = report.operations.iter().filter(|it| it.status == Status::Missing);
    assert_eq!(
        Vec::from_iter(gaps.map(|it| &it.op)),
        ["new.KEY", "new.Lock.__enter__", "new.Lock.__getattr__", "new.__getattr__", "new.hooks"]
    );
}
