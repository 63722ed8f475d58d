"""A user's Python module as a subject: `main.py SETTINGS [PLAN]`.

With no plan it only greets, and its greeting describes the module's functions. It runs in the
user's own environment, which may be as old as Python 3.9.
"""

import json
import os
import sys
import zoneinfo
from pathlib import Path

from timeproof_subject import find, reach, serve, show

settings = json.loads(sys.argv[1])
plan = None
if len(sys.argv) > 2:
    with open(sys.argv[2], encoding="utf-8") as file:
        plan = json.load(file)

# From now on the module reads nothing from stdin, and what it prints is a log.
requests, replies = os.dup(0), os.fdopen(os.dup(1), "w", encoding="ascii")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
sys.argv[1:] = []
sys.path[:] = settings["path"]
zoneinfo.reset_tzpath([settings["zones"]])

target = Path(settings["target"])
if folder := os.environ.get("TIMEPROOF_COUNTS"):
    reach.start(target, Path(folder))
found = find.find(target)
# As text, since a JSON tree would not hold the limits of a duration exactly.
greeting = {
    "protocol": 1,
    "name": "",
    "ops": [],
    "define": [] if plan else [json.dumps(found.describe(target))],
}
print(json.dumps(greeting), file=replies, flush=True)
if plan:
    for at, (owner, getter) in found.getters().items():
        if at in plan["views"]:
            show.GETTERS.setdefault(owner, {})[getter.name()] = getter.run, getter.is_property()
    show.NAMES.update({found.classes[it]: it.rpartition(".")[2] for it in plan["classes"]})
    homes = {target: "<module>", target.parent: "<folder>"}
    # The root's name is just a slash, as a date may have too.
    show.HOMES.update({str(home): name for home, name in homes.items() if home.name})
    serve.serve(found.functions, plan, requests, replies)
