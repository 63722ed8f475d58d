"""Writes a function's result by value."""

from __future__ import annotations

import dataclasses
import datetime as dt
import enum
import hashlib
import itertools
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

# Of an iterator, which may have no end. It is more than the days of a year.
MOST_ITEMS = 400
# In characters. The rest of a longer answer is given by its hash.
LONGEST = 2000


def answer(value: Any) -> str:
    return bounded(value if type(value) is str else show(value))


def bounded(text: str) -> str:
    encoded = text.encode(errors="backslashreplace")
    if len(text) <= LONGEST:
        return encoded.decode()
    return (
        f"{bounded(text[:LONGEST])} and more, with the hash {hashlib.sha256(encoded).hexdigest()}"
    )


def show(value: Any) -> str:
    if isinstance(value, dt.datetime):
        return f"{value.date().isoformat()}T{clock(value)}"
    if isinstance(value, dt.date):
        return value.isoformat()
    if isinstance(value, dt.time):
        return clock(value)
    if isinstance(value, dt.timedelta):
        size = abs(value)
        seconds = size.days * 86_400 + size.seconds
        return f"{'-' * (value.days < 0)}PT{seconds}{fraction(size.microseconds)}S"
    if isinstance(value, enum.Enum):
        return str(value.name or value.value)
    if isinstance(value, (bool, str)):
        return json.dumps(value, ensure_ascii=False)
    if value is None or isinstance(value, (int, float, bytes, range, dt.tzinfo)):
        return str(value)
    if isinstance(value, Mapping):
        return listed("{}", sorted(f"{show(key)}: {show(it)}" for key, it in value.items()))
    if isinstance(value, (set, frozenset)):
        return listed("{}", sorted(map(show, value)))
    if isinstance(value, (list, tuple)):
        return listed("()" if isinstance(value, tuple) else "[]", map(show, value))
    if isinstance(value, Iterator):
        return listed("[]", map(show, itertools.islice(value, MOST_ITEMS)))
    return of_object(value)


def of_object(value: Any) -> str:
    """By its public attributes, and as it prints itself. `repr` may show private ones."""
    kind: Any = type(value)
    names = [it.name for it in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
    public = {name for name in [*names, *getattr(value, "__dict__", [])] if name[0] != "_"}
    words = [f"{name}: {show(getattr(value, name))}" for name in sorted(public)]
    if kind.__str__ is not object.__str__:
        words.append(str(value))
    elif not words and kind.__repr__ is not object.__repr__:
        words.append(repr(value))
    elif not words:
        words.extend(show(it) for it in getattr(value, "__dict__", {}).values())
    return re.sub(" at 0x[0-9a-f]+", "", " ".join(words)) or "_"


def listed(brackets: str, items: Iterable[str]) -> str:
    return " ".join([brackets[0], *items, brackets[1]])


def fraction(micros: int) -> str:
    return f".{micros:06}".removesuffix("000") if micros else ""


def clock(time: dt.time | dt.datetime) -> str:
    text = f"{time.hour:02}:{time.minute:02}:{time.second:02}{fraction(time.microsecond)}"
    offset = time.utcoffset()
    if offset is None:
        return text
    minutes, seconds = divmod(abs(offset).seconds, 60)
    text += f"{'-' if offset.days < 0 else '+'}{minutes // 60:02}:{minutes % 60:02}"
    return f"{text}:{seconds:02}" if seconds else text
