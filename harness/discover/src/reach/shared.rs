//! The changed code that a function may run. Two functions that share none cannot share a fault.
//!
//! It goes by names alone, so it takes two methods of one name for the same.

use std::collections::{BTreeMap, BTreeSet};

use super::pieces::{Piece, pieces, words};
use super::syntax::Syntax;
use crate::learn::files_under;
use crate::side::Side;

/// The pieces of all sides' code, and whether some side lacks each.
pub struct Changes {
    pieces: Vec<(Piece, bool)>,
    by_name: BTreeMap<String, Vec<usize>>,
}

impl Changes {
    pub fn between(sides: &[Side]) -> Changes {
        Changes::of(sides.iter().map(|side| {
            let Some(code) = &side.code else { return Vec::new() };
            let syntax = Syntax::of(code.language);
            let sources = Vec::from_iter(code.packages.iter().map(|it| it.folder.join(&it.source)));
            let files = sources.iter().flat_map(|source| files_under(source));
            let own = files.filter(|(extension, _)| *extension == syntax.extension);
            own.flat_map(|(_, text)| pieces(&text, syntax)).collect()
        }))
    }

    fn of(sides: impl ExactSizeIterator<Item = Vec<Piece>>) -> Changes {
        let (count, mut sides_with) = (sides.len(), BTreeMap::new());
        for piece in sides.flat_map(BTreeSet::from_iter) {
            *sides_with.entry(piece).or_insert(0) += 1;
        }
        let pieces = Vec::from_iter(sides_with.into_iter().map(|(it, sides)| (it, sides < count)));
        let mut by_name: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (at, (piece, _)) in pieces.iter().enumerate() {
            piece.names.iter().for_each(|name| by_name.entry(name.clone()).or_default().push(at));
        }
        Changes { pieces, by_name }
    }

    /// The labels of those that the names in `paths` lead to.
    pub fn under<'a>(&'a self, paths: impl Iterator<Item = &'a String>) -> BTreeSet<&'a str> {
        let mut unread = Vec::from_iter(paths.flat_map(|path| words(path)));
        let (mut names, mut labels) = (BTreeSet::new(), BTreeSet::new());
        while let Some(name) = unread.pop() {
            for &at in
                self.by_name.get(name).into_iter().flatten().filter(|_| !names.contains(name))
            {
                let (piece, is_changed) = &self.pieces[at];
                labels.extend(is_changed.then_some(piece.label.as_str()));
                unread.extend(words(&piece.code));
            }
            names.insert(name);
        }
        labels
    }
}

#[cfg(test)]
mod tests {
    use timeproof_engine::subject::Language;

    use super::*;

    /// Each `OLD` in the source is a change.
    fn assert_leads(language: Language, source: &str, expected: &[(&str, &str)]) {
        let sides = [source.to_owned(), source.replace("OLD", "NEW").replace('\n', "\r\n")];
        let changes = Changes::of(sides.iter().map(|it| pieces(it, Syntax::of(language))));
        for &(path, labels) in expected {
            let path = [path.to_owned()];
            assert_eq!(Vec::from_iter(changes.under(path.iter())).join(" "), labels, "{path:?}");
        }
    }

    #[test]
    fn a_python_function_leads_to_its_helpers_and_constants_and_to_its_classs_operators() {
        let source = r#"
from OLD import calendar
WEEKEND = {
    OLD,
}
def _is_off(day):
    return day in WEEKEND
def pay(
    day,
) -> int:
    """Unlike fee, and OLD.
    """
    # OLD
    return _is_off(day), calendar
@cache(OLD)
def fee(day): ...
class Term:
    grace: int = OLD
    def __init__(self): OLD
    def end(self): OLD
    def begin(self): ...
"#;
        let expected = [
            ("pay", "WEEKEND"),
            ("fee", "fee"),
            ("Term.begin", "Term.__init__ Term.grace"),
            ("Term.end", "Term.__init__ Term.end Term.grace"),
        ];
        assert_leads(Language::Python, source, &expected);
    }

    #[test]
    fn a_rust_function_leads_to_its_helpers_and_to_the_traits_of_its_types() {
        let source = "
use OLD::Date;
pub(crate) const fn is_off(day: Date) -> bool { OLD }
pub mod rules {
    pub fn pay<T>(day: T) -> u8
    where
        T: Into<Date>,
    {
        is_off(day.into())
    }
    #[inline]
    pub fn fee(term: &Term) -> u8 { 1 }
}
impl Term {
    pub fn end(&self) -> u8 { OLD }
}
impl fmt::Display for Term {
    fn fmt(&self) { OLD }
}
";
        let expected =
            [("rules.pay", "is_off"), ("fee", "Term.fmt"), ("Term.end", "Term.end Term.fmt")];
        assert_leads(Language::Rust, source, &expected);
    }
}
