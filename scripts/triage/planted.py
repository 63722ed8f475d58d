"""Runs with planted faults, whose causes are known by taking each fault out in turn."""

import json
import random
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# In each list, the items at even positions are for tuning, and the others are held out.
ON_DATES = ["date.ordinal", "date.day0", "date.num_days_from_ce", "date.succ_opt", "date.iso_week"]
ON_DATES += [
    "date.month0",
    "date.checked_add_days",
    "date.with_day",
    "date.format",
    "date.to_string",
]
ON_STAMPS = ["offset.timestamp", "offset.ordinal", "offset.with_hour", "offset.timestamp_millis"]
NARROW_ON_DATES = ["month=2&day=29", "month=12&day=31", "year=2100", "year=1900", "day=31"]
NARROW_ON_DATES += [
    "ordinal=366",
    "year=1500..1599",
    "century=0",
    "month=1&day=1",
    "year=2038..2040",
]
NARROW_ON_STAMPS = ["nano=1000000000..", "hour=12", "offset-seconds=1..", "offset=-3599..-1"]
WIDE = ["year=2021..", "year=..1969", "always", "month=7..", "year=..-1", "weekday=5.."]
WRONG = ["+1", "+1", "+2", "+7", "refuse", "panic", "zero", "+100"]
ODD = ["+14", "+28", "+45", "+59", "+365"]
SHIFTS = ["week-later", "second-later"]
# Their answers move with their arguments.
SHIFTED = ("zoned.add_", "zoned.from_local")
SHARED = [
    "{date,datetime}.{ordinal*,weekday,iso_week,num_days_from_ce,day*,succ_opt}/month=2&day=29/day-before",
    "{date,offset}.{ordinal*,weekday,iso_week,num_days_from_ce,day*,pred_opt}/year=2100/day-before",
    "{time,datetime,offset}.{nanosecond,to_string,debug,timestamp_m*}/nano=1000000000../no-fraction",
    "offset.{second,to_string,debug,naive_local,time,with_hour}/offset-seconds=1../whole-minutes",
    "date.{ordinal*,weekday,to_string,with_month*,checked_*_days,year_ce}/year=..-1/day-before",
    "datetime.{ordinal*,weekday,date,timestamp,with_day*,iso_week}/ordinal=366/day-before",
]
PRINTERS = ["datetime.format", "format.format"]
SPECIFIERS = ["Y", "y", "m", "d", "j", "e", "H", "M", "I", "S", "V", "U", "u", "w", "G", "C"]
FOR_A_SPECIFIER = [*WIDE, "hour=..9", "day=..9", "year=..999", "remainder=..30"]
RUNS_OF_EACH_MIXTURE = 12


@dataclass(frozen=True)
class Mixture:
    group: str
    faults: list[str]
    ops: list[str]


def mixtures(planted: Path, half: int, seed: int) -> Iterator[Mixture]:
    """The runs of one half of the benchmark: 0 is for tuning, and 1 is held out."""
    listed = subprocess.run([planted, "--canaries"], capture_output=True, text=True, check=True)
    canaries = dict(line.split() for line in listed.stdout.splitlines()[half::2])
    draw = random.Random(2 * seed + half)

    def mixture(group: str, faults: list[str]) -> Mixture:
        ops = {canaries.get(fault, fault.split("/")[0]) for fault in faults}
        return Mixture(group, faults, sorted(ops))

    def operation() -> tuple[str, list[str]]:
        if draw.random() < 0.6:
            return draw.choice(ON_DATES[half::2]), NARROW_ON_DATES[half::2]
        return draw.choice(ON_STAMPS[half::2]), (NARROW_ON_DATES + NARROW_ON_STAMPS)[half::2]

    for canary in canaries:
        yield mixture("A canary alone", [canary])
    for number in range(RUNS_OF_EACH_MIXTURE):
        yield mixture("Mixed canaries", draw.sample(list(canaries), 5))

        op, narrow = operation()
        faults = [f"{op}/{when}/{draw.choice(WRONG)}" for when in draw.sample(narrow, 3)]
        yield mixture("Several in one operation", faults)

        op, narrow = operation()
        wide = f"{op}/{draw.choice(WIDE[half::2])}/+1"
        yield mixture(
            "Narrow under wide", [wide, f"{op}/{draw.choice(narrow)}/{draw.choice(WRONG)}"]
        )

        shared = SHARED[half::2]
        faults = [shared[number % len(shared)], *draw.sample(list(canaries), 2)]
        yield mixture("In shared code", faults)

    for _ in range(RUNS_OF_EACH_MIXTURE):
        op, narrow = operation()
        # No feature shows the last two digits of a year.
        unseen = [f"century={digits}" for digits in draw.sample(range(1, 100), 2)]
        whens = [unseen[0], draw.choice([unseen[1], *narrow[:2]])]
        hows = draw.sample(sorted(set(WRONG)), 2)
        faults = [f"{op}/{when}/{how}" for when, how in zip(whens, hows, strict=True)]
        yield mixture("Beside one that has no rule", faults)

    in_zones = [(name, op) for name, op in canaries.items() if op.startswith(SHIFTED)]
    for _ in range(RUNS_OF_EACH_MIXTURE):
        op, _ = operation()
        pairs = zip(draw.sample(range(1, 100), 2), draw.sample(ODD, 2), strict=True)
        faults = [f"{op}/century={digits}/{how}" for digits, how in pairs]
        yield mixture("Two odd amounts with no rule", faults)

        canary, op = draw.choice(in_zones)
        shift = f"{op}/remainder={draw.randrange(101)}/{draw.choice(SHIFTS)}"
        yield mixture("Beside one in a zone", [canary, shift])

    for _ in range(RUNS_OF_EACH_MIXTURE):
        op, names = PRINTERS[half], draw.sample(SPECIFIERS[half::2], draw.randint(2, 7))
        whens = [f"prints={name}&{draw.choice(FOR_A_SPECIFIER[half::2])}" for name in names]
        yield mixture("Several specifiers", [f"{op}/{when}/+1" for when in whens])


def causes(planted: Path, faults: list[str], examples: list[Any]) -> list[set[str]]:
    """For each example, the faults without which the subject would answer it otherwise."""

    def answers(present: list[str]) -> list[str]:
        requests = "".join(
            json.dumps({"id": number, "op": example["op"], "args": example["args"]}) + "\n"
            for number, example in enumerate(examples)
        )
        replies = subprocess.run(
            [planted, *present], input=requests, capture_output=True, text=True, check=True
        )
        return replies.stdout.split("\n")[1:]

    with_all = answers(faults)
    without = {fault: answers([other for other in faults if other != fault]) for fault in faults}
    return [
        {fault for fault in faults if without[fault][number] != with_all[number]}
        for number in range(len(examples))
    ]
