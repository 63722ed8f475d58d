//! Which operations offer one function.

/// Words of an operation's name that say on which type, or in which style, one function is offered.
const VARIANT_WORDS: [&str; 26] = [
    "checked",
    "try",
    "opt",
    "option",
    "naive",
    "utc",
    "fixed",
    "zone",
    "shift",
    "mapped",
    "date",
    "time",
    "datetime",
    "stamp",
    "instant",
    "assign",
    "signed",
    "delta",
    "std",
    "refs",
    "ref",
    "items",
    "and",
    "remainder",
    "f32",
    "f64",
];
/// The words that name the function behind an operation: `add days` for `offset.checked_sub_days`.
pub fn family(op: &str) -> String {
    let name = op.split_once('.').map_or(op, |(_, name)| name);
    let words = name
        .strip_prefix("day_")
        .unwrap_or(name)
        .split('_')
        .filter(|word| !VARIANT_WORDS.contains(word));
    let words = words.map(|word| match word {
        "sub" => "add",
        "weeks" if name.starts_with("iter_") => "days",
        "milliseconds" | "microseconds" | "nanoseconds" if name.starts_with("ts_") => "seconds",
        other => other,
    });
    let words: Vec<_> = words.collect();
    // Each type has its own `Debug`, `cmp` and so on.
    let is_trait = matches!(
        words[..],
        [] | ["debug" | "padded" | "eq" | "cmp" | "hash" | "default" | "min" | "max"]
            | ["to", "string"]
    );
    // A zone's `ymd` is a date's `from_ymd`.
    let words = match words[..] {
        ["from", "ymd" | "yo" | "isoywd"] => &words[1..],
        // Each of these makes a value from the same parsed fields.
        ["to", "with", "timezone" | "offset"] => &words[..1],
        _ => &words,
    };
    if is_trait { op.replace("padded", "to_string") } else { words.join(" ") }
}
