"""What callers may rely on in a call, though `==` on its result takes no account of it.

A trait counts only where the reference's code has it, since a rewrite that adds one breaks nobody.
"""

from __future__ import annotations

import ast
import inspect
import typing
from collections.abc import Callable, Generator, Iterator, Mapping
from typing import Any

from .annotations import EMPTY, uses
from .inputs import members_of
from .results import returned
from .show import DEFAULTING, NAMED, WRITABLE
from .sources import Source, name_in, source_of

ORDERED, UNSHARED, COPYING = "ordered", "unshared", "copying"
# Its errors may come before its result is read. It takes an iterator, which its caller may read on.
EAGER, READING = "eager", "reading"
SIGNS = {ORDERED: ["sorted", "sort", "OrderedDict"], DEFAULTING: ["defaultdict", "Counter"]}
NAMED_TUPLES = {"isocalendar", "timetuple", "utctimetuple", "gmtime", "localtime", "strptime"}
MAKERS = {"list", "set", "dict", "sorted", "copy", "deepcopy", "defaultdict", "Counter"}
WRITTEN_OUT = (ast.List, ast.Set, ast.Dict, ast.ListComp, ast.SetComp, ast.DictComp)


def traits_of(
    call: Callable[..., Any], owner: type | None, params: list[Any], result: Any
) -> list[str]:
    """`params` and `result` are its annotations."""
    source = source_of(call, owner)
    taken = [typing.get_origin(it) for param in params for it in members_of(param)]
    may_be_no_dict = Mapping in taken or uses(call, owner, {"MappingProxyType"})
    has = {
        **{it: any(uses(call, owner, {name}) for name in names) for it, names in SIGNS.items()},
        UNSHARED: gives_new(call, owner, []),
        COPYING: source is not None and any(map(is_copy, source.nodes())),
        WRITABLE: dict in kinds_in(result) or (result is EMPTY and not may_be_no_dict),
        NAMED: any(map(is_named_tuple, kinds_in(result)))
        or (source is not None and any(has_names(it, source) for it in returned(source))),
        EAGER: not inspect.isgeneratorfunction(inspect.unwrap(call)),
        READING: Iterator in taken or Generator in taken,
    }
    return [it for it in has if has[it]]


def kinds_in(annotation: Any) -> Iterator[Any]:
    for member in members_of(annotation):
        yield typing.get_origin(member) or member
        yield from (it for inner in typing.get_args(member) for it in kinds_in(inner))


def is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and kind is not tuple


def has_names(node: ast.expr, source: Source) -> bool:
    """Whether it makes a named tuple, or a list of them."""
    node = getattr(node, "elt", node)
    return isinstance(node, ast.Call) and (
        name_in(node.func) in NAMED_TUPLES or is_named_tuple(source.value_of(node.func))
    )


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
