//! Method calls.

use syn::Expr;

use super::apply::{Applied, Arg, Site};
use super::boundary::has_value;
use super::{ItemKey, Walker};
use crate::scan::known::{CHRONO, STD, item_of};
use crate::scan::names::{Meaning, Namespace};
use crate::scan::operations::{Behaviour, is_distinctive, likeliest_owner};
use crate::scan::ty::{Access, Name, Signature, Ty};

/// The nanoseconds of each unit that a `TimeDelta` can be made of.
const UNITS: [(&str, i128); 8] = [
    ("weeks", 604_800_000_000_000),
    ("days", 86_400_000_000_000),
    ("hours", 3_600_000_000_000),
    ("minutes", 60_000_000_000),
    ("seconds", 1_000_000_000),
    ("milliseconds", 1_000_000),
    ("microseconds", 1000),
    ("nanoseconds", 1),
];

impl Walker<'_> {
    pub(super) fn method_call(&mut self, call: &syn::ExprMethodCall, wants: &Ty) -> Ty {
        let name = call.method.to_string();
        let generics = call
            .turbofish
            .as_ref()
            .map(|it| self.noting(|names, context, seen| names.angled(it, context, seen)));
        let generics = generics.unwrap_or_default();
        let receiver = self.expr(&call.receiver, &wanted_of_receiver(&name, &generics, wants));
        let args = call.args.iter().map(Arg::Written).collect();
        let site = Site { name, span: call.method.span(), generics, args, wants: wants.clone() };
        self.method(receiver, site, Some(&call.receiver))
    }

    /// `written` is the receiver's expression, which the call may show more of the type of.
    pub(super) fn method(&mut self, receiver: Ty, site: Site, written: Option<&Expr>) -> Ty {
        let name = site.name.as_str();
        // The value itself, and then what it dereferences to.
        let target = self.target_of(&receiver);
        let iterated = Some(self.each_of(&receiver)).filter(|item| *item != Ty::Unknown);
        let iterated = iterated.map(|item| Ty::known("List", [item])).unwrap_or_default();
        for owner in [&receiver, &target, &iterated] {
            if let Some(signature) = CHRONO.member(owner, name).or(STD.member(owner, name)) {
                let applied = self.known_member(signature, owner, &site);
                written
                    .filter(|_| *owner == receiver)
                    .iter()
                    .for_each(|it| self.hint(it, &applied.owner));
                return applied.result;
            }
            if let Some(signature) = self.names.member(owner, name).filter(|it| it.takes_self) {
                // A trait of the project's may have a `to_string` too, and not be for this type.
                let is_of_any_type = CHRONO.has(owner) && matches!(signature.owner, Ty::Param(_));
                if let Some(ty) = is_of_any_type.then(|| self.trait_method(owner, &site)).flatten()
                {
                    return ty;
                }
                let key = ItemKey::member(&signature.owner, name);
                return self.apply_own(&signature, key, owner, &site);
            }
        }
        let receiver = match name {
            "collect" => iterated,
            "to_string" if CHRONO.has(&target) && self.names.member(&receiver, "fmt").is_none() => {
                target
            }
            _ => receiver,
        };
        self.trait_method(&receiver, &site).unwrap_or_else(|| self.unknown_method(&receiver, &site))
    }

    /// A member that one of the tables has.
    pub(super) fn known_member(
        &mut self,
        signature: &Signature,
        owner: &Ty,
        site: &Site,
    ) -> Applied {
        let mut applied = self.apply(signature, owner, site);
        let name = site.name.as_str();
        if CHRONO.has(owner) {
            // `DateTime::parse_from_rfc3339` has the zone that it gives, whatever is written.
            let made = applied.result.inside("Option");
            let owner = if signature.takes_self {
                applied.owner.clone()
            } else {
                applied.owner.clone().guided(&made)
            };
            self.record_member(site.span, &owner, name, &applied.args);
        }
        match (owner.name(), name, &applied.args[..]) {
            (Some("TimeDelta"), _, [Ty::Number(count)]) if !signature.takes_self => {
                let unit = UNITS.iter().find(|(unit, _)| *unit == name.trim_start_matches("try_"));
                let nanos = unit.and_then(|(_, nanos)| count.checked_mul(*nanos));
                let exact = Ty::known("TimeDelta", Vec::from_iter(nanos.map(Ty::Number)));
                applied.result =
                    if name.starts_with("try_") { Ty::known("Option", [exact]) } else { exact };
            }
            (Some("Option"), "unwrap_or_default", _) if CHRONO.has(&applied.result) => {
                self.record_member(site.span, &applied.result.clone(), "default", &[]);
            }
            // A set is given an item, where a `Vec` is given a position.
            (Some("List"), "get" | "remove" | "split_off", [key]) => {
                self.becomes(site.span, key, &applied.owner.arg(0));
            }
            (Some("List"), "sum", _) if applied.result.is("TimeDelta") => {
                self.record_member(site.span, &applied.result.clone(), "sum", &[]);
            }
            (Some("List"), "join" | "format", _) => {
                self.record_within(site.span, &applied.owner.arg(0), "to_string");
            }
            _ => {}
        }
        applied
    }

    /// The methods of the standard traits, and of serde's. `None` if it is none of those.
    fn trait_method(&mut self, receiver: &Ty, site: &Site) -> Option<Ty> {
        let asked = |wants: Ty| site.generics.first().cloned().unwrap_or_default().guided(&wants);
        let is_chronos = CHRONO.has(receiver);
        let (result, used) = match site.name.as_str() {
            "clone" | "to_owned" | "into_owned" | "as_ref" | "as_mut" | "as_str" | "borrow"
            | "deref" => (receiver.clone(), None),
            "to_string" if receiver.is("str") => (receiver.clone(), None),
            "to_string" | "fmt" => (Ty::STRING, Some("to_string")),
            "eq" | "ne" => (Ty::Plain, Some("eq")),
            "cmp" | "partial_cmp" | "lt" | "le" | "gt" | "ge" => (Ty::Plain, Some("cmp")),
            "min" | "max" | "clamp" if is_chronos => (receiver.clone().opened(), Some("cmp")),
            "hash" => (Ty::Plain, Some("hash")),
            "into" if receiver.is("str") && (site.wants.is("str") || receiver.has_literals()) => {
                (receiver.clone(), None)
            }
            "unwrap_or" | "unwrap_or_else" if *receiver == Ty::Unknown => {
                let value = self.arguments(site).pop().unwrap_or_default();
                let gives = value.args().last().filter(|_| value.is("Fn")).unwrap_or(&value);
                self.becomes(site.span, receiver, gives);
                return Some(gives.clone().opened());
            }
            "into" | "try_into" => {
                let can_fail = site.name == "try_into";
                let to = if can_fail { site.wants.inside("Option") } else { site.wants.clone() }
                    .opened();
                self.convert(site, receiver, &to);
                (site.wants.clone().opened(), None)
            }
            "parse" if site.args.is_empty() => {
                let made = asked(site.wants.inside("Option"));
                if CHRONO.has(&made) {
                    self.record_member(site.span, &made, "from_str", &[]);
                }
                (Ty::known("Option", [made]), None)
            }
            "collect" => {
                let all = collected(asked(site.wants.clone()), receiver.inside("List"));
                self.meet(site.span, receiver, &all);
                (all, None)
            }
            "then_some" | "then" if matches!(receiver, Ty::Plain | Ty::Unknown) => {
                let value = self.arguments(site).pop().unwrap_or_default();
                let value = if site.name == "then" { value.inside("Fn") } else { value };
                return Some(Ty::known("Option", [value]));
            }
            "modified" | "created" | "accessed" if site.args.is_empty() => {
                (Ty::known("Option", [Ty::known("SystemTime", [])]), None)
            }
            "add" | "sub" | "add_assign" | "sub_assign" | "mul" | "div" if is_chronos => {
                let right = self.arguments(site).pop().unwrap_or_default();
                return Some(self.arithmetic(site.span, &site.name, receiver.clone(), right));
            }
            _ => return self.serde_method(receiver, site),
        };
        if let Some(name) = used.filter(|it| is_chronos || *it == "to_string") {
            self.record_within(site.span, receiver, name);
        }
        let is_compared = matches!(used, Some("eq" | "cmp"));
        for arg in &site.args {
            let other = self.argument(arg, if is_compared { receiver } else { &Ty::Unknown });
            self.becomes(site.span, receiver, &other);
        }
        Some(result)
    }

    fn unknown_method(&mut self, receiver: &Ty, site: &Site) -> Ty {
        let (name, args) = (site.name.as_str(), self.arguments(site));
        if CHRONO.has(receiver) {
            self.record_member(site.span, receiver, name, &args);
            return Ty::Unknown;
        }
        let what = format!("_::{name}");
        if matches!(receiver, Ty::Plain | Ty::Number(_) | Ty::Text { .. }) {
            let is_generic =
                !site.generics.is_empty() || args.iter().any(|arg| arg.is("Fn") || has_value(arg));
            return if is_generic { self.call_out(&what, site, &args) } else { Ty::Plain };
        }
        if !self.may_be_chronos(receiver, name, &args) {
            if *receiver == Ty::Unknown && STD.methods(name).is_empty() {
                self.unknown_member(site.span, name);
            }
            let is_standard =
                matches!(receiver, Ty::Named(Name::Known(_) | Name::Foreign(Access::Holds), _));
            let given = [&args[..], std::slice::from_ref(receiver)].concat();
            return match is_standard {
                true => self.call_std(&what, site, &given),
                false => self.call_out(&what, site, &given),
            };
        }
        // A guess may show a finding, but it cannot show that there is none.
        let guess = likeliest_owner(name).map(|owner| Behaviour::of_member(&owner, name, &args));
        let unchecked = Some("the type of its receiver is not known".into());
        self.record(site.span, what, Behaviour { unchecked, ..guess.unwrap_or_default() });
        // What follows can still be checked, if all of chrono's methods of this name give one type.
        let walked = Site {
            args: args.into_iter().map(|it| Arg::Typed(site.span, it)).collect(),
            name: name.into(),
            span: site.span,
            generics: Vec::new(),
            wants: site.wants.clone(),
        };
        let results = Vec::from_iter(
            CHRONO.methods(name).into_iter().map(|it| self.apply(it, &Ty::Unknown, &walked).result),
        );
        let is_agreed = is_distinctive(name)
            && results.iter().all(|it| {
                it.name() == results[0].name() && it.arg(0).name() == results[0].arg(0).name()
            });
        results.into_iter().next().filter(|_| is_agreed).unwrap_or_default()
    }

    /// Whether a method that is called on who knows what should be listed.
    fn may_be_chronos(&self, receiver: &Ty, name: &str, args: &[Ty]) -> bool {
        let is_in_scope = |name: &str| {
            let meaning = self.names.resolve(self.context.scope, &[name.into()], Namespace::Types);
            matches!(meaning, Some(Meaning::Extern(path)) if path.len() > 1)
        };
        let is_unknown = matches!(receiver, Ty::Unknown | Ty::Never);
        let is_hidden = is_unknown || matches!(receiver, Ty::Named(Name::Foreign(_), _));
        let has_chrono = self.names.has_chrono(self.context.scope);
        match (name, args) {
            _ if !is_hidden => false,
            ("format", [format]) if format.has_literals() => true,
            ("format", [format]) => {
                is_unknown && has_chrono && (format.is("str") || *format == Ty::Unknown)
            }
            _ if is_distinctive(name) => has_chrono || !self.names.has_member(name),
            _ if !is_unknown || !has_chrono => false,
            (
                "year" | "month" | "day" | "month0" | "day0" | "ordinal" | "ordinal0" | "weekday"
                | "quarter",
                [],
            ) => is_in_scope("Datelike"),
            ("hour" | "hour12" | "minute" | "second" | "nanosecond", []) => is_in_scope("Timelike"),
            ("ymd" | "yo" | "isoywd", _) | ("timestamp", [_, _]) => is_in_scope("TimeZone"),
            ("timestamp" | "date" | "time" | "timezone", []) => !self.names.has_member(name),
            ("checked_add_signed" | "checked_sub_signed", [by]) => by.is("TimeDelta"),
            _ => false,
        }
    }
}

/// What a method's receiver should be, for the method to give what is wanted.
fn wanted_of_receiver(name: &str, generics: &[Ty], wants: &Ty) -> Ty {
    match name {
        "unwrap" | "expect" | "unwrap_or" | "unwrap_or_else" | "unwrap_or_default" => {
            Ty::known("Option", [wants.clone()])
        }
        "ok" | "ok_or" | "ok_or_else" | "map_err" | "context" | "with_context" | "or"
        | "or_else" | "clone" | "transpose" => wants.clone(),
        "collect" => {
            let all = generics.first().cloned().unwrap_or_default().guided(wants);
            let item = match all.is("Option") {
                true => Ty::known("Option", [item_of(&all.arg(0))]),
                false => item_of(&all),
            };
            Ty::known("List", [item])
        }
        _ => Ty::Unknown,
    }
}

/// What `collect` makes of items, where the source asks for `asked`.
fn collected(asked: Ty, item: Ty) -> Ty {
    match asked.name() {
        Some("Option") => Ty::known("Option", [collected(asked.arg(0), item.inside("Option"))]),
        Some("Map") if item.is("Tuple") => asked.filled(Ty::known("Map", item.args())),
        Some("List") => asked.opened().filled(Ty::known("List", [item])),
        _ if asked == Ty::Unknown && !item.is("Option") && !item.is("str") => {
            Ty::known("List", [item])
        }
        _ => asked.opened(),
    }
}
