"""Answers timeproof's line protocol for one library: `serve.py MODULE [ZONE-FOLDER RELEASE]`.

A module of `libraries` has `GREETING` (its name, version and what it declares), `OPS` (a function
for each operation, called with the arguments by name) and `REJECTIONS` (the errors it expects).
Zones are read from ZONE-FOLDER, or without one from the package tzdata.
"""

import importlib
import json
import os
import sys
import time
import zoneinfo
from collections.abc import Iterator
from json.encoder import encode_basestring_ascii as quoted
from types import ModuleType
from typing import Any

from patience import OutOfTime
from values import Unsupported, show


def use_zones(folder: str | None = None, release: str | None = None) -> str:
    """Hides the machine's own zone and zone data, and says which release is in use."""
    os.environ["TZ"] = "UTC"
    time.tzset()
    zoneinfo.reset_tzpath([folder] if folder else [])
    return release or str(importlib.import_module("tzdata").IANA_VERSION)


def batches() -> Iterator[list[dict[str, Any]]]:
    """The requests that have arrived, each time that there are any."""
    unread = b""
    while chunk := os.read(0, 1 << 16):
        *lines, unread = (unread + chunk).split(b"\n")
        yield json.loads(b"[%b]" % b",".join(lines))


def answer(library: ModuleType, request: dict[str, Any]) -> tuple[str, str]:
    operation = library.OPS[request["op"]]
    try:
        return "ok", show(operation(**request["args"]))
    except Unsupported as why:
        return "unsupported", str(why)
    except OutOfTime:
        # The timer may ring just as a `with` block ends, where `at_most` cannot catch it.
        return "unsupported", "the library is still searching"
    except library.REJECTIONS as error:
        return "rejected", type(error).__name__
    except Exception as error:
        return "panic", repr(error)


def serve(library: ModuleType, tzdb: str) -> None:
    greeting = {"protocol": 1, "tzdb": tzdb, **library.GREETING, "ops": list(library.OPS)}
    print(json.dumps(greeting), flush=True)
    for batch in batches():
        for request in batch:
            kind, text = answer(library, request)
            sys.stdout.write(f'{{"id":{request["id"]},"{kind}":{quoted(text)}}}\n')
        sys.stdout.flush()


if __name__ == "__main__":
    release = use_zones(*sys.argv[2:])
    serve(importlib.import_module(f"libraries.{sys.argv[1]}"), release)
