//! Chooses how to make a value of each own type. Its recipe is the way, open to every side, that
//! reaches most.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value as Json;

use super::Shared;
use super::arguments::Arguments;
use super::size::{SHORT, Size};
use crate::api::{Api, Input};

/// How many constructors deep an argument may be.
const DEEPEST: usize = 4;
const MOST_SETTERS: usize = 8;
/// A value of more parts would leave no room for the rest of a case.
const MOST_PARTS: usize = 24;

#[derive(Clone)]
pub enum Recipe {
    /// A shared function, and then any of these setters.
    Call(usize, Vec<usize>),
    /// By its public fields, or as one of its variants.
    WrittenOut,
}

impl Recipe {
    pub fn function(&self) -> Option<usize> {
        if let Recipe::Call(function, _) = self { Some(*function) } else { None }
    }

    pub fn setters(&self) -> &[usize] {
        if let Recipe::Call(_, setters) = self { setters } else { &[] }
    }
}

/// How much of a type's range a recipe is likely to reach. The last is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    OneValue,
    FromAnotherType,
    OneField,
    /// Its fields may hold nonsense, which no constructor would give.
    AnyFields,
    Parsed,
    SeveralFields,
    WholeTime,
    /// As a period has. A constructor that takes one date would make only periods of one length.
    SeveralTimes,
    EveryVariant,
    /// A class's own constructor, which all others call.
    Class,
}

/// A type is known by its name on each side.
pub struct Recipes<'a> {
    pub apis: &'a [&'a Api],
    pub shared: &'a [Shared<'a>],
    candidates: Vec<(Vec<&'a str>, Recipe)>,
    chosen: BTreeMap<Vec<&'a str>, (Rank, Recipe)>,
    /// The types that each type's recipe is built from, at any depth.
    needs: BTreeMap<Vec<&'a str>, BTreeSet<&'a str>>,
}

/// After its reach: the values that it draws, and whether it is called `new` or `from_str`.
type Rank = (Reach, usize, bool);

impl<'a> Recipes<'a> {
    pub fn new(apis: &'a [&'a Api], shared: &'a [Shared<'a>]) -> Recipes<'a> {
        let (chosen, needs) = (BTreeMap::new(), BTreeMap::new());
        let mut recipes = Recipes { apis, shared, candidates: Vec::new(), chosen, needs };
        let candidates = recipes.candidates();
        for _ in 0..DEEPEST {
            for (types, recipe) in &candidates {
                recipes.offer(types, recipe);
            }
        }
        Recipes { candidates, ..recipes }
    }

    /// Each side's name for `types` and their recipe, or why there is none. A lent type has
    /// only one side's name, in every place.
    pub fn of(&self, types: &[&str]) -> Result<(&[&'a str], &Recipe), String> {
        let lent = || self.chosen.iter().find(|it| types.iter().all(|ty| it.0.contains(ty)));
        let found = self.chosen.iter().find(|(each, _)| each[..] == *types).or_else(lent);
        found.map(|(each, (_, recipe))| (&each[..], recipe)).ok_or_else(|| {
            let path = self.apis.iter().find_map(|api| api.types.get(types[0])?.paths.first());
            format!("no constructor leads to `{}`", path.map_or(types[0], String::as_str))
        })
    }

    /// The ways to make `types` that may reach what the `usual` one does not.
    ///
    /// A slip in one of them shows in each function that it feeds. So a function that only happens
    /// to return the type, as `easter` returns a date, is left out if its own result tells all.
    pub fn others(&self, types: &[&str], usual: &Recipe) -> Vec<Recipe> {
        let own = self.apis[0].types.get(types[0]);
        let (is_open, is_number) = (own.is_some_and(|it| it.is_open), self.is_number(types));
        let is_secretive = !is_number && !self.hides_nothing(types);
        let is_member = |function: usize| self.shared[function].functions[0].is_member_of(types[0]);
        let is_other = |recipe: &&Recipe| match **recipe {
            _ if recipe.function() == usual.function() => false,
            Recipe::WrittenOut => own.is_some_and(|it| !it.variants.is_empty()),
            // Writing it out reaches all that it can hold.
            _ if is_open => false,
            Recipe::Call(at, _) => {
                let function = self.shared[at].functions[0];
                let is_constructor = is_secretive && !self.is_setter(at, types)
                    || is_member(at) && !self.is_method(at, types)
                    || function.params.is_empty()
                    || function.name() == "build"
                    || !usual.function().is_some_and(is_member) && !self.is_method(at, types);
                // A number that is parsed or summed is like any other.
                let adds_nothing =
                    |input: &Input| input.has_text() || input.own_types().contains(&types[0]);
                is_constructor
                    && !(is_number && function.params.iter().any(|it| adds_nothing(&it.input)))
            }
        };
        let all = self.candidates.iter().filter(|(each, _)| each == types);
        all.map(|(_, recipe)| recipe).filter(is_other).cloned().collect()
    }

    /// The methods that change a value of `types`, and are not among the setters of its recipe. A
    /// date or a length of time has none, since those would make only more of the same.
    pub fn steps(&self, types: &[&str], usual: &Recipe) -> Vec<Recipe> {
        let is_open = self.apis[0].types.get(types[0]).is_some_and(|it| it.is_open);
        let all = 0..if is_open || self.is_number(types) { 0 } else { self.shared.len() };
        // What a method leaves behind shows only in the next call, and one side may leave nothing.
        let changes_self = |at: usize| self.shared[at].functions.iter().any(|it| it.changes_self);
        let is_step =
            |at| self.is_setter(at, types) || self.is_method(at, types) && changes_self(at);
        let steps = all.filter(|&at| is_step(at) && !usual.setters().contains(&at));
        steps.map(|step| Recipe::Call(step, Vec::new())).collect()
    }

    /// What a case calls this way of making a value.
    pub fn name_of(&self, recipe: &Recipe) -> String {
        recipe.function().map_or("fields", |at| self.shared[at].functions[0].name()).into()
    }

    /// Whether a shared function's first parameter is of `types`.
    fn is_method(&self, function: usize, types: &[&str]) -> bool {
        let mut sides = self.shared[function].functions.iter().zip(types);
        sides.all(|(it, &ty)| {
            it.params.first().is_some_and(|it| *it.input.unlabelled() == Input::Own(ty.into()))
        })
    }

    fn is_setter(&self, function: usize, types: &[&str]) -> bool {
        self.is_method(function, types)
            && self.shared[function].functions.iter().all(|it| it.is_setter)
    }

    fn hides_nothing(&self, types: &[&str]) -> bool {
        self.apis
            .iter()
            .zip(types)
            .all(|(api, &ty)| api.types.get(ty).is_some_and(|it| it.hides_nothing))
    }

    /// Whether it is like a date or a length of time. A schedule may be shifted too, but has no order.
    fn is_number(&self, types: &[&str]) -> bool {
        let methods = self.shared.iter().enumerate().filter(|(at, _)| self.is_method(*at, types));
        let methods = Vec::from_iter(methods.map(|(_, it)| it.functions[0]));
        methods.iter().any(|it| it.is_arithmetic(types[0]))
            && methods.iter().any(|it| ["partial_cmp", "__lt__", "__gt__"].contains(&it.name()))
    }

    fn candidates(&self) -> Vec<(Vec<&'a str>, Recipe)> {
        let mut all = Vec::new();
        for (name, own) in &self.apis[0].types {
            let counterpart = |api: &&'a Api| {
                let mut types = api.types.iter();
                let same_path = |paths: &[String]| paths.iter().any(|it| own.paths.contains(it));
                let found = api
                    .types
                    .get_key_value(name)
                    .or_else(|| types.find(|it| same_path(&it.1.paths)));
                found.map(|(name, _)| name.as_str())
            };
            let types: Option<Vec<_>> = self.apis.iter().map(counterpart).collect();
            all.extend(types.map(|types| (types, Recipe::WrittenOut)));
        }
        for (function, Shared { functions, .. }) in self.shared.iter().enumerate() {
            let types: Option<Vec<_>> = functions.iter().map(|it| it.makes.as_deref()).collect();
            all.extend(types.map(|types| (types, Recipe::Call(function, Vec::new()))));
        }
        all
    }

    /// Takes `recipe` if it works with those chosen so far, and reaches more than the type's own.
    fn offer(&mut self, types: &[&'a str], recipe: &Recipe) {
        let Some(needs) = self.needs_of(types, recipe) else { return };
        let Some(rank) = self.rank(types, recipe) else { return };
        // A type that starts from nothing is a builder, or a set of options.
        let is_builder = rank.0 == Reach::OneValue || rank.0 == Reach::Class && rank.1 == 0;
        let recipe = match recipe {
            Recipe::Call(function, _) => {
                Recipe::Call(*function, self.setters(types, *function, is_builder))
            }
            Recipe::WrittenOut => Recipe::WrittenOut,
        };
        let rank = self.rank(types, &recipe).filter(|_| is_builder).unwrap_or(rank);
        if self.chosen.get(types).is_none_or(|(best, _)| rank > *best) {
            self.chosen.insert(types.into(), (rank, recipe));
            self.needs.insert(types.into(), needs);
        }
    }

    /// The own types that a recipe is built from, unless one is the type itself.
    fn needs_of(&self, types: &[&'a str], recipe: &Recipe) -> Option<BTreeSet<&'a str>> {
        let inputs: Vec<_> = match recipe {
            Recipe::Call(function, _) => {
                self.shared[*function].functions.iter().flat_map(|it| &it.params).collect()
            }
            Recipe::WrittenOut => {
                self.apis[0].types[types[0]].variants.iter().flat_map(|it| &it.1).collect()
            }
        };
        let required = inputs.iter().filter(|it| !it.has_default());
        let mut unvisited = Vec::from_iter(required.flat_map(|it| it.input.own_types()));
        let mut needs = BTreeSet::new();
        while let Some(ty) = unvisited.pop() {
            if needs.insert(ty) {
                let inner = self.needs.iter().filter(|(types, _)| types.contains(&ty));
                unvisited.extend(inner.flat_map(|(_, needs)| needs));
            }
        }
        types.iter().all(|ty| !needs.contains(ty)).then_some(needs)
    }

    /// Those that take only plain values and the variants of enums, so that none needs the type.
    fn setters(&self, types: &[&str], constructor: usize, is_builder: bool) -> Vec<usize> {
        let is_bare_enum =
            |ty: &str| self.apis[0].types.get(ty).is_some_and(|it| it.is_enum && it.is_bare());
        let is_setter = |&function: &usize| {
            let first = self.shared[function].functions[0];
            // The type may be a date, which has nothing to set. Its arithmetic has the same form, and
            // would only refuse most cases.
            let is_setting = ["with_", "set_"].iter().any(|it| first.name().starts_with(it))
                || first.is_collecting
                || first.params.iter().skip(1).all(|it| !it.input.is_amount());
            (is_builder || is_setting && !first.may_refuse)
                && self.is_setter(function, types)
                && first.params[1..].iter().flat_map(|it| it.input.own_types()).all(is_bare_enum)
        };
        let mut setters = Vec::new();
        for setter in (0..self.shared.len()).filter(is_setter) {
            setters.push(setter);
            let fits = self.rank(types, &Recipe::Call(constructor, setters.clone())).is_some();
            setters.truncate(MOST_SETTERS.min(setters.len() - usize::from(!fits)));
        }
        setters
    }

    fn rank(&self, types: &[&str], recipe: &Recipe) -> Option<Rank> {
        let mut arguments = Arguments::new(self, Size { largest_guess: 0, ..SHORT });
        arguments.by_recipes(|it| it.in_any_way("value", types, recipe)).ok()?;
        let drawn = Vec::from_iter(arguments.params.values());
        let has_text = drawn.iter().any(|ty| *ty == "text");
        let is_time = |ty: &Json| {
            ["date", "datetime", "instant", "stamp", "time"].iter().any(|name| ty == name)
                || ty["duration"].is_array()
        };
        let times = drawn.iter().filter(|ty| is_time(ty)).count();
        let (reach, is_usual) = match recipe {
            Recipe::WrittenOut => {
                let ty = &self.apis[0].types[types[0]];
                let reach = match times {
                    _ if ty.is_bare() => Reach::EveryVariant,
                    2.. if !has_text => Reach::SeveralTimes,
                    _ => Reach::AnyFields,
                };
                (reach, false)
            }
            Recipe::Call(function, setters) => {
                let function = self.shared[*function].functions[0];
                let reach = match &function.params[..] {
                    _ if function.is_class => Reach::Class,
                    _ if function.makes_several => Reach::FromAnotherType,
                    _ if drawn.is_empty() => Reach::OneValue,
                    [] if !setters.is_empty() => Reach::OneField,
                    all if all.iter().any(|it| !it.input.own_types().is_empty())
                        && all.len() == 1 =>
                    {
                        Reach::FromAnotherType
                    }
                    [_] if times > 0 => Reach::WholeTime,
                    _ if has_text => Reach::Parsed,
                    _ if times > 1 => Reach::SeveralTimes,
                    [_] => Reach::OneField,
                    _ => Reach::SeveralFields,
                };
                (reach, matches!(function.name(), "new" | "from_str"))
            }
        };
        // A parser that needs nothing but its text makes the plainest examples.
        let count =
            if reach == Reach::Parsed { usize::from(drawn.len() == 1) } else { drawn.len() };
        (drawn.len() <= MOST_PARTS).then_some((reach, count, is_usual))
    }
}
