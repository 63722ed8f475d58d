//! What `--help` says after the flags.

macro_rules! with_subjects {
    ($examples:literal) => {
        concat!(
            $examples,
            "

A SUBJECT is core, chrono, chrono-tz, jiff, time, dtrexp, icu_calendar or model; python, java,
quartz, node, python:PACKAGE==VERSION or npm:PACKAGE@VERSION; crate:NAME@VERSION, path:DIR,
path:FILE.py or git:URL#REV; or exec:COMMAND.

Exit status: 0 checked, and nothing is new; 1 a new finding or a stale ledger entry; 2 could not verify."
        )
    };
}

pub const TIMEPROOF: &str = with_subjects!(
    "Examples:
  timeproof check
  timeproof check jiff --against chrono
  timeproof check path:. --against crate:mylib@1.2.0"
);

pub const CHECK: &str = with_subjects!(
    "Examples:
  timeproof check --profile quick --op 'date.*'
  timeproof check path:. --against crate:mylib@1.2.0 --known known.toml
  timeproof check jiff --against chrono --format '%d/%m/%y %H:%M'
  timeproof check --seed random --time 10m"
);

pub const FUZZ: &str = with_subjects!(
    "Examples:
  timeproof fuzz path:. --against crate:mylib@1.2.0
  timeproof fuzz path:../chrono --op 'parse.*' --time 10m --keep fuzzed.jsonl"
);

#[cfg(feature = "migrate")]
pub const MIGRATE: &str = "Examples:
  timeproof migrate . --to jiff
  timeproof migrate ../billing --to time --years 1970..2100 --out migration

Exit status: 0 every use was checked, and nothing is new; 1 a new finding or a stale ledger entry;
2 a file does not parse, or nothing differs but a use is unchecked, or there is no use of chrono.";

pub const REPLAY: &str = with_subjects!(
    r#"Examples:
  timeproof replay 'date.iso_week@0xC0FFEE123456789A#4127:g2'
  timeproof replay '{"op":"date.iso_week","args":{"date":"2021-01-03"}}' --subject jiff
  timeproof replay golden.jsonl --subject path:."#
);

pub const BISECT: &str = r#"Examples:
  timeproof bisect 697c00 --subject path:. --good v1.2.0 --bad HEAD
  timeproof bisect '{"op":"date.format","args":{"format":"%W","date":"2019-01-06"}}' --subject crate:chrono --bad 0.4.23 --good 0.4.46"#;

pub const EVAL: &str = "Examples:
  timeproof eval date.iso_week date=2021-01-03 --subject chrono --subject jiff
  timeproof eval cron.next 'expr=30 2 * * *' zone=Europe/Paris start=2024-03-30T00:00Z count=2";

pub const SERVE: &str = r#"Examples:
  echo '{"id":1,"op":"date.iso_week","args":{"date":"2021-01-03"}}' | timeproof serve core"#;

pub const OPS: &str = "Examples:
  timeproof ops 'cron.*'
  timeproof ops --json";

pub const ACCEPT: &str = "Examples:
  timeproof accept 697c00 --verdict by-design --reason 'We count weeks from Sunday.'
  timeproof accept fuzz/artifacts/text/crash-1a2b --corpus golden.jsonl";

pub const RECORD: &str = "Examples:
  timeproof record chrono --op 'date.*' --cases 1000 --out golden.jsonl";

pub const MERGE: &str = "Examples:
  timeproof check --shard 1/2 --out shards/1
  timeproof check --shard 2/2 --out shards/2
  timeproof merge shards/1 shards/2 --out merged";

pub const SELFTEST: &str = "Examples:
  timeproof selftest --seed 7";

pub const COMPLETIONS: &str = "Examples:
  timeproof completions bash > ~/.local/share/bash-completion/completions/timeproof
  timeproof completions zsh > ~/.zfunc/_timeproof
  timeproof completions fish > ~/.config/fish/completions/timeproof.fish";

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use clap::{CommandFactory, Parser};

    use crate::cli::Cli;

    #[test]
    fn each_command_has_examples_that_it_accepts() {
        let top = Cli::command();
        for command in top.get_subcommands().chain([&top]) {
            let help = command.get_after_help().unwrap().to_string();
            let examples = Vec::from_iter(help.lines().filter(|line| line.starts_with("  ")));
            assert!(!examples.is_empty(), "{command}");
            for example in examples {
                let words = shlex::split(example).unwrap().into_iter();
                let call = words.skip_while(|it| it != "timeproof").take_while(|it| it != ">");
                assert!(Cli::try_parse_from(call).is_ok(), "{example}");
            }
        }
    }

    #[test]
    fn each_command_in_the_manual_is_accepted() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
        let pages = docs.chain([root.join("README.md")]).flat_map(fs::read_to_string);
        let (text, mut count) = (pages.collect::<String>().replace("\n    ", "\n`"), 0);
        let quoted = text.split("`timeproof ").skip(1);
        for line in quoted.filter_map(|rest| rest.split(['`', '\n']).next()) {
            let line = line.split("; timeproof").next().unwrap();
            let words = shlex::split(line).expect(line);
            // A synopsis has placeholders, and prose may name a command alone.
            let is_placeholder = |word: &String| word.chars().all(|c| c.is_ascii_uppercase());
            if words.len() > 1 && !line.contains('[') && !words.iter().any(is_placeholder) {
                let call = ["timeproof".into()].into_iter().chain(words);
                assert!(Cli::try_parse_from(call).is_ok(), "{line}");
                count += 1;
            }
        }
        assert!(count > 0);
    }
}
