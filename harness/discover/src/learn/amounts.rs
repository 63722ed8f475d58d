//! The amounts that a line of code spells with several numbers. A rule's edge lies at their sum.

const UNITS: [(&str, u64); 5] =
    [("week", 604_800), ("day", 86_400), ("hour", 3600), ("min", 60), ("sec", 1)];
/// What the numbers of a clock stand for, in their order.
const CLOCK: [u64; 3] = [3600, 60, 1];

/// A number, with the text between it and the one before.
pub struct Number {
    pub before: String,
    pub value: u64,
}

/// Each sum of products, as in `7 * 3600 + 1800`, and the seconds of each time or duration.
pub fn amounts_among(numbers: &[Number]) -> Vec<u64> {
    let is_operator = |it: &Number| ["*", "**", "+"].contains(&it.before.trim());
    let is_field = |it: &Number| it.before == ":" || it.before.starts_with(',');
    let sums = numbers.chunk_by(|_, next| is_operator(next)).filter(|it| it.len() > 1);
    let times = numbers.chunk_by(|_, next| is_field(next)).filter(|it| it.len() > 1);
    sums.filter_map(sum).chain(times.filter_map(seconds)).collect()
}

fn sum(numbers: &[Number]) -> Option<u64> {
    let power = |it: &[Number]| match it {
        [base, exponent] => base.value.checked_pow(exponent.value.try_into().ok()?),
        _ => Some(it[0].value),
    };
    let product = |term: &[Number]| {
        let mut factors = term.chunk_by(|_, next| next.before.trim() == "**").map(power);
        factors.try_fold(1_u64, |all, factor| all.checked_mul(factor?))
    };
    let mut terms = numbers.chunk_by(|_, next| next.before.trim() != "+").map(product);
    terms.try_fold(0_u64, |all, term| all.checked_add(term?))
}

/// As in `time(9, 30)`, `"09:30"` or `timedelta(days=1, hours=12)`.
fn seconds(fields: &[Number]) -> Option<u64> {
    let opening = fields[0].before.to_lowercase();
    let is_clock = fields[1].before == ":" || opening.contains("time") || opening.contains("hms");
    let unit = |(at, field): (usize, &Number)| {
        let keyword = field.before.trim_end().strip_suffix('=').unwrap_or_default();
        let keyword = keyword.trim_end().rsplit(|c: char| !c.is_alphabetic()).next()?;
        let named = UNITS.iter().find(|(name, _)| keyword.starts_with(name)).map(|it| it.1);
        let by_place = CLOCK.get(at).filter(|_| is_clock && field.value < 60).copied();
        named.or(by_place)?.checked_mul(field.value)
    };
    fields.iter().enumerate().map(unit).try_fold(0_u64, |all, it| all.checked_add(it?))
}
