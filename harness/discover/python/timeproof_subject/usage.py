"""Follows a parameter through the code, and notes what is done with it or with its items."""

from __future__ import annotations

import ast
import inspect
import re
from typing import Any

from .inputs import package_of
from .signatures import annotations_of, signature
from .sources import SELF, Source, name_in, source_of, words_in

# What is done with a value is known by the attribute that it needs, where there is one.
ITEMS = "__iter__"
KEYS = "__getitem__"
UNPACKED = "being unpacked"
MOST_WORDS = 200
OPERATORS = {"Mult": "mul", "Div": "truediv", "BitOr": "or", "BitAnd": "and"}
LOOKUPS = {"get", "pop", "setdefault"}
# Each gives the collection that it is called on or with, or some of its items.
MAPPINGS = {"items", "keys", "values", "dict", "update", "ChainMap"}
ITERATIONS = {"list", "set", "frozenset", "tuple", "sorted", "reversed", "enumerate", "zip", "iter"}
ITERATIONS |= {"min", "max", "sum", "any", "all", "len", "next", "map", "filter", "chain", "join"}
ITERATIONS |= {"extend", "union", "bisect", "bisect_left", "bisect_right", "update"}
PASSING = LOOKUPS | MAPPINGS | ITERATIONS | {"copy", "deepcopy", "append", "add", "cast"}


def is_word(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


class Usage:
    """It minds neither scope nor order, so it finds too much rather than too little."""

    def __init__(self, function: Any, owner: type | None, name: str) -> None:
        # The variables and attributes that may hold the value.
        self.holders = {name}
        # What it needs to have, and the names of the classes that stand beside it.
        self.signs: set[str] = set()
        # The expressions in which a word is looked up. Several point to a dict in a dict.
        self.dicts: set[str] = set()
        first = source_of(function, owner)
        self.sources = [first] if first else []
        if first and not first.nodes():
            self.enter_methods(first.owner)
        size = -1
        while size < (size := len(self.holders) + len(self.sources)):
            for source in self.sources:
                for node in source.nodes_with(self.holders):
                    self.spread(node, source)
        for source in self.sources:
            for node in source.nodes_with(self.holders):
                self.note(node, source)

    def words(self) -> list[str]:
        """Those of the code that gets it. They go into reports, so each must stand in a file."""
        words: dict[str, bool] = {}
        for source in self.sources:
            written = words_in(package_of(source.function))
            for node in source.nodes():
                for word in (it for it in source.values([node]) if isinstance(it, str)):
                    if word in written:
                        words[word] = words.get(word, True) and not is_word(node)
        # Its own come before those of the tables that it reads.
        return sorted(words, key=lambda it: (words[it], it))[:MOST_WORDS]

    def holds(self, node: ast.AST | None) -> bool:
        if isinstance(node, (ast.Name, ast.Attribute)):
            return name_in(node) in self.holders
        if isinstance(node, ast.Call):
            name = name_in(node.func)
            given = [getattr(node.func, "value", None), *node.args, *node.keywords]
            return (name in PASSING or name.startswith("_")) and any(map(self.holds, given))
        if isinstance(node, ast.Subscript):
            return self.holds(node.value)
        if node is None or isinstance(node, (ast.Compare, ast.JoinedStr, ast.stmt)):
            return False
        if isinstance(node, ast.BinOp) and not isinstance(node.op, ast.BitOr):
            return False
        return any(map(self.holds, ast.iter_child_nodes(node)))

    def spread(self, node: ast.AST, source: Source) -> None:
        """To what it is assigned to, put into, or passed to."""
        targets = [*getattr(node, "targets", []), getattr(node, "target", None)]
        for target in filter(None, targets):
            self.assign(target, getattr(node, "value", None) or getattr(node, "iter", None), source)
        if not isinstance(node, ast.Call) or not any(map(self.holds, node.args + node.keywords)):
            return
        if isinstance(node.func, ast.Attribute) and node.func.attr in PASSING:
            self.hold_in(node.func.value, source)
        callee = source_of(source.value_of(node.func), source.owner)
        if callee is None or package_of(callee.function) != package_of(source.function):
            return
        self.enter(callee)
        params = signature(callee.function).parameters
        names = [it for it in params if it not in SELF] or [""]
        given = [*zip(names, node.args), *((it.arg or names[-1], it) for it in node.keywords)]
        for name, _ in filter(lambda it: self.holds(it[1]), given):
            self.holders.add(name)
            self.signs.update(re.findall(r"\w+", str(annotations_of(callee.function).get(name))))
        if not callee.nodes():
            self.enter_methods(callee.owner)

    def assign(self, target: ast.AST, value: ast.AST | None, source: Source) -> None:
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for each in zip(target.elts, value.elts):
                self.assign(*each, source)
        elif self.holds(value):
            self.hold_in(target, source)

    def hold_in(self, target: ast.AST, source: Source) -> None:
        if isinstance(target, (ast.Tuple, ast.List)):
            self.signs.add(UNPACKED)
            for part in target.elts:
                self.hold_in(part, source)
        elif isinstance(target, ast.Subscript):
            self.hold_in(target.value, source)
        elif name_in(target) not in ("", "self"):
            self.holders.add(name_in(target))
        if isinstance(target, ast.Attribute):
            self.enter_methods(source.owner)

    def enter(self, source: Source | None) -> None:
        if source and all(source.function is not it.function for it in self.sources):
            self.sources.append(source)

    def enter_methods(self, owner: Any) -> None:
        """Any of them may read what an object has stored."""
        for kind in getattr(owner, "__mro__", []):
            for member in vars(kind).values() if package_of(kind) == package_of(owner) else []:
                self.enter(None if inspect.isclass(member) else source_of(member, owner))

    def note(self, node: ast.AST, source: Source) -> None:
        subject = getattr(node, "subject", None)
        if isinstance(node, (ast.For, ast.comprehension)) and self.holds(node.iter):
            self.signs.add(ITEMS)
        elif isinstance(node, ast.keyword) and node.arg is None and self.holds(node.value):
            self.signs.add(KEYS)
        elif isinstance(node, ast.Call) and name_in(node.func) in LOOKUPS and node.args:
            self.note_lookup(getattr(node.func, "value", None), node.args[0])
        elif isinstance(node, ast.Subscript) and is_word(node.slice):
            self.note_lookup(node.value, node.slice)
        if isinstance(node, ast.expr) or subject:
            if any(map(self.holds, ast.iter_child_nodes(node))):
                self.signs.update(self.signs_in(node))
                beside = source.values(it for it in ast.walk(node) if name_in(it) not in SELF)
                self.signs.update(
                    (it if isinstance(it, type) else type(it)).__name__ for it in beside
                )

    def note_lookup(self, place: ast.AST | None, key: ast.AST) -> None:
        if place and self.holds(place):
            self.signs.add(KEYS)
            self.dicts.update([ast.unparse(place)] * is_word(key))

    def signs_in(self, node: ast.AST) -> list[str]:
        """Of an expression that has the value as one of its parts."""
        if isinstance(node, ast.Attribute):
            return [node.attr, *[KEYS] * (node.attr in MAPPINGS)]
        if isinstance(node, ast.Subscript) and self.holds(node.value):
            if isinstance(node.slice, ast.Constant):
                return [ITEMS, UNPACKED] * (not is_word(node.slice))
            return [KEYS, ITEMS]
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            signs = [KEYS] if is_word(node.left) else ["__contains__", ITEMS]
            return signs * self.holds(node.comparators[0])
        if isinstance(node, ast.BinOp):
            name = OPERATORS.get(type(node.op).__name__, type(node.op).__name__.lower())
            return [f"__{name}__", f"__r{name}__", *[KEYS, ITEMS] * (name == "or")]
        if isinstance(node, ast.Dict):
            return [KEYS] * (None in node.keys)
        if isinstance(node, (ast.Starred, ast.YieldFrom)):
            return [ITEMS]
        if not isinstance(node, ast.Call):
            return []
        name = name_in(node.func)
        return [
            *["__call__"] * self.holds(node.func),
            *[ITEMS] * (name in ITERATIONS),
            *[KEYS] * (name in MAPPINGS),
            *(ast.literal_eval(it) for it in node.args if name.endswith("attr") and is_word(it)),
        ]
