//! The drawing of a case's arguments, and the choices that all generators are made of.
//!
//! A generator mixes uniform values with boundaries, and often relates its value to the arguments
//! that were drawn before it.

use timeproof_kit::value::{Date, Stamp, Value};

use super::{Param, Role, Type};
use crate::entropy::Entropy;
use crate::years::YearRange;

/// Appends one argument for each of `params`. Text is written into strings from `spare`.
///
/// The argument at one position may be `given`, and later ones are then drawn to suit it. With
/// `years`, each time is moved into those.
// Inlined, a run with nothing given and no years pays for neither.
#[inline(always)]
pub fn draw_args(
    params: &[Param],
    mut given: Option<(usize, Value)>,
    years: Option<YearRange>,
    entropy: &mut Entropy,
    values: &mut Vec<Value>,
    spare: &mut Vec<String>,
) {
    let start = values.len();
    let chosen = given.as_ref().and_then(|(_, value)| value.int()).unwrap_or(0);
    for (position, param) in params.iter().enumerate() {
        let mut draw = Draw { entropy, params, earlier: &values[start..], chosen, spare, years };
        match given.take_if(|(at, _)| *at == position) {
            Some((_, value)) => values.push(value),
            None => {
                let value = (param.ty.draw)(&mut draw);
                values.push(value);
            }
        }
        // Changed where it lies, since each copy of a fresh value stalls the processor.
        let value = &mut values[start + position];
        if let Value::Int(number) = value
            && let Some((least, most)) = param.ty.shape.limits()
        {
            *number = (*number).clamp(least, most);
        }
        if let Some(years) = years {
            move_into(years, param, value);
        }
    }
}

pub(super) fn move_into(years: YearRange, param: &Param, value: &mut Value) {
    match value {
        _ if matches!(param.ty.role, Role::Pinned) => {}
        Value::Date(date) => *date = Date::clamped(years.fold(date.year), date.month, date.day),
        Value::DateTime(at) | Value::Stamp(Stamp { utc: at, .. }) => *at = years.fold_time(*at),
        Value::Int(year) if param.is_year => *year = years.fold(*year as i32).into(),
        _ => {}
    }
}

/// The drawing of one argument.
pub struct Draw<'a> {
    /// Where its choices come from.
    pub entropy: &'a mut Entropy,
    /// All of the operation's parameters.
    pub params: &'a [Param],
    /// The arguments that have been drawn before it.
    pub earlier: &'a [Value],
    /// The place of the case's [declared](Role::Declared) choice, which all its arguments must suit.
    pub chosen: i128,
    pub(super) spare: &'a mut Vec<String>,
    pub(super) years: Option<YearRange>,
}

impl<'a> Draw<'a> {
    /// A drawing that knows nothing of this case, for what several arguments or cases share.
    pub fn apart<'b>(&'b mut self, entropy: &'b mut Entropy) -> Draw<'b> {
        Draw { entropy, params: &[], earlier: &[], chosen: 0, spare: self.spare, years: self.years }
    }

    /// The type of the argument that is being drawn.
    #[inline]
    pub fn own_type(&self) -> Type {
        self.params[self.earlier.len()].ty
    }

    /// Its least and greatest value, if it is held as an integer.
    #[inline]
    pub fn limits(&self) -> (i128, i128) {
        self.own_type().shape.limits().unwrap_or_default()
    }

    /// A number from 0 to `count - 1`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        self.entropy.up_to(count as u64 - 1) as usize
    }

    /// A number from `least` to `most`, which are under 2^64 apart.
    #[inline]
    pub fn between(&mut self, least: i128, most: i128) -> i128 {
        least + i128::from(self.entropy.up_to((most - least) as u64))
    }

    /// True in `percent` of 100 draws.
    #[inline]
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `choices`.
    #[inline]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// 1 or -1.
    #[inline]
    pub fn sign(&mut self) -> i128 {
        self.pick(&[1, -1])
    }

    /// Usually 0; else 1 or -1, to step over a boundary.
    #[inline]
    pub fn nudge(&mut self) -> i128 {
        self.pick(&[0, 0, 1, -1])
    }

    /// The latest earlier argument of this type.
    #[inline]
    pub fn earlier_of(&self, ty: Type) -> Option<&'a Value> {
        let mut earlier = self.params.iter().zip(self.earlier).rev();
        earlier.find(|(param, _)| param.ty == ty).map(|(_, value)| value)
    }

    /// A number of up to `bits` bits, each length as likely as another.
    pub fn magnitude(&mut self, bits: u32) -> i128 {
        let most = (1_u128 << self.entropy.up_to(bits.into())) - 1;
        let [low, high] = self.entropy.up_to_each([most as u64, (most >> 64) as u64], 2);
        i128::from(low) | i128::from(high) << 64
    }

    /// Any integer from `least` to `most`, with a liking for the ends and for round numbers.
    pub fn wild(&mut self, least: i128, most: i128) -> i128 {
        let bits = most.ilog2() + 1;
        let sign = if least < 0 { self.sign() } else { 1 };
        let number = match self.below(8) {
            0 | 1 => self.pick(&[least, most, most]) + self.pick(&[0, 0, 0, 1, -1, -2]),
            2 => sign * ((1 << self.between(0, bits.into())) + self.nudge()),
            3 => sign * (10_i128.pow(self.between(0, most.ilog10().into()) as u32) + self.nudge()),
            _ => sign * self.magnitude(bits),
        };
        number.clamp(least, most)
    }

    /// Drops, doubles, swaps or replaces one of a text's `pieces`, or adds a stray one.
    pub fn slip<T: Copy>(&mut self, pieces: &mut Vec<T>, stray: T) {
        let at = self.below(pieces.len() + 1);
        match self.below(9) {
            _ if at == pieces.len() => pieces.push(stray),
            0 | 1 => pieces.insert(at, stray),
            2 | 3 => pieces[at] = stray,
            4 | 5 => _ = pieces.remove(at),
            6 => pieces.insert(at, pieces[at]),
            7 => pieces.swap(at, at.saturating_sub(1)),
            _ => pieces.truncate(at),
        }
    }
}
