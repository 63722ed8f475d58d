//! A whole run on a suite of two operations, with no date library in the build.

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Result, bail};
use timeproof_engine::catalog::{Catalog, Signature};
use timeproof_engine::report::{Report, Verdict};
use timeproof_engine::run::{Options, Plan, Registry, Sides, check};
use timeproof_engine::subject::Subject;
use timeproof_engine::types::{DATE, Param, TIME};
use timeproof_kit::outcome::{Answer, Answered, Body};
use timeproof_kit::protocol::Greeting;
use timeproof_kit::value::Value;

struct Toy;

impl Registry for Toy {
    fn catalog(&self) -> &Catalog {
        static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
            let ops = [("toy.year_length", "day", DATE), ("toy.hour", "time", TIME)];
            Catalog::new(ops.map(|(name, param, ty)| Signature {
                reference: "gregorian",
                ..Signature::new(name, [Param::new(param, ty)])
            }))
        });
        &CATALOG
    }

    fn library(&self, spec: &str, timeout: Duration) -> Result<Subject> {
        let year_length: Body = match spec {
            "gregorian" => {
                |args, out| length(args, out, |y| y % 4 == 0 && (y % 100 != 0 || y % 400 == 0))
            }
            "rewritten" => {
                |args, out| length(args, out, |y| y % if y % 25 == 0 { 16 } else { 4 } == 0)
            }
            "julian" => |args, out| length(args, out, |y| y % 4 == 0),
            _ => bail!("no such toy"),
        };
        let bodies = [("toy.year_length", year_length), ("toy.hour", hour)];
        Ok(Subject::of_bodies(spec, Greeting::new(spec, "1"), bodies, timeout))
    }
}

fn length(args: &[Value], out: &mut Answer, is_leap: fn(i32) -> bool) -> Answered {
    out.text.int(365 + i32::from(is_leap(args[0].wall_clock().unwrap().date.year)));
    Ok(())
}

fn hour(args: &[Value], out: &mut Answer) -> Answered {
    out.text.int(args[0].time().unwrap().second / 3600);
    Ok(())
}

fn run(subject: &str) -> Report {
    check(&Plan::new(&Toy, Options::new(Sides::of(subject))).unwrap(), &())
}

#[test]
fn an_equal_rewrite_passes_its_draws_and_the_sweeps_that_fit() {
    let report = run("rewritten");
    assert_eq!(report.verdict, Verdict::Pass, "{report}");
    let counts: Vec<_> = report.operations.iter().map(|it| it.comparisons).collect();
    assert_eq!(counts, [100_000 + 86_400, 100_000 + 6001 * 8]);
}

#[test]
fn a_fault_is_one_finding_shrunk_to_its_first_year() {
    let report = run("julian");
    let [finding] = &report.findings[..] else { panic!("{report}") };
    assert_eq!(report.verdict, Verdict::Fail);
    assert_eq!(finding.example.args["day"], "2100-01-01");
    assert_eq!([&finding.example.subject.text, &finding.example.reference.text], ["366", "365"]);
}
