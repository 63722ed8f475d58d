"""What a call has done to its arguments."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from typing import Any

from . import show

COLLECTIONS = (list, set, dict, tuple)


class Watch:
    """It is made before the call. Showing an object is slow, and may itself change it."""

    def __init__(self, given: list[Any]) -> None:
        self.states = [(at, it, state_of(it)) for at, it in enumerate(given) if may_change(it)]

    def changed(self, given_anew: Callable[[], list[Any]]) -> dict[int, str]:
        """By position, each argument that a caller can now tell from a new one."""
        touched = [(at, it) for at, it, old in self.states if not old or old != state_of(it)]
        fresh = given_anew() if touched else []
        shown = {at: show.argument(it) for at, it in touched}
        return {at: it for at, it in shown.items() if it != show.argument(fresh[at])}


def may_change(value: Any) -> bool:
    is_object = type(value).__module__ != "builtins" and not isinstance(value, show.PLAIN)
    return is_object or isinstance(value, COLLECTIONS)


def state_of(value: Any) -> bytes | None:
    try:
        return pickle.dumps(value)
    except Exception:
        return None
