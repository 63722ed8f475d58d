//! The lines of an event. Text that the manual does not speak of is declined.

use std::fmt::{self, Display, Formatter};

use super::rule::Rule;
use super::written::Written;
use super::{BAD_DATE, BAD_SYNTAX, PAST_A_LIMIT, Stop, UNKNOWN_ZONE, require};
use crate::tzdata;

const ODD_TEXT: Stop = Stop::Declined("the model does not read such text");
const EVENTS: [&str; 3] = ["VEVENT", "VTODO", "VJOURNAL"];
const READ: [&str; 5] = ["DTSTART", "RRULE", "EXRULE", "RDATE", "EXDATE"];

pub struct Event {
    pub start: Written,
    pub rules: Vec<Rule>,
    pub excluded_rules: Vec<Rule>,
    pub dates: Vec<Written>,
    pub excluded_dates: Vec<Written>,
}

/// A line, in upper case but for its parameters.
struct Property {
    name: String,
    parameters: String,
    value: String,
}

impl Event {
    pub fn read(text: &str) -> Result<Event, Stop> {
        match Event::with_iana_zones(text) {
            Err(UNKNOWN_ZONE) if unfolded(text).to_ascii_uppercase().contains("VTIMEZONE") => {
                Err(Stop::Declined("the model does not read a VTIMEZONE"))
            }
            read => read,
        }
    }

    fn with_iana_zones(text: &str) -> Result<Event, Stop> {
        let properties = properties(text)?;
        let named = |name| properties.iter().filter(move |property| property.name == name);
        let start = named("DTSTART").next().ok_or(Stop::Rejected("MissingStart"))?;
        require(named("DTSTART").count() == 1, BAD_SYNTAX)?;
        let start = start.written(&start.value)?;
        require(named("RRULE").chain(named("EXRULE")).count() <= 256, PAST_A_LIMIT)?;
        let rules = |name| -> Result<Vec<_>, Stop> {
            named(name).map(|property| Rule::read(&property.value, &start)).collect()
        };
        let dates = |name| -> Result<Vec<_>, Stop> {
            named(name).flat_map(|property| property.dates(&start)).collect()
        };
        Ok(Event {
            rules: rules("RRULE")?,
            excluded_rules: rules("EXRULE")?,
            dates: dates("RDATE")?,
            excluded_dates: dates("EXDATE")?,
            start,
        })
    }
}

fn unfolded(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace('\r', "\n");
    let rows: Vec<_> = text.lines().filter(|row| !row.trim().is_empty()).collect();
    rows.join("\n").replace("\n\t", "\n ").replace("\n ", "")
}

/// The properties of the one event that bear on its recurrence.
fn properties(text: &str) -> Result<Vec<Property>, Stop> {
    let text = unfolded(text);
    let (mut properties, mut open, mut events) = (Vec::new(), Vec::new(), 0);
    for line in text.lines() {
        let property = Property::read(line, open.is_empty())?;
        let is_of_event = open.last().is_none_or(|name: &String| EVENTS.contains(&name.as_str()));
        match property.name.as_str() {
            "BEGIN" => {
                events += usize::from(EVENTS.contains(&property.value.as_str()));
                open.push(property.value);
                require(events <= 1 && open.len() <= 16, PAST_A_LIMIT)?;
            }
            "END" => require(open.pop() == Some(property.value), BAD_SYNTAX)?,
            name if READ.contains(&name) && is_of_event => {
                require(line.bytes().all(|byte| byte.is_ascii_graphic()), ODD_TEXT)?;
                properties.push(property);
            }
            // Whether a bare line is a property at all is for RFC 5545's long list to say.
            name => require(!open.is_empty() || name.starts_with("X-"), ODD_TEXT)?,
        }
    }
    require(open.is_empty(), BAD_SYNTAX).map(|()| properties)
}

impl Property {
    fn read(line: &str, is_bare: bool) -> Result<Property, Stop> {
        let end = line.find([':', ';', '=']).ok_or(BAD_SYNTAX)?;
        let (name, rest) = line.split_at(end);
        let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        require(is_name && !name.is_empty() && line == line.trim(), ODD_TEXT)?;
        let (name, (parameters, value)) = match rest.starts_with('=') {
            true => require(is_bare, BAD_SYNTAX).map(|()| ("RRULE", ("", line)))?,
            false => (name, rest.split_once(':').ok_or(ODD_TEXT)?),
        };
        let (name, value) = (name.to_ascii_uppercase(), value.trim().to_ascii_uppercase());
        let is_plain =
            parameters.is_empty() || !["BEGIN", "END", "RRULE", "EXRULE"].contains(&&*name);
        require(is_plain, ODD_TEXT)?;
        Ok(Property { name, parameters: parameters.into(), value })
    }

    fn parameter(&self, wanted: &str) -> Result<Option<&str>, Stop> {
        let mut found = None;
        for parameter in self.parameters.split(';').filter(|parameter| !parameter.is_empty()) {
            let (name, value) = parameter.split_once('=').ok_or(ODD_TEXT)?;
            let unquoted = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
            let value = unquoted.unwrap_or(value);
            // A quote or a bracket may hide the colon at which the line was split.
            let is_plain = |text: &str| !text.contains(['"', '(']);
            require(!value.is_empty() && is_plain(name) && is_plain(value), ODD_TEXT)?;
            if name.eq_ignore_ascii_case(wanted) {
                require(found.replace(value).is_none(), ODD_TEXT)?;
            }
        }
        Ok(found)
    }

    fn written(&self, text: &str) -> Result<Written, Stop> {
        let (value_type, tzid) = (self.parameter("VALUE")?, self.parameter("TZID")?);
        let written = Written::read(text)?;
        match value_type.map(str::to_ascii_uppercase).as_deref() {
            None | Some("DATE-TIME" | "PERIOD") => {}
            Some("DATE") if written.time.is_none() => {}
            Some(_) => return Err(BAD_DATE),
        }
        let Some(name) = tzid else { return Ok(written) };
        if written.is_utc {
            let names = ["UTC", "ETC/UTC", "GMT", "ETC/GMT"];
            return require(names.contains(&&*name.to_ascii_uppercase()), BAD_DATE)
                .map(|()| written);
        }
        require(!name.starts_with('/'), ODD_TEXT)?;
        tzdata::tzif(name).ok_or(UNKNOWN_ZONE)?;
        Ok(Written { tzid: Some(name.into()), ..written })
    }

    fn dates(&self, start: &Written) -> impl Iterator<Item = Result<Written, Stop>> {
        let odd_parameter = self.parameter("VALUE").and(self.parameter("TZID")).err();
        let dates = self.value.split(',').filter(|item| !item.is_empty()).map(|item| {
            let period = item.split_once('/').filter(|_| self.name == "RDATE");
            if let Some((_, end)) = period {
                require(is_hours(end) || Written::read(end).is_ok(), ODD_TEXT)?;
            }
            let date = self.written(period.map_or(item, |(start, _)| start))?;
            require(start.time.is_some() || !date.is_utc || date.time == Some(0), BAD_DATE)?;
            Ok(date)
        });
        odd_parameter.map(Err).into_iter().chain(dates)
    }
}

/// Whether this is a duration such as `PT2H`.
fn is_hours(text: &str) -> bool {
    text.starts_with("PT")
        && text.ends_with('H')
        && text.len() == 4
        && text[2..3].parse::<u8>().is_ok()
}

impl Display for Event {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "DTSTART{}", self.start.with_parameters())?;
        for (name, rules) in [("RRULE", &self.rules), ("EXRULE", &self.excluded_rules)] {
            rules.iter().try_for_each(|rule| write!(f, "\n{name}:{rule}"))?;
        }
        for (name, dates) in [("RDATE", &self.dates), ("EXDATE", &self.excluded_dates)] {
            dates.iter().try_for_each(|date| write!(f, "\n{name}{}", date.with_parameters()))?;
        }
        Ok(())
    }
}
