//! Cases that are known to get past an operation's checks, and variations of them.
//!
//! Fresh draws seldom give six numbers that are all in range, or text in a grammar that is not ours.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::Value;

use super::draw::{draw_args, move_into};
use super::{Draw, Param};
use crate::entropy::Entropy;
use crate::years::YearRange;

/// Whole cases of one operation.
#[derive(Clone, Debug, Default)]
pub struct Examples {
    /// Each has one value for each parameter.
    pub cases: Vec<Vec<Value>>,
    /// Pieces of text that may mean something to the operation.
    pub words: Vec<String>,
    /// The most digits that a number in its text may have, if longer ones would stall it.
    pub most_digits: Option<usize>,
}

impl Examples {
    /// Makes `args`, which are fresh draws, a case of a defined operation. Only its examples and its
    /// names say what such an operation does with them.
    pub fn adapt(
        &self,
        params: &[Param],
        args: &mut [Value],
        years: Option<YearRange>,
        entropy: &mut Entropy,
    ) {
        let spare = &mut Vec::new();
        let mut draw = Draw { chosen: 0, entropy, params, earlier: &[], spare, years };
        // Beside a zone, nearly all times lie near its changes, and few of those are leap days.
        let zones = params.iter().take_while(|param| param.ty.is_zone()).count();
        if zones > 0 && draw.chance(30) {
            let points = params[zones..].iter().take_while(|param| param.ty.is_point()).count();
            let (points, mut anywhere) = (zones..zones + points, Vec::new());
            draw_args(
                &params[points.clone()],
                None,
                years,
                draw.entropy,
                &mut anywhere,
                draw.spare,
            );
            args[points].swap_with_slice(&mut anywhere);
        }
        self.vary(params, args, years, draw.entropy);
        draw.spell_dates(args);
    }

    /// Usually turns `args`, which are fresh draws, into a variation of one of the cases.
    pub fn vary(
        &self,
        params: &[Param],
        args: &mut [Value],
        years: Option<YearRange>,
        entropy: &mut Entropy,
    ) {
        self.mix(params, args, years, entropy);
        self.shorten_numbers(args);
    }

    /// Cuts each number in the text of `args` down to [`Examples::most_digits`].
    pub fn shorten_numbers(&self, args: &mut [Value]) {
        let Some(most) = self.most_digits else { return };
        for arg in args {
            if let Value::Text(text) = arg {
                let mut run = 0;
                text.retain(|c| {
                    run = if c.is_ascii_digit() { run + 1 } else { 0 };
                    run <= most
                });
            }
        }
    }

    fn mix(
        &self,
        params: &[Param],
        args: &mut [Value],
        years: Option<YearRange>,
        entropy: &mut Entropy,
    ) {
        if self.cases.is_empty() {
            return;
        }
        let mut draw =
            Draw { chosen: 0, entropy, params, earlier: &[], spare: &mut Vec::new(), years };
        if draw.chance(15) {
            return;
        }
        let example = &self.cases[draw.below(self.cases.len())];
        // In percent. A zone and a time were drawn to suit each other, so often all stay.
        let fresh = draw.pick(&[100 / params.len().max(1), 50, 100]);
        let damaged = if params.len() == 1 { 90 } else { draw.pick(&[0, 80]) };
        for (position, (param, arg)) in params.iter().zip(args).enumerate() {
            let is_read = param.ty.is_read() && param.ty.shape == Shape::Text;
            match &example[position] {
                Value::Text(text) if is_read && draw.chance(damaged) => {
                    let other = self.cases[draw.below(self.cases.len())][position].text();
                    *arg = Value::Text(draw.varied(text, other.unwrap_or_default(), &self.words));
                }
                _ if !is_read && draw.chance(fresh) => {}
                &Value::Int(number) => {
                    let (least, most) = param.ty.shape.limits().unwrap_or((number, number));
                    let step = if draw.chance(30) { draw.nudge() } else { 0 };
                    // So long a number may hold a whole date.
                    let is_redated = number >= 10_000_000 && draw.chance(60);
                    let redated =
                        is_redated.then(|| draw.redated(&number.to_string()).parse().ok());
                    let number = redated.flatten().unwrap_or(number);
                    *arg = Value::Int((number + step).clamp(least, most));
                }
                value => {
                    *arg = value.clone();
                    years.into_iter().for_each(|years| move_into(years, param, arg));
                }
            }
        }
    }
}
