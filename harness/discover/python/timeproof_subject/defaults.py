"""A parameter's default as the arguments of a case, so that a rule can tell that it is meant."""

from __future__ import annotations

import datetime as dt
import enum
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from .show import show


def arguments_for(default: Any) -> dict[str, str]:
    """By what their names add to the parameter's. timeproof keeps those that it draws."""
    if default is None:
        return {".is_some": "false"}
    parts, kind = parts_of(default), type(default).__name__
    in_union = {f".{kind}{name}": it for name, it in parts.items()}
    return {".is_some": "true", ".type": kind, **parts, **in_union} if parts else {}


def parts_of(value: Any) -> dict[str, str]:
    if isinstance(value, enum.Enum):
        return {"": value.name or "0"}
    if type(value) in (int, float, Decimal) and Decimal(value).is_finite():
        whole, _, decimals = f"{Decimal(str(value)):f}".partition(".")
        return {"": whole, ".fraction": f"0.{decimals}".rstrip(".")}
    if type(value) in (bool, dt.date, dt.time, dt.timedelta, ZoneInfo):
        return {"": show(value)}
    if type(value) in (list, tuple, set, frozenset, dict) and not value:
        return {".length": "0"}
    return {"": value} if type(value) is str and value.isprintable() else {}
