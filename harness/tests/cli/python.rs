//! Python files and packages whose own functions are compared.

use timeproof_engine::report::{FindingStatus, Status};

use crate::functions::{changed, reason};
use crate::support::{Folder, finish, new_findings};

pub const BILLING: &str = "
import calendar
from datetime import date, datetime, timedelta, timezone

def add_months(start: date, months: int) -> date:
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    last = calendar.monthrange(year, month + 1)[1]
    return date(year, month + 1, min(start.day, last))

def tomorrow(at: datetime) -> datetime:
    return at + timedelta(days=1)
";
pub const NO_CLAMP: (&str, &str) = ("min(start.day, last)", "start.day");
const HOURS: (&str, &str) = (
    "return at + timedelta(days=1)",
    "utc = at.astimezone(timezone.utc) if at.tzinfo else at
    later = utc + timedelta(hours=24)
    return later.astimezone(at.tzinfo) if at.tzinfo else later",
);
const SIDES: &str = "path:new.py --against path:old.py";

fn folder(old: &str, changes: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("old.py", old);
    folder.write("new.py", changed(old, changes));
    folder
}

#[test]
#[ignore = "needs Python"]
fn one_slip_is_one_finding_on_every_seed() {
    let slips = [
        (NO_CLAMP, "new.add_months", 3),
        (HOURS, "new.tomorrow", 3),
        (("min(start.day, last)", "min(start.day, 30)"), "new.add_months", 1),
    ];
    for (slip, op, seeds) in slips {
        let folder = folder(BILLING, &[slip]);
        for seed in 0..seeds {
            let report = folder.check(&format!("{SIDES} --profile quick --seed {seed}"), 1);
            assert_eq!(
                Vec::from_iter(report.findings.iter().map(|it| &it.ops[..])),
                [[op]],
                "{seed}"
            );
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn an_equal_rewrite_passes_and_what_is_risky_is_never_called() {
    let others = "
import enum, os, pathlib, random, time, typing
from zoneinfo import ZoneInfo
print('a line that is no reply')

class Plan(enum.Enum):
    MONTHLY = 1
    YEARLY = 12

def label(day: 'date', style: typing.Literal['us', 'uk'], plan: Plan, *, long: bool = False) -> str:
    return f'{day} {style} {plan.value} {long}'

def hour_in(at: datetime, zone: ZoneInfo, shift: typing.Optional[timedelta]) -> set[int]:
    return {at.astimezone(zone).hour, (at + (shift or timedelta())).hour}

def scribble(day: date) -> int:
    return pathlib.Path('scribbled').write_text('x')

def now() -> int: return int(time.time())
def toss(day: date) -> bool: return random.random() < 0.5
def forever(day: date) -> int: time.sleep(1000)
def wipe(folder: pathlib.Path) -> int: os.abort()
def read(path: str) -> int: os.abort()
def each(call: typing.Callable[[], int] = int) -> int: os.abort()
async def later(day: date) -> int: os.abort()
def log(day: date) -> None: os.abort()
def bare(): os.abort()
";
    let rewrite = [
        ("min(start.day, last)", "last if start.day > last else start.day"),
        (
            "(at: datetime) -> datetime:\n    return at",
            "(now: datetime, unused: int = 0) -> datetime:\n    return now",
        ),
    ];
    let folder = folder(&[BILLING, others].concat(), &rewrite);
    let report = folder.check(&format!("{SIDES} --profile quick --timeout 1s"), 0);
    let compared = report.operations.iter().filter(|it| it.status == Status::Compared);
    assert_eq!(
        Vec::from_iter(compared.map(|it| it.op.as_str())).join(" "),
        "new.Plan.MONTHLY new.Plan.YEARLY new.add_months new.hour_in new.label new.scribble new.tomorrow"
    );
    for (function, why) in [
        ("now", "disagrees with itself"),
        ("toss", "disagrees with itself"),
        ("forever", "hangs"),
        ("wipe", "takes a path"),
        ("read", "may be a path"),
        ("each", "takes a callback"),
        ("later", "async"),
        ("log", "returns nothing"),
        ("bare", "no annotations"),
    ] {
        assert!(reason(&report, function).contains(why), "{function}");
    }
    assert!(!folder.path("scribbled").exists() && !folder.path("__pycache__").exists());
}

#[test]
#[ignore = "needs Python"]
fn a_flaw_on_just_one_side_cannot_pass() {
    let check = |body: &str, status| {
        let old = "import time\nfrom datetime import date\ndef age(day: date) -> int:\n    return day.year\n";
        let folder = folder(old, &[("return day.year", body)]);
        folder
            .run(&format!("check {SIDES} --profile quick --timeout 0.5"))
            .ends_with(status)
            .stdout
            .clone()
    };
    assert!(check("return time.time_ns()", 2).contains("new.age"));
    assert!(check("return time.time_ns() if day.day == 29 else day.year", 1).contains("new.age"));
    assert!(check("time.sleep(99 * (day.day == 29)); return day.year", 1).contains("hangs"));
}

#[test]
#[ignore = "needs Python"]
fn text_is_learned_from_the_modules_own_strings_and_a_changed_default_is_found() {
    let old = "
import re
from datetime import timedelta
UNITS = {'sennight': 7, 'fortnight': 14, 'day': 1}

def parse(text: str) -> timedelta:
    '''Reads the like of `after 2 day(s) hence`.'''
    found = re.fullmatch(r'after (\\d{1,3}) (\\w+)\\(s\\) hence', text)
    if not found or found[2] not in UNITS:
        raise ValueError(text)
    return timedelta(days=int(found[1]) * UNITS[found[2]])

def grace(days: int = 30) -> int:
    return days

def gone(day) -> int:
    return 1
";
    let slips =
        [("'fortnight': 14", "'fortnight': 15"), ("= 30", "= 31"), ("def gone", "def fresh")];
    let report = folder(old, &slips).check(&format!("{SIDES} --profile quick"), 1);
    let mut found = Vec::from_iter(
        new_findings(&report).into_iter().map(|it| (&*it.example.op, &*it.example.subject.text)),
    );
    found.sort();
    assert_eq!(
        found,
        [("new.gone", "there is no new.gone"), ("new.grace", "31"), ("new.parse", "PT1296000S")]
    );
    assert!(report.notes.iter().any(|note| note.ends_with("new.fresh")));
}

#[test]
#[ignore = "needs Python"]
fn a_package_is_loaded_from_its_folder_in_the_users_environment() {
    let folder = Folder::new();
    let mut venv = std::process::Command::new("python3");
    venv.args(["-m", "venv", "--without-pip"]).arg(folder.path(".venv"));
    finish(venv, "").ends_with(0);
    let python =
        std::fs::read_dir(folder.path(".venv/lib")).unwrap().next().unwrap().unwrap().file_name();
    folder.write(&format!(".venv/lib/{}/site-packages/only_here.py", python.display()), "");
    for (place, source) in [
        ("old/billing", BILLING.into()),
        ("new/billing", changed(BILLING, &[NO_CLAMP])),
        ("copy", BILLING.into()),
    ] {
        folder.write(
            &format!("{place}/__init__.py"),
            "import only_here\nfrom billing.rules import add_months\n",
        );
        folder.write(&format!("{place}/rules.py"), source);
    }
    let run = |line: &str| {
        let mut command = folder.command(line);
        command.env_remove("VIRTUAL_ENV").env("PYTHONPATH", "new");
        finish(command, "")
    };
    run("check path:new/billing --against path:old/billing --profile quick").ends_with(1);
    let report = folder.report();
    assert_eq!(report.findings[0].ops, ["billing.add_months"]);
    assert_eq!(report.operations[1].op, "billing.rules.tomorrow");
    run("check path:new/billing --against path:copy").ends_with(2).says("of the other side");
    folder.write("broken.py", "import not_installed");
    run("check path:broken.py --against path:copy").ends_with(2).says("not_installed");
}

#[test]
#[ignore = "needs Python"]
fn shards_of_functions_merge_into_the_whole_run() {
    let folder = folder(BILLING, &[NO_CLAMP]);
    let whole = folder.check(&format!("{SIDES} --cases 3000"), 1);
    for shard in 1..=2 {
        folder.run(&format!("check {SIDES} --cases 3000 --shard {shard}/2 --out {shard}"));
    }
    folder.run("merge 1 2 --out reports/latest").ends_with(1);
    assert_eq!(folder.report().findings, whole.findings);
}

#[test]
#[ignore = "needs Python"]
fn a_fault_that_comes_and_goes_is_a_finding_but_a_clock_or_chance_on_both_sides_is_none() {
    let source = |body: &str| {
        let head = "import itertools, random, time\nfrom datetime import date\n";
        format!("{head}calls = itertools.count(1)\ndef age(day: date) -> int:\n    return {body}\n")
    };
    let check = |old: &str, new: &str, status| {
        let folder = Folder::new();
        folder.write("old.py", source(old));
        folder.write("new.py", source(new));
        folder.check(&format!("{SIDES} --cases 20000"), status)
    };
    for fault in ["next(calls) == 4000", "random.random() < 0.002"] {
        let report = check("day.year", &format!("day.year + ({fault})"), 1);
        assert!(report.notes.iter().any(|it| it.contains("may not replay")), "{fault}");
    }
    // Each date's answer moves on once a minute, at a time of its own.
    let minutes = "int(time.time() + day.toordinal() * 0.0137) // 60";
    check(minutes, minutes, 0);
    let chance = "day.year + (day.day == 17 and random.random() < 0.5)";
    assert!(check(chance, chance, 0).notes.iter().any(|it| it.contains("were not compared")));
    // So few that each is alone in its batch, and its first repeat often comes out the same.
    let rare = "day.year + (day.toordinal() % 1009 == 17 and random.random() < 0.5)";
    check(rare, rare, 0);
}

#[test]
#[ignore = "needs Python"]
fn an_entry_is_held_to_its_draws_though_the_functions_examples_follow_its_code() {
    let old = "
from datetime import date
SAMPLE = '2024-02-29'

def day_number(text: str) -> int:
    day = date.fromisoformat(text)
    return day.toordinal()
";
    let scattered =
        ("day.toordinal()", "day.toordinal() + (hash(day.toordinal() ** 3) % 11 < 2) * day.day");
    let other_samples = ("SAMPLE =", "OTHERS = ['1999-12-31', '20010203', 'noon']\nSAMPLE =");
    let folder = folder(old, &[scattered]);
    let args = format!("{SIDES} --cases 20000 --known known.toml");
    folder.write("known.toml", "");
    let before = folder.check(&args, 1).define;
    folder.run("accept --all --verdict by-design --reason Meant").ends_with(0);

    folder.write("new.py", changed(old, &[scattered, other_samples]));
    assert_ne!(folder.check(&args, 0).define, before);
    let rare = ("return day", "return (day.day == 17) * 20 + day");
    folder.write("new.py", changed(old, &[scattered, other_samples, rare]));
    let report = folder.check(&args, 1);
    let stale = report.findings_of(FindingStatus::Stale).next().unwrap();
    assert!(stale.reason.as_ref().unwrap().contains("changed too"), "{:?}", stale.reason);
    folder.run(&stale.replay).ends_with(1).says("stale");
}

#[test]
#[ignore = "needs Python"]
fn a_parser_gets_text_in_the_format_that_its_code_names() {
    let old = "
from datetime import datetime

def logged_at(text: str) -> datetime:
    at = datetime.strptime(text, '%d/%b/%Y:%H:%M:%S.%f')
    return at
";
    let slip = ("return at", "return at.replace(day=16) if (at.month, at.day) == (7, 17) else at");
    let report = folder(old, &[slip]).check(&format!("{SIDES} --cases 30000"), 1);
    let text = new_findings(&report)[0].example.args["text"].as_str().unwrap().to_lowercase();
    assert!(text.starts_with("17/jul/"), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn a_slip_at_a_date_or_a_number_that_the_code_names_is_found() {
    let old = "
from datetime import date, datetime, timedelta
NEW_TARIFF = date(2031, 7, 21)
GRACE = timedelta(minutes=437)

def is_new(day: date) -> bool:
    return day >= NEW_TARIFF

def is_new_text(text: str) -> bool:
    return NEW_TARIFF <= date.fromisoformat(text)

def is_late(due: datetime, paid: datetime) -> bool:
    return paid.replace(tzinfo=None) - due.replace(tzinfo=None) > GRACE

def is_long(wait: timedelta) -> bool:
    return GRACE < wait

def may_retire(born: date, on: date) -> bool:
    return (on.year - 67, on.month, on.day) >= (born.year, born.month, born.day)
";
    let slips = [
        ("day >= NEW", "day > NEW"),
        ("TARIFF <= date", "TARIFF < date"),
        ("> GRACE", ">= GRACE"),
        ("GRACE < wait", "GRACE <= wait"),
        (">= (born", "> (born"),
    ];
    let report = folder(old, &slips).check(&format!("{SIDES} --profile quick"), 1);
    assert!(report.operations.iter().all(|it| it.mismatches > 0), "{:?}", report.operations);
    assert_eq!(report.operations.len(), slips.len());
}
