"""The constants of a module, each as a function that gives its value."""

from __future__ import annotations

import ast
import calendar
import dataclasses
import datetime as dt
import enum
import functools
import inspect
import numbers
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from . import makers
from .classes import is_function
from .files import is_defined_near, modules_under
from .function import Function
from .show import public_names
from .sources import WORD, name_in

PLAIN = (dt.date, dt.time, dt.timedelta, dt.tzinfo, enum.Enum, numbers.Number, type(None))
WORDS = [*calendar.day_name, *calendar.day_abbr, *calendar.month_name, *calendar.month_abbr]
# Any other text may be a key, which no report should hold.
ABOUT_TIME = re.compile(
    # Formats.
    r"(([^\w%]|T|at|of|on){0,5}%[-:]?[A-Za-z])+\W?Z?|([YyMDdHhms]{2,4}\W{0,2}T?){2,7}Z?"
    # Zones and offsets.
    r"|UTC|[A-Z]{2,3}T|[-+]\d\d:?\d\d"
    r"|(Africa|America|Antarctica|Asia|Atlantic|Australia|Etc|Europe|Indian|Pacific|US)/[-+\w/]+"
    # Dates, times and durations.
    r"|\d{4}-\d\d-\d\d([T ][-+.:\d]+Z?)?|\d\d?:\d\d(:\d\d)?|P(T?\d{1,6}[YMWDHS]){1,7}"
    rf"|(?i:{'|'.join(filter(None, WORDS))})"
    # Schedules.
    r"|(?=.*\*)[-*/,?#\dA-Z]{1,20}( [-*/,?#\dA-Z]{1,20}){4,6}|(RRULE:)?FREQ=[-+=;,A-Z\d]+"
)
KEY = re.compile(rf"\d{{1,4}}|{WORD.pattern}")
HIDDEN = "…"
DEEPEST = 4


def constants(
    loaded: list[tuple[str, ModuleType]], target: Path, is_plain: Callable[[type], bool]
) -> Iterator[Function]:
    """With the functions in its tables. An object whose class `is_plain` also feeds others."""
    trees = {file: nodes_in(file) for file in modules_under(target)}
    read = {name_in(it) for nodes in trees.values() for it in nodes if is_read(it)}
    seen_as = functools.partial(shown, target=target)
    files = [Path(module.__file__ or "") for _, module in loaded]
    # What a private module sets reaches callers only by way of a public one.
    passed_on = assigned([node for file in trees.keys() - files for node in trees[file]])
    for (prefix, module), file in zip(loaded, files):
        own = assigned(trees.get(file, [])) | passed_on
        listed = getattr(module, "__all__", None)
        for path, value in members(module):
            name = path.rpartition(".")[2]
            is_public = name[0] != "_" and (listed is None or path.partition(".")[0] in listed)
            is_offered = path in (listed or [])
            if not is_public or "VERSION" in name.upper().split("_"):
                continue
            # One that the code reads shows there, and a rewrite may give it another form.
            is_for_own_use = not is_offered and (name in read or name not in own)
            if is_plain(type(value)) and not callable(value):
                copy = makers.copier(value)
                yield Function(copy, [prefix + path], is_ready_made=is_for_own_use, seen_as=seen_as)
            elif is_offered or name in own:
                constant = Function(giver(seen := seen_as(value)), [prefix + path], is_for_own_use)
                if seen is HIDDEN:
                    constant.left_out, constant.is_optional = "its text may be a key", True
                if seen is not HIDDEN or is_text(value):
                    yield constant
                for key, function in functions_held_by(value, target):
                    yield Function(function, [f"{prefix}{path}.{key}"], is_for_own_use)


def is_text(value: Any) -> bool:
    is_list = isinstance(value, (list, tuple, set, frozenset))
    items = value.values() if isinstance(value, Mapping) else value if is_list else [value]
    return all(isinstance(it, (str, bytes)) for it in items)


def functions_held_by(table: Any, target: Path) -> Iterator[tuple[str, Any]]:
    """Each with its key as a name, if it has such a key."""
    is_list = isinstance(table, (list, tuple))
    pairs = table.items() if isinstance(table, Mapping) else enumerate(table) if is_list else []
    for key, value in pairs:
        name = key.name if isinstance(key, enum.Enum) else str(key)
        if callable(value) and is_function(value) and is_defined_near(value, target):
            yield from [(name, value)] if KEY.fullmatch(name) else []


def enum_values(enums: dict[str, type[enum.Enum]], target: Path) -> Iterator[Function]:
    """Callers store them, and look members up by them."""
    for kind in dict.fromkeys(enums.values()):
        paths = sorted((path for path in enums if enums[path] is kind), key=len)
        values = [it.value for it in kind]
        is_only_counted = not issubclass(kind, int) and values == [*range(1, len(values) + 1)]
        for name, member in kind.__members__.items():
            is_word = isinstance(member.value, str) and WORD.fullmatch(member.value)
            give = giver(member.value if is_word else shown(member.value, target))
            yield Function(give, [f"{path}.{name}" for path in paths], is_only_counted)


def nodes_in(file: Path) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(file.read_bytes())))
    except (SyntaxError, ValueError):
        # Nothing has imported it, then.
        return []


def is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)


def assigned(nodes: list[ast.AST]) -> set[str]:
    """Not the variable of a loop, which is only left over."""
    targets = [it for node in nodes if isinstance(node, ast.Assign) for it in node.targets]
    targets += [node.target for node in nodes if isinstance(node, ast.AnnAssign)]
    return {name_in(it) for target in targets for it in ast.walk(target) if not is_read(it)}


def members(module: ModuleType) -> Iterator[tuple[str, Any]]:
    """With those of its classes. The default of a field shows in the constructor."""
    for name, value in vars(module).items():
        yield name, value
        is_own_class = inspect.isclass(value) and value.__module__ == module.__name__
        if is_own_class and name[0] != "_" and not issubclass(value, enum.Enum):
            declared = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
            fields = {it.name for it in declared}
            inner = (it for it in vars(value).items() if it[0] not in fields)
            yield from ((f"{name}.{key}", it) for key, it in inner)


def shown(value: Any, target: Path, depth: int = 0) -> Any:
    """Without other text than that about time. Of an object, only its public attributes."""
    if isinstance(value, (*PLAIN, range)) or isinstance(value, str) and ABOUT_TIME.fullmatch(value):
        return value
    if isinstance(value, re.Pattern):
        return value.pattern, value.flags
    if depth == DEEPEST:
        return HIDDEN
    if not isinstance(value, (Mapping, list, tuple, set, frozenset)):
        is_own = is_defined_near(type(value), target) and not hasattr(type(value), "__get__")
        names = public_names(value) if is_own else []
        return {it: shown(getattr(value, it), target, depth + 1) for it in names} or HIDDEN
    pairs = value.items() if isinstance(value, Mapping) else value
    items = [shown(it, target, depth + 1) for it in pairs]
    if items and all(it is HIDDEN for it in items):
        return HIDDEN
    return items if isinstance(value, (list, tuple)) else sorted(items, key=repr)


def giver(value: Any) -> Any:
    def give() -> Any:
        return value

    return give
