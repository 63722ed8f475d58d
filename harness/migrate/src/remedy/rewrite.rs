//! A format of chrono's in another library's terms. These are only guesses until they are proved.

use timeproof_engine::types::text::strftime::{Token, tokens};

/// What chrono's shorthands stand for, where jiff reads them otherwise or not at all.
const LONGHAND: [(&str, &str); 5] = [
    ("%c", "%a %b %e %H:%M:%S %Y"),
    ("%r", "%I:%M:%S %p"),
    ("%v", "%e-%b-%Y"),
    ("%x", "%m/%d/%y"),
    ("%X", "%H:%M:%S"),
];

const COMPONENTS: [(&str, &str); 37] = [
    ("%Y", "[year]"),
    ("%y", "[year repr:last_two]"),
    ("%G", "[year base:iso_week]"),
    ("%m", "[month]"),
    ("%b", "[month repr:short case_sensitive:false]"),
    ("%h", "[month repr:short case_sensitive:false]"),
    ("%B", "[month repr:long case_sensitive:false]"),
    ("%d", "[day]"),
    ("%e", "[day padding:space]"),
    ("%j", "[ordinal]"),
    ("%a", "[weekday repr:short case_sensitive:false]"),
    ("%A", "[weekday case_sensitive:false]"),
    ("%w", "[weekday repr:sunday one_indexed:false]"),
    ("%u", "[weekday repr:monday]"),
    ("%U", "[week_number repr:sunday]"),
    ("%W", "[week_number repr:monday]"),
    ("%V", "[week_number]"),
    ("%H", "[hour]"),
    ("%k", "[hour padding:space]"),
    ("%I", "[hour repr:12]"),
    ("%l", "[hour repr:12 padding:space]"),
    ("%p", "[period case_sensitive:false]"),
    ("%P", "[period case:lower case_sensitive:false]"),
    ("%M", "[minute]"),
    ("%S", "[second]"),
    ("%f", "[subsecond digits:9]"),
    ("%3f", "[subsecond digits:3]"),
    ("%6f", "[subsecond digits:6]"),
    ("%9f", "[subsecond digits:9]"),
    ("%.3f", ".[subsecond digits:3]"),
    ("%.6f", ".[subsecond digits:6]"),
    ("%.9f", ".[subsecond digits:9]"),
    ("%s", "[unix_timestamp]"),
    ("%z", "[offset_hour sign:mandatory][offset_minute]"),
    ("%:z", "[offset_hour sign:mandatory]:[offset_minute]"),
    ("%%", "%"),
    ("%n", "\n"),
];

pub fn jiff_printing(format: &str) -> Option<String> {
    let more = [("%f", "%9f"), ("%C", "%02C")];
    Some(replaced(format, &[&LONGHAND[..], &more].concat())).filter(|it| it != format)
}

pub fn jiff_parsing(format: &str) -> Option<String> {
    Some(replaced(format, &LONGHAND)).filter(|it| it != format)
}

/// A format description of version 2, if time has a component for each specifier.
pub fn time_description(format: &str) -> Option<String> {
    let more = [("%D", "%m/%d/%y"), ("%F", "%Y-%m-%d"), ("%R", "%H:%M"), ("%T", "%H:%M:%S")];
    let format = replaced(format, &[&LONGHAND[..], &more].concat());
    let parts = tokens(&format).map(|(token, text)| match token {
        Token::Literal('[' | ']' | '\\') => Some(format!("\\{text}")),
        Token::Literal(_) => Some(text.into()),
        Token::Specifier(_, None) => lookup(&COMPONENTS, text).map(String::from),
        Token::Specifier(_, Some(flag)) => {
            let component = lookup(&COMPONENTS, &text.replacen(flag, "", 1))?;
            let is_number = text.ends_with(|it| "YyGmdejUWVHkIlMS".contains(it));
            let start = component.trim_end_matches(']').trim_end_matches(" padding:space");
            let padding = ["zero", "space", "none"]["0_-".find(flag)?];
            is_number.then(|| format!("{start} padding:{padding}]"))
        }
        Token::Broken => None,
    });
    parts.collect()
}

fn replaced(format: &str, table: &[(&str, &'static str)]) -> String {
    tokens(format).map(|(_, text)| lookup(table, text).unwrap_or(text)).collect()
}

fn lookup(table: &[(&str, &'static str)], specifier: &str) -> Option<&'static str> {
    table.iter().find(|(it, _)| *it == specifier).map(|(_, other)| *other)
}
