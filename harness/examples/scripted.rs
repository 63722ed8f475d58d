//! A subject that gives recorded answers, for the tests: `scripted FILE`.
//!
//! The file holds a greeting and a list of corpus lines, as a pair in JSON. To any other case the
//! subject answers `0`.

use std::io;

use timeproof_engine::catalog::Case;
use timeproof_engine::source::corpus::Line;
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_kit::protocol::Greeting;
use timeproof_kit::serve::serve;
use timeproof_suites::catalog;

fn main() -> anyhow::Result<()> {
    let script = std::fs::read_to_string(std::env::args().nth(1).unwrap_or_default())?;
    let (greeting, lines): (Greeting, Vec<Line>) = serde_json::from_str(&script)?;
    serve(&greeting, io::stdin(), io::stdout(), |request, outcomes| {
        let case = Case::from_request(catalog(), &request.op, &request.args);
        let case = case.map_err(|error| error.to_string())?;
        let is_asked = |line: &&Line| {
            line.op == case.op.name
                && Case::read(catalog(), &line.op, &line.args).is_ok_and(|it| it == case)
        };
        let recorded = lines.iter().find(is_asked).and_then(|line| line.expect.clone());
        outcomes.push(recorded.unwrap_or(Outcome::new(Kind::Ok, "0")).as_ref());
        Ok(())
    })?;
    Ok(())
}
