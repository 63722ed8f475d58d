"""The constants of a module, each as a function that gives its value."""

from __future__ import annotations

import ast
import datetime as dt
import enum
import inspect
import numbers
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from .function import Function
from .sources import WORD, name_in

PLAIN = (dt.date, dt.time, dt.timedelta, dt.tzinfo, enum.Enum, numbers.Number, type(None))
# A format, a zone, a date or a time. Any other text may be a key, which no report should hold.
ABOUT_TIME = re.compile(
    r"(\W?\W?T?%[-:]?[A-Za-z])+\W?Z?|UTC"
    r"|(Africa|America|Antarctica|Asia|Atlantic|Australia|Etc|Europe|Indian|Pacific|US)/[-+\w/]+"
    r"|\d{4}-\d\d-\d\d([T ][-+.:\d]+Z?)?|\d\d?:\d\d(:\d\d)?"
)
HIDDEN = "…"
DEEPEST = 4


def constants(loaded: list[tuple[str, ModuleType]], files: list[Path]) -> Iterator[Function]:
    trees = {file: nodes_in(file) for file in files}
    read = {name for nodes in trees.values() for name in names(nodes, ast.Load)}
    for prefix, module in loaded:
        own = names(trees.get(Path(module.__file__ or ""), []), ast.Store)
        listed = getattr(module, "__all__", None)
        for path, value in members(module):
            name = path.rpartition(".")[2]
            is_public = listed is None or path.partition(".")[0] in listed
            is_offered = path in (listed or [])
            if is_public and (is_offered or name in own) and is_constant(name, value):
                # One that the code reads shows there, and a rewrite may give it another form.
                is_for_own_use = name in read and not is_offered
                yield Function(giver(shown(value)), [prefix + path], is_for_own_use)


def enum_values(enums: dict[str, type[enum.Enum]]) -> Iterator[Function]:
    """Callers store them, and look members up by them."""
    for kind in dict.fromkeys(enums.values()):
        paths = sorted((path for path in enums if enums[path] is kind), key=len)
        values = [it.value for it in kind]
        is_only_counted = not issubclass(kind, int) and values == [*range(1, len(values) + 1)]
        for name, member in kind.__members__.items():
            is_word = isinstance(member.value, str) and WORD.fullmatch(member.value)
            give = giver(member.value if is_word else shown(member.value))
            yield Function(give, [f"{path}.{name}" for path in paths], is_only_counted)


def nodes_in(file: Path) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(file.read_bytes())))
    except (SyntaxError, ValueError):
        # Nothing has imported it, then.
        return []


def names(nodes: list[ast.AST], use: type) -> set[str]:
    return {name_in(it) for it in nodes if isinstance(getattr(it, "ctx", None), use)}


def members(module: ModuleType) -> Iterator[tuple[str, Any]]:
    """With those of its classes."""
    for name, value in vars(module).items():
        yield name, value
        is_own_class = inspect.isclass(value) and value.__module__ == module.__name__
        if is_own_class and name[0] != "_" and not issubclass(value, enum.Enum):
            yield from ((f"{name}.{inner}", it) for inner, it in vars(value).items())


def is_constant(name: str, value: Any) -> bool:
    is_named_so = name.isupper() and "VERSION" not in name
    # Any other variable may hold what differs with each start, such as the time of it.
    is_fixed = type(value) in (dt.date, dt.timedelta)
    return name[0] != "_" and (is_named_so or is_fixed) and shown(value) is not HIDDEN


def shown(value: Any, depth: int = 0) -> Any:
    """Without other text than that about time, and without objects."""
    if isinstance(value, (*PLAIN, range)) or isinstance(value, str) and ABOUT_TIME.fullmatch(value):
        return value
    if isinstance(value, re.Pattern):
        return value.pattern, value.flags
    if depth == DEEPEST or not isinstance(value, (Mapping, list, tuple, set, frozenset)):
        return HIDDEN
    pairs = value.items() if isinstance(value, Mapping) else value
    items = [shown(it, depth + 1) for it in pairs]
    if items and all(it is HIDDEN for it in items):
        return HIDDEN
    return items if isinstance(value, (list, tuple)) else sorted(items, key=repr)


def giver(value: Any) -> Any:
    def give() -> Any:
        return value

    return give
