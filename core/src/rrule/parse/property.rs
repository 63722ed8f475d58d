//! Splits a line into its parameters and its value.

use super::Result;
use super::lines::Line;
use crate::rrule::RecurrenceErrorKind::InvalidSyntax;

pub(super) struct Property<'a> {
    pub line: &'a Line,
    pub tzid: Option<&'a str>,
    pub value_type: Option<&'a str>,
    pub range: Option<&'a str>,
    pub value: &'a str,
}

impl<'a> Property<'a> {
    pub fn of(line: &'a Line) -> Result<Property<'a>> {
        let mut property =
            Property { line, tzid: None, value_type: None, range: None, value: line.text() };
        if line.is_bare_rule {
            return Ok(property);
        }
        let mut rest = line.split().1;
        while let Some(parameters) = rest.strip_prefix(';') {
            let end = end_of_parameter(parameters).ok_or_else(|| {
                line.fault_at(parameters, InvalidSyntax, "expected a parameter, then `:`")
            })?;
            property.add(parameters[..end].trim())?;
            rest = &parameters[end..];
        }
        // The outline has checked that `:` or `;` follows the name.
        property.value = rest[1..].trim();
        Ok(property)
    }

    fn add(&mut self, parameter: &'a str) -> Result<()> {
        let fault = |cause| Err(self.line.fault_at(parameter, InvalidSyntax, cause));
        let (slot, value) = match parameter.split_once('=') {
            Some((name, value)) if name.trim().eq_ignore_ascii_case("TZID") => {
                (&mut self.tzid, value)
            }
            Some((name, value)) if name.trim().eq_ignore_ascii_case("VALUE") => {
                (&mut self.value_type, value)
            }
            Some((name, value)) if name.trim().eq_ignore_ascii_case("RANGE") => {
                (&mut self.range, value)
            }
            None if !parameter.is_empty() => return fault("expected a parameter as NAME=VALUE"),
            _ => return Ok(()),
        };
        let value = value.trim().trim_matches('"').trim();
        if value.is_empty() || value.contains(|c: char| c == '"' || c.is_control()) {
            return fault("expected a value with no quotes or control characters inside");
        }
        match slot.replace(value) {
            Some(earlier) if earlier != value => fault("this parameter is given twice"),
            _ => Ok(()),
        }
    }
}

/// The first `;` or `:` outside quotes. Brackets hide a colon too, because Outlook has written
/// `TZID=(UTC+01:00) Amsterdam` without quotes.
fn end_of_parameter(text: &str) -> Option<usize> {
    let mut closer = None;
    text.bytes().position(|byte| {
        match (closer, byte) {
            (None, b';' | b':') => return true,
            (None, b'"') => closer = Some(b'"'),
            (None, b'(') => closer = Some(b')'),
            _ => closer = closer.filter(|&closer| closer != byte),
        }
        false
    })
}
