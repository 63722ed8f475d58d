//! A running child: its three pipes, served by `poll` on the caller's thread, and its end.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{self, ChildStderr, ChildStdin, ChildStdout};
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, anyhow, ensure};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::protocol::MAX_LINE;
use timeproof_kit::value::Text;

use super::program::{Program, Temporary};
use crate::interrupt::{self, Interrupted};

/// How much of stderr is kept, in bytes.
const LOG_TAIL: usize = 1000;
/// The longest wait without a look at Ctrl-C, and at whether the child still lives.
const SLICE: Duration = Duration::from_millis(50);
/// How long a child has to end by itself.
const GRACE: Duration = Duration::from_millis(250);
/// The same, for one that writes down which lines it ran as it ends.
const GRACE_TO_WRITE: Duration = Duration::from_secs(5);

/// What a child said next.
pub enum Line<'a> {
    /// A line that is not blank.
    Text(&'a [u8]),
    /// Nothing: it crashed or timed out, and has been ended.
    Lost(Outcome),
}

/// A child process. Dropping it ends the process and all that it started.
pub struct Child {
    /// Lines to send. They go out while [`Child::line`] waits.
    pub requests: Text,
    /// Whether its greeting offered the faster framing.
    pub takes_packed: bool,
    sent: usize,
    replies: Vec<u8>,
    consumed: usize,
    log: Vec<u8>,
    stdin: Option<ChildStdin>,
    stdout: Option<ChildStdout>,
    stderr: Option<ChildStderr>,
    process: process::Child,
    ended: bool,
    grace: Duration,
    _temporary: Temporary,
}

impl Child {
    pub fn spawn(program: &Program) -> Result<Child> {
        let (mut command, _temporary) = program.command()?;
        let mut process = command
            .spawn()
            .with_context(|| format!("cannot start `{}`", program.path.display()))?;
        let child = Child {
            requests: Text::default(),
            takes_packed: false,
            sent: 0,
            replies: Vec::new(),
            consumed: 0,
            log: Vec::new(),
            stdin: process.stdin.take(),
            stdout: process.stdout.take(),
            stderr: process.stderr.take(),
            process,
            ended: false,
            grace: if program.counts_lines() { GRACE_TO_WRITE } else { GRACE },
            _temporary,
        };
        child.stdin.iter().try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        Ok(child)
    }

    /// Waits up to `timeout` for a line.
    pub fn line(&mut self, timeout: Duration) -> Result<Line<'_>> {
        let (mut searched, mut waited) = (0, Duration::ZERO);
        loop {
            let unread = &self.replies[self.consumed..];
            if let Some(end) = memchr::memchr(b'\n', &unread[searched..]).map(|end| searched + end)
            {
                let line = self.consumed..self.consumed + end;
                (self.consumed, searched) = (line.end + 1, 0);
                if self.replies[line.clone()].trim_ascii().is_empty() {
                    continue;
                }
                return Ok(Line::Text(&self.replies[line]));
            }
            searched = unread.len();
            ensure!(searched < MAX_LINE, "a line is over 16 MiB long");
            interrupt::check()?;
            if self.stdout.is_none() {
                return Ok(Line::Lost(self.crash()));
            }
            if waited >= timeout {
                self.kill();
                let limit = humantime::format_duration(timeout);
                return Ok(Line::Lost(Outcome::new(
                    Kind::Timeout,
                    format!("no answer in {limit}"),
                )));
            }
            let began = Instant::now();
            // A process that it started may hold the pipe open after it has gone.
            if !self.pump()? && self.has_exited() && !self.pump()? {
                self.stdout = None;
            }
            // Time for which timeproof itself was suspended is not the child's.
            waited += began.elapsed().min(2 * SLICE);
        }
    }

    /// Ends the child, and adds the end of its stderr to `error`.
    pub fn explain(mut self, error: Error) -> Error {
        self.end();
        match self.log_tail() {
            _ if error.is::<Interrupted>() => error,
            tail if tail.is_empty() => error,
            tail => anyhow!("{error:#}\nits stderr ends with:\n{tail}"),
        }
    }

    /// Moves whatever bytes can move within a slice of time, and says whether any pipe was ready.
    fn pump(&mut self) -> io::Result<bool> {
        let stdin = self.stdin.as_ref().filter(|_| self.sent < self.requests.0.len());
        let pipes = [
            stdin.map(|pipe| PollFd::new(pipe, PollFlags::OUT)),
            self.stdout.as_ref().map(|pipe| PollFd::new(pipe, PollFlags::IN)),
            self.stderr.as_ref().map(|pipe| PollFd::new(pipe, PollFlags::IN)),
        ];
        let [writable, replied, logged] = ready(pipes)?;
        if let Some(stdin) = self.stdin.as_mut().filter(|_| writable) {
            match stdin.write(&self.requests.0[self.sent..]) {
                Ok(count) => self.sent += count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(_) => self.stdin = None,
            }
            if self.sent == self.requests.0.len() {
                self.requests.0.clear();
                self.sent = 0;
            }
        }
        if replied {
            self.replies.drain(..std::mem::take(&mut self.consumed));
            read_some(&mut self.stdout, &mut self.replies);
        }
        if logged {
            read_some(&mut self.stderr, &mut self.log);
            self.log.drain(..self.log.len().saturating_sub(LOG_TAIL));
        }
        Ok(writable || replied || logged)
    }

    fn crash(&mut self) -> Outcome {
        self.end();
        let status =
            self.process.wait().map_or_else(|error| error.to_string(), |status| status.to_string());
        let tail = self.log_tail();
        Outcome::new(Kind::Crash, format!("it ended with {status}\n{tail}").trim_end())
    }

    /// Closes its stdin, gives it a moment to finish, and then kills what is left.
    fn end(&mut self) {
        self.stdin = None;
        let began = Instant::now();
        while !self.ended && began.elapsed() < self.grace {
            self.consumed = self.replies.len();
            if self.stdout.is_some() || self.stderr.is_some() {
                let _ = self.pump();
            } else if self.has_exited() {
                break;
            } else {
                std::thread::sleep(Duration::from_micros(50));
            }
        }
        self.kill();
    }

    fn kill(&mut self) {
        // Once it has been waited for, its number may be another's.
        if !std::mem::replace(&mut self.ended, true) {
            let _ = kill_process_group(Pid::from_child(&self.process), Signal::KILL);
            let _ = self.process.kill();
            let _ = self.process.wait();
        }
    }

    fn has_exited(&self) -> bool {
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(WaitId::Pid(Pid::from_child(&self.process)), only_look), Ok(None))
    }

    fn log_tail(&self) -> String {
        String::from_utf8_lossy(self.log.trim_ascii()).into_owned()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}

/// Waits a slice of time for any of the open `pipes`, and says which are ready.
fn ready(pipes: [Option<PollFd>; 3]) -> io::Result<[bool; 3]> {
    let Some(stand_in) = pipes.iter().flatten().next().cloned() else {
        return Ok([false; 3]);
    };
    let mut polled = pipes.clone().map(|pipe| pipe.unwrap_or_else(|| stand_in.clone()));
    match poll(&mut polled, Timespec::try_from(SLICE).ok().as_ref()) {
        Ok(_) | Err(Errno::INTR) => {
            Ok([0, 1, 2].map(|i| pipes[i].is_some() && !polled[i].revents().is_empty()))
        }
        Err(error) => Err(error.into()),
    }
}

/// Reads once from a pipe that is ready, and forgets the pipe at its end.
fn read_some(pipe: &mut Option<impl Read>, into: &mut Vec<u8>) {
    let mut chunk = [0; 1 << 15];
    match pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
        Some(Ok(count @ 1..)) => into.extend_from_slice(&chunk[..count]),
        Some(Err(error)) if error.kind() == ErrorKind::Interrupted => {}
        _ => *pipe = None,
    }
}
