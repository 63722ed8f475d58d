"""The code that callers reach, though no name of the module stands for it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from .classes import methods_in
from .function import Function


def reached_methods(
    functions: list[Function],
    objects: list[tuple[str, Any]],
    is_unlisted: Callable[[type], bool],
    target: Path,
) -> list[Function]:
    """Those of the classes that have no public name, each under the object or the function that
    leads to it. The other side may have a public class there, so those learn the same paths."""
    leads = [(path, type(it)) for path, it in objects if not callable(it)]
    leads += [it for function in functions for it in function.leads()]
    offers = (it for it in functions if it.result.is_annotated and not it.is_ready_made)
    promised = {path for it in offers for path in it.paths}
    visited, found = set(), []
    for path, kind in leads:
        if is_unlisted(kind):
            methods = methods_in(kind, path, target)
            found += methods
            for method in methods:
                # A rewrite may drop a helper of its own, or hide a class that no annotation names.
                method.is_optional |= path not in promised
            if kind not in visited:
                leads += [it for method in methods for it in method.leads()]
            visited.add(kind)
        for method in (it for it in functions if it.owner is kind):
            method.aliases.append(f"{path}.{method.name()}")
    return found


def lazy_exports(loaded: list[tuple[str, ModuleType]]) -> Iterator[Function]:
    for prefix, module in loaded:
        if (hook := vars(module).get("__getattr__")) and "__all__" not in vars(module):
            gap = Function(hook, [f"{prefix}__getattr__"], is_optional=True)
            gap.left_out = "no `__all__` lists what it gives"
            yield gap
