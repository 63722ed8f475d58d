//! serde: fields, chrono's helper modules, and calls that write or read a value.

use proc_macro2::Span;
use syn::Meta;

use super::Walker;
use super::apply::Site;
use crate::scan::attributes::string;
use crate::scan::known::{CHRONO, within_chrono};
use crate::scan::names::{Meaning, Namespace};
use crate::scan::operations::Behaviour;
use crate::scan::ty::Ty;

impl Walker<'_> {
    /// A field that a derived `Serialize` or `Deserialize` reaches, with its `#[serde]` options.
    pub(super) fn stored_field(
        &mut self,
        span: Span,
        ty: &Ty,
        direction: &str,
        options: &[Meta],
        has_adapter: bool,
    ) {
        let skip = format!("skip_{}ing", direction.trim_end_matches('e'));
        if option(options, "skip").or(option(options, &skip)).is_some() {
            return;
        }
        let helper = |name: &str| option(options, name).and_then(string);
        let module = helper("with").map(|it| (it, format!("{}::{direction}", it.value())));
        let function = helper(&format!("{direction}_with")).map(|it| (it, it.value()));
        let holds_chrono = ty.any(&|it| CHRONO.has(it));
        let unknown = || Behaviour::unchecked("it is stored by another crate's helper");
        let Some((text, path)) = module.or(function) else {
            return match has_adapter && holds_chrono {
                true => self.record(span, "serde_as".into(), unknown()),
                false => self.record_within(span, ty, direction),
            };
        };
        let segments = Vec::from_iter(
            path.split("::").map(|it| if it.is_empty() { "::" } else { it.trim() }.to_owned()),
        );
        // The body of one of the project's own helpers is walked like any other.
        match self.names.resolve(self.context.scope, &segments, Namespace::Values) {
            Some(Meaning::Extern(path)) if within_chrono(&path).is_some() => {
                // The attribute is what must change, and the field is what is stored.
                let line = |it| self.names.sources.locate(it).map(|at| at.line);
                let attribute = Some(text.span()).filter(|&it| line(it) != line(span));
                attribute.into_iter().chain([span]).for_each(|at| self.helper(at, &path));
            }
            Some(Meaning::Extern(_)) if holds_chrono => self.record(span, path, unknown()),
            _ => {}
        }
    }

    /// Such as `chrono::serde::ts_seconds::serialize`. Any other free function has no operation.
    fn helper(&mut self, span: Span, path: &[String]) {
        let inside = Vec::from_iter(within_chrono(path).into_iter().flatten().map(String::as_str));
        let behaviour = match inside[..] {
            ["serde", module, direction] => {
                Behaviour::of_op(&format!("serde.{module}_{direction}"))
            }
            ["naive", "serde", module, direction] => {
                Behaviour::of_op(&format!("serde.naive_{module}_{direction}"))
            }
            _ => Behaviour::unchecked("timeproof has no operation for it"),
        };
        self.record(span, inside.join("::"), behaviour);
    }

    /// A function or a constant of chrono's that belongs to no type.
    pub(super) fn chrono_function(&mut self, path: &[String], site: &Site) -> Ty {
        self.arguments(site);
        self.helper(site.span, path);
        let made = match path.iter().any(|it| it == "naive") {
            true => Ty::known("NaiveDateTime", []),
            false => Ty::known("DateTime", [Ty::known("Utc", [])]),
        };
        let is_optional = path.iter().any(|it| it.ends_with("_option"));
        match site.name.as_str() {
            "deserialize" if is_optional => Ty::known("Option", [Ty::known("Option", [made])]),
            "deserialize" => Ty::known("Option", [made]),
            _ => Ty::Unknown,
        }
    }

    /// Another crate's function. serde's formats all name theirs alike.
    pub(super) fn foreign_function(&mut self, path: &[String], site: &Site) -> Ty {
        let args = self.arguments(site);
        match site.name.trim_end_matches("_pretty") {
            "to_string" | "to_vec" | "to_value" | "to_writer" | "serialize" => {
                args.iter().for_each(|it| self.record_within(site.span, it, "serialize"));
                Ty::Unknown
            }
            "from_str" | "from_slice" | "from_value" | "from_reader" | "deserialize" => {
                self.read(site)
            }
            "drop" => Ty::Plain,
            _ if matches!(&*path[0], "std" | "core" | "alloc") => {
                self.call_std(&path.join("::"), site, &args)
            }
            _ => self.call_out(&path.join("::"), site, &args),
        }
    }

    /// A method of serde's traits. `None` if it is none.
    pub(super) fn serde_method(&mut self, receiver: &Ty, site: &Site) -> Option<Ty> {
        let (written, how) = match site.name.as_str() {
            // A writer's method of this name takes the value, where the trait's is called on it.
            "serialize" => ([self.arguments(site), vec![receiver.clone()]].concat(), "serialize"),
            "serialize_field"
            | "serialize_entry"
            | "serialize_element"
            | "serialize_some"
            | "serialize_value"
            | "serialize_newtype_struct" => (self.arguments(site), "serialize"),
            "collect_str" => (self.arguments(site), "to_string"),
            "next_value" | "next_element" | "next_key" => return Some(self.read(site)),
            _ => return None,
        };
        written.iter().for_each(|it| self.record_within(site.span, it, how));
        Some(Ty::Unknown)
    }

    fn read(&mut self, site: &Site) -> Ty {
        let made =
            site.generics.last().cloned().unwrap_or_default().guided(&site.wants.inside("Option"));
        self.record_within(site.span, &made, "deserialize");
        Ty::known("Option", [made])
    }
}

/// The option of this name.
pub(super) fn option<'a>(options: &'a [Meta], name: &str) -> Option<&'a Meta> {
    options.iter().find(|it| it.path().is_ident(name))
}
