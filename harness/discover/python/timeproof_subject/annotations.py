"""What a function's annotations mean."""

from __future__ import annotations

import ast
import contextlib
import datetime as dt
import functools
import inspect
import sys
import typing
import zoneinfo
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

from .inputs import members_of

# For annotations whose names their module does not import. The package's own classes are added.
USUAL_NAMES: dict[str, Any] = {
    **{name: getattr(dt, name) for name in ["date", "time", "datetime", "timedelta", "tzinfo"]},
    **{name: getattr(typing, name) for name in ["Literal", "Optional", "Iterable", "Sequence"]},
    "ZoneInfo": zoneinfo.ZoneInfo,
    "dt": dt,
}
EMPTY = inspect.Parameter.empty


def is_open(annotation: Any) -> bool:
    return any(it in (EMPTY, Any, object, ...) for it in members_of(annotation))


def type_of(annotation: Any, default: Any) -> Any:
    """That of its default, if it has no annotation."""
    is_typical = annotation is EMPTY and default is not EMPTY and default is not None
    return type(default) if is_typical else annotation


def resolved(annotation: Any, function: Callable[..., Any]) -> Any:
    """One at a time, so that a name that is missing spoils no other."""

    def holder() -> None: ...

    holder.__annotations__ = {"it": annotation}
    inner = inspect.unwrap(function)
    module = getattr(sys.modules.get(inner.__module__), "__dict__", {})
    generic = {it.__name__: it for it in getattr(inner, "__type_params__", [])}
    names = {**USUAL_NAMES, **getattr(inner, "__globals__", module), **generic}
    with contextlib.suppress(Exception):
        return typing.get_type_hints(holder, names)["it"]
    # Only now, since what is imported for a type checker may be large.
    with contextlib.suppress(Exception):
        return typing.get_type_hints(holder, {**names_for_checkers(inner.__module__), **names})[
            "it"
        ]
    return getattr(annotation, "__forward_arg__", annotation)


@functools.cache
def names_for_checkers(module_name: str) -> dict[str, Any]:
    """With those that the module has only under `if TYPE_CHECKING:`."""
    module = sys.modules[module_name]
    names = {**USUAL_NAMES, **vars(module)}
    for block in ast.parse(inspect.getsource(module)).body:
        if isinstance(block, ast.If) and ast.unparse(block.test).endswith("TYPE_CHECKING"):
            for statement in block.body:
                with contextlib.suppress(Exception):
                    exec(f"from __future__ import annotations\n{ast.unparse(statement)}", names)
    return names


def uses(function: Callable[..., Any], owner: type | None, wanted: set[str]) -> bool:
    """Whether it or one of its helpers has all these names in its code."""
    called = [inspect.unwrap(function.__init__ if inspect.isclass(function) else function)]
    for each in called:
        code = getattr(each, "__code__", None)
        names = set(names_in(code)) if code else set()
        if wanted <= names:
            return True
        for name in names:
            helper = each.__globals__.get(name) or getattr(owner, name, None)
            if inspect.isfunction(helper) and helper not in called:
                called.append(helper)
    return False


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from names_in(inner)
