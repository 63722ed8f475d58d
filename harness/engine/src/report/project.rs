//! What a report adds when its cases come from a project's own source.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use thousands::Separable;

use super::terminal::{counted, escaped};
use super::{Example, Finding, Place, Report};

/// The project that was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Project {
    /// The way from its repository's root to its folder, which is empty or ends in `/`.
    pub prefix: String,
    pub files: u64,
    pub uses: Vec<Use>,
    /// Why each file that could not be read could not.
    pub errors: Vec<String>,
    pub unchecked: Vec<Unchecked>,
    /// The source of each place in the report, in the order of the places.
    pub lines: Vec<Line>,
    /// The module that some remedies call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub helpers: Option<String>,
    /// A test to paste.
    pub guard: String,
}

/// Something of the reference's that the source names or calls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Use {
    pub file: String,
    pub line: u32,
    pub column: u32,
    pub what: String,
    /// The operations that stand for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ops: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub formats: Vec<String>,
}

/// A use that the run says nothing about, or not enough.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Unchecked {
    pub file: String,
    pub line: u32,
    pub what: String,
    pub why: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub file: String,
    pub line: u32,
    pub text: String,
}

/// One remedy, and what came of running it against the reference.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub code: String,
    /// Those of the finding's places at which to write it.
    pub places: Vec<Place>,
    /// All the cases of those places.
    pub cases: u64,
    pub agree: u64,
    /// The rest.
    pub differs: Vec<Remainder>,
}

/// Some cases in which a remedy still differs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remainder {
    /// What they have in common, to follow their count.
    pub when: String,
    pub count: u64,
    pub example: Example,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", escaped(&self.file), self.line)
    }
}

impl Project {
    /// The file that holds `helpers`.
    pub const HELPERS: &str = "timeproof-compat.rs";

    /// The source at a place, with nothing in it that a terminal would act on.
    pub(super) fn source(&self, place: &Place) -> String {
        let key = (&place.file, place.line);
        let found = self.lines.binary_search_by(|it| (&it.file, it.line).cmp(&key));
        found.map(|at| escaped(&self.lines[at].text)).unwrap_or_default()
    }
}

impl Unchecked {
    pub fn place(&self) -> Place {
        Place { file: self.file.clone(), line: self.line }
    }

    pub(super) fn sentence(&self) -> String {
        escaped(&format!("{}: {}", self.what, self.why))
    }
}

impl Proof {
    /// Its count of agreeing cases, and what still differs.
    pub(super) fn sentence(&self) -> String {
        if self.differs.is_empty() {
            return format!("agrees in all {}", counted(self.cases, "case"));
        }
        let rest = self.differs.iter();
        let rest = rest.map(|it| format!("{} {}", it.count.separate_with_commas(), it.when));
        format!(
            "agrees in {} of {}; still differs in {}",
            self.agree.separate_with_commas(),
            counted(self.cases, "case"),
            escaped(&Vec::from_iter(rest).join(", "))
        )
    }
}

impl Finding {
    /// The places for which no remedy was found.
    pub(super) fn without_remedy(&self) -> Vec<&Place> {
        let has_one = |place| self.proofs.iter().any(|it| it.places.binary_search(place).is_ok());
        self.places.iter().filter(|place| !has_one(place)).collect()
    }

    /// Its remedies as rows of a name and a text. It names at `most` so many.
    pub(super) fn remedy_rows(&self, most: usize) -> Vec<(String, String)> {
        let mut rows = Vec::new();
        for proof in self.proofs.iter().take(most) {
            let at = (proof.places != self.places).then(|| format!("at {}: ", few(&proof.places)));
            rows.push(("remedy".into(), escaped(&proof.code)));
            rows.push((String::new(), at.unwrap_or_default() + &proof.sentence()));
        }
        if let more @ 1.. = self.proofs.len().saturating_sub(most) {
            rows.push(("remedy".into(), format!("{more} more, in report.html")));
        }
        match self.without_remedy() {
            places if places.is_empty() => {}
            _ if self.proofs.is_empty() => rows.push(("remedy".into(), "none is known".into())),
            places => rows.push(("remedy".into(), format!("none is known at {}", few(places)))),
        }
        rows
    }
}

impl Report {
    /// The failing findings at each line of each file.
    pub(super) fn by_file(&self) -> BTreeMap<&str, BTreeMap<&Place, Vec<&Finding>>> {
        let mut files = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
        for finding in self.failing() {
            for place in &finding.places {
                files.entry(&*place.file).or_default().entry(place).or_default().push(finding);
            }
        }
        files
    }

    /// What was read, and how much of it has a remedy or is unchecked.
    pub(super) fn project_line(&self) -> Option<String> {
        let project = self.project.as_ref()?;
        Some(format!(
            "{} in {} · {} unchecked · {} of {} with a remedy",
            counted(project.uses.len() as u64, "use"),
            counted(project.files, "file"),
            project.unchecked.len().separate_with_commas(),
            self.failing().filter(|it| it.remedy.is_some()).count(),
            counted(self.failing().count() as u64, "finding"),
        ))
    }
}

/// The first few places, and how many more there are.
pub(super) fn few<'a>(places: impl IntoIterator<Item = &'a Place>) -> String {
    const MOST: usize = 3;
    let places = Vec::from_iter(places);
    let named = Vec::from_iter(places.iter().take(MOST).map(ToString::to_string)).join(", ");
    match places.len().saturating_sub(MOST) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}
