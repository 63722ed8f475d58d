"""Writes a function's result by value."""

from __future__ import annotations

import contextlib
import dataclasses
import datetime as dt
import enum
import functools
import hashlib
import inspect
import itertools
import json
import numbers
import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any

# Of an iterator, which may have no end, where the case does not say how many to read.
MOST_ITEMS = 400
# In characters. Of a longer answer, only the start, the end and the hash are given.
LONGEST = 2000
ENDING = 100
# Past so many in a collection, an object is not shown in full: of its getters, only the properties
# that give a plain value count.
FEW_ITEMS = 12
# The getters that each class is shown with, and whether each is a property.
GETTERS: dict[type, dict[str, tuple[Callable[[Any], Any], bool]]] = {}
# The classes that both sides have.
NAMES: dict[type, str] = {}
# What stands for the places where this side lies, which differ between two equal copies.
HOMES: dict[str, str] = {}
# The traits of the call whose values are being shown. These decide how.
TRAITS: set[str] = set()
DEFAULTING, WRITABLE, NAMED, ANY_NUMBER = "defaulting", "writable", "named", "any number"
# A getter with any other value may lead to ever more objects.
PLAIN = (dt.date, dt.time, dt.timedelta, dt.tzinfo, enum.Enum, str, numbers.Number, type(None))
ADDRESS = " at 0x[0-9a-f]+"
# How `show` writes what is no text.
VALUE = re.compile(r"[-+\d][-+\d.:eT]*|-?PT[\d.]+S|None|true|false")


def answer(value: Any, is_full: bool) -> str:
    """Text has no quotes, unless it could be taken for a number or a date."""
    is_text = isinstance(value, str) and not VALUE.fullmatch(value)
    is_plain = is_text and not names_of(value)
    return str.__str__(value) if is_plain else show(value, is_full)


def iterated(value: Any, count: int) -> str | None:
    """The first items of what callers are only meant to go through."""
    is_plain = type(value) in (list, tuple, range) or isinstance(value, Iterator)
    return listed("[]", items(iter(value), True, count)) if is_plain else None


def in_order(value: Any) -> str | None:
    """For a dict whose order is meant, though `==` takes no account of it."""
    is_plain = isinstance(value, Mapping) and not names_of(value)
    return of_mapping(value, entries(value, True)) if is_plain else None


def bounded(text: str) -> str:
    for home, name in HOMES.items():
        text = text.replace(home, name)
    encoded = text.encode(errors="backslashreplace")
    if len(text) <= LONGEST:
        return encoded.decode()
    start, end = bounded(text[:LONGEST]), bounded(text[-ENDING:])
    return f"{start} and more, with the hash {hashlib.sha256(encoded).hexdigest()}, up to {end}"


def show(value: Any, is_full: bool = True) -> str:
    text = of_known_kind(value, is_full)
    if text is None:
        return of_object(value, is_full)
    if not (names := names_of(value)):
        return text
    # A class of the module's own has more to it than the date or the tuple that it extends.
    is_told = isinstance(value, (enum.Enum, Iterator))
    return " ".join([names[0], text, *([] if is_told else attributes(value, is_full))])


def names_of(value: Any) -> list[str]:
    """Those of its class and its bases that both sides have."""
    return [NAMES[it] for it in type(value).__mro__ if it in NAMES] if NAMES else []


def of_known_kind(value: Any, is_full: bool) -> str | None:
    if isinstance(value, dt.datetime):
        return f"{value.date().isoformat()}T{clock(value)}{fixed(value)}"
    if isinstance(value, dt.date):
        return value.isoformat()
    if isinstance(value, dt.time):
        return clock(value)
    if isinstance(value, dt.timedelta):
        size = abs(value)
        seconds = size.days * 86_400 + size.seconds
        return f"{'-' * (value.days < 0)}PT{seconds}{fraction(size.microseconds)}S"
    if isinstance(value, enum.Enum):
        return of_member(value)
    if isinstance(value, (bool, str)):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, float) and ANY_NUMBER in TRAITS and value.is_integer():
        return str(int(value))
    if value is None or isinstance(value, (int, float, bytes, range)):
        return str(value)
    # Unlike an `int`, it cannot be added to a `float`.
    if isinstance(value, Decimal):
        return f"{value} decimal"
    # Its name may stand for any offset.
    if isinstance(value, dt.timezone):
        return " ".join(dict.fromkeys([str(dt.timezone(value.utcoffset(None))), str(value)]))
    if isinstance(value, type):
        return f"class {NAMES.get(value, value.__name__)}"
    # One of the module's own may print as its address.
    if isinstance(value, dt.tzinfo) and not re.search(ADDRESS, str(value)):
        return str(value)
    if isinstance(value, Mapping):
        return of_mapping(value, sorted(entries(value, is_full)))
    if isinstance(value, (set, frozenset)):
        text = listed("{}", sorted(each(value, is_full and len(value) <= FEW_ITEMS)))
        # A caller can add to only one of the two, and hash only the other.
        return "frozen " * isinstance(value, frozenset) + text
    if isinstance(value, tuple):
        fields = fields_of(type(value)) if NAMED in TRAITS and not names_of(value) else []
        named = (f"{it}: {show(getattr(value, it), False)}" for it in fields)
        return " ".join([listed("()", each(value, is_full)), *named])
    if isinstance(value, deque):
        limit = f" of at most {value.maxlen}" * (value.maxlen is not None)
        return f"deque{limit} " + listed("[]", each(value, is_full))
    if isinstance(value, list):
        return listed("[]", each(value, is_full))
    if isinstance(value, Iterator):
        return "iterator " + listed("[]", items(value, is_full, MOST_ITEMS))
    return None


def of_member(member: enum.Enum) -> str:
    """One whose enum a rewrite has brought in may stand for the text or the number that it is."""
    if names_of(member):
        return str(member.name or member.value)
    is_value = isinstance(member, (str, int))
    return show(member.value) if is_value else f"member {member.name or member.value}"


def of_mapping(mapping: Mapping[Any, Any], shown: list[str]) -> str:
    is_defaulting = DEFAULTING in TRAITS and hasattr(mapping, "__missing__")
    is_lesser = WRITABLE in TRAITS and not isinstance(mapping, dict) and not names_of(mapping)
    return "defaulting " * is_defaulting + "no dict " * is_lesser + listed("{}", shown)


def fields_of(kind: type) -> list[str]:
    """The names of a tuple's items."""
    members = inspect.getmembers(kind, inspect.isdatadescriptor)
    return [name for name, it in members if name[0] != "_" and not isinstance(it, property)]


def entries(mapping: Mapping[Any, Any], is_full: bool) -> list[str]:
    is_full &= len(mapping) <= FEW_ITEMS
    return [*map(": ".join, zip(each(mapping.keys(), is_full), each(mapping.values(), is_full)))]


def each(values: Collection[Any], is_full: bool) -> list[str]:
    return [show(it, is_full and at < FEW_ITEMS) for at, it in enumerate(values)]


def items(iterator: Iterator[Any], is_full: bool, count: int) -> list[str]:
    """Those before an exception count too."""
    shown: list[str] = []
    try:
        for at, it in enumerate(itertools.islice(iterator, count)):
            shown.append(show(it, is_full and at < FEW_ITEMS))
    except Exception as error:
        if not shown:
            raise
        shown.append(kind_of(error))
    return shown


def kind_of(error: Exception) -> str:
    """With the built-in classes by which a caller may catch it, if it is none itself."""
    kind = type(error)
    built_in = [it for it in kind.__mro__ if it.__module__ == "builtins"]
    nearest = (it for it in built_in if not any(it in other.__mro__[1:] for other in built_in))
    # `datetime` raises either for a result out of range, by how far out it is.
    names = ", ".join(sorted(it.__name__.replace("Overflow", "Value") for it in nearest))
    return names if kind in built_in else f"{kind.__name__}({names})"


def refusal(error: Exception) -> str:
    """Its kind, and the plain values that it carries for a caller. Text is a message."""
    public = sorted(it for it in vars(error).items() if it[0][0] != "_")
    facts = (it for it in public if isinstance(it[1], PLAIN) and not isinstance(it[1], str))
    return " ".join([kind_of(error), *(f"{name}: {show(it)}" for name, it in facts)])


def fixed(at: dt.datetime) -> str:
    """A mark for an offset in place of a zone, with which a day later is always 24 hours later."""
    with contextlib.suppress(Exception):
        if at.tzinfo and at.tzinfo.utcoffset(None):
            # `%Z` prints it. Each library spells out a nameless offset in its own way.
            name = at.tzname() or ""
            return f" fixed {name}" if name.isalpha() else " fixed"
    return ""


def of_object(value: Any, is_full: bool) -> str:
    """By its public face if it has one, since `repr` may show private details."""
    kind: Any = type(value)
    words = face_of(value, is_full)
    if not words and kind.__repr__ is not object.__repr__:
        words.append(repr(value))
    # The methods of a class that a function defines cannot be found, and so show nothing.
    elif not words or "<locals>" in kind.__qualname__ and not GETTERS.keys() & kind.__mro__:
        words.extend(show(it, is_full) for it in getattr(value, "__dict__", {}).values())
    # Two classes may hold the same, and yet do different things with it.
    names = names_of(value)
    is_telling = len(names) > 1 or words and len(NAMES) > 1
    return re.sub(ADDRESS, "", " ".join([*names[:1] * bool(is_telling), *words])) or "_"


def argument(value: Any) -> str:
    """As a call has left it: without private details, and an iterator without running it on."""
    is_collection = isinstance(value, (Mapping, set, list, tuple, deque))
    return show(value) if is_collection else re.sub(ADDRESS, "", " ".join(face_of(value, True)))


def attributes(value: Any, is_full: bool) -> list[str]:
    return [f"{name}: {show(getattr(value, name), is_full)}" for name in public_names(value)]


def public_names(value: Any) -> list[str]:
    kind: Any = type(value)
    names = [it.name for it in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
    names += [it for it in slots_of(kind) if hasattr(value, it)]
    public = {name for name in [*names, *getattr(value, "__dict__", [])] if name[0] != "_"}
    # Such a one is there only once it has been read.
    cached = functools.cached_property
    return sorted(it for it in public if not isinstance(getattr(kind, it, None), cached))


@functools.cache
def slots_of(kind: type) -> list[str]:
    """With those of its bases. A class with just one may give it as a string."""
    each = (vars(base).get("__slots__", ()) for base in kind.__mro__)
    return [name for slots in each for name in ([slots] if isinstance(slots, str) else slots)]


def face_of(value: Any, is_full: bool) -> list[str]:
    """Its public attributes, its getters, and what it prints itself as."""
    kind: Any = type(value)
    words, public = attributes(value, is_full), public_names(value)
    # A private subclass is known to callers only by its base.
    getters = next((GETTERS[it] for it in kind.__mro__ if it in GETTERS), {})
    for name, (getter, is_property) in sorted(getters.items()):
        if name in public or not (is_full or is_property):
            continue
        with contextlib.suppress(Exception):
            seen = getter(value)
            if seen is not value and (is_full or isinstance(seen, PLAIN)):
                words.append(f"{name}: {show(seen, False)}")
    return words if kind.__str__ is object.__str__ else [*words, str(value)]


def listed(brackets: str, items: Iterable[str]) -> str:
    return " ".join([brackets[0], *items, brackets[1]])


def fraction(micros: int) -> str:
    return f".{micros:06}".removesuffix("000") if micros else ""


def clock(time: dt.time | dt.datetime) -> str:
    text = f"{time.hour:02}:{time.minute:02}:{time.second:02}{fraction(time.microsecond)}"
    offset = time.utcoffset()
    if offset is None:
        # It says which of a repeated hour is meant, once the time is given a zone.
        return text + " fold" * time.fold
    minutes, seconds = divmod(abs(offset).seconds, 60)
    text += f"{'-' if offset.days < 0 else '+'}{minutes // 60:02}:{minutes % 60:02}"
    return f"{text}:{seconds:02}" if seconds else text
