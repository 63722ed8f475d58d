//! The harness's side of the line protocol.

mod child;
mod program;

use std::borrow::Cow;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use child::{Child, Line};
pub use program::{Program, end_with_parent};
use serde::Deserialize;
use timeproof_kit::args::Str;
use timeproof_kit::outcome::{Kind, Outcome, OutcomeRef, Outcomes};
use timeproof_kit::packed;
use timeproof_kit::protocol::{Greeting, PROTOCOL, write_request};

use crate::catalog::Batch;

/// After a crash or a timeout, this many cases are asked one at a time: another is likely, and a
/// timeout among many requests has to be waited for twice.
const CAREFUL_CASES: usize = 64;

/// Starts `program`, only to hear its greeting.
pub fn greet(program: &Program, timeout: Duration) -> Result<Greeting> {
    start(program, timeout).map(|(_, greeting)| greeting)
}

fn start(program: &Program, timeout: Duration) -> Result<(Child, Greeting)> {
    let mut child = Child::spawn(program)?;
    // A runtime may take longer to start than to answer.
    let patience = timeout.saturating_mul(5).max(Duration::from_secs(5));
    let greeting = child.line(patience).and_then(|line| match line {
        Line::Text(line) => parse::<Greeting>(line, "a greeting"),
        Line::Lost(outcome) => Err(anyhow::anyhow!("no greeting: {}", outcome.text)),
    });
    let greeting = greeting.and_then(|mut greeting| {
        let version = greeting.protocol;
        ensure!(
            version == PROTOCOL,
            "it speaks protocol {version}, and timeproof speaks {PROTOCOL}"
        );
        ensure!(
            greeting.years.is_none_or(|(first, last)| first <= last),
            "its `years` are not in order"
        );
        // To define an operation is to declare it.
        for name in greeting.define.iter().filter_map(|definition| definition["op"].as_str()) {
            if !greeting.ops.iter().any(|declared| declared == name) {
                greeting.ops.push(name.into());
            }
        }
        Ok(greeting)
    });
    match greeting {
        Ok(mut greeting) => {
            child.takes_packed = greeting.packed.take() == Some(packed::VERSION);
            Ok((child, greeting))
        }
        Err(error) => Err(child.explain(error)),
    }
}

/// A program, and its running child, which is replaced when it is lost.
pub struct Pipe {
    program: Program,
    timeout: Duration,
    child: Option<Child>,
    next_id: u64,
    careful: usize,
}

impl Pipe {
    /// Starts nothing yet.
    pub fn new(program: Program, timeout: Duration) -> Pipe {
        Pipe { program, timeout, child: None, next_id: 1, careful: 0 }
    }

    /// Appends outcomes from the start of `cases`, up to the first crash or timeout at most.
    /// `outcomes` must already hold those of the cases before.
    pub fn answer(
        &mut self,
        batch: &Batch,
        cases: Range<usize>,
        outcomes: &mut Outcomes,
    ) -> Result<()> {
        let cases = if self.careful > 0 { cases.start..cases.start + 1 } else { cases };
        self.careful = self.careful.saturating_sub(1);
        let mut lost = self.exchange(batch, cases.clone(), outcomes)?;
        if let Some(failure) = lost.take_if(|_| cases.len() > 1) {
            lost = self.pin(failure, batch, outcomes.kinds().len()..cases.end, outcomes)?;
        }
        if let Some(outcome) = lost {
            outcomes.push(outcome.as_ref());
            self.careful = CAREFUL_CASES;
        }
        Ok(())
    }

    /// The first unanswered case may be innocent, its reply lost in the child's buffer. So the
    /// `unanswered` are asked again, one at a time, until the failure comes back.
    fn pin(
        &mut self,
        failure: Outcome,
        batch: &Batch,
        unanswered: Range<usize>,
        outcomes: &mut Outcomes,
    ) -> Result<Option<Outcome>> {
        self.child = Some(start(&self.program, self.timeout)?.0);
        let began = Instant::now();
        for position in unanswered.clone() {
            if let Some(again) = self.exchange(batch, position..position + 1, outcomes)? {
                return Ok(Some(again));
            }
        }
        // A slow child that holds replies back has now answered everything. One that is quick the
        // second time did hang, as from a deadlock, and a crash stays a crash.
        if failure.kind == Kind::Timeout && began.elapsed() >= self.timeout / 2 {
            return Ok(None);
        }
        outcomes.truncate(unanswered.start);
        Ok(Some(Outcome::new(
            failure.kind,
            format!("on this case or a later one, and not again: {}", failure.text),
        )))
    }

    /// Sends all of `cases` and appends the replies. If the child is lost, says how.
    fn exchange(
        &mut self,
        batch: &Batch,
        cases: Range<usize>,
        outcomes: &mut Outcomes,
    ) -> Result<Option<Outcome>> {
        let mut child = match self.child.take() {
            Some(child) => child,
            None => start(&self.program, self.timeout)?.0,
        };
        let (op, ids) = (batch.op, self.next_id..self.next_id + cases.len() as u64);
        self.next_id = ids.end;
        let (is_packed, args) = (child.takes_packed, cases.clone().map(|at| batch.args(at)));
        if is_packed {
            packed::write_cases(ids.start, op.name, op.params, args, &mut child.requests);
        } else {
            for (id, args) in ids.clone().zip(args) {
                write_request(id, op.name, op.params, args, &mut child.requests);
            }
        }
        let mut id = ids.start;
        while id < ids.end {
            let heard = match child.line(self.timeout) {
                Ok(Line::Lost(outcome)) => return Ok(Some(outcome)),
                Ok(Line::Text(line)) if is_packed && line[0] == packed::MARK => {
                    let count = packed::read_outcomes(line, id, outcomes);
                    count.filter(|count| id + count <= ids.end).context("a reply is damaged")
                }
                Ok(Line::Text(line)) => read_reply(line, id, outcomes).map(|()| 1),
                Err(error) => Err(error),
            };
            match heard {
                // It knows the operation otherwise than this release does.
                Ok(0) => {
                    self.program = self.program.clone().with(packed::PARENT, "");
                    return self.exchange(batch, outcomes.kinds().len()..cases.end, outcomes);
                }
                Ok(count) => id += count,
                Err(error) => {
                    return Err(child.explain(error.context(format!("answering {}", op.name))));
                }
            }
        }
        self.child = Some(child);
        Ok(None)
    }
}

#[derive(Deserialize)]
struct Reply<'a> {
    id: u64,
    #[serde(borrow)]
    ok: Option<Str<'a>>,
    #[serde(borrow)]
    rejected: Option<Str<'a>>,
    #[serde(borrow)]
    panic: Option<Str<'a>>,
    #[serde(borrow)]
    unsupported: Option<Str<'a>>,
    // A timeproof that serves another program passes these on.
    #[serde(borrow)]
    crash: Option<Str<'a>>,
    #[serde(borrow)]
    timeout: Option<Str<'a>>,
}

fn read_reply(line: &[u8], id: u64, outcomes: &mut Outcomes) -> Result<()> {
    let reply: Reply = parse(line, "a reply")?;
    ensure!(reply.id == id, "a reply has id {}, where {id} was next: {}", reply.id, excerpt(line));
    let fields =
        [reply.ok, reply.rejected, reply.panic, reply.unsupported, reply.crash, reply.timeout];
    let mut given = Kind::ALL
        .into_iter()
        .zip(&fields)
        .filter_map(|(kind, field)| Some((kind, field.as_ref()?)));
    let (Some((kind, Str(text))), None) = (given.next(), given.next()) else {
        anyhow::bail!(
            "a reply needs one of `ok`, `rejected`, `panic` and `unsupported`: {}",
            excerpt(line)
        );
    };
    outcomes.push(OutcomeRef { kind, text: text.as_bytes() });
    Ok(())
}

fn parse<'a, T: Deserialize<'a>>(line: &'a [u8], what: &str) -> Result<T> {
    let text = str::from_utf8(line).with_context(|| format!("not UTF-8: {}", excerpt(line)))?;
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| anyhow::anyhow!("not {what} ({error}): {}", excerpt(line)))
}

fn excerpt(line: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(&line[..line.len().min(200)])
}
