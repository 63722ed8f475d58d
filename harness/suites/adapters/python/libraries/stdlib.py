"""Python's own datetime, zoneinfo, calendar and email.utils."""

import calendar
import datetime as dt
import email.utils
import platform
import zoneinfo
from collections.abc import Callable
from typing import Any

from values import SECOND, WEEKDAYS, clock, duration, fixed, moment, show_offset

GREETING = {
    "name": "python",
    # The package's data is in another form than the bundled data, and a ledger may say so.
    "version": platform.python_version() + ("" if zoneinfo.TZPATH else "+tzdata"),
    "years": [dt.MINYEAR, dt.MAXYEAR],
    "precision": "us",
}
REJECTIONS = (ValueError, OverflowError, zoneinfo.ZoneInfoNotFoundError)

Operations = dict[str, Callable[..., object]]

day = dt.date.fromisoformat
strptime = dt.datetime.strptime

DAY = dt.timedelta(days=1)
EPOCH = dt.datetime(1970, 1, 1, tzinfo=dt.UTC)


def compare(left: Any, right: Any) -> list[object]:
    order = "Less" if left < right else "Greater" if left > right else "Equal"
    return [order, order, left < right, left <= right, left > right, left >= right]


def iso_week(date: dt.date) -> str:
    year, week, _ = date.isocalendar()
    return f"{year:04}-W{week:02}"


def month_length(date: dt.date) -> int:
    return calendar.monthrange(date.year, date.month)[1]


def seen(zone: str, instant: str) -> dt.datetime:
    return moment(instant).astimezone(zoneinfo.ZoneInfo(zone))


def abbreviation(zone: str, instant: str) -> list[object]:
    local = seen(zone, instant)
    return [local.tzname(), bool(local.dst())]


def both_folds(zone: str, datetime: str) -> list[dt.datetime]:
    first = moment(datetime).replace(tzinfo=zoneinfo.ZoneInfo(zone))
    second = first.replace(fold=1)
    return [first] if first.utcoffset() == second.utcoffset() else [first, second]


DATE: Operations = {
    "from_ymd_opt": dt.date,
    "from_isoywd_opt": lambda year, week, weekday: dt.date.fromisocalendar(
        year, week, WEEKDAYS.index(weekday) + 1
    ),
    "from_num_days_from_ce_opt": lambda days: dt.date.fromordinal(days),
    "year": lambda date: day(date).year,
    "month": lambda date: day(date).month,
    "day": lambda date: day(date).day,
    "ordinal": lambda date: day(date).timetuple().tm_yday,
    "weekday": lambda date: WEEKDAYS[day(date).weekday()],
    "iso_week": lambda date: iso_week(day(date)),
    "leap_year": lambda date: calendar.isleap(day(date).year),
    "num_days_in_month": lambda date: month_length(day(date)),
    "num_days_from_ce": lambda date: day(date).toordinal(),
    "succ_opt": lambda date: day(date) + DAY,
    "pred_opt": lambda date: day(date) - DAY,
    "checked_add_days": lambda date, days: day(date) + dt.timedelta(int(days)),
    "checked_sub_days": lambda date, days: day(date) - dt.timedelta(int(days)),
    "checked_add_signed": lambda date, delta: day(date) + duration(delta),
    "checked_sub_signed": lambda date, delta: day(date) - duration(delta),
    "signed_duration_since": lambda date, other: day(date) - day(other),
    "with_year": lambda date, **field: day(date).replace(**field),
    "with_month": lambda date, **field: day(date).replace(**field),
    "with_day": lambda date, **field: day(date).replace(**field),
    "and_time": lambda date, time: dt.datetime.combine(day(date), clock(time)),
    "cmp": lambda date, other: compare(day(date), day(other)),
    "to_string": lambda date: str(day(date)),
    "format": lambda format, date: day(date).strftime(format),
    "from_str": lambda text: day(text),
    "parse_from_str": lambda format, text: strptime(text, format).date(),
}

TIME: Operations = {
    "from_hms_opt": dt.time,
    "from_hms_micro_opt": lambda micro, **fields: dt.time(**fields, microsecond=micro),
    "hour": lambda time: clock(time).hour,
    "minute": lambda time: clock(time).minute,
    "second": lambda time: clock(time).second,
    "nanosecond": lambda time: clock(time).microsecond * 1000,
    "with_hour": lambda time, **field: clock(time).replace(**field),
    "with_minute": lambda time, **field: clock(time).replace(**field),
    "with_second": lambda time, **field: clock(time).replace(**field),
    "cmp": lambda time, other: compare(clock(time), clock(other)),
    "to_string": lambda time: str(clock(time)),
    "format": lambda format, time: clock(time).strftime(format),
    "from_str": lambda text: dt.time.fromisoformat(text),
    "parse_from_str": lambda format, text: strptime(text, format).time(),
}

DATETIME: Operations = {
    "date": lambda datetime: moment(datetime).date(),
    "time": lambda datetime: moment(datetime).time(),
    "weekday": lambda datetime: WEEKDAYS[moment(datetime).weekday()],
    "iso_week": lambda datetime: iso_week(moment(datetime)),
    "checked_add_days": lambda datetime, days: moment(datetime) + dt.timedelta(int(days)),
    "checked_sub_days": lambda datetime, days: moment(datetime) - dt.timedelta(int(days)),
    "checked_add_signed": lambda datetime, delta: moment(datetime) + duration(delta),
    "checked_sub_signed": lambda datetime, delta: moment(datetime) - duration(delta),
    "signed_duration_since": lambda datetime, other: moment(datetime) - moment(other),
    "with_year": lambda datetime, **field: moment(datetime).replace(**field),
    "with_month": lambda datetime, **field: moment(datetime).replace(**field),
    "with_day": lambda datetime, **field: moment(datetime).replace(**field),
    "with_hour": lambda datetime, **field: moment(datetime).replace(**field),
    "and_utc": lambda datetime: moment(datetime).replace(tzinfo=dt.UTC),
    "and_local_timezone": lambda datetime, offset: moment(datetime).replace(tzinfo=fixed(offset)),
    "cmp": lambda datetime, other: compare(moment(datetime), moment(other)),
    "to_string": lambda datetime: str(moment(datetime)),
    "format": lambda format, datetime: moment(datetime).strftime(format),
    "from_str": lambda text: dt.datetime.fromisoformat(text),
    "parse_from_str": lambda format, text: strptime(text, format),
}

DELTA: Operations = {
    "try_weeks": lambda weeks: dt.timedelta(weeks=int(weeks)),
    "try_days": lambda days: dt.timedelta(days=int(days)),
    "try_hours": lambda hours: dt.timedelta(hours=int(hours)),
    "try_minutes": lambda minutes: dt.timedelta(minutes=int(minutes)),
    "try_seconds": lambda seconds: dt.timedelta(seconds=int(seconds)),
    "try_milliseconds": lambda milliseconds: dt.timedelta(milliseconds=int(milliseconds)),
    "num_days": lambda delta: duration(delta).days,
    "num_seconds": lambda delta: duration(delta) // SECOND,
    "subsec_micros": lambda delta: duration(delta).microseconds,
    "is_zero": lambda delta: not duration(delta),
    "abs": lambda delta: abs(duration(delta)),
    "neg": lambda delta: -duration(delta),
    "checked_add": lambda delta, other: duration(delta) + duration(other),
    "checked_sub": lambda delta, other: duration(delta) - duration(other),
    "checked_mul": lambda delta, factor: duration(delta) * factor,
    "cmp": lambda delta, other: compare(duration(delta), duration(other)),
}

OFFSET: Operations = {
    "east_opt": lambda seconds: dt.timezone(seconds * SECOND),
    "west_opt": lambda seconds: dt.timezone(-seconds * SECOND),
    "with_ymd_and_hms": lambda offset, **fields: dt.datetime(**fields, tzinfo=fixed(offset)),
    "from_timestamp_secs": lambda seconds: EPOCH + int(seconds) * SECOND,
    "from_timestamp_millis": lambda millis: EPOCH + dt.timedelta(milliseconds=int(millis)),
    "from_timestamp_micros": lambda micros: EPOCH + dt.timedelta(microseconds=int(micros)),
    "timestamp": lambda stamp: int(moment(stamp).timestamp()),
    "timestamp_micros": lambda stamp: (moment(stamp) - EPOCH) // dt.timedelta.resolution,
    "date_naive": lambda stamp: moment(stamp).date(),
    "naive_local": lambda stamp: moment(stamp).replace(tzinfo=None),
    "to_utc": lambda stamp: moment(stamp).astimezone(dt.UTC),
    "with_timezone": lambda stamp, offset: moment(stamp).astimezone(fixed(offset)),
    "checked_add_days": lambda stamp, days: moment(stamp) + dt.timedelta(int(days)),
    "checked_add_signed": lambda stamp, delta: moment(stamp) + duration(delta),
    "checked_sub_signed": lambda stamp, delta: moment(stamp) - duration(delta),
    "signed_duration_since": lambda stamp, other: moment(stamp) - moment(other),
    "cmp": lambda stamp, other: compare(moment(stamp), moment(other)),
}

FORMAT: Operations = {
    "format": lambda format, stamp: moment(stamp).strftime(format),
    "to_rfc2822": lambda stamp: email.utils.format_datetime(moment(stamp)),
    "to_rfc3339": lambda stamp: moment(stamp).isoformat(),
}

PARSE: Operations = {
    "parse_from_rfc2822": lambda text: email.utils.parsedate_to_datetime(text),
    "parse_from_rfc3339": lambda text: dt.datetime.fromisoformat(text),
    "parse_from_str": lambda format, text: strptime(text, format),
}

ZONE: Operations = {
    "offset_at": lambda zone, instant: show_offset(seen(zone, instant).utcoffset()),
    "abbreviation_at": abbreviation,
    "from_utc_datetime": seen,
    "from_local_datetime": both_folds,
}

SUITES = {
    "date": DATE,
    "time": TIME,
    "datetime": DATETIME,
    "delta": DELTA,
    "offset": OFFSET,
    "format": FORMAT,
    "parse": PARSE,
    "zone": ZONE,
}
OPS = {f"{suite}.{name}": call for suite, ops in SUITES.items() for name, call in ops.items()}
