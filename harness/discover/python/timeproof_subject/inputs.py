"""What an annotation takes, and how a value for it is built from a case."""

from __future__ import annotations

import collections.abc as abc
import datetime as dt
import enum
import functools
import inspect
import io
import itertools
import operator
import os
import re
import socket
import types
import typing
from collections import deque
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from . import lists

Case = dict[str, Any]
DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
TIME = re.compile(r"(\d\d):(\d\d):(\d\d)(?:\.(\d+))?$")
LONGEST = 999_999_999 * 86_400 * 10**9
# More than the nanoseconds of all of Python's years.
LARGEST = 2**70
# As many as a week has days.
MOST_FLAGS = 7
UNIONS = (typing.Union, getattr(types, "UnionType", typing.Union))
LISTS: dict[Any, Callable[[Any], Any]] = {
    **dict.fromkeys([list, abc.Iterable, abc.Sequence, abc.Collection, abc.Container], list),
    **dict.fromkeys([frozenset, abc.Set], frozenset),
    **dict.fromkeys([abc.Iterator, abc.Generator], lambda items: (it for it in items)),
    **dict.fromkeys([abc.MutableSequence, abc.Reversible], list),
    **dict.fromkeys([set, abc.MutableSet], set),
    deque: deque,
    tuple: tuple,
}
# What callers may also pass for an abstract collection, though it does less than a list or dict.
LESSER: dict[Any, tuple[str, Callable[[Any], Any]]] = {
    abc.Iterable: ("iterator", LISTS[abc.Iterator]),
    abc.Sequence: ("tuple", tuple),
    abc.Collection: ("set", set),
    abc.Container: ("set", set),
    abc.Mapping: ("read-only", lambda items: types.MappingProxyType(dict(items))),
}
# The sorts of case that have both naive and aware times.
MIXED = {
    "first-naive": {"first": "naive", "later": "aware"},
    "first-aware": {"first": "aware", "later": "naive"},
}
# The key of a node that only the other side's annotation describes. It leads to what reads it.
READ_AS = "read as"
# Set in a case that has given a guess, which no caller may ever give.
GUESSED = "?"
# Set in a case that has given an `int` for a `float`.
INT_FOR_FLOAT = "="
# Products of larger integers are exact where those of floats are rounded.
LARGEST_FOR_FLOAT = 2**32
MAPS = (dict, abc.Mapping, abc.MutableMapping)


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


def datetime(node: Any, case: Case) -> dt.datetime:
    text, name, tzinfo = (case[it] for it in node["parts"])
    if tzinfo in MIXED:
        tzinfo = MIXED[tzinfo][node["place"]]
    naive = dt.datetime.combine(date(text), time(text))
    if tzinfo == "naive":
        return naive
    if naive.year in (dt.MINYEAR, dt.MAXYEAR):
        raise NotHeld("in its first and last year, Python cannot move every time to UTC")
    aware = naive.replace(tzinfo=zone(name), fold=int(tzinfo.endswith("fold")))
    # Even if the clocks skip it: `replace` and `+` make such times too.
    if tzinfo == "aware":
        return aware
    utc = aware.astimezone(dt.timezone.utc)
    if tzinfo == "fixed":
        return utc.astimezone(dt.timezone(aware.utcoffset() or dt.timedelta()))
    # By way of UTC, so that only a repeated time has a fold.
    local = utc if tzinfo == "utc" else utc.astimezone(aware.tzinfo)
    return local.replace(tzinfo=None) if tzinfo == "naive-fold" else local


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


def octets(node: Any, case: Case) -> bytes:
    name, inner = member(node["bytes"], case)
    if name == "numbers":
        return bytes(case[it] for it, _ in lists.items(inner, case))
    text, encoding = (case[it] for it in inner)
    return str.encode(text) if encoding == "utf-8" else bytes(ord(it) % 256 for it in text)


def real(node: Any, case: Case) -> float:
    """A whole part and a fraction. An `int` passes for a `float`."""
    whole, fraction = (case[name] for name in node)
    if fraction != "0" or abs(int(whole)) > LARGEST_FOR_FLOAT:
        return float(whole) + float(fraction)
    case[GUESSED] = case[INT_FOR_FLOAT] = True
    return int(whole)


def labelled(label: str, own: Input) -> Input:
    """Where the sides take different things, both read the value by one side's `label`."""

    def read(node: Any, case: Case) -> Any:
        is_lent = isinstance(node, dict) and READ_AS in node
        return node[READ_AS](node["value"], case) if is_lent else own.read(node, case)

    return Input({"labelled": [label, own.form]}, read)


def member(node: Any, case: Case) -> tuple[str, Any]:
    """The one that a case takes of a union, with its name."""
    name = case[node["member"]] if node["member"] else next(iter(node["members"]))
    return name, node["members"][name]


def chosen(node: Any, case: Case) -> Any:
    """The one of its ways that the case names, or else itself."""
    return node["ways"].get(case[node["by"]], node) if "by" in node else node


def setters(nodes: list[Any], case: Case) -> Iterator[tuple[Any, Case]]:
    """Each call, with the case to read its arguments from."""
    for node in nodes:
        if "items" in node:
            yield from lists.items(node, case)
        elif "by" in node:
            yield from ((it, case) for it in [chosen(node, case)] if it is not node)
        elif case[node["if"]]:
            yield node["then"], case


def made(node: Any, case: Case) -> Any:
    way = chosen(node, case)
    positional, named = way["call"].arguments(way["args"], case)
    try:
        value = way["call"].run(*positional, **named)
        if way["call"].result.is_several:
            if isinstance(value, (set, frozenset)):
                raise NotHeld
            items = list(itertools.islice(value, case[way["item"]] + 1))
            value = items[case[way["item"]] % len(items)]
        if value is None:
            raise NotHeld
        for setter, given in setters(node["then"], case):
            positional, named = setter["call"].arguments(setter["args"], given)
            result = setter["call"].run(value, *positional, **named)
            value = result if setter["call"].is_setter and result is not None else value
        return value
    except (Exception, SystemExit):
        # That is a matter of the constructor's own operation.
        raise NotHeld("an argument could not be made") from None


def plain(form: Any, read: Callable[[Any], Any]) -> Input:
    return Input(form, lambda node, case: read(case[node]))


class AwareTime(dt.time):
    """Stands for a `time` with an offset, which no annotation can name."""


def aware_time(node: Any, case: Case) -> dt.time:
    return time(case[node[0]]).replace(tzinfo=offset(case[node[1]]))


class FoldedTime(dt.time):
    """Stands for a `time` in the second run of a repeated hour."""


# What a caller may also pass for a type, with the names that show that a function expects it.
SUBTYPES: list[tuple[type, type, set[str]]] = [
    (dt.date, dt.datetime, {"isinstance", "datetime"}),
    (dt.time, AwareTime, {"tzinfo"}),
    (dt.time, AwareTime, {"utcoffset"}),
    (dt.time, FoldedTime, {"fold"}),
]
PLAIN: dict[Any, Input] = {
    AwareTime: Input({"tuple": [{"named": "time"}, {"named": "offset"}]}, aware_time),
    FoldedTime: plain({"named": "time"}, lambda text: time(text).replace(fold=1)),
    dt.date: plain({"named": "date"}, date),
    dt.time: plain({"named": "time"}, time),
    dt.datetime: Input("naive_or_aware", datetime),
    dt.timedelta: plain({"duration": [-LONGEST, LONGEST]}, duration),
    dt.timezone: plain({"named": "offset"}, offset),
    dt.tzinfo: plain({"named": "zone"}, zone),
    ZoneInfo: plain({"named": "zone"}, zone),
    bool: plain({"named": "bool"}, bool),
    int: plain({"int": [-LARGEST, LARGEST]}, int),
    float: Input("float", real),
    Decimal: Input("float", lambda node, case: sum(Decimal(case[name]) for name in node)),
    str: plain({"named": "text"}, str),
    bytes: Input("bytes", octets),
}
# For a parameter that is never given.
UNKNOWN = Input("unknown", made)


def choice(values: dict[str, Any]) -> Input:
    if not values:
        raise NotDrawn("it takes an enum with no members")

    def read(name: str) -> Any:
        # As a caller would see, who names a member that only the other side has.
        if name not in values:
            raise AttributeError(f"it has no `{name}`")
        return values[name]

    return plain({"choice": list(values)}, read)


def optional(inner: Input) -> Input:
    def read(node: Any, case: Case) -> Any:
        return inner.read(node["then"], case) if case[node["if"]] else None

    return Input({"optional": inner.form}, read)


def bare(annotation: Any) -> Any:
    """What a `NewType`, a `type` alias or a bounded `TypeVar` stands for."""
    for name in ["__supertype__", "__value__", "__bound__"]:
        try:
            inner = getattr(annotation, name, None)
        except NameError:
            # It is evaluated only now, and names what only a type checker imports.
            return Any
        if inner is not None:
            return Any if holds(inner, annotation) else bare(inner)
    return annotation


def holds(annotation: Any, alias: Any) -> bool:
    return any(it is alias or holds(it, alias) for it in typing.get_args(annotation))


def members_of(annotation: Any) -> list[Any]:
    """The types of a union or of a `TypeVar`, or else the one."""
    annotation = bare(annotation)
    is_union = typing.get_origin(annotation) in UNIONS
    members = (
        typing.get_args(annotation) if is_union else getattr(annotation, "__constraints__", [])
    )
    return [bare(it) for it in members] or [annotation]


def item_of(annotation: Any) -> Any:
    """The type of its items, if they have just one, and an order."""
    gather, args = LISTS.get(typing.get_origin(annotation)), typing.get_args(annotation)
    is_mixed = gather is tuple and any(it not in (args[0], ...) for it in args)
    return args[0] if gather not in (None, set, frozenset) and args and not is_mixed else None


def union(members: list[Any]) -> Any:
    return typing.Union[tuple(members)]  # noqa: UP007


def input_of(annotation: Any) -> Input:
    given = members_of(annotation)
    values = [it for it in given if it is not type(None)] or given
    members: dict[str, Input] = {}
    for value in [kind for it in values for kind in with_subclasses(it)]:
        try:
            drawn = input_of(value) if typing.get_origin(value) in UNIONS else member_of(value)
        except NotDrawn:
            if len(values) == 1:
                raise
            drawn = UNKNOWN
        name = getattr(typing.get_origin(value) or value, "__name__", "Literal")
        while name in members:
            name += "_"
        members[name] = drawn
    return optional(one_of(members)) if len(values) < len(given) else one_of(members)


def is_own_class(kind: Any) -> bool:
    """Whether its objects come from a constructor that may be the module's."""
    return (
        isinstance(kind, type)
        and typing.get_origin(kind) is None
        and kind not in PLAIN
        and kind.__module__ not in ("builtins", "typing")
        and not issubclass(kind, enum.Enum)
    )


def with_subclasses(annotation: Any) -> list[Any]:
    """What a caller may pass for it: itself, and the public classes of its package below it."""
    kinds = [annotation]
    for kind in kinds if is_own_class(annotation) else []:
        below = (it for it in type.__subclasses__(kind) if package_of(it) == package_of(kind))
        kinds.extend(it for it in below if it not in kinds)
    public = [it for it in kinds if it is annotation or it.__name__[0] != "_"]
    return [it for it in public if not inspect.isabstract(it)] or [annotation]


def package_of(defined: Any) -> str:
    return str(defined.__module__).partition(".")[0]


def own(kind: type) -> Input:
    return Input({"own": name_of(kind)}, made)


def one_of(members: dict[str, Input]) -> Input:
    """Also for just one, since the other side's class may have more subclasses."""
    first = next(iter(members.values()))

    def read(node: Any, case: Case) -> Any:
        if not isinstance(node, dict) or "members" not in node:
            return first.read(node, case)
        name, inner = member(node, case)
        return members.get(name, UNKNOWN).read(inner, case)

    forms = [[name, it.form] for name, it in members.items()]
    return Input({"one_of": forms} if len(members) > 1 else first.form, read)


def member_of(annotation: Any) -> Input:
    origin, args = typing.get_origin(annotation), typing.get_args(annotation)
    if is_own_class(annotation):
        return own(annotation)
    if origin is None and isinstance(annotation, type):
        if annotation in PLAIN:
            return PLAIN[annotation]
        if issubclass(annotation, enum.Enum):
            return choice(values_of(annotation))
    if origin is typing.Literal:
        return choice({it if isinstance(it, str) else repr(it): it for it in args})
    if origin is tuple and args and args[-1] is not ...:
        return tuple_of([*map(input_of, args)])
    if origin in LISTS and args:
        return collection(origin, input_of(args[0]), LISTS[origin])
    if origin in MAPS and args:
        return collection(origin, tuple_of([*map(input_of, args)]), dict)
    name = getattr(annotation, "__name__", annotation)
    raise NotDrawn(f"it takes `{name}`, which cannot be drawn")


def values_of(kind: Any) -> dict[str, Any]:
    """The members of an enum, and the ways to join them if they are flags."""
    values = {member.name: member for member in kind}
    flags = list(values.items())[:MOST_FLAGS] if issubclass(kind, enum.Flag) else []
    for count in range(2, len(flags) + 1):
        for some in itertools.combinations(flags, count):
            names, members = zip(*some)
            values["|".join(names)] = functools.reduce(operator.or_, members)
    return {**values, "0": kind(0)} if flags else values


def name_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def tuple_of(parts: list[Input]) -> Input:
    return Input(
        {"tuple": [part.form for part in parts]},
        lambda node, case: tuple(part.read(it, case) for part, it in zip(parts, node)),
    )


def list_of(item: Input, gather: Callable[[Any], Any]) -> Input:
    def read(node: Any, case: Case) -> Any:
        items = [item.read(*it) for it in lists.items(node, case)]
        try:
            return gather(items)
        except TypeError:
            raise NotHeld("an item has no hash") from None

    return Input({"list": item.form}, read)


def collection(origin: Any, item: Input, gather: Callable[[Any], Any]) -> Input:
    if origin not in LESSER:
        return list_of(item, gather)
    name, lesser = LESSER[origin]

    def read(node: Any, case: Case) -> Any:
        if case[node["as"]] != name:
            return list_of(item, gather).read(node, case)
        # An annotation may promise more than the reference can do.
        case[GUESSED] = True
        return list_of(item, lesser).read(node, case)

    return Input({"list_or": [[gather.__name__, name], item.form]}, read)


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
