//! `timeproof bisect`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use timeproof_discover::revisions::History;
use timeproof_engine::catalog::{Case, CaseJson};
use timeproof_engine::interrupt;
use timeproof_engine::report::terminal::{escaped, outcome, table};
use timeproof_engine::report::{self, Report, Verdict};
use timeproof_engine::run::{Options, Sides, Subjects};
use timeproof_engine::suggest::unknown;
use timeproof_kit::outcome::{Kind, Outcome};
use timeproof_suites::REGISTRY;

use super::cases::{self, Reader};
use super::settings::Settings;
use super::{Patience, catch_interrupts, print};

#[derive(clap::Args)]
pub struct Bisect {
    /// A finding's id, as `check` printed it; or one case, as `replay` takes it
    #[arg(value_name = "CASE|FINDING")]
    target: String,
    /// Whose history to search: crate:NAME, path:DIR, path:FILE.py or git:URL
    #[arg(long)]
    subject: Option<String>,
    /// A release or a commit that answers rightly. It may be the older or the newer
    #[arg(long, value_name = "REV")]
    good: String,
    /// One that does not
    #[arg(long, value_name = "REV")]
    bad: String,
    /// For a finding: the folder of the run's report.json
    #[arg(long, value_name = "DIR", default_value = Options::OUT)]
    out: PathBuf,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    patience: Patience,
}

/// What one revision and the good one say to the case.
struct Answers {
    own: Outcome,
    good: Outcome,
    agree: bool,
}

impl Bisect {
    pub fn run(self, settings: &Settings) -> Result<Verdict> {
        catch_interrupts()?;
        let subject = self
            .subject
            .clone()
            .or(settings.one("subject"))
            .context("name the subject with --subject")?;
        let history = History::of(&subject)?;
        let [good, bad] = [history.resolve(&self.good)?, history.resolve(&self.bad)?];
        let revisions = history.between([&good, &bad])?;
        let against = Some(history.subject(&good, true)?);
        let sides = Sides {
            against,
            timeout: self.patience.or(settings),
            exclude: settings.all("exclude"),
            ..Sides::of(&subject)
        };
        let open = |revision: &str, has_given_cases| {
            let subject = history.subject(revision, false)?;
            Subjects::open(REGISTRY, Sides { subject, has_given_cases, ..sides.clone() })
        };

        let ends =
            open(&bad, !cases::is_id(&self.target)).context("--good and --bad must both build")?;
        let (case, expect) = self.case(&ends)?;
        let Answers { own: wrong, good: right, agree } = ask(&ends, &case)?;
        ensure!(right.kind != Kind::Unsupported, "--good does not answer the case: {}", right.text);
        ensure!(!agree, "--good and --bad answer the case alike: {}", outcome(&right));
        if let Some(expect) =
            expect.filter(|it| it.kind != right.kind || it.kind == Kind::Ok && *it != right)
        {
            bail!("the case expects {}, and --good says {}", outcome(&expect), outcome(&right));
        }

        let (is_fix, is_removal) = (revisions[0] == bad, wrong.kind == Kind::Unsupported);
        let change = history.search(&revisions, &mut |revision| {
            let answers = open(revision, true).and_then(|subjects| ask(&subjects, &case));
            interrupt::check()?;
            let is_good = match &answers {
                Ok(Answers { own, .. }) if is_removal => Some(own.kind != Kind::Unsupported),
                Ok(Answers { own, agree, .. }) => (own.kind != Kind::Unsupported).then_some(*agree),
                Err(_) => None,
            };
            let word = is_good.map_or("skip", |is_good| if is_good { "good" } else { "bad" });
            let said = answers.map_or_else(|error| format!("{error:#}"), |it| outcome(&it.own));
            let said = said.lines().next().unwrap_or_default();
            eprintln!("{word:7}{} · {}", escaped(&history.describe(revision)), escaped(said));
            Ok(is_good.map(|is_good| is_good == is_fix))
        })?;

        let rows =
            [("case", case.to_string()), ("good", outcome(&right)), ("bad", outcome(&wrong))];
        print(table(&rows.map(|(name, text)| (name.into(), text))));
        for revision in &change.untried {
            print(format_args!(
                "could not be tried, and may be the first: {}\n",
                escaped(&history.describe(revision))
            ));
        }
        let (word, noun) = (if is_fix { "good" } else { "bad" }, history.noun());
        print(format_args!("first {word} {noun}: {}\n", escaped(&history.describe(&change.first))));
        Ok(Verdict::Pass)
    }

    /// The case that was named, with any answer that it expects.
    fn case(&self, subjects: &Subjects) -> Result<(CaseJson, Option<Outcome>)> {
        if cases::is_case(&self.target) {
            let cases = self.reader.read(&subjects.catalog, &self.target)?;
            let [only] = &cases[..] else {
                bail!("{} holds {} cases; name one", self.target, cases.len())
            };
            return Ok((only.case.to_json(), only.expect.clone()));
        }
        let findings = Report::read(&self.out)?.findings;
        let found = findings.iter().find(|finding| finding.id.eq_ignore_ascii_case(&self.target));
        let found = found
            .ok_or_else(|| unknown("finding", &self.target, findings.iter().map(|it| &*it.id)))?;
        Ok((report::case_of(&found.example), None))
    }
}

fn ask(subjects: &Subjects, case: &CaseJson) -> Result<Answers> {
    let (op, reference) =
        (subjects.catalog.find(&case.op)?, subjects.peer().context("it has no reference")?);
    let judge = subjects.judge(reference);
    // The finding of a removed function has no arguments, and asks only whether it is there.
    if op.is_defined() && (judge.is_removed(op) || case.args.is_empty() && !op.params.is_empty()) {
        let good = Outcome::new(Kind::Ok, "it is there");
        let own = judge
            .is_removed(op)
            .then(|| Outcome::new(Kind::Unsupported, judge.subject.why_missing(op)));
        return Ok(Answers { agree: own.is_none(), own: own.unwrap_or(good.clone()), good });
    }
    // A parameter may have had another name, but keeps its place.
    let renamed = op.params.iter().map(|param| param.name.into()).zip(case.args.values().cloned());
    let is_renamed = op.is_defined()
        && op.params.len() == case.args.len()
        && op.params.iter().any(|param| !case.args.contains_key(param.name));
    let args = if is_renamed { renamed.collect() } else { case.args.clone() };
    let case = Case::read(&subjects.catalog, op.name, &args)?;
    let [own, good] = judge.sides().map(|side| side.session().ask(&case));
    let (own, good) = (own?, good?);
    Ok(Answers { agree: own == good || judge.agree(own.as_ref(), good.as_ref()), own, good })
}
