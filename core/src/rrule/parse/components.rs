//! Follows `BEGIN` and `END`, and keeps of each event and zone the lines that bear on time.

use alloc::{format, string::String, vec, vec::Vec};

use super::lines::Line;
use super::property::Property;
use super::{Result, digits, is_extension, is_one_of};
use crate::rrule::RecurrenceErrorKind::{InvalidSyntax, Unsupported};
use crate::rrule::event::Kind;

/// Real components nest three or four deep.
const MAX_DEPTH: usize = 16;

/// What RFC 5545 allows in an event or a to-do, and `EXRULE` from RFC 2445.
#[rustfmt::skip]
const PROPERTIES: [&str; 36] = [
    "ATTACH", "ATTENDEE", "CATEGORIES", "CLASS", "COMMENT", "COMPLETED", "CONTACT", "CREATED",
    "DESCRIPTION", "DTEND", "DTSTAMP", "DTSTART", "DUE", "DURATION", "EXDATE", "EXRULE", "GEO",
    "LAST-MODIFIED", "LOCATION", "ORGANIZER", "PERCENT-COMPLETE", "PRIORITY", "RDATE",
    "RECURRENCE-ID", "RELATED-TO", "REQUEST-STATUS", "RESOURCES", "RRULE", "SEQUENCE", "STATUS",
    "SUMMARY", "TRANSP", "UID", "URL", "BEGIN", "END",
];

/// The properties that say when something starts. A broken one is never passed over.
const STARTS: [&str; 9] = [
    "DTSTART",
    "RRULE",
    "EXRULE",
    "RDATE",
    "EXDATE",
    "RECURRENCE-ID",
    "TZID",
    "TZOFFSETFROM",
    "TZOFFSETTO",
];
const COMPONENTS: [&str; 7] =
    ["VCALENDAR", "VEVENT", "VTODO", "VJOURNAL", "VFREEBUSY", "VTIMEZONE", "VALARM"];
const DETAILS: [&str; 7] = ["UID", "DTEND", "DUE", "DURATION", "SEQUENCE", "STATUS", "TRANSP"];
const RULE_PARTS: [&str; 5] = ["FREQ", "UNTIL", "COUNT", "INTERVAL", "WKST"];

pub(super) struct Component {
    pub kind: Kind,
    /// The row of its `BEGIN`.
    pub row: usize,
    pub lines: Vec<Line>,
    /// Its calendar's place in [`Outline::home_zones`].
    pub calendar: usize,
}

pub(super) struct Outline {
    pub events: Vec<Component>,
    /// Each `VTIMEZONE`, from its `BEGIN` to its `END`.
    pub zones: Vec<Vec<Line>>,
    /// The `X-WR-TIMEZONE` of each `VCALENDAR`, after a first that is for what stands outside any.
    pub home_zones: Vec<Option<Line>>,
}

/// A component whose `END` is still to come.
struct Open {
    name: String,
    /// Its `BEGIN`, and then its own lines.
    lines: Vec<Line>,
}

impl Outline {
    pub fn of(lines: impl Iterator<Item = Line>) -> Result<Outline> {
        let mut outline = Outline { events: Vec::new(), zones: Vec::new(), home_zones: vec![None] };
        let (mut open, mut bare) = (Vec::<Open>::new(), Vec::new());
        for line in lines {
            if !is_property(&line, open.is_empty())? {
                continue;
            }
            if line.is("BEGIN") || line.is("END") {
                outline.begin_or_end(line, &mut open)?;
            } else if line.is("X-WR-TIMEZONE") && open.len() <= 1 {
                let last = outline.home_zones.len() - 1;
                outline.home_zones[last] = Some(line);
            } else if STARTS.iter().chain(&DETAILS).any(|name| line.is(name)) {
                open.last_mut().map_or(&mut bare, |open| &mut open.lines).push(line);
            }
        }
        if let Some(open) = open.pop() {
            return Err(open.lines[0].fault(InvalidSyntax, "BEGIN has no END"));
        }
        if outline.events.is_empty() && outline.home_zones.len() == 1 {
            outline.events.push(Component { kind: Kind::Bare, row: 1, lines: bare, calendar: 0 });
        } else if let Some(line) = bare.iter().find(|it| STARTS.iter().any(|name| it.is(name))) {
            return Err(line.fault(InvalidSyntax, "this stands outside the text's events"));
        }
        Ok(outline)
    }

    fn begin_or_end(&mut self, line: Line, open: &mut Vec<Open>) -> Result<()> {
        let name = Property::of(&line)?.value.to_ascii_uppercase();
        if line.is("BEGIN") {
            if open.len() == MAX_DEPTH {
                let cause = format!("components nest more than {MAX_DEPTH} deep");
                return Err(line.fault(Unsupported, cause));
            }
            self.home_zones.extend((name == "VCALENDAR").then_some(None));
            open.push(Open { name, lines: vec![line] });
            return Ok(());
        }
        // A name that is no component's is misspelt, and can only mean the innermost.
        let is_misspelt = name.starts_with('V') && open.len() > 1 && !COMPONENTS.contains(&&*name);
        let Some(Open { name, mut lines }) = open.pop_if(|open| open.name == name || is_misspelt)
        else {
            return Err(line.fault(InvalidSyntax, "END does not match the last BEGIN"));
        };
        if let Some(kind) = Kind::COMPONENTS.into_iter().find(|kind| kind.name() == name) {
            let (row, calendar) = (lines[0].number(), self.home_zones.len() - 1);
            self.events.push(Component { kind, row, lines, calendar });
            return Ok(());
        }
        lines.push(line);
        match open.last_mut() {
            _ if name == "VTIMEZONE" => self.zones.push(lines),
            Some(zone) if zone.name == "VTIMEZONE" => zone.lines.append(&mut lines),
            _ => {}
        }
        Ok(())
    }
}

/// Whether a line is well formed. Bare lines are often typed, and to pass over a misspelt `EXDATE`
/// would give a wrong answer, so each must be a known property. Programs write the components, with
/// any name, and leave line breaks in descriptions: there only a line about time must be sound.
fn is_property(line: &Line, is_bare: bool) -> Result<bool> {
    let (name, rest) = line.split();
    if is_bare && line.is_bare_rule {
        return Ok(true);
    }
    if name.is_empty() || !rest.starts_with([':', ';']) {
        if is_bare || is_about_time(line) {
            return Err(line.fault_at(rest, InvalidSyntax, "expected a property's name, then `:`"));
        }
        return Ok(false);
    }
    if is_bare && !is_extension(name) && !is_one_of(name, &PROPERTIES) {
        return Err(line.fault(InvalidSyntax, "not a property of an event"));
    }
    // A description may go on with `End: 5 pm`, but a component's name is a word.
    let value = rest[1..].trim_start();
    let is_prose = || value.contains(' ') || value.starts_with(|c: char| c.is_ascii_digit());
    Ok(is_bare || !(is_one_of(name, &["BEGIN", "END"]) && is_prose()))
}

/// Whether a broken line is a property that gives a start, or the rest of a rule or of a list of
/// dates whose fold has lost its space.
fn is_about_time(line: &Line) -> bool {
    let text = line.text().trim_start_matches([',', ';']);
    let first = text.split([',', 'T']).next().unwrap_or_default();
    let is_date = first.len() == 8 && digits(first).is_some();
    let part = text.split_once('=').map(|(part, _)| part);
    let is_part =
        |part: &str| is_one_of(part, &RULE_PARTS) || part.starts_with("BY") && !part.contains(' ');
    is_date || part.is_some_and(is_part) || is_one_of(line.split().0, &STARTS)
}
