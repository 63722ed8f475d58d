"""Finds the public functions of a file or a package."""

from __future__ import annotations

import datetime as dt
import enum
import functools
import inspect
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from . import makers
from .annotations import USUAL_NAMES
from .classes import (
    functions_in,
    has_private_state,
    is_function,
    is_written_by_hand,
    operators_of,
)
from .constants import constants, enum_values
from .files import home_of, is_defined_near, is_own
from .function import Function
from .inputs import is_own_class, name_of
from .labels import add_class
from .modules import modules
from .unlisted import lazy_exports, reached_methods


@dataclass
class Found:
    functions: list[Function]
    # By path.
    classes: dict[str, type]
    unloaded: dict[str, str]

    def getters(self) -> dict[int, tuple[type, Function]]:
        """By position. An object is shown with those of its class that both sides have."""
        each = enumerate(self.functions)
        return {at: (it.owner, it) for at, it in each if it.owner and it.is_getter()}

    def types(self) -> dict[str, Any]:
        getters = self.getters()
        kinds = [*self.classes.values(), *(owner for owner, _ in getters.values())]
        return {name_of(kind): self.type_of(kind, getters) for kind in dict.fromkeys(kinds)}

    def type_of(self, kind: type, getters: dict[int, tuple[type, Function]]) -> dict[str, Any]:
        own = {at: it for at, (owner, it) in getters.items() if owner is kind}
        paths = (path for path, it in self.classes.items() if it is kind)
        leads = {path.rpartition(".")[0] for it in own.values() for path in it.paths + it.aliases}
        # Other objects show their attributes, but these two are shown without the names.
        attribute = "__members__" if issubclass(kind, enum.Enum) else "_fields"
        names = getattr(kind, attribute, ()) if issubclass(kind, (enum.Enum, tuple)) else ()
        return {
            "paths": sorted(paths, key=lambda it: (len(it), it)),
            "aliases": sorted(leads),
            "views": [
                {"id": at, "name": it.name(), "by": {"Getter": at}} for at, it in own.items()
            ],
            "members": [*names] or None,
            "operators": operators_of(kind),
            "hides_nothing": not has_private_state(kind),
        }

    def describe(self, target: Path) -> dict[str, Any]:
        files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
        imports = {Path(file).resolve() for file in files if isinstance(file, str)}
        beside = (it for it in imports if not it.is_relative_to(target))
        return {
            "functions": [function.describe() for function in self.functions],
            "types": self.types(),
            "unloaded": self.unloaded,
            "years": [dt.MINYEAR, dt.MAXYEAR],
            "imports": sorted(map(str, imports)),
            "neighbours": sorted(str(it) for it in beside if is_own(it, target)),
        }


def find(target: Path) -> Found:
    loaded, failures = modules(target)
    for _, module in loaded:
        for name, value in public(module):
            if inspect.isclass(value):
                USUAL_NAMES.setdefault(name, value)
    own = [it for prefix, module in loaded for it in own_in(module, prefix, target)]
    for value, path, _ in own:
        if inspect.isclass(value) and not issubclass(value, BaseException):
            add_class(path.rpartition(".")[2], value)
    functions = []
    for value, path, is_imported in own:
        for function in functions_of(value, path, target):
            function.is_incidental |= is_imported
            functions.append(function)
    offered = {path: it for it, path, _ in own if inspect.isclass(it)}
    made = {it.result.kind for it in functions if it.needs_no_help()}

    def is_unlisted(kind: type) -> bool:
        return is_own_class(kind) and is_defined_near(kind, target) and kind not in offered.values()

    def is_plain(kind: type) -> bool:
        """An object of any other class may hold a file or a connection."""
        return kind in made or is_unlisted(kind) and Function(kind, ["_"]).takes_plain_values()

    # Constants alone must not let a module pass whose functions cannot be called.
    callables = [it for it in functions if not it.is_optional]
    are_alone = bool(callables) and not any(it.needs_no_help() for it in callables)
    enums = {path: it for path, it in offered.items() if issubclass(it, enum.Enum)}
    for constant in [*constants(loaded, target, is_plain), *enum_values(enums, target)]:
        if are_alone and not constant.params and not constant.result.kind:
            constant.untyped = "no function beside it can be called"
        functions.append(constant)
    functions += lazy_exports(loaded)
    objects = [(prefix + name, it) for prefix, module in loaded for name, it in public(module)]
    functions += reached_methods(functions, objects, is_unlisted, target)
    return Found(merged(functions), offered, failures)


def merged(functions: list[Function]) -> list[Function]:
    """Each once, with all the paths to it."""
    by_object: dict[tuple[int, int], Function] = {}
    for function in functions:
        known = by_object.setdefault(function.identity(), function)
        known.paths = sorted({*known.paths, *function.paths}, key=lambda it: (len(it), it))
        known.is_incidental &= function.is_incidental
        known.is_optional &= function.is_optional
    # A class may hide the module of the same name.
    uses = Counter(path for function in by_object.values() for path in function.paths)
    for function in by_object.values():
        function.paths = [it for it in function.paths if uses[it] == 1] or function.paths
    return sorted(by_object.values(), key=lambda function: function.paths)


def own_in(module: ModuleType, prefix: str, target: Path) -> Iterator[tuple[Any, str, bool]]:
    """Each function and class of the user's, with its path and whether it is only imported."""
    for name, value in public(module):
        if isinstance(value, functools.partial):
            yield makers.from_partial(value), prefix + name, False
        if callable(value) and is_defined_near(value, target):
            is_inside = (home_of(value) or target).is_relative_to(target)
            is_imported = not is_inside and not hasattr(module, "__all__")
            yield from ((it, path, is_imported) for it, path in with_inner(value, prefix + name))


def with_inner(value: Any, path: str) -> Iterator[tuple[Any, str]]:
    """With the public classes that are defined in it."""
    yield value, path
    for name, inner in vars(value).items() if inspect.isclass(value) else []:
        is_inner = inspect.isclass(inner) and inner.__qualname__ == f"{value.__qualname__}.{name}"
        if is_inner and name[0] != "_":
            yield from with_inner(inner, f"{path}.{name}")


def functions_of(value: Any, path: str, target: Path) -> Iterator[Function]:
    if inspect.isclass(value):
        yield from functions_in(value, path, target)
    elif is_function(value):
        yield Function(value, [path])
    elif is_written_by_hand(type(value).__call__):
        yield Function(value.__call__, [path])


def public(module: ModuleType) -> list[tuple[str, Any]]:
    names = getattr(module, "__all__", [name for name in vars(module) if not name.startswith("_")])
    return [(name, getattr(module, name, None)) for name in names]
