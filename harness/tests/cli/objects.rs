//! A function that takes one of the user's own types gets it made in each way that a caller has.

use timeproof_engine::report::Finding;

use crate::functions::write_crate;
use crate::slips::{SIDES, assert_each_is_found, ops, python, versions};
use crate::support::{Folder, new_findings};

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
        "DAYS Minutes.bool.rem Minutes.ref.into_iter Rule.by_constant Rule.by_daily Rule.by_monthly \
         Rule.by_parser Stored.serialize Target.clear Target.settle latest"
    );
    let flags = "--cases 500 --op '*.settle' --op '*.sound' --exclude billing.settle";
    assert_eq!(ops(&Folder::new().check(&format!("{sides} {flags}"), 0), false), "Rule.sound");
}
