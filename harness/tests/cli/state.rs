//! What a call leaves behind counts as much as what it returns.

use timeproof_engine::report::Report;

use crate::functions::{reason, write_crate};
use crate::slips::{SIDES, assert_each_is_found, ops, python, versions};
use crate::support::Folder;

#[test]
#[ignore = "needs Python"]
fn an_argument_that_is_left_otherwise_is_found_but_a_new_cache_is_not() {
    let source = "
import functools

@dataclass
class Job:
    due: date

    @«property¦functools.cached_property»
    def days(self) -> list[int]:
        return [self.due.day]

def peek(job: Job) -> date:
    «¦job.due = job.due.replace(day=1)»
    return job.due.replace(day=1)

def count(weeks: list[list[int]]) -> int:
    for week in weeks:
        «pass¦week.clear()»
    return len(weeks)

def fill(day: date, into: list[date]) -> None:
    into.append(day.replace(day=«1¦2»))

def sound(job: Job) -> int:
    «¦job._asked = True»
    return job.days[0]
";
    assert_each_is_found(source, "Job Job.days sound");
}

#[test]
#[ignore = "needs Python"]
fn what_a_method_leaves_in_private_shows_in_the_next_call() {
    let source = "
class Meter:
    def __init__(self, start: date):
        self.start = self._last = start

    def since(self, day: date) -> int:
        days = (day - self._last).days
        «self._last = day¦»
        return days

class Clock:
    def __init__(self, start: date):
        self.start, self._lag = start, 0

    def advance(self, days: int) -> None:
        self._move(days)

    def _move(self, days):
        self._lag «+¦-»= days

    def lag(self) -> int:
        return self._lag

class Book:
    def __init__(self):
        self._hours = {}

    def __setitem__(self, day: date, hours: int) -> None:
        self._hours[day] = «hours¦abs(hours)»

    def total(self) -> int:
        return sum(self._hours.values())

class Queue:
    def __init__(self, is_urgent: bool):
        self.is_urgent, self._due = is_urgent, []

    def schedule(self, day: date) -> None:
        self._due.append(day)

    def take(self) -> Optional[date]:
        «self._due.sort()¦»
        return self._due.pop(0) if self._due else None

class Term:
    def __init__(self):
        self._end = None

    @property
    def end(self) -> Optional[date]:
        return self._end

    @end.setter
    def end(self, day: date) -> None:
        self._end = day«.replace(day=1)¦»
";
    assert_each_is_found(source, "Book Clock Clock.advance Meter Queue Queue.schedule Term");
}

#[test]
#[ignore = "needs Python"]
fn a_method_that_returns_nothing_is_not_called_if_it_may_reach_outside() {
    let source = "
import os
SEEN = []

class Log:
    def __init__(self, day: date):
        self.day, self._lines = day, []

    def flush(self) -> None:
        self._lines.clear()
        self._write()

    def _write(self):
        with open('log', 'w'):
            pass

    def wipe(self) -> None:
        self._lines.clear()
        os.remove('log')

    def run(self) -> None:
        self._status = os.getpid()

    def share(self) -> None:
        self._lines.pop()
        SEEN.append(self)

    def send(self) -> None:
        self._sent = True
        self._client.send()

def later(days: int):
    return lambda day: day + timedelta(days)
";
    let report = python(source).check(&format!("{SIDES} --profile quick"), 0);
    for method in ["flush", "wipe", "run", "share", "send"] {
        assert_eq!(reason(&report, &format!("new.Log.{method}")), "it returns nothing");
    }
    assert_eq!(reason(&report, "new.later"), "it returns a callback");
}

#[test]
#[ignore = "needs Python"]
fn rarer_operators_inner_classes_and_a_dataclasss_order_are_compared() {
    let source = "
from dataclasses import field
from datetime import tzinfo

@dataclass(order=True)
class Slot:
    day: date
    at: time = field(compare=«True¦False»)

@dataclass
class Minutes:
    count: int

    def __iadd__(self, more: int) -> 'Minutes':
        self.count «+¦-»= more
        return self

    def __divmod__(self, by: int) -> tuple:
        return divmod(«self.count¦abs(self.count)», by)

class Rules:
    class Fiscal:
        @staticmethod
        def year(day: date) -> int:
            return day.year + (day.month «>¦>=» 4)

class Office(tzinfo):
    def utcoffset(self, at: Optional[datetime]) -> timedelta:
        return timedelta(hours=«1¦2»)
";
    let report = python(source).check(&format!("{SIDES} --cases 8000"), 1);
    assert_eq!(
        ops(&report, true),
        "Minutes.__divmod__ Minutes.__iadd__ Office.utcoffset Rules.Fiscal.year Slot.__eq__ Slot.__lt__"
    );
}

#[test]
#[ignore = "builds crates"]
fn a_crates_method_shows_what_it_leaves_in_private_in_the_next_call() {
    let source = "
        use std::cell::Cell;
        pub struct Cursor(u32);
        impl Cursor {
            pub fn new(at: u16) -> Cursor { Cursor(at.into()) }
            pub fn take(&mut self) -> u32 { let at = self.0; self.0 += «7¦1»; at }
        }
        pub struct Meter(Cell<i32>);
        impl Meter {
            pub fn new(at: i16) -> Meter { Meter(Cell::new(at.into())) }
            pub fn since(&self, at: i16) -> i32 { i32::from(at) - self.0.«replace(at.into())¦get()» }
        }
        pub fn count(days: &mut [u8]) -> usize { days.«sort¦reverse»(); days.len() }";
    let [old, new] = versions(source);
    let [old, new] = [write_crate("state-old", "", &old), write_crate("state-new", "", &new)];
    let sides = format!("'path:{}' --against 'path:{}'", new.display(), old.display());
    let report = Folder::new().check(&format!("{sides} --profile quick"), 1);
    assert_eq!(ops(&report, true), "Cursor.take Meter.since count");
}

#[test]
#[ignore = "needs Python"]
fn a_result_is_seen_through_its_class_and_its_methods() {
    let source = "
@dataclass
class Daily:
    start: date

@dataclass
class Weekly:
    start: date

class Term:
    def __init__(self, start: date, end: date, off: date):
        self.kind, self._start, self._end, self._off = 'term', start, end, off

    def start(self) -> date:
        return self._start

    @property
    def ends(self) -> list[date]:
        return [self._end]

    def __iter__(self) -> Iterator[date]:
        return iter([self._off])

    def terms(self) -> list['Term']:
        return [self, self]

def rule(day: date, is_weekly: bool):
    return «Weekly¦Daily»(day) if is_weekly else Daily(day)

def by_method(day: date):
    return [Term(day«.replace(day=1)¦», day, day)]

def by_property(day: date) -> dict[int, Term]:
    return {1: Term(day, day«.replace(day=1)¦», day)}

def by_items(day: date) -> tuple[int, Term]:
    return 1, Term(day, day, day«.replace(day=1)¦»)
";
    assert_each_is_found(source, "Daily Term Term.__iter__ Term.ends Term.start Term.terms Weekly");
}

#[test]
#[ignore = "needs Python"]
fn a_result_that_does_not_show_all_is_put_to_its_methods() {
    let source = "
class Rule:
    def __init__(self, name: str, day: int):
        self.name, self._day = name, day

    def matches(self, day: date) -> bool:
        return day.day >= self._day

    def shift(self, days: int) -> 'Rule':
        return Rule(self.name, self._day + days)

def like(day: date) -> Optional[Rule]:
    return Rule('like', day.«day¦month») if day.day > 1 else None

def around(day: date) -> Iterator[Rule]:
    yield Rule('from', day.day)
    yield Rule('to', day.day «+¦-» 1)

def untold(day: date):
    return Rule('untold', day.day «¦+ 9»)
";
    let report = assert_each_is_found(source, "Rule Rule.shift around like untold");
    assert_shows_each(&report, ["like", "around", "untold"]);
}

#[test]
#[ignore = "builds crates"]
fn a_crates_result_that_does_not_show_all_is_put_to_its_methods() {
    let source = "
        pub struct Rule { id: bool, day: u8 }
        impl Rule {
            pub fn new(id: bool, day: u8) -> Rule { Rule { id, day } }
            pub fn id(&self) -> bool { self.id }
            pub fn matches(&self, day: u8) -> bool { day >= self.day }
            pub fn halves(&self) -> impl Iterator<Item = Rule> + '_ {
                [2, «1¦3»].into_iter().map(|by| Rule::new(self.id, self.day / by))
            }
        }
        pub fn like(day: u8) -> Rule { Rule::new(true, day«¦ / 2») }";
    let [old, new] = versions(source);
    let [old, new] = [write_crate("hidden-old", "", &old), write_crate("hidden-new", "", &new)];
    let sides = format!("'path:{}' --against 'path:{}'", new.display(), old.display());
    assert_shows_each(&Folder::new().check(&sides, 1), ["like", "halves"]);
}

#[track_caller]
fn assert_shows_each<const N: usize>(report: &Report, makers: [&str; N]) {
    let causes = || report.findings.iter().flat_map(|it| &it.causes);
    for maker in makers {
        let mut cases = causes().flat_map(|it| it.pins.iter().chain([&it.example]));
        let made_by = format!("\"self.made_by\":\"{maker}\"");
        assert!(cases.any(|it| serde_json::to_string(it).unwrap().contains(&made_by)), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn slips_in_several_factories_of_one_class_are_a_finding_each() {
    let source = "
class Rule:
    def __init__(self, name: bool, day: int):
        self.name, self._day = name, day

    def matches(self, day: date) -> bool:
        return day.day == self._day

    def shifted(self, day: date) -> 'Rule':
        return Rule(self.name, day.day«¦ - 1»)

def like(day: date) -> Rule:
    return Rule(True, day.«day¦month»)

def sound(day: date) -> Rule:
    return Rule(True, day.day)

def start(day: date) -> Rule:
    return Rule(True, «day.day¦1»)
";
    let report = python(source).check(&format!("{SIDES} --cases 20000"), 1);
    let mut rules =
        Vec::from_iter(report.findings.iter().flat_map(|it| it.title.split(',').next()));
    rules.sort();
    let expected = ["made_by is like", "made_by is start", "then is shifted"];
    assert_eq!(rules, expected.map(|it| format!("When self.{it}")));
}
