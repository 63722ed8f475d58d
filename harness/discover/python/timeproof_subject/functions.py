"""Loads a file or a package, and finds its public functions."""

from __future__ import annotations

import datetime as dt
import importlib
import importlib.util
import inspect
import pkgutil
import sys
import typing
import zoneinfo
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any

from .inputs import Input, NotDrawn, input_of, risk_of

# Importing these runs a program, or needs a test runner.
SKIPPED_MODULES = {"setup", "conftest", "test", "tests"}
# For annotations whose names are imported only under `TYPE_CHECKING`.
USUAL_NAMES = {
    **{name: getattr(dt, name) for name in ["date", "time", "datetime", "timedelta", "tzinfo"]},
    **{name: getattr(typing, name) for name in ["Literal", "Optional", "Iterable", "Sequence"]},
    "ZoneInfo": zoneinfo.ZoneInfo,
    "dt": dt,
}


@dataclass
class Function:
    call: Callable[..., Any]
    paths: list[str]
    is_imported: bool = False
    # By the key that the other side must have too.
    params: dict[str, tuple[inspect.Parameter, Input]] = field(default_factory=dict)
    left_out: str | None = None

    def read_signature(self) -> None:
        signature = inspect.signature(self.call)
        result = self.resolved(signature.return_annotation)
        if inspect.iscoroutinefunction(self.call) or inspect.isasyncgenfunction(self.call):
            raise NotDrawn("it is async")
        if result is type(None):
            raise NotDrawn("it returns nothing")
        if risk := risk_of(result):
            raise NotDrawn(f"it returns {risk}")
        if self.paths[0].rpartition(".")[2] == "main":
            raise NotDrawn("it is a whole program")
        for position, param in enumerate(signature.parameters.values()):
            self.read_parameter(position, param)
        if not self.params and result is signature.empty:
            raise NotDrawn("it has no annotations")

    def read_parameter(self, position: int, param: inspect.Parameter) -> None:
        annotation = self.resolved(param.annotation)
        if risk := risk_of(annotation):
            raise NotDrawn(f"it takes {risk}")
        if param.kind in (param.VAR_POSITIONAL, param.VAR_KEYWORD):
            return
        may_be_omitted = param.default is not param.empty and param.kind != param.POSITIONAL_ONLY
        if annotation is param.empty and not may_be_omitted:
            raise NotDrawn("a parameter has no annotation")
        try:
            drawn = input_of(annotation)
        except NotDrawn:
            if may_be_omitted:
                return
            raise
        if may_be_omitted:
            drawn = Input({"omissible": drawn.form}, drawn.read)
        self.params[param.name if param.kind == param.KEYWORD_ONLY else str(position)] = (
            param,
            drawn,
        )

    def resolved(self, annotation: Any) -> Any:
        """One at a time, so that a name that is missing spoils no other."""

        def holder() -> None: ...

        holder.__annotations__ = {"it": annotation}
        names = {**USUAL_NAMES, **getattr(inspect.unwrap(self.call), "__globals__", {})}
        try:
            return typing.get_type_hints(holder, names)["it"]
        except Exception:
            return annotation

    def describe(self) -> dict[str, Any]:
        params = self.params.items()
        return {
            "paths": self.paths,
            "doc": (inspect.getdoc(self.call) or "").partition("\n")[0],
            "params": [{"key": key, "name": it.name, "input": ty.form} for key, (it, ty) in params],
            "left_out": self.left_out,
            "is_imported": self.is_imported,
        }


@dataclass
class Found:
    functions: list[Function]

    def describe(self) -> dict[str, Any]:
        files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
        return {
            "functions": [function.describe() for function in self.functions],
            "years": [dt.MINYEAR, dt.MAXYEAR],
            "imports": [str(Path(file).resolve()) for file in files if isinstance(file, str)],
        }


def find(path: str) -> Found:
    target, by_object = Path(path), dict[int, Function]()
    for prefix, module in modules(target):
        for name, value in public(module):
            home = getattr(sys.modules.get(getattr(value, "__module__", "")), "__file__", None)
            if (
                home is None
                or not callable(value)
                or "site-packages" in Path(home).parts[len(target.parts) :]
            ):
                continue
            # A function that a file has moved to its neighbour is still its own.
            is_inside = Path(home).is_relative_to(target)
            if not is_inside and not Path(home).is_relative_to(target.parent):
                continue
            is_imported = not is_inside and not hasattr(module, "__all__")
            for function in functions_of(value, prefix + name, is_imported):
                known = by_object.setdefault(id(function.call), function)
                known.paths = sorted({*known.paths, *function.paths}, key=lambda it: (len(it), it))
    return Found(sorted(by_object.values(), key=lambda function: function.paths))


def functions_of(value: Any, path: str, is_imported: bool) -> Iterator[Function]:
    """The function itself, or the methods of a class. Only static ones need no object."""
    if inspect.isclass(value):
        for name, member in vars(value).items():
            if name.startswith("_"):
                continue
            if isinstance(member, (staticmethod, classmethod)):
                yield from functions_of(getattr(value, name), f"{path}.{name}", is_imported)
            elif inspect.isfunction(member):
                yield Function(member, [f"{path}.{name}"], is_imported, {}, "it needs an object")
    elif inspect.isfunction(inspect.unwrap(value)) or inspect.ismethod(value):
        function = Function(value, [path], is_imported)
        try:
            function.read_signature()
        except NotDrawn as why:
            function.params, function.left_out = {}, str(why)
        yield function


def public(module: ModuleType) -> list[tuple[str, Any]]:
    names = getattr(module, "__all__", [name for name in vars(module) if not name.startswith("_")])
    return [(name, getattr(module, name, None)) for name in names]


def modules(target: Path) -> Iterator[tuple[str, ModuleType]]:
    """Each public module, with the start of its functions' paths."""
    unvisited = [("", load(target))]
    while unvisited:
        prefix, module = unvisited.pop()
        yield prefix, module
        for _, name, _ in pkgutil.iter_modules(getattr(module, "__path__", [])):
            if not name.startswith(("_", "test_")) and name not in SKIPPED_MODULES:
                inner = importlib.import_module(f"{module.__name__}.{name}")
                unvisited.append((f"{prefix}{name}.", inner))


def load(target: Path) -> ModuleType:
    """From that very place, whatever else of its name is installed."""
    root, parts = target.parent, [target.stem if target.is_file() else target.name]
    while (root / "__init__.py").exists():
        root, parts = root.parent, [root.name, *parts]
    sys.path.insert(0, str(root))
    if len(parts) > 1:
        return importlib.import_module(".".join(parts))
    if not (target / "__init__.py").exists() and target.is_dir():
        # A folder of plain modules, which import each other by their bare names.
        sys.path.insert(0, str(target))
    # A file called `calendar.py` must not take the place of a module that is in use.
    name = parts[0].replace(".", "_") + "_" * (parts[0] in sys.modules)
    source = target / "__init__.py" if target.is_dir() else target
    spec = importlib.util.spec_from_file_location(name, source)
    if spec is None or spec.loader is None:
        raise ImportError(f"cannot load {target}")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    if source.exists():
        spec.loader.exec_module(module)
    return module
