//! Adapts draws to a defined operation, of which only its examples, names and constants say what it
//! does. Fresh draws seldom give six numbers that are all in range, text in a grammar that is not
//! ours, or two dates that are just 18 years apart.

mod dates;
mod in_numbers;
mod in_text;
mod zones;

use dates::Dates;
use timeproof_kit::shape::{Parameter, Shape};
use timeproof_kit::value::{DateTime, Stamp, Text, Value};

use super::draw::move_into;
use super::text::strftime::print;
use super::zone::ZoneData;
use super::{Draw, Param, Role, clear_unused, used};
use crate::entropy::Entropy;
use crate::years::YearRange;

/// Two choices among no more than a year has months are often equal by chance.
const MANY_CHOICES: usize = 12;

/// Whole cases of one operation, and pieces for more.
#[derive(Clone, Default)]
pub struct Examples {
    /// Each has one value for each parameter.
    pub cases: Vec<Vec<Value>>,
    /// Pieces of text that may mean something to the operation.
    pub words: Vec<String>,
    /// Numbers at which its rules may change, the likeliest first.
    pub numbers: Vec<i128>,
    /// The same of dates.
    pub dates: Vec<DateTime>,
    /// The most digits that a number in its text may have, if longer ones would stall it.
    pub most_digits: Option<usize>,
    /// The zones that its text may name.
    pub zones: Option<&'static dyn ZoneData>,
}

impl Examples {
    /// Makes a case of `args`, which are fresh draws.
    pub fn adapt(
        &self,
        params: &[Param],
        args: &mut [Value],
        years: Option<YearRange>,
        entropy: &mut Entropy,
    ) {
        let spare = &mut Vec::new();
        let mut draw = Draw { chosen: 0, entropy, params, earlier: &[], spare, years };
        // Among many fresh dates, one would mostly lie past a side's years.
        let points = used(params, args).filter(|(param, _)| param.ty.is_point()).count();
        let is_dated = draw.chance(if points > 3 { 80 } else { 45 });
        self.mix(&mut draw, args, is_dated);
        if is_dated {
            match_choices(&mut draw, args);
            self.put_dates(draw, args, !self.cases.is_empty());
        }
        self.shorten_numbers(args);
        clear_unused(params, args);
    }

    /// Puts other dates into `args`, whose texts are taken to be well formed.
    pub fn redate(&self, params: &[Param], args: &mut [Value], entropy: &mut Entropy) {
        let spare = &mut Vec::new();
        let draw = Draw { chosen: 0, entropy, params, earlier: &[], spare, years: None };
        self.put_dates(draw, args, true);
    }

    /// Usually turns `args`, which are fresh draws, into a variation of one of the cases.
    pub fn vary(&self, params: &[Param], args: &mut [Value], entropy: &mut Entropy) {
        let spare = &mut Vec::new();
        let mut draw = Draw { chosen: 0, entropy, params, earlier: &[], spare, years: None };
        self.mix(&mut draw, args, false);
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

    /// Deals a date to each argument that may hold one. Text is left as it is, unless it comes from
    /// a sample or from an example.
    fn put_dates(&self, draw: Draw, args: &mut [Value], is_example: bool) {
        let dates = &mut Dates::new(draw, self, args);
        let (params, is_local) = (dates.draw.params, dates.draw.chance(50));
        let (mut texts, is_ordered, mut last_owner) = (Vec::new(), dates.draw.chance(60), None);
        for (at, param) in params.iter().enumerate() {
            if !param.is_used(args) {
                continue;
            }
            // The ends of one period, or the items of one list, may have to be in order.
            let owner = param.name.rsplit_once('.').map(|(owner, _)| owner);
            dates.goes_forward = is_ordered && owner.is_some() && owner == last_owner;
            last_owner = owner;
            let (arg, has_examples) = (&mut args[at], is_example || param.ty.name == "Samples");
            match (param.ty.shape, param.ty.role, &mut *arg) {
                (.., Value::Stamp(stamp)) if is_local => {
                    *stamp = Stamp::from_local(dates.next(Some(stamp.local()), true), stamp.offset)
                }
                (.., Value::DateTime(at) | Value::Stamp(Stamp { utc: at, .. })) => {
                    *at = dates.next(Some(*at), true)
                }
                (.., Value::Date(_)) => {
                    *arg = Value::Date(dates.next(arg.wall_clock(), false).date)
                }
                (.., Value::Time(time)) => *time = dates.next(None, true).time,
                (Shape::Duration(least, most), _, Value::Int(nanos)) if dates.draw.chance(60) => {
                    let round = Some(dates.duration()).filter(|it| (least..=most).contains(it));
                    *nanos = round.unwrap_or(*nanos);
                }
                (_, Role::Grammar(format), Value::Text(text)) => {
                    let offset = if is_local { dates.draw.offset() / 60 * 60 } else { 0 };
                    let (at, mut out) =
                        (dates.next(None, in_text::has_clock(format)), Text::default());
                    print(format, Stamp::from_local(at, offset), &mut out);
                    *text = out.as_str().into_owned();
                }
                (Shape::Text, _, Value::Text(text)) if param.ty.is_read() && has_examples => {
                    let redated = in_text::redated(text, dates);
                    *text = redated.unwrap_or(std::mem::take(text));
                    texts.push(at);
                }
                _ => {}
            }
        }
        // Just one, since a function reads no further than the first text that it refuses. A sample
        // has been varied already.
        if !self.cases.is_empty()
            && !texts.is_empty()
            && (dates.is_empty() || dates.draw.chance(20))
            && let Value::Text(text) = &mut args[dates.draw.pick(&texts)]
        {
            *text = dates.draw.varied(text, text, &self.words);
        }
        dates.goes_forward = false;
        in_numbers::spell(dates, args);
    }

    /// Takes some arguments from one of the cases, and varies their text unless it is to stay `whole`.
    fn mix(&self, draw: &mut Draw, args: &mut [Value], whole: bool) {
        if self.cases.is_empty() || !whole && draw.chance(15) {
            return;
        }
        let (params, years) = (draw.params, draw.years);
        let example = &self.cases[draw.below(self.cases.len())];
        // In percent. A zone and a time were drawn to suit each other, so often all stay.
        let fresh = draw.pick(&[if whole { 0 } else { 100 / params.len().max(1) }, 50, 100]);
        let texts = used(params, example).filter(|(param, _)| param.ty.is_read()).count();
        let damaged = if params.len() == 1 { 90 } else { draw.pick(&[0, 80 / texts.max(1)]) };
        for (position, (param, arg)) in params.iter().zip(args).enumerate() {
            let is_read = param.ty.is_read() && param.ty.shape == Shape::Text;
            match &example[position] {
                Value::Text(text) if is_read && !whole && draw.chance(damaged) => {
                    let other = self.cases[draw.below(self.cases.len())][position].text();
                    *arg = Value::Text(draw.varied(text, other.unwrap_or_default(), &self.words));
                }
                _ if !is_read && draw.chance(fresh) => {}
                &Value::Int(number) => {
                    let (least, most) = param.ty.shape.limits().unwrap_or((number, number));
                    let step = if draw.chance(30) { draw.nudge() } else { 0 };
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

/// Often repeats an earlier choice among the same many values. Two floats are a whole number of
/// seconds apart only if they have the same fraction.
fn match_choices(draw: &mut Draw, args: &mut [Value]) {
    let params = draw.params;
    let is_wide = |it: &Param| matches!(it.ty.shape, Shape::Choice(names) | Shape::Literal(names) if names.len() > MANY_CHOICES);
    for at in (0..params.len()).filter(|&at| is_wide(&params[at])) {
        let first = params[..at].iter().position(|it| it.ty == params[at].ty);
        if let Some(first) = first.filter(|_| draw.chance(60)) {
            args[at] = args[first].clone();
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::Catalog;
    use crate::entropy::SplitMix64;

    #[test]
    fn two_choices_among_many_are_often_the_same_but_mostly_not() {
        let choice = json!({ "choice": Vec::from_iter(0..20) });
        let definition = json!({ "op": "own.op", "params": { "a": choice, "b": choice } });
        let op = Catalog::new([]).defined_as(&definition).unwrap();
        let same = (0..1000).filter(|&index| {
            let mut args = [Value::Int(1), Value::Int(2)];
            op.examples.adapt(
                op.params,
                &mut args,
                None,
                &mut Entropy::of_case(SplitMix64(1), index),
            );
            args[0] == args[1]
        });
        assert!((150..400).contains(&same.count()));
    }
}
