//! The crate's own types: their public face, and the code that makes and shows each.

use std::collections::BTreeMap;

use super::docs::{Docs, Item, list, tagged};
use super::functions::Callable;
use super::scope::Scope;
use super::ty::{Borrow, Ty};
use super::{Piece, Program};
use crate::api::{By, Function, Input, OwnType, Param, View};

/// Generic types that hold larger ones of themselves have no end.
const MOST_TYPES: usize = 1000;

/// A struct's public fields, or a variant's.
struct Variant {
    /// `Self`, or like `Self::Monday`.
    code: String,
    name: String,
    fields: Vec<(String, Ty)>,
    has_hidden_fields: bool,
}

impl Program {
    /// Adds each own type that the functions take or return, or that one of those holds. It gives
    /// a gap for each type or field that cannot be seen into.
    pub(super) fn add_types(&mut self, docs: &Docs, callables: &[Callable]) -> Vec<Function> {
        let mut gaps = BTreeMap::new();
        let mut unvisited = Vec::from_iter(
            callables.iter().flat_map(|it| it.inputs.iter().chain([&it.output])).cloned(),
        );
        while let Some(ty) = unvisited.pop().filter(|_| self.api.types.len() < MOST_TYPES) {
            unvisited.extend_from_slice(ty.parts());
            let Ty::Named(defined, args) = &ty else { continue };
            if let Some(path) = docs.unnamed(defined) {
                gaps.insert(
                    path.to_owned(),
                    "its methods are not known, since it has no public name",
                );
            }
            let Some(((item, paths), name)) = docs.own(defined).zip(ty.code(docs, "'_")) else {
                continue;
            };
            if self.api.types.contains_key(&name) {
                continue;
            }
            let mut scope = Scope::of(docs, item).inside(item, args).0;
            scope.bind("Self", ty.clone());
            let (variants, is_enum) = (variants(&scope, item), item.inner().0 == "enum");
            unvisited.extend(variants.iter().flat_map(|it| &it.fields).map(|(_, ty)| ty.clone()));
            let is_open = item.inner().1["has_stripped_variants"] != true
                && variants.iter().all(|it| !it.has_hidden_fields);
            let mut own = OwnType {
                paths: paths.iter().map(|it| it.replace("::", ".")).collect(),
                is_enum,
                is_open,
                members: Some(match &variants[..] {
                    [only] if !is_enum => only.fields.iter().map(|it| it.0.clone()).collect(),
                    all => all.iter().map(|it| it.name.clone()).collect(),
                }),
                ..OwnType::default()
            };
            let fields = variants.iter().flat_map(|it| &it.fields);
            for (field, _) in fields.filter(|(_, ty)| ty.risk().is_some() || ty.is_hidden()) {
                gaps.insert(format!("{}.{field}", paths[0]), "it is a field with no plain value");
            }
            let header = ty.code(docs, "'a").unwrap_or_default();
            own.variants = self.add_reader(docs, (&name, &header), &variants, callables);
            own.views = self.add_shower(docs, (&ty, item), &variants, callables);
            self.api.types.insert(name, own);
        }
        gaps.into_iter().map(|(path, why)| Callable::gap(path, why).function).collect()
    }

    /// Writes its `impl Read`, and gives the variants that can be written out.
    fn add_reader(
        &mut self,
        docs: &Docs,
        (name, header): (&str, &str),
        variants: &[Variant],
        callables: &[Callable],
    ) -> Vec<(String, Vec<Param>)> {
        let (block, mut written) = (Piece::Reader(name.into()), Vec::new());
        let usable =
            || callables.iter().enumerate().filter(|(_, it)| it.function.left_out.is_none());
        self.add(&block, &block, format!(
            "impl<'a> Read<'a> for {header} {{ fn read(node: Node<'a>) -> Made<Self> {{ made(|| {{ \
             let args = node.chosen().get(\"args\"); let mut value: Self = match node.chosen().way() {{"
        ));
        for (position, callable) in
            usable().filter(|(_, it)| it.function.makes.as_deref() == Some(name))
        {
            let arm = format!("Way::Call({position}) => {},", callable.as_constructor(docs));
            self.add(&block, &Piece::Constructor(position), arm);
        }
        for Variant { code, name: variant, fields, .. } in
            variants.iter().filter(|it| !it.has_hidden_fields)
        {
            let param =
                |(name, ty): &(String, Ty)| Some(Param::new(name, name, ty.input(docs).ok()?));
            let Some(params) = fields.iter().map(param).collect() else { continue };
            let values = fields
                .iter()
                .map(|(name, _)| format!("{}: fields.get({name:?}).read()?,", field(name)));
            let arm = format!(
                "Way::Variant({variant:?}, fields) => {code} {{ {} }},",
                String::from_iter(values)
            );
            self.add(&block, &Piece::Variant(name.into(), variant.clone()), arm);
            written.push((variant.clone(), params));
        }
        self.add(&block, &block, "_ => return Err(unmade(())) }; for (setter, args) in node.setters() { value = match setter {".into());
        let own = Input::Own(name.into());
        let changes =
            |it: &Function| (it.is_setter || it.changes_self) && it.params[0].input == own;
        for (position, callable) in usable().filter(|(_, it)| changes(&it.function)) {
            self.add(
                &block,
                &Piece::Setter(position),
                format!("{position} => {},", callable.as_setter(docs)),
            );
        }
        self.add(&block, &block, "_ => value }; } Ok(value) }) } }".into());
        written
    }

    /// Writes its `impl Show`, and gives its views. They are in the order of their names, so that
    /// every side shows them alike.
    fn add_shower(
        &mut self,
        docs: &Docs,
        (ty, item): (&Ty, Item),
        variants: &[Variant],
        callables: &[Callable],
    ) -> Vec<View> {
        let name = ty.code(docs, "'_").unwrap_or_default();
        let block = Piece::Shower(name.clone());
        self.add(
            &block,
            &block,
            format!("impl Show for {name} {{ fn show(&self, out: &mut Out) {{ out.own(|out| {{"),
        );
        let mut views = BTreeMap::new();
        for Variant { code, name, fields, .. } in variants {
            let shown = fields.iter().filter(|(_, ty)| ty.risk().is_none()).map(|(name, _)| {
                let pattern = format!("{code} {{ {}: value, .. }}", field(name));
                (
                    name,
                    format!(
                        "if let {pattern} = self {{ out.label({name:?}); show!(out, value); }}"
                    ),
                )
            });
            if item.inner().0 == "enum" {
                let fields = String::from_iter(BTreeMap::from_iter(shown).into_values());
                self.add(
                    &block,
                    &block,
                    format!("if let {code} {{ .. }} = self {{ out.word({name:?}); {fields} }}"),
                );
            } else {
                views.extend(shown.map(|(name, code)| (name.clone(), (By::Field, code))));
            }
        }
        for implemented in item.traits() {
            // These names sort before those of any field or method.
            views.extend(match implemented {
                "Display" => Some((
                    " Display".into(),
                    (By::Display, "out.printed(&self.to_string());".into()),
                )),
                "Debug" => Some((" Debug".into(), (By::Debug, "out.debug(self);".into()))),
                _ => None,
            });
        }
        for (position, callable) in callables.iter().enumerate().filter(|(_, it)| is_getter(it, ty))
        {
            let name = callable.function.paths[0].rsplit('.').next().unwrap_or_default();
            let code =
                format!("out.getter({name:?}, |out| show!(out, &{}));", callable.as_getter());
            views.entry(name.to_owned()).or_insert((By::Getter(position), code));
        }
        let views = Vec::from_iter(views.into_iter().map(|(name, (by, code))| {
            let id = self.lines.len();
            self.add(&block, &Piece::View(id), format!("if out.sees({id}) {{ {code} }}"));
            View { id, name, by }
        }));
        self.add(&block, &block, "}) } }".into());
        views
    }
}

/// Whether it tells something of a value of type `ty`, and gives no other such value.
fn is_getter(callable: &Callable, ty: &Ty) -> bool {
    fn is_fact(output: &Ty, owner: &Ty) -> bool {
        output != owner
            && !matches!(output, Ty::Opaque(_))
            && output.parts().iter().all(|it| is_fact(it, owner))
    }
    let is_receiver = |it: &Ty| it.unborrowed() == ty && !matches!(it, Ty::Ref(Borrow::Mutable, _));
    matches!(&callable.inputs[..], [only] if is_receiver(only))
        && callable.function.left_out.is_none()
        && callable.function.params[0].name == "self"
        // How a value is stored is a matter of its own operations.
        && !callable.code.starts_with("stored")
        && is_fact(&callable.output, ty)
}

fn variants<'a>(scope: &Scope<'a>, item: Item<'a>) -> Vec<Variant> {
    let variant = |code: String, name: &str, item: Item<'a>| {
        let (kind, details) = tagged(&item.inner().1["kind"]);
        let ids = if kind == "tuple" { details } else { &details["fields"] };
        let fields = item.all(ids).map(|it| (it.name().to_owned(), scope.ty(it.inner().1)));
        let fields = Vec::from_iter(fields);
        let has_hidden_fields =
            details["has_stripped_fields"] == true || fields.len() < list(ids).len();
        Variant { code, name: name.into(), fields, has_hidden_fields }
    };
    match item.inner() {
        ("enum", details) => {
            let all = item.all(&details["variants"]);
            all.map(|it| variant(format!("Self::r#{}", it.name()), it.name(), it)).collect()
        }
        _ => vec![variant("Self".into(), "", item)],
    }
}

fn field(name: &str) -> String {
    if name.starts_with(|c: char| c.is_ascii_digit()) { name.into() } else { format!("r#{name}") }
}
