//! Where and when two releases of the zone data differ, from a table of each against the bundled one.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use timeproof_kit::value::{Date, read};

/// In place of a release: the history, nearly all before 1970, that some builds of any release keep.
const BACKZONE: &str = "backzone";

static TABLE: LazyLock<Table> =
    LazyLock::new(|| Table::parse(include_str!("releases.txt")).expect("a test reads the table"));

struct Table {
    releases: Vec<&'static str>,
    zones: BTreeMap<&'static str, Vec<Version>>,
}

/// One version of a zone that is not the bundled one.
struct Version {
    /// The releases that hold it. Their names sort as their dates do.
    releases: RangeInclusive<&'static str>,
    /// The days since 1970 on which it differs.
    spans: Vec<RangeInclusive<i64>>,
}

/// The zone data of two subjects that declare different releases.
#[derive(Clone, Copy, Debug)]
pub struct Releases<'a>(pub [&'a str; 2]);

impl<'a> Releases<'a> {
    /// Nothing, unless both are declared and they differ.
    pub fn between(ours: Option<&'a str>, theirs: Option<&'a str>) -> Option<Releases<'a>> {
        let both = [ours?.trim(), theirs?.trim()];
        let differ = !both.contains(&"") && !both[0].eq_ignore_ascii_case(both[1]);
        differ.then_some(Releases(both))
    }

    /// One of the two that the table lacks, if any.
    pub fn unknown(self) -> Option<&'a str> {
        self.0.into_iter().find(|release| known(release).is_none())
    }

    /// Whether they may differ in `zone` on `date`, which may be local or in UTC.
    pub fn differ_on(self, zone: &str, date: Date) -> bool {
        let day = date.days();
        self.spans(zone).any(|span| *span.start() <= day + 1 && day - 1 <= *span.end())
    }

    /// The zones in which they may differ from `date` on.
    pub fn zones_since(self, date: Date) -> BTreeSet<&'static str> {
        let differs = |zone: &&str| self.spans(zone).any(|span| *span.end() >= date.days());
        TABLE.zones.keys().copied().filter(differs).collect()
    }

    fn spans(self, zone: &str) -> impl Iterator<Item = &'static RangeInclusive<i64>> {
        let [ours, theirs] = self.0.map(known);
        // Of a release that the table lacks, nothing is assumed.
        let differs = move |Version { releases, .. }: &&Version| {
            let held_by_one =
                |(ours, theirs)| releases.contains(&ours) != releases.contains(&theirs);
            releases.contains(&BACKZONE) || ours.zip(theirs).is_some_and(held_by_one)
        };
        let versions = TABLE.zones.get(zone).into_iter().flatten();
        versions.filter(differs).flat_map(|version| &version.spans)
    }
}

/// The last release in the table, against which the others are described.
pub fn latest() -> &'static str {
    TABLE.releases.last().expect("the table has releases")
}

fn known(release: &str) -> Option<&'static str> {
    TABLE.releases.iter().copied().find(|known| known.eq_ignore_ascii_case(release))
}

impl Table {
    fn parse(text: &'static str) -> Option<Table> {
        let mut lines = text.lines().filter(|line| !line.starts_with('#'));
        let releases = lines.next()?.split(' ').collect();
        let mut zones: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for line in lines {
            let mut words = line.split(' ');
            let (zone, releases) = (words.next()?, words.next()?..=words.next()?);
            let spans = words.map(span).collect::<Option<_>>()?;
            zones.entry(zone).or_default().push(Version { releases, spans });
        }
        Some(Table { releases, zones })
    }
}

/// `FIRST..LAST`, where either may be left open.
fn span(text: &str) -> Option<RangeInclusive<i64>> {
    let (first, last) = text.split_once("..")?;
    let day = |text: &str, open| match text {
        "" => Some(open),
        _ => read::date(text).map(Date::days),
    };
    Some(day(first, i64::MIN)?..=day(last, i64::MAX)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_or_undeclared_releases_are_not_compared() {
        for other in [None, Some(""), Some("2025b"), Some(" 2025B")] {
            assert!(Releases::between(Some("2025b"), other).is_none(), "{other:?}");
        }
    }

    /// Paraguay gave up its winter time in 2025a, Coyhaique came in 2025b, and Oslo's own history
    /// went to `backzone` in 2022b.
    #[test]
    fn releases_differ_where_their_changes_were() {
        for (releases, zone, date, differ) in [
            (["2024b", "2026f"], "America/Asuncion", "2025-07-01", true),
            (["2026f", "2024B"], "America/Asuncion", "9000-07-01", true),
            (["2024b", "2025a"], "America/Asuncion", "2025-07-01", true),
            (["2024b", "2026f"], "America/Asuncion", "2020-07-01", false),
            (["2024a", "2024b"], "America/Asuncion", "2025-07-01", false),
            (["2025a", "2026f"], "America/Asuncion", "2025-07-01", false),
            (["2024b", "2099z"], "America/Asuncion", "2025-07-01", false),
            (["2025a", "2025b"], "America/Coyhaique", "2000-01-01", true),
            (["2025b", "2026f"], "Europe/Oslo", "1960-07-01", true),
            (["2025b", "2026f"], "Europe/Oslo", "1980-07-01", false),
            (["2020a", "2026f"], "America/New_York", "2100-07-01", false),
        ] {
            let found = Releases(releases).differ_on(zone, read::date(date).unwrap());
            assert_eq!(found, differ, "{releases:?} {zone} {date}");
        }
    }
}
