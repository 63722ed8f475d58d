"""The package pyluach: the Hebrew festivals."""

import importlib.metadata
from collections.abc import Callable

from values import Unsupported

# Only its own environment has the package, so a type checker must not look for it.
dates = importlib.import_module("pyluach.dates")

GREETING = {"name": "pyluach", "version": importlib.metadata.version("pyluach")}
REJECTIONS = ()

NISAN, SIVAN, TISHREI, KISLEV, ADAR, ADAR_II = 1, 3, 7, 9, 12, 13


def festival(name: str, day: int, *months: int) -> Callable[[int], str]:
    """That day of the first of `months` in which pyluach gives it the festival's name."""

    def date(year: int) -> str:
        if not 1 <= year <= 9999:
            raise Unsupported("festivals are compared for years 1 to 9999")
        hebrew_year = year + (3761 if months[0] in (TISHREI, KISLEV) else 3760)
        days = (dates.HebrewDate(hebrew_year, month, day) for month in months)
        found = next(day for day in days if day.festival() == name).to_greg()
        # The last Hanukkah is past the years of Python's own dates.
        return f"{'+' * (found.year > 9999)}{found.year:04}-{found.month:02}-{found.day:02}"

    return date


OPS = {
    "calendar.rosh_hashanah": festival("Rosh Hashana", 1, TISHREI),
    "calendar.yom_kippur": festival("Yom Kippur", 10, TISHREI),
    "calendar.sukkot": festival("Succos", 15, TISHREI),
    "calendar.hanukkah": festival("Chanuka", 25, KISLEV),
    "calendar.purim": festival("Purim", 14, ADAR, ADAR_II),
    "calendar.passover": festival("Pesach", 15, NISAN),
    "calendar.shavuot": festival("Shavuos", 6, SIVAN),
}
