//! Where a type that the walk could not work out turns out to be chrono's, as the result of `parse`
//! does in `text.parse().unwrap_or(date)`. Whatever was done to that value elsewhere went unseen.

use proc_macro2::Span;

use super::Walker;
use super::boundary::has_value;
use crate::scan::known::{CHRONO, is_error};
use crate::scan::operations::Behaviour;
use crate::scan::ty::{Name, Ty};

impl Walker<'_> {
    /// Notes a hole in `earlier` that a value of chrono's fills in `later`.
    pub(super) fn becomes(&mut self, span: Span, earlier: &Ty, later: &Ty) {
        if fills_a_hole(earlier, later) {
            let why = "it is chrono's here, and its type is not known where it is made or kept";
            self.record(span, "a value".into(), Behaviour::unchecked(why));
        }
    }

    /// The same for two types that the compiler takes to be one.
    pub(super) fn meet(&mut self, span: Span, first: &Ty, second: &Ty) {
        self.becomes(span, first, second);
        self.becomes(span, second, first);
    }

    /// The type of a field or an item, which may be the value of chrono's within its `owner`.
    pub(super) fn part_of(&mut self, span: Span, owner: &Ty, part: Ty) -> Ty {
        if matches!(owner, Ty::Named(Name::Foreign(_), _)) {
            self.becomes(span, &part, owner);
        }
        part
    }

    /// The type of a value that is one or the other.
    pub(super) fn either(&mut self, span: Span, first: Ty, second: Ty) -> Ty {
        self.meet(span, &first, &second);
        first.join(second)
    }
}

fn fills_a_hole(earlier: &Ty, later: &Ty) -> bool {
    let in_any = |earlier: &[Ty], later: &[Ty]| {
        let padded = earlier.iter().chain(std::iter::repeat(&Ty::Unknown));
        padded.zip(later).any(|(earlier, later)| fills_a_hole(earlier, later))
    };
    match (earlier, later) {
        // Each call says for itself when its zone is not known.
        _ if CHRONO.has(earlier) => false,
        _ if is_error(later) => false,
        _ if earlier.is("Fn") && later.is("Fn") => {
            let shapes = earlier.args().split_last().zip(later.args().split_last());
            shapes.is_some_and(|((gives, takes), (given, taken))| {
                fills_a_hole(gives, given) || in_any(takes, taken)
            })
        }
        (Ty::Named(name, parts), Ty::Named(same, others)) if name == same => in_any(parts, others),
        // Such as `Err(..)`, for a `Result` whose error is a date.
        (Ty::Named(..), Ty::Named(Name::Foreign(_), _)) => earlier.has_holes() && has_value(later),
        _ => earlier.any(&|it| *it == Ty::Unknown) && !has_value(earlier) && has_value(later),
    }
}
