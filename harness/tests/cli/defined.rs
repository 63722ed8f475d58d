//! Operations that a subject defines in its greeting.

use serde_json::{Value as Json, json};
use timeproof_engine::catalog::{Case, Catalog};

use crate::support::{Folder, TIMEPROOF, billing, new_findings, repository};

fn sides(subject: &str, reference: &str) -> String {
    format!("{} --against {}", billing(subject), billing(reference))
}

fn define(folder: &Folder, file: &str, params: Json) {
    folder.write(file, json!([{"op": "own.op", "params": params}]).to_string());
}

#[test]
fn a_slip_is_one_finding_that_can_be_replayed_and_accepted() {
    let folder = Folder::new();
    folder.check(&format!("{} --cases 5000", sides("new", "old")), 0);
    let run = format!("{} --cases 5000", sides("slip", "old"));
    let report = folder.check(&run, 1);
    let [finding] = new_findings(&report)[..] else { panic!("{report}") };
    assert_eq!(finding.example.reference.text, "1972-02-29");

    folder.run(&finding.replay).ends_with(1).says("1972-02-28");
    let id = finding.case_id.as_ref().unwrap();
    folder.run(&format!("replay {id} --subject {}", sides("slip", "old"))).ends_with(1);
    folder.run(&format!("replay {id} --subject {}", sides("new", "old"))).ends_with(0);

    let accept = format!("accept {} --verdict by-design --reason Kept", finding.id);
    folder.run(&format!("{accept} --known own.toml --corpus own.jsonl")).ends_with(0);
    folder.check(&format!("{run} --known own.toml"), 0);
    folder.check(&format!("{} --cases 5000 --known own.toml", sides("slip-late", "old")), 1);
    // A ledger may be shared, and a corpus added to, by runs that know nothing of these operations.
    folder.run("record core --op date.ordinal --cases 9 --out own.jsonl").ends_with(0);
    folder.check("--op date.ordinal --cases 100 --known own.toml", 0);
    // A golden case that nobody can answer is not passed over.
    folder.run("check --op date.ordinal --corpus own.jsonl").ends_with(2).says("own.jsonl:1");
}

#[test]
fn recorded_answers_stand_in_for_the_old_program() {
    let folder = Folder::new();
    folder.run(&format!("record {} --cases 3000 --out old.jsonl", billing("old"))).ends_with(0);
    for (mode, status) in [("new", 0), ("slip", 1)] {
        folder.run(&format!("replay old.jsonl --subject {}", billing(mode))).ends_with(status);
        folder.check(&format!("{} --corpus old.jsonl", billing(mode)), status);
    }
    folder.run(&format!("check {}", billing("new"))).ends_with(2).says("--against");
    folder.run(&format!("check {} --against chrono", billing("new"))).ends_with(2);
}

#[test]
fn shards_merge_into_the_whole_run() {
    let folder = Folder::new();
    let run = format!("{} --cases 12000", sides("slip-late", "old"));
    let whole = folder.check(&run, 1);
    for shard in 1..=3 {
        folder.run(&format!("check {run} --shard {shard}/3 --out part{shard}")).ends_with(1);
    }
    folder.run("merge part1 part2 part3 --out reports/latest").ends_with(1);
    let merged = folder.report();
    assert_eq!(merged.comparisons, whole.comparisons);
    assert_eq!(json!(merged.findings), json!(whole.findings));
}

#[test]
fn eval_ops_and_serve_know_them() {
    let folder = Folder::new();
    let case = "billing.renewal start=2024-01-31 months=1";
    folder.run(&format!("eval {case} --subject {}", billing("old"))).ends_with(0).says("02-29");
    folder.run(&format!("ops --subject {}", billing("old"))).ends_with(0).says("billing.renewal");
    folder.write("serve.sh", format!("exec '{TIMEPROOF}' serve {}", billing("slip")));
    folder.check(&format!("'exec:sh serve.sh' --against {} --cases 5000", billing("old")), 1);
}

#[test]
fn every_type_is_drawn_read_back_and_shrunk() {
    let types = json!([
        "date", "time", "datetime", "instant", "stamp", "offset", "duration", "zone", "weekday",
        "month", "bool", "rfc3339", "rfc2822", "cron", "rrule", "text",
        {"int": [-5, "18446744073709551615"]}, {"choice": ["US", "UK"]}, {"choice": [1, null, "x"]},
        {"format": "%d/%m/%Y"}, {"samples": ["in 3 days", "2024-Q1"]}, {"usually": [1, 2, 3]},
        {"length": [3, 1000]},
    ]);
    let types = types.as_array().unwrap().iter().enumerate();
    let define = types.map(|(n, ty)| json!({"op": format!("own.op{n}"), "params": {"value": ty}}));
    let folder = Folder::new();
    folder.write("define.json", Json::from_iter(define).to_string());
    let (echo, shout) = ("echo define.json", "shout define.json");
    let report = folder.check(&format!("{} --cases 300", sides(shout, echo)), 1);
    assert_eq!(report.operations.len(), 23);
    assert!(report.operations.iter().all(|op| op.nearly_all_differ));
    folder.run(&format!("record {} --cases 300 --out all.jsonl", billing(echo))).ends_with(0);
    folder.run(&format!("replay all.jsonl --subject {}", billing(echo))).ends_with(0);
}

#[test]
fn the_sweeps_that_fit_are_run() {
    let folder = Folder::new();
    let both = sides("new define.json", "old define.json");
    define(&folder, "define.json", json!({"day": "date"}));
    assert_eq!(folder.check(&format!("{both} --sweep iso-week"), 0).comparisons, 48_008);
    define(&folder, "define.json", json!({"now": "instant", "tz": "zone"}));
    let swept = folder.check(&format!("{both} --sweep every-transition --years 2020..2021"), 0);
    assert!(swept.comparisons > 1000, "{}", swept.comparisons);
}

#[test]
fn a_bad_definition_is_an_error_that_names_its_place() {
    let folder = Folder::new();
    define(&folder, "good.json", json!({"days": {"int": [0, 400]}}));
    for (params, error) in [
        (json!({"days": {"int": [0, 401]}}), "defined in two different ways: its parameter `days`"),
        (json!({"days": "dtae"}), "parameter `days`"),
        (json!({"days": "int"}), "needs its limits"),
        (json!({"days": {"int": [9, 0]}}), "not in order"),
        (json!({"days": {"length": [12, 3]}}), "the usual limit and the outer one"),
        (json!({"days": {"choice": []}}), "a list of 1 to"),
        (json!({"days": {"format": "%Y-%Q"}}), "not known"),
        (json!({"a b": "date"}), "is no name"),
    ] {
        define(&folder, "bad.json", params);
        let run = folder.run(&format!("check {}", sides("new bad.json", "old good.json")));
        run.ends_with(2).says("own.op").says(error);
    }
    folder.write("bad.json", r#"[{"op":"date.ordinal","params":{"date":"date"}}]"#);
    folder.run(&format!("check {}", billing("new bad.json"))).ends_with(2).says("is built in");
    let apart = folder.run(&format!("check {}", sides("new good.json", "old")));
    apart.ends_with(2).says("was not checked");
}

#[test]
#[ignore = "needs Python"]
fn the_manuals_billing_rule_gives_one_finding_for_its_slip() {
    let manual = std::fs::read_to_string(repository("docs/protocol.md")).unwrap();
    let program = manual.split("```python\n").nth(2).unwrap().split("```").next().unwrap();
    assert!(program.lines().count() < 30);
    let last = "calendar.monthrange(year, month + 1)[1]";
    assert!(program.contains(last));
    let folder = Folder::new();
    folder.write("old.py", program);
    folder.write("slip.py", program.replace(last, "calendar.mdays[month + 1]"));
    let rewrite = "calendar.mdays[month + 1] + (month == 1 and calendar.isleap(year))";
    folder.write("new.py", program.replace(last, rewrite));
    folder.check("'exec:python3 new.py' --against 'exec:python3 old.py'", 0);
    let report = folder.check("'exec:python3 slip.py' --against 'exec:python3 old.py'", 1);
    assert_eq!(report.findings.len(), 1, "{report}");
}

#[test]
fn an_argument_that_a_case_does_not_use_is_left_out_and_a_wrong_switch_is_explained() {
    let params = json!({ "end": "date", "days": { "int": [0, 9] }, "ends": "bool", "on": "date" });
    let op = |only_if: Json| {
        let definition = json!({ "op": "own.op", "params": params, "only_if": only_if });
        let mut catalog = Catalog::new([]);
        catalog.define(&definition).map(|()| catalog).map_err(|error| format!("{error:#}"))
    };
    let catalog = op(json!({ "end": { "days": 3 }, "days": { "ends": true } })).unwrap();
    let again = |args: Json| {
        let case = Case::read(&catalog, "own.op", args.as_object().unwrap());
        case.map(|it| Json::from(it.to_json().args)).map_err(|error| error.to_string())
    };
    let on = "2024-02-29";
    let whole = json!({ "days": 4, "ends": true, "end": on, "on": on });
    assert_eq!(again(whole.clone()), Ok(whole));
    let without_end = json!({ "days": 2, "ends": true, "on": on });
    assert_eq!(again(without_end.clone()), Ok(without_end));
    let surplus = json!({ "days": 4, "ends": false, "end": on, "on": on });
    assert_eq!(again(surplus), Ok(json!({ "ends": false, "on": on })));
    assert!(
        again(json!({ "days": 3, "ends": true, "on": on }))
            .unwrap_err()
            .contains("`end` is missing")
    );

    for (only_if, why) in [
        (json!(["end"]), "it is like"),
        (json!({ "ned": { "ends": true } }), "unknown parameter `ned`"),
        (json!({ "end": { "on": on } }), "`on` is no `bool`"),
        (json!({ "end": { "ends": 7 } }), "must be true or false"),
        (json!({ "days": { "ends": true }, "ends": { "days": 1 } }), "depends on itself"),
        (
            json!({ "days": { "ends": true }, "end": { "days": 1, "ends": false } }),
            "no case could use `end`",
        ),
    ] {
        let error = op(only_if).err().unwrap();
        assert!(error.contains("`only_if`") && error.contains(why), "{error}");
    }
}

#[test]
fn a_default_belongs_to_the_switch_that_leaves_its_argument_out() {
    let params = json!({ "days": { "int": [0, 9] }, "ends": "bool", "on": "date" });
    for (defaults, why) in [
        (json!({ "ends": 3 }), "it is like"),
        (json!({ "ends": { "dyas": 3 } }), "unknown parameter `dyas`"),
        (json!({ "ends": { "on": "2024-02-29" } }), "`on` is not `only_if` `ends`"),
    ] {
        let only_if = json!({ "days": { "ends": true } });
        let definition =
            json!({ "op": "own.op", "params": params, "only_if": only_if, "defaults": defaults });
        let error = format!("{:#}", Catalog::new([]).define(&definition).unwrap_err());
        assert!(error.contains("`defaults`") && error.contains(why), "{error}");
    }
}
