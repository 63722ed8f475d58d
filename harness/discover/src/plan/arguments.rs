//! Breaks a function's parameters down into values that can be drawn, and that every side holds.
//!
//! | Node | Is |
//! |---|---|
//! | `"name"` | The case's argument of that name |
//! | `{"call": 3, "args": {KEY: NODE}, "then": [SETTER]}` | What a function returns; with `"item"`, one of those; with `"items"`, the first so many |
//! | `{"if": "name", "then": NODE}` | An optional value, or a setter, if that argument is true |
//! | `{"variant": "name", "fields": {VARIANT: {KEY: NODE}}}` | A value that is written out |
//! | `{"by": "name", "ways": {WAY: NODE}, …}` | The way that the argument names, or else the rest of the node |
//! | `{"member": "name", "members": {TYPE: NODE}}` | A value of one of a union's types |
//! | `{"bytes": NODE}` | A union of text with its encoding, and a list of numbers |
//! | `{"read as": LABEL, "value": NODE}` | A value that each side reads alike, whatever its annotation |
//! | `{"length": "name", "items": [NODE]}` | A list, or the calls of a setter. A long one goes through the items again, each time a day later. With `"as"`, it may be another collection |
//! | `{"parts": [NODE], "place": "first"}` | Python's `datetime`, which is the first of its case or a later one |
//! | `[NODE]` | A tuple; or the parts of one value, such as an instant and its zone |

use serde_json::{Map, Value as Json, json};
use timeproof_kit::value::{DAY, Text};

use super::constructors::{Recipe, Recipes};
use super::guesses::Within;
use super::size::{MOST_PARAMS, SMALLEST, Size};
use super::ways::Way;
use crate::api::{Input, Param, Seen};

/// A float is an integer and one of these. Several lie just between two cents, minutes,
/// milliseconds or microseconds, and others just below what they seem to be.
const FRACTIONS: [&str; 18] = [
    "0.0",
    "0.5",
    "0.25",
    "0.75",
    "0.1",
    "0.125",
    "0.005",
    "0.29",
    "0.7",
    "0.90",
    "0.3333333333333333",
    "0.001",
    "0.0005",
    "0.0000005",
    "0.000000000000001",
    "0.999",
    "0.9999999995",
    // In Python this gives an `int`, or a `Decimal` with no decimals.
    "0",
];

/// These take the place of a fraction, but only for code that names one of them. Equal ways to
/// compare or to round disagree on a NaN, which no caller of most code will pass.
const NOT_FINITE: [&str; 3] = ["inf", "-inf", "nan"];

/// How text becomes bytes. The second keeps the lowest byte of each character, which may be no UTF-8.
const ENCODINGS: [&str; 2] = ["utf-8", "latin-1"];

/// What Python's times of one case may be. The last two mix naive and aware ones.
const SORTS: [&str; 7] =
    ["aware", "aware-fold", "naive", "utc", "fixed", "first-naive", "first-aware"];

/// A naive time in the second run of a repeated hour. That only matters once it is given a zone.
const NAIVE_FOLD: &str = "naive-fold";

/// Of the values that one call makes. A shorter list is gone through again.
const LAST_ITEM: usize = 59;

/// Of an iterator: more than the days of a year, and more than its hours or a usual cap.
const ITEMS_READ: [usize; 2] = [400, 12_000];

/// The objects of one class that lie one in another, as a calendar may have a parent.
const MOST_NESTED: usize = 2;

pub enum Failure {
    /// The sides take different things.
    Unlike(String),
    NotDrawn(String),
    /// A smaller size may have room for it.
    TooLarge,
}

pub type Node = Result<Json, Failure>;

/// The call of a constructor or a setter that builds an argument.
#[derive(Clone)]
pub struct Part {
    /// Its position among the shared functions.
    pub function: usize,
    pub params: Vec<String>,
    pub tree: Json,
}

/// The parameters of one operation, as they are gathered.
pub struct Arguments<'a> {
    pub params: Map<String, Json>,
    pub only_if: Map<String, Json>,
    pub defaults: Map<String, Json>,
    pub parts: Vec<Part>,
    /// The parameters that are left to their defaults, and the types of unions that are not drawn.
    pub never_given: Vec<String>,
    pub guessed: Vec<String>,
    pub within: Within,
    /// The functions whose arguments are being added, the outermost first.
    calling: Vec<usize>,
    pub size: Size,
    /// The most parameters that there may be, with those of the node at hand.
    pub room: usize,
    /// Whether an own type is also made in other ways than by its recipe.
    pub has_ways: bool,
    pub is_in_list: bool,
    /// Whether a float may be infinite, or a NaN.
    pub has_not_finite: bool,
    pub ways: Vec<Way>,
    /// How many of the parameters only stand in for others.
    pub spare: usize,
    pub recipes: &'a Recipes<'a>,
}

impl<'a> Arguments<'a> {
    pub fn new(recipes: &'a Recipes<'a>, size: Size) -> Arguments<'a> {
        Arguments {
            params: Map::new(),
            only_if: Map::new(),
            defaults: Map::new(),
            parts: Vec::new(),
            never_given: Vec::new(),
            guessed: Vec::new(),
            within: Within::Call,
            calling: Vec::new(),
            size,
            room: MOST_PARAMS,
            has_ways: true,
            is_in_list: false,
            has_not_finite: false,
            ways: Vec::new(),
            spare: 0,
            recipes,
        }
    }

    /// A call of a shared function, which builds the value called `owner` if that is not empty.
    pub fn call(&mut self, function: usize, owner: &str) -> Node {
        let functions = &self.recipes.shared[function].functions;
        if self.calling.iter().filter(|&&it| it == function).count() == MOST_NESTED {
            return Err(Failure::NotDrawn("it holds ever more of its own kind".into()));
        }
        self.calling.push(function);
        let args = self.each(owner, &Vec::from_iter(functions.iter().map(|it| &it.params[..])));
        self.calling.pop();
        let args = args?;
        self.ensure_room()?;
        Ok(json!({ "call": function, "args": args }))
    }

    /// The call that an operation makes, with the parameters that serve the whole of a case.
    pub fn operation(&mut self, function: usize) -> Node {
        let mut node = self.call(function, "")?;
        if self.size.is_crowded(self.params.len().saturating_sub(self.spare)) {
            return Err(Failure::TooLarge);
        }
        if self.takes_zone()
            && let Some(sorts) = self.params.get_mut(TZINFO)
        {
            sorts["choice"].as_array_mut().into_iter().for_each(|it| it.push(NAIVE_FOLD.into()));
        }
        if self.recipes.shared[function].functions.last().is_some_and(|it| it.is_iterated) {
            node["items"] = self.draw("items_read", json!({ "seldom": ITEMS_READ }));
        }
        self.ensure_room().map(|()| node)
    }

    /// Whether it takes one other than that of a time.
    fn takes_zone(&self) -> bool {
        let is_of_time = |name: &str| {
            let time = name.strip_suffix(".zone").and_then(|it| self.params.get(it));
            time.is_some_and(|ty| ty == "datetime")
        };
        self.params.iter().any(|(name, ty)| ty == "zone" && !is_of_time(name))
    }

    /// A value of each side's own type in `types`, before any of the recipe's setters.
    pub fn constructed(&mut self, name: &str, types: &[&str], recipe: &Recipe) -> Node {
        let &Recipe::Call(function, _) = recipe else { return self.written_out(name, types) };
        let before = self.params.len();
        let mut node = self.call(function, name)?;
        if self.recipes.shared[function].functions.iter().any(|it| it.makes_several) {
            node["item"] = self.draw(&format!("{name}.item"), json!({ "int": [0, LAST_ITEM] }));
        }
        self.add_part(function, before, &node);
        Ok(node)
    }

    /// The calls of `setters` on the value called `owner`, each of which a case may leave out.
    pub fn settings(&mut self, owner: &str, setters: &[usize]) -> Result<Vec<Json>, Failure> {
        let settings = setters.iter().map(|&setter| {
            let function = self.recipes.shared[setter].functions[0];
            let name = format!("{owner}.{}", function.name());
            let call = |own: &mut Self, name: &str| own.setting(name, setter);
            if function.collects() {
                return self.list(&name, call);
            }
            let is_set = self.draw(&format!("{name}.is_set"), json!("bool"));
            Ok(json!({ "if": is_set, "then": self.only_if(&is_set, true, |it| call(it, &name))? }))
        });
        settings.collect()
    }

    /// A call of a method on a value that is at hand.
    pub fn setting(&mut self, name: &str, method: usize) -> Node {
        let (functions, before) = (&self.recipes.shared[method].functions, self.params.len());
        let params = Vec::from_iter(functions.iter().map(|it| &it.params[1..]));
        let node = json!({ "call": method, "args": self.each(name, &params)? });
        self.add_part(method, before, &node);
        Ok(node)
    }

    fn add_part(&mut self, function: usize, first_param: usize, tree: &Json) {
        let params = self.params.keys().skip(first_param).cloned().collect();
        self.parts.push(Part { function, params, tree: tree.clone() });
    }

    fn written_out(&mut self, name: &str, types: &[&str]) -> Node {
        let all = self.recipes.apis.iter().zip(types).map(|(api, &ty)| &api.types[ty].variants);
        let (all, mut fields) = (Vec::from_iter(all), Vec::new());
        for (variant, _) in all[0] {
            let each: Option<Vec<_>> =
                all.iter().map(|it| Some(&it.iter().find(|it| it.0 == *variant)?.1[..])).collect();
            let owner = if all[0].len() > 1 { format!("{name}.{variant}") } else { name.into() };
            let Some(each) = each else { continue };
            fields.extend(self.optional(|it| it.each(&owner, &each))?.map(|it| (variant, it)));
        }
        let (chosen, fields) = self.choose(name, fields)?;
        Ok(json!({ "variant": chosen, "fields": fields }))
    }

    /// Each member of a union that can be drawn. The sides have the same ones.
    fn one_of(&mut self, name: &str, sides: &[&[(String, Input)]]) -> Node {
        let (mut nodes, mut failure) = (Vec::new(), None);
        for (at, (member, _)) in sides[0].iter().enumerate() {
            let each = Vec::from_iter(sides.iter().map(|members| &members[at].1));
            match self.attempt(|it| it.node(&format!("{name}.{member}"), &each)) {
                Ok(tried) => nodes.push((member, tried)),
                Err(Failure::TooLarge) if self.size != SMALLEST => return Err(Failure::TooLarge),
                Err(other) => {
                    self.never_give(&format!("{name}: {member}"));
                    failure = Some(other);
                }
            }
        }
        if let Some(failure) = failure.filter(|_| nodes.is_empty()) {
            return Err(failure);
        }
        let (chosen, nodes) = self.choose(&format!("{name}.type"), nodes)?;
        Ok(json!({ "member": chosen, "members": nodes }))
    }

    /// A node for each of the parameters or fields that the sides have, by key.
    fn each(&mut self, owner: &str, sides: &[&[Param]]) -> Node {
        let (subject, reference) = (sides[0], sides[sides.len() - 1]);
        let taken_for = |own: &Param| reference.iter().find(|it| own.stands_for(it));
        let is_kept = |it: &&Param| {
            subject.iter().any(|own| taken_for(own).is_some_and(|taken| taken.key == it.key))
        };
        // Old callers still fit if the subject has gained a parameter with a default.
        let gained = subject.iter().filter(|own| taken_for(own).is_none() && !own.has_default());
        if let Some(odd) = gained.chain(reference.iter().filter(|it| !is_kept(it))).next() {
            return Err(Failure::Unlike(format!("only one side takes `{}`", odd.name)));
        }
        let mut nodes = Map::new();
        for (own, taken) in subject.iter().filter_map(|own| Some((own, taken_for(own)?))) {
            let (key, name) = (&taken.key, &own.name);
            let name = match owner {
                "" => name.clone(),
                _ if sides[0].len() == 1 => owner.into(),
                _ => format!("{owner}.{name}"),
            };
            let (inputs, has_default) = ([&own.input, &taken.input], taken.has_default());
            match self.attempt(|it| it.node(&name, &inputs[2 - sides.len()..])) {
                Err(Failure::NotDrawn(_)) if has_default => self.never_give(&name),
                Err(Failure::TooLarge) if has_default && self.size == SMALLEST => {
                    self.never_give(&name)
                }
                tried => {
                    let (node, _) = tried?;
                    // Where a default has changed, leaving it out is what makes the difference.
                    for (part, value) in
                        taken.default.iter().filter(|_| own.default == taken.default)
                    {
                        self.set_default(&node["given"], &format!("{name}{part}"), value);
                    }
                    nodes.insert(key.clone(), node);
                }
            }
        }
        Ok(nodes.into())
    }

    pub fn node(&mut self, name: &str, inputs: &[&Input]) -> Node {
        self.ensure_room()?;
        let unlike = || Failure::Unlike(format!("`{name}` is of another kind"));
        let reference = inputs[inputs.len() - 1];
        let inner = Vec::from_iter(inputs.iter().map(|&input| match input {
            Input::Optional(inner) | Input::Omissible(inner) => &**inner,
            other => other,
        }));
        // Old callers leave it out, whether or not the subject still has a default.
        if let Input::Omissible(_) = reference {
            let is_given = self.draw(&format!("{name}.is_given"), json!("bool"));
            let then = self.only_if(&is_given, true, |it| it.node(name, &inner))?;
            return Ok(json!({ "given": is_given, "then": then }));
        }
        if inputs.iter().all(|it| matches!(it, Input::Optional(_))) {
            let is_some = self.draw(&format!("{name}.is_some"), json!("bool"));
            let then = self.only_if(&is_some, true, |it| it.node(name, &inner))?;
            // Most code takes no list for an empty one.
            if let Some(length) = then["length"].as_str() {
                self.set_default(&is_some, length, "0");
            }
            return Ok(json!({ "if": is_some, "then": then }));
        }
        // Where only some sides can do without a value, all are given one.
        if inner != inputs {
            if let Input::Optional(_) = reference {
                self.never_give(&format!("{name}: None"));
            }
            return self.node(name, &inner);
        }
        let all = |part: &dyn Fn(&Input) -> Option<&Input>| {
            inputs.iter().map(|it| part(it).cloned()).collect::<Option<Vec<_>>>().ok_or_else(unlike)
        };
        match reference {
            Input::Unknown => Err(Failure::NotDrawn(format!("`{name}` cannot be drawn"))),
            Input::Labelled(label, taken) => self.labelled(name, label, taken, inputs[0]),
            Input::Guess(guesses) => self.guess(name, guesses),
            Input::Keywords(keywords) => self.keywords(name, keywords),
            Input::Bytes if inputs[0] == reference => {
                let text = Input::Tuple(vec![
                    Input::named("text"),
                    Input::Choice(ENCODINGS.map(String::from).into()),
                ]);
                let numbers = Input::List(Input::Int(0, 255).into());
                let members = [("text".into(), text), ("numbers".into(), numbers)];
                Ok(json!({ "bytes": self.one_of(name, &vec![&members[..]; inputs.len()])? }))
            }
            Input::OneOf(_) => {
                let own = inputs
                    .iter()
                    .map(|it| if let Input::OneOf(all) = it { Some(&all[..]) } else { None });
                self.one_of(name, &own.collect::<Option<Vec<_>>>().ok_or_else(unlike)?)
            }
            Input::Own(_) => {
                let own = inputs
                    .iter()
                    .map(|it| if let Input::Own(ty) = it { Some(&**ty) } else { None });
                let types = own.collect::<Option<Vec<_>>>().ok_or_else(unlike)?;
                let (types, recipe) = self.recipes.of(&types).map_err(Failure::NotDrawn)?;
                self.in_any_way(name, types, recipe)
            }
            Input::Tuple(items) => {
                let node = |at: usize| {
                    let parts = all(&|it| match it {
                        Input::Tuple(own) if own.len() == items.len() => own.get(at),
                        _ => None,
                    })?;
                    self.node(&format!("{name}.{at}"), &Vec::from_iter(&parts))
                };
                (0..items.len()).map(node).collect()
            }
            Input::ListOr(kinds, _) => {
                let items =
                    all(&|it| if let Input::ListOr(_, item) = it { Some(item) } else { None })?;
                let mut node =
                    self.list(name, |own, name| own.node(name, &Vec::from_iter(&items)))?;
                node["as"] = self.draw(&format!("{name}.as"), json!({ "choice": kinds }));
                Ok(node)
            }
            Input::List(_) => {
                let items = all(&|it| if let Input::List(item) = it { Some(item) } else { None })?;
                self.list(name, |own, name| own.node(name, &Vec::from_iter(&items)))
            }
            _ => {
                let plain =
                    inputs.iter().try_fold(inputs[0].clone(), |so_far, it| shared(&so_far, it));
                let plain = plain.ok_or_else(unlike)?;
                if plain != *reference {
                    self.never_give(&format!("{name}: what only the reference's type holds"));
                }
                Ok(self.plain(name, plain))
            }
        }
    }

    fn plain(&mut self, name: &str, input: Input) -> Json {
        let duration = |least: i128, most: i128| {
            let ends = [least, most].map(|it| Text::default().duration(it).as_str().into_owned());
            json!({ "duration": ends })
        };
        let int = |least: i128, most: i128| json!({ "int": [least.to_string(), most.to_string()] });
        let (own, more) = match input {
            Input::Named(ty) => (json!(ty), vec![]),
            Input::Int(least, most) => (int(least, most), vec![]),
            Input::Duration(least, most) => (duration(least, most), vec![]),
            Input::Choice(names) => (json!({ "choice": names }), vec![]),
            Input::Instant(Seen::InUtc) => (json!("instant"), vec![]),
            Input::Instant(Seen::AtAnOffset) => (json!("stamp"), vec![]),
            Input::Instant(Seen::InAZone) => (json!("instant"), vec![("zone", json!("zone"))]),
            Input::Float => {
                let not_finite = if self.has_not_finite { &NOT_FINITE[..] } else { &[] };
                let fractions = json!({ "choice": ([&FRACTIONS[..], not_finite].concat()) });
                (int(-1 << 53, 1 << 53), vec![("fraction", fractions)])
            }
            Input::Span => {
                (duration(0, 2 * DAY), vec![("months", int(-240, 240)), ("days", int(0, 400))])
            }
            // One such choice serves a whole case, since Python compares no naive time with an aware one.
            _ => {
                let at = self.draw(name, json!("datetime"));
                let zone = self.draw(&format!("{name}.zone"), json!("zone"));
                let (place, sorts) = match self.params.contains_key(TZINFO) {
                    false => ("first", &SORTS[..SORTS.len() - 2]),
                    true => ("later", &SORTS[..]),
                };
                self.params.insert(TZINFO.into(), json!({ "choice": sorts }));
                return json!({ "parts": [at, zone, TZINFO], "place": place });
            }
        };
        let own = self.draw(name, own);
        if more.is_empty() {
            return own;
        }
        let more = more.into_iter().map(|(part, ty)| self.draw(&format!("{name}.{part}"), ty));
        [own].into_iter().chain(more).collect()
    }

    /// Once for all the items of a list.
    pub fn never_give(&mut self, what: &str) {
        let (name, why) = what.split_at(what.find(':').unwrap_or(what.len()));
        let parts = Vec::from_iter(name.split('.').filter(|it| it.parse::<usize>().is_err()));
        let what = parts.join(".") + why;
        if !self.never_given.contains(&what) {
            self.never_given.push(what);
        }
    }

    /// Adds a parameter to the operation, and gives the name that it got.
    pub fn draw(&mut self, name: &str, ty: Json) -> Json {
        let mut name = name.to_owned();
        while self.params.contains_key(&name) || name == TZINFO {
            name.push('_');
        }
        self.params.insert(name.clone(), ty);
        name.into()
    }
}

pub const TZINFO: &str = "tzinfo";

/// The values that both hold, if they are alike.
fn shared(first: &Input, second: &Input) -> Option<Input> {
    use Input::*;
    let overlap = |a: &i128, b: &i128, c: &i128, d: &i128| {
        Some((*a.max(c), *b.min(d))).filter(|(least, most)| least <= most)
    };
    match (first, second) {
        (Int(a, b), Int(c, d)) => overlap(a, b, c, d).map(|(least, most)| Int(least, most)),
        (Duration(a, b), Duration(c, d)) => {
            overlap(a, b, c, d).map(|(least, most)| Duration(least, most))
        }
        (Span, plain @ Duration(..)) | (plain @ Duration(..), Span) => Some(plain.clone()),
        (Float, whole @ Int(..)) | (whole @ Int(..), Float) => Some(whole.clone()),
        (Bytes, text @ Named(name)) | (text @ Named(name), Bytes) if name == "text" => {
            Some(text.clone())
        }
        (Instant(a), Instant(b)) => Some(Instant(*a.min(b))),
        (Choice(a), Choice(b)) => {
            let both = Vec::from_iter(a.iter().filter(|name| b.contains(name)).cloned());
            (!both.is_empty()).then_some(Choice(both))
        }
        (Named(a), Named(b)) if [[a, b], [b, a]].iter().any(|it| *it == ["offset", "zone"]) => {
            Some(Input::named("offset"))
        }
        _ => (first == second).then(|| first.clone()),
    }
}
