"""The keywords that `**options` may take, or the keys of a dict of options."""

from __future__ import annotations

import ast
import contextlib
import dataclasses
import datetime as dt
import inspect
import typing
from collections.abc import Iterator
from typing import Any

from .annotations import is_open, resolved, type_of
from .inputs import PLAIN, Case, Input, NotDrawn, labelled, member, members_of, risk_of, union
from .labels import annotated
from .signatures import annotations_of, signature
from .sources import SELF, Source, name_in, source_of
from .usage import LOOKUPS, Usage

NONE = Input({"tuple": []}, lambda node, case: None)
# For code that goes through all the keywords that it is given.
ANY_NAME = "other"
DATE = dict.fromkeys(["year", "month", "day"], int)
TIME = {
    **dict.fromkeys(["hour", "minute", "second", "microsecond", "fold"], int),
    "tzinfo": dt.tzinfo,
}
UNITS = ["weeks", "days", "hours", "minutes", "seconds", "milliseconds", "microseconds"]
# These are written in C, and have no signature.
BUILT_IN: dict[str, dict[str, Any]] = {
    "date": {**DATE},
    "time": TIME,
    "datetime": {**DATE, **TIME},
    "replace": {**DATE, **TIME},
    "timedelta": dict.fromkeys(UNITS, float),
}
EMPTY = inspect.Parameter.empty
Keywords = Iterator[tuple[str, Any]]


def keywords(types: dict[str, Any], guess: Input) -> Input:
    """By the type of their values, which both sides read by its label."""
    inputs = {"None": labelled("None", NONE), "Any": labelled("usual", guess)}
    names: dict[str, list[str]] = {}
    for name, own in types.items():
        members = [Any] if is_open(own) else members_of(own)
        plain = [it for it in members if it in (type(None), Any) or is_plain(it)]
        for it in plain:
            kind = "Any" if it is Any else it.__name__.removesuffix("Type")
            inputs[kind] = inputs.get(kind) or annotated(it)
            names.setdefault(kind, []).append(name)
        if others := [it for it in members if it not in plain]:
            with contextlib.suppress(NotDrawn):
                inputs[name], names[name] = annotated(union(others)), [name]

    def read(node: Any, case: Case) -> Any:
        pairs = (member(it, case)[1] for it in node["items"][: case[node["length"]]])
        return {case[name]: inputs["Any"].read(value, case) for name, value in pairs}

    groups = [{"ty": it, "names": names[it], "input": inputs[it].form} for it in names]
    return Input({"keywords": groups}, read)


def is_plain(annotation: Any) -> bool:
    return isinstance(annotation, type) and annotation in PLAIN


def types_by_name(usage: Usage, hint: Any) -> dict[str, Any]:
    """The words of the code that gets them, and the parameters of what they are handed on to."""
    if getattr(typing.get_origin(hint), "_name", None) == "Unpack":
        with contextlib.suppress(NameError):
            return typing.get_type_hints(typing.get_args(hint)[0])
        hint = EMPTY
    found = {ANY_NAME: int if is_open(hint) else hint, **dict.fromkeys(usage.words(), hint)}
    for source in usage.sources:
        calls = (it for it in source.nodes() if isinstance(it, ast.Call))
        for name, own in (it for call in calls for it in named_in(call, source, usage)):
            if found.get(name, hint) is hint:
                found[name] = hint if is_open(own) else own
    return {name: it for name, it in found.items() if not risk_of(it)}


def named_in(call: ast.Call, source: Source, usage: Usage) -> Keywords:
    values = [it.value for it in call.args if isinstance(it, ast.Constant)]
    if name_in(call.func) in LOOKUPS and len(values) == 2 and isinstance(values[0], str):
        yield values[0], type_of(EMPTY, values[1])
    if not any(it.arg is None and usage.holds(it) for it in call.keywords):
        return
    callee = source.value_of(call.func)
    if callee is dataclasses.replace and call.args:
        hint = annotations_of(source.function).get(ast.unparse(call.args[0]))
        callee = resolved(hint, source.function) if hint else source.owner
    if inner := source_of(callee, source.owner):
        taken = taken_by(inner.function)
    else:
        taken = iter(BUILT_IN.get(getattr(callee, "__name__", name_in(call.func)), {}).items())
    yield from (it for it in taken if all(it[0] != given.arg for given in call.keywords))


def taken_by(function: Any) -> Keywords:
    for param in signature(function).parameters.values():
        is_named = param.kind in (param.POSITIONAL_OR_KEYWORD, param.KEYWORD_ONLY)
        if is_named and param.name not in SELF:
            yield param.name, type_of(resolved(param.annotation, function), param.default)
