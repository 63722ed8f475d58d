// Functions that need no date library, for the end of either other file.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub enum Unit {
    Hours,
    Days,
}

#[derive(Debug)]
pub enum Error {
    NoNumber,
    NoUnit,
}

/// Such as `every 3 days` or `every 12 hours`.
#[derive(Debug)]
pub struct Period {
    count: u16,
    unit: Unit,
}

impl std::str::FromStr for Period {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rest = text.strip_prefix("every ").ok_or(Error::NoNumber)?;
        let (count, unit) = rest.split_once(' ').ok_or(Error::NoUnit)?;
        let unit = match unit {
            "hours" => Unit::Hours,
            "days" => Unit::Days,
            _ => return Err(Error::NoUnit),
        };
        Ok(Period { count: count.parse().map_err(|_| Error::NoNumber)?, unit })
    }
}

impl Period {
    pub fn length(&self) -> Duration {
        seconds_in(self.unit) * self.count.into()
    }

    pub fn fits(&self, time: Duration) -> bool {
        time >= self.length()
    }
}

pub fn seconds_in(unit: Unit) -> Duration {
    Duration::from_secs(if matches!(unit, Unit::Hours) { 3600 } else { 86_400 })
}

pub fn is_period(text: impl AsRef<str>) -> bool {
    println!("a line that is no reply");
    text.as_ref().parse::<Period>().is_ok()
}

pub fn now() -> std::time::SystemTime {
    std::time::SystemTime::now()
}

pub fn wait(time: Duration) -> bool {
    std::thread::sleep(time.max(Duration::from_millis(150)));
    true
}

pub fn scribble(day: u8) -> bool {
    std::fs::write("scribbled", [day]).is_ok()
}

pub fn wipe(_folder: &std::path::Path) -> bool {
    std::process::abort()
}

pub fn read(file_name: &str) -> usize {
    std::process::exit(file_name.len() as i32)
}

pub fn each_day(_call: impl Fn(u8)) -> u8 {
    std::process::abort()
}

pub unsafe fn unchecked(_day: u8) -> u8 {
    std::process::abort()
}

pub async fn later(_day: u8) -> u8 {
    std::process::abort()
}
