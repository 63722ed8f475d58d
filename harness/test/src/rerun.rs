//! Repeats a comparison with another local zone, since in UTC local time passes for UTC.
//!
//! A process has one zone, which other tests share and libraries cache. So a child process runs
//! the same test as far as that comparison.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write, stderr, stdout};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, panic, thread};

use anyhow::{Context, Result, bail};
use timeproof_cases::types::zone::local_zone;

/// Tells the child how the test's earlier comparisons ended, so that it need not make them.
const EARLIER: &str = "TIMEPROOF_EARLIER";
/// Starts each of the child's two lines: one as it begins to compare, and one with its failure.
const MARK: &str = "timeproof-test: ";
/// How long the child may take to get there. It could be waiting for a lock that the test holds.
const PATIENCE: Duration = Duration::from_secs(60);

/// Why a comparison failed, if it did.
type Failure = Option<String>;

thread_local! {
    /// That of each of this test's comparisons so far.
    static FAILURES: RefCell<Vec<Failure>> = const { RefCell::new(Vec::new()) };
}

/// Calls `compare` here, and then in the other zone if that `is_wanted`.
pub fn in_each_zone(compare: impl FnOnce() -> Failure, is_wanted: bool) -> Failure {
    let failure = match env::var(EARLIER) {
        Ok(earlier) => as_child(&earlier, compare),
        Err(_) => compare().or_else(|| is_wanted.then(in_other_zone)?),
    };
    FAILURES.with_borrow_mut(|failures| failures.push(failure.clone()));
    failure
}

fn as_child(earlier: &str, compare: impl FnOnce() -> Failure) -> Failure {
    let earlier: Vec<Failure> = serde_json::from_str(earlier).expect(EARLIER);
    let position = FAILURES.with_borrow(Vec::len);
    if let Some(failure) = earlier.get(position) {
        return failure.clone();
    }
    if position == earlier.len() {
        FAILURES.with_borrow_mut(|failures| failures.push(None));
        // The test's runner would hold back what `println!` prints.
        let say = |line: &str| writeln!(stdout(), "\n{MARK}{line}").expect("the test has gone");
        say("");
        say(&serde_json::json!(compare()).to_string());
    }
    // This leaves out the rest of the test, but drops what it has set up.
    panic::resume_unwind(Box::new("the comparison has been repeated"))
}

fn in_other_zone() -> Failure {
    let zone = Some(local_zone()).filter(|zone| env::var_os("TZ").as_ref() != Some(zone))?;
    let failure = ask_child(&zone).unwrap_or_else(|why| {
        // `eprintln!` would not show in a test that passes.
        let _ = writeln!(stderr(), "timeproof: compared in this local zone only, since {why:#}");
        None
    })?;
    Some(format!(
        "{failure}\n  zone  TZ={}\n  note  they agree in this test's own local zone. \
         If they run in no other, use `compare(old, new).own_zone_only()`",
        zone.display()
    ))
}

/// An error means that the child did not get to the comparison.
fn ask_child(zone: &OsStr) -> Result<Failure> {
    let mut command = Command::new(env::current_exe()?);
    // A runner names each test's thread after it. An example in the docs has a process to itself.
    match thread::current().name().context("this thread is not the test's own")? {
        "main" => command.args(env::args_os().skip(1)),
        test => command.args([test, "--exact", "--include-ignored"]),
    };
    command.env("TZ", zone).env(EARLIER, FAILURES.with_borrow(serde_json::to_string)?);
    let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
    let mut child = child.context("the test could not be started again")?;

    let output = BufReader::new(child.stdout.take().expect("it is piped"));
    let (sender, said) = mpsc::channel();
    thread::spawn(move || {
        for line in output.split(b'\n').map_while(Result::ok) {
            if let Some(text) = line.strip_prefix(MARK.as_bytes()) {
                let _ = sender.send(text.to_vec());
            }
        }
    });
    if said.recv_timeout(PATIENCE).is_err() {
        child.kill().and_then(|()| child.wait())?;
        bail!("a second run of the test did not get this far");
    }
    let (failure, status) = (said.recv(), child.wait()?);
    Ok(match failure {
        Ok(failure) => serde_json::from_slice(&failure)?,
        Err(_) => Some(format!("a function ended the process, with {status}\n")),
    })
}
