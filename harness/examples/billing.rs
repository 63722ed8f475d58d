//! A subject with operations of its own, for the tests: `billing MODE [DEFINE]`.
//!
//! `billing.renewal` adds months to a date. `DEFINE` is a file with other definitions, and to those
//! it answers with the arguments that it was given.

use std::fs;
use std::io::{self, BufRead, Write};

use serde_json::{Value as Json, json};
use timeproof_kit::value::{Date, Text, read};

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let define = match args.get(2) {
        Some(path) => serde_json::from_slice(&fs::read(path)?)?,
        None => {
            json!([{"op": "billing.renewal", "params": {"start": "date", "months": {"int": [0, 36]}}}])
        }
    };
    let mut out = io::stdout().lock();
    let greeting =
        json!({"protocol": 1, "name": "billing", "version": "1", "ops": [], "define": define});
    writeln!(out, "{greeting}")?;
    for line in io::stdin().lock().lines() {
        let request: Json = serde_json::from_str(&line?)?;
        let given = &request["args"];
        let answer = match (args[1].as_str(), request["op"] == "billing.renewal") {
            (mode, true) => renewal(mode, given),
            ("shout", _) => given.to_string().to_uppercase(),
            _ => given.to_string(),
        };
        writeln!(out, "{}", json!({"id": request["id"], "ok": answer}))?;
    }
    Ok(())
}

fn renewal(mode: &str, args: &Json) -> String {
    let start = args["start"].as_str().and_then(read::date).expect("`start` is a date");
    let months = i32::from(start.month - 1) + args["months"].as_i64().unwrap_or(0) as i32;
    let mut end = Date::clamped(start.year + months / 12, (months % 12 + 1) as u8, start.day);
    if mode.contains("slip") && end.month == 2 {
        end.day = end.day.min(28);
    }
    if mode.contains("late") && months >= 40 {
        end = end.succ();
    }
    Text::default().date(end).as_str().into()
}
