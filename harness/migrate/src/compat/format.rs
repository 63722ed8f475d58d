//! chrono's strftime formats.

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
pub const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The specifiers that stand for other text.
const SHORTHANDS: [(&str, &str); 12] = [
    ("D", "%m/%d/%y"),
    ("x", "%m/%d/%y"),
    ("F", "%Y-%m-%d"),
    ("v", "%e-%b-%Y"),
    ("R", "%H:%M"),
    ("T", "%H:%M:%S"),
    ("X", "%H:%M:%S"),
    ("r", "%I:%M:%S %p"),
    ("c", "%a %b %e %H:%M:%S %Y"),
    ("h", "%b"),
    ("t", "\t"),
    ("n", "\n"),
];
const NAMED: &str = "a A b B p P .f .3f .6f .9f 3f 6f 9f Z z :z ::z :::z #z +";

/// One part of a format.
#[derive(Clone, Copy)]
pub enum Item {
    Literal(char),
    /// Its letter, and its padding: `0`, `_` or `-`.
    Number(char, char),
    /// Any other specifier, without its `%`.
    Named(&'static str),
}

/// The usual digits of a number.
pub fn width(letter: char) -> usize {
    match letter {
        'q' | 'w' | 'u' => 1,
        'j' => 3,
        'Y' | 'G' => 4,
        'f' | 's' => 9,
        _ => 2,
    }
}

/// `None` if chrono refuses the format.
pub fn items(format: &str) -> Option<Vec<Item>> {
    let (mut all, mut chars) = (Vec::new(), format.chars());
    while let Some(first) = chars.next() {
        let rest = chars.as_str();
        if first != '%' || rest.starts_with('%') {
            all.push(Item::Literal(if first == '%' { chars.next()? } else { first }));
        } else if let Some(name) = NAMED.split(' ').find(|it| rest.starts_with(it)) {
            all.push(Item::Named(name));
            chars = rest[name.len()..].chars();
        } else if let Some((_, long)) = SHORTHANDS.iter().find(|it| rest.starts_with(it.0)) {
            all.extend(items(long)?);
            chars.next();
        } else {
            let flag = rest.starts_with(['0', '_', '-']).then(|| chars.next()).flatten();
            let (letter, usual) = match chars.next()? {
                'e' => ('d', '_'),
                'k' => ('H', '_'),
                'l' => ('I', '_'),
                's' => ('s', '-'),
                letter if "YCyGgVqmdjUWwuHIMSf".contains(letter) => (letter, '0'),
                _ => return None,
            };
            all.push(Item::Number(letter, flag.unwrap_or(usual)));
        }
    }
    Some(all)
}
