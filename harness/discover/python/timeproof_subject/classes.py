"""The constructor and the methods of a class."""

from __future__ import annotations

import contextlib
import enum
import functools
import inspect
import operator
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import makers
from .annotations import names_in
from .effects import stays_in_memory
from .files import is_defined_near
from .function import COMPARISONS, Function
from .signatures import annotations_of
from .sources import source_of

ARITHMETIC = ["add", "sub", "mul", "truediv", "floordiv", "mod", "divmod", "pow", "matmul"]
ARITHMETIC += ["and", "or", "xor", "lshift", "rshift"]
# Those that a caller reaches by an operator or by a built-in function.
OPERATORS = COMPARISONS | {
    *(f"__{side}{name}__" for name in ARITHMETIC for side in ["", "r"]),
    *(f"__{name}__" for name in ["neg", "pos", "abs", "invert", "round", "floor", "ceil", "trunc"]),
    *(f"__{name}__" for name in ["int", "index", "float", "bool", "str", "bytes", "format"]),
    *(f"__{name}__" for name in ["contains", "getitem", "iter", "reversed", "len"]),
}
# These are not only asked, and so need their annotations.
STATEMENTS = {"__call__", "__next__", "__setitem__", "__delitem__"}
STATEMENTS |= {f"__i{name}__" for name in ARITHMETIC}
# Each of these ways to copy an object may go through any of the special methods beside it.
PICKLING = ["__reduce__", "__reduce_ex__", "__getstate__", "__setstate__", "__getnewargs__"]
COPYING = {
    "__copy__": (makers.copied, ["__copy__"]),
    "__deepcopy__": (makers.copied_deeply, ["__deepcopy__"]),
    "__reduce__": (makers.stored_and_read, PICKLING),
}
# What these are given cannot be drawn.
HOOKS = {"__getattr__", "__getattribute__", "__setattr__", "__delattr__", "__missing__"}
HOOKS |= {"__aiter__", "__anext__", "__aenter__", "__await__"}


def functions_in(kind: type, path: str, target: Path) -> Iterator[Function]:
    methods = methods_in(kind, path, target)
    yield from methods
    is_made = not issubclass(kind, (enum.Enum, BaseException)) and not is_abstract(kind)
    if is_made and not getattr(kind, "_is_protocol", False):
        constructor = Function(makers.constructor(kind), [path])
        is_needed = any(it.owner and it.needs_no_help() and not it.is_incidental for it in methods)
        constructor.is_ready_made = not is_needed and not constructor.params
        if not constructor.is_ready_made or constructor.left_out is None:
            yield constructor


def methods_in(kind: type, path: str, target: Path) -> list[Function]:
    own = members(kind, target)
    special = OPERATORS | STATEMENTS
    public = [(name, it) for name, it in own.items() if name[0] != "_" or name in special]
    methods = [it for member in public for it in called(kind, path, *member)]
    written = (it for it in own if is_written_by_hand(own[it]) and is_defined_near(own[it], target))
    return [*methods, *protocols(kind, path, set(written))]


def protocols(kind: type, path: str, written: set[str]) -> Iterator[Function]:
    """What Python calls for a caller, through the special methods that are `written` by hand."""
    if not issubclass(kind, (enum.Enum, BaseException)):
        for name, (call, methods) in COPYING.items():
            is_usual = written.isdisjoint(methods)
            yield Function(call, [f"{path}.{name}"], is_usual, kind, True, is_optional=True)
    if {"__enter__", "__exit__"} <= written:
        block = Function(makers.entered, [f"{path}.__enter__"], owner=kind, is_question=True)
        sources = (source_of(getattr(kind, it), kind) for it in ["__enter__", "__exit__"])
        if not all(it and stays_in_memory(it) for it in sources):
            block.left_out = "it may do more than compute"
        yield block
    for name in sorted(written & HOOKS):
        hook = Function(getattr(kind, name), [f"{path}.{name}"], owner=kind, is_optional=True)
        hook.left_out = "only Python calls it"
        yield hook


def operators_of(kind: type) -> list[str]:
    """The comparisons that it has beyond any object's, also if they are derived or inherited."""
    own = {name: it for base in kind.__mro__[::-1] for name, it in vars(base).items()}
    usual = [None, *vars(object).values()]
    return sorted(it for it in COMPARISONS - {"__ne__"} if own.get(it) not in usual)


def declared_in(kind: type) -> dict[str, Any]:
    """The annotations of it and its bases."""
    return {name: it for base in kind.__mro__ for name, it in annotations_of(base).items()}


def is_abstract(kind: type) -> bool:
    """Also if it leaves the value of a `ClassVar` to its subclasses."""
    hints = declared_in(kind).items()
    is_unset = any("ClassVar" in str(hint) and not hasattr(kind, name) for name, hint in hints)
    return is_unset and bool(type.__subclasses__(kind)) or inspect.isabstract(kind)


@functools.cache
def has_private_state(kind: type) -> bool:
    """Whether it has a private subclass, or names a private attribute that is no method."""
    subclasses: list[type] = type.__subclasses__(kind)
    if any(it.__name__[0] == "_" or "<" in it.__qualname__ for it in subclasses):
        return True
    names = set(declared_in(kind))
    for member in (it for base in kind.__mro__ for it in vars(base).values()):
        if not inspect.isclass(member) and (source := source_of(member, kind)):
            code = source.function.__code__
            names.update(names_in(code), (it for it in code.co_consts if isinstance(it, str)))
    private = (it for it in names if it[:1] == "_" and it[-2:] != "__" or it == "__dict__")
    return any(not inspect.isroutine(getattr(kind, it, None)) for it in private)


def members(kind: type, target: Path) -> dict[str, Any]:
    """With those that it inherits from another class of the user's."""
    own = [base for base in kind.__mro__[::-1] if is_defined_near(base, target)]
    return {name: member for base in own for name, member in vars(base).items()}


def called(kind: type, path: str, name: str, member: Any) -> Iterator[Function]:
    """The ways in which a caller runs the code of one member."""
    paths = [f"{path}.{name}"]
    fields = getattr(kind, "__dataclass_fields__", {}).values()
    if isinstance(member, (staticmethod, classmethod)):
        if is_function(getattr(kind, name)):
            yield Function(getattr(kind, name), paths)
    elif isinstance(member, (property, functools.cached_property)):
        getter = member.fget if isinstance(member, property) else member.func
        if getter and is_written_by_hand(getter):
            read = operator.attrgetter(name)
            yield Function(getter, paths, owner=kind, is_question=True, on_subclass=read)
        if setter := getattr(member, "fset", None):
            name = f"set_{name}" + "_" * hasattr(kind, f"set_{name}")
            yield Function(setter, [f"{path}.{name}"], owner=kind, is_assigned=True)
    elif name == "__hash__" and callable(member):
        is_derived = not is_written_by_hand(member) and not is_written_by_hand(kind.__eq__)
        yield Function(makers.hashes_alike, paths, is_derived, kind, is_question=True)
    elif is_written_by_hand(member):
        call = makers.by_name(name)
        yield Function(member, paths, owner=kind, is_question=name in OPERATORS, on_subclass=call)
    elif name in ("__eq__", "__lt__") and fields and callable(member):
        # Where all fields count, a derived `==` tells nothing that the constructor does not.
        is_idle = name == "__eq__" and all(it.compare for it in fields)
        yield Function(member, paths, is_idle, kind, is_question=True)
    elif hasattr(type(member), "__get__") and (inner := wrapped_by(member)):
        yield from_descriptor(kind, paths, inner)


def from_descriptor(kind: type, paths: list[str], inner: Any) -> Function:
    """For one like `partialmethod`, which has the function `inner` in it."""
    name, found = paths[0].rpartition(".")[2], None
    with contextlib.suppress(Exception):
        found = getattr(kind, name)
    if not callable(found):
        return Function(lambda self: getattr(self, name), paths, owner=kind, is_question=True)
    if inspect.ismethod(found):
        return Function(found, paths)
    return Function(makers.from_method(kind, name, inner), paths, owner=kind)


def wrapped_by(descriptor: Any) -> Any:
    return next(filter(is_written_by_hand, getattr(descriptor, "__dict__", {}).values()), None)


def is_function(value: Any) -> bool:
    return any(map(inspect.isfunction, [value, inspect.unwrap(value)])) or inspect.ismethod(value)


def is_written_by_hand(member: Any) -> bool:
    """`dataclass` writes some methods, which are in no file, and `enum` copies some of its own."""
    inner = inspect.unwrap(member) if callable(member) else None
    return inspect.isfunction(inner) and not inner.__code__.co_filename.startswith(
        ("<", enum.__file__)
    )
