//! `Date`, which has no arithmetic in months.

use super::prelude::*;

answers! {
    "date.min" () => Date::MIN;
    "date.max" () => Date::MAX;
    "date.limit_constants" () => (Date::MIN, Date::MAX);
    "date.from_ymd_opt" (year: Year, month: MonthNumber, day: DayNumber) =>
        from_ymd(year, month, day);
    "date.from_ymd" (year: Year, month: MonthNumber, day: DayNumber) =>
        from_ymd(year, month, day).unwrap();
    "date.from_yo_opt" (year: Year, ordinal: Ordinal) => Date::from_ordinal_date(year, ordinal);
    "date.from_yo" (year: Year, ordinal: Ordinal) =>
        Date::from_ordinal_date(year, ordinal).unwrap();
    "date.from_isoywd_opt" (year: Year, week: WeekNumber, weekday: Weekday) =>
        Date::from_iso_week_date(year, week, weekday);
    "date.from_isoywd" (year: Year, week: WeekNumber, weekday: Weekday) =>
        Date::from_iso_week_date(year, week, weekday).unwrap();
    "date.from_num_days_from_ce_opt" (days: CeDay) =>
        Date::from_julian_day(days.saturating_add(DAY_BEFORE_CE));
    "date.from_num_days_from_ce" (days: CeDay) =>
        Date::from_julian_day(days.saturating_add(DAY_BEFORE_CE)).unwrap();
    "date.from_epoch_days" (days: EpochDay) =>
        Date::from_julian_day(days.saturating_add(UNIX_EPOCH));
    "date.from_datetime" (datetime: DateTime) => datetime.date();

    "date.year" (date: Date) => date.year();
    "date.month" (date: Date) => u8::from(date.month());
    "date.month0" (date: Date) => u8::from(date.month()) - 1;
    "date.day" (date: Date) => date.day();
    "date.day0" (date: Date) => date.day() - 1;
    "date.ordinal" (date: Date) => date.ordinal();
    "date.ordinal0" (date: Date) => date.ordinal() - 1;
    "date.weekday" (date: Date) => date.weekday();
    "date.iso_week" (date: Date) => iso_week(date.to_iso_week_date());
    "date.num_days_from_ce" (date: Date) => date.to_julian_day() - DAY_BEFORE_CE;
    "date.num_days_in_month" (date: Date) => date.month().length(date.year());
    "date.with_year" (date: Date, year: Year) => date.replace_year(year);
    "date.with_month" (date: Date, month: MonthNumber) =>
        Month::try_from(month).and_then(|month| date.replace_month(month));
    "date.with_month0" (date: Date, month0: MonthNumber) =>
        Month::try_from(month0.saturating_add(1)).and_then(|month| date.replace_month(month));
    "date.with_day" (date: Date, day: DayNumber) => date.replace_day(day);
    "date.with_day0" (date: Date, day0: DayNumber) => date.replace_day(day0.saturating_add(1));
    "date.with_ordinal" (date: Date, ordinal: Ordinal) => date.replace_ordinal(ordinal);
    "date.with_ordinal0" (date: Date, ordinal0: Ordinal) =>
        date.replace_ordinal(ordinal0.saturating_add(1));
    "date.leap_year" (date: Date) => time::util::is_leap_year(date.year());
    "date.to_epoch_days" (date: Date) => date.to_julian_day() - UNIX_EPOCH;

    "date.and_time" (date: Date, time: Time) => date.with_time(time);
    "date.and_hms_opt" (date: Date, hour: Hour, minute: Minute, second: Second) =>
        date.with_hms(hour, minute, second);
    "date.and_hms_milli_opt" (
        date: Date, hour: Hour, minute: Minute, second: Second, milli: Milli
    ) =>
        date.with_hms_milli(hour, minute, second, milli);
    "date.and_hms_micro_opt" (
        date: Date, hour: Hour, minute: Minute, second: Second, micro: Micro
    ) =>
        date.with_hms_micro(hour, minute, second, micro);
    "date.and_hms_nano_opt" (date: Date, hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        date.with_hms_nano(hour, minute, second, nano);
    "date.and_hms" (date: Date, hour: Hour, minute: Minute, second: Second) =>
        date.with_hms(hour, minute, second).unwrap();
    "date.and_hms_milli" (date: Date, hour: Hour, minute: Minute, second: Second, milli: Milli) =>
        date.with_hms_milli(hour, minute, second, milli).unwrap();
    "date.and_hms_micro" (date: Date, hour: Hour, minute: Minute, second: Second, micro: Micro) =>
        date.with_hms_micro(hour, minute, second, micro).unwrap();
    "date.and_hms_nano" (date: Date, hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        date.with_hms_nano(hour, minute, second, nano).unwrap();

    "date.succ_opt" (date: Date) => date.next_day();
    "date.pred_opt" (date: Date) => date.previous_day();
    "date.succ" (date: Date) => date.next_day().unwrap();
    "date.pred" (date: Date) => date.previous_day().unwrap();
    "date.checked_add_days" (date: Date, days: Days) =>
        checked_days(days).and_then(|days| date.checked_add(days));
    "date.checked_sub_days" (date: Date, days: Days) =>
        checked_days(days).and_then(|days| date.checked_sub(days));
    "date.checked_add_signed" (date: Date, delta: Delta) => date.checked_add(delta);
    "date.checked_sub_signed" (date: Date, delta: Delta) => date.checked_sub(delta);
    "date.add_days" (date: Date, days: Days) => date + SignedDuration::days(days);
    "date.sub_days" (date: Date, days: Days) => date - SignedDuration::days(days);
    "date.add_delta" (date: Date, delta: Delta) => date + delta;
    "date.add_assign_delta" (date: Date, delta: Delta) => changed(date, |it| *it += delta);
    "date.sub_delta" (date: Date, delta: Delta) => date - delta;
    "date.sub_assign_delta" (date: Date, delta: Delta) => changed(date, |it| *it -= delta);
    "date.signed_duration_since" (date: Date, other: Date) => date - other;
    "date.sub" (date: Date, other: Date) => date - other;

    "date.iso_week_year" (date: Date) => date.to_iso_week_date().0;
    "date.iso_week_week" (date: Date) => date.iso_week();
    "date.iso_week_week0" (date: Date) => date.iso_week() - 1;
    "date.week_first_day" (date: Date, start: Weekday) => on_or_before(date, start);
    "date.week_last_day" (date: Date, start: Weekday) => on_or_after(date, start.previous());
    "date.week_days" (date: Date, start: Weekday) =>
        (on_or_before(date, start), on_or_after(date, start.previous()));
    "date.iter_days" (date: Date, steps: Walk) => forward(date.iter_to(Date::MAX), steps);
    "date.iter_weeks" (date: Date, steps: Walk) =>
        forward(date.iter_to(Date::MAX).step_by(7), steps);

    "date.eq" (date: Date, other: Date) => equality(date, other);
    "date.cmp" (date: Date, other: Date) => order(date, other);
    "date.hash" (date: Date, other: Date) => same_hash(date, other);
    "date.debug" (date: Date) => debug(date);
    "date.to_string" (date: Date) => display(date);
    "date.padded" (date: Date, flags: Flags, width: Width) => padded(date, flags, width);
    "date.format" (format: DateFormat, date: Date) => strftime(format, |items| date.format(items));
    "date.parse_from_str" (format: DateFormat, text: Formatted) =>
        strftime(format, |items| Date::parse(text, items));
    "date.parse_and_remainder" (format: DateFormat, text: Formatted) =>
        with_remainder::<Date>(format, text);
    "date.from_str" (text: DateText) => Date::parse(text, &Iso8601::DEFAULT);
}

/// The Julian day of 1970-01-01.
const UNIX_EPOCH: i32 = UtcDateTime::UNIX_EPOCH.to_julian_day();

fn on_or_before(date: Date, weekday: Weekday) -> Date {
    if date.weekday() == weekday { date } else { date.prev_occurrence(weekday) }
}

fn on_or_after(date: Date, weekday: Weekday) -> Date {
    if date.weekday() == weekday { date } else { date.next_occurrence(weekday) }
}
