//! The self-test, and a fuzzer's inputs.

use std::collections::HashSet;

use timeproof_engine::entropy::SplitMix64;
use timeproof_engine::run::Sides;
use timeproof_kit::outcome::Kind;
use timeproof_suites::{REGISTRY, catalog, fuzz};

use crate::support::{Folder, repository};

const PDT: &str = "Tue, 1 Jul 2003 10:52:37 PDT (summer)";

#[test]
fn the_seed_inputs_pass_with_no_fuzzer_installed() {
    for target in fuzz::targets() {
        let name = target.name;
        assert!(repository(&format!("fuzz/fuzz_targets/{name}.rs")).exists());
        let seeds = repository(&format!("fuzz/seeds/{name}"));
        Folder::new().run(&format!("replay '{}' --fuzz {name}", seeds.display())).ends_with(0);
    }
}

#[test]
fn any_bytes_make_cases_that_agree_and_reach_every_operation() {
    let (mut random, mut reached) = (SplitMix64(7), HashSet::new());
    for round in 0..12_000 {
        let bytes: Vec<u8> = (0..random.up_to(80)).map(|_| random.next_bits() as u8).collect();
        let targets = Vec::from_iter(fuzz::targets());
        fuzz::run(targets[round % targets.len()].name, &bytes);
        reached.insert((fuzz::target("operation").unwrap().cases)(&bytes)[0].op.name);
    }
    let in_process = catalog().ops().iter().filter(|op| op.tz_position().is_none());
    assert_eq!(reached.len(), in_process.count());
}

#[test]
fn a_sequence_feeds_each_case_the_last_result() {
    let mut random = SplitMix64(1);
    let (core, mut fed, mut steps) = (REGISTRY.open("core", Sides::TIMEOUT).unwrap(), 0, 0);
    for _ in 0..100 {
        let bytes: Vec<u8> = (0..200).map(|_| random.next_bits() as u8).collect();
        let mut last = String::new();
        for pair in (fuzz::target("sequence").unwrap().cases)(&bytes).windows(2) {
            let result = core.session().ask(&pair[0]).unwrap();
            last = if result.kind == Kind::Ok { result.text } else { last };
            fed += usize::from(pair[1].texts().any(|(_, text)| text == last));
            steps += 1;
        }
    }
    assert!(steps > 500 && fed > steps / 2, "{fed} of {steps}");
}

#[test]
fn an_artifact_is_replayed_shrunk_and_kept() {
    let folder = Folder::new();
    for name in ["artifacts/text/crash-1", "elsewhere/crash-2"] {
        folder.write(name, PDT);
        folder.run(&format!("replay {name}")).ends_with(0);
        let run = folder.run(&format!("replay {name} --subject canary:pdt-is-pst"));
        run.ends_with(1).says("smallest case").says("timeproof accept");
    }
    folder.run("replay artifacts --subject canary:pdt-is-pst").ends_with(1);
    folder
        .run("accept elsewhere/crash-2 --subject canary:pdt-is-pst --corpus kept.jsonl")
        .ends_with(0);
    let kept = folder.read("kept.jsonl");
    assert!(
        kept.lines().count() == 1 && kept.contains("-07:00") && !kept.contains("summer"),
        "{kept}"
    );
    folder.run("replay kept.jsonl").ends_with(0);
    folder.run("replay kept.jsonl --subject canary:pdt-is-pst").ends_with(1);
}

#[test]
fn an_artifact_goes_into_a_ledger_or_is_kept_after_its_fix() {
    let folder = Folder::new();
    folder.write("text/crash-1", PDT);
    let canary = "text/crash-1 --subject canary:pdt-is-pst";
    folder
        .run(&format!("accept {canary} --verdict subject-wrong --reason PDT --whole-operation"))
        .ends_with(0);
    folder.run(&format!("replay {canary} --known known.toml")).ends_with(0).says("known");
    folder
        .run("accept text/crash-1 --verdict by-design --reason none")
        .ends_with(2)
        .says("no new mismatch");
    folder.run("accept text/crash-1 --corpus kept.jsonl").ends_with(0);
    folder.run("replay kept.jsonl --subject canary:pdt-is-pst").ends_with(1);
}

#[test]
fn a_damaged_corpus_is_never_taken_for_an_artifact() {
    let folder = Folder::new();
    for name in ["cases", "crash-cases.jsonl", "text/notes"] {
        folder.write(name, PDT);
        folder.run(&format!("replay {name}")).ends_with(2).says(&format!("{name}:1"));
    }
}
