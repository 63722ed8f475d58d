"""What a call has done to its arguments."""

from __future__ import annotations

import itertools
import pickle
from collections.abc import Callable, Iterator
from typing import Any

from . import show

COLLECTIONS = (list, set, dict, tuple)
DEEPEST = 2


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


def shares(result: Any, given: list[Any]) -> bool:
    """Whether a caller who changes a collection in an argument changes the result too."""
    own = {id(it) for value in given for it in collections_in(value, DEEPEST)}
    return bool(own) and any(id(it) in own for it in collections_in(result, DEEPEST))


def collections_in(value: Any, depth: int) -> Iterator[Any]:
    """Those that can be changed."""
    if isinstance(value, (list, set, dict)):
        yield value
    if depth and may_change(value):
        held = value if isinstance(value, COLLECTIONS) else getattr(value, "__dict__", {})
        for it in itertools.islice(
            held.values() if isinstance(held, dict) else held, show.FEW_ITEMS
        ):
            yield from collections_in(it, depth - 1)


def may_change(value: Any) -> bool:
    is_object = type(value).__module__ != "builtins" and not isinstance(value, show.PLAIN)
    return is_object or isinstance(value, COLLECTIONS)


def state_of(value: Any) -> bytes | None:
    try:
        return pickle.dumps(value)
    except Exception:
        return None
