//! The subject's side of the line protocol.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::atomic::AtomicUsize;

use super::args::read_args;
use super::outcome::{Body, Kind, OutcomeRef, Outcomes};
use super::packed::{self, Cases};
use super::protocol::{Greeting, MAX_LINE, Request, write_reply};
use super::shape::Named;
use super::trace;
use super::value::Text;

/// Appends one outcome, or says why the request is bad.
pub type AnswerOne<'a> = &'a mut dyn FnMut(&Request, &mut Outcomes) -> Result<(), String>;

/// Appends an outcome for each of some packed cases, or none if it must be asked in JSON.
pub type AnswerMany<'a> = &'a mut dyn FnMut(&mut Cases, &mut Outcomes);

/// Greets, then answers each request on `input` until it ends, and counts the bad ones.
///
/// `answer` appends one outcome, or says why the request is bad. A bad request is logged to
/// stderr and answered as unsupported, so that the replies stay in step.
pub fn serve(
    greeting: &Greeting,
    mut input: impl Read,
    mut output: impl Write,
    mut answer: impl FnMut(&Request, &mut Outcomes) -> Result<(), String>,
) -> io::Result<u64> {
    serve_packed(greeting, &mut input, &mut output, &mut answer, None)
}

/// The same, with an offer to take [`packed`] lines if there is a way to answer `many`.
///
/// It is not generic, so that it stays in this package when its caller is instrumented.
pub fn serve_packed(
    greeting: &Greeting,
    input: &mut dyn Read,
    output: &mut dyn Write,
    one: AnswerOne,
    many: Option<AnswerMany>,
) -> io::Result<u64> {
    let tracing = std::env::var(trace::MODE).ok().map(|mode| mode == trace::COMPARISONS);
    let packed = packed::offer().filter(|_| many.is_some() && tracing.is_none());
    let mut many = many.filter(|_| packed.is_some());
    let mut input = BufReader::with_capacity(1 << 16, input);
    let mut replies = Text(serde_json::to_vec(&Greeting { packed, ..greeting.clone() })?);
    replies.str("\n");
    let (mut line, mut cases, mut outcomes, mut bad) = <(Vec<u8>, Cases, Outcomes, u64)>::default();
    for number in 1_u64.. {
        // Replies are held back only while another whole request of JSON is waiting.
        if line.starts_with(&[packed::MARK]) || !input.buffer().contains(&b'\n') {
            output.write_all(&replies.0)?;
            output.flush()?;
            replies.0.clear();
        }
        line.clear();
        match (&mut input).take(MAX_LINE as u64).read_until(b'\n', &mut line)? {
            0 => break,
            MAX_LINE => return Err(io::Error::other(format!("line {number} is over 16 MiB long"))),
            _ => {}
        }
        outcomes.clear();
        if let Some(many) = &mut many
            && cases.read(&line[..line.len() - 1]).is_some()
        {
            many(&mut cases, &mut outcomes);
            packed::write_outcomes(cases.id, &outcomes, &mut replies);
            continue;
        }
        let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if json.is_empty() {
            continue;
        }
        let (id, answered) = match read_request(json) {
            Ok(request) => (Some(request.id), answer(one, &request, tracing, &mut outcomes)),
            Err(error) => (None, Err(format!("not a request: {error}"))),
        };
        if let Err(why) = answered {
            bad += 1;
            eprintln!("stdin, line {number}: {}", why.escape_debug());
            outcomes.clear();
            outcomes.push(OutcomeRef { kind: Kind::Unsupported, text: why.as_bytes() });
        }
        write_reply(id, outcomes.get(0), &mut replies);
    }
    Ok(bad)
}

fn read_request(line: &[u8]) -> Result<Request<'_>, Box<dyn std::error::Error>> {
    Ok(serde_json::from_str(str::from_utf8(line)?)?)
}

/// While `tracing`, with or without comparisons, the trace takes the place of the outcome's text.
fn answer(
    one: AnswerOne,
    request: &Request,
    tracing: Option<bool>,
    outcomes: &mut Outcomes,
) -> Result<(), String> {
    let Some(wants_comparisons) = tracing else { return one(request, outcomes) };
    let (answered, trace) =
        trace::record(&request.op, wants_comparisons, || one(request, outcomes));
    answered?;
    let (kind, text) = (outcomes.kinds()[0], serde_json::to_vec(&trace));
    outcomes.clear();
    outcomes.push(OutcomeRef { kind, text: &text.expect("a trace holds only numbers") });
    Ok(())
}

/// Serves operations, each a name with its parameters and its body. It adds them to the greeting.
pub fn serve_bodies(
    greeting: Greeting,
    ops: Vec<(&str, Vec<Named>, Body)>,
    input: &mut dyn Read,
    output: &mut dyn Write,
) -> io::Result<()> {
    let ops = BTreeMap::from_iter(ops.iter().map(|(name, params, body)| (*name, (params, *body))));
    let greeting = Greeting { ops: ops.keys().map(|&name| name.into()).collect(), ..greeting };
    // Requests come in runs of one operation.
    let mut last = None;
    let mut one = |request: &Request, outcomes: &mut Outcomes| {
        last = last
            .filter(|&(name, _): &(&&str, _)| *name == request.op)
            .or_else(|| ops.get_key_value(&*request.op));
        let (_, (params, body)) =
            last.ok_or_else(|| format!("unknown operation `{}`", request.op))?;
        let args = read_args(params, &request.args).map_err(|error| error.to_string())?;
        outcomes.answer(*body, [&args[..]].into_iter());
        Ok(())
    };
    let mut many = |cases: &mut Cases, outcomes: &mut Outcomes| {
        if let Some((params, body)) = ops.get(&*cases.op)
            && packed::layout(params) == cases.layout
        {
            let rows = (&cases.values[..], params.len());
            outcomes.answer_rows(*body, rows, 0..cases.count, &AtomicUsize::default());
        }
    };
    serve_packed(&greeting, input, output, &mut one, Some(&mut many)).map(drop)
}
