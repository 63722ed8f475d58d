"""Reads signatures and annotations as they are written."""

from __future__ import annotations

import inspect
import sys
import typing
from collections.abc import Callable
from typing import Any

from .annotations import EMPTY, resolved
from .inputs import union

# Python 3.14 evaluates annotations when they are read, and a name may be only for a type checker.
LENIENT: Any = None
if sys.version_info >= (3, 14):
    import annotationlib

    LENIENT = annotationlib.Format.FORWARDREF


def signature(function: Callable[..., Any]) -> inspect.Signature:
    options: dict[str, Any] = {"annotation_format": LENIENT} if LENIENT else {}
    return inspect.signature(function, **options)


def annotations_of(defined: Any) -> dict[str, Any]:
    """Those of a function, or of a class without its bases."""
    if sys.version_info >= (3, 14):
        return annotationlib.get_annotations(defined, format=LENIENT)
    if isinstance(defined, type):
        own = vars(defined).get("__annotations__")
        return own if isinstance(own, dict) else {}
    return getattr(defined, "__annotations__", {})


def with_overloads(function: Callable[..., Any]) -> inspect.Signature:
    """Its signature, with what its overloads take where it has no annotation itself."""
    own = signature(function)
    taken: dict[str, list[Any]] = {}
    for overload in overloads_of(function):
        for name, it in annotations_of(overload).items():
            taken.setdefault(name, []).append(resolved(it, overload))
    taken.pop("return", None)
    # No caller may mix the types of two overloads.
    if not taken or sum(any(it != kinds[0] for it in kinds) for kinds in taken.values()) > 1:
        return own
    params = [
        it.replace(annotation=union(taken[name]))
        if it.annotation is EMPTY and name in taken
        else it
        for name, it in own.parameters.items()
    ]
    return own.replace(parameters=params)


def overloads_of(function: Callable[..., Any]) -> list[Any]:
    """Python keeps them since 3.11."""
    if sys.version_info >= (3, 11) and inspect.isfunction(getattr(function, "__func__", function)):
        return [getattr(it, "__func__", it) for it in typing.get_overloads(function)]
    return []
