//! Cuts Rust or Python source into its functions, constants and types, by its layout alone.

use super::syntax::Syntax;

/// The word after one of these is the name of what a line defines.
const DEFINING: [&str; 10] =
    ["def", "fn", "class", "struct", "enum", "const", "static", "mut", "type", "macro_rules"];
/// What lies under one of these is cut up further.
const OPENING: [&str; 8] = ["class", "impl", "mod", "trait", "if", "else", "try", "except"];
const IMPORTING: [&str; 3] = ["import", "from", "use"];
const QUALIFYING: [&str; 5] = ["pub", "crate", "super", "unsafe", "async"];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    /// Its own name, after that of its type if it has one.
    pub label: String,
    /// Code that has one of these words may run it.
    pub names: Vec<String>,
    /// Without comments and layout.
    pub code: String,
}

pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty())
}

/// All but the imports.
pub fn pieces(source: &str, syntax: Syntax) -> Vec<Piece> {
    // A docstring runs nothing, and may be indented in any way.
    let source =
        String::from_iter(source.trim_start_matches('\u{feff}').split("\"\"\"").step_by(2));
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = source.lines().filter(|it| syntax.says_something(it)).peekable();
    let (mut all, mut headers, mut decorators) = (Vec::new(), Vec::new(), String::new());
    while let Some(line) = lines.next() {
        headers.retain(|&header| indent(header) < indent(line));
        let mut code = syntax.code(line).unwrap_or_default().to_owned();
        let first = words(line).find(|it| !QUALIFYING.contains(it)).unwrap_or_default();
        let goes_on = |next: &&str| {
            indent(next) > indent(line)
                || next.trim_start().starts_with([')', ']', '}', '>'])
                || next.trim() == "where"
        };
        if OPENING.contains(&first) {
            headers.push(line);
        } else {
            while let Some(next) = lines.next_if(goes_on) {
                code.extend(["\n", syntax.code(next).unwrap_or_default()]);
            }
        }
        if code.trim_start().starts_with('@') || code.starts_with("#[") && code.ends_with(']') {
            decorators += &code;
        } else if !IMPORTING.contains(&first) {
            let code = std::mem::take(&mut decorators) + "\n" + &code;
            let header = headers.iter().rev().find(|&&it| it != line).copied();
            all.push(piece(line, header.unwrap_or_default(), code));
        }
    }
    all
}

/// The one that begins with `line`, and lies under `header`.
fn piece(line: &str, header: &str, code: String) -> Piece {
    let mut names = defined(line);
    let is_function = words(line).any(|it| it == "def" || it == "fn");
    if names.is_empty() {
        names.extend(words(line).next().filter(|it| !OPENING.contains(it) && *it != "pub"));
    }
    let own = names.first().copied().unwrap_or_default();
    let is_impl = words(header).any(|it| it == "impl");
    let types = match is_impl {
        true => words(header).filter(|it| it.starts_with(char::is_uppercase)).collect(),
        false => defined(header),
    };
    let label = Vec::from_iter(types.last().copied().into_iter().chain([own])).join(".");
    // An operator, a constructor or a field's default runs where the code names only its type.
    if own.starts_with("__") || is_impl && header.contains(" for ") || !is_function {
        names.extend(types);
    }
    Piece { label, names: names.into_iter().map(String::from).collect(), code }
}

fn defined(line: &str) -> Vec<&str> {
    let pairs = words(line).zip(words(line).skip(1));
    let named =
        pairs.filter(|(before, name)| DEFINING.contains(before) && !DEFINING.contains(name));
    named.map(|(_, name)| name).take(1).collect()
}
