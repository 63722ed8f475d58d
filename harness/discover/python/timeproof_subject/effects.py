"""What a function's source shows it to do, apart from giving a result."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Iterable

from .inputs import package_of
from .sources import Source, name_in, source_of

# The methods by which a collection changes, and the functions that change their first argument.
ADDING_METHODS = {"append", "appendleft", "extend", "insert", "add", "update", "setdefault"}
ADDING_FUNCTIONS = {"heappush", "insort", "insort_left"}
CHANGING_METHODS = ADDING_METHODS | {"pop", "popleft", "popitem", "remove", "discard", "clear"}
CHANGING_METHODS |= {"sort", "reverse"}
CHANGING_FUNCTIONS = ADDING_FUNCTIONS | {"heappop", "setattr", "next"}
LOGGING = {"debug", "info", "warn", "warning", "error"}
# They do nothing but compute.
HARMLESS_PACKAGES = {"builtins", "bisect", "calendar", "collections", "copy", "dataclasses", "math"}
HARMLESS_PACKAGES |= {"datetime", "decimal", "heapq", "itertools", "operator", "re", "zoneinfo"}
OUTWARD_NAMES = {"open", "exec", "eval", "input", "__import__"}
OUTWARD_STATEMENTS = (ast.With, ast.Global, ast.Import, ast.ImportFrom)


def changes(first: Source, names: Iterable[str]) -> bool:
    """Whether it or a helper changes what one of these parameters holds."""
    holders = set(names)
    for source in with_helpers(first):
        # The whole comes last, so this goes from the outer statements inward.
        for node in reversed(source.nodes()):
            if root_of(getattr(node, "iter", None) or getattr(node, "value", None)) in holders:
                targets = [*getattr(node, "targets", []), getattr(node, "target", None)]
                holders.update(it.id for it in targets if isinstance(it, ast.Name))
            if root_of(changed_by(node)) in holders:
                return True
    return False


def always_adds(first: Source) -> bool:
    """Whether it puts something into a collection, and has no way to refuse."""
    nodes = [node for source in with_helpers(first) for node in source.nodes()]
    called = {name_in(it.func) for it in nodes if isinstance(it, ast.Call)}
    stores = any(isinstance(it, ast.Subscript) and isinstance(it.ctx, ast.Store) for it in nodes)
    adds = stores or not called.isdisjoint(ADDING_METHODS | ADDING_FUNCTIONS)
    return adds and not any(isinstance(it, (ast.Raise, ast.Assert)) for it in nodes)


def stays_in_memory(first: Source) -> bool:
    """Whether it and its helpers seem to touch nothing but their own arguments."""
    return all(is_harmless(node, it) for it in with_helpers(first) for node in it.nodes())


def is_harmless(node: ast.AST, source: Source) -> bool:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        call = node.value
        return bool(changed_by(call) or helper_in(call, source) or name_in(call.func) in LOGGING)
    if isinstance(node, ast.Name):
        value = source.value_of(node)
        home = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", None)
        known = {*HARMLESS_PACKAGES, "logging", "typing", package_of(source.function)}
        is_known = (home or "builtins").partition(".")[0].lstrip("_") in known
        return is_known and node.id not in OUTWARD_NAMES
    is_shared = root_of(changed_by(node)) in {"cls", *source.function.__globals__}
    return not is_shared and not isinstance(node, OUTWARD_STATEMENTS)


def changed_by(node: ast.AST) -> ast.AST | None:
    """The expression for what it changes in place."""
    if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
        return node.value
    if isinstance(node, ast.Call) and name_in(node.func) in CHANGING_FUNCTIONS:
        return next(iter(node.args), None)
    if isinstance(node, ast.Call) and name_in(node.func) in CHANGING_METHODS:
        return getattr(node.func, "value", None)
    return None


def root_of(node: ast.AST | None) -> str | None:
    """The variable that it starts with, as `self.days[0]` does with `self`."""
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Call)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else None


def with_helpers(first: Source) -> list[Source]:
    sources = [first]
    for source in sources:
        for call in (it for it in source.nodes() if isinstance(it, ast.Call)):
            helper = helper_in(call, source)
            if helper and all(helper.function is not it.function for it in sources):
                sources.append(helper)
    return sources


def helper_in(call: ast.Call, source: Source) -> Source | None:
    """A constructor is none, since its `self` is another."""
    callee = source.value_of(call.func)
    helper = None if inspect.isclass(callee) else source_of(callee, source.owner)
    is_own = helper and package_of(helper.function) == package_of(source.function)
    return helper if is_own else None
