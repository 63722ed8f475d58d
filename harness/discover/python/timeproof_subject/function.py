"""One function of a module: what it takes, and how it is called on a case."""

from __future__ import annotations

import datetime as dt
import dis
import inspect
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from .annotations import resolved, type_of, uses
from .defaults import arguments_for
from .effects import always_adds, changes, stays_in_memory
from .guesses import UNTYPED, guess, guessed_keywords, is_guessed
from .inputs import (
    SUBTYPES,
    UNKNOWN,
    Case,
    FoldedTime,
    Input,
    NotDrawn,
    labelled,
    list_of,
    member_of,
    members_of,
    name_of,
    risk_of,
    union,
)
from .labels import annotated
from .results import Result, is_self, result_of, returns_function, returns_nothing
from .signatures import annotations_of, signature, with_overloads
from .sources import source_of
from .traits import traits_of
from .usage import Usage

COMPARISONS = {"__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__hash__"}
VALIDATING_WORDS = {"validate", "verify", "check", "assert", "require"}
EMPTY = inspect.Parameter.empty


@dataclass
class Function:
    call: Callable[..., Any]
    paths: list[str]
    is_incidental: bool = False
    # The class of its first argument, if it is a method.
    owner: type | None = None
    # Whether it is a property or an operator, which only asks, and so needs no annotation.
    is_question: bool = False
    # Whether it is the setter of a property.
    is_assigned: bool = False
    is_setter: bool = False
    changes_self: bool = False
    collects: bool = False
    result: Result = field(default_factory=Result)
    traits: list[str] = field(default_factory=list)
    # Whether it has just one value to give, which only matters to the functions that take it.
    is_ready_made: bool = False
    # By the key that the other side must have too.
    params: dict[str, tuple[inspect.Parameter, Input]] = field(default_factory=dict)
    left_out: str | None = None
    # Why it is left out unless the other side's annotations make up for it.
    untyped: str | None = None
    # Whether it may be gone with no harm, as when it only replaces a default.
    is_optional: bool = False
    # The paths by which the other side may know it, if its class is private there.
    aliases: list[str] = field(default_factory=list)
    # The same call for an object of a subclass, which may have code of its own for it.
    on_subclass: Callable[..., Any] | None = None
    # What a report may show of its result.
    seen_as: Callable[[Any], Any] = field(default=lambda result: result)

    def __post_init__(self) -> None:
        try:
            self.read_signature()
        except NotDrawn as why:
            self.params, self.left_out = {}, str(why)
        except RecursionError:
            self.params, self.left_out = {}, "its annotations name each other without end"

    def run(self, /, *positional: Any, **named: Any) -> Any:
        if self.on_subclass and type(positional[0]) is not self.owner:
            return self.on_subclass(*positional, **named)
        return self.call(*positional, **named)

    def read_signature(self) -> None:
        try:
            own = with_overloads(self.call)
        except (TypeError, ValueError):
            raise NotDrawn("it has no annotations") from None
        is_class = inspect.isclass(self.call)
        result = EMPTY if is_class else self.resolved(own.return_annotation)
        if inspect.iscoroutinefunction(self.call) or inspect.isasyncgenfunction(self.call):
            raise NotDrawn("it is async")
        self.result = result_of(self.call, self.owner, result)
        self.read_effects(result, list(own.parameters))
        if risk := risk_of(result):
            raise NotDrawn(f"it returns {risk}")
        if self.name() == "main":
            raise NotDrawn("it is a whole program")
        params = own.parameters.values()
        annotations = [self.resolved(param.annotation) for param in params]
        self.traits = traits_of(self.call, self.owner, annotations, result)
        is_bare = result is EMPTY and all(param.annotation is EMPTY for param in params)
        if is_bare and not self.is_question and not (is_class and self.needs_no_types(params)):
            self.untyped = "it has no annotations"
        for position, param in enumerate(params):
            self.read_parameter(position, param)

    def read_effects(self, result: Any, names: list[str]) -> None:
        """One that returns nothing is called only if what it does is known, and can be seen."""
        source = None if inspect.isclass(self.call) else source_of(self.call, self.owner)
        is_method = self.owner is not None and not self.is_property()
        self.changes_self = bool(is_method and source and changes(source, names[:1]))
        if result is type(None) or result is EMPTY and source and returns_nothing(source):
            only_changes = bool(source and changes(source, names) and stays_in_memory(source))
            is_named_so = is_method and self.name().startswith(("add_", "set_"))
            self.is_setter = is_named_so or self.changes_self and only_changes
            self.collects = bool(self.is_setter and names[1:] and source and always_adds(source))
            if result is not EMPTY and not (self.is_setter or only_changes or self.is_validator()):
                raise NotDrawn("it returns nothing")
        elif result is EMPTY and source and returns_function(source):
            raise NotDrawn("it returns a callback")
        else:
            self.is_setter = is_method and result is self.owner and not self.is_question

    def needs_no_types(self, params: Collection[inspect.Parameter]) -> bool:
        """Whether a class takes nothing, or has annotated methods and takes only defaults."""
        methods = filter(inspect.isfunction, vars(self.call).values())
        has_defaults = all(param.default is not EMPTY for param in params)
        return not params or has_defaults and any(map(annotations_of, methods))

    def read_parameter(self, position: int, param: inspect.Parameter) -> None:
        annotation = self.resolved(param.annotation)
        is_owner = self.owner is not None and (position == 0 or self.name() in COMPARISONS)
        if is_owner:
            annotation = self.owner
        elif risk := risk_of(annotation):
            raise NotDrawn(f"it takes {risk}")
        is_variadic = param.kind in (param.VAR_POSITIONAL, param.VAR_KEYWORD)
        may_be_omitted = is_variadic or param.default is not EMPTY
        is_untyped = annotation is EMPTY and not may_be_omitted
        if is_untyped:
            self.untyped = self.untyped or "a parameter has no annotation"
        annotation = type_of(annotation, param.default)
        if self.is_any_date(annotation):
            annotation = union([dt.date, dt.datetime])
        # `singledispatch` has further code for each type that is registered.
        is_first = position == (self.owner is not None)
        if is_first and (kinds := {*getattr(self.call, "registry", [])} - {object}):
            annotation = union([*members_of(annotation), *sorted(kinds, key=repr)])
        for kind, subtype, signs in SUBTYPES:
            if kind in members_of(annotation) and uses(self.call, self.owner, signs):
                annotation = union([*members_of(annotation), subtype])
        if dt.time in members_of(annotation) and self.takes_zone():
            annotation = union([*members_of(annotation), FoldedTime])
        try:
            if is_untyped:
                drawn = UNTYPED
            elif param.kind == param.VAR_KEYWORD:
                usage, taken = self.usage(param), signature(self.call).parameters
                drawn = guessed_keywords(usage, annotation, taken)
            elif may_be_omitted and is_guessed(annotation):
                drawn = guess(self.usage(param), annotation)
            else:
                # A subclass has its inherited methods under its own name.
                drawn = member_of(annotation) if is_owner else annotated(annotation)
        except NotDrawn:
            if not may_be_omitted:
                raise
            drawn = labelled("None", UNKNOWN)
        if param.kind == param.VAR_POSITIONAL:
            drawn = list_of(drawn, list)
        if may_be_omitted:
            drawn = Input({"omissible": drawn.form}, drawn.read)
        keys: dict[Any, str] = {
            param.KEYWORD_ONLY: param.name,
            param.VAR_POSITIONAL: "*",
            param.VAR_KEYWORD: "**",
        }
        self.params[keys.get(param.kind, str(position))] = (param, drawn)

    def is_any_date(self, annotation: Any) -> bool:
        """Whether it is a `TypeVar` bound to `date`, which no other value must match."""
        if not isinstance(annotation, TypeVar) or members_of(annotation) != [dt.date]:
            return False
        params = signature(self.call).parameters.values()
        count = sum(annotation.__name__ in re.findall(r"\w+", str(it.annotation)) for it in params)
        return count == 1 and annotation not in getattr(
            self.owner or self.call, "__parameters__", []
        )

    def takes_zone(self) -> bool:
        params = signature(self.call).parameters.values()
        kinds = (it for param in params for it in members_of(self.resolved(param.annotation)))
        return any(it in (dt.tzinfo, ZoneInfo) for it in kinds)

    def usage(self, param: inspect.Parameter) -> Usage:
        return Usage(self.call, self.owner, param.name)

    def needs_no_help(self) -> bool:
        return self.left_out is None and self.untyped is None

    def takes_plain_values(self) -> bool:
        return self.left_out is None and (self.untyped is None or not self.params)

    def leads(self) -> list[tuple[str, type]]:
        """Each path to it with each class that it gives, unless its caller has such an object."""
        kinds = [it for it in self.result.classes if it is not self.owner]
        return [(path, kind) for path in self.paths for kind in kinds]

    def name(self) -> str:
        return self.paths[0].rpartition(".")[2]

    def identity(self) -> tuple[int, int]:
        """The same by each path to it, though a class method is bound anew each time."""
        inner = getattr(self.call, "__func__", self.call)
        return id(inner), id(getattr(self.call, "__self__", self.owner))

    def is_validator(self) -> bool:
        """Whether all that it seems to do is to raise an error, or not."""
        code = getattr(inspect.unwrap(self.call), "__code__", None)
        steps = dis.get_instructions(code) if code else []
        is_named_so = self.name().partition("_")[0] in VALIDATING_WORDS
        return is_named_so and any(it.opname == "RAISE_VARARGS" for it in steps)

    def is_property(self) -> bool:
        return self.is_question and not self.name().startswith("_")

    def is_getter(self) -> bool:
        """Whether it tells something of its object, and gives no other such object."""
        is_operator = self.name().startswith("_") and self.name() != "__iter__"
        is_idle = (
            is_operator or self.changes_self or self.is_setter or self.result.kind is self.owner
        )
        return self.is_property() or len(self.params) == 1 and not is_idle

    def resolved(self, annotation: Any) -> Any:
        hint = resolved(annotation, self.call)
        return self.owner if self.owner and is_self(hint) else hint

    def describe(self) -> dict[str, Any]:
        params = [
            {
                "key": key,
                "name": it.name,
                "input": ty.form,
                "may_be_named": self.may_name(key),
                "default": arguments_for(it.default),
            }
            for key, (it, ty) in self.params.items()
        ]
        return {
            "paths": self.paths,
            "aliases": self.aliases,
            "doc": (inspect.getdoc(self.call) or "").partition("\n")[0],
            "params": params,
            "left_out": self.left_out,
            "untyped": self.untyped,
            "makes": name_of(kind)
            if (kind := self.result.kind) and self.left_out is None
            else None,
            "makes_several": self.result.is_several,
            "is_class": inspect.isclass(self.call),
            "is_ready_made": self.is_ready_made,
            # Any other method may raise.
            "may_refuse": not (self.collects or self.name().startswith(("add_", "set_", "with_"))),
            "is_collecting": self.collects,
            "is_property": self.is_property(),
            "is_setter": self.is_setter and self.left_out is None,
            "changes_self": self.changes_self,
            "is_incidental": self.is_incidental,
            "traits": self.traits,
            "is_optional": self.is_optional,
            "is_iterated": self.result.is_iterated or self.name() in ("__iter__", "__reversed__"),
        }

    def may_name(self, key: str) -> bool:
        """Whether a caller has the choice to pass this parameter by its name."""
        param = self.params[key][0]
        is_operator = self.name().startswith("__") and self.name() != "__call__"
        is_operand = self.owner is not None and (key == "0" or is_operator or self.is_assigned)
        return param.kind == param.POSITIONAL_OR_KEYWORD and not is_operand and param.name[0] != "_"

    def arguments(self, nodes: dict[str, Any], case: Case) -> tuple[list[Any], Case]:
        positional: list[Any] = []
        named: Case = {}
        for key, (param, drawn) in self.params.items():
            # The reference may take it only by its name.
            node = nodes.get(key, nodes.get(param.name))
            if isinstance(node, dict) and "given" in node:
                node = node["then"] if case[node["given"]] else None
            if node is None and param.default is EMPTY:
                continue
            if key == "*":
                positional.extend(drawn.read(node, case))
            elif key == "**":
                named.update(drawn.read(node, case))
            elif param.kind == param.POSITIONAL_ONLY or (key.isdigit() and "*" in self.params):
                positional.append(param.default if node is None else drawn.read(node, case))
            # A decorator's wrapper may know it by no name, or by another.
            elif node is not None and key == str(len(positional)) and key in nodes:
                positional.append(drawn.read(node, case))
            elif node is not None:
                named[param.name] = drawn.read(node, case)
        return positional, named
