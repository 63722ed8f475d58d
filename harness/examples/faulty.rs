//! A subject that misbehaves on request, for the tests: `faulty MODE [PID-FILE]`.
//!
//! Apart from its fault it is the core, for a few operations.

use std::io::{self, Write};
use std::process::{self, Command};
use std::thread;

use timeproof_engine::catalog::Case;
use timeproof_kit::outcome::{Kind, OutcomeRef, Outcomes};
use timeproof_kit::protocol::Greeting;
use timeproof_kit::serve::serve;
use timeproof_kit::value::{Date, Value};
use timeproof_suites::{catalog, chrono_api, core_operation};

const OPS: [&str; 7] = [
    "date.iso_week",
    "date.ordinal",
    "datetime.ordinal",
    "date.succ_opt",
    "date.from_ymd_opt",
    "time.nanosecond",
    "date.parse_from_str",
];

/// Text that tries to be more than text in HTML, XML and Markdown.
const MARKUP: &str = "</code></script>]]><img src=x onerror=\"document.title='run'\">\0\u{fffe}\n\n# `a` | [b](c) **d**";

/// A name that tries to be more than text in Rust.
const CODE: &str = "std::*; std::process::abort(); use std";

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let mode = args[1].as_str();
    if let Some(path) = args.get(2) {
        let mut pids = std::fs::File::options().create(true).append(true).open(path)?;
        pids.write_all(format!("{}\n", process::id()).as_bytes())?;
    }
    before_greeting(mode, &args)?;
    let version = std::fs::read_to_string("version").unwrap_or("1.0".into());
    let mut greeting = Greeting {
        ops: OPS.map(String::from).into(),
        years: match mode {
            "one-year" | "one-year-leap-day" => Some((2024, 2024)),
            _ => (mode == "declared-range" || mode.starts_with("exit-at-")).then_some((1, 9999)),
        },
        ..chrono_api::greeting(if mode == "code-for-a-name" { CODE } else { "faulty" }, &version)
    };
    greeting.ops.extend((mode == "mistyped").then(|| "date.yaer".into()));
    let mut answered = 0;
    serve(&greeting, io::stdin(), io::stdout(), |request, outcomes| {
        let case = Case::from_request(catalog(), &request.op, &request.args)
            .map_err(|error| error.to_string())?;
        let mut honest = Outcomes::default();
        honest.answer(
            core_operation(case.op).expect("it is built in").body,
            [&case.args[..]].into_iter(),
        );
        answered += 1;
        misbehave(mode, &case, answered);
        let lie = lie(mode, &case, &String::from_utf8_lossy(honest.get(0).text));
        outcomes.push(lie.as_ref().map_or(honest.get(0), |(kind, text)| OutcomeRef {
            kind: *kind,
            text: text.as_bytes(),
        }));
        Ok(())
    })?;
    if mode == "linger" {
        hang();
    }
    Ok(())
}

fn before_greeting(mode: &str, args: &[String]) -> io::Result<()> {
    match mode {
        "never-greet" => {
            eprintln!("waiting for a licence server");
            hang()
        }
        "die-at-once" => {
            eprintln!("no module named mylib");
            process::exit(3)
        }
        "linger" => Command::new(&args[0]).args(["never-greet", &args[2]]).spawn().map(drop),
        _ => Ok(()),
    }
}

/// Faults of the process, as opposed to faults of the answer.
fn misbehave(mode: &str, case: &Case, answered: u64) {
    let is_rare =
        date(case).is_some_and(|date| (date.month, date.day) == (2, 29) && date.year % 400 == 0);
    match mode {
        "crash" if is_rare => {
            eprintln!("fatal: a rare leap day");
            process::abort()
        }
        "crash-always" => process::exit(0),
        "crash-when-tired" if answered == 1500 => process::abort(),
        _ if mode.strip_prefix("exit-at-") == Some(&answered.to_string()) => process::exit(9),
        "hang" if is_rare => hang(),
        "hang-always" => hang(),
        "hang-once" if answered == 150 && std::fs::File::create_new("hung").is_ok() => hang(),
        "slow" => thread::sleep(std::time::Duration::from_millis(40)),
        "flood" => eprint!("{}", "chatter ".repeat(2000)),
        "garbage" if answered == 100 => {
            eprintln!("about to print a debug line");
            println!("debug: \x1b[2J");
        }
        "wrong-id" if answered == 100 => println!(r#"{{"id":0,"ok":"1"}}"#),
        "endless" if answered == 100 => loop {
            print!("{}", "x".repeat(1 << 16));
        },
        _ => {}
    }
}

fn lie(mode: &str, case: &Case, honest: &str) -> Option<(Kind, String)> {
    let wrong = || Some((Kind::Ok, format!("{honest}1")));
    let (op, date) = (case.op.name, date(case));
    let on = |faulty: fn(Date) -> bool| date.is_some_and(faulty);
    let is_leap_day = on(|date| (date.month, date.day) == (2, 29));
    match mode {
        "decline" => Some((Kind::Unsupported, "not today".into())),
        "decline-most" if date.is_some_and(|date| date.day % 3 > 0) => {
            Some((Kind::Unsupported, "too hard".into()))
        }
        "decline-one" if op == "date.ordinal" => Some((Kind::Unsupported, "ImportError".into())),
        "decline-here" if std::path::Path::new("broken").exists() => {
            Some((Kind::Unsupported, "ImportError".into()))
        }
        "decline-leap-day" if is_leap_day => Some((Kind::Unsupported, "too hard".into())),
        "panic" | "panic-too" => Some((Kind::Panic, "ImportError".into())),
        "reject" | "reject-too" => Some((Kind::Rejected, "ImportError".into())),
        "panic-on-leap-day" | "panic-on-leap-day-too" if is_leap_day => {
            Some((Kind::Panic, format!("{mode}: no such day")))
        }
        "overflow-on-leap-day" if is_leap_day => {
            Some((Kind::Panic, "attempt to add with overflow".into()))
        }
        "made-up-year" if op == "date.from_ymd_opt" && honest == "None" => {
            Some((Kind::Ok, "0000-01-01".into()))
        }
        "lie" | "code-for-a-name" => wrong(),
        "markup" if op == "date.ordinal" => Some((Kind::Unsupported, MARKUP.into())),
        "markup" if op == "date.succ_opt" => Some((Kind::Panic, MARKUP.into())),
        "markup" => Some((Kind::Ok, MARKUP.into())),
        "hostile" => Some((Kind::Ok, "\x1b[2J\u{202e}'$(x)\n".into())),
        "threshold"
            if op == "date.iso_week"
                && on(|date| date >= Date { year: 3456, month: 7, day: 8 }) =>
        {
            wrong()
        }
        "band" if op == "date.ordinal" && on(|date| (1500..1600).contains(&date.year)) => wrong(),
        "two-years"
            if op == "date.ordinal" && on(|date| date.year >= 2038 || date.year == 2005) =>
        {
            wrong()
        }
        "less-range"
            if on(|date| !(1..=2999).contains(&date.year))
                || case.args[0].int().is_some_and(|year| !(1..=2999).contains(&year)) =>
        {
            Some((Kind::Rejected, "None".into()))
        }
        "leap-day" | "one-year-leap-day" if op.ends_with(".ordinal") && is_leap_day => wrong(),
        "wide-and-narrow"
            if op == "date.ordinal" && (on(|date| date.year > 2020) || is_leap_day) =>
        {
            wrong()
        }
        "day-of-year"
            if op == "date.parse_from_str"
                && honest.contains('-')
                && case.args[0].text()?.contains("%j") =>
        {
            wrong()
        }
        "range" | "declared-range" | "range-and-panic" => {
            let year = date.map(|date| date.year).or(case.args[0].int().map(|year| year as i32));
            let answer = timeproof_kit::value::read::date(honest).map(|date| date.year);
            let outside = |year: Option<i32>| year.is_some_and(|year| !(1..=9999).contains(&year));
            let kind = if mode == "range-and-panic" && op == "date.succ_opt" && !outside(year) {
                Kind::Panic
            } else {
                Kind::Rejected
            };
            (outside(year) || outside(answer)).then(|| (kind, "None".into()))
        }
        _ => None,
    }
}

fn date(case: &Case) -> Option<Date> {
    case.args.iter().find_map(Value::wall_clock).map(|at| at.date)
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}
