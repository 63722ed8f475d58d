"""What an annotation takes, and how a value for it is built from a case."""

from __future__ import annotations

import collections.abc as abc
import datetime as dt
import enum
import functools
import io
import os
import re
import socket
import types
import typing
from collections.abc import Callable
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

Case = dict[str, Any]
DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
TIME = re.compile(r"(\d\d):(\d\d):(\d\d)(?:\.(\d+))?$")
LONGEST = 999_999_999 * 86_400 * 10**9
UNIONS = (typing.Union, getattr(types, "UnionType", typing.Union))
LISTS: dict[Any, Callable[[Any], Any]] = {
    **dict.fromkeys([list, abc.Iterable, abc.Sequence, abc.Collection, abc.Container], list),
    **dict.fromkeys([frozenset, abc.Set], frozenset),
    set: set,
    tuple: tuple,
}


class NotDrawn(Exception):
    """Says why a function is left out."""


class NotHeld(Exception):
    """Python has no such value."""


class Input(NamedTuple):
    """`form` is what timeproof is told. `read` takes a node of the plan, and a case."""

    form: Any
    read: Callable[[Any, Case], Any]


def date(text: str) -> dt.date:
    fields = DATE.match(text)
    if fields is None or fields[1] == "0000":
        raise NotHeld("Python's years are 1 to 9999")
    return dt.date(int(fields[1]), int(fields[2]), int(fields[3]))


def time(text: str) -> dt.time:
    fields = TIME.search(text)
    if fields is None or fields[3] == "60":
        raise NotHeld("Python has no leap seconds")
    micros = int((fields[4] or "").ljust(6, "0")[:6])
    return dt.time(int(fields[1]), int(fields[2]), int(fields[3]), micros)


def datetime(node: list[str], case: Case) -> dt.datetime:
    text, name, tzinfo = (case[it] for it in node)
    naive = dt.datetime.combine(date(text), time(text))
    if tzinfo == "naive":
        return naive
    if naive.year in (dt.MINYEAR, dt.MAXYEAR):
        raise NotHeld("in its first and last year, Python cannot move every time to UTC")
    aware = naive.replace(tzinfo=zone(name), fold=int(tzinfo == "aware-fold"))
    # By way of UTC, so that it is a time which the clocks really show.
    return aware.astimezone(dt.timezone.utc).astimezone(aware.tzinfo)


def duration(text: str) -> dt.timedelta:
    seconds, _, decimals = text.strip("-PTS").partition(".")
    micros = int(seconds + decimals.ljust(6, "0")[:6])
    return dt.timedelta(microseconds=-micros if text[0] == "-" else micros)


def offset(text: str) -> dt.timezone:
    seconds = sum(int(part) * unit for part, unit in zip(text[1:].split(":"), (3600, 60, 1)))
    return dt.timezone(dt.timedelta(seconds=-seconds if text[0] == "-" else seconds))


@functools.cache
def zone(text: str) -> dt.tzinfo:
    return offset(text) if text[0] in "+-" else ZoneInfo(text)


def number(node: Any, case: Case) -> float:
    return float(sum(float(case[name]) for name in ([node] if isinstance(node, str) else node)))


def plain(form: Any, read: Callable[[Any], Any]) -> Input:
    return Input(form, lambda node, case: read(case[node]))


PLAIN: dict[Any, Input] = {
    dt.date: plain({"named": "date"}, date),
    dt.time: plain({"named": "time"}, time),
    dt.datetime: Input("naive_or_aware", datetime),
    dt.timedelta: plain({"duration": [-LONGEST, LONGEST]}, duration),
    dt.timezone: plain({"named": "offset"}, offset),
    dt.tzinfo: plain({"named": "zone"}, zone),
    ZoneInfo: plain({"named": "zone"}, zone),
    bool: plain({"named": "bool"}, bool),
    int: plain({"int": [-(2**63), 2**63 - 1]}, int),
    float: Input("float", number),
    str: plain({"named": "text"}, str),
}


def choice(values: dict[str, Any]) -> Input:
    if not values:
        raise NotDrawn("it takes an enum with no members")
    return plain({"choice": list(values)}, values.__getitem__)


def optional(inner: Input) -> Input:
    def read(node: Any, case: Case) -> Any:
        if not isinstance(node, dict) or "if" not in node:
            return inner.read(node, case)
        return inner.read(node["then"], case) if case[node["if"]] else None

    return Input({"optional": inner.form}, read)


def bare(annotation: Any) -> Any:
    """What a `NewType`, a `type` alias or a bounded `TypeVar` stands for."""
    for name in ["__supertype__", "__value__", "__bound__"]:
        if (inner := getattr(annotation, name, None)) is not None:
            return bare(inner)
    return annotation


def input_of(annotation: Any) -> Input:
    annotation = bare(annotation)
    origin, args = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is None and isinstance(annotation, type):
        if annotation in PLAIN:
            return PLAIN[annotation]
        if issubclass(annotation, enum.Enum):
            return choice({member.name: member for member in annotation})
    if origin is typing.Literal:
        return choice({it if isinstance(it, str) else repr(it): it for it in args})
    if origin in UNIONS:
        return one_of(args)
    if origin is tuple and args and args[-1] is not ...:
        parts = [input_of(arg) for arg in args]
        return Input(
            {"tuple": [part.form for part in parts]},
            lambda node, case: tuple(part.read(it, case) for part, it in zip(parts, node)),
        )
    if origin in LISTS and args:
        item, gather = input_of(args[0]), LISTS[origin]
        return Input(
            {"list": item.form},
            lambda node, case: gather(
                item.read(it, case) for it in node["items"][: case[node["length"]]]
            ),
        )
    name = getattr(annotation, "__name__", annotation)
    raise NotDrawn(f"it takes `{name}`, which cannot be drawn")


def one_of(members: tuple[Any, ...]) -> Input:
    """The member that says most, whatever their order: a `datetime` before a `date` or a `str`."""
    order = [dt.datetime, *PLAIN]
    values = [member for member in members if member is not type(None)]
    values.sort(key=lambda member: order.index(member) if member in order else len(order))
    best = input_of(values[0])
    return optional(best) if len(values) < len(members) else best


def risk_of(annotation: Any) -> str | None:
    """What in an annotation is no plain value, if anything."""
    annotation = bare(annotation)
    if isinstance(annotation, str):
        # It names something that could not be imported.
        named = re.search("Path|IO|Callable|socket", annotation)
        return "a path, a handle or a callback" if named else None
    kind = typing.get_origin(annotation) or annotation
    if kind is typing.Literal or not isinstance(kind, type):
        kind = type(None)
    if issubclass(kind, os.PathLike):
        return "a path"
    if issubclass(kind, (io.IOBase, typing.IO, socket.socket, abc.Awaitable)):
        return "a handle"
    if kind is type or "__call__" in vars(kind):
        return "a callback"
    args = () if typing.get_origin(annotation) is typing.Literal else typing.get_args(annotation)
    return next(filter(None, map(risk_of, args)), None)
