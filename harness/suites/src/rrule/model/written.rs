//! A date or a time, as an event writes it.

use std::fmt::{self, Display, Formatter};

use timeproof_kit::value::Date;
use timeproof_kit::value::civil::days_in_month;

use super::{BAD_DATE, DAY, Stop, require};

#[derive(Clone)]
pub struct Written {
    pub date: Date,
    /// The second of the day.
    pub time: Option<i64>,
    pub is_utc: bool,
    pub tzid: Option<String>,
}

impl Written {
    /// `20240131`, `20240131T090000` or `20240131T090000Z`.
    pub fn read(text: &str) -> Result<Written, Stop> {
        let fits = |(byte, form): (u8, u8)| byte == form || form == b'0' && byte.is_ascii_digit();
        let has_form = text.bytes().zip(*b"00000000T000000Z").all(fits);
        require(has_form && [8, 15, 16].contains(&text.len()), BAD_DATE)?;
        let number = |at: usize| (text.as_bytes()[at] - b'0') * 10 + text.as_bytes()[at + 1] - b'0';
        let year = i32::from(number(0)) * 100 + i32::from(number(2));
        let date = Date { year, month: number(4), day: number(6) };
        let days = 1..=days_in_month(year, date.month);
        require((1..=12).contains(&date.month) && days.contains(&date.day), BAD_DATE)?;
        let time = (text.len() > 8).then(|| {
            let [hour, minute, second] = [9, 11, 13].map(|at| i64::from(number(at)));
            require(hour < 24 && minute < 60 && second <= 60, BAD_DATE)?;
            // A leap second counts as the second before it.
            Ok(hour * 3600 + minute * 60 + second.min(59))
        });
        Ok(Written { date, time: time.transpose()?, is_utc: text.ends_with('Z'), tzid: None })
    }

    pub fn midnight(&self) -> i64 {
        self.date.days() * DAY
    }

    pub fn local(&self) -> i64 {
        self.midnight() + self.time.unwrap_or(0)
    }

    pub fn zone(&self) -> Option<&str> {
        if self.is_utc { Some("UTC") } else { self.tzid.as_deref() }
    }

    /// All that follows a property's name.
    pub fn with_parameters(&self) -> String {
        let value_type = if self.time.is_none() { ";VALUE=DATE" } else { "" };
        format!("{value_type}{}:{self}", self.zone_parameter())
    }

    pub fn zone_parameter(&self) -> String {
        self.tzid.as_ref().map(|name| format!(";TZID={name}")).unwrap_or_default()
    }
}

impl Display for Written {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{:04}{:02}{:02}", self.date.year, self.date.month, self.date.day)?;
        if let Some(time) = self.time {
            write!(f, "T{:02}{:02}{:02}", time / 3600, time / 60 % 60, time % 60)?;
        }
        f.write_str(if self.is_utc { "Z" } else { "" })
    }
}
