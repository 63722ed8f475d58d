"""Answers timeproof's line protocol through the wheel's public API.

Run it where the wheel is installed, with `harness/suites/adapters/python` on PYTHONPATH.
"""

import datetime as dt
import functools
import importlib.metadata
import re
import sys
from collections.abc import Callable
from typing import Any

import timeproof_core as tp
from serve import serve
from values import Unsupported, duration, show

GREETING = {
    "name": "timeproof-core-wheel",
    "version": importlib.metadata.version("timeproof-core"),
    "years": [dt.MINYEAR, dt.MAXYEAR],
    "precision": "us",
    "choices": {"dialect": ["croniter", "crontab", "quartz"]},
}


class Nothing(Exception):
    """Where the protocol has a rejection, the wheel has `None` or a short list."""


REJECTIONS = (tp.Error, Nothing)

Interval = tuple[dt.datetime, dt.datetime]


@functools.cache
def named(zone: str) -> tp.Zone:
    try:
        return tp.Zone(zone)
    except tp.Error:
        return tp.Zone.from_posix(zone)


def at(text: str) -> dt.datetime:
    try:
        if "(leap)" not in text:
            return dt.datetime.fromisoformat(text)
    except ValueError:
        pass
    raise Unsupported("datetime does not hold this time")


def interval(text: str) -> Interval:
    start, _, end = text.partition("/")
    return at(start), at(end)


def calendar(text: str) -> list[Interval]:
    return [interval(item) for item in text.split()]


def slashed(intervals: list[Interval]) -> list[str]:
    return [f"{show(start)}/{show(end)}" for start, end in intervals]


def in_utc(intervals: list[Interval]) -> list[str]:
    return slashed([(start.astimezone(dt.UTC), end.astimezone(dt.UTC)) for start, end in intervals])


def some(value: Any) -> Any:
    if not value:
        raise Nothing
    return value


def pairs(*calendars: str) -> list[str]:
    first, *other = map(calendar, calendars)
    rows = sorted(tp.conflicts(first, *other), key=lambda row: (row[2][0], row[0], row[1]))
    return [f"{one},{two},{in_utc([shared])[0]}" for one, two, shared in rows]


def cron(expr: str, zone: str, start: str, phase_offset: str = "PT0S", **options: Any) -> tp.Cron:
    digits = re.fullmatch(r"hex:((?:[0-9a-fA-F]{2})*)", options["hash_id"])
    options["hash_id"] = bytes.fromhex(digits[1]) if digits else options["hash_id"] or None
    if options.pop("expand_from_start_time", False):
        options["expand_from_start_time"] = at(start) + duration(phase_offset)
    if options.get("precision_in_seconds") == -1:
        del options["precision_in_seconds"]
    options["implement_cron_bug"] = options.get("implement_cron_bug") or None
    options.setdefault("dialect", "croniter")
    return tp.Cron(expr, named(zone), **options)


def fires(way: str, count: int, **job: Any) -> object:
    found = getattr(cron(**job), way)(at(job["start"]), count)
    some(len(found) == count)
    return found


def event(text: str, gap: str, floating: str) -> tp.Recurrence:
    return tp.Recurrence(text, skip_gaps=gap == "skip", floating=named(floating))


def occurrences(start: str, end: str, limit: int, **rest: str) -> list[object]:
    found = event(**rest).overlapping(at(start), at(end), limit)
    return [[uid or "-", *span, "busy" if is_busy else "free"] for uid, span, is_busy in found]


def label(zone: str, instant: str) -> list[object]:
    return [named(zone).abbreviation(at(instant)), named(zone).is_dst(at(instant))]


def within_datetime(body: Callable[..., object]) -> Callable[..., object]:
    def answer(**args: Any) -> object:
        try:
            return body(**args)
        except OverflowError:
            raise Unsupported("datetime does not hold the answer") from None

    return answer


BODIES: dict[str, Callable[..., object]] = {
    "zone.abbreviation_at": label,
    "zone.from_utc_datetime": lambda zone, instant: named(zone).convert(at(instant)),
    "zone.from_local_datetime": lambda zone, datetime: some(named(zone).localize(at(datetime))),
    "zone.next_transition": lambda zone, instant: some(named(zone).next_transition(at(instant))),
    "resolve.phrase": lambda phrase, zone, anchor, week_start: tp.resolve(
        phrase, at(anchor), named(zone), week_start=week_start
    ),
    "resolve.elapsed": lambda start, end: tp.elapsed(at(start), at(end)),
    "cron.next": functools.partial(fires, "after"),
    "cron.previous": functools.partial(fires, "before"),
    "cron.range": lambda stop, count, exclude_ends, **job: cron(**job).between(
        at(job["start"]), at(stop), count, exclude_ends=exclude_ends
    ),
    "cron.match": lambda stop, **job: cron(**job).matches(at(job["start"]), at(stop)),
    "rrule.expand": lambda limit, **rest: event(**rest).instances(limit),
    "rrule.between": lambda start, end, limit, **rest: event(**rest).between(
        at(start), at(end), limit
    ),
    "rrule.occurrences": occurrences,
    "rrule.to_string": lambda text: str(tp.Recurrence(text)),
    "dtrexp.has_warnings": lambda expr: bool(tp.Dtrexp(expr, named("UTC")).warnings),
    "dtrexp.covers": lambda expr, zone, instant: tp.Dtrexp(expr, named(zone)).covers(at(instant)),
    "dtrexp.next": lambda expr, zone, after: slashed(
        [some(tp.Dtrexp(expr, named(zone)).next(at(after)))]
    ),
    "dtrexp.intersect": lambda expr, zone, start, end, limit: slashed(
        tp.Dtrexp(expr, named(zone)).intersect(at(start), at(end), limit)
    ),
    "availability.conflicts": lambda calendar: pairs(calendar),
    "availability.conflicts_between": lambda first, second: pairs(first, second),
    "availability.free_slots": lambda busy, window: in_utc(
        tp.free_slots(calendar(busy), interval(window))
    ),
    "availability.first_free_slot": lambda busy, window, length: in_utc(
        [some(tp.first_free_slot(calendar(busy), interval(window), duration(length)))]
    ),
    "availability.merge": lambda calendars: in_utc(
        tp.merge([calendar(text) for text in calendars.split(";")])
    ),
    "availability.intersect": lambda calendars: in_utc(
        tp.intersect([calendar(text) for text in calendars.split(";")])
    ),
}
OPS = {name: within_datetime(body) for name, body in BODIES.items()}

if __name__ == "__main__":
    serve(sys.modules[__name__], tp.TZDB)
