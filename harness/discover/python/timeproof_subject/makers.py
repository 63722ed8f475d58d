"""Functions that stand in for what has no signature of its own."""

from __future__ import annotations

import contextlib
import copy
import datetime as dt
import functools
import pickle
import typing
from collections.abc import Callable
from inspect import Parameter, Signature, getattr_static
from typing import Any

from .signatures import signature

Maker = Callable[..., Any]
# A class that is found by two paths must have one constructor.
CONSTRUCTORS: dict[type, Maker] = {}


def constructor(kind: type) -> Maker:
    return CONSTRUCTORS.setdefault(
        kind, from_plain_time(kind) or from_nothing(kind) or from_keys(kind) or kind
    )


def copier(constant: Any) -> Maker:
    """For one such as `US = Calendar(…)`, which no case may change."""

    def fresh() -> Any:
        return copy.deepcopy(constant)

    fresh.__annotations__ = {"return": type(constant)}
    return fresh


def from_partial(partial: functools.partial[Any]) -> Maker:
    """As a function, whose annotations can be read where they were written."""

    @functools.wraps(partial.func, updated=[])
    def call(*positional: Any, **named: Any) -> Any:
        return partial(*positional, **named)

    with contextlib.suppress(ValueError):
        vars(call)["__signature__"] = signature(partial)
    return call


def from_method(kind: type, name: str, inner: Any) -> Maker:
    """For one that works only through an object, as a `singledispatchmethod` does."""

    @functools.wraps(inner, updated=[])
    def call(self: Any, *positional: Any, **named: Any) -> Any:
        return getattr(self, name)(*positional, **named)

    dispatcher = getattr(getattr_static(kind, name), "dispatcher", None)
    vars(call)["registry"] = getattr(dispatcher, "registry", [])
    with contextlib.suppress(ValueError):
        vars(call)["__signature__"] = signature(getattr(kind, name))
    return call


def by_name(name: str) -> Maker:
    return lambda self, /, *positional, **named: getattr(self, name)(*positional, **named)


def entered(self: Any) -> Any:
    with self as given:
        return given


def copied(self: Any) -> Any:
    return copy.copy(self)


def copied_deeply(self: Any) -> Any:
    return copy.deepcopy(self)


def stored_and_read(self: Any) -> Any:
    return pickle.loads(pickle.dumps(self))


def hashes_alike(self: Any, other: Any) -> bool:
    """A hash may be any number, as long as equal objects have the same."""
    return self != other or hash(self) == hash(other)


def from_plain_time(kind: Any) -> Maker | None:
    """For a subclass of `date` or `datetime` that keeps their constructor."""
    base = next((it for it in (dt.datetime, dt.date) if kind.__new__ is it.__new__), None)

    def convert(value: Any) -> Any:
        if base is dt.date:
            return kind(value.year, value.month, value.day)
        return kind.combine(value, value.timetz())

    convert.__annotations__ = {"value": base, "return": kind}
    return convert if base and kind.__init__ is object.__init__ else None


def from_nothing(kind: Any) -> Maker | None:
    """For a subclass of `tzinfo` that keeps its constructor."""

    def make() -> Any:
        return kind()

    make.__annotations__ = {"return": kind}
    return make if kind.__new__ is dt.tzinfo.__new__ and kind.__init__ is object.__init__ else None


def from_keys(kind: Any) -> Maker | None:
    """For a `TypedDict`."""

    def gather(**given: Any) -> Any:
        return given

    # It may be no such class, or have a key that is no name, or a type that is not imported.
    with contextlib.suppress(AttributeError, ValueError, NameError, TypeError):
        defaults = dict.fromkeys(kind.__optional_keys__)
        keys = [
            Parameter(
                key,
                Parameter.KEYWORD_ONLY,
                annotation=hint,
                default=defaults.get(key, Parameter.empty),
            )
            for key, hint in typing.get_type_hints(kind).items()
        ]
        vars(gather)["__signature__"] = Signature(keys, return_annotation=kind)
        return gather
    return None
