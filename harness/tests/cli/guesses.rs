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

#[test]
#[ignore = "needs Python"]
fn no_guess_gives_text_for_a_path() {
    let source = "
def stamp(day: date, log_file=None, **options) -> int:
    assert «True¦not isinstance(log_file, str) and not isinstance(options.get('path'), str)»
    return day.day + ('path' in options)
";
    python(source).check(&format!("{SIDES} --profile quick"), 0);
}
