"""What callers may rely on in a collection, though `==` takes no account of it.

A trait counts only where the reference's code has it, since a rewrite that adds one breaks nobody.
"""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable
from typing import Any

from .annotations import uses
from .results import returned
from .sources import Source, name_in, source_of

ORDERED, DEFAULTING, UNSHARED, COPYING = "ordered", "defaulting", "unshared", "copying"
SIGNS = {ORDERED: ["sorted", "sort", "OrderedDict"], DEFAULTING: ["defaultdict", "Counter"]}
MAKERS = {"list", "set", "dict", "sorted", "copy", "deepcopy", "defaultdict", "Counter"}
WRITTEN_OUT = (ast.List, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp)


def traits_of(call: Callable[..., Any], owner: type | None) -> list[str]:
    signed = [it for it, names in SIGNS.items() if any(uses(call, owner, {name}) for name in names)]
    source = source_of(call, owner)
    copies = source is not None and any(map(is_copy, source.nodes()))
    return signed + [UNSHARED] * gives_new(call, owner, []) + [COPYING] * copies


def is_copy(node: ast.AST) -> bool:
    """Like `list(days)`, `self.days.copy()` or `days[:]`."""
    if isinstance(node, ast.Call) and name_in(node.func) in {*MAKERS, "tuple", "frozenset"}:
        return all(isinstance(it, (ast.Name, ast.Attribute)) for it in node.args) and bool(
            node.args or name_in(node.func) == "copy"
        )
    return isinstance(node, ast.Slice) and not (node.lower or node.upper)


def gives_new(call: Any, owner: Any, callers: list[Any]) -> bool:
    """Whether each collection that it returns is made for that call, so a caller may change it."""
    source = None if hasattr(call, "cache_info") or call in callers else source_of(call, owner)
    if source is None or inspect.isclass(call):
        return False
    values = returned(source)
    return bool(values) and all(is_new(it, source, [*callers, call]) for it in values)


def is_new(node: ast.expr, source: Source, callers: list[Any]) -> bool:
    if isinstance(node, ast.Name):
        stores = (it for it in source.nodes() if isinstance(it, (ast.Assign, ast.AnnAssign)))
        values = [it.value for it in stores if it.value and node.id in names_stored(it)]
        plain = (not isinstance(it, ast.Name) and is_new(it, source, callers) for it in values)
        return bool(values) and all(plain)
    if isinstance(node, ast.Call):
        callee = source.value_of(node.func)
        return name_in(node.func) in MAKERS or gives_new(callee, source.owner, callers)
    if isinstance(node, ast.IfExp):
        return is_new(node.body, source, callers) and is_new(node.orelse, source, callers)
    is_slice = isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice)
    return is_slice or isinstance(node, (*WRITTEN_OUT, ast.BinOp, ast.Constant))


def names_stored(store: ast.Assign | ast.AnnAssign) -> list[str]:
    targets = store.targets if isinstance(store, ast.Assign) else [store.target]
    return [getattr(it, "id", "") for it in targets]
