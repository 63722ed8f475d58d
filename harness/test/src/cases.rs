//! The cases that both functions can take, as one operation of the engine.

use anyhow::{Context, Result, bail, ensure};
use timeproof_cases::catalog::{Op, Signature};
use timeproof_cases::types::{Param, Switch, Type, text};
use timeproof_kit::value::{SECOND, Value};

use crate::argument::Kind;
use crate::function::Side;

/// What a user has said of one parameter.
#[derive(Clone)]
pub enum Narrowing {
    Range(i128, i128),
    Samples(Vec<String>),
    Format(String),
}

/// One part of a parameter, and the types that are drawn for it.
struct Part {
    parameter: usize,
    kind: Kind,
    types: Vec<Type>,
}

/// How the functions' arguments are drawn.
pub struct Cases {
    /// Its parameters are in the order in which they are best drawn.
    pub op: Op,
    /// For each part of the functions' parameters, where its values are among `op`'s.
    positions: Vec<Vec<usize>>,
    /// The parameters that have one text, of which the user has said nothing, and where each is
    /// among `op`'s.
    pub free_texts: Vec<(usize, usize)>,
}

impl Cases {
    pub fn new(sides: &[Side; 2], narrowings: &[(usize, Narrowing)]) -> Result<Cases> {
        let mut parts = shared_parts(sides).with_context(|| {
            format!("the functions take unlike values: {} and {}", sides[0].takes, sides[1].takes)
        })?;
        for (parameter, narrowing) in narrowings {
            let mut fitted = false;
            for part in parts.iter_mut().filter(|part| part.parameter == *parameter) {
                fitted |= part.narrow(narrowing).context(format!("parameter {parameter}"))?;
            }
            ensure!(
                fitted,
                "parameter {parameter} of {}, counting from 0, is not {}",
                sides[0].takes,
                match narrowing {
                    Narrowing::Range(..) => "an integer or a duration",
                    _ => "text",
                }
            );
        }

        let mut types: Vec<(usize, Type)> = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            types.extend(part.types.iter().map(|&ty| (index, ty)));
        }
        types.sort_by_key(|(_, ty)| ty.turn_to_draw());
        let mut positions = vec![Vec::new(); parts.len()];
        for (position, &(index, _)) in types.iter().enumerate() {
            positions[index].push(position);
        }
        let is_free = |part: &Part| {
            let texts = sides[0].kinds[part.parameter].iter().filter(|it| matches!(it, Kind::Text));
            matches!(part.kind, Kind::Text)
                && texts.count() == 1
                && narrowings.iter().all(|(parameter, _)| *parameter != part.parameter)
        };
        let free = parts.iter().zip(&positions).filter(|(part, _)| is_free(part));
        let params = types.iter().map(|&(index, ty)| {
            let has_it =
                |&at: &usize| matches!(parts[at].kind, Kind::IsSome(count) if index <= at + count);
            let switch = |at: usize| Switch { position: positions[at][0], least: 1, most: 1 };
            let switches = Vec::from_iter((0..index).filter(has_it).map(switch)).leak();
            let name = format!("parameter {}", parts[index].parameter).leak();
            Param { switches, ..Param::new(name, ty) }
        });
        Ok(Cases {
            // With a definition, however empty, its draws are adapted as any user's function's are.
            op: Signature {
                definition: Some(Default::default()),
                ..Signature::new("assert_same", params)
            }
            .leak(),
            free_texts: free.map(|(part, positions)| (part.parameter, positions[0])).collect(),
            positions,
        })
    }

    /// The values of a case, in a group for each part.
    pub fn parts(&self, args: &[Value]) -> Vec<Vec<Value>> {
        let group = |positions: &Vec<usize>| positions.iter().map(|&at| args[at].clone()).collect();
        self.positions.iter().map(group).collect()
    }
}

/// `None` unless the sides' parts are alike, one for one. So three integers match a type that is
/// made of three.
fn shared_parts([old, new]: &[Side; 2]) -> Option<Vec<Part>> {
    let mut others = new.kinds.iter().flatten();
    let mut parts = Vec::new();
    for (parameter, kinds) in old.kinds.iter().enumerate() {
        for kind in kinds {
            let kind = kind.shared_with(*others.next()?)?;
            parts.push(Part { parameter, kind, types: kind.types() });
        }
    }
    others.next().is_none().then_some(parts)
}

impl Part {
    /// Applies `narrowing`, and says whether it is for this kind of part.
    fn narrow(&mut self, narrowing: &Narrowing) -> Result<bool> {
        let range = match (self.kind, narrowing) {
            (Kind::Int(..), &Narrowing::Range(least, most)) => Kind::Int(least, most),
            (Kind::Duration(..), Narrowing::Range(least, most)) => {
                Kind::Duration(least.saturating_mul(SECOND), most.saturating_mul(SECOND))
            }
            (Kind::Text, Narrowing::Samples(samples)) => {
                ensure!(!samples.is_empty(), "there are no samples");
                self.types = vec![text::samples(samples.clone())];
                return Ok(true);
            }
            (Kind::Text, Narrowing::Format(format)) => {
                self.types = vec![text::in_format(format)?];
                return Ok(true);
            }
            _ => return Ok(false),
        };
        let Some(kind) = self.kind.shared_with(range) else {
            bail!("its range holds no value that both functions take");
        };
        (self.kind, self.types) = (kind, kind.types());
        Ok(true)
    }
}
