//! No built-in entry is a blind spot. Scripted subjects stand in for the libraries, so that every
//! entry is tried, whichever Python or Java it speaks of.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::{Value as Json, json};
use timeproof_engine::catalog::Case;
use timeproof_engine::judge::Judge;
use timeproof_engine::report::{Finding, FindingStatus, Verdict};
use timeproof_engine::subject::Subject;
use timeproof_engine::triage::ledger::file::Example;
use timeproof_engine::triage::ledger::{Entry, Ledger};
use timeproof_engine::types::tags::Tags;
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::protocol::Greeting;
use timeproof_suites::{REGISTRY, catalog, cron};

use crate::support::{Folder, example};

/// The first library that a side of `entry` names, at the first version that it takes.
fn greeting(entry: &Entry, side: usize) -> Greeting {
    let library = [&entry.stored.subject, &entry.stored.reference][side];
    let version = library.version.split(',').next().unwrap().trim_start_matches(">=");
    Greeting::new(library.name.split(" | ").next().unwrap(), &version.replace('*', "0"))
}

fn pinned(entry: &Entry) -> impl Iterator<Item = &Example> {
    [&entry.stored.witness].into_iter().chain(&entry.stored.pins)
}

/// Writes a subject that answers `first` so, and then as each entry of its libraries has it.
fn write_side(folder: &Folder, ledger: &Ledger, entry: &Entry, side: usize, first: Option<Json>) {
    let sides = [0, 1].map(|side| Subject::of_bodies("", greeting(entry, side), [], Duration::MAX));
    // An entry also holds with its sides swapped.
    let turns = [0, 1].into_iter().flat_map(|turn| ledger.entries.iter().map(move |it| (it, turn)));
    let applies = |(other, turn): &(&Entry, usize)| {
        (0..2).all(|side| other.libraries[side ^ turn].is(&sides[side]))
    };
    let examples =
        turns.filter(applies).flat_map(|(it, turn)| pinned(it).map(move |it| (it, turn)));
    let examples = Vec::from_iter(examples);
    let lines = examples.iter().map(|(it, turn)| {
        json!({"op": it.op, "args": it.args, "expect": ([&it.subject, &it.reference][side ^ turn])})
    });
    let ops = examples.iter().map(|(it, _)| it.op.clone()).collect();
    // The declared years keep the subject from being probed for its own.
    let greeting = Greeting {
        ops,
        choices: cron::choices(),
        years: Some((-2_000_000_000, 2_000_000_000)),
        ..greeting(entry, side)
    };
    let script = json!([greeting, Vec::from_iter(first.into_iter().chain(lines))]);
    folder.write(&format!("{side}.json"), script.to_string());
}

#[test]
fn another_wrong_answer_inside_any_entry_fails_the_run() {
    let ledger = Ledger::load(catalog(), &REGISTRY.ledger_files(&|_| true), &[""; 0]).unwrap();
    let (folder, sides) = (Folder::new(), ["0.json", "1.json"].map(|it| example("scripted", it)));
    let is_stale = |it: &&Finding| it.status == FindingStatus::Stale;
    let mut honest_runs = HashSet::new();
    for entry in &ledger.entries {
        // The last pin, since the witness is the one case that a reviewer has seen.
        let Example { op, args, subject, reference } = pinned(entry).last().unwrap();
        let is_law = catalog().find(op).unwrap().is_law;
        let side = usize::from(subject.kind != Kind::Ok && reference.kind == Kind::Ok || is_law);
        let wrong = Outcome::new(Kind::Ok, format!("{}1", [subject, reference][side].text));
        // A law is put to the subject alone, so the library that breaks it takes that place.
        let [first, second] = [is_law, !is_law].map(|it| &sides[usize::from(it)]);
        let run = format!("{first} --against {second} --op {op} --cases 1 --no-opinions");

        (0..2).for_each(|side| write_side(&folder, &ledger, entry, side, None));
        if honest_runs.insert((run.clone(), format!("{:?}", [0, 1].map(|it| greeting(entry, it)))))
        {
            let honest = folder.run(&format!("check {run}"));
            assert_eq!(folder.report().findings.iter().find(is_stale), None, "{}", honest.stdout);
        }

        write_side(
            &folder,
            &ledger,
            entry,
            side,
            Some(json!({"op": op, "args": args, "expect": wrong})),
        );
        folder.run(&format!("check {run}"));
        let report = folder.report();
        assert_eq!(report.verdict, Verdict::Fail, "{}", entry.place);
        let mut stale = report.findings.iter().filter(is_stale);
        assert!(stale.any(|it| it.ledger.as_ref() == Some(&entry.place)), "{}", entry.place);
    }
    assert!(ledger.entries.len() > 150);
}

/// `text` with each of its numbers in turn made one greater. Fractions are left alone, since a habit
/// of precision allows those.
fn with_one_number_changed(text: &str) -> impl Iterator<Item = String> {
    let digits = |piece: &str| piece.bytes().take_while(u8::is_ascii_digit).count();
    let starts = (0..text.len()).filter(move |&at| {
        digits(&text[at..]) > 0 && !text[..at].ends_with(|c: char| c.is_ascii_digit() || c == '.')
    });
    starts.map(move |at| {
        let width = digits(&text[at..]);
        let number = text[at..at + width].parse::<u64>().unwrap() + 1;
        format!("{}{number:0width$}{}", &text[..at], &text[at + width..])
    })
}

/// Pins notice a change only in their own cases. A habit must refuse it in any case.
#[test]
fn no_habit_excuses_a_second_fault_of_either_side() {
    let ledger = Ledger::load(catalog(), &REGISTRY.ledger_files(&|_| true), &[""; 0]).unwrap();
    let odd_change = Tags::named("search-near-an-odd-change", &catalog().tags).unwrap();
    let mut tried = 0;
    for entry in ledger.entries.iter().filter(|entry| entry.habit().is_some()) {
        let [subject, reference] =
            &[0, 1].map(|side| Subject::of_bodies("", greeting(entry, side), [], Duration::MAX));
        let in_force = ledger.in_force(Judge { subject, reference, years: None });
        for pin in &entry.pinned {
            let Case { op, args } = &pin.case;
            let tags = Tags::of(op, args);
            // These say that some answers are anyone's guess.
            if entry.habit() == Some("guesses-at-other-text") || tags & odd_change != Tags::NONE {
                continue;
            }
            for (side, outcome) in [&pin.ours, &pin.theirs].into_iter().enumerate() {
                for wrong in with_one_number_changed(&outcome.text) {
                    let wrong = Outcome::new(outcome.kind, wrong);
                    let mut said = [pin.ours.as_ref(), pin.theirs.as_ref()];
                    said[side] = wrong.as_ref();
                    let found = in_force.find(op, args, tags, said).map(|it| it.entry);
                    let is_excused = found.is_some_and(|it| it.habit().is_some());
                    assert!(!is_excused || wrong.kind != Kind::Ok, "{}: {wrong:?}", entry.place);
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 3000, "{tried}");
}

/// New York kept -04:56:02 until 1883, and Monrovia -00:44:30 until 1972.
#[test]
fn an_offset_with_seconds_excuses_only_the_one_spelling_of_each_library() {
    let ledger = Ledger::load(catalog(), &REGISTRY.ledger_files(&|_| true), &[""; 0]).unwrap();
    let zoned = |zone: &str, instant: &str, local: &str| {
        let args = json!({"zone": zone, "instant": instant});
        ("zoned.to_string", args, format!("{local}OFFSET[{zone}]"))
    };
    let mail = |offset: &str| {
        let args = json!({"stamp": format!("2024-01-10T00:00:00{offset}")});
        ("format.to_rfc2822", args, "Wed, 10 Jan 2024 00:00:00 OFFSET".to_owned())
    };
    let new_york = zoned("America/New_York", "1880-01-01T12:00:00Z", "1880-01-01T07:03:58");
    let monrovia = zoned("Africa/Monrovia", "1971-01-01T12:00:00Z", "1971-01-01T11:15:30");
    for (library, (op, args, text), offsets, is_known) in [
        ("luxon", &monrovia, ["-00:44", "-00:45"], true),
        ("luxon", &monrovia, ["-00:46", "-00:45"], false),
        ("luxon", &monrovia, ["-00:44", "-00:43"], false),
        ("luxon", &new_york, ["-04:57", "-04:56"], false),
        ("luxon", &new_york, ["-04:55", "-04:56"], false),
        ("whenever", &new_york, ["-04:56:02", "-04:56"], true),
        ("whenever", &new_york, ["-04:56:03", "-04:56"], false),
        ("pendulum", &mail("+05:29:37"), ["+0529", "+0530"], true),
        ("pendulum", &mail("+05:29:37"), ["+0531", "+0530"], false),
        ("arrow", &mail("+05:29:07"), ["+0528", "+0529"], false),
        ("arrow", &mail("-00:00:59"), ["+0000", "-0001"], true),
    ] {
        let mut entries = ledger.entries.iter().filter(|it| it.stored.subject.name == library);
        let entry = entries
            .find(|it| it.stored.scope.offset_seconds.is_some() && it.stored.witness.op == *op);
        let [subject, reference] = &[0, 1]
            .map(|side| Subject::of_bodies("", greeting(entry.unwrap(), side), [], Duration::MAX));
        let Case { op, args } =
            Case::read(catalog(), op, &serde_json::from_value(args.clone()).unwrap()).unwrap();
        let said = offsets.map(|it| Outcome::new(Kind::Ok, text.replace("OFFSET", it)));
        let in_force = ledger.in_force(Judge { subject, reference, years: None });
        let found =
            in_force.find(op, &args, Tags::of(op, &args), said.each_ref().map(Outcome::as_ref));
        assert_eq!(found.is_some(), is_known, "{library} {offsets:?}");
    }
}

#[test]
fn each_habit_is_some_librarys_and_is_in_the_manual() {
    let ledger = Ledger::load(catalog(), &REGISTRY.ledger_files(&|_| true), &[""; 0]).unwrap();
    let manual = include_str!("../../../docs/ledger.md");
    for &habit in catalog().ops().iter().flat_map(|op| op.rules.habits()) {
        assert!(ledger.entries.iter().any(|entry| entry.habit() == Some(habit)), "{habit}");
        assert!(manual.contains(&format!("`{habit}`")), "{habit}");
    }
}

/// Otherwise an entry would be left out of a run that it speaks of.
#[test]
fn each_entry_of_a_librarys_own_file_is_about_that_library() {
    let ledger = Ledger::load(catalog(), &REGISTRY.ledger_files(&|_| true), &[""; 0]).unwrap();
    let mut checked = 0;
    for Entry { place, stored, .. } in &ledger.entries {
        let Some(file) = place.strip_prefix("corpus/known/") else { continue };
        let name = file.split(".toml").next().unwrap().split('+').next().unwrap();
        assert!(stored.subject.name == name || stored.reference.name == name, "{place}");
        checked += 1;
    }
    assert!(checked > 100);
}
