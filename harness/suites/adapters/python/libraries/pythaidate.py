"""The package pythaidate: the Thai festivals by the traditional reckoning."""

import datetime as dt
import importlib.metadata
from collections.abc import Callable

from values import Unsupported

# Only its own environment has the package, so a type checker must not look for it.
CsDate = importlib.import_module("pythaidate").CsDate

GREETING = {"name": "pythaidate", "version": importlib.metadata.version("pythaidate")}
REJECTIONS = ()

SECOND_EIGHTH_MONTH = 88
JULIAN_DAY_OF_ORDINAL_0 = 1_721_425


def festival(usual_month: int, leap_year_month: int, day: int) -> Callable[[int], dt.date]:
    """It names no festivals, so this looks for their lunar dates. Day 16 is the first waning."""

    def date(year: int) -> dt.date:
        if not 1914 <= year <= 2157:
            raise Unsupported("the Thai festivals are compared for 1914 to 2157")
        month = leap_year_month if CsDate.fromyd(year - 638, 60).leap_month else usual_month
        earliest = dt.date(year, usual_month - 2, 15).toordinal()
        for ordinal in range(earliest, earliest + 75):
            lunar = CsDate.fromjulianday(ordinal + JULIAN_DAY_OF_ORDINAL_0)
            if (lunar.month, lunar.day) == (month, day):
                return dt.date.fromordinal(ordinal)
        raise LookupError(f"no day {day} of month {month}")

    return date


OPS = {
    "calendar.magha_bucha": festival(3, 4, 15),
    "calendar.visakha_bucha": festival(6, 7, 15),
    "calendar.asalha_bucha": festival(8, SECOND_EIGHTH_MONTH, 15),
    "calendar.khao_phansa": festival(8, SECOND_EIGHTH_MONTH, 16),
    "calendar.awk_phansa": festival(11, 11, 15),
}
