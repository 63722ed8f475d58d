use std::time::Duration;

use super::pattern::Pattern;
use super::*;
use crate::catalog::Case;
use crate::subject::Subject;

const ENTRY: &str = r#"
[[known]]
ops = ["date.from_str"]
outcomes = ["ok/rejected"]
patterns = ["text=########"]
verdict = "by-design"
reason = "It reads the basic form."
witness.op = "date.from_str"
witness.args = { text = "20240229" }
witness.subject = { ok = "2024-02-29" }
witness.reference = { rejected = "TooShort" }
"#;
const SIDES: &str = r#"
subject = { name = "a | b", version = "1.*" }
reference = { name = "chrono | timeproof-core", version = "*" }
"#;

fn case(op: &str, args: serde_json::Value) -> Case {
    Case::read(op, &serde_json::from_value(args).unwrap()).unwrap()
}

#[test]
fn a_pattern_matches_the_whole_text_of_the_arguments_that_it_names() {
    let text = case("date.parse_from_str", serde_json::json!({"format": "%#z/\n", "text": "12=é"}));
    let date = case("date.with_day", serde_json::json!({"date": "2024-02-29", "day": 7}));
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
        let said = [&b"a field comes twice"[..], b"7"].map(|text| Said { kind: Kind::Ok, text });
        assert_eq!(Pattern::new(pattern, &[op]).unwrap().holds(op, args, said), holds, "{pattern}");
    }
}

#[test]
fn a_bad_entry_is_refused_with_its_place_and_cause() {
    for (text, cause) in [
        (ENTRY.into(), "needs a `subject` and a `reference`"),
        (format!("{SIDES}{}", ENTRY.replace("text=", "!txet=")), "parameter `txet`"),
        (format!("{SIDES}{}", ENTRY.replace("text=", "")), "not NAME=GLOB"),
        (format!("{SIDES}{}", ENTRY.replace("text=", "text=[")), "unclosed"),
        (format!("{SIDES}{}", ENTRY.replace("text=", "text=#")), "does not cover its own witness"),
    ] {
        let error = format!("{:#}", entry::parse(&text, "own.toml").unwrap_err());
        assert!(error.starts_with("own.toml:") && error.contains(cause), "{error}");
    }
}

#[test]
fn an_entry_takes_its_files_libraries_unless_it_names_its_own() {
    let own = ENTRY.replace("ops =", "subject = { name = 'c', version = '*' }\nops =");
    let entries = entry::parse(&format!("{SIDES}{ENTRY}{own}"), "own.toml").unwrap();
    let mut subject = Subject::open("core", Duration::MAX).unwrap();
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
fn a_near_miss_is_text_that_its_format_does_not_print() {
    for (op, format, text, expected) in [
        ("date.parse_from_str", "%d/%m/%Y", "09/02/2024", false),
        ("date.parse_from_str", "%d/%m/%Y", "9/2/2024", true),
        ("date.parse_from_str", "%d/%m/%Y", "30/02/2024", true),
        ("date.parse_and_remainder", "%F", "2024-02-09", false),
        ("time.parse_from_str", "%I:%M %p", "01:30 PM", false),
        ("time.parse_from_str", "%I:%M %p", "01:30 pm", true),
        ("datetime.parse_from_str", "%F %T", "2024-02-09 13:30:00", false),
        ("parse.parse_from_str", "%F %R %z", "2024-02-09 13:30 +0100", false),
        ("parse.parse_from_str", "%F %R %z", "2024-02-09 13:30 +01:00", true),
    ] {
        let Case { op, args } = case(op, serde_json::json!({"format": format, "text": text}));
        assert_eq!(near_miss::is_near_miss(op, &args), expected, "{text}");
    }
}

#[test]
fn a_range_of_versions_goes_by_their_leading_numbers() {
    let range = file::Library { name: "python".into(), version: ">=3.13.6, <3.15".into() };
    let (range, mut subject) =
        (library::Library::new(&range).unwrap(), Subject::open("core", Duration::MAX).unwrap());
    subject.greeting.name = "python".into();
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
