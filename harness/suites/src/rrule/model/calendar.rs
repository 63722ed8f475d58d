//! The components of a text, and its zones.

use std::cell::OnceCell;

use timeproof_kit::value::Date;

use super::clock::Clock;
use super::event::Event;
use super::property::{Property, unfolded};
use super::written::Written;
use super::{BAD_SYNTAX, DAY, ODD_TEXT, PAST_A_LIMIT, Stop, UNKNOWN_ZONE, require};
use crate::tzdata;

const EVENTS: [&str; 3] = ["VEVENT", "VTODO", "VJOURNAL"];
const OTHERS: [&str; 4] = ["VCALENDAR", "VFREEBUSY", "VTIMEZONE", "VALARM"];
const TIMES: [&str; 6] = ["DTSTART", "RRULE", "EXRULE", "RDATE", "EXDATE", "RECURRENCE-ID"];
const WINDOWS: [(&str, &str); 2] = [
    ("W. Europe Standard Time", "Europe/Berlin"),
    ("Pacific Standard Time", "America/Los_Angeles"),
];

/// A component, or with no name what stands outside all.
#[derive(Default)]
pub struct Component {
    pub name: String,
    properties: Vec<Property>,
    pub inner: Vec<Component>,
}

#[derive(Default)]
pub struct Calendar {
    pub events: Vec<Event>,
    /// Its `X-WR-TIMEZONE`.
    pub home: Option<String>,
    pub has_components: bool,
    definitions: Vec<Component>,
    /// The year of the first start that is read. A definition is worked out around that.
    pub year: OnceCell<i32>,
}

impl Component {
    pub fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Property> {
        self.properties.iter().filter(move |property| property.name == name)
    }

    fn read(text: &str) -> Result<Component, Stop> {
        let mut open = vec![Component::default()];
        for line in unfolded(text).lines() {
            let is_bare = open.len() == 1;
            if !is_bare
                && line.contains(' ')
                && line.bytes().all(|it| it.is_ascii_lowercase() || it == b' ')
            {
                continue;
            }
            let property = Property::read(line, is_bare)?;
            let is_read = TIMES.contains(&&*property.name);
            let has_a_blank =
                || property.value.bytes().any(|it| matches!(it, b'\t'..=b'\r' | b' '));
            require(!is_read || line.is_ascii() && !has_a_blank(), ODD_TEXT)?;
            let is_word =
                || !property.value.contains(' ') && !property.value.starts_with(char::is_numeric);
            match property.name.as_str() {
                // It may be a description that goes on, as in `End: 5 pm`.
                "BEGIN" | "END" if !is_bare && !is_word() => return Err(ODD_TEXT),
                "BEGIN" => {
                    open.push(Component { name: property.value, ..Component::default() });
                    require(open.len() <= 17, PAST_A_LIMIT)?;
                }
                "END" => {
                    let name = property.value.as_str();
                    let is_known = EVENTS.contains(&name) || OTHERS.contains(&name);
                    let is_misspelt = open.len() > 2 && name.starts_with('V') && !is_known;
                    let ended = open
                        .pop_if(|it| !is_bare && it.name == name || is_misspelt)
                        .ok_or(BAD_SYNTAX)?;
                    open.last_mut().ok_or(BAD_SYNTAX)?.inner.push(ended);
                }
                name => {
                    // Whether a bare line is a property at all is for RFC 5545's long list to say.
                    require(!is_bare || is_read || name.starts_with("X-"), ODD_TEXT)?;
                    open.last_mut().ok_or(BAD_SYNTAX)?.properties.push(property);
                }
            }
        }
        open.pop().filter(|_| open.is_empty()).ok_or(BAD_SYNTAX)
    }
}

impl Calendar {
    pub fn read(text: &str) -> Result<Calendar, Stop> {
        let mut outer = Component::read(text)?;
        let is_bare = outer.inner.iter().all(|it| it.name == "VTIMEZONE");
        require(is_bare || outer.properties.is_empty(), ODD_TEXT)?;
        if let Some(whole) = outer.inner.pop_if(|it| it.name == "VCALENDAR") {
            require(outer.inner.is_empty(), ODD_TEXT)?;
            outer = whole;
        }
        let inner = std::mem::take(&mut outer.inner).into_iter();
        let (definitions, events): (Vec<_>, Vec<_>) = inner.partition(|it| it.name == "VTIMEZONE");
        let is_plain = |it: &Component| {
            EVENTS.contains(&&*it.name) && it.inner.iter().all(|it| it.name == "VALARM")
        };
        require(events.iter().all(is_plain), ODD_TEXT)?;
        let home = outer.named("X-WR-TIMEZONE").last().map(|it| it.text.clone());
        let mut calendar =
            Calendar { home, definitions, has_components: !is_bare, ..Calendar::default() };
        for component in if is_bare { vec![outer] } else { events } {
            let event = Event::read(&component, &calendar)?;
            calendar.events.extend(event);
        }
        calendar.find_days()?;
        Ok(calendar)
    }

    /// A definition serves any name but one that is exactly IANA's. One with no parts is none.
    fn definition(&self, name: &str) -> Option<&Component> {
        let is_it = |it: &&Component| it.named("TZID").any(|it| it.text.eq_ignore_ascii_case(name));
        let last = self.definitions.iter().rfind(is_it);
        last.filter(|it| !it.inner.is_empty() && !tzdata::names().contains(&name))
    }

    pub fn clock(&self, name: &str) -> Result<Clock, Stop> {
        if let Some(definition) = self.definition(name) {
            return Clock::defined(definition, self.year.get().copied().unwrap_or(2000));
        }
        let windows = WINDOWS.iter().find(|(known, _)| *known == name);
        let name = windows.map_or(name, |(_, zone)| zone);
        if name != "UTC" && tzdata::tzif(name).is_none() {
            let upper = name.to_ascii_uppercase();
            let may_be_a_label = upper.starts_with("UTC") || upper.starts_with("GMT");
            return Err(if may_be_a_label || name.contains(' ') || name.starts_with('/') {
                ODD_TEXT
            } else {
                UNKNOWN_ZONE
            });
        }
        Clock::of(name)
    }

    /// The names of the zones that its events use.
    fn zones_used(&self) -> impl Iterator<Item = &str> {
        self.events.iter().flat_map(Event::times).filter_map(|time| time.tzid.as_deref())
    }

    /// Turns each time in UTC of an all-day series into the date that it stands for.
    fn find_days(&mut self) -> Result<(), Stop> {
        if self.events.iter().all(|it| it.start.time.is_some() && it.replaces.is_none()) {
            return Ok(());
        }
        let defined = self.definitions.iter().flat_map(|it| it.named("TZID")).map(|it| &*it.text);
        let names = self.home.as_deref().into_iter().chain(self.zones_used()).chain(defined);
        let names: Vec<String> = names.map(String::from).collect();
        let has_days =
            |it: &Event| it.is_exported() && it.start.time.is_none() && it.replaces.is_none();
        let all_day: Vec<_> =
            self.events.iter().filter(|it| has_days(it)).map(|it| it.uid.clone()).collect();
        let mut events = std::mem::take(&mut self.events);
        for event in &mut events {
            let is_of_days =
                has_days(event) || event.replaces.is_some() && all_day.contains(&event.uid);
            for time in event.instances_named().filter(|time| is_of_days && time.is_utc) {
                let clocks = names.iter().map(|name| self.clock(name).map_err(|_| ODD_TEXT));
                let date = day_meant(time.local(), &clocks.collect::<Result<Vec<_>, _>>()?)?;
                *time = Written { date, time: None, is_utc: false, tzid: None };
            }
        }
        self.events = events;
        Ok(())
    }

    pub fn text(&self) -> Result<String, Stop> {
        let is_defined = self.zones_used().any(|name| self.definition(name).is_some());
        require(!is_defined, Stop::Declined("the model does not print a VTIMEZONE"))?;
        let mut text = String::new();
        for event in &self.events {
            if !event.is_exported() {
                return event.text();
            }
            text += &format!("BEGIN:{0}\n{1}\nEND:{0}\n", event.kind, event.text()?);
        }
        Ok(format!("BEGIN:VCALENDAR\n{text}END:VCALENDAR"))
    }
}

/// The day that starts at an instant, or ends with it, in UTC or in one of the text's zones.
fn day_meant(instant: i64, clocks: &[Clock]) -> Result<Date, Stop> {
    let is_edge = |local: i64| [0, DAY - 1].contains(&local.rem_euclid(DAY));
    let offsets: Vec<_> = match clocks {
        _ if is_edge(instant) => vec![0],
        // Any whole quarter of an hour that is clear of the date line.
        [] => Vec::from_iter(
            (-40..=44).map(|it| it * 900).find(|it| is_edge(instant + it)).or(Some(0)),
        ),
        _ => clocks.iter().map(|clock| clock.offset(instant)).collect(),
    };
    let days: Vec<_> = offsets.iter().map(|offset| (instant + offset).div_euclid(DAY)).collect();
    let date = Date::from_days(days[0]);
    let is_clear = days.iter().all(|day| *day == days[0]) && (0..=9999).contains(&date.year);
    require(is_clear && !clocks.iter().any(Clock::has_strayed), ODD_TEXT).map(|()| date)
}
