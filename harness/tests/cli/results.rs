//! What counts of a result, beyond the values that it prints as.

use crate::functions::write_crate;
use crate::slips::{assert_each_is_found, ops, versions};
use crate::support::{Folder, new_findings};

#[test]
#[ignore = "needs Python"]
fn results_that_print_alike_differ_if_a_caller_can_tell() {
    let source = "
from typing import Iterable, NamedTuple

class Unit(enum.Enum):
    DAY = 1

class Part(enum.Enum):
    DAY = 1

class Fiscal(date):
    pass

class Week(NamedTuple):
    year: int
    week: int

«¦class Word(str, enum.Enum):
    EARLY = 'early'»

def by_day(days: list[date]) -> dict[date, int]:
    return {day: day.day for day in «sorted(days)¦days»}

def wall_clock(at: datetime, zone: ZoneInfo) -> datetime:
    return at.astimezone(zone).replace(tzinfo=None«¦, fold=0»)

def share(is_half: bool):
    return «0.5¦Decimal('0.5')» if is_half else None

def unit(is_day: bool):
    return «Unit¦Part».DAY if is_day else None

def name(is_day: bool):
    return «Unit.DAY¦'DAY'» if is_day else None

def fiscal(day: date) -> date:
    return «Fiscal¦date»(day.year, day.month, day.day)

def week(day: date) -> tuple:
    return «Week¦tuple»(«*¦»day.isocalendar()[:2])

def eastern(day: date) -> datetime:
    return datetime.combine(day, time(), timezone(timedelta(hours=-5), '«EST¦CDT»'))

def zone(is_east: bool):
    return timezone(timedelta(hours=«-5¦-4»), 'EST') if is_east else None

def kind(is_day: bool):
    return «Unit¦Part» if is_day else None

class Start:
    __slots__ = 'day'

class Term(Start):
    __slots__ = ('count',)

    def __init__(self, day: date):
        self.day, self.count = day.«day¦month», 1

def local(day: date):
    class Day:
        def __init__(self):
            self.kind, self._number = 'day', day.«day¦month»

    return Day()

def closed(day: date):
    return «set¦frozenset»([day])

def twice(day: date) -> list[date]:
    return «[day, day]¦iter([day, day])»

def sound(day: date) -> Iterable[tuple]:
    record = dict(«year=day.year, day=day.day¦day=day.day, year=day.year»)
    «return [¦yield from [»(record, «'early'¦Word.EARLY»)]
";
    assert_each_is_found(source, "Fiscal Week sound");
}

#[test]
#[ignore = "needs Python"]
fn an_iterator_is_read_past_any_usual_cap() {
    let source = "
def ticks(is_capped: bool) -> Iterator[int]:
    return iter(range(«10_000¦9999» if is_capped else 10**9))

def hours(is_leap: bool):
    yield from range(«8784¦8760» if is_leap else 8760)
";
    let report = assert_each_is_found(source, "");
    assert!(report.findings.iter().all(|it| it.example.args["items_read"] == 12_000), "{report}");
}

#[test]
#[ignore = "builds crates"]
fn a_crates_errors_long_iterators_and_second_names_count() {
    let source = "
        #[derive(Debug)]
        pub enum Error { Late(u8), Early, Text(«String¦std::num::ParseIntError») }
        #[derive(Debug)]
        pub struct Refusal { at: u8, why: &'static str }
        impl Refusal {
            pub fn at(&self) -> u8 { self.at }
            pub fn why(&self) -> &str { «self.why¦\"reworded\"» }
        }
        pub fn late(day: u8) -> Result<u8, Error> { if day > 28 { Err(Error::Late(day - «28¦27»)) } else { Ok(day) } }
        pub fn early(day: u8) -> Result<u8, Refusal> { day.checked_sub(9).ok_or(Refusal { at: day« + 1¦», why: \"\" }) }
        pub fn each(day: u8) -> Vec<Result<u8, Error>> { vec![Ok(day), Err(«Error::Early¦Error::Late(0)»)] }
        pub fn ticks(step: u8) -> impl Iterator<Item = u32> { (0..«10_000¦9999»).map(move |it| it * u32::from(step)) }
        pub fn number(text: &str) -> Result<u8, Error> { text.parse().map_err(|it| Error::Text(«format!(\"{it}\")¦it»)) }
        pub fn worded(day: u8) -> Result<u8, Refusal> { day.checked_sub(9).ok_or(Refusal { at: 0, why: \"\" }) }
        pub fn next(day: u8) -> u8 { day.wrapping_add(1) }
        pub fn previous(day: u8) -> u8 { day.wrapping_sub(1) }
        pub use «next¦previous» as tomorrow;
        pub fn twice(day: u8) -> Vec<Option<Option<u8>>> { vec![Some(Some(day)), «Some(None)¦None»] }
        pub struct Days(pub i8);
        impl std::ops::Neg for &Days { type Output = i16; fn neg(self) -> i16 { «-¦»i16::from(self.0) } }
        impl From<&Days> for i64 { fn from(days: &Days) -> i64 { i64::from(days.0) * «24¦25» } }
        mod inner { #[derive(Debug)] pub struct Rule(pub u8); }
        pub fn rule(day: u8) -> inner::Rule { inner::Rule(day) }
        pub trait Span { fn days(&self) -> u8; }
        impl dyn Span { pub fn hours(&self) -> u8 { self.days() * «24¦25» } }
        pub fn stable(mut days: Vec<u8>) -> Vec<u8> { days.«sort_by_key¦sort_unstable_by_key»(|it| it % 2); days }
        pub fn utf8(raw: &[u8]) -> bool { «std::str::from_utf8(raw).is_ok()¦true» }
        pub fn wider(text: «&str¦impl AsRef<[u8]>») -> usize { text«¦.as_ref()».len() }
        pub fn narrow(days: «i64¦i8») -> i64 { days.into() }
        #[macro_export] macro_rules! days { ($count:expr) => { $count * 86400 } }
        «#[macro_export] macro_rules! hours { ($count:expr) => { $count * 3600 } }¦»";
    let [old, new] = versions(source);
    let [old, new] = [write_crate("errors-old", "", &old), write_crate("errors-new", "", &new)];
    let sides = format!("'path:{}' --against 'path:{}'", new.display(), old.display());
    let report = Folder::new().check(&format!("{sides} --profile quick"), 1);
    assert_eq!(
        ops(&report, true),
        "Days.i64.ref.into Days.ref.neg each early late stable ticks tomorrow twice utf8"
    );
    assert_eq!(ops(&report, false), "narrow next number previous rule wider worded");
    assert!(new_findings(&report).iter().any(|it| it.title.ends_with(".hours.macro")), "{report}");
    for gap in [".days.macro", ".inner.Rule", ".Span.dyn"] {
        assert!(report.operations.iter().any(|it| it.op.ends_with(gap)), "{report}");
    }
    assert!(report.notes.iter().any(|it| it.contains("narrow (days: what only")), "{report}");
}
