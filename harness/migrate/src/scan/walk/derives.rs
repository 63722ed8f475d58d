//! Structs and enums, and what their derives do with their fields.

use proc_macro2::Span;
use syn::{Attribute, Field, Fields, Meta};

use super::stored::option;
use super::{About, Walker};
use crate::scan::attributes::{foreign_attribute, last_name, listed, named};
use crate::scan::known::CHRONO;
use crate::scan::names::{Meaning, Names, Namespace};
use crate::scan::operations::Behaviour;
use crate::scan::ty::{Access, Ty};

/// The derives that only copy, compare or hand on a field.
const HARMLESS: &str = "Clone Copy PartialEq Eq PartialOrd Ord Hash From Into Deref DerefMut AsRef \
    Constructor Builder TypedBuilder Getters new";

/// A struct or an enum.
pub struct DataType<'a> {
    pub name: &'a syn::Ident,
    pub attributes: &'a [Attribute],
    pub generics: &'a syn::Generics,
    /// A struct has one, with no attributes.
    pub variants: Vec<(&'a [Attribute], &'a Fields)>,
    pub is_struct: bool,
}

/// One of its fields.
struct Held<'a> {
    field: &'a Field,
    name: String,
    of_variant: &'a [Attribute],
    ty: Ty,
    span: Span,
}

impl Walker<'_> {
    pub(super) fn data_type(&mut self, data: &DataType) {
        self.add_generics(data.generics);
        let derived = listed(data.attributes, "derive");
        let attribute = foreign_attribute(data.attributes);
        for &(of_variant, fields) in &data.variants {
            for (field, name) in fields.iter().zip(fields.members()) {
                let span = field.ident.as_ref().map(syn::Ident::span).or(start_of(&field.ty));
                let held = Held {
                    field,
                    name: Names::field_name(&name),
                    of_variant,
                    ty: self.lower(&field.ty),
                    span: span.unwrap_or(Span::call_site()),
                };
                if let Some(name) = &attribute {
                    self.expose(held.span, &format!("#[{name}]"), &held.ty, Access::Any);
                }
                derived.iter().for_each(|it| self.derive(&last_name(it.path()), data, &held));
            }
        }
    }

    fn derive(&mut self, derive: &str, data: &DataType, held: &Held) {
        let Held { field, ty, span, .. } = held;
        match derive {
            "Serialize" => self.derive_serde("serialize", &["into"], data, held),
            "Deserialize" => self.derive_serde("deserialize", &["from", "try_from"], data, held),
            "Default" if data.is_struct && CHRONO.has(ty) => {
                self.record_member(*span, ty, "default", &[])
            }
            "Debug" if self.is_debugged(data) => self.record_within(*span, ty, "debug"),
            "Default" | "Debug" => {}
            "Error" | "Display" => self.derive_display(derive, data, held),
            "FromStr" | "Parser" | "Args" | "Subcommand" | "StructOpt" | "FromArgs" => {
                let flag = ["arg", "clap", "structopt"].map(|it| listed(&field.attrs, it)).concat();
                if option(&flag, "value_parser").or(option(&flag, "parse")).is_none() {
                    self.record_within(*span, ty, "from_str");
                }
            }
            _ if HARMLESS.split_whitespace().any(|it| it == derive) => {}
            _ if ty.any(&|it| CHRONO.has(it)) => {
                let unchecked =
                    Behaviour::unchecked("another crate's derive has a field of chrono's");
                self.record(*span, format!("derive({derive})"), unchecked);
            }
            _ => {}
        }
    }

    fn is_debugged(&self, data: &DataType) -> bool {
        let own =
            self.names.resolve(self.context.scope, &[data.name.to_string()], Namespace::Types);
        matches!(own, Some(Meaning::Def(id)) if self.known.contains_key(&About::Debugged(id)))
    }

    /// With one of the `conversions`, the whole type is stored as another.
    fn derive_serde(
        &mut self,
        direction: &str,
        conversions: &[&str],
        data: &DataType,
        held: &Held,
    ) {
        let Held { field, ty, span, .. } = held;
        let of_type = listed(data.attributes, "serde");
        if conversions.iter().any(|it| option(&of_type, it).is_some()) {
            return;
        }
        let options = [listed(held.of_variant, "serde"), listed(&field.attrs, "serde")].concat();
        let has_adapter = !listed(&field.attrs, "serde_as").is_empty();
        self.stored_field(*span, ty, direction, &options, has_adapter);
        let is_bare = |name| matches!(option(&options, name), Some(Meta::Path(_)));
        if direction == "deserialize" && CHRONO.has(ty) && (is_bare("default") || is_bare("skip")) {
            self.record_member(*span, ty, "default", &[]);
        }
    }

    /// thiserror's and derive_more's, whose attribute has a format string that names fields.
    fn derive_display(&mut self, derive: &str, data: &DataType, held: &Held) {
        let attributes = if data.is_struct { data.attributes } else { held.of_variant };
        let templates = named(attributes, &derive.to_lowercase());
        let text =
            templates.first().and_then(|it| it.require_list().ok()).map(|it| it.tokens.to_string());
        let mut words =
            text.iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let is_named =
            words.any(|word| word == held.name || word.strip_prefix('_') == Some(&held.name));
        // `Display` alone passes on to the only field.
        if is_named || text.is_none() && derive == "Display" {
            let is_debugged = text.is_some_and(|it| it.contains(&format!("{}:?}}", held.name)));
            self.record_within(
                held.span,
                &held.ty,
                if is_debugged { "debug" } else { "to_string" },
            );
        }
    }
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
