"""Which files are the user's own."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# Importing these runs a program, or needs a test runner.
SKIPPED_MODULES = {"setup", "conftest", "test", "tests"}


def is_skipped(module: str) -> bool:
    return module.startswith("test_") or module in SKIPPED_MODULES or module == "__main__"


def is_own(file: Path, target: Path) -> bool:
    """Whether it is in the target or beside it, and is of no library that is installed there."""
    if not file.is_relative_to(target.parent):
        return False
    home = target if file.is_relative_to(target) else target.parent
    is_hidden = any(it[0] == "." or it == "site-packages" for it in file.relative_to(home).parts)
    is_library = home != target and home.name == "site-packages"
    is_pythons = Path(sys.base_prefix).is_relative_to(home) and file.is_relative_to(sys.base_prefix)
    return not (is_hidden or is_library or is_pythons)


def home_of(value: Any) -> Path | None:
    """The file that defines a function or a class."""
    file = getattr(sys.modules.get(getattr(value, "__module__", "")), "__file__", None)
    return Path(file) if file else None


def is_defined_near(value: Any, target: Path) -> bool:
    """What a file has moved to its neighbour is still its own."""
    home = home_of(value)
    return home is not None and is_own(home, target)


def modules_under(target: Path) -> Iterator[Path]:
    """The own files in it, private ones too."""
    for file in target.rglob("*.py") if target.is_dir() else [target]:
        names = file.with_suffix("").parts[len(target.parts) :]
        if is_own(file, target) and not any(map(is_skipped, names)):
            yield file
