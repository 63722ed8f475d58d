//! `civil::Date`.

use super::prelude::*;

answers! {
    "date.min" () => Date::MIN;
    "date.max" () => Date::MAX;
    "date.limit_constants" () => (Date::MIN, Date::MAX);
    "date.default" () => Date::default();
    "date.from_ymd_opt" (year: Year, month: MonthNumber, day: DayNumber) =>
        Date::new(year, month, day);
    "date.from_ymd" (year: Year, month: MonthNumber, day: DayNumber) =>
        civil::date(year, month, day);
    "date.from_yo_opt" (year: Year, ordinal: Ordinal) => from_ordinal(year, ordinal);
    "date.from_yo" (year: Year, ordinal: Ordinal) => from_ordinal(year, ordinal).unwrap();
    "date.from_isoywd_opt" (year: Year, week: WeekNumber, weekday: Weekday) =>
        ISOWeekDate::new(year, week, weekday).map(ISOWeekDate::date);
    "date.from_isoywd" (year: Year, week: WeekNumber, weekday: Weekday) =>
        ISOWeekDate::new(year, week, weekday).unwrap().date();
    "date.from_num_days_from_ce_opt" (days: CeDay) => days_after(DAY_BEFORE_CE, days);
    "date.from_num_days_from_ce" (days: CeDay) => days_after(DAY_BEFORE_CE, days).unwrap();
    "date.from_epoch_days" (days: EpochDay) => days_after(UNIX_EPOCH, days);
    "date.from_weekday_of_month_opt" (year: Year, month: MonthNumber, weekday: Weekday, n: Byte) =>
        Date::new(year, month, 1).and_then(|first| first.nth_weekday_of_month(n, weekday));
    "date.from_weekday_of_month" (year: Year, month: MonthNumber, weekday: Weekday, n: Byte) =>
        civil::date(year, month, 1).nth_weekday_of_month(n, weekday).unwrap();
    "date.from_datetime" (datetime: DateTime) => Date::from(datetime);

    "date.year" (date: Date) => date.year();
    "date.year_ce" (date: Date) => year_ce(date.era_year());
    "date.month" (date: Date) => date.month();
    "date.month0" (date: Date) => date.month() - 1;
    "date.day" (date: Date) => date.day();
    "date.day0" (date: Date) => date.day() - 1;
    "date.ordinal" (date: Date) => date.day_of_year();
    "date.ordinal0" (date: Date) => date.day_of_year() - 1;
    "date.weekday" (date: Date) => date.weekday();
    "date.iso_week" (date: Date) => date.iso_week_date();
    "date.num_days_from_ce" (date: Date) => days_since(DAY_BEFORE_CE, date);
    "date.num_days_in_month" (date: Date) => date.days_in_month();
    "date.with_year" (date: Date, year: Year) => date.with().year(year).build();
    "date.with_month" (date: Date, month: MonthNumber) => date.with().month(month).build();
    "date.with_month0" (date: Date, month0: MonthNumber) =>
        date.with().month(month0.saturating_add(1)).build();
    "date.with_day" (date: Date, day: DayNumber) => date.with().day(day).build();
    "date.with_day0" (date: Date, day0: DayNumber) =>
        date.with().day(day0.saturating_add(1)).build();
    "date.with_ordinal" (date: Date, ordinal: Ordinal) => date.with().day_of_year(ordinal).build();
    "date.with_ordinal0" (date: Date, ordinal0: Ordinal) =>
        date.with().day_of_year(ordinal0.saturating_add(1)).build();
    "date.leap_year" (date: Date) => date.in_leap_year();
    "date.to_epoch_days" (date: Date) => days_since(UNIX_EPOCH, date);

    "date.and_time" (date: Date, time: Time) => date.to_datetime(time);
    "date.and_hms_opt" (date: Date, hour: Hour, minute: Minute, second: Second) =>
        Time::new(hour, minute, second, 0).map(|time| date.to_datetime(time));
    "date.and_hms_milli_opt" (
        date: Date, hour: Hour, minute: Minute, second: Second, milli: Milli
    ) =>
        Time::new(hour, minute, second, from_milli(milli)).map(|time| date.to_datetime(time));
    "date.and_hms_micro_opt" (
        date: Date, hour: Hour, minute: Minute, second: Second, micro: Micro
    ) =>
        Time::new(hour, minute, second, from_micro(micro)).map(|time| date.to_datetime(time));
    "date.and_hms_nano_opt" (date: Date, hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        Time::new(hour, minute, second, nano).map(|time| date.to_datetime(time));
    "date.and_hms" (date: Date, hour: Hour, minute: Minute, second: Second) =>
        date.at(hour, minute, second, 0);
    "date.and_hms_milli" (date: Date, hour: Hour, minute: Minute, second: Second, milli: Milli) =>
        date.at(hour, minute, second, from_milli(milli));
    "date.and_hms_micro" (date: Date, hour: Hour, minute: Minute, second: Second, micro: Micro) =>
        date.at(hour, minute, second, from_micro(micro));
    "date.and_hms_nano" (date: Date, hour: Hour, minute: Minute, second: Second, nano: Nano) =>
        date.at(hour, minute, second, nano);

    "date.succ_opt" (date: Date) => date.tomorrow();
    "date.pred_opt" (date: Date) => date.yesterday();
    "date.succ" (date: Date) => date.tomorrow().unwrap();
    "date.pred" (date: Date) => date.yesterday().unwrap();
    "date.checked_add_days" (date: Date, days: Days) =>
        Span::new().try_days(days).and_then(|span| date.checked_add(span));
    "date.checked_sub_days" (date: Date, days: Days) =>
        Span::new().try_days(days).and_then(|span| date.checked_sub(span));
    "date.checked_add_months" (date: Date, months: Months) =>
        Span::new().try_months(months).and_then(|span| date.checked_add(span));
    "date.checked_sub_months" (date: Date, months: Months) =>
        Span::new().try_months(months).and_then(|span| date.checked_sub(span));
    "date.checked_add_signed" (date: Date, delta: Delta) => date.checked_add(delta);
    "date.checked_sub_signed" (date: Date, delta: Delta) => date.checked_sub(delta);
    "date.add_days" (date: Date, days: Days) => date + days.days();
    "date.sub_days" (date: Date, days: Days) => date - days.days();
    "date.add_months" (date: Date, months: Months) => date + months.months();
    "date.sub_months" (date: Date, months: Months) => date - months.months();
    "date.add_delta" (date: Date, delta: Delta) => date + delta;
    "date.add_assign_delta" (date: Date, delta: Delta) => changed(date, |it| *it += delta);
    "date.sub_delta" (date: Date, delta: Delta) => date - delta;
    "date.sub_assign_delta" (date: Date, delta: Delta) => changed(date, |it| *it -= delta);
    "date.signed_duration_since" (date: Date, other: Date) => date.duration_since(other);
    "date.sub" (date: Date, other: Date) => date - other;
    "date.years_since" (date: Date, base: Date) =>
        date.since((Unit::Year, base)).map(|span| span.get_years());

    "date.iso_week_year" (date: Date) => date.iso_week_date().year();
    "date.iso_week_week" (date: Date) => date.iso_week_date().week();
    "date.iso_week_week0" (date: Date) => date.iso_week_date().week() - 1;
    "date.week_first_day" (date: Date, start: Weekday) => in_week(date, start, 0).unwrap();
    "date.week_checked_first_day" (date: Date, start: Weekday) => in_week(date, start, 0);
    "date.week_last_day" (date: Date, start: Weekday) => in_week(date, start, 6).unwrap();
    "date.week_checked_last_day" (date: Date, start: Weekday) => in_week(date, start, 6);
    "date.week_days" (date: Date, start: Weekday) =>
        (in_week(date, start, 0).unwrap(), in_week(date, start, 6).unwrap());
    "date.week_checked_days" (date: Date, start: Weekday) =>
        (in_week(date, start, 0), in_week(date, start, 6));
    "date.iter_days" (date: Date, steps: Walk) => forward(date.series(1.day()), steps);
    "date.iter_weeks" (date: Date, steps: Walk) => forward(date.series(1.week()), steps);

    "date.eq" (date: Date, other: Date) => equality(date, other);
    "date.cmp" (date: Date, other: Date) => order(date, other);
    "date.hash" (date: Date, other: Date) => same_hash(date, other);
    "date.debug" (date: Date) => debug(date);
    "date.to_string" (date: Date) => display(date);
    "date.padded" (date: Date, flags: Flags, width: Width) => padded(date, flags, width);
    "date.format" (format: DateFormat, date: Date) => display(date.strftime(format));
    "date.parse_from_str" (format: DateFormat, text: Formatted) => Date::strptime(format, text);
    "date.parse_and_remainder" (format: DateFormat, text: Formatted) =>
        with_remainder(format, text, BrokenDownTime::to_date);
    "date.from_str" (text: DateText) => text.parse::<Date>();
}

const UNIX_EPOCH: Date = civil::date(1970, 1, 1);

fn from_ordinal(year: i16, ordinal: i16) -> Result<Date, Error> {
    Date::new(year, 1, 1)?.with().day_of_year(ordinal).build()
}

fn days_after(start: Date, days: i32) -> Result<Date, Error> {
    start.checked_add(Span::new().try_days(days)?)
}

/// The day at `position` of the week that holds `date` and begins on `start`.
fn in_week(date: Date, start: Weekday, position: i8) -> Result<Date, Error> {
    days_after(date, (position - date.weekday().since(start)).into())
}
