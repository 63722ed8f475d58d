//! Finds a crate's public functions and methods. A constant counts as a function that takes nothing.

use std::collections::BTreeSet;

use super::docs::{Docs, Item, list};
use super::scope::Scope;
use super::ty::{Borrow, Ty, own_path};
use crate::api::{Function, Input, Param};
use crate::learn::files_under;

/// The crates whose traits can be called. serde's are defined in either of its two.
const TRAIT_CRATES: [&str; 4] = ["std", "chrono", "serde", "serde_core"];
/// Those of their traits that make no promise of what they give.
const IDLE_TRAITS: [&str; 6] = ["Debug", "Clone", "Drop", "Error", "Eq", "Visitor"];
/// Those whose derived code follows from private details, and yet reaches a caller.
const DERIVED_TRAITS: [&str; 4] = ["Default", "Serialize", "Deserialize", "PartialOrd"];
/// Derived, these only repeat others. They are compared with code that is written by hand.
const INCIDENTAL_TRAITS: [&str; 3] = ["PartialEq", "Ord", "Hash"];
/// The types that one function gets for a trait.
const MOST_IMPLEMENTORS: usize = 8;
/// What `Display` is tried with. `runtime/show.rs.in` has the same.
const STYLES: [&str; 4] = ["{}", "{:#}", "{:>24}", "{:.3}"];

/// A function, with the code that names it.
pub struct Callable {
    pub function: Function,
    /// Like `<subject::Date as std::str::FromStr>::from_str`.
    pub code: String,
    pub inputs: Vec<Ty>,
    pub output: Ty,
    /// Whether it is of an `impl` for no trait.
    pub is_inherent: bool,
    /// What tells it from another of the same path.
    qualifier: String,
}

impl Callable {
    /// One that callers can reach, and the generated program cannot. Its path may be a private one.
    pub fn gap(path: String, why: &str) -> Callable {
        let (paths, left_out) = (vec![path.replace("::", ".")], Some(why.into()));
        Callable {
            function: Function { paths, left_out, is_optional: true, ..Function::default() },
            code: String::new(),
            inputs: Vec::new(),
            output: Ty::Tuple(Vec::new()),
            is_inherent: false,
            qualifier: "other".into(),
        }
    }
}

/// All of them, in the order of their paths.
pub fn all(docs: &Docs) -> Vec<Callable> {
    let free = docs.values().flat_map(|(item, paths)| {
        for_each_implementor(Scope::of(docs, item), item, Some(own_path(&paths[0])), paths.into())
    });
    let members = docs.impls().flat_map(|it| methods(docs, it));
    let casts = docs.enums().flat_map(casts);
    let mut all = Vec::from_iter(free.chain(members).chain(casts).chain(of_trait_objects(docs)));
    all.sort_by_cached_key(|it| (it.function.paths.clone(), !it.is_inherent, it.code.clone()));
    let mut taken = BTreeSet::new();
    for Callable { function, qualifier, .. } in &mut all {
        for path in &mut function.paths {
            while !taken.insert(path.clone()) {
                path.insert_str(path.rfind('.').map_or(0, |dot| dot + 1), &format!("{qualifier}."));
            }
        }
    }
    all
}

/// A gap for each `impl dyn Trait`. rustdoc's JSON has none of those, so the source is searched.
fn of_trait_objects(docs: &Docs) -> Vec<Callable> {
    let name = |line: &str| {
        let (generics, rest) = line.trim_start().strip_prefix("impl")?.split_once(" dyn ")?;
        let path = rest.split([' ', '<', '{']).next()?;
        (generics.is_empty() || generics.ends_with('>')).then(|| path.to_owned())
    };
    let files = docs.folders.iter().flat_map(|it| files_under(it)).filter(|it| it.0 == "rs");
    let names = files.flat_map(|(_, text)| Vec::from_iter(text.lines().filter_map(name)));
    let gap = |name| Callable::gap(format!("{name}.dyn"), "its methods take a trait object");
    BTreeSet::from_iter(names).into_iter().map(gap).collect()
}

/// The number that `as` gives for each variant, if the enum shows that it is meant to be cast.
fn casts((item, paths): (Item, &[String])) -> Vec<Callable> {
    let variants = Vec::from_iter(item.all(&item.inner().1["variants"]));
    let is_numbered = variants.iter().any(|it| it.inner().1["discriminant"].is_object());
    let is_bare = variants.iter().all(|it| it.inner().1["kind"] == "plain");
    let cast = |variant: &Item| Callable {
        function: Function {
            paths: paths.iter().map(|it| it.replace("::", ".") + "." + variant.name()).collect(),
            is_incidental: !is_numbered && !item.has_attribute("repr"),
            ..Function::default()
        },
        code: format!("(|| {}::r#{} as i128)", own_path(&paths[0]), variant.name()),
        inputs: Vec::new(),
        output: Ty::Primitive("i128".into()),
        is_inherent: true,
        qualifier: "variant".into(),
    };
    variants.iter().filter(|_| is_bare).map(cast).collect()
}

fn methods<'a>(docs: &'a Docs, block: Item<'a>) -> Vec<Callable> {
    let (mut scope, (_, details)) = (Scope::of(docs, block), block.inner());
    scope.choose(&details["generics"]);
    let owner = scope.ty(&details["for"]);
    scope.bind("Self", owner.clone());
    for item in block.all(&details["items"]).filter(|it| it.inner().0 == "assoc_type") {
        scope.bind(&format!("Self::{}", item.name()), scope.ty(&item.inner().1["type"]));
    }
    let own = |ty: &Ty| if let Ty::Named(path, _) = ty { docs.own(path) } else { None };
    let implemented = details["trait"].is_object().then(|| scope.path(&details["trait"]));
    let own_trait = implemented.as_ref().and_then(own);
    let ((trait_crate, trait_name), args) =
        implemented.as_ref().map_or((("", ""), &[][..]), |it| (it.name(), it.parts()));
    let is_derived = block.has_attribute("automatically_derived");
    let is_incidental = is_derived && INCIDENTAL_TRAITS.contains(&trait_name);
    let is_behaviour = match is_derived {
        true => is_incidental || DERIVED_TRAITS.contains(&trait_name),
        false => TRAIT_CRATES.contains(&trait_crate) && !IDLE_TRAITS.contains(&trait_name),
    };
    let home = owner.unborrowed();
    let gaps = |path: String, why: &str| {
        let functions = block.all(&details["items"]).filter(|it| it.inner().0 == "function");
        functions.map(|it| Callable::gap(format!("{path}.{}", it.name()), why)).collect()
    };
    if implemented.is_some() && own_trait.is_none() && !is_behaviour {
        let is_foreign = block.krate["paths"][details["trait"]["id"].to_string()]["crate_id"] != 0;
        return match own(home) {
            Some((_, paths))
                if is_foreign && !is_derived && !TRAIT_CRATES.contains(&trait_crate) =>
            {
                gaps(format!("{}.{trait_name}", paths[0]), "its trait is another crate's")
            }
            _ => Vec::new(),
        };
    }

    // A method on a library's type goes under the crate's own trait, or its own type that it takes.
    let taken = args.iter().find(|it| own(it.unborrowed()).is_some());
    let (owners, mut labels) =
        match (own(home), own_trait.or(taken.and_then(|it| own(it.unborrowed())))) {
            (Some((_, paths)), _) => (paths, Vec::new()),
            (None, Some((_, paths))) => (paths, vec![owner.label(docs)]),
            _ if implemented.is_some() || home.name().1.is_empty() => return Vec::new(),
            _ => return gaps(home.name().1.into(), "its type is no public struct or enum"),
        };
    let is_by_reference = match own(home) {
        Some(_) => *home != owner,
        None => own_trait.is_none() && matches!(taken, Some(Ty::Ref(..))),
    };
    let others = args.iter().filter(|it| ![home, &owner].contains(it) && own(home).is_some());
    labels.extend(others.map(|it| it.label(docs)));
    let code = match &implemented {
        Some(implemented) => {
            let both = owner.code(docs, "'_").zip(implemented.code(docs, "'_"));
            both.map(|(owner, implemented)| format!("<{owner} as {implemented}>"))
        }
        None => owner.code(docs, "'_").map(|owner| format!("<{owner}>")),
    };
    let mut items = Vec::from_iter(block.all(&details["items"]).map(|item| (scope.clone(), item)));
    if let Some((definition, _)) = own_trait {
        let is_provided = |item: &Item| items.iter().all(|(_, own)| own.name() != item.name());
        let provided =
            Vec::from_iter(definition.all(&definition.inner().1["items"]).filter(is_provided));
        items.extend(provided.into_iter().map(|item| (scope.inside(definition, args).0, item)));
    }
    let functions =
        items.into_iter().filter(|(_, item)| ["function", "assoc_const"].contains(&item.inner().0));
    let each = functions.flat_map(|(scope, item)| {
        // A conversion out of an own type is one function, whether `From` or `Into` offers it.
        let name = match item.name() {
            "from" if own(home).is_none() => "into",
            "try_from" if own(home).is_none() => "try_into",
            name => name,
        };
        let path = |owner: &String, by_reference: bool| {
            let labels = labels.iter().map(String::as_str).chain(by_reference.then_some("ref"));
            Vec::from_iter([owner.as_str()].into_iter().chain(labels).chain([name])).join("::")
        };
        let paths = owners.iter().map(|owner| path(owner, is_by_reference)).collect();
        let by_value = is_by_reference.then(|| path(&owners[0], false).replace("::", "."));
        let named = code.as_ref().map(|code| format!("{code}::r#{}", item.name()));
        for_each_implementor(scope, item, named, paths).into_iter().map(move |mut it| {
            it.function.passes_on_to = by_value.clone();
            (it, item)
        })
    });
    let each = each.map(|(mut method, item)| {
        if own_trait.is_none() {
            through_runtime(&mut method, trait_name, &owner, docs);
            let provided = list(&details["provided_trait_methods"]);
            method.function.is_optional = provided.iter().any(|it| it == item.name());
        }
        method.is_inherent = implemented.is_none();
        method.function.is_incidental = is_incidental;
        method.function.is_setter &= method.is_inherent;
        let arguments = owner.parts().iter().map(|it| it.label(docs));
        method.qualifier = Vec::from_iter(arguments.chain([format!("as{trait_name}")])).join("_");
        method
    });
    each.collect()
}

/// The function, and again with each further type that has a trait of the crate which it takes.
fn for_each_implementor<'a>(
    scope: Scope<'a>,
    item: Item<'a>,
    code: Option<String>,
    paths: Vec<String>,
) -> Vec<Callable> {
    let with = |implementor| {
        let mut scope = scope.clone();
        scope.implementor = implementor;
        callable(scope, item, code.clone(), paths.clone())
    };
    let first = with(0);
    let further = (1..MOST_IMPLEMENTORS).map(with).map_while(|mut other| {
        let label = Ty::first_unlike(&other.inputs, &first.inputs)?.label(scope.docs);
        other.function.repeats = first.function.paths.first().cloned();
        for path in &mut other.function.paths {
            path.insert_str(path.rfind('.').map_or(0, |dot| dot + 1), &format!("{label}."));
        }
        (other.function.is_setter, other.function.changes_self) = (false, false);
        other.qualifier = "given".into();
        Some(other)
    });
    let further = Vec::from_iter(further);
    [first].into_iter().chain(further).collect()
}

/// `code` is `None` if it has no name that the generated program can write.
fn callable<'a>(
    mut scope: Scope<'a>,
    item: Item<'a>,
    code: Option<String>,
    paths: Vec<String>,
) -> Callable {
    let (docs, (kind, details)) = (scope.docs, item.inner());
    let generics = scope.choose(&details["generics"]);
    let declared = list(&details["sig"]["inputs"]);
    let inputs = Vec::from_iter(declared.iter().map(|it| scope.parameter(&it[1])));
    let is_constant = kind != "function";
    let output = match if is_constant { &details["type"] } else { &details["sig"]["output"] } {
        serde_json::Value::Null => Ty::Tuple(Vec::new()),
        output => scope.ty(output),
    };
    // Its own `Debug` would only say that it has not been worked out yet.
    let is_lazy = kind == "static" && matches!(output.name().1, "LazyLock" | "Lazy");
    let output = output.parts().first().filter(|_| is_lazy).unwrap_or(&output).clone();
    let params = declared.iter().zip(&inputs).enumerate().map(|(position, (declared, ty))| {
        // A parameter may be a pattern, and a leading `_` only quiets a warning.
        let name = declared[0].as_str().unwrap_or_default().trim_start_matches('_');
        let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let name = if is_name { name.into() } else { format!("arg{position}") };
        Ok(Param::new(position.to_string(), name, ty.input(docs)?))
    });
    let params: Result<Vec<_>, String> = params.collect();
    let generics: Option<Vec<_>> = generics.iter().map(|it| it.code(docs, "'_")).collect();
    let code = code.zip(generics).map(|(code, generics)| match kind {
        "function" => format!("{code}::<{}>", generics.join(", ")),
        "static" => format!("(|| &{}{code})", if is_lazy { "*" } else { "" }),
        _ => format!("(|| {code})"),
    });
    let changes = |ty: &Ty| matches!(ty, Ty::Ref(Borrow::Mutable, _));
    let left_out = match (&params, output.risk()) {
        _ if details["header"]["is_unsafe"] == true => Some("it is unsafe".into()),
        _ if details["header"]["is_async"] == true => Some("it is async".into()),
        _ if is_constant
            && output.input(docs).is_ok_and(|it| it.has_text())
            && !is_format(details) =>
        {
            Some("it is a constant text, which may be a version or a key".into())
        }
        _ if is_lazy && output.input(docs).is_err() => {
            Some("it is worked out late, and is no plain value".into())
        }
        (Err(what), _) => Some(format!("it takes {what}")),
        (_, Some(what)) => Some(format!("it returns {what}")),
        _ if output.is_unit() && !inputs.iter().any(changes) => Some("it returns nothing".into()),
        _ => code.is_none().then(|| "no type was found for a generic parameter".into()),
    };
    let own = |ty: &Ty| match ty.input(docs) {
        Ok(Input::Own(name)) if matches!(ty, Ty::Named(..)) && ty.name().0 != "std" => Some(name),
        _ => None,
    };
    let is_setter = inputs.first().is_some_and(|first| {
        own(first.unborrowed()).is_some()
            && (changes(first) && output.is_unit()
                || output.peeled().unborrowed() == first.unborrowed())
    });
    let changes_self = inputs.first().is_some_and(|first| {
        let (Ty::Ref(..), Ty::Named(path, _)) = (first, first.unborrowed()) else { return false };
        docs.own(path).is_some_and(|(it, _)| changes(first) || it.changes_behind_a_reference())
    });
    let made = output.peeled();
    let is_list = matches!(made, Ty::Opaque(_) | Ty::Array(..)) || made.name() == ("std", "Vec");
    let listed = made.parts().first().filter(|_| is_list).and_then(own);
    let function = Function {
        paths: paths.iter().map(|path| path.replace("::", ".")).collect(),
        doc: item.json["docs"]
            .as_str()
            .and_then(|docs| docs.lines().next())
            .unwrap_or_default()
            .into(),
        params: params.unwrap_or_default(),
        left_out,
        makes_several: listed.is_some(),
        makes: own(made).or(listed).filter(|_| kind != "static"),
        may_refuse: *output.peeled() != output,
        is_iterated: made.is_iterator(docs),
        is_setter,
        changes_self,
        ..Function::default()
    };
    let code = code.unwrap_or_default();
    Callable { function, code, inputs, output, is_inherent: false, qualifier: "other".into() }
}

/// Whether a constant is written as a strftime format, with no word in it.
fn is_format(constant: &serde_json::Value) -> bool {
    let code = constant["const"]["expr"].as_str().or(constant["value"].as_str());
    let text = code.and_then(|it| it.strip_prefix('"')).unwrap_or_default();
    text.contains('%') && text.split(|c: char| !c.is_alphanumeric()).all(|word| word.len() <= 2)
}

/// Calls a method that needs a formatter, a hasher or a serializer by way of `runtime/show.rs.in`.
fn through_runtime(method: &mut Callable, trait_name: &str, owner: &Ty, docs: &Docs) {
    let text = Ty::named("alloc::string::String");
    let (code, output) = match trait_name {
        "Display" => ("displayed", text),
        "Hash" => ("hashes_alike", Ty::Primitive("bool".into())),
        "Serialize" => ("stored", text),
        "Deserialize" => ("stored_and_read", owner.clone()),
        _ => return,
    };
    let borrowed = |ty: Ty| Ty::Ref(Borrow::Shared, ty.into());
    let own = owner.input(docs).map(|own| Param::new("0", "self", own));
    (method.code, method.inputs, method.output) =
        (code.into(), vec![borrowed(owner.clone())], output);
    let function = &mut method.function;
    function.left_out = own.as_ref().err().map(|what| format!("it takes {what}"));
    (function.params, function.makes, function.changes_self) = (Vec::from_iter(own), None, false);
    if trait_name == "Hash" {
        method.inputs.push(borrowed(owner.clone()));
        let other = function.params.first().map(|it| Param::new("1", "other", it.input.clone()));
        function.params.extend(other);
    }
    if trait_name == "Display" {
        method.inputs.push(borrowed(Ty::Primitive("str".into())));
        let styles = Input::Choice(STYLES.map(String::from).into());
        function.params.push(Param::new("1", "style", styles));
    }
}
