//! Whatever a function takes, a run must give it real values, or else say that it could not.
//!
//! In these sources, `«old¦new»` marks a slip.

use timeproof_engine::report::{Finding, Report, Status};

use crate::functions::{reason, write_crate};
use crate::support::{Folder, finish, new_findings};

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
fn versions(source: &str) -> [String; 2] {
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

fn ops(report: &Report, differ: bool) -> String {
    let all = report.operations.iter().filter(|it| it.status == Status::Compared);
    let wanted = all.filter(|it| (it.mismatches > 0) == differ);
    Vec::from_iter(wanted.map(|it| it.op.split_once('.').unwrap().1)).join(" ")
}

/// Each function has a slip, but for those that are `sound`. Without the slips, the run passes.
#[track_caller]
fn assert_each_is_found(source: &str, sound: &str) -> Report {
    let folder = python(source);
    folder.check("path:same.py --against path:old.py --profile quick", 0);
    let report = folder.check(&format!("{SIDES} --cases 8000"), 1);
    assert_eq!(ops(&report, false), sound);
    assert!(report.operations.iter().all(|it| it.status == Status::Compared), "{report}");
    report
}

#[test]
#[ignore = "needs Python"]
fn several_texts_are_all_made_right_at_once() {
    let source = "
STEPS = {'daily': 1, 'weekly': 7, 'biweekly': 14}

def expired(issued: str, today: str) -> bool:
    return (datetime.strptime(today, '%d.%m.%Y') - datetime.strptime(issued, '%d.%m.%Y')).days «>¦>=» 183

def joined(day: str, clock: str) -> datetime:
    at = datetime.strptime(day + ' ' + clock, '%d/%m/%Y %H.%M')
    return «at¦at.replace(hour=1) if (at.day, at.hour) == (31, 0) else at»

def occurrences(start: str, end: str, every: str) -> int:
    days = (date.fromisoformat(end) - date.fromisoformat(start)).days
    if days <= 0:
        raise ValueError('it must end after it starts')
    return (days«¦ - (every == 'biweekly')») // STEPS[every]

def to_utc(local: str, tz: str) -> float:
    return datetime.strptime(local, '%Y/%m/%d %H:%M').replace(tzinfo=ZoneInfo(tz), fold=«0¦1»).timestamp()

def parse_as(text: str, pattern: str) -> date:
    day = datetime.strptime(text, pattern).date()
    return «day¦day.replace(day=28) if (day.month, day.day) == (2, 29) else day»
";
    assert_each_is_found(source, "");
}

#[test]
#[ignore = "needs Python"]
fn text_that_a_function_can_do_without_is_still_made_right() {
    let source = "
def active(on: date, end: Optional[str] = None) -> bool:
    return end is None or on «<=¦<» datetime.strptime(end, '%d %b %Y').date()

def newest(names: list[str]) -> Optional[str]:
    return max(names, key=lambda it: datetime.strptime(it, 'log-%Y%m%d-%H%M')«¦.date()», default=None)

def or_default(text: str, default: date) -> date:
    try:
        day = datetime.strptime(text, '%Y_%j').date()
    except ValueError:
        return default
    return «day¦min(day, date(day.year, 12, 30))»

def is_holiday(day: date, country: str) -> bool:
    return (day.month, day.day) in {'US': [(7, 4)], 'FR': [(7, 14), (5, «8¦9»)]}.get(country, [])

def hour_in(at: datetime, tz: str) -> int:
    try:
        offset = at.replace(tzinfo=ZoneInfo(tz)).utcoffset()
    except Exception:
        offset = timedelta()
    return «offset.seconds¦offset.seconds // 3600 * 3600»
";
    assert_each_is_found(source, "");
}

#[test]
#[ignore = "needs Python"]
fn a_function_that_never_got_text_that_it_reads_cannot_pass_without_samples() {
    let source = "
def is_key(text):
    return text[::2] == 'kyotnn'

def or_none(text: str) -> Optional[int]:
    return len(text) if is_key(text) else None

def optional(day: date, key: Optional[str] = None) -> date:
    if key and day.month > 6 and not is_key(key):
        raise ValueError(key)
    return day
";
    let folder = python(source);
    let run = format!("check {SIDES} --profile quick");
    folder
        .run(&run)
        .ends_with(2)
        .says("new.or_none was not checked: every text gave the same answer")
        .says("new.optional was not checked: it accepted no text for `key`")
        .says("[samples]");
    let samples = "[samples]\nor_none = ['k-y-o-t-n-n']\noptional = ['k-y-o-t-n-n']";
    folder.write("timeproof.toml", samples);
    folder.run(&run).ends_with(0);
}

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

def due(start: date, days=30, hooks: Optional[dict] = None, note='', **more: int) -> int:
    return start.toordinal() + «days¦min(days, 30)»

def days_of(day: date) -> Iterator[int]:
    yield from range(date(day.year, 12, 31).timetuple().tm_yday)«¦[:365]»
";
    let report = assert_each_is_found(source, "");
    assert!(
        report.notes.iter().any(|it| it.ends_with("new.due (hooks, more)")),
        "{:?}",
        report.notes
    );
    let of =
        |op| Vec::from_iter(new_findings(&report).into_iter().filter(move |it| it.ops == [op]));
    let [badge] = of("new.earns_badge")[..] else { panic!("{report}") };
    assert_eq!((&badge.example.args["days.length"], badge.example.args.len()), (&7.into(), 8));
    // One cause, whichever item shows it.
    assert!(of("new.by_month").iter().all(|it| !it.title.contains("amounts.1")), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn objects_are_made_by_their_constructors_and_their_methods_are_compared() {
    let source = "
class _Dated:
    def nights(self) -> int:
        return (self.end - self.start).days «¦or 1»

@dataclass(frozen=True)
class Stay(_Dated):
    start: date
    end: date

    def __post_init__(self):
        if self.end < self.start:
            raise ValueError('backwards')

    def overlaps(self, other: 'Stay') -> bool:
        return self.start <= other.end and other.start «<=¦<» self.end

    def __contains__(self, day: date) -> bool:
        return self.start <= day «<=¦<» self.end

class Calendar:
    def __init__(self):
        self._closed = set()

    def add_holidays(self, *days: date) -> None:
        self._closed.update(days)

    def is_open(self, day: date) -> bool:
        return day not in self._closed«¦ or day.weekday() == 0»

def longest(stays: list[Stay]) -> Optional[Stay]:
    return max(stays«¦[:3]», key=lambda it: it.end - it.start, default=None)
";
    let report = assert_each_is_found(source, "Calendar Calendar.add_holidays Stay");
    assert_eq!(
        ops(&report, true),
        "Calendar.is_open Stay.__contains__ Stay.nights Stay.overlaps longest"
    );
}

#[test]
#[ignore = "needs Python"]
fn an_object_is_made_in_each_way_that_a_caller_has() {
    let source = "
class Rule:
    def _days(self): return 1

class Weekly(Rule):
    def _days(self): return 7

class Monthly(Rule):
    def __init__(self, day: int): self.day = day
    def _days(self): return 30

def by_bare_subclass(rule: Rule, day: date) -> int:
    return day.toordinal() + rule._days()«¦ + (rule._days() == 7)»

def by_subclass(rule: Rule, day: date) -> int:
    return day.toordinal() + «rule._days()¦min(rule._days(), 28)»

class Calendar:
    def __init__(self):
        self._is_bank = self._is_us = self._is_strict = False
    @classmethod
    def bank(cls) -> 'Calendar':
        it = cls()
        it._is_bank = True
        return it
    def strictly(self) -> 'Calendar':
        it = Calendar()
        it._is_strict = True
        return it
    def by_class_method(self, day: date) -> bool:
        return self._is_bank and day.day «<¦<=» 5
    def by_constant(self, day: date) -> bool:
        return self._is_us and day.month == «7¦6»
    def by_step(self, day: date) -> bool:
        return self._is_strict and day.weekday() «>¦>=» 4

class Day(date):
    def quarter(self) -> int:
        return (self.month «- 1¦») // 3

class Moment(datetime):
    def is_late(self) -> bool:
        return self.hour «>¦>=» 22

US = Calendar()
US._is_us = True
";
    let sound = "Calendar Calendar.bank Calendar.strictly Day Moment Monthly";
    let report = assert_each_is_found(source, sound);
    let title = |it: &&Finding| it.title.starts_with("When self.made_by is bank");
    let finding = new_findings(&report).into_iter().find(title).unwrap();
    python(source).run(&finding.replay).ends_with(1);
}

#[test]
#[ignore = "needs Python"]
fn a_maker_that_reads_the_clock_does_not_spoil_the_methods_of_its_class() {
    let source = "
class Term:
    def __init__(self, start: date):
        self.start = start
    @classmethod
    def from_now(cls) -> 'Term':
        return cls(date.min + timedelta(datetime.now().microsecond))
    def year(self, shift: bool) -> int:
        return self.start.year + shift
";
    let report = python(source).check(&format!("{SIDES} --profile quick"), 0);
    assert_eq!(ops(&report, false), "Term Term.year");
    assert!(report.notes.iter().any(|it| it.ends_with("arguments: new.Term.from_now")), "{report}");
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
fn a_property_of_a_result_counts_if_both_sides_have_it() {
    let source = |slip: &str| {
        let class = "
class Term:
    def __init__(self, start, days):
        self.start, self._days = start, days
    @property
    def days(self):
        return self._days
    @property
    def «weeks¦weeks(self): return 0\n    @property\n    def months»(self):
        return 0
";
        format!("{class}def term(start: date) -> Term:\n    return Term(start, {slip})")
    };
    python(&source("30")).check(&format!("{SIDES} --profile quick"), 0);
    let folder = python(&source("«30¦31»"));
    folder.check(&format!("{SIDES} --profile quick"), 1);
    folder.check(&format!("{SIDES} --profile quick --exclude '*.days'"), 0);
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
fn a_union_may_grow_but_not_shrink() {
    let source = "def year(day: «'date | int'¦date») -> int:\n    return getattr(day, 'year', day)";
    let folder = python(source);
    let report = folder.check(&format!("{SIDES} --profile quick"), 1);
    assert_eq!(new_findings(&report)[0].tags, ["removed"]);
    folder.check("path:old.py --against path:new.py --profile quick", 0);
}

#[test]
#[ignore = "builds crates"]
fn a_crates_constants_and_all_that_its_setters_reach_are_compared() {
    let source = "
        use std::time::Duration;
        pub const CUTOFF_HOUR: u8 = «17¦18»;
        pub static GRACE: Duration = Duration::from_secs(«90¦91»);
        pub const VERSION: &str = \"«1¦2»\";

        pub struct Shift { from: Duration, to: Duration, is_night: bool, breaks: Vec<bool> }
        impl Shift {
            pub const LONGEST: u8 = «12¦13»;
            pub fn moment(at: Duration) -> Shift { Shift { from: at, to: at, is_night: false, breaks: vec![] } }
            pub fn between(from: Duration, to: Duration) -> Option<Shift> {
                (from <= to).then(|| Shift { to, ..Shift::moment(from) })
            }
            pub fn at_night(self) -> Shift { Shift { is_night: true, ..self } }
            pub fn add_break(&mut self, is_paid: bool) { self.breaks.push(is_paid) }
            pub fn set_name(&mut self, _name: &str) -> &mut Shift { self }
            pub fn is_fixed(&self, _on: bool) -> bool { true }
            pub fn meets(&self, other: &Shift) -> bool { self.from < other.to && other.from «<¦<=» self.to }
            pub fn rate(&self, base: u8) -> u16 { u16::from(base) + u16::from(self.is_night) * «25¦20» }
            pub fn count(&self, paid: bool) -> usize { self.breaks.iter()«¦.take(4)».filter(|it| **it == paid).count() }
        }";
    let [old, new] = versions(source);
    let [old, new] = [write_crate("setters-old", "", &old), write_crate("setters-new", "", &new)];
    let sides = format!("'path:{}' --against 'path:{}'", new.display(), old.display());
    let report = Folder::new().check(&format!("{sides} --cases 20000"), 1);
    assert_eq!(
        ops(&report, true),
        "CUTOFF_HOUR GRACE Shift.LONGEST Shift.count Shift.meets Shift.rate"
    );
    assert!(report.operations.iter().all(|it| it.below_floor.is_none()), "{report}");
}

#[test]
#[ignore = "builds crates"]
fn a_crates_type_is_made_in_each_way_and_each_of_its_traits_is_compared() {
    let source = r#"
        #[derive(Clone, Copy, PartialEq)]
        enum Kind { Daily(u8), Monthly(u8), Parsed, Never }
        pub struct Rule(Kind);
        impl Rule {
            pub const NEVER: Rule = Rule(Kind::Never);
            pub fn daily(step: u8) -> Rule { Rule(Kind::Daily(step)) }
            pub fn monthly(day: u8) -> Rule { Rule(Kind::Monthly(day)) }
            pub fn by_daily(&self, day: u8) -> bool { matches!(self.0, Kind::Daily(it) if it «<¦<=» day) }
            pub fn by_monthly(&self, day: u8) -> bool { matches!(self.0, Kind::Monthly(it) if it «<¦<=» day) }
            pub fn by_constant(&self, day: u8) -> bool { self.0 == Kind::Never && day == «1¦2» }
            pub fn by_parser(&self, day: u8) -> bool { self.0 == Kind::Parsed && day == «1¦2» }
            pub fn sound(&self, day: u8) -> bool { day > 28 }
        }
        impl std::str::FromStr for Rule {
            type Err = ();
            fn from_str(text: &str) -> Result<Rule, ()> {
                text.strip_prefix("every ").and_then(|it| it.parse::<u8>().ok()).map(|_| Rule(Kind::Parsed)).ok_or(())
            }
        }
        #[test] fn parses() { assert!("every 3".parse::<Rule>().is_ok()) }

        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct Stored { #[serde(rename = «"day"¦"date"»)] pub day: u8 }

        pub struct Minutes(pub i32);
        impl std::ops::Rem<bool> for Minutes {
            type Output = i32;
            fn rem(self, _: bool) -> i32 { self.0«.rem_euclid(60)¦ % 60» }
        }
        impl IntoIterator for &Minutes {
            type Item = i32;
            type IntoIter = std::ops::Range<i32>;
            fn into_iter(self) -> Self::IntoIter { «0¦1»..self.0 }
        }

        pub trait Calendar { fn lag(&self) -> u8; }
        pub struct Plain;
        pub struct Target;
        impl Calendar for Plain { fn lag(&self) -> u8 { 0 } }
        impl Calendar for Target { fn lag(&self) -> u8 { 2 } }
        pub fn settle(calendar: &impl Calendar) -> u8 { calendar.lag()«¦.min(1)» }
        pub fn clear(calendar: &dyn Calendar, day: std::num::NonZeroU8) -> u8 { calendar.lag() «/¦%» day.get() }
        pub static DAYS: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| vec![«25¦26»]);

        pub fn latest(days: impl Iterator<Item = u8>) -> Option<u8> { days«¦.take(3)».max() }
    "#;
    let [old, new] = versions(source);
    let needs = "serde = { version = '1', features = ['derive'] }";
    let [old, new] = [write_crate("ways-old", needs, &old), write_crate("ways-new", needs, &new)];
    let sides = format!("'path:{}' --against 'path:{}'", new.display(), old.display());
    let report = Folder::new().check(&format!("{sides} --cases 20000"), 1);
    assert_eq!(
        ops(&report, true),
        "DAYS Minutes.bool.rem Minutes.into_iter Rule.by_constant Rule.by_daily Rule.by_monthly \
         Rule.by_parser Stored.serialize Target.clear Target.settle latest"
    );
    let flags = "--cases 500 --op '*.settle' --op '*.sound' --exclude billing.settle";
    assert_eq!(ops(&Folder::new().check(&format!("{sides} {flags}"), 0), false), "Rule.sound");
}
