//! An accepted entry that allows many answers must excuse no second fault.

use timeproof_engine::catalog::{Batch, Case};
use timeproof_engine::report::{Finding, FindingStatus, Report};
use timeproof_engine::source::Source;
use timeproof_engine::source::seeded::Seed;
use timeproof_engine::triage::ledger::nearby::neighbours;
use timeproof_suites::catalog;

use crate::support::{Folder, new_findings, planted};

const ACCEPT: &str = "accept --all --verdict by-design --reason Meant";
/// A fault on one date in a hundred, whose amount follows the date.
const MANY: &str = "remainder=30/+ordinal";
const SCATTERED: &str = "remainder=3/+1";
/// It has an amount that `MANY` has too, on about one draw in ten thousand.
const RARE: &str = "year=2024&month=2/+20";

/// A ledger for one operation.
struct Gate {
    folder: Folder,
    op: &'static str,
}

impl Gate {
    fn new(op: &'static str) -> Gate {
        let folder = Folder::new();
        folder.write("known.toml", "");
        Gate { folder, op }
    }

    fn accepting(op: &'static str, faults: &[&str], flags: &str) -> Gate {
        let gate = Gate::new(op);
        gate.accept(faults, flags);
        gate
    }

    fn accept(&self, faults: &[&str], flags: &str) {
        self.check(faults, flags, 1);
        self.folder.run(ACCEPT).ends_with(0);
        self.check(faults, flags, 0);
    }

    /// Accepts only the finding whose title has these words.
    fn accept_one(&self, faults: &[&str], words: &str) {
        let report = self.check(faults, "", 1);
        let finding = report.findings.iter().find(|it| it.title.contains(words));
        self.folder.run(finding.expect(words).accept.as_ref().unwrap()).ends_with(0);
    }

    fn args(&self, faults: &[&str], flags: &str) -> String {
        let faults = Vec::from_iter(faults.iter().map(|it| format!("{}/{it}", self.op))).join(" ");
        let cases = if flags.contains("--cases") { "" } else { "--cases 20000" };
        let (subject, op) = (planted(&faults), self.op);
        format!("{subject} --op {op} --against core --no-corpus --known known.toml {cases} {flags}")
    }

    #[track_caller]
    fn check(&self, faults: &[&str], flags: &str, status: i32) -> Report {
        self.folder.check(&self.args(faults, flags), status)
    }

    /// The stale entry of a run, after its command has shown it again.
    #[track_caller]
    fn stale(&self, faults: &[&str], flags: &str) -> Finding {
        let report = self.check(faults, flags, 1);
        let stale = report.findings_of(FindingStatus::Stale).next();
        let stale = stale.unwrap_or_else(|| panic!("{faults:?} {flags}"));
        self.folder.run(&stale.replay).ends_with(1).says("stale");
        stale.clone()
    }
}

fn reason(finding: &Finding) -> &str {
    finding.reason.as_deref().unwrap()
}

#[test]
fn an_entry_for_a_fault_that_only_sometimes_shows_is_stale_once_that_spreads() {
    let gate = Gate::accepting("date.ordinal", &[SCATTERED], "");
    for when in ["month=2&day=29", "day=17", "month=5", "weekday=2", "year=..-1"] {
        let stale = gate.stale(&[SCATTERED, &format!("remainder=4..&{when}/+1")], "");
        assert!(reason(&stale).starts_with("the sides agreed on this case"), "{when}");
        assert_eq!(gate.folder.report().failing().count(), 1, "{when}");
    }
    // A fault of another amount is a finding of its own, and the entry still holds.
    let report = gate.check(&[SCATTERED, "remainder=4..&month=5/+7"], "", 1);
    assert!(report.failing().all(|finding| finding.status == FindingStatus::New));
}

#[test]
fn an_entry_excuses_no_second_fault_though_its_run_was_too_small_to_show_one() {
    for (op, first, second, was) in [
        ("date.day0", MANY, "remainder=20/+7", "agreed"),
        ("date.day0", SCATTERED, "remainder=20/+1", "agreed"),
        ("date.day0", SCATTERED, "month=6&day=13/+1", "agreed"),
        ("date.day0", MANY, "year=2047/+20", "agreed"),
        ("offset.timestamp", MANY, "year=1983/+20", "agreed"),
        ("date.day0", "always/+ordinal", "remainder=20/+1", "differed otherwise"),
        (
            "date.day0",
            "month=2&day=27..29/+ordinal",
            "month=2&day=27&weekday=2/+1",
            "differed otherwise",
        ),
        ("date.format", "remainder=3/day-before", "remainder=20/week-later", "agreed"),
        ("date.format", "always/day-before", "remainder=21/week-later", "differed otherwise"),
        ("datetime.timestamp", MANY, "hour=3&minute=0..9/+59", "agreed"),
    ] {
        // With one case, no marked draw is asked that could show the second fault.
        let stale = Gate::accepting(op, &[first], "").stale(&[first, second], "--cases 1");
        assert!(reason(&stale).starts_with(&format!("the sides {was} on")), "{second}");
    }
}

#[test]
fn an_entry_excuses_no_second_fault_that_its_own_run_would_have_shown_however_rare() {
    for (op, first, second, was) in [
        ("date.day0", MANY, RARE, "agreed"),
        ("date.day0", "always/+ordinal", RARE, "differed otherwise"),
        ("date.day0", SCATTERED, "year=2020..2030&day=31&weekday=2/+1", "agreed"),
        ("datetime.format", "remainder=..30/day-before", "prints=I&hour=12&month=3/+1", ""),
    ] {
        let gate = Gate::accepting(op, &[first], "");
        for flags in ["", "--seed 5", "--years 2024"] {
            gate.check(&[first], flags, 0);
            let stale = gate.stale(&[first, second], flags);
            assert!(reason(&stale).starts_with(&format!("the sides {was}")), "{second} {flags}");
        }
    }
}

#[test]
fn the_cases_that_changed_are_counted_as_a_run_without_the_first_fault_counts_them() {
    let alone = Gate::new("date.day0").check(&[RARE], "", 1).operations[0].mismatches;
    let stale = Gate::accepting("date.day0", &[MANY], "").stale(&[MANY, RARE], "");
    assert!(alone > 1 && reason(&stale).contains(&format!(", and {} more case", alone - 1)));
}

#[test]
fn shards_hold_their_own_part_to_its_marks_and_merge_to_the_whole() {
    let gate = Gate::new("date.day0");
    let merged = |faults: &[&str], flags: &str| {
        let statuses = [1, 2, 3].map(|at| {
            let args = gate.args(faults, flags);
            gate.folder.run(&format!("check {args} --shard {at}/3 --out {at}")).status.unwrap()
        });
        gate.folder.run("merge 1 2 3").ends_with(1);
        assert!(statuses.contains(&1));
        gate.folder.report().findings
    };
    assert_eq!(merged(&[MANY], ""), gate.check(&[MANY], "", 1).findings);
    gate.folder.run(ACCEPT).ends_with(0);
    for flags in ["", "--seed 5"] {
        assert_eq!(merged(&[MANY, RARE], flags), gate.check(&[MANY, RARE], flags, 1).findings);
    }
}

#[test]
fn a_part_of_a_run_marks_no_case_that_it_did_not_ask() {
    for flags in ["--shard 1/3", "--shard 2/3", "--cases 3000", "--cases 100000000 --time 1s"] {
        Gate::accepting("date.day0", &[MANY], flags).check(&[MANY], "--cases 140000", 0);
    }
}

#[test]
fn an_entry_excuses_no_second_fault_in_other_years_than_it_was_accepted_in() {
    let gate = Gate::accepting("offset.timestamp", &[MANY], "");
    gate.check(&[MANY], "--years 2024", 0);
    for weekday in 0..7 {
        gate.stale(&[MANY, &format!("weekday={weekday}&hour=5/+20")], "--years 2024 --cases 1");
    }

    let gate = Gate::accepting("offset.timestamp", &[MANY], "--years 1970..2100");
    gate.check(&[MANY], "--years 2000..2050", 0);
    gate.stale(&[MANY, "year=2024&month=2/+20"], "--years 2000..2050");
    let report = gate.check(&[MANY, "year=..-1&weekday=3/+20"], "", 1);
    assert!(new_findings(&report).iter().any(|it| it.title.starts_with("Before year 0")));
}

#[test]
fn an_entry_that_was_accepted_for_some_formats_excuses_nothing_in_others() {
    let (first, formats) = ("remainder=..50/day-before", "--format %d --format '%e.%m'");
    let gate = Gate::accepting("date.format", &[first], formats);
    gate.check(&[first], "--format '%e.%m' --seed 3", 0);
    gate.stale(&[first, "year=2020..2030&month=2/week-later"], "--format '%e.%m' --seed 3");
    let report = gate.check(&[first, "has=%j/+20"], "--format %d --format %j", 1);
    assert!(new_findings(&report).iter().all(|it| it.example.args["format"] == "%j"));
}

#[test]
fn an_entry_takes_over_no_case_of_another_that_changes() {
    let second = "year=2020..2026&month=2/+20";
    let fewer_panics = ["year=..2019&month=2/panic", "year=2027..&month=2/panic"];
    for (narrow, words, now) in [
        ("month=2/+7", "February", &["month=2/+7"][..]),
        ("month=2&remainder=..50/+7", "is 7 more", &["month=2&remainder=..50/+7"]),
        ("month=2/panic", "February", &fewer_panics),
    ] {
        let in_turn = Gate::new("date.day0");
        in_turn.accept_one(&[narrow, MANY], words);
        in_turn.accept(&[narrow, MANY], "");
        for gate in [in_turn, Gate::accepting("date.day0", &[narrow, MANY], "")] {
            gate.stale(&[now, &[MANY, second]].concat(), "");
        }
    }
}

#[test]
fn fixing_a_fault_leaves_the_entry_of_one_that_it_overlaps_as_it_is() {
    let kept = "remainder=..50/+1";
    for fixed in ["month=5/+7", "month=5/panic"] {
        let gate = Gate::new("date.day0");
        gate.accept_one(&[kept, fixed], "is 1 more");
        gate.check(&[kept], "", 0);

        // The same where the fixed fault was accepted first, and its entry is then removed.
        let gate = Gate::new("date.day0");
        gate.accept_one(&[kept, fixed], "May");
        let first = gate.folder.read("known.toml");
        let entry = first.split("[[differed]]").next().unwrap();
        gate.accept(&[kept, fixed], "");
        gate.folder.write("known.toml", gate.folder.read("known.toml").replace(entry, ""));
        gate.check(&[kept], "", 0);
    }
}

#[test]
fn the_marks_of_another_generator_are_left_out_and_the_run_says_so() {
    let gate = Gate::accepting("date.day0", &[MANY], "");
    let (ledger, now) = (gate.folder.read("known.toml"), gate.folder.report().generator);
    let older = ledger.replace(&format!("generator = {now}"), "generator = 1");
    gate.folder.write("known.toml", older.replace("source = ", "from = 1, source = "));
    let report = gate.check(&[MANY], "", 0);
    assert!(
        report.notes.iter().any(|it| it.ends_with("again: known.toml:3")),
        "{:?}",
        report.notes
    );
}

#[test]
fn each_neighbour_of_a_drawn_case_can_be_written_and_replayed() {
    for &op in catalog().ops() {
        let mut batch = Batch::new(op);
        Source::Draws(Seed::DEFAULT).fill(op, 0..16, &mut batch);
        for case in (0..batch.len()).map(|at| batch.case(at)) {
            for near in neighbours(&case).take(16).map(|args| Case { op, args }) {
                let json = near.to_json();
                assert_eq!(Case::read(catalog(), &json.op, &json.args).unwrap(), near);
            }
        }
    }
}
