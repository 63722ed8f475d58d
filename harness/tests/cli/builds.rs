//! Each side is the crate that its name says, built as its owner builds it.

use std::fs::File;
use std::process::Command;
use std::time::SystemTime;

use timeproof_engine::report::Report;

use crate::support::{Folder, Run, finish, git, new_findings};

/// Just enough of chrono's API for `date.leap_year`, which it takes from its dependency.
const LIBRARY: &str = r#"
#[derive(Clone, Copy)]
pub struct NaiveDate(i32);
impl NaiveDate {
    pub fn from_ymd_opt(year: i32, _: u32, _: u32) -> Option<Self> { Some(NaiveDate(year)) }
    pub fn leap_year(&self) -> bool { rule::is_leap(self.0) != cfg!(any(feature = "odd", odd)) }
}"#;

/// The Gregorian rule, if `period` is 400.
fn rule(period: &str) -> String {
    format!(
        "pub fn is_leap(y: i32) -> bool {{ y % 4 == 0 && (y % 100 != 0 || y % {period} == 0) }}"
    )
}

fn write_package(folder: &Folder, place: &str, name: &str, rest: &str, source: &str) {
    let manifest = format!("[package]\nname = '{name}'\nedition = '2021'\n{rest}\n");
    folder.write(&format!("{place}/Cargo.toml"), manifest);
    folder.write(&format!("{place}/src/lib.rs"), source);
}

/// As a restore from a backup does. Cargo alone would not notice.
fn write_with_old_time(folder: &Folder, name: &str, text: &str) {
    folder.write(name, text);
    File::open(folder.path(name)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

/// With a cache of the folder's own, since a temporary folder is never the same twice.
fn run(folder: &Folder, line: &str) -> Run {
    let mut command = folder.command(line);
    command.env("TIMEPROOF_CACHE", folder.path("cache"));
    finish(command, "")
}

#[track_caller]
fn check(folder: &Folder, subject: &str, status: i32) -> Report {
    let line =
        format!("check {subject} --against chrono --op date.leap_year --cases 2000 --no-opinions");
    run(folder, &line).ends_with(status);
    folder.report()
}

#[test]
#[ignore = "builds crates"]
fn a_crate_is_built_with_its_own_lock_file_patches_configuration_and_latest_content() {
    let folder = Folder::new();
    write_package(&folder, "upstream", "rule", "version = '1.0.0'", &rule("200"));
    git(&folder.path("upstream"), &["init", "add .", "commit -m faulty"]);
    let url = format!("file://{}", folder.path("upstream").display());
    let dependency = format!("version = '1.0.0'\n[dependencies]\nrule.git = '{url}'");
    write_package(&folder, "my work/lib", "mylib", &dependency, LIBRARY);
    write_package(&folder, "my work/other", "other", "", "");
    let workspace = "[workspace]\nmembers = ['lib', 'other']\n";
    folder.write("my work/Cargo.toml", workspace);
    let mut lock = Command::new(env!("CARGO"));
    lock.arg("generate-lockfile").current_dir(folder.path("my work"));
    finish(lock, "").ends_with(0);
    folder.write("upstream/src/lib.rs", rule("400"));
    git(&folder.path("upstream"), &["commit -am fixed"]);

    // The owner is still locked to the faulty commit.
    run(&folder, "check 'path:my work'").ends_with(2).says("add `,package=NAME`");
    let (subject, lock) = ("'path:my work,package=mylib'", folder.read("my work/Cargo.lock"));
    let built = check(&folder, subject, 1).subject.built.unwrap();
    let commit = built.packages[1].strip_prefix("rule 1.0.0 at commit ").unwrap();
    assert!(built.locked && lock.contains(commit));
    assert_eq!(folder.read("my work/Cargo.lock"), lock);

    let sibling = rule(r#"include!("../../period.txt")"#);
    write_package(&folder, "sibling", "rule", "version = '1.0.0'", &sibling);
    folder.write("period.txt", "400");
    folder.write(
        "my work/Cargo.toml",
        format!("{workspace}[patch.'{url}']\nrule.path = '../sibling'"),
    );
    let patched = check(&folder, subject, 0).subject.built.unwrap();
    assert!(patched.packages[1].ends_with("sibling") && patched.digest != built.digest);
    let again = run(&folder, &format!("eval date.leap_year date=2000-01-01 --subject {subject}"));
    assert_eq!((&*again.stdout, &*again.stderr), ("true\n", ""), "it is not built again");

    write_with_old_time(&folder, "period.txt", "200");
    check(&folder, subject, 1);
    write_with_old_time(&folder, "sibling/src/lib.rs", &rule("400"));
    check(&folder, subject, 0);
    folder.write("my work/.cargo/config.toml", "build.rustflags = ['--cfg', 'odd']");
    check(&folder, subject, 1);
}

#[test]
#[ignore = "builds crates"]
fn a_function_that_a_later_version_lacks_is_a_finding() {
    let folder = Folder::new();
    write_package(&folder, "rule", "rule", "", &rule("400"));
    let write = |place, version, source: &str| {
        let rest = format!(
            "version = '{version}'\n[dependencies]\nrule.path = '../rule'\n[features]\nodd = []"
        );
        write_package(&folder, place, "mylib", &rest, source);
    };
    let more =
        format!("{LIBRARY} impl NaiveDate {{ pub fn to_epoch_days(&self) -> i32 {{ self.0 }} }}");
    let check = |sides: &str| run(&folder, &format!("check {sides} --cases 500 --no-opinions"));
    write("old", "1.0.0", &more);
    write("new", "1.0.0", &more);
    check("path:new --against path:old").ends_with(0);
    check("path:old --against path:./new/../old/Cargo.toml").ends_with(2).says("the same subject");

    write("new", "1.1.0", LIBRARY);
    check("path:new --against path:old").ends_with(1).says("no method named `to_epoch_days`");
    let report = folder.report();
    let [finding] = new_findings(&report)[..] else { panic!("{:?}", report.findings) };
    assert_eq!(finding.ops, ["date.to_epoch_days"]);
    run(&folder, &finding.replay).ends_with(1);
    run(&folder, finding.accept.as_ref().unwrap()).ends_with(0);
    check("path:new --against path:old --known known.toml --seed 5").ends_with(0);
    check("path:old --against path:new").ends_with(0);
    write("new", "0.9.0", LIBRARY);
    check("path:new --against path:old").ends_with(0);

    check("path:old,features=odd --against path:old").ends_with(1).says("date.leap_year");
    assert_eq!(folder.report().subject.built.unwrap().features, ["odd"]);
}
