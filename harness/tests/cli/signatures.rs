//! A subject whose signatures have changed is still given all that the reference's callers pass.

use crate::functions::write_crate;
use crate::slips::{SIDES, assert_each_is_found, ops, python, versions};
use crate::support::{Folder, new_findings};

const TYPES: &str = "
from typing import Any, Literal, NewType, Sequence, Union

@dataclass
class Plan:
    every: int

class Unit(enum.Enum):
    DAY = 1
    WEEK = 7

Days = NewType('Days', int)
";

#[test]
#[ignore = "needs Python"]
fn a_parameter_that_loses_its_annotation_and_its_use_is_found() {
    let source = "
def step(day: date, plan«: Optional[Plan]¦» = None) -> int:
    return «plan.every if plan else ¦»7

def scale(day: date, lags«: Optional[dict[Unit, timedelta]]¦» = None) -> int:
    return «len(lags or {})¦0»

def first(day: date, slot«: Optional[tuple[int, time, Days]]¦» = None) -> int:
    return «slot[0] if slot else ¦»0

def rounded(day: date, how«: Literal['up', 3, Unit.WEEK, None]¦» = None) -> bool:
    return «how is Unit.WEEK¦False»

def count(day: date, *plans«: Plan¦») -> int:
    return «len(plans)¦0»

def bare(day: date, plans: Sequence«[Plan]¦» = ()) -> int:
    return «len(plans)¦0»

def main_step(day: date, **plans«: Plan¦») -> int:
    return «plans['main'].every if 'main' in plans else ¦»0

def sound(
    plan«: Optional[Plan]¦» = None,
    units«: Optional[set[Unit]]¦» = None,
    how«: Literal['up', 3, b'x', Unit.WEEK, None]¦» = None,
    at«: Union[int, Plan, Decimal]¦» = 0,
    days«: tuple[Days, ...]¦» = (),
) -> tuple:
    return plan, units, how, at, days
";
    assert_each_is_found(&[TYPES, source].concat(), "Plan Unit.DAY Unit.WEEK sound");
}

#[test]
#[ignore = "needs Python"]
fn what_a_narrower_signature_no_longer_takes_is_still_given() {
    let source = "
@dataclass
class Other:
    lag: int

def word(day: date, unit: Literal['day'«, 'year'¦]»«]¦») -> int:
    return «day.year if unit == 'year' else ¦»day.day

def untyped_word(day: date, unit«¦: Literal['day']» = None) -> int:
    return «day.year if unit == 'year' else ¦»day.day

def fraction(hours: «float¦int») -> bool:
    return «0 < hours < 1¦False»

def none(hours: «Optional[int]¦int» = 0) -> int:
    return «(hours or 0)¦hours» * 60

def default(day: date, days: int« = 1¦») -> int:
    return day.day + days

def union(day: «Union[date, int]¦date») -> int:
    return «getattr(day, 'year', day)¦day.year»

def other_class(plan: Optional[«Plan¦Other»] = None) -> int:
    return «plan.every if plan else ¦»7

def sound(
    day: «date¦Union[date, int]»,
    unit: «Literal['day']¦str»,
    days: «int¦Optional[float] = None»,
    off: «list¦set»[date] = (),
) -> tuple:
    return day, unit, days, day in off
";
    assert_each_is_found(&[TYPES, source].concat(), "Other Plan Unit.DAY Unit.WEEK sound");
}

#[test]
#[ignore = "needs Python"]
fn code_with_no_annotations_is_compared_by_those_of_the_other_side() {
    let source = "
CUTOFF = time(«17¦18»)

class Calendar:
    def __init__(self, start«¦: date», parent«¦: Optional['Calendar']» = None):
        self._start, self._parent, self._closed = start, parent, set()

    def add_holiday(self, day«¦: date»)«¦ -> None»:
        self._closed.add(day)

    def is_open(self, day«¦: date»)«¦ -> bool»:
        return «day not in self._closed¦True»

    def copy(self)«¦ -> 'Calendar'»:
        return «Calendar(self._start)¦self if not self._parent and not self._closed else Calendar(self._start)»

    def origin(self)«¦ -> date»:
        return «self._parent.origin() if self._parent else ¦»self._start

def later(day«¦: date», days«¦: int» = 1)«¦ -> date»:
    return day «+¦-» timedelta(days)

def sound(day«¦: date», text«¦: str»)«¦ -> int»:
    return day.day + len(text)

def erase(day):
    raise SystemExit
";
    let folder = python(source);
    for sides in [SIDES, "path:old.py --against path:new.py"] {
        let report = folder.check(&format!("{sides} --profile quick"), 1);
        assert_eq!(ops(&report, true), "CUTOFF Calendar.is_open Calendar.origin later");
        assert_eq!(ops(&report, false), "Calendar Calendar.add_holiday Calendar.copy sound");
    }
    folder.run("check path:same.py --against path:old.py").ends_with(2);
}

#[test]
#[ignore = "needs Python"]
fn an_enum_is_held_to_its_members_and_to_values_that_do_not_just_count() {
    let source = "
class Mode(enum.Enum):
    EARLY = 1
    «LATE = 2¦»

class Shift(enum.Enum):
    «¦DAWN = enum.auto()»
    NIGHT = enum.auto()

class Weekday(enum.IntEnum):
    MONDAY = «1¦0»

class Every(enum.Enum):
    DAY = '«daily¦day»'
    WEEK = 'weekly'

def lag(mode: Mode) -> int:
    return mode.value
";
    let report = python(source).check(&format!("{SIDES} --profile quick"), 1);
    assert_eq!(ops(&report, true), "Every.DAY Weekday.MONDAY lag");
    assert_eq!(ops(&report, false), "Every.WEEK");
    assert!(report.findings.iter().any(|it| it.title.ends_with("no longer has new.Mode.LATE")));
}

#[test]
#[ignore = "builds crates"]
fn a_crates_types_are_held_to_their_members_their_order_and_their_hashes() {
    let source = "
        pub enum Unit { Day, «Week,¦» }
        #[derive(PartialEq, PartialOrd)]
        pub enum Part { «Hour, Minute¦Minute, Hour» }
        pub enum Weekday { Monday = «0¦1», Sunday = 7 }
        «¦#[derive(PartialEq)]» pub struct Day(pub u8);
        «impl PartialEq for Day { fn eq(&self, it: &Day) -> bool { self.0 % 7 == it.0 % 7 } }¦»
        #[derive(«¦Hash»)] pub struct Month(pub u8);
        impl PartialEq for Month { fn eq(&self, it: &Month) -> bool { self.0 % 12 == it.0 % 12 } }
        «impl std::hash::Hash for Month {
            fn hash<H: std::hash::Hasher>(&self, into: &mut H) { into.write_u8(self.0 % 12) }
        }¦»
        pub struct Term { «pub ¦»days: u8, «pub ¦»weeks: u8 }
        impl Term { «¦pub fn weeks(&self) -> u8 { self.weeks }» }
        pub fn term() -> Term { Term { days: 1, weeks: 2 } }
        pub const FORMAT: &str = \"«%Y¦%G»-%m\";
        pub const KEY: &str = \"«abc%d¦abd%d»\";
        pub fn days(unit: Unit) -> u8 { match unit { Unit::Day => 1, «Unit::Week => 7¦» } }";
    let [old, new] = versions(source);
    let [old, new] = [write_crate("variants-old", "", &old), write_crate("variants-new", "", &new)];
    let sides = format!("'path:{}' --against 'path:{}'", new.display(), old.display());
    let report = Folder::new().check(&format!("{sides} --profile quick"), 1);
    assert_eq!(ops(&report, true), "Day.eq FORMAT Month.hash Part.partial_cmp Weekday.Monday");
    let gone = new_findings(&report).into_iter().filter(|it| it.tags == ["removed"]);
    assert_eq!(
        Vec::from_iter(gone.map(|it| it.ops[0].split_once('.').unwrap().1)),
        ["Term.days", "Unit.Week"]
    );
}

#[test]
#[ignore = "needs Python"]
fn a_keyword_that_callers_are_likely_to_use_must_keep_its_meaning() {
    let source = "
def length(«start: date, end: date¦end: date, start: date») -> int:
    return («end - start¦start - end»).days

def later(day: date, «days¦count»: int = 1) -> int:
    return day.day + «days¦count»

def earlier(day: date, days: int = 1«¦, /») -> int:
    return day.day - days

def year(«day¦when»: date) -> int:
    return «day¦when».year

def sound(day: date, «*, ¦»days: int = 1) -> int:
    return day.day * days
";
    let report = python(source).check(&format!("{SIDES} --profile quick"), 1);
    assert_eq!(ops(&report, false), "earlier later length sound year");
    let mut lost = Vec::from_iter(report.findings.iter().map(|it| it.ops[0].as_str()));
    lost.sort();
    assert_eq!(lost, ["new.earlier.keywords", "new.later.keywords", "new.length.keywords"]);
    assert!(report.notes.iter().any(|it| it.ends_with("keywords: new.year (day)")), "{report}");
}
