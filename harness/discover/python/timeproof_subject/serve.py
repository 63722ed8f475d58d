"""Answers the line protocol by calling functions, as a plan says."""

from __future__ import annotations

import contextlib
import functools
import json
import os
import sys
import time
from collections.abc import Iterator
from types import GeneratorType
from typing import Any, TextIO

from . import show
from .changes import Watch, shares
from .function import Function
from .guesses import read_as
from .inputs import GUESSED, INT_FOR_FLOAT, MIXED, READ_AS, Case, NotHeld
from .traits import COPYING, EAGER, ORDERED, READING, UNSHARED

# The longest that replies are held back, in seconds.
PATIENCE = 0.05
BEFORE_MESSAGE = " \N{EM DASH} "
# Set in a case whose call has returned, so that a `try` around that call catches nothing more.
RETURNED = "<"


def batches(pipe: int) -> Iterator[list[dict[str, Any]]]:
    """The requests that have arrived, each time that there are any."""
    unread = b""
    while chunk := os.read(pipe, 1 << 16):
        *lines, unread = (unread + chunk).split(b"\n")
        yield json.loads(b"[" + b",".join(lines) + b"]")


def linked(node: Any, functions: list[Function]) -> Any:
    """A part of the plan, with each function in place of its number, and a reader for a label."""
    if isinstance(node, list):
        return [linked(it, functions) for it in node]
    if isinstance(node, dict):
        return {
            key: functools.partial(read_as, it) if key == READ_AS else linked(it, functions)
            for key, it in node.items()
        }
    return functions[node] if type(node) is int else node


def answer(tree: dict[str, Any], case: Case) -> tuple[str, str]:
    if "call" not in tree:
        return ("ok", tree["says"]) if "says" in tree else ("unsupported", tree["declines"])
    try:
        return "ok", called(tree, case)
    except NotHeld as why:
        return "unsupported", str(why)
    except (AssertionError, MemoryError, RecursionError, SystemExit) as error:
        return "panic", show.bounded(repr(error))
    except Exception as error:
        # No caller guards a call against the calendar's end.
        is_late = RETURNED in case and not isinstance(error, OverflowError)
        when = " once it is read" * (is_late and EAGER in tree["traits"])
        return "rejected", show.bounded(f"{show.refusal(error)}{when}{BEFORE_MESSAGE}{error}")


def called(tree: dict[str, Any], case: Case) -> str:
    """Its result, and each argument that it has changed."""
    function: Function = tree["call"]

    def listed(positional: list[Any], named: Case) -> list[Any]:
        return [*positional, *named.values()]

    positional, named = function.arguments(tree["args"], case)
    show.TRAITS = {*tree["traits"], *[show.ANY_NUMBER] * (INT_FOR_FLOAT in case)}
    watch = Watch(listed(positional, named))
    # Beside a new list, its count of references shows whether anything else holds it.
    pair: list[Any] = [function.seen_as(function.run(*positional, **named)), []]
    is_held = sys.getrefcount(pair[0]) > sys.getrefcount(pair[1])
    result, case[RETURNED] = pair[0], True
    # A setter may as well return its object.
    is_set = tree["is_setter"] and (result is None or result is positional[0])
    result = positional[0] if is_set else result
    # Its caller has not asked for the items of an object that is its own iterator.
    face = show.argument(result) if tree["is_setter"] and isinstance(result, Iterator) else ""
    if "items" in tree:
        face = show.iterated(result, case[tree["items"]]) or ""
    elif ORDERED in tree["traits"]:
        face = face or show.in_order(result) or ""
    # Each method has an operation of its own on what a class and its setters make.
    text = face or show.answer(result, is_full=not (tree["is_setter"] or tree["is_class"]))
    changed = watch.changed(lambda: listed(*function.arguments(tree["args"], case)))
    text = " and leaves ".join([text, *(it for at, it in changed.items() if at or not is_set)])
    traits, others = tree["traits"], listed(positional, named)[is_set:]
    if READING in traits:
        unread = sum(1 for it in others if isinstance(it, GeneratorType) for _ in it)
        text += f" and leaves {unread} unread" * bool(unread)
    is_shared = False
    if all(it is not result for it in others):
        is_shared = COPYING in traits and shares(result, others)
        if UNSHARED in traits and is_held and isinstance(result, (list, set, dict)):
            with contextlib.suppress(Exception):
                is_shared |= function.run(*positional, **named) is result
    return "shared " * is_shared + show.bounded(text)


def misuse(case: Case, error: str) -> str | None:
    """Why no caller of the reference can have made a call that raises this."""
    if case.get("tzinfo") in MIXED and error.startswith("TypeError"):
        return "no caller can have mixed naive and aware times here"
    if GUESSED in case and error.startswith(("TypeError", "AttributeError")):
        return "it does not take this keyword, or a value of this type"
    return None


def serve(functions: list[Function], plan: dict[str, Any], requests: int, replies: TextIO) -> None:
    trees = linked(plan["ops"], functions)
    for batch in batches(requests):
        flushed = time.monotonic()
        for request in batch:
            case = request["args"]
            kind, text = answer(trees[request["op"]], case)
            if plan["is_reference"] and kind == "rejected" and (why := misuse(case, text)):
                kind, text = "unsupported", why
            replies.write(f'{{"id":{request["id"]},"{kind}":{json.dumps(text)}}}\n')
            if time.monotonic() - flushed > PATIENCE:
                replies.flush()
                flushed = time.monotonic()
        replies.flush()
