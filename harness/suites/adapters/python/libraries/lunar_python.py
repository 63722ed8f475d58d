"""The package lunar-python: the Chinese festivals, and the days that solar terms set in Japan."""

import datetime as dt
import importlib.metadata
from collections.abc import Callable
from typing import Any

from values import Unsupported

# Only its own environment has the package, so a type checker must not look for it.
lunar = importlib.import_module("lunar_python")

GREETING = {"name": "lunar-python", "version": importlib.metadata.version("lunar-python")}
REJECTIONS = ()

# From the time at 120° E, in which it gives solar terms.
TO_JAPAN = dt.timedelta(hours=1)


def checked(year: int) -> int:
    if not 1900 <= year <= 2100:
        raise Unsupported("the astronomy is compared for 1900 to 2100")
    return year


def lunar_day(month: int, day: int) -> Callable[[int], Any]:
    return lambda year: lunar.Lunar.fromYmd(checked(year), month, day).getSolar().toYmd()


def solar_term(name: str, shift: dt.timedelta) -> Callable[[int], dt.date]:
    def date(year: int) -> dt.date:
        terms = lunar.Solar.fromYmd(checked(year), 6, 1).getLunar().getJieQiTable()
        return (dt.datetime.fromisoformat(terms[name].toYmdHms()) + shift).date()

    return date


OPS = {
    "calendar.chinese_new_year": lunar_day(1, 1),
    "calendar.duanwu": lunar_day(5, 5),
    "calendar.mid_autumn": lunar_day(8, 15),
    "calendar.qingming": solar_term("清明", dt.timedelta()),
    "calendar.setsubun": solar_term("立春", TO_JAPAN - dt.timedelta(days=1)),
    "calendar.vernal_equinox": solar_term("春分", TO_JAPAN),
    "calendar.autumnal_equinox": solar_term("秋分", TO_JAPAN),
}
