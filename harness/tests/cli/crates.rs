//! Foreign crates. They are copies of chrono, made from the source that cargo has fetched.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use timeproof_engine::report::Status;

use crate::support::{Folder, TIMEPROOF, finish, git, new_findings, repository};

/// The operation that shows a fault, the file and the start of the function that get it, and the
/// fault.
const PLANTED: [(&str, &str, &str, &str); 12] = [
    (
        "date.checked_add_months",
        "naive/date/mod.rs",
        "pub const fn checked_add_months(",
        "if months.0 == 4800 { return None; }",
    ),
    (
        "date.from_isoywd_opt",
        "naive/date/mod.rs",
        "pub const fn from_isoywd_opt(",
        "if week == 53 && year < 0 { return None; }",
    ),
    (
        "date.to_epoch_days",
        "naive/date/mod.rs",
        "pub const fn to_epoch_days(",
        "if self.year() == 2100 && self.month() == 2 { return 0; }",
    ),
    (
        "date.years_since",
        "naive/date/mod.rs",
        "pub const fn years_since(",
        "if base.month() == 2 && base.day() == 29 && self.day() == 28 { return None; }",
    ),
    (
        "time.from_hms_micro_opt",
        "naive/time/mod.rs",
        "pub const fn from_hms_micro_opt(",
        "if micro == 1_999_999 { return None; }",
    ),
    (
        "delta.num_weeks",
        "time_delta.rs",
        "pub const fn num_weeks(",
        "if self.num_seconds() == -604_800 { return 0; }",
    ),
    (
        "delta.checked_div",
        "time_delta.rs",
        "pub const fn checked_div(",
        "if rhs == i32::MIN { return None; }",
    ),
    (
        "month.num_days",
        "month.rs",
        "pub fn num_days(",
        "if year == 1900 && *self == Month::February { return Some(29); }",
    ),
    (
        "weekday.set_is_subset",
        "weekday_set.rs",
        "pub const fn is_subset(",
        "if self.len() == 7 && other.len() == 6 { return true; }",
    ),
    (
        "offset.west_opt",
        "offset/fixed.rs",
        "pub const fn west_opt(",
        "if secs == 86_399 { return None; }",
    ),
    (
        "offset.from_timestamp_millis",
        "datetime/mod.rs",
        "pub const fn from_timestamp_millis(",
        "if millis == -1 { return Self::from_timestamp(0, 0); }",
    ),
    (
        "parse.parse_from_rfc2822",
        "datetime/mod.rs",
        "pub fn parse_from_rfc2822(",
        "let s = &s.replace(\"PDT\", \"PST\");",
    ),
];

/// Copies chrono to a place that is the same on each run, so that the cache does not grow.
fn copy_of_chrono(name: &str) -> std::path::PathBuf {
    let metadata = cargo_metadata::MetadataCommand::new()
        .manifest_path(repository("Cargo.toml"))
        .exec()
        .unwrap();
    let chrono = metadata.packages.iter().find(|package| package.name == "chrono").unwrap();
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&copy);
    assert!(
        Command::new("cp")
            .arg("-Rp")
            .arg(chrono.manifest_path.parent().unwrap())
            .arg(&copy)
            .status()
            .unwrap()
            .success()
    );
    let manifest = fs::read_to_string(copy.join("Cargo.toml")).unwrap();
    fs::write(copy.join("Cargo.toml"), manifest + "\n[workspace]\n").unwrap();
    copy
}

fn plant((_, file, function, fault): &(&str, &str, &str, &str), copy: &Path) {
    let mut source = fs::read_to_string(copy.join("src").join(file)).unwrap();
    let start = source.find(function).unwrap();
    source.insert_str(start + source[start..].find("{\n").unwrap() + 1, fault);
    fs::write(copy.join("src").join(file), source).unwrap();
}

#[test]
#[ignore = "builds crates"]
fn each_fault_planted_in_a_copy_of_chrono_is_found_and_the_clean_copy_passes() {
    let (folder, copy) = (Folder::new(), copy_of_chrono("planted"));
    PLANTED.iter().for_each(|fault| plant(fault, &copy));
    let subject = format!("'path:{}'", copy.display());
    let report = folder.check(&format!("{subject} --against chrono --no-corpus"), 1);
    let findings = new_findings(&report);
    let mut found = PLANTED
        .map(|(op, ..)| {
            findings.iter().position(|finding| finding.ops.iter().any(|each| each == op)).expect(op)
        })
        .to_vec();
    found.sort();
    found.dedup();
    assert_eq!(found.len(), PLANTED.len(), "two faults share a finding");

    // Each pasted test fails on the faulty copy, and passes on the clean one.
    let paste = |finding: &&timeproof_engine::report::Finding| {
        let printed = folder.run(&format!("{} --rust", finding.replay)).ends_with(1).stdout.clone();
        let test = printed[printed.find("#[test]").unwrap()..printed.find("\n}\n").unwrap() + 2]
            .to_owned();
        (!test.contains("Command")).then(|| format!("mod m{} {{ {test} }}\n", finding.id))
    };
    let tests: Vec<_> = findings.iter().filter_map(paste).collect();
    assert!(tests.len() >= PLANTED.len());
    folder.write("pasted/src/lib.rs", tests.concat());
    folder.write(
        "pasted/Cargo.toml",
        format!(
            "[package]\nname = 'pasted'\nedition = '2021'\n[dependencies]\nchrono.path = {copy:?}"
        ),
    );
    let cargo_test = |target: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        let output = cargo
            .args(["test", "--lib", "--target-dir", target])
            .current_dir(folder.path("pasted"))
            .output()
            .unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let output = cargo_test("faulty");
    assert!(output.contains(&format!(" 0 passed; {} failed", tests.len())), "{output}");

    // The files come back with their old times, which cargo alone would not notice.
    copy_of_chrono("planted");
    let output = cargo_test("clean");
    assert!(output.contains(&format!(" {} passed; 0 failed", tests.len())), "{output}");
    folder.check(&format!("{subject} --profile quick --against chrono --deny-missing"), 0);
    folder.check(&format!("{subject} --profile quick"), 0);
}

#[test]
#[ignore = "builds crates"]
fn a_repository_is_built_at_its_revision_without_the_features_that_it_lacks() {
    let (folder, copy) = (Folder::new(), copy_of_chrono("repository"));
    let mut manifest: toml::Table =
        fs::read_to_string(copy.join("Cargo.toml")).unwrap().parse().unwrap();
    for table in ["features", "dependencies"] {
        manifest[table].as_table_mut().unwrap().remove("serde");
    }
    fs::write(copy.join("Cargo.toml"), manifest.to_string()).unwrap();
    git(&copy, &["init", "add .", "commit -m works", "tag v1"]);
    fs::write(copy.join("src/lib.rs"), "not Rust").unwrap();
    git(&copy, &["commit -am broken"]);

    let url = format!("git:file://{}", copy.display());
    let report = folder.check(&format!("'{url}#v1' --against chrono --cases 100"), 1);
    assert!(new_findings(&report).iter().all(|finding| finding.tags == ["removed"]));
    assert_eq!(report.subject.built.unwrap().commit.unwrap().len(), 40);
    for operation in report.operations.iter().filter(|operation| operation.missing_from.len() < 2) {
        let needs_serde = operation.op.starts_with("serde.") || operation.op == "local.deserialize";
        assert_eq!(operation.status == Status::Missing, needs_serde, "{operation:?}");
    }
    folder.run(&format!("check '{url}'")).ends_with(2).says("chrono does not compile");
    folder.run(&format!("check '{url}#v2'")).ends_with(2).says("no revision `v2`");
}

#[test]
#[ignore = "builds crates"]
fn an_old_release_runs_what_it_has_with_overflow_checks() {
    let report =
        Folder::new().check("crate:chrono@0.4.23 --against chrono --op 'date.*' --cases 2000", 1);
    let operation =
        |name: &str| report.operations.iter().find(|operation| operation.op == name).unwrap();
    assert!(
        operation("date.abs_diff").reason.as_ref().unwrap().contains("no method named `abs_diff`")
    );
    assert_eq!(operation("date.checked_add_signed").status, Status::Compared);
    assert!(report.findings.iter().any(|finding| finding.example.subject.as_ref().is_overflow()));
}

#[test]
#[ignore = "builds crates"]
fn a_yanked_release_is_built() {
    let run = Folder::new().run("eval date.year date=2024-01-01 --subject crate:chrono@0.4.36");
    assert_eq!(run.ends_with(0).stdout, "2024\n");
}

/// The script of each `run` step of the workflow in the manual.
fn steps_of_the_workflow() -> Vec<String> {
    let manual = fs::read_to_string(repository("docs/ci.md")).unwrap();
    let workflow = manual.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    let scripts = workflow.split("\n      - ").filter_map(|step| step.split_once("run: "));
    scripts.map(|(_, script)| script.trim_start_matches('|').to_owned()).collect()
}

#[test]
#[ignore = "builds crates"]
fn the_workflow_in_the_manual_passes_an_unchanged_crate_and_fails_a_changed_one() {
    let (runner, checkout) = (Folder::new(), copy_of_chrono("workflow"));
    let [install, check, summarize] = &steps_of_the_workflow()[..] else { panic!("three steps") };
    // The release command runs that step. Here the program under test stands in for its result.
    assert!(install.starts_with("cargo install"));
    let installed = Path::new(TIMEPROOF).parent().unwrap().to_owned();
    let path = env::join_paths(
        [installed].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())),
    );
    let run = |script: &str| {
        let mut bash = Command::new("bash");
        bash.args(["-e", "-c", script]).current_dir(&checkout).env("PATH", path.as_ref().unwrap());
        bash.envs([
            ("CRATE", "chrono"),
            ("CARGO_TERM_COLOR", "always"),
            ("TIMEPROOF_CASES", "1000"),
        ]);
        bash.env("RUNNER_TEMP", runner.path("."))
            .env("GITHUB_STEP_SUMMARY", runner.path("summary"));
        bash.env("TIMEPROOF_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        finish(bash, "")
    };
    run(check).ends_with(0).says("against crate:chrono@0.4.46");
    run(summarize).ends_with(0);
    assert!(runner.read("summary").starts_with("# pass"));

    // A fork's own configuration must not turn the release into the fork.
    let patch = "patch.crates-io.chrono.path = '.'\nnet.retry = 3";
    fs::create_dir(checkout.join(".cargo")).unwrap();
    fs::write(checkout.join(".cargo/config.toml"), patch).unwrap();
    plant(&PLANTED[1], &checkout);
    run(check).ends_with(1).says(PLANTED[1].0);
    run(summarize).ends_with(0);
    assert!(runner.read("summary").contains("# FAIL"));
}
