"""What to give to the parameters that do not say what they take: `**options`, and `zone=None`."""

from __future__ import annotations

import ast
import contextlib
import dataclasses
import datetime as dt
import functools
import inspect
import textwrap
import typing
from collections.abc import Callable, Iterator
from typing import Any

from .annotations import resolved
from .inputs import (
    LISTS,
    PLAIN,
    Case,
    Input,
    NotDrawn,
    input_of,
    list_of,
    members_of,
    one_of,
    risk_of,
    union,
)

# Set in a case that has given a guess, which no caller may ever give.
GUESSED = "?"
USUAL = [int, bool, str, dt.date, dt.datetime, dt.time, dt.timedelta, dt.tzinfo]
NONE = Input({"tuple": []}, lambda node, case: None)
DATES = list_of(PLAIN[dt.date], list)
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


def is_open(annotation: Any) -> bool:
    return any(it in (EMPTY, Any, object) for it in members_of(annotation))


def open_list(annotation: Any) -> Callable[[Any], Any] | None:
    """What makes it, if it is a list or the like that does not say of what."""
    first, *others = [it for it in members_of(annotation) if it is not type(None)] or [None]
    is_bare = not others and all(it in (Any, ...) for it in typing.get_args(first))
    return LISTS.get(typing.get_origin(first) or first) if is_bare else None


def type_of(annotation: Any, default: Any) -> Any:
    """That of its default, if it has no annotation."""
    is_typical = annotation is EMPTY and default is not EMPTY and default is not None
    return type(default) if is_typical else annotation


def guess(gather: Callable[[Any], Any] | None) -> Input:
    """Any of the usual types, or else what `gather` makes of some."""
    if gather:
        usual = one_of({it.__name__: list_of(PLAIN[it], gather) for it in [dt.date, int, str]})
    else:
        usual = one_of({**{it.__name__: PLAIN[it] for it in USUAL}, "list": DATES})

    def read(node: Any, case: Case) -> Any:
        case[GUESSED] = True
        return usual.read(node, case)

    return Input({"guess": usual.form["one_of"]}, read)


def keywords(function: Callable[..., Any], owner: type | None, annotation: Any) -> Input:
    """By the type of their values. Each plain one is there, for what only the other side names."""
    inputs = {
        "None": NONE,
        "list": DATES,
        **{kind.__name__: drawn for kind, drawn in PLAIN.items()},
    }
    names: dict[str, list[str]] = {name: [] for name in inputs}
    for name, own in types_by_name(function, owner, annotation).items():
        members = USUAL if is_open(own) else members_of(own)
        names["list"] += [name] if is_open(own) else []
        for it in members:
            if it is type(None) or is_plain(it):
                names[it.__name__.removesuffix("Type")].append(name)
        if others := [it for it in members if it is not type(None) and not is_plain(it)]:
            with contextlib.suppress(NotDrawn):
                inputs[name], names[name] = input_of(union(others)), [name]

    def read(node: Any, case: Case) -> Any:
        given = {}
        for item in node["items"][: case[node["length"]]]:
            kind = case[item["member"]] if item["member"] else next(iter(item["members"]))
            name, value = item["members"][kind]
            given[case[name]], case[GUESSED] = inputs[kind].read(value, case), True
        return given

    groups = [{"ty": it, "names": names[it], "input": inputs[it].form} for it in inputs]
    return Input({"keywords": groups}, read)


def is_plain(annotation: Any) -> bool:
    return isinstance(annotation, type) and annotation in PLAIN


def types_by_name(function: Callable[..., Any], owner: type | None, hint: Any) -> dict[str, Any]:
    if getattr(typing.get_origin(hint), "_name", None) == "Unpack":
        with contextlib.suppress(NameError):
            return typing.get_type_hints(typing.get_args(hint)[0])
        hint = EMPTY
    found = {ANY_NAME: int if is_open(hint) else hint}
    for name, own in named_by(function, owner, []):
        if is_open(found.get(name, EMPTY)):
            found[name] = hint if is_open(own) else own
    taken = inspect.signature(function).parameters
    return {name: it for name, it in found.items() if name not in taken and not risk_of(it)}


def named_by(function: Any, owner: type | None, seen: list[Any]) -> Keywords:
    """The words in its source, and the parameters of what it hands its keywords on to."""
    if inspect.isclass(function):
        is_made_by_new = function.__init__ is object.__init__
        function, owner = function.__new__ if is_made_by_new else function.__init__, function
    function = inspect.unwrap(function)
    if function in seen:
        return
    seen.append(function)
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):
        return
    own = inspect.getfullargspec(function).varkw
    value_of = functools.partial(looked_up, function, owner or getattr(function, "__self__", None))
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            callee = value_of(node.func)
            if callee is dataclasses.replace and node.args:
                hint = function.__annotations__.get(ast.unparse(node.args[0]))
                callee = resolved(hint, function) if hint else owner
            yield from named_in_call(node, callee, own, owner, seen)
        words = node.value if isinstance(node, ast.Constant) else value_of(node)
        words = list(words) if isinstance(words, (dict, tuple, list, set, frozenset)) else [words]
        names = (it for it in words if isinstance(it, str) and it.isidentifier())
        yield from ((it, EMPTY) for it in sorted(names))


def named_in_call(
    call: ast.Call, callee: Any, own: str | None, owner: type | None, seen: list[Any]
) -> Keywords:
    name = getattr(callee, "__name__", getattr(call.func, "attr", ""))
    values = [it.value for it in call.args if isinstance(it, ast.Constant)]
    if name in ("get", "pop", "setdefault") and len(values) == 2 and isinstance(values[0], str):
        yield values[0], type_of(EMPTY, values[1])
    if own and any(getattr(it, "id", None) == own for it in call.args):
        yield from named_by(callee, owner, seen) if callee else []
    given = {it.arg for it in call.keywords}
    if None in given:
        is_built_in = getattr(callee, "__module__", None) in (None, "datetime")
        taken = BUILT_IN.get(name, {}).items() if is_built_in else taken_by(callee, owner, seen)
        yield from (it for it in taken if it[0] not in given)


def taken_by(callee: Any, owner: type | None, seen: list[Any]) -> Keywords:
    with contextlib.suppress(TypeError, ValueError):
        for param in inspect.signature(callee).parameters.values():
            if param.kind == param.VAR_KEYWORD:
                yield from named_by(callee, owner, seen)
            elif param.kind != param.VAR_POSITIONAL and param.name not in ("self", "cls"):
                yield param.name, type_of(resolved(param.annotation, callee), param.default)


def looked_up(function: Any, owner: Any, node: ast.AST) -> Any:
    """What a dotted name in its source stands for, or None."""
    if isinstance(node, ast.Name):
        return owner if node.id in ("self", "cls") else function.__globals__.get(node.id)
    if not isinstance(node, ast.Attribute):
        return None
    if ast.unparse(node.value) == "super()":
        inherited = (vars(it).get(node.attr) for it in getattr(owner, "__mro__", []))
        methods = [inspect.unwrap(it) for it in inherited if inspect.isfunction(it)]
        return (
            next(iter(methods[methods.index(function) + 1 :]), None)
            if function in methods
            else None
        )
    holder = looked_up(function, owner, node.value)
    is_known = inspect.ismodule(holder) or inspect.isclass(holder)
    return getattr(holder, node.attr, None) if is_known else None
