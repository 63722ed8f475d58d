//! Exit 0 means "checked, and the same". A run that proved little must not end with it.

use std::fs::File;

use timeproof_kit::outcome::Kind;

use crate::support::{Folder, TIMEPROOF, faulty, finish, new_findings};

const GOLDEN: &str = r#"{"op":"date.ordinal","args":{"date":"2024-02-29"},"expect":{"ok":"60"}}"#;

fn check(mode: &str) -> String {
    format!("check {} --against chrono --cases 600 --no-opinions", faulty(mode))
}

#[test]
fn an_operation_that_is_mostly_or_wholly_declined_is_named_and_can_be_left_out() {
    let folder = Folder::new();
    let most = folder.run(&format!("{} --op date.ordinal", check("decline-most")));
    most.ends_with(2).says("date.ordinal was not checked").says("declined (too hard)");
    let one = folder.run(&check("decline-one"));
    one.ends_with(2).says("ImportError").says("pass --exclude date.ordinal");
    let short = folder.report().operations.into_iter().filter(|it| it.below_floor.is_some());
    assert_eq!(Vec::from_iter(short.map(|it| it.op)), ["date.ordinal"]);

    folder.run(&format!("{} --exclude date.ordinal", check("decline-one"))).ends_with(0);
    assert_eq!(folder.report().excluded, ["date.ordinal"]);
    folder.run(&format!("{} --exclude date.ordinl", check("honest"))).ends_with(2).says("nearest");
    folder.run(&check("decline-leap-day")).ends_with(0);
}

#[test]
fn a_narrow_range_is_the_users_to_ask_for() {
    let folder = Folder::new();
    folder.run(&check("one-year")).ends_with(2).says("a side declares").says("--years");
    folder.run(&check("declared-range")).ends_with(0);
    for years in ["2024", "2024..2024", "2024-2024"] {
        folder.run(&format!("{} --years {years}", check("one-year"))).ends_with(0);
        assert!(folder.report().comparisons > 3500);
    }
    folder.run(&format!("{} --years 2000..2100", check("one-year"))).ends_with(2);
    folder
        .run(&format!("{} --years 2024", check("one-year-leap-day")))
        .ends_with(1)
        .says("2024-02-29");
    folder.run(&format!("{} --years -400..1400", check("band"))).ends_with(0);
    folder.run("check --years 2100..1970").ends_with(2).says("after the last");
}

#[test]
fn two_sides_that_only_panic_or_only_refuse_prove_nothing() {
    for (mode, cause) in [("panic", "nothing but a panic"), ("reject", "gave a value")] {
        let sides = format!("{} --against {}", faulty(mode), faulty(&format!("{mode}-too")));
        Folder::new().run(&format!("check {sides} --cases 300")).ends_with(2).says(cause);
    }
}

#[test]
fn an_accepted_timeout_does_not_pass_the_operation_that_it_cuts_short() {
    let folder = Folder::new();
    let args = format!("{} --op date.ordinal --cases 20000 --timeout 1s --jobs 1", faulty("hang"));
    for finding in folder.check(&args, 1).findings {
        folder.run(&finding.accept.unwrap()).ends_with(0);
    }
    let run = folder.run(&format!("check {args} --known known.toml"));
    assert!(new_findings(&folder.report()).is_empty());
    run.ends_with(2).says("date.ordinal was not checked: it was cut short");
}

#[test]
fn a_run_whose_time_ends_before_each_operation_has_had_a_case_does_not_pass() {
    let run = Folder::new().run(&format!("check {} --time 1s --jobs 1", faulty("slow")));
    run.ends_with(2).says("before it had a case").says("--time");
}

#[test]
fn a_flag_beats_the_environment() {
    let folder = Folder::new();
    for (flags, comparisons) in [
        ("--profile quick --against chrono", 4000),
        ("--sweep every-second", 86_400),
        ("--cases 5", 5),
        ("", 1),
    ] {
        let mut command = folder.command(&format!("check --op time.hour {flags}"));
        command.env("TIMEPROOF_CASES", "1");
        let run = finish(command, "");
        assert_eq!(run.ends_with(0).stdout.contains("TIMEPROOF_CASES=1 is set"), flags.is_empty());
        assert_eq!(folder.report().comparisons, comparisons, "{flags}");
    }
}

#[test]
fn an_overflow_does_not_agree_with_a_panic_on_purpose() {
    let folder = Folder::new();
    let args = |mode| {
        format!(
            "{} --against {} --op date.ordinal --cases 600",
            faulty(mode),
            faulty("panic-on-leap-day")
        )
    };
    let report = folder.check(&args("overflow-on-leap-day"), 1);
    let example = &new_findings(&report)[0].example;
    assert_eq!((example.subject.kind, example.reference.kind), (Kind::Panic, Kind::Panic));
    folder.run(&report.findings[0].replay).ends_with(1);
    folder.check(&args("panic-on-leap-day-too"), 0);
}

#[test]
fn a_users_golden_case_must_pass_whatever_the_reference_says() {
    let folder = Folder::new();
    folder.write("own.jsonl", GOLDEN.replace("60", "61"));
    let report =
        folder.check("--op date.ordinal --cases 10 --corpus own.jsonl --against chrono", 1);
    assert_eq!(new_findings(&report)[0].reference, "corpus");
    folder.run("replay own.jsonl --against chrono").ends_with(1);
}

#[test]
fn a_users_golden_case_that_is_not_answered_does_not_pass() {
    let folder = Folder::new();
    let answered = GOLDEN.replace("02-29", "03-01").replace("60", "61");
    folder.write("own.jsonl", format!("{GOLDEN}\n{answered}\n"));
    let run = folder.run(&format!("{} --corpus own.jsonl", check("decline-leap-day")));
    run.ends_with(2).says("1 of 2 cases were declined");
    folder.run(&format!("replay own.jsonl --subject {}", faulty("decline-leap-day"))).ends_with(2);

    let lacked = GOLDEN.replace("ordinal", "day").replace("60", "29");
    folder.write("own.jsonl", format!("{GOLDEN}\n{lacked}\n"));
    let line = format!("{} --corpus own.jsonl", check("honest"));
    folder.run(&line).ends_with(2).says("date.day was not checked: it is missing");
    folder.run(&format!("{line} --exclude date.day")).ends_with(0);
    let replay = format!("replay own.jsonl --subject {}", faulty("honest"));
    folder.run(&replay).ends_with(2);
    folder.run(&format!("{replay} --exclude date.day")).ends_with(0);
}

#[test]
fn an_operation_that_is_mistyped_or_asked_for_and_missing_does_not_pass() {
    let folder = Folder::new();
    folder.run(&check("mistyped")).ends_with(2).says("the nearest is `date.year`");
    folder.run(&format!("{} --exclude date.yaer", check("mistyped"))).ends_with(0);
    let both = format!("{} --op date.ordinal --op 'cron.*'", check("honest"));
    folder.run(&both).ends_with(2).says("cron.expand was not checked");
}

#[test]
fn a_subject_is_not_compared_with_itself_however_it_is_named() {
    let folder = Folder::new();
    folder.write("sub/a.sh", format!("exec '{TIMEPROOF}' serve core"));
    folder.write("sub/b.sh", folder.read("sub/a.sh"));
    let case = r#"'{"op":"date.year","args":{"date":"2024-01-01"}}'"#;
    for line in [
        "check core --against core --cases 10".into(),
        "check law --op 'law.*' --cases 10".into(),
        "check 'exec:sh sub/a.sh' --against 'exec:sh  ./sub/../sub/a.sh' --cases 10".into(),
        format!("replay {case} --subject chrono --against chrono"),
    ] {
        folder.run(&line).ends_with(2).says("the same subject");
    }
    folder.check("'exec:sh sub/a.sh' --against 'exec:sh sub/b.sh' --op date.year --cases 10", 0);
}

#[test]
fn every_format_has_its_turn_however_few_the_cases() {
    let formats = "--format %Y --format %m --format %G --op date.format";
    let report = Folder::new().check(&format!("{formats} --cases 1"), 0);
    assert_eq!(report.comparisons, 3);
}

#[test]
fn shards_and_their_merge_have_the_floor() {
    let folder = Folder::new();
    let shard =
        |mode, index| folder.run(&format!("{} --shard {index}/3 --out {index}", check(mode)));
    (1..=3).for_each(|index| _ = shard("decline-one", index).ends_with(2));
    folder.run("merge 1 2 3").ends_with(2).says("date.ordinal was not checked");

    // The subject is broken on one machine only.
    (1..=2).for_each(|index| _ = shard("decline-here", index).ends_with(0));
    folder.write("broken", "");
    shard("decline-here", 3).ends_with(2);
    std::fs::remove_file(folder.path("broken")).unwrap();
    folder.run("merge 1 2 3").ends_with(2).says("one shard could compare none");
}

#[test]
fn record_has_the_floor_too() {
    let folder = Folder::new();
    let record = format!("record {} --out own.jsonl", faulty("decline-one"));
    folder.run(&record).ends_with(2).says("date.ordinal was not checked");
    assert!(!folder.path("own.jsonl").exists());
    folder.run(&format!("{record} --exclude date.ordinal")).ends_with(0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_command_whose_output_is_lost_has_failed() {
    for line in
        ["record chrono --op date.year", "eval date.max", "ops date.year", "completions zsh"]
    {
        let folder = Folder::new();
        let output =
            folder.command(line).stdout(File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{line}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write to stdout"));
    }
}

#[test]
fn a_users_golden_cases_do_not_take_the_place_of_the_draws() {
    let folder = Folder::new();
    folder.run("record core --op cron.range --cases 3 --out own.jsonl").ends_with(0);
    folder.check(
        "canary:cron-range-keeps-its-ends --op cron.range --cases 3000 --corpus own.jsonl",
        1,
    );
}

#[test]
fn a_made_up_year_is_not_excused_by_the_other_sides_range() {
    let sides = format!("{} --against {}", faulty("made-up-year"), faulty("declared-range"));
    Folder::new().check(&format!("{sides} --op date.from_ymd_opt --cases 600"), 1);
}

#[test]
fn a_hang_that_does_not_come_back_is_still_a_finding() {
    let args = format!("{} --op date.ordinal --cases 200 --timeout 1s", faulty("hang-once"));
    assert_eq!(Folder::new().check(&args, 1).findings[0].example.subject.kind, Kind::Timeout);
}

#[test]
fn a_pattern_that_the_sweep_or_the_format_does_not_fit_is_refused() {
    for flags in ["--op date.ordinal --sweep iso-week", "--op date.format --format %Y"] {
        Folder::new()
            .run(&format!("check {flags} --op time.hour"))
            .ends_with(2)
            .says("--op time.hour");
    }
}

#[test]
fn replay_needs_the_reference_that_it_is_given_and_a_sound_greeting() {
    let folder = Folder::new();
    folder.write("own.jsonl", GOLDEN);
    folder.run(&format!("replay own.jsonl --against {}", faulty("decline"))).ends_with(2);
    folder.run(&format!("replay own.jsonl --subject {}", faulty("mistyped"))).ends_with(2);
    folder.run("accept ./own.jsonl --corpus kept.jsonl").ends_with(2).says("has an `expect`");
}

#[test]
fn each_built_in_library_passes_its_own_recording() {
    for library in ["core", "chrono", "jiff", "time"] {
        let folder = Folder::new();
        folder.run(&format!("record {library} --exclude 'local.*' --out own.jsonl")).ends_with(0);
        folder.run(&format!("replay own.jsonl --subject {library}")).ends_with(0);
    }
}
