//! What to write to keep chrono's behaviour. Each remedy is compiled here from the very text that a
//! user is shown, and `prove` runs it before anyone is.

mod helpers;
pub mod jiff;
pub mod prove;
mod rewrite;
#[cfg(test)]
mod tests;
pub mod time;

pub use helpers::helpers;
use timeproof_engine::catalog::{Batch, Op};
use timeproof_kit::outcome::Body;
use timeproof_kit::shape::Shape;
use timeproof_kit::value::Value;

use crate::scan::Call;
use crate::trial::Trial;

/// Another way to answer one operation.
pub struct Remedy {
    pub op: &'static str,
    /// What to write, with the operation's names for its parameters.
    pub code: &'static str,
    pub body: Body,
    /// Turns the project's format into the one that this takes. With `None`, it does not apply.
    pub rewrite: fn(&str) -> Option<String>,
}

impl Remedy {
    /// Its code for one call: each name of a parameter whose value the source gives is replaced.
    pub fn code_for(&self, op: Op, call: &Call) -> Option<String> {
        let mut given = Vec::new();
        if let Some(format) = &call.format {
            given.push(("format", format!("{:?}", (self.rewrite)(format)?)));
        }
        for &(position, number) in &call.numbers {
            let param = op.params[position];
            match param.ty.shape {
                Shape::Bool => given.push((param.name, (number != 0).to_string())),
                Shape::Choice(_) => given.push((param.name, number.to_string())),
                _ => {}
            }
        }
        // `stringify!` breaks a long line.
        let code = Vec::from_iter(self.code.split_whitespace()).join(" ").replace(" .", ".");
        let pieces = code.split_inclusive(|it: char| !it.is_alphanumeric() && !"_.:".contains(it));
        let replaced = pieces.map(|piece| {
            let word = piece.trim_end_matches([',', ')']);
            let value = given.iter().find(|(name, _)| *name == word);
            value.map_or(piece.into(), |(_, value)| value.clone() + &piece[word.len()..])
        });
        Some(replaced.collect())
    }

    /// The cases of a call, with the format that it takes.
    fn cases_of(&self, trial: &Trial) -> Batch {
        let mut batch = Batch::clone(&trial.batch);
        let format = trial.call.format.as_deref().and_then(self.rewrite);
        if let Some((format, at)) = format.zip(batch.op.position(|ty| ty.is_format())) {
            let formats = batch.values.iter_mut().skip(at).step_by(batch.op.params.len());
            formats.for_each(|it| *it = Value::Text(format.clone()));
        }
        batch
    }
}

/// A list of remedies. Each has its operations, typed parameters, the type that it gives, and code.
/// A format's rewriting may follow `with`, and a value that the user has at hand may follow `where`.
macro_rules! remedies {
    (@rewrite) => { |format| Some(format.to_owned()) };
    (@rewrite $rewrite:path) => { $rewrite };
    ($($($op:literal)|+ ($($params:tt)*) $(with $rewrite:path)? $(where $name:ident = $value:expr)? => $gives:ty: $code:expr;)*) => {{
        let mut all = Vec::new();
        $(
            let body = $crate::remedy::body!(($($params)*) => {
                $(let $name = $value;)?
                std::convert::identity::<$gives>($code)
            });
            let rewrite: fn(&str) -> _ = $crate::remedy::remedies!(@rewrite $($rewrite)?);
            let code = stringify!($code);
            all.extend([$($op),+].map(|op| $crate::remedy::Remedy { op, code, body, rewrite }));
        )*
        all
    }};
}

/// A remedy that is an attribute of serde's, which names a function.
macro_rules! attribute {
    ($op:expr, $params:tt serialize $value:expr, with $function:path) => {
        $crate::remedy::Remedy {
            op: $op,
            code: concat!("#[serde(serialize_with = \"", stringify!($function), "\")]"),
            body: $crate::remedy::body!($params => timeproof_suites::body::observe::to_json(|to| $function(&$value, to))),
            rewrite: |_| None,
        }
    };
    ($op:expr, deserialize $type:ty, with $function:path) => {
        $crate::remedy::Remedy {
            op: $op,
            code: concat!("#[serde(deserialize_with = \"", stringify!($function), "\")]"),
            body: $crate::remedy::body!((json: &str) => timeproof_suites::body::observe::from_json::<$type>(json, |from| $function(from))),
            rewrite: |_| None,
        }
    };
}

/// The body that builds these arguments, and shows what `$code` gives.
macro_rules! body {
    (($($arg:ident: $type:ty),*) => $code:expr) => {{
        let body: timeproof_kit::outcome::Body = |args, answer| {
            let [$($arg),*] = args else { unreachable!("one for each parameter") };
            $(let Some($arg) = <$type as timeproof_suites::body::Input<timeproof_suites::input::Library>>::build($arg) else {
                return answer.reject(timeproof_kit::outcome::INPUT_OUT_OF_RANGE);
            };)*
            timeproof_suites::body::show::give($code, answer)
        };
        body
    }};
}

use {attribute, body, remedies};
