//! A faster framing for the line protocol: many cases or outcomes in one line, and no JSON.
//!
//! Only this package speaks it, on both sides. A line starts with a byte that UTF-8 never has, so
//! it can stand among lines of JSON.

use super::outcome::{Kind, OutcomeRef, Outcomes};
use super::shape::Parameter;
use super::value::{Date, DateTime, Stamp, Text, Time, Value};

/// The version of this framing, which a greeting offers as `packed`.
pub const VERSION: u32 = 1;

/// Holds the harness's process id.
pub const PARENT: &str = "TIMEPROOF_PARENT";

/// The first byte of a packed line.
pub const MARK: u8 = 0xFE;
/// Stands for a line break inside text. UTF-8 never has it either.
const BREAK: u8 = 0xFF;
/// Each byte of a number has six of its bits, and one of these.
const MORE: u8 = 0xC0;
const LAST: u8 = 0x80;

/// A line ends with the first case or outcome that takes it past this many bytes.
const FULL: usize = 1 << 15;
/// A subject replies to a line as a whole, so these cases share the time for one answer.
const MOST_CASES: usize = 256;

/// The version to offer, if the harness itself has started this process. A program in between
/// may read or change the lines, and knows only JSON.
pub fn offer() -> Option<u32> {
    #[cfg(unix)]
    if std::env::var(PARENT) == Ok(std::os::unix::process::parent_id().to_string()) {
        return Some(VERSION);
    }
    None
}

/// What the values of a line mean. A choice is sent as its position, which another release of
/// timeproof may read otherwise; it then declines the line, and is asked in JSON.
pub fn layout(params: &[impl Parameter]) -> String {
    params.iter().map(|param| format!("{}{:?}", param.name(), param.shape())).collect()
}

/// The cases of one line.
#[derive(Debug, Default)]
pub struct Cases {
    /// The id of the first. The others follow on.
    pub id: u64,
    /// Their operation's name.
    pub op: String,
    /// The [`layout`] of its parameters.
    pub layout: String,
    /// How many there are.
    pub count: usize,
    /// The arguments of all, one case after another.
    pub values: Vec<Value>,
}

impl Cases {
    /// Replaces these with the cases of `line`. `None` if it is damaged.
    pub fn read(&mut self, line: &[u8]) -> Option<()> {
        let mut rest = Reader(line.strip_prefix(&[MARK])?);
        (self.id, self.op, self.layout) = (rest.number()?, rest.string()?, rest.string()?);
        let arity = rest.number()?;
        self.count = 0;
        self.values.clear();
        while let Some(case) = rest.0.strip_prefix(b";") {
            rest.0 = case;
            self.count += 1;
            for _ in 0..arity {
                self.values.push(rest.value()?);
            }
        }
        rest.0.is_empty().then_some(())
    }
}

/// Appends lines that hold `cases`, of which the first has the id `first`.
pub fn write_cases<'a>(
    first: u64,
    op: &str,
    params: &[impl Parameter],
    cases: impl Iterator<Item = &'a [Value]>,
    out: &mut Text,
) {
    let (layout, mut cases) = (layout(params), (first..).zip(cases).peekable());
    while let Some(&(id, _)) = cases.peek() {
        let start = out.0.len();
        out.0.push(MARK);
        Writer(&mut out.0).number(id).text(op.as_bytes()).text(layout.as_bytes());
        Writer(&mut out.0).number(params.len() as u64);
        for (_, args) in cases.by_ref().take(MOST_CASES) {
            out.0.push(b';');
            args.iter().for_each(|value| Writer(&mut out.0).value(value));
            if out.0.len() - start > FULL {
                break;
            }
        }
        out.0.push(b'\n');
    }
}

/// Appends lines that hold `outcomes`. With none, the one line declines the cases.
pub fn write_outcomes(first: u64, outcomes: &Outcomes, out: &mut Text) {
    let (count, mut next) = (outcomes.kinds().len(), 0);
    loop {
        let start = out.0.len();
        out.0.push(MARK);
        Writer(&mut out.0).number(first + next as u64);
        while next < count && out.0.len() - start <= FULL {
            let OutcomeRef { kind, text } = outcomes.get(next);
            Writer(&mut out.0).number(kind as u64).text(text);
            next += 1;
        }
        out.0.push(b'\n');
        if next == count {
            return;
        }
    }
}

/// Appends the outcomes of a line that should start at `id`, and counts them. `None` if it is not
/// such a line.
pub fn read_outcomes(line: &[u8], id: u64, outcomes: &mut Outcomes) -> Option<u64> {
    let (mut rest, mut count) = (Reader(line.strip_prefix(&[MARK])?), 0);
    rest.number().filter(|&first| first == id)?;
    while !rest.0.is_empty() {
        let kind = *Kind::ALL.get(rest.number()? as usize)?;
        outcomes.push_bytes(kind, rest.text()?);
        count += 1;
    }
    Some(count)
}

struct Writer<'a>(&'a mut Vec<u8>);

impl Writer<'_> {
    #[inline]
    fn number(&mut self, mut number: u64) -> &mut Self {
        while number >= 64 {
            self.0.push(MORE | number as u8);
            number >>= 6;
        }
        self.0.push(LAST | number as u8);
        self
    }

    /// The sign goes in the lowest bit, so that a small negative number is short too.
    #[inline]
    fn signed(&mut self, number: i64) -> &mut Self {
        self.number((number << 1 ^ number >> 63) as u64)
    }

    fn text(&mut self, text: &[u8]) -> &mut Self {
        self.number(text.len() as u64);
        self.0.extend(text.iter().map(|&byte| if byte == b'\n' { BREAK } else { byte }));
        self
    }

    fn date(&mut self, date: Date) -> &mut Self {
        self.signed(date.year.into()).number(date.month.into()).number(date.day.into())
    }

    fn time(&mut self, time: Time) -> &mut Self {
        self.number(time.second.into()).number(time.nano.into())
    }

    fn value(&mut self, value: &Value) {
        match value {
            Value::Int(number) => {
                let low = *number as i64;
                self.number(0).signed(low).signed((number.wrapping_sub(low.into()) >> 64) as i64)
            }
            Value::Date(date) => self.number(1).date(*date),
            Value::Time(time) => self.number(2).time(*time),
            Value::DateTime(at) => self.number(3).date(at.date).time(at.time),
            Value::Stamp(Stamp { utc, offset }) => {
                self.number(4).date(utc.date).time(utc.time).signed((*offset).into())
            }
            Value::Text(text) => self.number(5).text(text.as_bytes()),
        };
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    #[inline]
    fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(6) {
            let byte = *self.0.split_off_first()?;
            number |= u64::from(byte & !MORE) << shift;
            if byte < MORE {
                return Some(number);
            }
        }
        None
    }

    #[inline]
    fn signed(&mut self) -> Option<i64> {
        self.number().map(|number| (number >> 1) as i64 ^ -((number & 1) as i64))
    }

    fn text(&mut self) -> Option<impl Iterator<Item = u8> + use<'a>> {
        let length = self.number()? as usize;
        let bytes = self.0.split_off(..length)?.iter();
        Some(bytes.map(|&byte| if byte == BREAK { b'\n' } else { byte }))
    }

    fn string(&mut self) -> Option<String> {
        String::from_utf8(self.text()?.collect()).ok()
    }

    fn date(&mut self) -> Option<Date> {
        let year = self.signed()? as i32;
        Some(Date { year, month: self.number()? as u8, day: self.number()? as u8 })
    }

    fn time(&mut self) -> Option<Time> {
        Some(Time { second: self.number()? as u32, nano: self.number()? as u32 })
    }

    fn datetime(&mut self) -> Option<DateTime> {
        Some(DateTime { date: self.date()?, time: self.time()? })
    }

    fn value(&mut self) -> Option<Value> {
        Some(match self.number()? {
            0 => {
                let low = i128::from(self.signed()?);
                Value::Int(low.wrapping_add(i128::from(self.signed()?) << 64))
            }
            1 => Value::Date(self.date()?),
            2 => Value::Time(self.time()?),
            3 => Value::DateTime(self.datetime()?),
            4 => Value::Stamp(Stamp { utc: self.datetime()?, offset: self.signed()? as i32 }),
            5 => Value::Text(self.string()?),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::{Named, Shape};

    const ONE: [Named; 1] = [Named { name: "it", shape: Shape::Text, default: None }];

    fn lines(text: &Text) -> impl Iterator<Item = &[u8]> {
        text.0.strip_suffix(b"\n").unwrap().split(|&byte| byte == b'\n')
    }

    #[test]
    fn every_value_comes_back_over_as_many_lines_as_it_takes() {
        let at = DateTime { date: Date::MIN, time: Time { second: 86_399, nano: 1_999_999_999 } };
        let numbers = [0, 10, -1, 63, 64, 1 << 63, -(1 << 63), 1 << 64, i128::MIN, i128::MAX];
        let mut values = Vec::from_iter(numbers.map(Value::Int));
        values.extend([Value::Date(Date::MAX), Value::Time(at.time), Value::DateTime(at)]);
        values.push(Value::Stamp(Stamp { utc: at, offset: -86_399 }));
        values.extend(["", "a\n\u{ff}; ", &"x".repeat(FULL)].map(Value::from));
        let sent = Vec::from_iter(values.iter().cycle().take(1000).cloned());

        let (mut text, mut cases, mut read) = (Text::default(), Cases::default(), Vec::new());
        write_cases(7, "toy.echo", &ONE, sent.chunks(1), &mut text);
        for line in lines(&text) {
            cases.read(line).unwrap();
            assert_eq!((cases.id, &*cases.op), (7 + read.len() as u64, "toy.echo"));
            assert_eq!((cases.count, &cases.layout), (cases.values.len(), &layout(&ONE)));
            read.append(&mut cases.values);
            assert!(cases.read(&line[..line.len() - 1]).is_none());
        }
        assert_eq!(read, sent);
    }

    #[test]
    fn outcomes_come_back_only_under_their_own_id() {
        let (mut sent, mut read, mut text) = <(Outcomes, Outcomes, Text)>::default();
        for (kind, length) in Kind::ALL.into_iter().zip([0, 1, FULL, 2, FULL, 3]) {
            sent.push(OutcomeRef { kind, text: "\n".repeat(length).as_bytes() });
        }
        write_outcomes(1, &sent, &mut text);
        for line in lines(&text) {
            let id = 1 + read.kinds().len() as u64;
            assert_eq!(read_outcomes(line, id + 1, &mut read), None);
            assert!(read_outcomes(line, id, &mut read) > Some(0));
        }
        assert!(read.same_as(&sent));
    }
}
