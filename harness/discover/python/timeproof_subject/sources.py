"""Reads the source of a function."""

from __future__ import annotations

import ast
import contextlib
import functools
import inspect
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

SELF = ("self", "cls")
WORD = re.compile(r"\b[^\W\d]{1,32}\d{0,4}\b")
COLLECTIONS = (dict, tuple, list, set, frozenset)


class Source(NamedTuple):
    function: Any
    # What `self` and `cls` stand for.
    owner: Any

    def nodes(self) -> list[ast.AST]:
        return [node for node, _ in nodes_of(self.function)]

    def nodes_with(self, names: set[str]) -> list[ast.AST]:
        """Those that have one of these variables or attributes in them."""
        nodes = nodes_of(self.function)
        if not nodes or names.isdisjoint(nodes[-1][1]):
            return []
        return [node for node, own in nodes if not names.isdisjoint(own)]

    def value_of(self, node: ast.AST) -> Any:
        """What a constant or a dotted name stands for, or None."""
        if isinstance(node, ast.Constant):
            return node.value
        if isinstance(node, ast.Name):
            return self.owner if node.id in SELF else self.function.__globals__.get(node.id)
        if not isinstance(node, ast.Attribute):
            return None
        if isinstance(node.value, ast.Call) and getattr(node.value.func, "id", "") == "super":
            return self.inherited(node.attr)
        holder = self.value_of(node.value)
        is_known = inspect.ismodule(holder) or inspect.isclass(holder)
        return inspect.getattr_static(holder, node.attr, None) if is_known else None

    def inherited(self, name: str) -> Any:
        each = (vars(it).get(name) for it in getattr(self.owner, "__mro__", []))
        methods = [inspect.unwrap(it) for it in each if inspect.isfunction(it)]
        later = methods[methods.index(self.function) + 1 :] if self.function in methods else []
        return next(iter(later), None)

    def values(self, nodes: Iterable[ast.AST]) -> Iterator[Any]:
        """What they stand for, with the items or keys of a collection in its place."""
        for value in map(self.value_of, nodes):
            yield from value if isinstance(value, COLLECTIONS) else [value]


def source_of(callee: Any, owner: Any) -> Source | None:
    """That of its constructor, if it is a class. None if it is not written in Python."""
    if inspect.isclass(callee):
        is_made_by_new = callee.__init__ is object.__init__
        callee, owner = callee.__new__ if is_made_by_new else callee.__init__, callee
    if inspect.ismethod(callee):
        owner = owner or callee.__self__
    if isinstance(callee, (staticmethod, classmethod)) or inspect.ismethod(callee):
        callee = callee.__func__
    elif isinstance(callee, property):
        callee = callee.fget
    elif isinstance(callee, functools.cached_property):
        callee = callee.func
    function = inspect.unwrap(callee) if callable(callee) else None
    return Source(function, owner) if inspect.isfunction(function) else None


@functools.cache
def words_in(package: str) -> set[str]:
    """Those in the files of it that are loaded, but for any that look like a secret."""
    words = set()
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == package:
            with contextlib.suppress(OSError, TypeError):
                words.update(WORD.findall(inspect.getsource(module)))
    return words


def name_in(node: ast.AST) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


@functools.cache
def nodes_of(function: Any) -> list[tuple[ast.AST, set[str]]]:
    """Each with the names in it. The whole comes last."""
    try:
        text = inspect.getsource(function)
        # A method is indented, but a long string in it may not be.
        tree = ast.parse(f"if True:\n{text}" if text[:1].isspace() else text)
    except (OSError, TypeError, SyntaxError):
        return []
    names: dict[ast.AST, set[str]] = {}
    for node in reversed(list(ast.walk(tree))):
        names[node] = {name_in(node)}.union(*(names[it] for it in ast.iter_child_nodes(node)))
    return list(names.items())
