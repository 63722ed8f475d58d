"""What to give to a parameter that does not say what it takes, such as `zone=None`.

A guess has a name like `list_of_date`, by which a side reads one that only the other has made.
"""

from __future__ import annotations

import contextlib
import dataclasses
import enum
import functools
import typing
from collections import deque
from collections.abc import Callable, Container, Iterable
from typing import Any

from .annotations import is_open
from .inputs import (
    GUESSED,
    LISTS,
    MAPS,
    UNKNOWN,
    Case,
    Input,
    NotDrawn,
    labelled,
    list_of,
    member,
    member_of,
    members_of,
    package_of,
    plain,
    tuple_of,
)
from .keywords import NONE, keywords, types_by_name
from .labels import CLASSES, TYPES, input_by_label
from .signatures import annotations_of
from .sources import source_of
from .usage import ITEMS, KEYS, UNPACKED, Usage

MOST_CLASSES = 4
USUAL = ["int", "bool", "str", "date", "datetime", "time", "timedelta", "tzinfo", "float"]
USUAL += ["list_of_date"]
# With words for keys, and with any others.
DICTS = ["dict", "mapping"]
GATHERS: dict[str, Callable[[Any], Any]] = {
    **{it.__name__: it for it in [list, set, frozenset, tuple, deque]},
    "iterator": iter,
    # For a callback like `is_holiday`.
    "test": lambda items: items.__contains__,
}
# For a parameter with neither a default nor an annotation.
UNTYPED = labelled("usual", Input({"guess": []}, UNKNOWN.read))


def is_guessed(annotation: Any) -> bool:
    return is_open(annotation) or collection_in(annotation) is not None


def collection_in(annotation: Any) -> str | None:
    """Its kind, if it is a list, a dict or the like that does not say of what."""
    first, *others = [it for it in members_of(annotation) if it is not type(None)] or [None]
    kind, args = typing.get_origin(first) or first, typing.get_args(first)
    if not others and kind in MAPS and all(map(is_open, args[1:])):
        return "dict"
    if not others and kind in LISTS and all(map(is_open, args)):
        return next((it for it in GATHERS if GATHERS[it] is LISTS[kind]), "iterator")
    return None


def guess(usage: Usage, annotation: Any) -> Input:
    """The usual types, and then those that its usage points to."""
    kind = collection_in(annotation)
    if kind:
        return labelled("usual", any_of(usage, DICTS) if kind == "dict" else named(kind, usage))
    return labelled("usual", any_of(usage, values(usage, DICTS * (KEYS in usage.signs))))


def guessed_keywords(usage: Usage, annotation: Any, taken: Container[str]) -> Input:
    """For `**options`, in a function whose other parameters have the names that are `taken`."""
    types = {name: it for name, it in types_by_name(usage, annotation).items() if name not in taken}
    drawn = keywords(types, any_of(usage, values(usage, inner_dicts(usage))))
    return Input(drawn.form, lambda node, case: as_guess(drawn.read(node, case), case))


def values(usage: Usage, more: Iterable[str] = ()) -> list[str]:
    """Where its usage points to other types, the usual ones have only one turn together."""
    callbacks = ["test_of_date", "giver_of_date", "giver_of_datetime"]
    pointed = [
        *classes(usage),
        *["word"] * ("str" in usage.signs and KEYS not in usage.signs and bool(usage.words())),
        *callbacks * ("__call__" in usage.signs),
        *["pair"] * (UNPACKED in usage.signs),
        *["list"] * (ITEMS in usage.signs),
        *more,
    ]
    return ["usual", *pointed] if pointed else USUAL


def inner_dicts(usage: Usage) -> list[str]:
    return ["inner_dict"] * (len(usage.dicts) > 1)


def items(usage: Usage) -> list[str]:
    return ["date", *classes(usage), *pairs(usage), "int", "str", *times(usage)]


def pairs(usage: Usage) -> list[str]:
    return [f"pair_of_{it}" for it in ["date", "int", *times(usage)] if UNPACKED in usage.signs]


def times(usage: Usage) -> list[str]:
    """Those that the code has to do with."""
    kinds = ["datetime", "time", "timedelta"]
    return [it for it in kinds if any(source.nodes_with({it}) for source in usage.sources)]


def classes(usage: Usage) -> list[str]:
    """Those that stand beside it, and then those that have most of what it needs."""

    def fit(name: str) -> tuple[bool, int]:
        kind = CLASSES[name]
        return kind.__name__ in usage.signs, len(usage.signs & attributes_of(kind))

    best = sorted((it for it in CLASSES if any(fit(it))), key=fit, reverse=True)[:MOST_CLASSES]
    return best + ["Decimal"] * bool(usage.signs & {"Decimal", "quantize", "__mul__"})


@functools.cache
def attributes_of(kind: type) -> set[str]:
    """With those that only its objects have."""
    own = [it for it in kind.__mro__ if package_of(it) == package_of(kind)]
    names = {name for it in own for name in [*vars(it), *annotations_of(it)]}
    for source in filter(None, (source_of(it, None) for it in own)):
        names.update(source.function.__code__.co_names)
    if dataclasses.is_dataclass(kind):
        names.update(it.name for it in dataclasses.fields(kind))
    return names | ({"name", "value"} if issubclass(kind, enum.Enum) else set())


def any_of(usage: Usage, names: list[str]) -> Input:
    forms = []
    for name in names:
        with contextlib.suppress(NotDrawn):
            forms.append([name, named(name, usage).form])
    return Input({"guess": forms}, read)


def named(name: str, usage: Usage) -> Input:
    outer, _, inner = name.partition("_of_")
    if name in TYPES or name in CLASSES:
        return member_of(TYPES.get(name) or CLASSES[name])
    if name == "None":
        return NONE
    if name == "annotated":
        return labelled(name, UNKNOWN)
    if name == "usual":
        return any_of(usage, USUAL)
    if name == "word":
        return plain({"choice": usage.words()}, str)
    if name == "pair":
        return any_of(usage, pairs(usage))
    if name in GATHERS:
        return any_of(usage, [f"{name}_of_{it}" for it in items(usage)])
    if name in ("dict", "inner_dict"):
        inside = any_of(usage, values(usage, inner_dicts(usage) * (name == "dict")))
        return keywords(types_by_name(usage, Any), inside)
    if name == "mapping":
        keys = any_of(usage, ["date", "int", "str", *classes(usage)])
        return list_of(tuple_of([keys, any_of(usage, values(usage))]), dict)
    if outer == "pair":
        return tuple_of([named(inner, usage)] * 2)
    if outer == "giver":
        given = named(inner, usage)
        return Input(given.form, lambda node, case: giver(given.read(node, case)))
    if outer in GATHERS:
        return list_of(named(inner, usage), GATHERS[outer])
    raise AttributeError(f"it has no class `{name}`")


def giver(value: Any) -> Callable[..., Any]:
    """For a callback like `clock`."""
    return lambda *_, **__: value


@functools.cache
def reader(label: str) -> Input:
    return input_by_label(label) if label[0] == "[" else named(label, Usage(None, None, ""))


def read_as(label: str, node: Any, case: Case) -> Any:
    return reader(label).read(node, case)


def read(node: Any, case: Case) -> Any:
    case[GUESSED] = True
    return read_as(*member(node, case), case)


def as_guess(given: Case, case: Case) -> Case:
    if given:
        case[GUESSED] = True
    return given
