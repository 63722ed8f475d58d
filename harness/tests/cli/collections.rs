//! A collection may be long, and callers may rely on more of it than `==` compares.

use crate::slips::{SIDES, assert_each_is_found, ops, python};
use crate::support::new_findings;

#[test]
#[ignore = "needs Python"]
fn a_long_list_shows_a_cap_but_does_not_stall_slow_code() {
    let source = "
def page(days: set[date]) -> int:
    return len(sorted(days)«¦[:100]»)

def triples(days: list[bool]) -> int:
    return sum(a < b < c for a in days for b in days for c in days)

def count(days: list[date]) -> int:
    return «1 + count(days[1:]) if days else 0¦len(days)»
";
    let report = python(source).check(&format!("{SIDES} --cases 10000"), 1);
    assert_eq!([ops(&report, true), ops(&report, false)], ["page", "count triples"]);
    let [page] = new_findings(&report)[..] else { panic!("{report}") };
    assert!(page.example.args["days.length"].as_u64() > Some(100), "{report}");
    assert!(report.notes.iter().all(|it| !it.contains("hang")), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_collection_keeps_the_defaults_and_the_copy_that_its_callers_had() {
    let source = "
import collections, functools
_HOLIDAYS = [date(2025, 1, 1)]

def by_weekday(day: date) -> dict:
    days = collections.defaultdict(list, {day.weekday(): [day]})
    return «days¦dict(days)»

def counted(day: date) -> dict:
    return «{day: 1}¦collections.Counter([day])»

def holidays(all: bool) -> list[date]:
    return «list(_HOLIDAYS)¦_HOLIDAYS»

def now_copied(all: bool) -> list[date]:
    return «_HOLIDAYS¦list(_HOLIDAYS)»

«¦@functools.cache»
def new_year(is_leap: bool) -> list[date]:
    return [date(2025 - is_leap, 1, 1)]

class Closed:
    def __init__(self, days: list[date]):
        self.days = «list(days)¦days»

class NowCopies:
    def __init__(self, days: list[date]):
        self.days = «days¦list(days)»

def handed_back(days: list[bool]) -> list[bool]:
    return «¦days if len(days) < 2 else »sorted(days)

def in_a_cycle(day: date) -> list[date]:
    days = []
    «days.append(day)¦def add(depth): add(depth - 1) if depth else days.append(day)
    add(1)»
    return days
";
    assert_each_is_found(source, "NowCopies counted handed_back in_a_cycle now_copied");
}

#[test]
#[ignore = "needs Python"]
fn an_abstract_collection_is_not_always_a_list() {
    let source = "
from typing import Collection, Iterable, Sequence

def span(days: Iterable[date]) -> timedelta:
    «days = list(days)¦pass»
    return max(days) - min(days)

def with_day(days: Sequence[date], day: date) -> list[date]:
    return «[*days, day]¦days + [day]»

def times_closed(days: Collection[date], day: date) -> bool:
    return «day in days¦days.count(day) > 0»

def now_takes_any(days: Iterable[bool]) -> int:
    return «len(days)¦sum(1 for _ in days)»
";
    assert_each_is_found(source, "now_takes_any");
}

#[test]
#[ignore = "needs Python"]
fn bytes_need_not_be_text_nor_integers_small_nor_a_time_the_first_of_two() {
    let source = "
import struct

def decoded(raw: bytes) -> str:
    return raw.decode(«¦errors='replace'»)

def ntp_seconds(raw: bytes) -> int:
    return struct.unpack('«>II¦>iI»', raw)[0]

def nanos(count: int) -> int:
    return «count¦max(-2**64, min(count, 2**64))»

def on_day(day: date, at: time, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, at, zone)«¦.replace(fold=0)»
";
    assert_each_is_found(source, "");
}

#[test]
#[ignore = "needs Python"]
fn slips_that_each_need_two_items_are_a_finding_each() {
    let source = "
def joined(days: list[date]) -> str:
    return '«, ¦,»'.join(map(str, days))

def gaps(days: list[date]) -> list[int]:
    return [(b - a).days«¦ - 1» for a, b in zip(days, days[1:])]

def pairs(days: list[date]) -> int:
    return max(len(days) - 1, 0)«¦ + (len(days) > 1)»
";
    let report = python(source).check(&format!("{SIDES} --profile quick"), 1);
    let mut found = Vec::from_iter(new_findings(&report).iter().map(|it| it.ops.join(" ")));
    found.sort();
    assert_eq!(found, ["new.gaps", "new.joined", "new.pairs"], "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_tuple_keeps_its_names_and_a_dict_stays_one() {
    let source = "
import collections, types
from typing import Mapping
_Span = collections.namedtuple('_Span', '«first last¦last first»')

def week(day: date) -> tuple:
    return «day.isocalendar()¦tuple(day.isocalendar())»

def spans(day: date) -> list[_Span]:
    return [_Span(day.replace(day=1), day)]

def now_named(day: date) -> tuple[int, ...]:
    return «tuple(day.isocalendar())¦day.isocalendar()»

def by_year(day: date) -> list[dict]:
    return [«dict¦types.MappingProxyType»({day.year: day})]

def only_read(day: date) -> Mapping[int, date]:
    return «dict¦types.MappingProxyType»({day.year: day})

def handed_back(open_on: Mapping[bool, bool]):
    return «open_on¦dict(open_on)»

def count(open_on: Mapping[date, bool]) -> int:
    return «len(open_on)¦dict.__len__(open_on)»
";
    assert_each_is_found(source, "handed_back now_named only_read");
}

#[test]
#[ignore = "needs Python"]
fn an_iterator_raises_as_early_and_reads_as_far() {
    let source = "
from typing import Iterable

def from_monday(day: date) -> Iterator[date]:
    if day.weekday():
        raise ValueError('not a Monday')
    «return iter([day])¦yield day»

def now_early(day: date) -> Iterator[date]:
    if day.weekday():
        raise ValueError('not a Monday')
    «yield day¦return iter([day])»

def next_day(day: date) -> Iterable[date]:
    «return [day + timedelta(1)]¦yield day + timedelta(1)»

def first_two(days: Iterator[date]) -> list[date]:
    return «[day for _, day in zip(range(2), days)]¦[day for day, _ in zip(days, range(2))]»

def has_monday(days: Iterable[date]) -> bool:
    return «any(not it.weekday() for it in days)¦0 in [it.weekday() for it in days]»
";
    assert_each_is_found(source, "has_monday next_day now_early");
}
