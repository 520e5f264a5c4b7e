"""Dates written in figures, which only the region can tell apart: 3/4/2026."""

import re
from contextlib import suppress
from datetime import date
from functools import partial

from babel import Locale, UnknownLocaleError
from babel.dates import format_date

_START, _END = r"(?<![\w./-])", r"(?![\w/]|[.-]\d)"
_YEAR = r"(?:1[1-9]|20)\d\d"
_YEAR_FIRST = re.compile(rf"{_START}({_YEAR})([-/.])(\d\d?)\2(\d\d?){_END}")
# A short year counts only after slashes: 1.2.10 is a version.
_YEAR_LAST = re.compile(rf"{_START}(\d\d?)([-/.])(\d\d?)\2({_YEAR}|(?<=/)\d\d){_END}")
# Some languages add an abbreviation of "year", which a voice would spell out.
_YEAR_MARK = re.compile(r"(?<=\d{4})\s\w\.$")


def as_iso(text: str, locale: str) -> str:
    """Return the text with every date that exists as year-month-day."""
    text = _YEAR_FIRST.sub(lambda m: _first_valid(m, (m[1], m[3], m[4])), text)
    return _YEAR_LAST.sub(partial(_year_last, locale), text)


def with_month_names(text: str, locale: Locale) -> str:
    """Return the text with such dates written out as the language does, for its voice to read."""

    def written_out(match: re.Match[str]) -> str:
        with suppress(ValueError):
            return _YEAR_MARK.sub("", format_date(date.fromisoformat(match[0]), "long", locale))
        return match[0]

    return _YEAR_FIRST.sub(written_out, text)


def _year_last(locale: str, match: re.Match[str]) -> str:
    first, mark, second, year = match.groups()
    year = year if len(year) == 4 else f"{20 if int(year) < 69 else 19}{year}"
    readings = [(year, second, first), (year, first, second)]
    pattern = known.date_formats["short"].pattern if (known := known_locale(locale)) else "d M"
    # No region that puts the month first writes it with full stops.
    if mark != "." and pattern.index("M") < pattern.index("d"):
        readings.reverse()
    return _first_valid(match, *readings)


def _first_valid(match: re.Match[str], *readings: tuple[str, str, str]) -> str:
    for reading in readings:
        with suppress(ValueError):
            return date(*map(int, reading)).isoformat()
    return match[0]


def known_locale(locale: str) -> Locale | None:
    """Return CLDR's data for a tag like "en-gb", or for its language, if there is any."""
    for name in (locale, locale.partition("-")[0]):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(name, sep="-")
    return None
