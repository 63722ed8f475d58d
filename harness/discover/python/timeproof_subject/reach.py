"""Notes which parts of the module's functions have run, by a mark that is compiled into each.

A tracer would cost more than the functions do, and sees only whole lines.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import json
import os
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

from .files import is_own, modules_under

# The built-in name of the `Log`. A class does not rename one with underscores at both ends.
LOG = "__timeproof_ran__"
# The line and column of a start, and those of an end. Each is counted from 1.
Region = tuple[int, int, int, int]
# The parts of an expression that it may not get to.
BRANCHES = {
    ast.IfExp: ["body", "orelse"],
    ast.Lambda: ["body"],
    ast.ListComp: ["elt"],
    ast.SetComp: ["elt"],
    ast.GeneratorExp: ["elt"],
    ast.DictComp: ["key", "value"],
}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class Log(dict[str, None]):
    """A mark looks up its own record, which is written at once, since a crash may follow."""

    def __init__(self, folder: Path) -> None:
        self.file = os.open(folder / "marks.jsonl", os.O_WRONLY | os.O_APPEND | os.O_CREAT)

    def __missing__(self, record: str) -> None:
        os.write(self.file, f"{record}\n".encode())
        self[record] = None


def start(target: Path, folder: Path) -> None:
    """Has each own file marked as it is imported. Those that never are count as not run."""
    log, usual = Log(folder), SourceFileLoader.get_code
    setattr(builtins, LOG, log)

    def marked(file: Path) -> ast.Module:
        tree, marker = ast.parse(file.read_bytes(), file), Marker(str(file))
        marker.visit(tree, is_in_function=False)
        log[json.dumps([str(file), False, marker.regions])]
        return ast.fix_missing_locations(tree)

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        if not is_own(Path(loader.path), target):
            return usual(loader, name)
        return compile(marked(Path(loader.path)), loader.path, "exec", dont_inherit=True)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign,assignment]
    # The first process lists them for all.
    if os.fstat(log.file).st_size == 0:
        for file in modules_under(target):
            with contextlib.suppress(SyntaxError):
                marked(file)


class Marker:
    def __init__(self, file: str) -> None:
        self.file = file
        self.regions: list[Region] = []

    def visit(self, node: Any, is_in_function: bool) -> None:
        # Before Python 3.12, what is inside an f-string has no true place.
        if isinstance(node, ast.JoinedStr):
            return
        is_in_function |= isinstance(node, (*FUNCTIONS, ast.Lambda))
        for child in ast.iter_child_nodes(node):
            self.visit(child, is_in_function)
        if not is_in_function:
            return
        if isinstance(node, ast.BoolOp):
            node.values[1:] = map(self.branch, node.values[1:])
        elif isinstance(node, ast.expr):
            for name in BRANCHES.get(type(node), []):
                setattr(node, name, self.branch(getattr(node, name)))
        else:
            for name in {"body", "orelse", "finalbody"}.intersection(node._fields):
                setattr(node, name, self.block(node, getattr(node, name)))

    def branch(self, part: ast.expr) -> ast.expr:
        return ast.copy_location(ast.BoolOp(ast.Or(), [self.mark(part), part]), part)

    def block(self, owner: Any, statements: list[ast.stmt]) -> list[ast.stmt]:
        # The head of a `def`, an `except` or a `case` has run once its block is entered.
        is_entered = isinstance(owner, FUNCTIONS) or not isinstance(owner, ast.stmt)
        heads, marked = [owner] * is_entered, list[ast.stmt]()
        for statement in statements:
            # A docstring must stay first, and `...` is no code.
            if not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)):
                own = [] if isinstance(statement, FUNCTIONS) else [statement]
                marks = (ast.Expr(self.mark(it)) for it in heads + own)
                marked += [ast.copy_location(it, statement) for it in marks]
                heads = []
            marked.append(statement)
        return marked

    def mark(self, node: Any) -> ast.expr:
        """An expression that gives `None`, and notes that `node` ran as far as its block."""
        first = node if hasattr(node, "lineno") else node.pattern
        end = (first.end_lineno, first.end_col_offset + 1)
        if not isinstance(node, ast.expr):
            inner = getattr(node, "body", None) or [it.pattern for it in getattr(node, "cases", [])]
            end = (inner[0].lineno, inner[0].col_offset + 1) if inner else end
        self.regions.append((first.lineno, first.col_offset + 1, *end))
        record = ast.Constant(json.dumps([self.file, True, self.regions[-1:]]))
        return ast.Subscript(ast.Name(LOG, ast.Load()), record, ast.Load())
