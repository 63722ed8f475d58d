//! How to start a child.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use rustix::process::{Resource, Rlimit, setrlimit};
use tempfile::{NamedTempFile, TempDir, TempPath};
use timeproof_kit::packed;
use timeproof_kit::protocol::TZ_ARGUMENT;

/// A command line, and the zone to run it in.
#[derive(Clone, Debug)]
pub struct Program {
    /// What is run.
    pub path: OsString,
    args: Vec<OsString>,
    variables: BTreeMap<&'static str, OsString>,
    tz: Option<String>,
    tzif: Option<&'static [u8]>,
    hidden: &'static [&'static str],
    is_confined: bool,
    is_timeproof: bool,
}

/// The files that a child is given, which must outlive it.
pub(super) type Temporary = (Option<TempDir>, Option<TempPath>);

/// The memory that a confined child may have. A drawn number may be taken for a list's length.
const MOST_BYTES: u64 = 4 << 30;

/// Where a program that counts its lines writes the counts. LLVM's runtime reads it.
const COUNTS_FILE: &str = "LLVM_PROFILE_FILE";
const NOWHERE: &str = "/dev/null";
/// The same for a Python module.
const COUNTS_FOLDER: &str = "TIMEPROOF_COUNTS";

impl Program {
    /// A program with these arguments.
    pub fn new(path: impl Into<OsString>, args: &[&str]) -> Program {
        Program {
            path: path.into(),
            args: args.iter().map(|&arg| arg.into()).collect(),
            variables: [(packed::PARENT, std::process::id().to_string().into())].into(),
            tz: None,
            tzif: None,
            hidden: &[],
            is_confined: false,
            is_timeproof: false,
        }
    }

    /// Splits `command` as a shell would. No shell runs it.
    pub fn parse(command: &str) -> Result<Program> {
        let mut words =
            shlex::split(command).context("the command has an unclosed quote")?.into_iter();
        let path = words.next().context("the command is empty")?;
        Ok(Program { args: words.map(OsString::from).collect(), ..Program::new(path, &[]) })
    }

    /// The same, with one more argument.
    pub fn arg(mut self, arg: impl Into<OsString>) -> Program {
        self.args.push(arg.into());
        self
    }

    /// The same, with this variable in its environment.
    pub fn with(mut self, name: &'static str, value: impl Into<OsString>) -> Program {
        self.variables.insert(name, value.into());
        self
    }

    /// The same, for one that counts its lines. Each child adds its counts to a file in `folder`, or
    /// with none throws them away.
    pub fn counting_into(self, folder: Option<&Path>) -> Program {
        // `%m` has the runtime lock the file and add to it.
        self.with(COUNTS_FILE, folder.map_or(NOWHERE.into(), |folder| folder.join("%m.profraw")))
            .with(COUNTS_FOLDER, folder.unwrap_or("".as_ref()))
    }

    pub(super) fn counts_lines(&self) -> bool {
        self.variables.get(COUNTS_FILE).is_some_and(|file| file != NOWHERE)
    }

    /// The same, without these variables of the environment.
    pub fn hiding(self, hidden: &'static [&'static str]) -> Program {
        Program { hidden, ..self }
    }

    /// The same, run in an empty folder of its own, with bounded memory.
    pub fn confined(self) -> Program {
        Program { is_confined: true, ..self }
    }

    /// The same, for `timeproof serve`, which calls [`end_with_parent`] itself. With nothing to do
    /// before it starts, this whole process need not be copied for it.
    pub(crate) fn of_timeproof(self) -> Program {
        Program { is_timeproof: true, ..self }
    }

    /// The same, with `TZ` set for a POSIX rule, or for an IANA name whose file is `tzif`.
    pub fn in_zone(self, tz: &str, tzif: Option<&'static [u8]>) -> Program {
        Program { tz: Some(tz.into()), tzif, ..self }
    }

    /// Its words, with each file named in one way.
    pub fn identity(&self) -> String {
        let folders = std::env::var_os("PATH").filter(|_| !self.path.as_bytes().contains(&b'/'));
        let mut found =
            folders.iter().flat_map(std::env::split_paths).map(|it| it.join(&self.path));
        let program = found.find(|path| path.is_file()).unwrap_or(self.path.clone().into());
        // A link at the very end is kept: every virtual environment's `python` leads to one file.
        let plain = |word: PathBuf| {
            let path = std::path::absolute(&word).ok().filter(|path| path.exists());
            let plain =
                path.and_then(|it| Some(it.parent()?.canonicalize().ok()?.join(it.file_name()?)));
            plain.unwrap_or(word)
        };
        let words = [program].into_iter().chain(self.args.iter().map(PathBuf::from));
        format!("{:?}", Vec::from_iter(words.map(plain)))
    }

    pub(super) fn command(&self) -> Result<(Command, Temporary)> {
        let mut command = Command::new(&self.path);
        command
            .args(&self.args)
            .envs(&self.variables)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        for name in self.hidden {
            command.env_remove(name);
        }
        // In a group of its own, Ctrl-C does not look like a crash, and its own children can be
        // ended.
        command.process_group(0);
        if !self.is_timeproof {
            set_limits(&mut command, self.is_confined);
        }
        let folder = self.is_confined.then(|| TempDir::with_prefix("timeproof-"));
        let folder = folder.transpose().context("cannot make a temporary folder")?;
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        let Some(tz) = &self.tz else {
            return Ok((command, (folder, None)));
        };
        command.env(TZ_ARGUMENT, tz).env("TZ", tz);
        let Some(bytes) = self.tzif else {
            return Ok((command, (folder, None)));
        };
        let mut file =
            NamedTempFile::with_prefix("timeproof-zone-").context("cannot write a zone file")?;
        file.write_all(bytes).context("cannot write a zone file")?;
        command.env("TZ", file.path());
        Ok((command, (folder, Some(file.into_temp_path()))))
    }
}

/// Has the kernel end this process even if its parent is killed, and can run no destructor.
pub fn end_with_parent() -> std::io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
    Ok(())
}

#[allow(unsafe_code)]
fn set_limits(command: &mut Command, is_confined: bool) {
    let set = move || {
        if is_confined {
            // It fails only where the limit is lower already.
            let most = Some(MOST_BYTES);
            let _ = setrlimit(Resource::Data, Rlimit { current: most, maximum: most });
        }
        end_with_parent()
    };
    // SAFETY: the closure makes two system calls, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(set) };
}
