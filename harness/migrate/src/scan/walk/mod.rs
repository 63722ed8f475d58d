//! Goes through every body, infers what types it can, and notes each use of chrono.
//!
//! Some things show only later than they are needed: a constant's value, the formats that a function
//! is given, or the type of `let x = text.parse()?`. So the walk is repeated, and each pass reads
//! the facts that the one before it learned.

mod apply;
mod boundary;
mod derives;
mod expr;
mod holes;
mod items;
mod macros;
mod methods;
mod operators;
mod paths;
mod patterns;
mod stored;

use std::collections::HashMap;

use proc_macro2::Span;

use super::known::CHRONO;
use super::names::{Body, Context, DefId, Mentions, Names, ScopeId};
use super::operations::Behaviour;
use super::ty::{Name, Ty};
use super::{Function, Use};

/// Each follows a format through one more constant or function.
const MOST_PASSES: usize = 6;

/// A function or a constant, by where it is declared and its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum ItemKey {
    Free(ScopeId, String),
    Member(String, String),
}

impl ItemKey {
    /// A trait's members have none, since each type may have its own.
    fn member(owner: &Ty, name: &str) -> Option<ItemKey> {
        let Ty::Named(owner, _) = owner else { return None };
        Some(ItemKey::Member(format!("{owner:?}"), name.into()))
    }
}

/// What a fact is about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum About {
    /// A constant's value, or a function's result.
    Result(ItemKey),
    /// What callers give for the parameter at this position.
    Argument(ItemKey, usize),
    /// The variable that is bound after this many others. Each pass binds them in the same order.
    Local(usize),
    /// That one of the project's types is printed with `{:?}`.
    Debugged(DefId),
    /// What a struct's literals give for the field of this name.
    Field(DefId, String),
}

struct Local {
    name: String,
    span: Span,
    ty: Ty,
    number: usize,
}

struct Walker<'a> {
    names: &'a mut Names,
    context: Context,
    locals: Vec<Local>,
    /// What the function or the closure is declared to give, and what its `return`s have given.
    returns: (Ty, Ty),
    /// The function that is being walked, if `assert_same` can call it.
    within: Option<Function>,
    /// The outermost invocation of a macro that is being expanded.
    invocation: Option<Span>,
    /// The scope and the items of each block that has any, in the order in which they are met.
    blocks: Vec<(ScopeId, std::rc::Rc<[Body]>)>,
    blocks_met: usize,
    locals_met: usize,
    break_values_met: usize,
    /// The number of the next variable, where its `let` needed that before it walked its value.
    reserved: Option<usize>,
    known: HashMap<About, Ty>,
    learned: HashMap<About, Ty>,
    /// Whether any field or method of this name gives a value of chrono's, once that is asked.
    valued_members: HashMap<String, bool>,
    uses: Vec<Use>,
}

/// The uses of chrono in `bodies`.
pub fn uses(names: &mut Names, bodies: &[Body]) -> Vec<Use> {
    let (mut known, mut blocks, mut passes) = (HashMap::new(), Vec::new(), 0);
    loop {
        let mut walker = Walker {
            names,
            context: Context::default(),
            locals: Vec::new(),
            returns: Default::default(),
            within: None,
            invocation: None,
            blocks,
            blocks_met: 0,
            locals_met: 0,
            break_values_met: 0,
            reserved: None,
            known,
            learned: HashMap::new(),
            valued_members: HashMap::new(),
            uses: Vec::new(),
        };
        walker.bodies(bodies);
        walker.learned.retain(|about, ty| {
            matches!(about, About::Local(_) | About::Debugged(_)) || ty.has_literals()
        });
        passes += 1;
        if walker.learned == walker.known || MOST_PASSES == passes {
            return walker.uses;
        }
        (known, blocks) = (walker.learned, walker.blocks);
    }
}

impl Walker<'_> {
    fn learn(&mut self, about: About, ty: Ty) {
        let earlier = self.learned.remove(&about).unwrap_or(Ty::Never);
        self.learned.insert(about, earlier.join(ty));
    }

    /// `declared`, with the literals that the last pass found for it.
    fn with_fact(&self, declared: Ty, about: &About) -> Ty {
        match self.known.get(about) {
            Some(fact) => declared.filled(fact.clone()),
            None => declared,
        }
    }

    /// Runs `lower` on the names, and notes the types of chrono's that it meets.
    fn noting<T>(&mut self, lower: impl FnOnce(&Names, &mut Context, &mut Mentions) -> T) -> T {
        let mut mentions = Vec::new();
        let result = lower(self.names, &mut self.context, &mut mentions);
        mentions.iter().for_each(|(span, ty)| self.mention(*span, ty));
        result
    }

    fn lower(&mut self, ty: &syn::Type) -> Ty {
        self.noting(|names, context, seen| names.lower(ty, context, seen))
    }

    /// Notes that one of chrono's types is named. `Tz` is another crate's.
    fn mention(&mut self, span: Span, ty: &Ty) {
        if !ty.is("Tz") {
            let name = ty.name().filter(|_| CHRONO.has(ty));
            self.record(span, name.unwrap_or("ParseResult").into(), Behaviour::default());
        }
    }

    /// Notes a use of a member of one of chrono's types.
    fn record_member(&mut self, span: Span, owner: &Ty, name: &str, args: &[Ty]) {
        self.record(span, described(owner, name), Behaviour::of_member(owner, name, args));
    }

    /// The same for each of chrono's types within `ty`, which a trait such as `Debug` reaches.
    fn record_within(&mut self, span: Span, ty: &Ty, name: &str) {
        match ty {
            _ if CHRONO.has(ty) && !ty.is("LocalResult") => {
                return self.record_member(span, ty, name, &[]);
            }
            // If it derives `Debug`, the next pass notes its fields.
            Ty::Named(Name::Own(id), _) if name == "debug" => {
                self.learn(About::Debugged(*id), Ty::Plain)
            }
            _ => {}
        }
        ty.args().iter().for_each(|arg| self.record_within(span, arg, name));
    }

    fn record(&mut self, span: Span, what: String, Behaviour { calls, unchecked }: Behaviour) {
        // Where a macro prints or parses, the format is mostly an argument of its invocation.
        let has_format = calls.iter().any(|call| call.format.is_some());
        let places = [Some(span), self.invocation.filter(|_| has_format)];
        let mut places = Vec::from_iter(
            places.into_iter().flatten().filter_map(|it| self.names.sources.locate(it)),
        );
        places.dedup_by(|a, b| (&a.file, a.line) == (&b.file, b.line));
        for at in places {
            let (what, calls, unchecked) = (what.clone(), calls.clone(), unchecked.clone());
            self.uses.push(Use { at, what, calls, unchecked, within: self.within.clone() });
        }
    }
}

/// Such as `DateTime<Utc>::format`.
fn described(owner: &Ty, member: &str) -> String {
    let name = owner.name().unwrap_or("_");
    match owner.arg(0).name().filter(|_| matches!(name, "DateTime" | "Date")) {
        Some(zone) => format!("{name}<{zone}>::{member}"),
        None => format!("{name}::{member}"),
    }
}
