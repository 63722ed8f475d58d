"""Loads a file, or a package with its public modules."""

from __future__ import annotations

import importlib
import importlib.util
import pkgutil
import sys
import traceback
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from .files import is_skipped


def modules(target: Path) -> tuple[list[tuple[str, ModuleType]], dict[str, str]]:
    """Each with the start of its functions' paths; and by path, why the others did not load."""
    loaded, failures = [("", load(target))], {}
    for prefix, module in loaded:
        for _, name, _ in pkgutil.iter_modules(getattr(module, "__path__", [])):
            if name[0] == "_" or is_skipped(name):
                continue
            try:
                inner = importlib.import_module(f"{module.__name__}.{name}")
                loaded.append((f"{prefix}{name}.", inner))
            except (Exception, SystemExit) as error:
                failures[prefix + name] = "".join(
                    traceback.format_exception(type(error), error, error.__traceback__, limit=-1)[
                        1:
                    ]
                )
    return loaded, failures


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
    # Left to itself, Python knows no loader for a `.PY`.
    loader = SourceFileLoader(name, str(source))
    spec = importlib.util.spec_from_file_location(name, source, loader=loader)
    if spec is None:
        raise ImportError(f"cannot load {target}")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    if source.exists():
        loader.exec_module(module)
    return module
