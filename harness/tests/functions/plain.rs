//! Functions on plain numbers and text.

const DAY: i64 = 86_400;

pub fn day_of(seconds: i64) -> i64 {
    seconds.div_euclid(DAY)
}

pub fn months_since_1970(year: i32, month: u16) -> i64 {
    let year = i64::from(year);
    (year - 1970) * 12 + i64::from(month) - 1
}

/// Reads a time such as `"12:30"`.
pub fn minute_of_day(text: &str) -> Option<u32> {
    let (hours, minutes) = text.split_once(':')?;
    Some(u32::from(hours.parse::<u8>().ok()?) * 60 + u32::from(minutes.parse::<u8>().ok()?))
}

pub fn each_week(hook: fn(u8)) {
    hook(7)
}
