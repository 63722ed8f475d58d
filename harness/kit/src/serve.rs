//! The subject's side of the line protocol.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};

use super::args::read_args;
use super::outcome::{Body, Kind, OutcomeRef, Outcomes};
use super::protocol::{Greeting, MAX_LINE, Request, write_reply};
use super::shape::Parameter;
use super::value::Text;

/// Greets, then answers each request on `input` until it ends, and counts the bad ones.
///
/// `answer` appends one outcome, or says why the request is bad. A bad request is logged to
/// stderr and answered as unsupported, so that the replies stay in step.
pub fn serve(
    greeting: &Greeting,
    input: impl Read,
    mut output: impl Write,
    mut answer: impl FnMut(&Request, &mut Outcomes) -> Result<(), String>,
) -> io::Result<u64> {
    let mut input = BufReader::with_capacity(1 << 16, input);
    let mut replies = Text(serde_json::to_vec(greeting)?);
    replies.str("\n");
    let (mut line, mut outcomes, mut bad) = (Vec::new(), Outcomes::default(), 0);
    for number in 1_u64.. {
        // Replies are held back only while another whole request is waiting.
        if !input.buffer().contains(&b'\n') {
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
        let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if json.is_empty() {
            continue;
        }
        outcomes.clear();
        let (id, answered) = match read_request(json) {
            Ok(request) => (Some(request.id), answer(&request, &mut outcomes)),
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

/// Serves operations, each a name with its parameters and its body. It adds them to the greeting.
pub fn serve_bodies<'a, P: Parameter>(
    greeting: Greeting,
    ops: impl Iterator<Item = (&'a str, Vec<P>, Body)>,
    input: impl Read,
    output: impl Write,
) -> io::Result<()> {
    let ops: BTreeMap<_, _> = ops.map(|(name, params, body)| (name, (params, body))).collect();
    let greeting = Greeting { ops: ops.keys().map(|&name| name.into()).collect(), ..greeting };
    // Requests come in runs of one operation.
    let mut last = None;
    let served = serve(&greeting, input, output, |request, outcomes| {
        last = last
            .filter(|&(name, _): &(&&str, _)| *name == request.op)
            .or_else(|| ops.get_key_value(&*request.op));
        let (_, (params, body)) =
            last.ok_or_else(|| format!("unknown operation `{}`", request.op))?;
        let args = read_args(params, &request.args).map_err(|error| error.to_string())?;
        outcomes.answer(*body, [&args[..]].into_iter());
        Ok(())
    });
    served.map(drop)
}
