//! `timeproof bisect`.

use std::fs;

use crate::functions::{changed, write_crate};
use crate::python::{BILLING, NO_CLAMP};
use crate::support::{Folder, git};

#[test]
#[ignore = "needs Python"]
fn it_names_the_commit_on_a_merged_branch_and_leaves_the_checkout_alone() {
    let (folder, faulty) = (Folder::new(), changed(BILLING, &[NO_CLAMP]));
    let commit = |name: &str, source: &str| {
        folder.write("app/billing.py", format!("{source}# {name}"));
        git(&folder.path("."), &["add app", &format!("commit -m {name}"), &format!("tag {name}")]);
    };
    git(&folder.path("."), &["init -b main"]);
    commit("start", BILLING);
    commit("broken", "not Python at all");
    commit("mended", BILLING);
    git(&folder.path("."), &["checkout -b side"]);
    commit("harmless", BILLING);
    commit("slip", &faulty);
    commit("more", &faulty);
    git(&folder.path("."), &["checkout main", "merge --no-ff -m merge side"]);
    commit("rubble", "import nothing_of_this_name");
    commit("fixed", &BILLING.replace("start", "day"));
    commit("end", BILLING);
    folder.write("app/billing.py", "work in progress");
    folder.write("old.py", BILLING);
    folder.write("billing.py", &faulty);
    let id =
        folder.check("path:billing.py --against path:old.py --cases 2000", 1).findings.remove(0).id;
    let state = || [".git/HEAD", ".git/logs/HEAD", "app/billing.py"].map(|it| folder.read(it));
    let before = state();

    let bisect =
        |ends: &str| folder.run(&format!("bisect {id} --subject path:app/billing.py {ends}"));
    let last_line =
        |ends: &str| bisect(ends).ends_with(0).stdout.lines().last().unwrap().to_owned();
    let line = last_line("--good start --bad HEAD~3");
    assert!(line.starts_with("first bad commit: ") && line.ends_with(" slip"), "{line}");
    let line = last_line("--bad slip --good main");
    assert!(line.starts_with("first good commit: ") && line.ends_with(" fixed"), "{line}");
    bisect("--bad slip --good main").says("may be the first").says("rubble");
    bisect("--good start --bad end").ends_with(2).says("alike");
    bisect("--good start --bad broken").ends_with(2).says("must both build");
    bisect("--good start --bad nowhere").ends_with(2).says("no revision `nowhere`");
    assert_eq!(state(), before);
}

#[test]
#[ignore = "builds crates"]
fn it_names_the_commit_of_a_crate_past_one_that_does_not_build() {
    let _ = fs::remove_dir_all(write_crate("history", "", ""));
    let leap = |rule: &str| format!("pub fn is_leap(year: i32) -> bool {{ year % 4 == 0 {rule} }}");
    let right = leap("&& (year % 100 != 0 || year % 400 == 0)");
    let sources =
        [right.clone(), right + "\n", "not Rust".into(), leap("&& true") + "\n", leap("")];
    let mut place = Default::default();
    for (number, source) in sources.iter().enumerate() {
        place = write_crate("history", "", source);
        git(&place, &["init", "add .", &format!("commit -m change-{number}")]);
    }
    let case = r#"'{"op":"billing.is_leap","args":{"year":1900}}'"#;
    let run = Folder::new().run(&format!(
        "bisect {case} --subject 'git:{}' --good HEAD~4 --bad HEAD",
        place.display()
    ));
    assert!(run.ends_with(0).stdout.ends_with(" change-3\n") && run.stdout.contains("change-2"));
}

/// chrono's issue 961: `%W` was a week ahead, until 0.4.24.
#[test]
#[ignore = "builds crates"]
fn it_names_the_release_of_chrono_that_fixed_a_bug() {
    let case =
        r#"'{"op":"date.format","args":{"format":"%W","date":"2019-01-06"},"expect":{"ok":"00"}}'"#;
    let run = Folder::new()
        .run(&format!("bisect {case} --subject crate:chrono --bad 0.4.23 --good 0.4.25"));
    assert!(run.ends_with(0).stdout.ends_with("first good release: chrono 0.4.24\n"));
}
