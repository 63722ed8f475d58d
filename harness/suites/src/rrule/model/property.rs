//! The lines of a text. Those that the manual does not speak of are declined.

use super::{BAD_SYNTAX, ODD_TEXT, Stop, require};

/// A line, in upper case but for its parameters.
pub struct Property {
    pub name: String,
    parameters: String,
    pub value: String,
    /// The value in its own letter case.
    pub text: String,
}

pub fn unfolded(text: &str) -> String {
    let mut lines = String::with_capacity(text.len());
    let rows = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
    for row in rows.filter(|row| !row.trim().is_empty()) {
        match row.strip_prefix([' ', '\t']) {
            _ if lines.is_empty() => lines += row,
            Some(rest) => lines += rest,
            None => lines.extend(["\n", row]),
        }
    }
    lines
}

impl Property {
    pub fn read(line: &str, is_bare: bool) -> Result<Property, Stop> {
        let end = line.find([':', ';', '=']).ok_or(if is_bare { BAD_SYNTAX } else { ODD_TEXT })?;
        let (name, rest) = line.split_at(end);
        let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        require(is_name && !name.is_empty() && line == line.trim(), ODD_TEXT)?;
        let (name, (parameters, value)) = match rest.starts_with('=') {
            true => require(is_bare, ODD_TEXT).map(|()| ("RRULE", ("", line)))?,
            false => (name, rest.split_once(':').ok_or(ODD_TEXT)?),
        };
        let text = value.trim().into();
        let (name, value) = (name.to_ascii_uppercase(), value.trim().to_ascii_uppercase());
        let is_plain =
            parameters.is_empty() || !["BEGIN", "END", "RRULE", "EXRULE"].contains(&&*name);
        require(is_plain, ODD_TEXT)?;
        Ok(Property { name, parameters: parameters.into(), value, text })
    }

    pub fn parameter(&self, wanted: &str) -> Result<Option<&str>, Stop> {
        let mut found = None;
        for parameter in self.parameters.split(';').filter(|parameter| !parameter.is_empty()) {
            let (name, value) = parameter.split_once('=').ok_or(ODD_TEXT)?;
            let unquoted = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
            let value = unquoted.unwrap_or(value);
            // A quote or a bracket may hide the colon at which the line was split.
            let is_plain = |text: &str| !text.contains(['"', '(']) && text == text.trim();
            require(!value.is_empty() && is_plain(name) && is_plain(value), ODD_TEXT)?;
            if name.eq_ignore_ascii_case(wanted) {
                // RFC 5545, section 3.1.
                require(!value.contains(char::is_control), BAD_SYNTAX)?;
                require(found.replace(value).is_none(), ODD_TEXT)?;
            }
        }
        Ok(found)
    }
}
