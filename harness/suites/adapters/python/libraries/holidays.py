"""The package holidays: Japan's equinox days, Matariki and the Thai festivals."""

import importlib.metadata
from collections.abc import Callable
from typing import Any

from values import Unsupported

# Only its own environment has the package, so a type checker must not look for it.
holidays = importlib.import_module("holidays")
# Private, but Thailand's list of days off has only some festivals, and some for several days.
thai = importlib.import_module("holidays.calendars.thai")._ThaiLunisolar()

GREETING = {"name": "holidays", "version": importlib.metadata.version("holidays")}
REJECTIONS = ()

Festival = Callable[[int], object]


def within(first: int, last: int, date_in: Festival) -> Festival:
    def date(year: int) -> object:
        if not first <= year <= last:
            raise Unsupported(f"holidays lists this day from {first} to {last}")
        return date_in(year)

    return date


def named(country: str, name: str) -> Festival:
    def dates(year: int) -> Any:
        days = holidays.country_holidays(country, years=year, observed=False, language="en_US")
        return days.get_named(name, lookup="exact")

    return dates


OPS = {
    "calendar.japanese_new_year": within(1949, 2099, named("JP", "New Year's Day")),
    "calendar.vernal_equinox": within(1949, 2099, named("JP", "Vernal Equinox Day")),
    "calendar.autumnal_equinox": within(1949, 2099, named("JP", "Autumnal Equinox Day")),
    "calendar.matariki": within(2022, 2052, named("NZ", "Matariki")),
    "calendar.magha_bucha": within(1914, 2157, thai.makha_bucha_date),
    "calendar.visakha_bucha": within(1914, 2157, thai.visakha_bucha_date),
    "calendar.asalha_bucha": within(1914, 2157, thai.asarnha_bucha_date),
    "calendar.khao_phansa": within(1914, 2157, thai.khao_phansa_date),
    "calendar.awk_phansa": within(1914, 2157, thai.ok_phansa_date),
}
