//! The sentences that all views of a report share. Each view makes them safe for its own medium.

use thousands::Separable;

use super::project::few;
use super::terminal::{counted, escaped, example_rows, names, outcome};
use super::{Finding, FindingStatus, FormatVerdict, Opinion, Report, Status, Verdict};

/// The remedies of one finding that are shown outside the page.
const MOST_REMEDIES: usize = 4;

impl Report {
    /// Who was compared, and how often with each reference.
    pub(super) fn sides_line(&self) -> String {
        let references = self.references.iter();
        let references: Vec<_> = references
            .map(|side| format!("{} ({})", side.spec, side.comparisons.separate_with_commas()))
            .collect();
        let references =
            if references.is_empty() { "nothing".into() } else { references.join(", ") };
        escaped(&format!("{} against {references}", self.subject.spec))
    }

    /// The subject and its main reference.
    pub(super) fn title(&self) -> String {
        let main = self.references.iter().max_by_key(|side| side.comparisons);
        escaped(&format!("{} against {}", self.subject.spec, main.map_or("nothing", |it| &it.spec)))
    }

    /// What was drawn, and what of it was not compared.
    pub(super) fn draws_line(&self) -> String {
        let shard = self.shard.as_ref().map(|it| format!("shard {}/{} · ", it.index, it.count));
        let formats = Some(self.formats.len() as u64).filter(|&count| count > 0);
        let formats = formats.map(|count| format!("only {} · ", counted(count, "format")));
        format!(
            "{}{}seed {} · {} cases outside a declared range · {} declined",
            shard.unwrap_or_default(),
            formats.unwrap_or_default(),
            self.seed,
            self.skipped.separate_with_commas(),
            self.unsupported.separate_with_commas()
        )
    }

    /// What the run came to.
    pub(super) fn totals_line(&self) -> String {
        let compared = self.operations.iter().filter(|it| it.status == Status::Compared).count();
        let [new, stale, known] = [FindingStatus::New, FindingStatus::Stale, FindingStatus::Known]
            .map(|it| self.findings_of(it).count());
        format!(
            "{} of {} in {:.1} s · findings: {new} new, {stale} stale, {known} known",
            counted(self.comparisons, "comparison"),
            counted(compared as u64, "operation"),
            self.elapsed_seconds,
        )
    }

    /// The rows of a finding, for a view that does not show its source.
    pub(super) fn rows_with_places(&self, finding: &Finding) -> Vec<(String, String)> {
        let places = (!finding.places.is_empty()).then(|| ("at".into(), few(&finding.places)));
        places.into_iter().chain(self.rows(finding)).collect()
    }

    /// A finding's example, the other subjects' answers to it, and what to do next.
    pub(super) fn rows(&self, finding: &Finding) -> Vec<(String, String)> {
        let mut rows = example_rows(&finding.example, [&self.subject.spec, &finding.reference]);
        rows.extend(opinion_rows(&finding.opinions));
        rows.extend(finding.remedy_rows(MOST_REMEDIES));
        let others = finding.ops.iter().filter(|op| **op != finding.example.op);
        let extras = [
            ("why", finding.why()),
            ("ledger", finding.ledger.clone()),
            ("also in", (finding.ops.len() > 1).then(|| names(others, 6))),
            ("drawn as", finding.case_id.clone()),
            ("replay", Some(finding.replay.clone())),
            ("accept", finding.accept.clone()),
        ];
        rows.extend(
            extras.into_iter().filter_map(|(name, text)| Some((name.into(), escaped(&text?)))),
        );
        rows
    }
}

impl Finding {
    pub(super) fn word(&self) -> &'static str {
        match self.status {
            FindingStatus::New => "new",
            FindingStatus::Stale => "stale",
            FindingStatus::Known => "known",
        }
    }

    /// Where it shows.
    pub(super) fn place(&self) -> String {
        let op = if self.status == FindingStatus::Known { &self.ops[0] } else { &self.example.op };
        match self.ops.len() {
            0 | 1 => op.clone(),
            count => format!("{op} and {} more", count - 1),
        }
    }

    /// That, with its count and its harm.
    pub(super) fn summary(&self) -> String {
        let harm = self.harm.map(|harm| harm.phrase().into());
        let parts = [Some(self.place()), Some(counted(self.count, "mismatch")), harm];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Its title, or for a report that has none, where it shows.
    pub(super) fn headline(&self) -> String {
        if self.title.is_empty() { self.place() } else { escaped(&self.title) }
    }

    /// Its reason, unless that is its title.
    pub(super) fn why(&self) -> Option<String> {
        self.reason.clone().filter(|reason| *reason != self.title)
    }
}

impl FormatVerdict {
    /// Whether the sides are the same for this format, and in how many cases they are not.
    pub(super) fn summary(&self) -> String {
        let comparisons = counted(self.comparisons, "comparison");
        match (self.mismatches, self.verdict) {
            (0, Verdict::Pass) => format!("the same in {comparisons}"),
            (0, _) => format!("not fully checked: {comparisons}"),
            (count, _) if count == self.known => {
                format!("{} in {comparisons}, all known", counted(count, "mismatch"))
            }
            (count, _) => format!("{} in {comparisons}", counted(count, "mismatch")),
        }
    }

    /// Each finding that has this format, with its count of it.
    pub(super) fn shares<'a>(
        &'a self,
        report: &'a Report,
    ) -> impl Iterator<Item = (&'a Finding, String)> {
        report.findings.iter().filter_map(|finding| {
            let share = finding.formats.iter().find(|share| share.format == self.format)?;
            Some((finding, share.count.separate_with_commas()))
        })
    }
}

/// One row for each different answer, with all who give it.
pub fn opinion_rows(opinions: &[Opinion]) -> Vec<(String, String)> {
    let mut camps: Vec<(String, Vec<&str>)> = Vec::new();
    for Opinion { subject, outcome: said, agrees_with } in opinions {
        let side = agrees_with.as_ref().map(|side| format!(", as {} does", escaped(side)));
        let answer = match said.kind == timeproof_kit::outcome::Kind::Ok || side.is_none() {
            true => outcome(said),
            false => said.kind.name().into(),
        };
        let answer = answer + &side.unwrap_or_default();
        match camps.iter_mut().find(|(other, _)| *other == answer) {
            Some((_, subjects)) => subjects.push(subject),
            None => camps.push((answer, vec![subject])),
        }
    }
    let row = |(answer, subjects): (String, Vec<_>)| {
        ("others".into(), format!("{}: {answer}", subjects.join(", ")))
    };
    camps.into_iter().map(row).collect()
}
