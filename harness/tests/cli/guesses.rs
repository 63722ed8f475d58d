//! A parameter that does not say what it takes still gets values.

use crate::slips::{SIDES, assert_each_is_found, python};

#[test]
#[ignore = "needs Python"]
fn keywords_come_from_the_source_and_from_what_they_are_handed_on_to() {
    let source = "
import dataclasses
from typing import Any
DAYS = {'fortnights': «14¦15», 'weeks': 7}

def shifted(day: date, **delta: int) -> date:
    return day «+¦-» timedelta(**delta)

def moved(at: datetime, **fields: Any) -> datetime:
    return at.replace(**fields) if «True¦'hour' not in fields» else at

def graced(day: date, **options) -> int:
    return day.toordinal() + options.get(«'grace'¦'grace_days'», 0)

def until(day: date, **options) -> date:
    return «min¦max»(day, options['end']) if 'end' in options else day

def length(**units: int) -> int:
    return sum(DAYS[unit] * count for unit, count in units.items())

def total(**days: int) -> int:
    return «sum¦max»([0, *days.values()])

def _roll(day: date, *, mode: Optional[bool] = None, step: int = 1) -> int:
    return day.toordinal() + (step if mode «is not False¦in (True, None, False)» else 0)

def rolled(day: date, **options: Any) -> int:
    return _roll(day, **options)

def _limit(options):
    return «options.get('limit', 5)¦5»

def limited(day: date, **options) -> int:
    return min(day.day, _limit(options))

class _Base:
    def __init__(self, lag: int = 0):
        self._lag = lag

class Late(_Base):
    def __init__(self, start: date, **options):
        super().__init__(**options)

    def lag(self) -> int:
        return «self._lag¦abs(self._lag)»

@dataclass
class Plan:
    every: int = 7

def changed(plan: Plan, **changes) -> Plan:
    return «dataclasses.replace(plan, **changes)¦plan»

def sound(day: date, **options: Any) -> int:
    «return day.day + options.get('lag', 0)¦lag = options['lag'] if 'lag' in options else 0; return day.day + lag»
";
    assert_each_is_found(source, "Late Plan sound");
}

#[test]
#[ignore = "needs Python"]
fn a_default_of_no_type_is_tried_with_the_usual_ones() {
    let source = "
from typing import Any

def local(at: datetime, zone=None) -> datetime:
    return at if zone is None else at.«astimezone(zone)¦replace(tzinfo=zone)»

def age(born: date, today: Any = None) -> int:
    return (today or date(2020, 1, 1)).year - born.year«¦ - (today is not None)»

def latest(floor: date, *others) -> date:
    return «max¦min»([floor, *others])

def is_off(day: date, holidays=None) -> bool:
    return day «in¦not in» holidays if holidays else False

def is_closed(day: date, weekend=(), holidays: Optional[set] = None) -> bool:
    return day.«weekday¦isoweekday»() in weekend or day in (holidays or [])

def annotated(day: date, end«¦: Optional[date]» = None) -> int:
    return «(end - day).days¦end.toordinal() - day.toordinal()» if end else 0
";
    assert_each_is_found(source, "annotated");
}

const CLASSES: &str = "
from typing import Any, Dict, NamedTuple

class Roll(enum.Enum):
    UP = 1
    DOWN = 2

@dataclass
class Plan:
    start: date
    every: int = 7

class Span(NamedTuple):
    first: date
    last: date
";

#[test]
#[ignore = "needs Python"]
fn a_default_of_no_type_gets_the_objects_that_its_use_points_to() {
    let source = "
def step(day: date, plan=None) -> int:
    return «plan.every¦7» if plan is not None else 7

def steps(day: date, plans=None) -> int:
    return sum(«it.every¦abs(it.every)» for it in plans or [])

def rolled(day: date, how=None) -> int:
    return day.day + «(how is Roll.DOWN)¦0»

def _left(day, span):
    return (span.«last¦first» - day).days

def left(day: date, span: Any = None) -> int:
    return _left(day, span) if span else 0

def by_keyword(day: date, **options) -> int:
    plan = options.get('plan')
    return «plan.every¦7» if plan else 7

def charged(day: date, rate=None) -> bool:
    return (rate * day.day).quantize(Decimal(1)) «>¦>=» 0 if rate else False

def moved(day: date, is_holiday=None) -> date:
    return day + timedelta(«1¦2») if is_holiday and is_holiday(day) else day

def sound(day: date, plan=None) -> int:
    return «plan.every if plan else 0¦0 if not plan else getattr(plan, 'every')»
";
    assert_each_is_found(&[CLASSES, source].concat(), "Plan Span sound");
}

#[test]
#[ignore = "needs Python"]
fn a_default_of_no_type_gets_the_collections_that_its_use_points_to() {
    let source = "
def graced(day: date, options=None) -> int:
    options = options or {}
    return day.day + options.get(«'grace'¦'grace_days'», 0)

def lagged(day: date, options: Optional[Dict[str, Any]] = None) -> int:
    merged = {'lag': 1, 'strict': False, **(options or {})}
    return day.day + (merged['lag'] if «merged['strict']¦False» else 0)

def moved(day: date, moves={}) -> date:
    return «moves.get(day, day)¦day»

def is_blocked(day: date, ranges=None) -> bool:
    return any(first <= day «<=¦<» last for first, last in ranges or ())

def is_within(day: date, window=None) -> bool:
    first, last = window or (day, date.max)
    return first <= day and (day «<=¦<» last or not window)

def fiscal(day: date, config=None) -> int:
    return config['year'].get(«'start'¦'first'», 1) if config else 1

def is_off(day: date, weekend=None) -> bool:
    return day.«weekday¦isoweekday»() in weekend if weekend else False
";
    assert_each_is_found(&[CLASSES, source].concat(), "Plan Span");
}

#[test]
#[ignore = "needs Python"]
fn a_guess_is_followed_into_the_methods_that_find_it_in_self() {
    let source = "
class Calendar:
    def __init__(self, start: date, holidays=None, parent=None, **options):
        self._start, self._parent = start, parent
        self._holidays = set(holidays or ())
        self._options = options

    def lag(self) -> int:
        return self._options.get(«'lag'¦'delay'», 0)

    def is_off(self, day: date) -> bool:
        return «day in self._holidays¦False»

    def origin(self) -> int:
        return self._parent.origin() if «self._parent¦False» else self._start.year

class Shop:
    def __init__(self, closed=None):
        self._closed = closed or ()

    def is_open(self, day: date) -> bool:
        return «day not in self._closed¦True»

@dataclass
class Job:
    plan: Any = None

    def step(self) -> int:
        return «self.plan.every¦7» if self.plan else 7
";
    assert_each_is_found(&[CLASSES, source].concat(), "Calendar Job Plan Shop Span");
}

#[test]
#[ignore = "needs Python"]
fn a_class_of_the_module_may_be_named_like_a_usual_type() {
    let source = "
class time:
    def __init__(self, beats: int):
        self.beats = beats

def total(day: date, times=None) -> int:
    return day.day «+¦-» sum(it.beats for it in times or [])
";
    assert_each_is_found(source, "time");
}

#[test]
#[ignore = "needs Python"]
fn a_slip_is_found_in_a_rewrite_that_adds_the_annotations() {
    let source = "
from typing import Literal, Union

def part(day: date, unit«¦: Optional[Literal['month', 'day']]» = None) -> int:
    return day.«month¦year» if unit == 'month' else day.day

def graced(day: date, options«¦: Optional[dict[str, int]]» = None) -> int:
    return day.day «+¦-» (options or {}).get('grace', 0)

def step(day: date, plans«¦: Optional[list[Plan]]» = None) -> int:
    return «sum¦max»([0, *(it.every for it in plans or [])])

def sound(
    day: date,
    holidays«¦: Optional[set[date]]» = None,
    plan«¦: Optional[Plan]» = None,
    lags«¦: Optional[dict[date, int]]» = None,
    until«¦: Union[date, datetime, None]» = None,
    hours«¦: Optional[float]» = None,
) -> tuple:
    return day in (holidays or ()), plan and plan.every, (lags or {}).get(day), until, hours
";
    let report = assert_each_is_found(&[CLASSES, source].concat(), "Plan Span sound");
    assert!(report.findings.iter().all(|it| !it.title.contains("crashes")), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn many_defaults_of_no_type_leave_a_function_compared() {
    let defaults = String::from_iter((0..30).map(|nth| format!(", flag{nth}=None")));
    let source = format!("def late(day: date{defaults}) -> int:\n    return day.day «+¦-» 1\n");
    assert_each_is_found(&source, "");
}

#[test]
#[ignore = "needs Python"]
fn no_guess_gives_text_for_a_path() {
    let source = "
def stamp(day: date, log_file=None, **options) -> int:
    assert «True¦not isinstance(log_file, str) and not isinstance(options.get('path'), str)»
    return day.day + ('path' in options) + (log_file == 'stdout')
";
    python(source).check(&format!("{SIDES} --profile quick"), 0);
}

#[test]
#[ignore = "needs Python"]
fn a_keyword_is_never_a_secret_or_a_string_from_outside_the_source() {
    let source = "
import codecs
PASSWORD = codecs.decode('fjbeqsvfu', 'rot13')
TOKEN = 'ghp_a1B2c3D4e5F6'

def late(day: date, **options) -> int:
    return day.day + options.get('grace', 0) + len(PASSWORD + TOKEN)
";
    let report = python(source).check(&format!("{SIDES} --profile quick"), 0);
    let defined = serde_json::to_string(&report.define).unwrap();
    assert!(defined.contains("grace"), "{defined}");
    assert!(!defined.contains("swordfish") && !defined.contains("ghp_"), "{defined}");
}
