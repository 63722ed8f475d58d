//! Integers of a defined operation that together spell a date or a time.
//!
//! Drawn one by one, a day, a month and a year would seldom be a 29 February, or any date at all.

use timeproof_kit::shape::Shape;
use timeproof_kit::value::{Stamp, Text, Value};

use crate::types::Draw;
use crate::types::text::strftime::print;

/// The strftime format of a number, and the words in a parameter's name that stand for it.
const NAMES: [(&str, &[&str]); 12] = [
    ("%j", &["ordinal", "yday", "doy", "day_of_year"]),
    ("%u", &["weekday", "wday", "dow", "day_of_week"]),
    ("%V", &["week"]),
    ("%d", &["day", "mday", "dom", "dd", "d"]),
    ("%m", &["month", "mon", "mo", "mm", "m"]),
    ("%Y", &["year", "yr", "yyyy", "y"]),
    ("%H", &["hour", "hr", "hh", "h"]),
    ("%M", &["minute", "min", "mi"]),
    ("%S", &["second", "sec", "ss", "s"]),
    ("%s%3f", &["millis", "ms"]),
    ("%s", &["timestamp", "ts", "epoch", "unix", "time", "t"]),
    ("%Y%m%d", &["date", "ymd", "yyyymmdd"]),
];
/// What numbers may be whose names say nothing, in their order.
const ORDERS: [&[&str]; 7] = [
    &["%Y", "%m", "%d", "%H", "%M", "%S"],
    &["%Y", "%m", "%d", "%H", "%M", "%S"],
    &["%Y", "%m", "%d", "%Y", "%m", "%d"],
    &["%d", "%m", "%Y", "%H", "%M", "%S"],
    &["%m", "%d", "%Y", "%H", "%M", "%S"],
    &["%H", "%M", "%S"],
    &["%Y", "%j"],
];
/// The ways in which one number holds several fields.
const PACKED: [&str; 8] =
    ["%Y%m%d", "%Y%m%d", "%Y%m%d", "%Y%m", "%Y%j", "%Y%m%d%H%M%S", "%H%M%S", "%H%M"];

impl Draw<'_> {
    /// Often makes the integers among `args` the fields of a drawn date, or just miss being so.
    pub(crate) fn spell_dates(&mut self, args: &mut [Value]) {
        let params = self.params;
        let is_number = |at: &usize| matches!(params[*at].ty.shape, Shape::Int(..));
        let numbers = Vec::from_iter((0..params.len()).filter(is_number));
        if numbers.is_empty() {
            return;
        }
        let mut named: Vec<(usize, &str)> = Vec::new();
        for &at in &numbers {
            match (format_named(params[at].name), named.last()) {
                (Some("%m"), Some((_, "%H"))) => named.push((at, "%M")),
                (format, _) => named.extend(format.map(|format| (at, format))),
            }
        }
        let fields = match self.below(100) {
            0..40 if !named.is_empty() => named,
            15..55 if numbers.len() > 1 => {
                let first = if self.chance(60) { 0 } else { self.below(numbers.len() - 1) };
                numbers[first..].iter().copied().zip(self.pick(&ORDERS).iter().copied()).collect()
            }
            _ => return,
        };
        let (missed, mut date) = (self.below(6 * fields.len()), None);
        for (turn, &(at, format)) in fields.iter().enumerate() {
            // A field that comes again is of another date.
            let (stamp, begun) = match date {
                Some((stamp, begun)) if fields[begun..turn].iter().any(|it| it.1 == format) => {
                    (self.another_stamp(stamp), turn)
                }
                Some(date) => date,
                None => (self.four_digit_stamp(), turn),
            };
            date = Some((stamp, begun));
            let step = if turn == missed { self.sign() } else { 0 };
            let (least, most) = params[at].ty.shape.limits().unwrap_or_default();
            let number = printed(format, stamp).map(|it| it + step);
            if let Some(number) = number.filter(|it| (least..=most).contains(it)) {
                args[at] = Value::Int(number);
            }
        }
    }

    /// A date or a time as one number, such as 20240229.
    pub(super) fn packed(&mut self) -> Option<i128> {
        printed(self.pick(&PACKED), self.four_digit_stamp())
    }
}

fn printed(format: &str, stamp: Stamp) -> Option<i128> {
    let mut out = Text::default();
    print(format, stamp, &mut out);
    out.as_str().parse().ok()
}

/// That of `year`, `start_year`, `startYear`, `from.year` or `year2`. A plural is a count, and has none.
fn format_named(name: &str) -> Option<&'static str> {
    let mut words = String::from("_");
    for (at, letter) in name.rsplit('.').next()?.char_indices() {
        if letter.is_uppercase() && at > 0 && name.contains(char::is_lowercase) {
            words.push('_');
        }
        words.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { '_' });
    }
    words.push('_');
    let has = |word: &&str| words.contains(&format!("_{word}_"));
    NAMES.iter().find(|(_, names)| names.iter().any(has)).map(|it| it.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_says_which_field_a_number_is() {
        for name in ["year", "start_year", "startYear", "YEAR", "from.y", "y2"] {
            assert_eq!(format_named(name), Some("%Y"), "{name}");
        }
        assert_eq!(format_named("day_of_month"), Some("%d"));
        assert_eq!(format_named("dayOfYear"), Some("%j"));
        assert_eq!(format_named("timestamp_ms"), Some("%s%3f"));
        for name in ["years", "n", "year.0", "holiday"] {
            assert_eq!(format_named(name), None, "{name}");
        }
    }
}
