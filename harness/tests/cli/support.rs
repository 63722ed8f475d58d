//! Runs `timeproof` in a folder of its own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;
use timeproof_engine::report::{Finding, FindingStatus, Report};

pub const TIMEPROOF: &str = env!("CARGO_BIN_EXE_timeproof");
/// Only so that a stalled run fails its test, and does not stall the suite.
const STALLED: Duration = Duration::from_secs(600);

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split as a shell would, and may begin with `timeproof`.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(TIMEPROOF);
        command
            .args(shlex::split(line.trim_start_matches("timeproof ")).unwrap())
            .current_dir(self.0.path());
        command.env_remove("TIMEPROOF_SEED").env_remove("TIMEPROOF_CASES");
        command.env("TIMEPROOF_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command
    }

    pub fn run(&self, line: &str) -> Run {
        finish(self.command(line), "")
    }

    /// Runs `check` with `args`, expects `status`, and gives the report.
    #[track_caller]
    pub fn check(&self, args: &str, status: i32) -> Report {
        self.run(&format!("check {args}")).ends_with(status);
        self.report()
    }

    pub fn report(&self) -> Report {
        Report::read(&self.path("reports/latest")).unwrap()
    }
}

pub fn finish(command: Command, stdin: &str) -> Run {
    let output = assert_cmd::Command::from_std(command)
        .write_stdin(stdin)
        .timeout(STALLED)
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code(), stdout, stderr }
}

impl Run {
    #[track_caller]
    pub fn ends_with(&self, status: i32) -> &Run {
        assert_eq!(self.status, Some(status), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Run {
        assert!(
            self.stdout.contains(words) || self.stderr.contains(words),
            "no `{words}` in\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }
}

/// `PATH`, and the same behind each folder of `TIMEPROOF_PYTHONS`, which holds another `python3`.
pub fn path_for_each_python() -> Vec<OsString> {
    let (path, more) = (env::var_os("PATH").unwrap(), env::var_os("TIMEPROOF_PYTHONS"));
    let behind =
        |first| env::join_paths([first].into_iter().chain(env::split_paths(&path))).unwrap();
    more.iter().flat_map(env::split_paths).map(behind).chain([path.clone()]).collect()
}

/// The subject `examples/faulty.rs`, which `cargo test` builds, quoted for [`Folder::command`].
pub fn faulty(args: &str) -> String {
    example("faulty", args)
}

/// The same for `examples/billing.rs`.
pub fn billing(args: &str) -> String {
    example("billing", args)
}

/// The same for `examples/planted.rs`.
pub fn planted(faults: &str) -> String {
    example("planted", faults)
}

/// The same for any example.
pub fn example(name: &str, args: &str) -> String {
    let program = Path::new(TIMEPROOF).with_file_name("examples").join(name);
    format!("\"exec:'{}' {args}\"", program.display())
}

pub fn new_findings(report: &Report) -> Vec<&Finding> {
    report.findings.iter().filter(|finding| finding.status == FindingStatus::New).collect()
}

/// The arguments of a finding's example, with a space between.
pub fn args_of(finding: &Finding) -> String {
    let texts = finding
        .example
        .args
        .values()
        .map(|value| value.as_str().map_or_else(|| value.to_string(), String::from));
    texts.collect::<Vec<_>>().join(" ")
}

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Runs each of `commands` in a repository.
pub fn git(repository: &Path, commands: &[&str]) {
    for command in commands {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        git.args(command.split(' ')).current_dir(repository);
        finish(git, "").ends_with(0);
    }
}
