//! The properties of an event.

use timeproof_kit::value::Date;

use super::calendar::{Calendar, Component};
use super::property::Property;
use super::rule::Rule;
use super::written::Written;
use super::{BAD_DATE, BAD_SYNTAX, DAY, ODD_TEXT, PAST_A_LIMIT, Stop, require};

pub struct Event {
    /// The name of its component, if it has one.
    pub kind: String,
    pub uid: Option<String>,
    pub sequence: u32,
    /// Its `RECURRENCE-ID`, and whether that goes for later instances too.
    pub replaces: Option<(Written, bool)>,
    pub is_cancelled: bool,
    pub is_transparent: bool,
    pub start: Written,
    pub end: Option<End>,
    pub rules: Vec<Rule>,
    pub excluded_rules: Vec<Rule>,
    pub dates: Vec<(Written, Option<End>)>,
    pub excluded_dates: Vec<Written>,
}

pub enum End {
    At(Written),
    /// Days, and then seconds.
    After(i64, i64),
}

impl Event {
    pub fn read(component: &Component, calendar: &Calendar) -> Result<Option<Event>, Stop> {
        let (kind, one) = (component.name.clone(), |name| component.named(name).next());
        let says = |name, value| one(name).is_some_and(|it| it.value == value);
        let written = |it: &Property| written(it, &it.value, calendar);
        require(component.named("DTSTART").count() <= 1, BAD_SYNTAX)?;
        let replaces = one("RECURRENCE-ID").filter(|_| !kind.is_empty());
        let Some(start) = one("DTSTART").or(replaces) else {
            require(one("DUE").is_none() && one("STATUS").is_none(), ODD_TEXT)?;
            let needs_none = kind == "VTODO" || kind == "VJOURNAL";
            return require(needs_none, Stop::Rejected("MissingStart")).map(|()| None);
        };
        let mut start = written(start)?;
        if start.zone().is_none() && start.time.is_some() {
            calendar.home.as_deref().map(|name| calendar.clock(name)).transpose()?;
            start.tzid = calendar.home.clone();
        }
        let has_a_rule = component.named("RRULE").any(|it| !it.value.is_empty());
        let home = calendar.home.as_deref().filter(|_| start.is_utc && replaces.is_none());
        if let Some(name) = home.filter(|_| has_a_rule) {
            let clock = calendar.clock(name).map_err(|_| ODD_TEXT)?;
            let local = start.local() + clock.offset(start.local());
            if clock.instant(local) == start.local() {
                let (date, time) = (Date::from_days(local.div_euclid(DAY)), local.rem_euclid(DAY));
                start = Written { date, time: Some(time), is_utc: false, tzid: Some(name.into()) };
            }
        }
        let replaces =
            replaces.map(|it| Ok((written(it)?, it.parameter("RANGE")?.is_some()))).transpose()?;
        let mut end = match (one(if kind == "VTODO" { "DUE" } else { "DTEND" }), one("DURATION")) {
            (Some(end), _) => Some(End::At(written(end).map_err(|_| ODD_TEXT)?)),
            (None, length) => length.map(|it| duration(&it.value)).transpose()?,
        };
        let (is_exported, repeats) = (!kind.is_empty(), replaces.is_none());
        if let Some(End::At(end)) = &mut end {
            end.tzid = end.tzid.take().or(start.tzid.clone().filter(|_| !end.is_utc));
            let is_single = !repeats || !has_a_rule && one("RDATE").is_none();
            if is_single && end.zone() == start.zone() && end.local() < start.local() {
                std::mem::swap(end, &mut start);
            }
        }
        let named = |name| component.named(name).filter(move |_| repeats);
        require(named("RRULE").chain(named("EXRULE")).count() <= 256, PAST_A_LIMIT)?;
        let rules = |name| -> Result<Vec<_>, Stop> {
            let is_said = |part: &&str| !is_exported || *part != "COUNT=-1";
            let parts =
                |it: &Property| Vec::from_iter(it.value.split([';']).filter(is_said)).join(";");
            let given = named(name).filter(|it| !is_exported || !it.value.is_empty());
            given.map(|it| Rule::read(&parts(it), &start)).collect()
        };
        let dates = |name| -> Result<Vec<_>, Stop> {
            let needs_midnight = !is_exported && start.time.is_none();
            named(name).flat_map(|it| dates(it, needs_midnight, calendar)).collect()
        };
        Ok(Some(Event {
            uid: one("UID").map(|it| it.text.clone()),
            sequence: one("SEQUENCE").and_then(|it| it.value.parse().ok()).unwrap_or(0),
            is_cancelled: says("STATUS", "CANCELLED"),
            is_transparent: says("TRANSP", "TRANSPARENT"),
            rules: rules("RRULE")?,
            excluded_rules: rules("EXRULE")?,
            dates: dates("RDATE")?,
            excluded_dates: dates("EXDATE")?.into_iter().map(|(date, _)| date).collect(),
            kind,
            replaces,
            start,
            end,
        }))
    }

    pub fn is_exported(&self) -> bool {
        !self.kind.is_empty()
    }

    /// Each time that can have a `TZID`.
    pub fn times(&self) -> impl Iterator<Item = &Written> {
        let end =
            self.end.iter().filter_map(|end| if let End::At(end) = end { Some(end) } else { None });
        let dates = self.dates.iter().map(|(date, _)| date).chain(&self.excluded_dates);
        [&self.start]
            .into_iter()
            .chain(end)
            .chain(dates)
            .chain(self.replaces.iter().map(|it| &it.0))
    }

    /// Each time that names an instance of a series.
    pub fn instances_named(&mut self) -> impl Iterator<Item = &mut Written> {
        let rules = self.rules.iter_mut().chain(&mut self.excluded_rules);
        let dates = self.dates.iter_mut().map(|(date, _)| date).chain(&mut self.excluded_dates);
        let replaced = self.replaces.iter_mut().map(|it| &mut it.0);
        rules.filter_map(|rule| rule.until.as_mut()).chain(dates).chain(replaced)
    }

    pub fn text(&self) -> Result<String, Stop> {
        let line = |name: &str, time: &Written| format!("{name}{}", time.with_parameters());
        let mut lines = Vec::from_iter(self.uid.iter().map(|uid| format!("UID:{uid}")));
        lines.push(line("DTSTART", &self.start));
        match &self.end {
            Some(End::At(_)) => {
                return Err(Stop::Declined("an end that is too early is printed as it came"));
            }
            Some(length) => lines.push(format!("DURATION:{}", length.text())),
            None => {}
        }
        let range = |later: bool| {
            ["RECURRENCE-ID", "RECURRENCE-ID;RANGE=THISANDFUTURE"][usize::from(later)]
        };
        lines.extend(self.replaces.iter().map(|(time, later)| line(range(*later), time)));
        lines.extend((self.sequence > 0).then(|| format!("SEQUENCE:{}", self.sequence)));
        lines.extend(self.is_cancelled.then(|| "STATUS:CANCELLED".into()));
        lines.extend(self.is_transparent.then(|| "TRANSP:TRANSPARENT".into()));
        lines.extend(self.rules.iter().map(|rule| format!("RRULE:{rule}")));
        lines.extend(self.excluded_rules.iter().map(|rule| format!("EXRULE:{rule}")));
        lines.extend(self.dates.iter().map(|(date, end)| match end {
            Some(end) => {
                format!("RDATE;VALUE=PERIOD{}:{date}/{}", date.zone_parameter(), end.text())
            }
            None => line("RDATE", date),
        }));
        lines.extend(self.excluded_dates.iter().map(|date| line("EXDATE", date)));
        Ok(lines.join("\n"))
    }
}

impl End {
    fn text(&self) -> String {
        match self {
            End::At(end) => end.to_string(),
            End::After(days, 0) => format!("P{days}D"),
            End::After(0, seconds) => format!("PT{seconds}S"),
            End::After(days, seconds) => format!("P{days}DT{seconds}S"),
        }
    }
}

fn written(property: &Property, text: &str, calendar: &Calendar) -> Result<Written, Stop> {
    let (value_type, tzid) = (property.parameter("VALUE")?, property.parameter("TZID")?);
    let written = Written::read(text)?;
    calendar.year.get_or_init(|| written.date.year);
    match value_type.map(str::to_ascii_uppercase).as_deref() {
        None | Some("DATE-TIME" | "PERIOD") => {}
        Some("DATE") if written.time.is_none() => {}
        Some("DATE") if calendar.has_components => return Err(ODD_TEXT),
        Some(_) => return Err(BAD_DATE),
    }
    let Some(name) = tzid else { return Ok(written) };
    if written.is_utc {
        let names = ["UTC", "ETC/UTC", "GMT", "ETC/GMT"];
        return require(names.contains(&&*name.to_ascii_uppercase()), BAD_DATE).map(|()| written);
    }
    calendar.clock(name)?;
    Ok(Written { tzid: Some(name.into()), ..written })
}

fn dates<'a>(
    property: &'a Property,
    needs_midnight: bool,
    calendar: &'a Calendar,
) -> impl Iterator<Item = Result<(Written, Option<End>), Stop>> {
    let odd_parameter = property.parameter("VALUE").and(property.parameter("TZID")).err();
    let dates = property.value.split(',').filter(|item| !item.is_empty()).map(move |item| {
        let period = item.split_once('/').filter(|_| property.name == "RDATE");
        let end =
            |(_, end)| written(property, end, calendar).map(End::At).or_else(|_| duration(end));
        let end = period.map(end).transpose()?;
        let date = written(property, period.map_or(item, |(start, _)| start), calendar)?;
        require(!needs_midnight || !date.is_utc || date.time == Some(0), BAD_DATE)?;
        Ok((date, end))
    });
    odd_parameter.map(Err).into_iter().chain(dates)
}

/// Reads `P1W`, `P1DT2H30M` and the like.
fn duration(text: &str) -> Result<End, Stop> {
    let (mut rest, mut days, mut seconds) = (text.strip_prefix('P').ok_or(ODD_TEXT)?, 0, 0);
    for (unit, size) in [('W', 7 * DAY), ('D', DAY), ('T', 0), ('H', 3600), ('M', 60), ('S', 1)] {
        let Some((number, after)) = rest.split_once(unit) else { continue };
        let number = if unit == 'T' && number.is_empty() { Ok(0) } else { number.parse::<u16>() };
        let amount = size * i64::from(number.map_err(|_| ODD_TEXT)?);
        if size >= DAY {
            days += amount / DAY
        } else {
            seconds += amount
        }
        rest = after;
    }
    let is_whole = rest.is_empty() && days + seconds > 0 && text.contains('T') == (seconds > 0);
    require(is_whole && !text.contains('+'), ODD_TEXT).map(|()| End::After(days, seconds))
}
