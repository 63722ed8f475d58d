"""The items of a list, which may be longer than a case has values for."""

from __future__ import annotations

import datetime as dt
import re
from collections.abc import Iterator
from typing import Any

DATE = re.compile(r"\d{4}-\d\d-\d\d(?=$|T)")


class Later(dict[str, Any]):
    """A case with its dates so many days later, so that a set grows too."""

    def __init__(self, case: dict[str, Any], days: int) -> None:
        self.case, self.days = case, dt.timedelta(days)

    def __setitem__(self, name: str, value: Any) -> None:
        self.case[name] = value

    def __missing__(self, name: str) -> Any:
        value = self.case[name]
        if not isinstance(value, str) or not DATE.match(value):
            return value
        try:
            return (dt.date.fromisoformat(value[:10]) + self.days).isoformat() + value[10:]
        except (ValueError, OverflowError):
            return value


def items(node: Any, case: dict[str, Any]) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Each one's node, with the case to read it from. A long list goes through them again."""
    for at in range(case[node["length"]]):
        turn, item = divmod(at, len(node["items"]))
        yield node["items"][item], Later(case, turn) if turn else case
