//! Turns the comparisons that a case made into cases that should make them come out equal.
//!
//! The code seldom compares an argument itself. It compares a year, a timestamp or a packed field
//! that it has worked out. So each argument is moved by one of each unit, to see how far that moves
//! the comparison, and then by as many as will close the gap.

use foldhash::HashMap;
use timeproof_kit::trace::{Bytes, Numbers, Trace};
use timeproof_kit::value::Value;

use super::Args;
use super::step::{Step, is_free};
use crate::catalog::Op;

/// Each comparison is aimed at from this many cases, until all have had their turn.
const TRIES: u8 = 3;
/// A gap that no one unit closes may take a step of each, from years down to seconds.
const MOST_STEPS: u8 = 8;
/// In units of one step.
const LONG_WAY: i128 = 1000;
/// The places in a text at which the same bytes are replaced.
const MOST_PLACES: usize = 4;

/// A place in the code, and how often the case had been there before.
type Visit = (u32, u32);

/// A case to aim from.
#[derive(Clone, Debug)]
pub struct Start {
    pub args: Args,
    /// If it only comes nearer to one comparison: which, and in how many steps so far.
    pub nearing: Option<(Visit, u8)>,
}

/// How often each comparison has been aimed at, by its place and the side of it that stays put.
#[derive(Debug, Default)]
pub struct Tries(HashMap<(u32, Vec<u8>), u8>);

impl Tries {
    fn take(&mut self, place: u32, target: &[u8]) -> bool {
        let count = self.0.entry((place, target.into())).or_default();
        *count = count.saturating_add(1);
        *count <= TRIES
    }
}

/// A start, and its neighbours one unit away.
pub struct Aim {
    op: Op,
    nearing: Option<(Visit, u8)>,
    /// The cases whose traces are needed: the start's, and then one for each of `steps`.
    pub cases: Vec<Args>,
    /// Each with the way that it went.
    steps: Vec<(Step, i128)>,
}

/// What came of aiming.
#[derive(Default)]
pub struct Aimed {
    /// Cases that should meet a comparison, or just pass it.
    pub cases: Vec<Args>,
    /// Cases that only come nearer to one.
    pub nearer: Vec<Start>,
}

impl Aim {
    pub fn new(op: Op, Start { args, nearing }: Start) -> Aim {
        let moved = Step::all(op, &args).into_iter().filter_map(|step| {
            let (moved, way) = step.once(op, &args)?;
            Some((moved, (step, way)))
        });
        let (mut cases, steps): (Vec<_>, _) = moved.unzip();
        cases.insert(0, args);
        Aim { op, nearing, cases, steps }
    }

    /// Works out where to go, from the `traces` of [`Aim::cases`].
    pub fn solve(&self, traces: &[Trace], tries: &mut Tries) -> Aimed {
        let Some((own, others)) = traces.split_first() else { return Aimed::default() };
        let others = Vec::from_iter(others.iter().map(|it| HashMap::from_iter(visits(it))));
        let mut aimed = Aimed::default();
        for (visit, [first, second]) in visits(own) {
            if first == second || self.nearing.is_some_and(|(wanted, _)| wanted != visit) {
                continue;
            }
            let moved = self.steps.iter().zip(&others).filter_map(|(&(step, way), other)| {
                let &[then_first, then_second] = other.get(&visit)?;
                let slope = (then_first - then_second - (first - second)) * way;
                (slope != 0).then_some((step, slope, [then_first == first, then_second == second]))
            });
            let moved = Vec::from_iter(moved);
            let target = match moved.first() {
                None => continue,
                Some((.., [true, _])) => first,
                Some((.., [_, true])) => second,
                Some(_) => 0,
            };
            if self.nearing.is_some() || tries.take(visit.0, &target.to_le_bytes()) {
                let slopes = moved.iter().map(|&(step, slope, _)| (step, slope));
                self.close(visit, second - first, slopes, &mut aimed);
            }
        }
        if self.nearing.is_none() {
            self.rewrite_texts(own, tries, &mut aimed.cases);
        }
        aimed
    }

    /// Closes the `gap` of one comparison, which each step narrows by its slope.
    fn close(
        &self,
        visit: Visit,
        gap: i128,
        slopes: impl Iterator<Item = (Step, i128)>,
        aimed: &mut Aimed,
    ) {
        let (start, mut moves) = (&self.cases[0], Vec::new());
        for (step, slope) in slopes {
            let count = (2 * gap + gap.signum() * slope.abs()) / (2 * slope);
            let Some(args) = step.times(count, self.op, start) else { continue };
            let left = (gap - count * slope).abs();
            if left == 0 {
                // The comparison may be `>` and not `==`.
                aimed.cases.extend(step.times(count + count.signum(), self.op, start));
                aimed.cases.push(args.clone());
            }
            moves.extend((left < gap.abs()).then_some((left, count.abs(), args)));
        }
        // A slope may hold only nearby, as that of a day does among packed fields. So a long way is
        // checked, and if it has missed, the largest unit goes next.
        let best = moves.into_iter().min_by_key(|&(left, count, _)| match self.nearing {
            None => (left, count),
            Some(_) => (count, left),
        });
        let steps = self.nearing.map_or(1, |(_, steps)| steps + 1);
        if let Some((left, count, args)) = best
            && steps < MOST_STEPS
            && (left > 0 || self.nearing.is_some() || count > LONG_WAY)
        {
            aimed.cases.push(args.clone());
            aimed.nearer.push(Start { args, nearing: Some((visit, steps)) });
        }
    }

    /// Where one side of a comparison stands in a text, puts the other side there.
    fn rewrite_texts(&self, trace: &Trace, tries: &mut Tries, cases: &mut Vec<Args>) {
        let character = |number: u64| Some(vec![u8::try_from(number).ok().filter(u8::is_ascii)?]);
        let characters = trace.numbers.iter().filter_map(|&Numbers(place, [first, second], _)| {
            (first != second).then_some(Bytes(place, [character(first)?, character(second)?]))
        });
        let characters = Vec::from_iter(characters);
        let start = &self.cases[0];
        for (position, param) in self.op.params.iter().enumerate() {
            let Some(text) = start[position].text().filter(|_| is_free(param)) else { continue };
            for Bytes(place, [first, second]) in trace.bytes.iter().chain(&characters) {
                for (old, new) in [(first, second), (second, first)] {
                    let rewritten = rewritten(text, old, new);
                    if !rewritten.is_empty() && tries.take(*place, new) {
                        cases.extend(rewritten.into_iter().map(|text| {
                            let mut args = start.clone();
                            args[position] = Value::Text(text);
                            args
                        }));
                    }
                }
            }
        }
    }
}

/// The compiler does not say whether two integers have a sign. Where that changes the gap between
/// them, they are read both ways.
fn visits(trace: &Trace) -> impl Iterator<Item = (Visit, [i128; 2])> {
    let mut counts = HashMap::<u32, u32>::default();
    trace.numbers.iter().flat_map(move |&Numbers(place, operands, bits)| {
        let count = counts.entry(place).or_default();
        *count += 1;
        let spare = 64 - bits.clamp(1, 64);
        let signed = operands.map(|number| i128::from((number << spare) as i64 >> spare));
        let unsigned = ((!place, *count), operands.map(i128::from));
        let is_ambiguous = (signed[0] < 0) != (signed[1] < 0);
        [((place, *count), signed)].into_iter().chain(is_ambiguous.then_some(unsigned))
    })
}

/// `text` with `new` in place of `old`, before it and after it: a prefix or a suffix is often
/// stripped, and the rest must still be well formed. The code may have changed the letters' case.
fn rewritten(text: &str, old: &[u8], new: &[u8]) -> Vec<String> {
    let text = text.as_bytes();
    let places = text.windows(old.len()).enumerate().filter(|(_, it)| it.eq_ignore_ascii_case(old));
    let mut places = Vec::from_iter(places.map(|(start, _)| (start, start + old.len())));
    // The first and the last are the likeliest.
    if places.len() > MOST_PLACES {
        places.drain(MOST_PLACES - 1..places.len() - 1);
    }
    let cuts =
        places.into_iter().flat_map(|(start, end)| [(start, end), (start, start), (end, end)]);
    let texts = cuts.map(|(start, end)| [&text[..start], new, &text[end..]].concat());
    texts.filter_map(|bytes| String::from_utf8(bytes).ok()).collect()
}

#[cfg(test)]
mod tests {
    use timeproof_kit::args::read_value;
    use timeproof_kit::trace;

    use super::*;
    use crate::catalog::Signature;
    use crate::types::{DATE, Param, STAMP, Type, text};

    /// Whether aiming from `start` leads to a case for which `code` says yes.
    fn is_met(ty: Type, start: &str, code: impl Fn(&Value) -> bool) -> bool {
        let op = Signature::new("toy.needle", [Param::new("it", ty)]).leak();
        let args = vec![read_value(ty.shape, start).unwrap()];
        let (mut starts, mut tries) = (vec![Start { args, nearing: None }], Tries::default());
        while let Some(start) = starts.pop() {
            let aim = Aim::new(op, start);
            let trace = |args: &Args| trace::record(op.name, true, || code(&args[0])).1;
            let aimed = aim.solve(&Vec::from_iter(aim.cases.iter().map(trace)), &mut tries);
            if aimed.cases.iter().any(|args| code(&args[0])) {
                return true;
            }
            starts.extend(aimed.nearer);
        }
        false
    }

    fn equals(constant: i64, value: i64) -> bool {
        trace::numbers(64, true, constant as u64, value as u64);
        constant == value
    }

    #[test]
    fn a_number_that_the_code_works_out_is_met() {
        let at = |value: &Value| value.wall_clock().unwrap();
        for start in ["2021-12-31T23:59:59.999+01:00", "-0400-02-29T00:00:00Z"] {
            let millis = |it: &Value| (at(it).nanos() / 1_000_000) as i64;
            assert!(is_met(STAMP, start, |it| equals(1_234_567_890_123, millis(it))));
            assert!(is_met(STAMP, start, |it| equals(7, at(it).date.month.into())));
            assert!(is_met(STAMP, start, |it| equals(-77_777, at(it).date.year.into())));
        }
    }

    #[test]
    fn packed_fields_are_met_one_unit_at_a_time() {
        let packed = |value: &Value| {
            let date = value.wall_clock().unwrap().date;
            i64::from(date.year) * 10_000 + i64::from(date.month) * 100 + i64::from(date.day)
        };
        assert!(is_met(DATE, "1999-12-31", |it| equals(20_770_713, packed(it))));
    }

    #[test]
    fn a_suffix_is_added_to_text_that_stays_whole() {
        assert!(is_met(text::TIME_TEXT, "12:30 UTC", |it| {
            let text = it.text().unwrap().to_lowercase();
            let (rest, end) = text.split_at(text.len().saturating_sub(5));
            trace::bytes(end.as_bytes(), b"+zulu") == 0 && rest == "12:30 utc"
        }));
    }
}
