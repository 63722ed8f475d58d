//! serde: derived fields, chrono's helper modules, and calls that write or read a value.

use proc_macro2::Span;
use syn::{Attribute, Fields, Meta};

use super::apply::Site;
use super::{About, Walker};
use crate::scan::attributes::{last_name, listed, string};
use crate::scan::known::{CHRONO, within_chrono};
use crate::scan::names::{Meaning, Namespace};
use crate::scan::operations::Behaviour;
use crate::scan::ty::Ty;

/// Each of serde's traits, with its method and the attribute that converts the whole type first.
const DIRECTIONS: [(&str, &str, &[&str]); 2] =
    [("Serialize", "serialize", &["into"]), ("Deserialize", "deserialize", &["from", "try_from"])];

/// The derives that read a field from the command line, with `FromStr`.
const FLAG_PARSERS: [&str; 5] = ["Parser", "Args", "Subcommand", "StructOpt", "FromArgs"];

impl Walker<'_> {
    /// A struct or an enum. Each of its `variants` has attributes and fields.
    pub(super) fn data_type<'a>(
        &mut self,
        name: &syn::Ident,
        attributes: &[Attribute],
        generics: &syn::Generics,
        variants: impl IntoIterator<Item = (&'a [Attribute], &'a Fields)>,
        is_struct: bool,
    ) {
        self.add_generics(generics);
        let derived =
            Vec::from_iter(listed(attributes, "derive").iter().map(|it| last_name(it.path())));
        let derives = |name: &str| derived.iter().any(|it| it == name);
        let own = self.names.resolve(self.context.scope, &[name.to_string()], Namespace::Types);
        let is_debugged = derives("Debug")
            && matches!(own, Some(Meaning::Def(id)) if self.known.contains_key(&About::Debugged(id)));
        let is_of_flags = FLAG_PARSERS.into_iter().any(derives);
        let of_type = listed(attributes, "serde");
        for (of_variant, fields) in variants {
            for field in fields {
                let mut mentions = Vec::new();
                let ty = self.names.lower(&field.ty, &self.context, &mut mentions);
                mentions.iter().for_each(|(span, ty)| self.mention(*span, ty));
                let span = field.ident.as_ref().map(syn::Ident::span).or(start_of(&field.ty));
                let span = span.unwrap_or(Span::call_site());
                let options = [listed(of_variant, "serde"), listed(&field.attrs, "serde")].concat();
                let has_adapter = !listed(&field.attrs, "serde_as").is_empty();
                for (name, direction, conversions) in DIRECTIONS {
                    let is_converted = conversions.iter().any(|it| option(&of_type, it).is_some());
                    if derives(name) && !is_converted {
                        self.stored_field(span, &ty, direction, &options, has_adapter);
                    }
                }
                if is_debugged {
                    self.record_within(span, &ty, "debug");
                }
                let flag = ["arg", "clap", "structopt"].map(|it| listed(&field.attrs, it)).concat();
                if is_of_flags && option(&flag, "value_parser").or(option(&flag, "parse")).is_none()
                {
                    self.record_within(span, &ty, "from_str");
                }
                let is_defaulted = derives("Deserialize")
                    && options.iter().any(|it| matches!(it, Meta::Path(path) if path.is_ident("default") || path.is_ident("skip")));
                if CHRONO.has(&ty) && (is_struct && derives("Default") || is_defaulted) {
                    self.record_member(span, &ty, "default", &[]);
                }
            }
        }
    }

    fn stored_field(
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
            _ if path.len() < 2 || matches!(&*path[0], "std" | "core" | "alloc") => Ty::Unknown,
            _ => {
                self.hand_over(site.span, &path.join("::"), &args);
                Ty::Unknown
            }
        }
    }

    /// Notes that another crate gets these values, and may print or store them in any way.
    fn hand_over(&mut self, span: Span, what: &str, args: &[Ty]) {
        let is_value =
            |ty: &Ty| !ty.is("Fn") && ty.any(&|it| CHRONO.has(it) && !it.is("DelayedFormat"));
        if args.iter().any(is_value) {
            self.record(
                span,
                what.into(),
                Behaviour::unchecked("another crate is given a value of chrono's"),
            );
        }
    }

    /// A method of serde's traits, or of a database's query. `None` if it is none.
    pub(super) fn serde_method(&mut self, receiver: &Ty, site: &Site) -> Option<Ty> {
        let (written, how) = match site.name.as_str() {
            "serialize" => {
                (self.arguments(site).into_iter().map(|_| receiver.clone()).collect(), "serialize")
            }
            "serialize_field"
            | "serialize_entry"
            | "serialize_element"
            | "serialize_some"
            | "serialize_value"
            | "serialize_newtype_struct" => (self.arguments(site), "serialize"),
            "bind" => {
                let args = self.arguments(site);
                self.hand_over(site.span, "_::bind", &args);
                return Some(Ty::Unknown);
            }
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

fn option<'a>(options: &'a [Meta], name: &str) -> Option<&'a Meta> {
    options.iter().find(|it| it.path().is_ident(name))
}

fn start_of(ty: &syn::Type) -> Option<Span> {
    match ty {
        syn::Type::Path(it) => Some(it.path.segments.first()?.ident.span()),
        syn::Type::Reference(it) => Some(it.and_token.span),
        syn::Type::Tuple(it) => Some(it.paren_token.span.open()),
        syn::Type::Array(it) => Some(it.bracket_token.span.open()),
        _ => None,
    }
}
