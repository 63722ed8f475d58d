//! From many mismatches to a few findings.

use std::collections::BTreeSet;

use timeproof_engine::report::{Finding, Report};
use timeproof_kit::outcome::Kind;

use crate::slips::{SIDES, python};
use crate::support::{Folder, TIMEPROOF, args_of, faulty, new_findings, planted};

fn check(mode: &str, status: i32) -> Report {
    Folder::new().check(&format!("{} --against chrono --cases 10000", faulty(mode)), status)
}

fn examples(report: &Report) -> Vec<String> {
    report.findings.iter().map(args_of).collect()
}

#[test]
fn a_threshold_is_found_exactly() {
    assert_eq!(examples(&check("threshold", 1)), ["3456-07-08"]);
}

#[test]
fn one_cause_in_two_operations_is_one_finding() {
    let report = check("leap-day", 1);
    assert_eq!(examples(&report), ["1972-02-29"]);
    assert_eq!(report.findings[0].ops, ["date.ordinal", "datetime.ordinal"]);
    assert_eq!(report.findings[0].tags, ["leap-day"]);
}

#[test]
fn a_wide_fault_does_not_hide_a_narrow_one() {
    assert_eq!(examples(&check("wide-and-narrow", 1)), ["2021-01-01", "1972-02-29"]);
}

#[test]
fn a_parsers_fault_is_shown_on_plain_text() {
    let report = check("day-of-year", 1);
    assert_eq!(examples(&report), ["%Y-%j 2001-034"]);
    assert_eq!(report.findings[0].tags, ["%j"]);
}

#[test]
fn an_undeclared_range_is_one_finding() {
    let report = check("range", 1);
    assert_eq!((report.findings.len(), report.subject.years), (1, (1, 9999)));
    assert_eq!(report.findings[0].tags, ["outside-range"]);
}

#[test]
fn a_declared_range_is_skipped_and_counted() {
    let report = check("declared-range", 0);
    assert!(report.skipped > 10_000 && report.comparisons > 40_000);
}

#[test]
fn a_fault_at_a_subjects_own_limit_is_not_put_down_to_range() {
    let report = check("range-and-panic", 1);
    let mut panics =
        report.findings.iter().filter(|finding| finding.example.subject.kind == Kind::Panic);
    assert_eq!(
        (panics.next().map(args_of).as_deref(), report.findings.len()),
        (Some("9999-12-31"), 2)
    );
}

#[test]
fn two_faults_with_no_tag_between_them_stay_apart() {
    assert_eq!(examples(&check("two-years", 1)), ["2038-01-01", "2005-01-01"]);
}

fn titles(faults: &str, flags: &str) -> Vec<String> {
    let report = Folder::new().check(&format!("{} --against core {flags}", planted(faults)), 1);
    let titles = report.findings.iter().map(|finding| finding.title.replace("timeproof-", ""));
    titles.collect()
}

#[test]
fn each_fault_of_one_operation_has_a_title_that_says_what_differs_and_when() {
    let faults = "date.ordinal/year=1500..1599/+7 date.ordinal/month=2&day=29/-1 \
                  date.ordinal/ordinal=366/refuse";
    assert_eq!(
        titles(faults, "--op date.ordinal --cases 20000"),
        [
            "On 29 February, planted's date.ordinal gives a number that is 1 less than core's",
            "When date is from 1500-01-01 to 1599-12-31, planted's date.ordinal gives a number \
             that is 7 more than core's",
            "When the day of the year of date is 366, planted's date.ordinal refuses where \
             core's answers",
        ]
    );
}

#[test]
fn a_fault_under_one_that_is_everywhere_is_found_by_its_amount() {
    let faults = "date.day0/always/+1 date.day0/year=2005/+2";
    assert_eq!(
        titles(faults, "--op date.day0 --cases 20000"),
        [
            "planted's date.day0 gives a number that is 1 more than core's",
            "When date is from 2005-01-01 to 2005-12-31, planted's date.day0 gives a number that \
             is 3 more than core's",
        ]
    );
}

/// No feature shows a year's last two digits, so a `century` has no exact rule.
#[test]
fn faults_that_no_condition_tells_apart_are_found_by_their_amounts() {
    for (first, second, amounts) in [
        ("century=37/+1", "century=73/+5", ["is 1 more than", "is 5 more than"]),
        ("always/+1", "century=73/+3", ["is 1 more than", "is 4 more than"]),
        ("always/+1", "remainder=7/+1", ["is 1 more than", "is 2 more than"]),
        ("century=37/+7", "century=73/+28", ["is 7 more than", "is 28 more than"]),
        ("century=37/+14", "century=73/+45", ["is 14 more than", "is 45 more than"]),
        ("remainder=3/+20", "century=73/+ordinal", ["is 20 more than", "another number than"]),
        ("century=37/+7", "century=73/zero", ["is 7 more than", "another number than"]),
    ] {
        let faults = format!("date.ordinal/{first} date.ordinal/{second}");
        let titles = titles(&faults, "--op date.ordinal --cases 20000");
        for amount in amounts {
            assert!(titles.iter().any(|title| title.contains(amount)), "{faults}: {titles:?}");
        }
    }
}

#[test]
fn a_slip_of_one_amount_is_told_from_one_that_follows_the_zone() {
    let faults = "canary:day-of-24-hours zoned.add_days/remainder=61/second-later";
    let titles = titles(faults, "--op zoned.add_days --cases 10000 --no-corpus");
    for amount in ["is 1 s later than", "is a clock change away from"] {
        assert!(titles.iter().any(|title| title.contains(amount)), "{titles:?}");
    }
}

#[test]
fn the_sum_of_a_slip_and_a_clock_change_is_no_further_finding() {
    let faults = "canary:gap-goes-back zoned.from_local/remainder=11/second-later";
    let titles = titles(faults, "--op zoned.from_local --cases 20000 --no-corpus");
    assert_eq!(titles.len(), 2, "{titles:?}");
    assert!(titles.iter().any(|title| title.contains("is 1 s later than")), "{titles:?}");
}

#[test]
fn amounts_that_one_slip_may_give_are_one_finding_whose_title_has_them_all() {
    let faults = "date.day0/remainder=..40/+1 date.day0/remainder=..20/+1";
    assert_eq!(
        titles(faults, "--op date.day0 --cases 20000"),
        ["planted's date.day0 sometimes gives a number that is 1 more or 2 more than core's"]
    );
}

#[test]
fn a_scattered_panic_does_not_blur_one_that_has_an_exact_rule() {
    let faults = "date.day0/century=59/panic date.day0/month=12/panic";
    let titles = titles(faults, "--op date.day0 --cases 20000");
    assert!(titles[0].starts_with("When the month of date is December, "), "{titles:?}");
    assert!(titles[1].contains("sometimes panics"), "{titles:?}");
}

#[test]
fn a_fault_in_shared_code_is_one_finding_and_two_unrelated_ones_are_two() {
    let (ops, flags) =
        ("date.{ordinal,weekday,day,succ_opt}", "--op 'date.{o,we,d,s}*' --cases 3000");
    assert_eq!(titles(&format!("{ops}/month=2&day=29/day-before"), flags).len(), 1);
    assert_eq!(titles("date.{ordinal,day}/month=2&day=29/+1", flags).len(), 2);
}

#[test]
fn faults_with_no_rule_are_joined_by_the_values_on_which_they_show() {
    let ops = "date.{succ_opt,weekday,num_days_from_ce}";
    let flags = format!("--op '{ops}' --cases 5000");
    let findings = |faults: String| {
        let report =
            Folder::new().check(&format!("{} --against core {flags}", planted(&faults)), 1);
        let mut ops = Vec::from_iter(report.findings.iter().map(|it| it.ops.len()));
        ops.sort();
        ops
    };
    assert_eq!(findings(format!("{ops}/remainder=..9/day-before")), [3]);
    // Two functions may be wrong on the same days by chance, and a third is wrong on others.
    let (two, third) = ("date.{succ_opt,weekday}", "date.num_days_from_ce");
    let faults = format!("{two}/remainder=..9/day-before {third}/remainder=50..59/day-before");
    assert_eq!(findings(faults), [1, 1, 1]);
    // One function's own fault lies within the shared one, but has another amount.
    let faults = format!("{ops}/remainder=..29/day-before {third}/remainder=..4/+45");
    assert_eq!(findings(faults), [1, 3]);
}

#[test]
fn a_function_that_has_the_wrong_answer_of_another_in_its_own_shares_its_finding() {
    let ops = "date.{week_last_day,week_days}";
    let flags = format!("--op '{ops}' --cases 5000");
    assert_eq!(titles(&format!("{ops}/remainder=..9/day-before"), &flags).len(), 1);
}

#[test]
fn a_century_that_is_guessed_otherwise_is_not_joined_to_one_that_is_ignored() {
    let flags = "--op '{date,datetime}.parse_*' --cases 5000 --no-corpus --no-opinions";
    let report = Folder::new().check(&format!("jiff --against chrono {flags}"), 1);
    let finding = report.findings.iter().find(|it| it.example.args["text"] == "69-02-03").unwrap();
    assert_eq!(finding.ops.len(), 4);
    let formats = finding.causes.iter().map(|it| it.example.args["format"].as_str().unwrap());
    assert!(!String::from_iter(formats).contains('C'), "{:?}", finding.causes);
}

#[test]
fn a_slip_in_shared_code_stays_one_finding_at_the_edges_of_its_range() {
    // On 1 January the day before is in another year, and the first date has no day before it.
    let ops = "date.{ordinal*,weekday,to_string,with_month*,checked_*_days,year_ce}";
    let flags = format!("--op '{ops}' --cases 5000");
    assert_eq!(titles(&format!("{ops}/year=..-1/day-before"), &flags).len(), 1);
}

#[test]
fn one_wrong_value_is_one_finding_whichever_form_the_right_one_has() {
    let flags = "--op date.checked_add_days --cases 20000";
    let titles = titles("date.checked_add_days/year=1500..1599/zero", flags);
    assert_eq!(titles.len(), 1);
    assert!(titles[0].starts_with("When date is from 1500-01-01 to 1599-12-31,"), "{titles:?}");
}

#[test]
fn a_wide_rule_keeps_the_end_at_which_a_narrow_fault_lies() {
    let faults = "date.day0/year=1500..1599/+1 date.day0/year=1599/+7";
    let titles = titles(faults, "--op date.day0 --cases 100000");
    assert!(titles.iter().all(|title| title.contains("-01-01 to 159")), "{titles:?}");
}

#[test]
fn rules_that_put_the_same_rare_dates_in_other_words_are_one_finding() {
    let ops = "offset.{weekday,day,timestamp,date_naive,iso_week}";
    let flags = format!("--op '{ops}' --cases 20000");
    assert_eq!(titles(&format!("{ops}/month=12&day=31/day-before"), &flags).len(), 1);
}

#[test]
fn three_slips_in_a_zone_are_not_taken_for_shared_code() {
    let canaries =
        ["day-of-24-hours", "day-starts-at-the-same-offset", "month-starts-whole-days-back"];
    let faults = canaries.map(|name| format!("canary:{name}")).join(" ");
    let flags = "--op 'zoned.{add_days,start_of_day,start_of_month}' --cases 3000 --no-corpus";
    let titles = titles(&faults, flags);
    for op in ["add_days", "start_of_day", "start_of_month"] {
        assert!(titles.iter().any(|title| title.contains(op)), "{titles:?}");
    }
}

#[test]
fn each_of_many_specifiers_that_print_otherwise_leads_a_finding_of_its_own() {
    let flags = "--op '{date,datetime,format}.format' --cases 5000 --no-corpus --no-opinions";
    let report = Folder::new().check(&format!("jiff --against chrono {flags}"), 1);
    let printed = report.findings.iter().filter(|it| it.example.reference.kind == Kind::Ok);
    let printed = Vec::from_iter(printed.filter(|it| it.example.subject.kind == Kind::Ok));
    // These differ only on some values, such as a negative year or an offset with seconds.
    for specifier in ["%Y", "%y", "%C", "%D", "%G", "%g", "%r", "%.f", "%Z", "%z", "%:z", "%:::z"] {
        let leads = printed.iter().filter(|it| it.example.args["format"] == specifier);
        assert_eq!(leads.count(), 1, "{specifier}");
    }
    assert!(printed.iter().flat_map(|it| &it.causes).all(|it| !it.scope.whole_operation));
}

#[test]
fn a_scattered_fault_under_all_specifiers_is_one_finding() {
    for (op, fault) in [
        ("datetime.format", "remainder=3/day-before"),
        ("datetime.format", "remainder=..50/day-before"),
        ("datetime.format", "century=37/day-before"),
        ("format.format", "remainder=3/second-later"),
    ] {
        let titles = titles(&format!("{op}/{fault}"), &format!("--op {op} --cases 20000"));
        assert_eq!(titles.len(), 1, "{fault}: {titles:?}");
    }
}

#[test]
fn a_refusal_with_no_exact_rule_is_known_by_its_long_message_in_any_function() {
    let flags = "--op 'round.*duration_*' --cases 3000 --no-corpus --no-opinions";
    let report = Folder::new().check(&format!("jiff --against chrono {flags}"), 1);
    for unit in ["to nanoseconds", "to seconds"] {
        let has_it = |title: &str| title.contains("sometimes") && title.contains(unit);
        assert_eq!(report.findings.iter().filter(|it| has_it(&it.title)).count(), 1, "{unit}");
    }
}

#[test]
fn a_part_with_no_rule_does_not_take_the_cases_of_one_that_differs_alike() {
    let flags = "--op format.to_rfc3339_opts --no-corpus --no-opinions";
    let report = Folder::new().check(&format!("jiff --against chrono {flags}"), 1);
    // jiff prints six digits for each negative year, and one draw in twenty has one that it holds.
    let negative = report.findings.iter().find(|it| it.tags == ["year<0"]).unwrap();
    assert!(negative.count > 5000, "{}", negative.count);
}

#[test]
fn two_scattered_faults_with_their_own_conditions_are_two_findings() {
    let flags = "--op time.padded --no-corpus --no-opinions";
    let report = Folder::new().check(&format!("jiff --against chrono {flags}"), 1);
    // jiff heeds a precision, and drops the zeros at the end of a fraction.
    for reason in ["With a precision", "With a fraction"] {
        assert!(report.findings.iter().any(|it| it.title.starts_with(reason)), "{report}");
    }
}

#[test]
fn a_few_cases_that_only_their_amount_sets_apart_keep_it_in_their_scope() {
    let flags = "--op datetime.parse_and_remainder --no-opinions";
    let report = Folder::new().check(&format!("jiff --against chrono {flags}"), 1);
    let scopes = report.findings.iter().flat_map(|it| &it.causes).map(|it| &it.scope);
    let differs = scopes.filter(|it| it.whole_operation).flat_map(|it| &it.differs);
    let of_years = Vec::from_iter(differs.filter(|it| it.starts_with("year")));
    assert_eq!(of_years, ["year: -100, and in later parts"]);
}

#[test]
fn ids_and_titles_do_not_change_with_the_seed() {
    let faults =
        planted("date.day/year=2005&month=3/+1 canary:months-spill-over canary:pdt-is-pst");
    let findings = |seed| {
        let ops = "--op date.day --op date.checked_add_months --op parse.parse_from_rfc2822";
        let report = Folder::new().check(&format!("{faults} {ops} --cases 30000 --seed {seed}"), 1);
        BTreeSet::from_iter(report.findings.into_iter().map(|it| (it.id, it.title)))
    };
    let first = findings(1);
    assert_eq!(first.len(), 3, "{first:?}");
    assert_eq!([findings(2), findings(3)], [first.clone(), first]);
}

#[test]
fn a_library_gives_the_same_findings_however_it_is_attached() {
    let findings = |subject: &str| {
        let flags = "--against chrono --op 'date.*' --op 'delta.{sub,hours}' --cases 1000";
        let report = Folder::new().check(&format!("{subject} {flags} --no-opinions"), 1);
        Vec::from_iter(report.findings.into_iter().map(|it| (it.id, it.title, it.count, it.causes)))
    };
    assert_eq!(findings("jiff"), findings(&format!("\"exec:'{TIMEPROOF}' serve jiff\"")));
}

#[test]
#[ignore = "needs Python"]
fn functions_that_differ_on_the_same_days_are_one_finding_only_if_they_share_a_change() {
    let source = "
def _is_off(day: date) -> bool:
    return day.weekday() «>=¦>» 5
def pay(day: date) -> int:
    return 2 if _is_off(day) else 1
def hours(day: date) -> int:
    return 0 if _is_off(day) else 8
def fee(day: date) -> int:
    return 7 * (day.weekday() «>=¦>» 5)

@dataclass
class Loan:
    is_fixed: bool
    def days(self, day: date) -> int:
        return «day.day¦min(day.day, 30)»
    def left(self, day: date) -> int:
        return «31 - day.day¦max(31 - day.day, 1)»
    def months(self, day: date) -> int:
        return day.month«¦ + (day.day == 31)»
";
    let report = python(source).check(&format!("{SIDES} --profile quick"), 1);
    let mut found = Vec::from_iter(new_findings(&report).iter().map(|it| {
        let names = BTreeSet::from_iter(it.ops.iter().filter_map(|op| op.rsplit('.').next()));
        Vec::from_iter(names).join(" ")
    }));
    found.sort();
    assert_eq!(found, ["days", "fee", "hours pay", "left", "months"], "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_slip_is_one_finding_in_scattered_months_and_at_the_end_of_the_calendar() {
    let source = "
def quarter(day: date) -> int:
    return «(day.month - 1)¦day.month» // 3 + 1
def due(day: date) -> date:
    return day + timedelta(«30¦31»)
def reminder(day: date) -> date:
    «¦day - timedelta(400)»
    return day + timedelta(«-7¦-6»)
";
    let (folder, run) = (python(source), format!("{SIDES} --cases 20000"));
    let report = folder.check(&run, 1);
    let titles = |op: &str| {
        let own = new_findings(&report).into_iter().filter(|it| it.ops == [op]);
        Vec::from_iter(own.map(|it| it.title.as_str()))
    };
    let [quarter] = titles("new.quarter")[..] else { panic!("{report}") };
    assert!(quarter.contains("is March or June or September or December"), "{quarter}");
    // Its amount does not account for the second one's refusals.
    assert_eq!([titles("new.due").len(), titles("new.reminder").len()], [1, 2], "{report}");
    folder.run("accept --all --verdict by-design --reason meant").ends_with(0);
    folder.check(&format!("{run} --seed 7 --known known.toml"), 0);
}

#[test]
#[ignore = "needs Python"]
fn a_slip_for_a_default_is_one_finding_whether_or_not_that_is_passed() {
    let source = "
def due(day: date, days: Optional[int] = None) -> int:
    return day.day + («30¦31» if days is None else 0)

def label(day: date, short: bool = False) -> int:
    return day.day + (0 if short else «1¦3»)

def closed(day: date, days: Optional[list[bool]] = None) -> int:
    return day.day + (len(days) if days else «0¦3»)

def step(day: date, weeks: int = 2) -> int:
    return day.day + «0¦4 * (weeks == 2)»

def notice(day: date, months: int = «1¦6») -> int:
    return day.day + months
";
    let report = python(source).check(&format!("{SIDES} --profile quick"), 1);
    let expected = [
        "When days.is_some is false",
        "When days.length is 0",
        "When months.is_given is false",
        "When short is false",
        "When weeks is 2",
    ];
    assert_eq!(whens(&report), expected, "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_rule_says_how_far_apart_two_dates_are_and_a_lost_field_is_one_finding() {
    let source = "
def fee(due: date, paid: date) -> int:
    late = (paid - due).days
    return 0 if late <= 0 else 10 if late <= «14¦13» else 25 if late <= 90 else «100¦110»

def expired(now: date, until: Optional[date]) -> bool:
    return until is not None and now «>¦>=» until

def nights(first: date, last: date) -> int:
    return «max((last - first).days, 0)¦abs((last - first).days)»

def on_the_minute(at: time) -> time:
    return at.replace(second=0«, microsecond=0¦»)

def as_date(at: date | datetime | bool) -> date:
    return at«.date()¦» if isinstance(at, datetime) else date.min
";
    let folder = python(source);
    let report = folder.check(&format!("{SIDES} --cases 8000"), 1);
    assert_eq!(
        whens(&report),
        [
            "When at.type is datetime",
            "When last is before first",
            "When paid is 14 d after due",
            "When paid is at least 91 d after due",
            "When the nanosecond of at is at least 1000",
            "When until is the same as now",
        ],
        "{report}"
    );

    // The entries hold for other draws, but not for a slip on the next day.
    folder.run("accept --all --verdict by-design --reason x").ends_with(0);
    let again = format!("{SIDES} --cases 8000 --known known.toml --seed 7");
    folder.check(&again, 0);
    let text = std::fs::read_to_string(folder.path("new.py")).unwrap();
    folder.write("new.py", text.replace("<= 13", "<= 12"));
    assert_eq!(whens(&folder.check(&again, 1)), ["When paid is 13 d after due"]);
}

#[test]
#[ignore = "needs Python"]
fn one_message_has_a_finding_for_each_side_and_for_what_needs_more_than_text() {
    let source = r#"
def due(text: str, today: date) -> date:
    """
    >>> due("12 days", date(2024, 1, 1))
    >>> due("3 weeks", date(2024, 1, 1))
    """
    count, unit = text.split(" ")
    days = int(count) * {"days": 1, "weeks": 7}[unit]
    if «days % 11 == 5¦days % 11 == 6 or (today.toordinal() + days) % 23 == 0»:
        raise ValueError("no such date can be found")
    return today
"#;
    let (folder, run) = (python(source), format!("{SIDES} --cases 20000"));
    let report = folder.check(&run, 1);
    let reason = |finding: &&Finding| {
        let (count, unit) = finding.example.args["text"].as_str().unwrap().split_once(' ').unwrap();
        let days = count.trim().parse::<i64>().unwrap() * if unit == "days" { 1 } else { 7 };
        let has_context = finding.title.starts_with("With certain arguments beside its text");
        (Some(days.rem_euclid(11)).filter(|it| [5, 6].contains(it)), has_context)
    };
    let mut findings = new_findings(&report);
    findings.sort_by_key(reason);
    let reasons = Vec::from_iter(findings.iter().map(reason));
    assert_eq!(reasons, [(None, true), (Some(5), false), (Some(6), false)], "{report}");

    // No scope tells the two refusals apart.
    let flags = "--whole-operation --verdict by-design --reason meant";
    folder.run(&format!("accept {} {flags}", findings[0].id)).ends_with(2).says(&findings[2].id);
    let case = serde_json::json!({"op": "new.due", "args": findings[2].example.args});
    folder.write("case.jsonl", case.to_string());
    let by_case = format!("accept case.jsonl --subject {SIDES} {flags}");
    folder.run(&by_case).ends_with(2).says("another fault of new.due");
    folder.run(&format!("accept --all {flags}")).ends_with(0);
    folder.check(&format!("{run} --known known.toml"), 0);
}

#[test]
#[ignore = "needs Python"]
fn a_zone_is_in_the_rule_of_a_text_only_where_it_matters() {
    let source = r#"
from zoneinfo import ZoneInfo
def due(text: str, zone: ZoneInfo, today: date) -> date:
    """
    >>> due("12 days", ZoneInfo("UTC"), date(2024, 1, 1))
    >>> due("3 weeks", ZoneInfo("UTC"), date(2024, 1, 1))
    """
    count, unit = text.split(" ")
    days = int(count) * {"days": 1, "weeks": 7}[unit]
    return today + timedelta(days + «0¦(SLIP)»)
"#;
    let title = |slip| {
        let folder = python(&source.replace("SLIP", slip));
        let report = folder.check(&format!("{SIDES} --cases 20000"), 1);
        let [finding] = &report.findings[..] else { panic!("{report}") };
        assert!(finding.title.ends_with("is 1 d later than old's"), "{report}");
        finding.title.clone()
    };
    assert!(!title("sum(text.encode()) % 151 == 90").contains("zone"));
    let local = title("days % 3 == 0 and zone.key == 'Asia/Tehran'");
    assert!(local.starts_with(r#"When zone has "Asia/Tehran""#), "{local}");
}

/// The start of each new finding's title, in order.
fn whens(report: &Report) -> Vec<&str> {
    let all = new_findings(report).into_iter().map(|it| it.title.split(',').next().unwrap());
    let mut all = Vec::from_iter(all);
    all.sort();
    all
}
