"""Names for types, by which a side reads a value that only the other one's annotation describes."""

from __future__ import annotations

import ast
import enum
import json
import sys
import typing
from typing import Any

from .inputs import LISTS, MAPS, PLAIN, Input, input_of, labelled, members_of, union

# The module's own, by name.
CLASSES: dict[str, type] = {}
TYPES = {kind.__name__: kind for kind in PLAIN}
GENERICS = {"Literal": typing.Literal, **{it.__name__: it for it in [*LISTS, *MAPS]}}


def add_class(name: str, kind: type) -> None:
    """A module may have its own `date`."""
    CLASSES.setdefault(f"own_{name}" if name in TYPES or name.islower() else name, kind)


def annotated(annotation: Any) -> Input:
    return labelled(json.dumps(spelled(annotation)), input_of(annotation))


def input_by_label(label: str) -> Input:
    return input_of(annotation_of(*json.loads(label)))


def spelled(annotation: Any) -> list[Any]:
    it, *others = members_of(annotation)
    generic = next((name for name in GENERICS if GENERICS[name] is typing.get_origin(it)), None)
    if others:
        return ["Union", *map(spelled, [it, *others])]
    if generic:
        return [generic, *map(spelled, typing.get_args(it))]
    if isinstance(it, enum.Enum):
        return ["member", spelled(type(it)), it.name]
    if it in (None, type(None), ...):
        return ["value", "..." if it is ... else "None"]
    if isinstance(it, (str, bytes, int)):
        return ["value", repr(it)]
    kind = it if isinstance(it, type) else object
    name = next((name for name in CLASSES if CLASSES[name] is kind), kind.__name__)
    return ["class", kind.__module__, name]


def annotation_of(form: str, *parts: Any) -> Any:
    if form == "value":
        return ast.literal_eval(parts[0])
    if form == "class":
        module, name = parts
        # No value of a class that is gone is drawn, but a union still needs its place.
        return CLASSES.get(name) or getattr(sys.modules.get(module), name, type(name, (), {}))
    if form == "member":
        return getattr(annotation_of(*parts[0]), parts[1])
    inner = [annotation_of(*it) for it in parts]
    return union(inner) if form == "Union" else GENERICS[form][tuple(inner)]
