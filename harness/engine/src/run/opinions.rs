//! Asks the other subjects that are at hand what they make of a mismatch.

use std::time::Duration;

use timeproof_kit::outcome::Kind;

use super::Registry;
use crate::catalog::{Case, Catalog};
use crate::judge::{self, Judge};
use crate::report::{Example, FindingStatus, Opinion, Report};
use crate::subject::{Session, Subject};

/// Subjects that take no side in a run.
pub struct Bystanders {
    catalog: &'static Catalog,
    subjects: Vec<Subject>,
}

impl Bystanders {
    /// The built-in subjects, and the adapters that start with nothing to install.
    pub fn at_hand(registry: &'static dyn Registry, timeout: Duration) -> Bystanders {
        let subjects =
            registry.at_hand().into_iter().filter_map(|spec| registry.open(spec, timeout).ok());
        Bystanders { catalog: registry.catalog(), subjects: subjects.collect() }
    }

    /// Adds their opinions to each new finding of `report`.
    pub fn consult(&self, report: &mut Report) {
        let mut sessions = self.sessions();
        for finding in report.findings.iter_mut().filter(|it| it.status == FindingStatus::New) {
            let sides = [&*report.subject.spec, &finding.reference];
            finding.opinions = opinions(self.catalog, &mut sessions, &finding.example, sides);
        }
    }

    /// Their opinions of one example, of which `sides` gave the outcomes.
    pub fn ask(&self, example: &Example, sides: [&str; 2]) -> Vec<Opinion> {
        opinions(self.catalog, &mut self.sessions(), example, sides)
    }

    fn sessions(&self) -> Vec<Session<'_>> {
        self.subjects.iter().map(Subject::session).collect()
    }
}

/// One that fails, declines, or does not hold the case has no opinion.
fn opinions(
    catalog: &Catalog,
    sessions: &mut [Session],
    example: &Example,
    sides: [&str; 2],
) -> Vec<Opinion> {
    let Ok(case) = Case::read(catalog, &example.op, &example.args) else { return Vec::new() };
    let opinion = |session: &mut Session| {
        let subject = session.subject;
        let holds = Judge::alone(subject, None).admits(case.op, &case.args);
        if sides.contains(&&*subject.spec) || !subject.has(case.op) || !holds {
            return None;
        }
        let outcome = session.ask(&case).ok().filter(|outcome| outcome.kind <= Kind::Panic)?;
        let agreeing = |one_dialect| {
            let each = sides.into_iter().zip([&example.subject, &example.reference]);
            let each =
                each.filter(|(_, said)| judge::agree(outcome.as_ref(), said.as_ref(), one_dialect));
            <[_; 1]>::try_from(each.map(|(side, _)| side.to_owned()).collect::<Vec<_>>()).ok()
        };
        // Where both sides reject, only the same kind of rejection takes a side.
        let agrees_with = agreeing(true).or_else(|| agreeing(false)).map(|[side]| side);
        Some(Opinion { subject: subject.spec.clone(), outcome, agrees_with })
    };
    sessions.iter_mut().filter_map(opinion).collect()
}
