//! The programs that an adapter needs the user to have installed.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use timeproof_engine::subject::{Program, tool};

/// A program, and its oldest version that will do.
pub struct Runtime {
    pub program: &'static str,
    /// The variables by which a user gives it options. Those are meant for their own programs.
    pub option_variables: &'static [&'static str],
    oldest: [u32; 2],
    install: &'static str,
}

const JDK: &str = "a JDK, 17 or later (on Debian, `apt install default-jdk-headless`)";

pub const PYTHON: Runtime = Runtime {
    program: "python3",
    // It is run with `-E` or `-I`, and so ignores them all.
    option_variables: &[],
    oldest: [3, 11],
    install: "Python 3.11 or later (on Debian, `apt install python3`)",
};
pub const JAVA: Runtime = Runtime {
    program: "java",
    option_variables: &[
        "JAVA_TOOL_OPTIONS",
        "_JAVA_OPTIONS",
        "JDK_JAVA_OPTIONS",
        "JDK_JAVAC_OPTIONS",
    ],
    oldest: [17, 0],
    install: JDK,
};
pub const JAVAC: Runtime = Runtime { program: "javac", ..JAVA };
pub const NODE: Runtime = Runtime {
    program: "node",
    option_variables: &["NODE_OPTIONS", "NODE_PATH"],
    oldest: [20, 0],
    install: "Node.js 20 or later, with npm",
};

impl Runtime {
    /// The program, without the user's options.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        for name in self.option_variables {
            command.env_remove(name);
        }
        command
    }

    /// The same, as a subject.
    pub fn subject(&self, args: &[&str]) -> Program {
        Program::new(self.program, args).hiding(self.option_variables)
    }

    /// What the program says of its version, or what to install if it is missing or too old.
    pub fn require(&self) -> Result<String> {
        let Runtime { program, oldest, install, .. } = self;
        let check = |said: String| {
            let line = said.lines().next().unwrap_or_default();
            ensure!(version(line) >= *oldest, "its version is `{line}`");
            Ok(said)
        };
        let said = tool::output(self.command().arg("--version"));
        said.and_then(check).with_context(|| format!("install {install}, with `{program}` on PATH"))
    }
}

/// The first two numbers in `line`, or zeros for those that it lacks.
fn version(line: &str) -> [u32; 2] {
    let mut numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok());
    [(); 2].map(|()| numbers.next().unwrap_or(0))
}
