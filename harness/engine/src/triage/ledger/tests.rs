use std::time::Duration;

use timeproof_kit::protocol::Greeting;

use super::marks::{Marks, OPEN};
use super::pattern::Pattern;
use super::*;
use crate::catalog::{Rules, Signature};
use crate::subject::Subject;
use crate::types::{DATE, DATE_FORMAT, DAY_NUMBER, FORMATTED, Param, text};

const ENTRY: &str = r#"
[[known]]
ops = ["toy.read"]
outcomes = ["ok/rejected"]
patterns = ["text=########"]
verdict = "by-design"
reason = "It reads the basic form."
witness.op = "toy.read"
witness.args = { text = "20240229" }
witness.subject = { ok = "2024-02-29" }
witness.reference = { rejected = "Short" }
"#;
const SIDES: &str = r#"
subject = { name = "a | b", version = "1.*" }
reference = { name = "other | toy", version = "*" }
"#;

/// The right answer is the day itself, and each habit adds to it.
struct Echo;

impl Rules for Echo {
    fn habits(&self) -> &'static [&'static str] {
        &["one-more", "ten-more-when-late"]
    }

    fn explains(&self, habits: &[&str], _op: Op, args: &[Value], said: OutcomeRef) -> bool {
        let day = args[0].int().unwrap();
        let ones = i128::from(habits.contains(&"one-more"));
        let tens = i128::from(habits.contains(&"ten-more-when-late") && day > 20);
        said.text == (day + ones + 10 * tens).to_string().as_bytes()
    }

    fn is_right(&self, args: &[Value], said: OutcomeRef) -> bool {
        said.text == args[0].int().unwrap().to_string().as_bytes()
    }
}

fn habit_entry(habit: &str, day: u8, answer: u8) -> String {
    format!(
        "[[known]]
        ops = ['toy.echo']
        outcomes = ['ok/ok']
        habit = '{habit}'
        verdict = 'by-design'
        reason = 'It adds.'
        witness.op = 'toy.echo'
        witness.args = {{ day = {day} }}
        witness.subject = {{ ok = '{answer}' }}
        witness.reference = {{ ok = '{day}' }}
        "
    )
}

fn load(entries: &[String]) -> Result<Ledger> {
    let text = format!("{SIDES}{}", entries.concat());
    Ledger::load(&catalog(), &[("own.toml".into(), &text)], &[""; 0])
}

fn catalog() -> Catalog {
    Catalog::new([
        Signature { rules: &Echo, ..Signature::new("toy.echo", [Param::new("day", DAY_NUMBER)]) },
        Signature::new("toy.read", [Param::new("text", text::DATE_TEXT)]),
        Signature::new(
            "toy.read_as",
            [Param::new("format", DATE_FORMAT), Param::new("text", FORMATTED)],
        ),
        Signature::new("toy.set_day", [Param::new("date", DATE), Param::new("day", DAY_NUMBER)]),
    ])
}

fn toy() -> Subject {
    Subject::of_bodies("toy", Greeting::new("toy", "1.0"), [], Duration::MAX)
}

fn case(op: &str, args: serde_json::Value) -> Case {
    Case::read(&catalog(), op, &serde_json::from_value(args).unwrap()).unwrap()
}

#[test]
fn a_pattern_matches_the_whole_text_of_the_arguments_that_it_names() {
    let text = case("toy.read_as", serde_json::json!({"format": "%#z/\n", "text": "12=é"}));
    let date = case("toy.set_day", serde_json::json!({"date": "2024-02-29", "day": 7}));
    for (Case { op, args }, pattern, holds) in [
        (&text, "text=##=é", true),
        (&text, "text=##", false),
        (&text, "!text=##", true),
        (&text, "format=##*", false),
        (&text, "format | text=##*", true),
        (&text, "!format | text=##*", false),
        (&text, "format=%[#]z*", true),
        (&text, r"format=%\#z*", true),
        (&text, "format=%#z*", false),
        (&text, "text=[0-9]#{,x}=*", true),
        (&date, "date=####-02-29", true),
        (&date, "day={1,7}", true),
        (&date, "@subject=*twice", true),
        (&date, "@reference=*twice", false),
        (&date, "!@reference=*twice", true),
    ] {
        let said =
            [&b"a field comes twice"[..], b"7"].map(|text| OutcomeRef { kind: Kind::Ok, text });
        assert_eq!(Pattern::new(pattern, &[op]).unwrap().holds(op, args, said), holds, "{pattern}");
    }
}

#[test]
fn a_bad_entry_is_refused_with_its_place_and_cause() {
    let with_nearby = |args: &str, marks: &str| {
        format!("{SIDES}{ENTRY}nearby = [{{ op = 'toy.read', args.{args}, marks = '{marks}' }}]")
    };
    let with_drawn = |keys: &str| {
        let usual = "op = 'toy.read', seed = '1', generator = 2, source = 'a'";
        format!("{SIDES}{ENTRY}drawn = [{{ {usual}, {keys} }}]")
    };
    for (text, cause) in [
        (ENTRY.into(), "needs a `subject` and a `reference`"),
        (format!("{SIDES}{}", ENTRY.replace("text=", "!txet=")), "parameter `txet`"),
        (format!("{SIDES}{}", ENTRY.replace("text=", "")), "not NAME=GLOB"),
        (format!("{SIDES}{}", ENTRY.replace("text=", "text=[")), "unclosed"),
        (format!("{SIDES}{}", ENTRY.replace("text=", "text=#")), "does not cover its own witness"),
        (with_nearby("text = '1'", "a b"), "item 1 of `nearby`: `marks` must be"),
        (with_nearby("text = '1'", "1000a24"), "up to 1024"),
        (with_nearby("text = '1'", &"9".repeat(99)), "up to 1024"),
        (with_drawn("marks = '131073'"), "item 1 of `drawn`: `marks` must be of up to 131072"),
        (with_drawn("marks = 'a', from = 9223372036854775807"), "up to 131072"),
        (with_drawn("marks = 'a', others = 'x'"), "no `[[differed]]` with the id `x`"),
        (with_drawn("marks = 'a'") + "\ndefine = ['{']", "item 1 of `define`: EOF"),
        (with_drawn("marks = 'a'") + "\n[[differed]]\nid = 'x'\nmarks = '.'", "`marks` must be"),
        (with_nearby("txet = '1'", "1"), "item 1 of `nearby`: toy.read: unknown parameter"),
    ] {
        let error = format!("{:#}", entry::parse(&catalog(), &text, "own.toml").unwrap_err());
        assert!(error.starts_with("own.toml:") && error.contains(cause), "{error}");
    }
}

#[test]
fn an_entry_takes_its_files_libraries_unless_it_names_its_own() {
    let own = ENTRY.replace("ops =", "subject = { name = 'c', version = '*' }\nops =");
    let entries = entry::parse(&catalog(), &format!("{SIDES}{ENTRY}{own}"), "own.toml").unwrap();
    let mut subject = toy();
    assert!(entries.iter().all(|entry| entry.libraries[1].is(&subject)));
    for (name, version, expected) in [
        ("a", "1.0", [true, false]),
        ("b", "1.0", [true, false]),
        ("a | b", "1.0", [true, false]),
        ("b", "2.0", [false, false]),
        ("ab", "1.0", [false, false]),
        ("c", "2.0", [false, true]),
    ] {
        (subject.greeting.name, subject.greeting.version) = (name.into(), Some(version.into()));
        assert_eq!([0, 1].map(|at| entries[at].libraries[0].is(&subject)), expected, "{name}");
    }
}

#[test]
fn a_range_of_versions_goes_by_their_leading_numbers() {
    let range = file::Library { name: "toy".into(), version: ">=3.13.6, <3.15".into() };
    let (range, mut subject) = (library::Library::new(&range).unwrap(), toy());
    for (version, is_inside) in [
        ("3.13.5", false),
        ("3.13.16+tzdata", true),
        ("3.14.0rc1", true),
        ("3.14", true),
        ("3.15.0a1", false),
        ("", false),
    ] {
        subject.greeting.version = Some(version.into());
        assert_eq!(range.is(&subject), is_inside, "{version}");
    }
}

#[test]
fn a_habit_covers_only_its_own_answer_and_only_against_the_right_one() {
    let entries = [habit_entry("ten-more-when-late", 21, 32), habit_entry("one-more", 1, 2)];
    let ledger = load(&entries).unwrap();
    let library = Subject::of_bodies("a", Greeting::new("a", "1.0"), [], Duration::MAX);
    let other = toy();
    for (day, answers, entry) in [
        (5, ["6", "5"], Some(1)),
        (25, ["36", "25"], Some(0)),
        (5, ["7", "5"], None),
        // The library has both habits, so it cannot show just one.
        (25, ["26", "25"], None),
        (5, ["6", "4"], None),
    ] {
        let Case { op, args } = case("toy.echo", serde_json::json!({ "day": day }));
        let [ours, theirs] = answers.map(|it| OutcomeRef { kind: Kind::Ok, text: it.as_bytes() });
        for (subject, reference, said) in
            [(&library, &other, [ours, theirs]), (&other, &library, [theirs, ours])]
        {
            let in_force = ledger.in_force(Judge { subject, reference, years: None });
            let found = in_force.find(op, &args, Tags::NONE, said);
            assert_eq!(found.map(|it| it.index), entry, "{answers:?}");
        }
    }
}

#[test]
fn a_habit_must_exist_and_have_a_part_in_its_witness() {
    for (entry, cause) in [
        (habit_entry("two-more", 1, 3), "habit `two-more`"),
        (habit_entry("one-more", 1, 3), "does not explain"),
        (habit_entry("ten-more-when-late", 1, 2), "does not explain"),
    ] {
        let error = format!("{:#}", load(&[habit_entry("one-more", 1, 2), entry]).unwrap_err());
        assert!(error.starts_with("own.toml:") && error.contains(cause), "{error}");
    }
}

fn allowance_entry(keys: &str, [ours, theirs]: [&str; 2]) -> String {
    format!(
        "[[known]]
        ops = ['toy.echo']
        outcomes = ['ok/ok']
        {keys}
        verdict = 'by-design'
        reason = 'It writes otherwise.'
        witness.op = 'toy.echo'
        witness.args = {{ day = 25 }}
        witness.subject = {{ ok = '{ours}' }}
        witness.reference = {{ ok = '{theirs}' }}
        "
    )
}

#[test]
fn rewrites_and_within_cover_only_what_they_account_for_together() {
    let padding = r"rewrites = [{ of = 'reference', find = '^(\d) ', put = '0$1 ' }]";
    let ledger = load(&[
        allowance_entry(&format!("whole_operation = true\n{padding}"), ["01 PT1S", "1 PT1S"]),
        allowance_entry("when = ['day >= 20']\nwithin = 'PT1S'", ["12 PT1S", "12 PT1.5S"]),
    ])
    .unwrap();
    let library = Subject::of_bodies("a", Greeting::new("a", "1.0"), [], Duration::MAX);
    let other = toy();
    for (day, answers, is_known) in [
        (5, ["07 PT3S", "7 PT3S"], true),
        (5, ["08 PT3S", "7 PT3S"], false),
        (5, ["7 PT3S", "07 PT3S"], false),
        (5, ["07 PT3S more", "7 PT3S"], false),
        (5, ["07 PT4S", "7 PT3S"], false),
        (25, ["07 PT4S", "7 PT3S"], true),
        (25, ["07 PT4.001S", "7 PT3S"], false),
        (25, ["12:00:00", "12:00:00.500"], true),
        (25, ["2024-01-01T12:00:00+01:00", "2024-01-01T12:00:00+02:00"], false),
    ] {
        let Case { op, args } = case("toy.echo", serde_json::json!({ "day": day }));
        let [ours, theirs] = answers.map(|it| OutcomeRef { kind: Kind::Ok, text: it.as_bytes() });
        for (subject, reference, said) in
            [(&library, &other, [ours, theirs]), (&other, &library, [theirs, ours])]
        {
            let in_force = ledger.in_force(Judge { subject, reference, years: None });
            assert_eq!(
                in_force.find(op, &args, Tags::NONE, said).is_some(),
                is_known,
                "{answers:?}"
            );
        }
    }
}

#[test]
fn a_bad_allowance_is_refused_with_its_place() {
    for (keys, cause) in [
        ("within = '1 second'", "such as `PT0.001S`"),
        ("offset_seconds = 'rounded'", "`dropped` or `kept`"),
        ("offset_seconds = 'kept'", "leave a difference"),
        ("within = 'PT0.5S'", "leave a difference"),
        ("rewrites = [{ of = 'both', find = '(', put = '' }]", "in `(`"),
        ("rewrites = [{ of = 'either', find = '1', put = '' }]", "`either`"),
    ] {
        let entry = allowance_entry(&format!("whole_operation = true\n{keys}"), ["PT1S", "PT2S"]);
        let error = format!("{:#}", load(&[entry]).unwrap_err());
        assert!(error.starts_with("own.toml:") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_mark_follows_how_far_apart_the_values_are_and_no_message() {
    let mark = |said: [(Kind, &str); 2]| {
        let said = said.map(|(kind, text)| OutcomeRef { kind, text: text.as_bytes() });
        [0, 1, 2, 3].map(|position| sign_of(position, said))
    };
    let of_values = |ours, theirs| mark([(Kind::Ok, ours), (Kind::Ok, theirs)]);
    let an_hour = of_values("2030-01-01T01:00:00-08:00", "2030-01-01T00:00:00-08:00");
    assert_eq!(an_hour, of_values("2030-01-01T02:00:00-07:00", "2030-01-01T01:00:00-07:00"));
    assert_ne!(an_hour, of_values("2030-01-01T02:00:00-08:00", "2030-01-01T00:00:00-08:00"));
    assert_ne!(an_hour, of_values("2030-01-01T01:00:00-07:00", "2030-01-01T00:00:00-08:00"));
    assert_eq!(of_values("x 3600", "x 0"), of_values("y 7200", "y 3600"));
    assert_ne!(of_values("a b", "c b"), of_values("a b d", "c b"));
    let refused = |value, message| mark([(Kind::Ok, value), (Kind::Rejected, message)]);
    assert_eq!(refused("1", "too long"), refused("1", "Too long."));
    assert_ne!(refused("1", "too long"), refused("2", "too long"));
    assert_eq!(mark([(Kind::Timeout, ""), (Kind::Ok, "1")]), [OPEN; 4]);
    // There are more amounts than checksums, yet no two of them are alike at each position.
    let amounts = Vec::from_iter((1..=100).map(|amount| amount.to_string()));
    let marks = amounts.iter().map(|it| mark([(Kind::Ok, it), (Kind::Ok, "0")]));
    assert_eq!(std::collections::BTreeSet::from_iter(marks).len(), amounts.len());
}

#[test]
fn marks_are_written_as_they_are_read() {
    let marks = Marks::read("2ab10-Z3", 5, 100).unwrap();
    assert_eq!((marks.asked.clone(), marks.to_string()), (5..24, "2ab10-Z3".into()));
    let signs = (4..25).map(|at| marks.get(at).map_or('?', |it| it.sign.into()));
    assert_eq!(String::from_iter(signs), "?..ab..........?Z...?");
}
