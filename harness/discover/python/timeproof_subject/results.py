"""What a function gives, by its annotation or else by its source."""

from __future__ import annotations

import ast
import inspect
import typing
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from .inputs import is_own_class, item_of, members_of, name_of
from .sources import Source, name_in, source_of

LAZY_FUNCTIONS = {"iter", "map", "filter", "zip", "enumerate", "reversed"}


class Result(NamedTuple):
    # The class of the module that it is, or of which it holds several in a row.
    kind: type | None = None
    is_several: bool = False
    # Those that are anywhere in it.
    classes: tuple[type, ...] = ()
    # Whether callers are only meant to go through it.
    is_iterated: bool = False
    is_annotated: bool = True


def result_of(call: Callable[..., Any], owner: type | None, annotation: Any) -> Result:
    if inspect.isclass(call):
        return Result(call if is_own_class(call) else None)
    source = source_of(call, owner) if annotation is inspect.Parameter.empty else None
    if source:
        annotation = returned_class(source)
    elif annotation is inspect.Parameter.empty:
        return Result()
    whole = class_of(call, annotation)
    item = item_of(whole)
    kind = class_of(call, item) if item else whole
    kinds = (typing.get_origin(it) or it for it in members_of(annotation))
    is_lazy = any(it is Iterable or it is not owner and hasattr(it, "__next__") for it in kinds)
    return Result(
        kind if is_own_class(kind) else None,
        bool(item),
        tuple(sorted(set(classes_in(annotation)), key=name_of)),
        returns_iterator(source) if source else is_lazy,
        source is None,
    )


def is_self(annotation: Any) -> bool:
    return annotation == "Self" or getattr(annotation, "_name", None) == "Self"


def class_of(call: Callable[..., Any], annotation: Any) -> Any:
    """A class method returns the class that it is called on, though that only inherits it."""
    bound = getattr(call, "__self__", None)
    values = [it for it in members_of(annotation) if it is not type(None)]
    kind = values[0] if len(values) == 1 else annotation
    is_bound = isinstance(bound, type) and (kind in bound.__mro__ or is_self(kind))
    return bound if is_bound else kind


def classes_in(annotation: Any) -> Iterator[type]:
    for member in members_of(annotation):
        yield from [member] if is_own_class(member) else []
        yield from (it for inner in typing.get_args(member) for it in classes_in(inner))


def returned_class(source: Source) -> Any:
    """The one that it calls for each of its results, if there is one. It may keep them a while."""
    stores = [it for it in source.nodes() if isinstance(it, ast.Assign)]
    kinds = set()
    for result in returned(source):
        name = getattr(result, "id", None)
        stored = [it.value for it in stores if name and getattr(it.targets[0], "id", "") == name]
        for value in stored or [result]:
            callee = source.value_of(value.func) if isinstance(value, ast.Call) else None
            if getattr(value, "value", ...) is not None:
                kinds.add(callee if inspect.isclass(callee) else None)
    is_one = len(kinds) == 1 and not inspect.isgeneratorfunction(source.function)
    return kinds.pop() if is_one else None


def returns_iterator(source: Source) -> bool:
    for result in returned(source):
        callee = source.value_of(result.func) if isinstance(result, ast.Call) else None
        is_lazy = hasattr(callee, "__next__") or inspect.isgeneratorfunction(callee)
        is_built_in = isinstance(result, ast.Call) and name_in(result.func) in LAZY_FUNCTIONS
        if is_lazy or is_built_in or isinstance(result, ast.GeneratorExp):
            return True
    return inspect.isgeneratorfunction(source.function)


def returns_nothing(source: Source) -> bool:
    return bool(source.nodes()) and not returned(source)


def returns_function(source: Source) -> bool:
    inner = {it.name for it in source.nodes() if isinstance(it, ast.FunctionDef)}
    names = inner - {source.function.__name__}
    values = returned(source)
    # Also inside a tuple, a list or a dict.
    for value in values:
        values += getattr(value, "elts", value.values if isinstance(value, ast.Dict) else [])
    return any(isinstance(it, ast.Lambda) or getattr(it, "id", "") in names for it in values)


def returned(source: Source) -> list[ast.expr]:
    ends = (it for it in source.nodes() if isinstance(it, (ast.Return, ast.Yield, ast.YieldFrom)))
    return [it.value for it in ends if it.value]
