//! Breaks a function's parameters down into values that can be drawn, and that every side holds.
//!
//! | Node | Is |
//! |---|---|
//! | `"name"` | The case's argument of that name |
//! | `{"call": 3, "args": {KEY: NODE}, "then": [SETTER]}` | What a function returns |
//! | `{"if": "name", "then": NODE}` | An optional value, or a setter, if that argument is true |
//! | `{"variant": "name", "fields": {VARIANT: {KEY: NODE}}}` | A value that is written out |
//! | `{"length": "name", "items": [NODE]}` | The start of a list |
//! | `[NODE]` | A tuple; or the parts of one value, such as an instant and its zone |

use serde_json::{Map, Value as Json, json};
use timeproof_kit::value::{DAY, Text};

use super::constructors::{Recipe, Recipes};
use crate::api::{Input, Param, Seen};

/// More would leave each too few of the cases.
const MOST_PARAMS: usize = 40;
const LONGEST_LIST: usize = 3;
/// A float is an integer and one of these.
const FRACTIONS: [&str; 7] = ["0.0", "0.5", "0.25", "0.1", "0.001", "0.999", "0.9999999995"];

pub enum Failure {
    /// The sides take different things.
    Unlike(String),
    NotDrawn(String),
}

type Node = Result<Json, Failure>;

/// The parameters of one operation, as they are gathered.
#[derive(Clone)]
pub struct Arguments<'a> {
    pub params: Map<String, Json>,
    pub parts: Vec<(usize, Vec<String>)>,
    recipes: &'a Recipes<'a>,
}

impl<'a> Arguments<'a> {
    pub fn new(recipes: &'a Recipes<'a>) -> Arguments<'a> {
        Arguments { params: Map::new(), parts: Vec::new(), recipes }
    }

    /// A call of a shared function, which builds the value called `owner` if that is not empty.
    pub fn call(&mut self, function: usize, owner: &str) -> Node {
        let functions = &self.recipes.shared[function].functions;
        let args = self.each(owner, &Vec::from_iter(functions.iter().map(|it| &it.params[..])))?;
        if self.params.len() > MOST_PARAMS {
            return Err(Failure::NotDrawn(format!("it takes over {MOST_PARAMS} values")));
        }
        Ok(json!({ "call": function, "args": args }))
    }

    /// A value of each side's own type in `types`, made by `recipe`.
    pub fn own(&mut self, name: &str, types: &[&str], recipe: &Recipe) -> Node {
        let Recipe::Call(function, setters) = recipe else { return self.written_out(name, types) };
        let before = self.params.len();
        let mut node = self.call(*function, name)?;
        self.parts.push((*function, self.params.keys().skip(before).cloned().collect()));
        let settings = setters.iter().map(|&setter| {
            let functions = &self.recipes.shared[setter].functions;
            let name = format!("{name}.{}", functions[0].paths[0].rsplit('.').next().unwrap_or(""));
            let is_set = self.draw(&format!("{name}.is_set"), json!("bool"));
            let args =
                self.each(&name, &Vec::from_iter(functions.iter().map(|it| &it.params[1..])))?;
            Ok(json!({ "if": is_set, "then": { "call": setter, "args": args } }))
        });
        node["then"] = settings.collect::<Node>()?;
        Ok(node)
    }

    fn written_out(&mut self, name: &str, types: &[&str]) -> Node {
        let all = self.recipes.apis.iter().zip(types).map(|(api, &ty)| &api.types[ty].variants);
        let (all, mut fields) = (Vec::from_iter(all), Map::new());
        for (variant, _) in all[0] {
            let each: Option<Vec<_>> =
                all.iter().map(|it| Some(&it.iter().find(|it| it.0 == *variant)?.1[..])).collect();
            let owner = if all[0].len() > 1 { format!("{name}.{variant}") } else { name.into() };
            let mut tried = self.clone();
            if let Some(Ok(nodes)) = each.map(|each| tried.each(&owner, &each)) {
                *self = tried;
                fields.insert(variant.clone(), nodes);
            }
        }
        let chosen = match Vec::from_iter(fields.keys())[..] {
            [] => return Err(Failure::NotDrawn("nothing makes one of its arguments".into())),
            [_] => Json::Null,
            ref names => self.draw(name, json!({ "choice": names })),
        };
        Ok(json!({ "variant": chosen, "fields": fields }))
    }

    /// A node for each of the parameters or fields that the sides have, by key.
    fn each(&mut self, owner: &str, sides: &[&[Param]]) -> Node {
        let find = |side: usize, key: &str| sides[side].iter().find(|it| it.key == key);
        let is_shared = |key: &str| (0..sides.len()).all(|side| find(side, key).is_some());
        // Old callers still fit if the subject has gained a parameter with a default.
        let may_lack = |side, it: &Param| side == 0 && matches!(it.input, Input::Omissible(_));
        for (side, params) in sides.iter().enumerate() {
            if let Some(odd) = params.iter().find(|it| !is_shared(&it.key) && !may_lack(side, it)) {
                return Err(Failure::Unlike(format!("only one side takes `{}`", odd.name)));
            }
        }
        let mut nodes = Map::new();
        for Param { key, name, .. } in sides[0].iter().filter(|it| is_shared(&it.key)) {
            let name = match owner {
                "" => name.clone(),
                _ if sides[0].len() == 1 => owner.into(),
                _ => format!("{owner}.{name}"),
            };
            let inputs = (0..sides.len()).filter_map(|side| Some(&find(side, key)?.input));
            nodes.insert(key.clone(), self.node(&name, &Vec::from_iter(inputs))?);
        }
        Ok(nodes.into())
    }

    fn node(&mut self, name: &str, inputs: &[&Input]) -> Node {
        let unlike = || Failure::Unlike(format!("`{name}` is of another kind"));
        let inner = Vec::from_iter(inputs.iter().map(|&input| match input {
            Input::Optional(inner) | Input::Omissible(inner) => &**inner,
            other => other,
        }));
        if inner != inputs {
            // Where only some sides can do without a value, all are given one.
            let are_all = |wanted: fn(&&Input) -> bool| inputs.iter().all(wanted);
            if are_all(|it| matches!(it, Input::Optional(_))) {
                let is_some = self.draw(&format!("{name}.is_some"), json!("bool"));
                return Ok(json!({ "if": is_some, "then": self.node(name, &inner)? }));
            }
            if are_all(|it| matches!(it, Input::Omissible(_))) {
                let is_given = self.draw(&format!("{name}.is_given"), json!("bool"));
                return Ok(json!({ "given": is_given, "then": self.node(name, &inner)? }));
            }
            let has_default = inputs.iter().any(|it| matches!(it, Input::Omissible(_)));
            let kept = inputs.iter().zip(inner).map(|(&outer, inner)| match outer {
                Input::Optional(_) if has_default => outer,
                _ => inner,
            });
            return self.node(name, &Vec::from_iter(kept));
        }
        let all = |part: &dyn Fn(&Input) -> Option<&Input>| {
            inputs.iter().map(|it| part(it).cloned()).collect::<Option<Vec<_>>>().ok_or_else(unlike)
        };
        match inputs[0] {
            Input::Own(_) => {
                let own = inputs
                    .iter()
                    .map(|it| if let Input::Own(ty) = it { Some(&**ty) } else { None });
                let types = own.collect::<Option<Vec<_>>>().ok_or_else(unlike)?;
                let recipe = self.recipes.of(&types).map_err(Failure::NotDrawn)?;
                self.own(name, &types, recipe)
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
            Input::List(_) => {
                let items = all(&|it| if let Input::List(item) = it { Some(item) } else { None })?;
                let length =
                    self.draw(&format!("{name}.length"), json!({ "int": [0, LONGEST_LIST] }));
                let item = |at| self.node(&format!("{name}.{at}"), &Vec::from_iter(&items));
                Ok(
                    json!({ "length": length, "items": (0..LONGEST_LIST).map(item).collect::<Node>()? }),
                )
            }
            first => {
                let plain = inputs.iter().try_fold(first.clone(), |so_far, it| shared(&so_far, it));
                Ok(self.plain(name, plain.ok_or_else(unlike)?))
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
                (int(-1 << 53, 1 << 53), vec![("fraction", json!({ "choice": FRACTIONS }))])
            }
            Input::Span => {
                (duration(0, 2 * DAY), vec![("months", int(-240, 240)), ("days", int(0, 400))])
            }
            // One such choice serves a whole case, since Python compares no naive time with an aware one.
            _ => {
                let at = self.draw(name, json!("datetime"));
                let zone = self.draw(&format!("{name}.zone"), json!("zone"));
                self.params
                    .insert(TZINFO.into(), json!({ "choice": ["aware", "aware-fold", "naive"] }));
                return json!([at, zone, TZINFO]);
            }
        };
        let own = self.draw(name, own);
        if more.is_empty() {
            return own;
        }
        let more = more.into_iter().map(|(part, ty)| self.draw(&format!("{name}.{part}"), ty));
        [own].into_iter().chain(more).collect()
    }

    /// Adds a parameter to the operation, and gives the name that it got.
    fn draw(&mut self, name: &str, ty: Json) -> Json {
        let mut name = name.to_owned();
        while self.params.contains_key(&name) || name == TZINFO {
            name.push('_');
        }
        self.params.insert(name.clone(), ty);
        name.into()
    }
}

const TZINFO: &str = "tzinfo";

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
