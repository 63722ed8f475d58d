//! The code that calls one function.

use super::docs::Docs;
use super::functions::Callable;
use super::ty::{Borrow, Ty};

impl Callable {
    /// Reads the arguments, calls it, and shows the result and whatever it was given to change.
    pub fn as_operation(&self, docs: &Docs) -> String {
        let (lets, call) = self.call(docs, None);
        // A range of integers is an iterator, but its end matters more than its first items.
        let is_range = self.output.peeled().name().1.starts_with("Range");
        let reply =
            if is_range { "reply!(out, result, whole)" } else { "reply!(out, result, items)" };
        let changed = self
            .inputs
            .iter()
            .enumerate()
            .filter(|(_, it)| matches!(it, Ty::Ref(Borrow::Mutable, _)));
        let changed: String =
            changed.map(|(position, _)| format!("show!(out, &a{position}); ")).collect();
        format!("{lets}{{ let result = {call}; {reply}; }} {changed}Ok(())")
    }

    /// An expression for the value that it makes.
    pub fn as_constructor(&self, docs: &Docs) -> String {
        let (lets, call) = self.call(docs, None);
        let made = format!("Wrap({call}).peel().map_err(unmade)?");
        match self.function.makes_several {
            true => format!("{{ {lets}let item = node.chosen().item_of({made})?; item }}"),
            false => format!("{{ {lets}{made} }}"),
        }
    }

    /// An expression for `value`, after it has been set or used.
    pub fn as_setter(&self, docs: &Docs) -> String {
        let (lets, call) = self.call(docs, Some("value"));
        let result = format!("Wrap({call}).peel().map_err(unmade)?");
        match self.output.peeled() {
            _ if !self.function.is_setter => format!("{{ {lets}let _ = {call}; a0 }}"),
            Ty::Named(..) => format!("{{ {lets}{result} }}"),
            _ => format!("{{ {lets}{result}; a0 }}"),
        }
    }

    /// Its call on `self`.
    pub fn as_getter(&self) -> String {
        let receiver =
            if matches!(self.inputs[0], Ty::Ref(..)) { "self" } else { "Clone::clone(self)" };
        format!("{}({receiver})", self.code)
    }

    /// The statements that read its arguments from `args`, unless the `first` is at hand, and the call.
    fn call(&self, docs: &Docs, first: Option<&str>) -> (String, String) {
        let (mut lets, mut passed) = (String::new(), Vec::new());
        for (position, ty) in self.inputs.iter().enumerate() {
            let (held, pass) = held_as(ty);
            let read = format!("args.get(\"{position}\").read()?");
            let value = first.filter(|_| position == 0).unwrap_or(&read);
            let held = held.code(docs, "'_").unwrap_or("_".into());
            lets += &format!("let mut a{position}: {held} = {value}; ");
            passed.push(pass.replace('$', &format!("a{position}")));
        }
        (lets, format!("{}({})", self.code, passed.join(", ")))
    }
}

/// The type of the variable that holds an argument, and how that variable, `$`, is passed.
fn held_as(ty: &Ty) -> (Ty, &'static str) {
    let is_text = |ty: &Ty| ty.is("str") || matches!(ty, Ty::Slice(item) if item.is("u8"));
    let owned = |ty: &Ty| match ty {
        Ty::Slice(item) => Ty::Named("alloc::vec::Vec".into(), vec![(**item).clone()]),
        _ if ty.is("str") => Ty::named("alloc::string::String"),
        _ => ty.clone(),
    };
    match (ty, ty.parts()) {
        (Ty::Ref(Borrow::Shared, inner), _) if is_text(inner) => (ty.clone(), "$"),
        (Ty::Ref(Borrow::Shared, inner), _) => (owned(inner), "&$"),
        (Ty::Ref(Borrow::Mutable, inner), _) => (owned(inner), "&mut $"),
        (Ty::Ref(Borrow::Static, inner), _) => (owned(inner), "&*Box::leak(Box::new($))"),
        (Ty::Named(path, _), [Ty::Ref(_, inner)])
            if ty.name() == ("std", "Option") && !is_text(inner) =>
        {
            let pass = if matches!(**inner, Ty::Slice(_)) { "$.as_deref()" } else { "$.as_ref()" };
            (Ty::Named(path.clone(), vec![owned(inner)]), pass)
        }
        _ => (ty.clone(), "$"),
    }
}
