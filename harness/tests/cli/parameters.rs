//! Whatever else a function takes, a run must give it real values, or say that it could not.

use std::process::Command;

use crate::functions::reason;
use crate::slips::{SIDES, assert_each_is_found, ops, python, versions};
use crate::support::{Folder, finish, new_findings, path_for_each_python};

#[test]
#[ignore = "needs Python"]
fn long_lists_unions_and_defaults_are_drawn_and_only_what_is_used_is_shown() {
    let source = "
def earns_badge(days: set[date]) -> bool:
    return any(all(day + timedelta(n) in days for n in range(«7¦8»)) for day in days if day.year < 9999)

def by_month(amounts: dict[date, Decimal]) -> dict[int, Decimal]:
    return {day.month«¦ % 12»: amount for day, amount in amounts.items()}

def earliest(floor: date, *days: date) -> date:
    return max(floor, «min¦max»(days, default=floor))

def as_date(value: 'datetime | date | str') -> date:
    if isinstance(value, str):
        return datetime.strptime(value, «'%d/%m/%Y'¦'%m/%d/%Y'»).date()
    return value

def due(start: date, days=30, hours: Optional[range] = None, note='', **more: int) -> int:
    return start.toordinal() + «days¦min(days, 30)»

def days_of(day: date) -> Iterator[int]:
    yield from range(date(day.year, 12, 31).timetuple().tm_yday)«¦[:365]»
";
    let report = assert_each_is_found(source, "");
    assert!(report.notes.iter().any(|it| it.ends_with("new.due (hours)")), "{:?}", report.notes);
    let of =
        |op| Vec::from_iter(new_findings(&report).into_iter().filter(move |it| it.ops == [op]));
    let [badge] = of("new.earns_badge")[..] else { panic!("{report}") };
    assert_eq!((&badge.example.args["days.length"], badge.example.args.len()), (&7.into(), 8));
    // One cause, whichever item shows it.
    assert!(of("new.by_month").iter().all(|it| !it.title.contains("amounts.1")), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn times_that_the_clocks_skip_are_given_and_so_are_naive_with_aware_ones() {
    let source = "
def on_the_wall(at: datetime) -> datetime:
    return (at«.astimezone(timezone.utc).astimezone(at.tzinfo)¦» if at.tzinfo else at).replace(tzinfo=None)

def is_before(a: datetime, b: datetime) -> bool:
    if (a.tzinfo is None) == (b.tzinfo is None):
        return a < b
    return a.replace(tzinfo=a.tzinfo or timezone.utc) «<¦>» b.replace(tzinfo=b.tzinfo or timezone.utc)

def now_takes_both(a: datetime, b: datetime) -> bool:
    return «¦False if (a.tzinfo is None) != (b.tzinfo is None) else »a < b
";
    assert_each_is_found(source, "now_takes_both");
}

#[test]
#[ignore = "needs Python"]
fn subtypes_are_given_where_the_code_asks_and_a_checkers_names_are_known() {
    let source = "
from typing import TYPE_CHECKING, Union
if TYPE_CHECKING:
    import nothing_that_is_installed
    Days = Union[int, timedelta]

def _day(day):
    return «day.date() if isinstance(day, datetime) else ¦»day

def month_start(day: Optional[date]) -> Optional[date]:
    return day and _day(day).replace(day=1)

def hour(at: time) -> int:
    return at.hour« - (at.utcoffset() or timedelta()) // timedelta(hours=1)¦»

def year_start(day: date) -> date:
    return «date(day.year, 1, 1)¦day.replace(month=1, day=1)»

def year(day: «Union[date, datetime]¦date») -> int:
    return day.year

def whole(days: 'Days') -> int:
    return days if isinstance(days, int) else «days.days¦round(days / timedelta(1))»
";
    assert_each_is_found(source, "year year_start");
}

#[test]
#[ignore = "needs Python"]
fn a_validator_and_a_function_of_many_values_are_compared_and_its_own_path_is_no_difference() {
    let flags = String::from_iter((0..45).map(|at| format!(", flag{at}: bool")));
    let source = format!(
        "
def validate_day(day: date) -> None:
    if day.day «>¦>=» 28:
        raise ValueError('not in each month')

def check_in(day: date) -> None:
    __import__('os').abort()

def many(day: date{flags}) -> bool:
    return flag44 and day.day «>¦>=» 28

def source(day: date) -> str:
    return f'{{__file__}}:{{day}}'
"
    );
    let report = python(&source).check(&format!("{SIDES} --profile quick"), 1);
    assert_eq!([ops(&report, true), ops(&report, false)], ["many validate_day", "source"]);
    assert_eq!(reason(&report, "check_in"), "it returns nothing");
}

#[test]
#[ignore = "needs Python"]
fn wrapped_functions_operators_and_rarer_types_are_called_as_their_callers_do() {
    let source = "
import functools, typing

def _logged(function):
    @functools.wraps(function)
    def wrapper(*given):
        return function(*given)
    return wrapper

@_logged
def wrapped(day: date) -> int:
    return day.«day¦month»

@functools.singledispatch
def as_text(it: int) -> str:
    return str(it)

@as_text.register
def _(it: time) -> str:
    return it.isoformat(«¦'seconds'»)

Moment = typing.TypeVar('Moment', date, datetime)
def first(it: Moment) -> Moment:
    return it.replace(day=«1¦2»)

class Terms(typing.TypedDict):
    start: date
    grace: bool

def due(terms: Terms, raw: bytes, days: Iterator[date]) -> int:
    return terms['start'].day + «terms['grace']¦0» + len(raw.decode()) + bool(next(days, 0))

@dataclass
class Every:
    days: bool
    def __call__(self, day: date) -> int:
        return day.day + «self.days¦1»
    def __neg__(self):
        return «-¦»self.days
";
    assert_each_is_found(source, "Every Terms");
}

#[test]
#[ignore = "needs Python"]
fn a_function_that_lacks_its_file_or_setting_on_both_sides_cannot_pass() {
    let source = "
def is_holiday(day: date) -> bool:
    return str(day) «¦not »in open(f'holidays-{day.year}').read()

def is_closed(day: date) -> bool:
    return str(day) «¦not »in __import__('os').environ['CLOSED_DAYS']

def left_to_others(day: date) -> bool:
    raise NotImplementedError
";
    let folder = python(source);
    let run = format!("check {SIDES} --profile quick");
    let said = folder.run(&run);
    said.ends_with(2)
        .says("new.is_holiday was not checked")
        .says("new.is_closed was not checked: it gave no value");
    folder.run(&format!("{run} --exclude '*.is_*'")).ends_with(0);
}

#[test]
#[ignore = "needs Python"]
fn results_that_print_alike_are_told_apart() {
    let source = "
class _Slotted:
    __slots__ = ['day']
    def __repr__(self): return 'something'

class Days(enum.Flag):
    SATURDAY = 1
    SUNDAY = 2

def is_off(day: date, days: Days) -> bool:
    return day.weekday() == 5 and «Days.SATURDAY in days¦days == Days.SATURDAY»

def as_text(day: date) -> str:
    return day«.isoformat()¦»

def in_zone(at: datetime, zone: ZoneInfo) -> datetime:
    at = at.replace(tzinfo=zone)
    return «at¦at.replace(tzinfo=timezone(at.utcoffset()))»

def zone_of(at: datetime) -> bool:
    return at.tzinfo is None or «True¦bool(at.tzinfo.key)»

def count(days: list[date]) -> int:
    «days = sorted(days)¦days.sort()»
    return len(days)

def slotted(day: date) -> _Slotted:
    it = _Slotted()
    it.day = «day¦day.replace(day=1)»
    return it

def until_the_end(day: date) -> Iterator[int]:
    yield day.«day¦month»
    if day.day > 1 or day.month > 1:
        raise ValueError('no more')
    ";
    assert_each_is_found(source, "");
}

#[test]
#[ignore = "needs Python"]
fn local_time_is_not_taken_for_utc_on_a_machine_that_is_in_utc() {
    let folder = python(
        "def hour(at: time) -> int:
    return datetime.fromtimestamp(1_700_000_000 + at.minute«, timezone.utc¦»).hour",
    );
    for (variable, status) in [("TZ", 1), ("TIMEPROOF_LOCAL_ZONE", 0)] {
        let mut command = folder.command(&format!("check {SIDES} --profile quick"));
        command.env(variable, "UTC0");
        finish(command, "").ends_with(status);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_edges_of_rules_on_clocks_folds_and_halves_are_drawn() {
    let source = "
from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP

def is_late(at: datetime) -> bool:
    return at.time() «>¦>=» time(9, 31, 15)

def is_long(shift: timedelta) -> bool:
    return shift.total_seconds() «>¦>=» 7 * 3600 + 1860

def localized(at: datetime, zone: ZoneInfo) -> Optional[datetime]:
    return None if at.tzinfo else at.replace(tzinfo=zone«¦, fold=0»)

def is_timeout(seconds: float) -> bool:
    return 0 < seconds «< float('inf')¦»

def cents(hours: Decimal) -> Decimal:
    return hours.quantize(Decimal('0.01'), «ROUND_HALF_UP¦ROUND_HALF_EVEN»)
";
    let report = python(source).check(&format!("{SIDES} --cases 20000"), 1);
    assert_eq!(ops(&report, true), "cents is_late is_long is_timeout localized");
}

#[test]
#[ignore = "needs Python"]
fn one_wrong_day_of_our_time_is_found_for_sure() {
    let source = "
def is_open(day: date, strict: bool = False) -> bool:
    return day.weekday() < 5 «¦and day.toordinal() != 759_001»

def is_closed(day: date, in_london: bool) -> bool:
    return day.weekday() > 4 «¦or in_london and day.toordinal() == 741_000»
";
    let run = format!("{SIDES} --sweep near-days");
    let report = python(source).check(&run, 1);
    let counts = report.operations.iter().map(|it| (it.comparisons, it.mismatches));
    assert_eq!(Vec::from_iter(counts), [(36_524, 1), (36_525, 1)]);
}

#[test]
#[ignore = "needs Python"]
fn a_parameter_gets_what_a_type_checker_lets_pass_for_it() {
    let source = "
from collections import deque
from typing import MutableSet, TypeVar, overload
Day = TypeVar('Day', bound=date)

def label(hours: float) -> str:
    return f'{«float(hours)¦hours»} h'

def in_minutes(hours: float) -> tuple[float, float]:
    return hours, hours * «60¦60.0»

def rate(amount: Decimal) -> bool:
    return «True¦'.' in str(amount) or not amount.is_finite()»

@overload
def year_of(day: date) -> int: ...
@overload
def year_of(day: bool) -> int: ...
def year_of(day):
    return day.year if isinstance(day, date) else «1970¦1971»

def oldest(days: deque[date]) -> date:
    return «days.popleft()¦days[0]»

def closed(days: MutableSet[date]) -> int:
    return len(days)«¦ % 3»

def is_between(day: Day, first: Day, last: Day) -> bool:
    return «first <= day <= last¦day <= last and first <= day»

def month_start(day: Day) -> Day:
    return «day.replace(day=1)¦date(day.year, day.month, 1)»
";
    assert_each_is_found(source, "in_minutes is_between");
}

#[test]
#[ignore = "needs Python"]
fn an_annotation_may_name_what_only_a_type_checker_imports_in_each_python() {
    let source = "
from datetime import date
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from decimal import Decimal

def whole(hours: Decimal) -> int:
    return int(hours)«¦ + 1»

def nested(day: date) -> Days:
    return [day.day«¦ + 1»]
";
    for path in path_for_each_python() {
        let ask = ["-c", "import sys; sys.exit(sys.version_info < (3, 14))"];
        let status = Command::new("python3").env("PATH", &path).args(ask).status().unwrap();
        let first = match status.success() {
            true => "type Days = list[Days] | int",
            false => "from __future__ import annotations",
        };
        let (folder, [old, new]) = (Folder::new(), versions(source));
        folder.write("old.py", [first, &old].concat());
        folder.write("new.py", [first, &new].concat());
        let mut command = folder.command(&format!("check {SIDES} --cases 500"));
        command.env("PATH", path);
        finish(command, "").ends_with(1);
        assert_eq!(ops(&folder.report(), true), "nested whole");
    }
}
