"""Dates and times of day as words."""

import re
from collections.abc import Callable

from babel.dates import get_month_names

from .numerals import cardinal, ordinal, year

Rule = tuple[str, Callable[[re.Match[str]], str]]

_START = r"(?<![\w.:])"
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])"
_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_YEAR = r"(?P<year>(?:1[1-9]|20)\d\d)"
_HOUR = r"(?P<hour>2[0-4]|[01]?\d)"
_MINUTE = r"(?P<minute>[0-5]\d)"
_CLOCK = rf"{_START}{_HOUR}:{_MINUTE}(?::(?P<second>[0-5]\d))?(?![\d:]?\d)"
_ISO_TIME = r"(?<=\dT)(\d\d:\d\d:\d\d)(?:\.\d+)?(Z|[+-]\d\d:\d\d)?"
_ISO_DATE = rf"{_START}{_YEAR}-{_MONTH}-{_DAY}(?:T(?=\d)|\b)"
# The last full stop of "p.m." is kept where it also ends the sentence.
_HALF = r" ?(?P<half>[AaPp])(?:[Mm]\b|\.[Mm]\b(?:\.(?!$))?)"
_GERMAN_ARTICLE = r"(?:\b(?P<article>(?i:am|im|vom|zum|beim|dem|den|der|die|das)) )"


def _months(language: str) -> str:
    return "(?P<month>" + "|".join(get_month_names("wide", locale=language).values()) + r")\b"


def _iso_time(match: re.Match[str]) -> str:
    """Drop what nobody says of a timestamp; one in UTC is seldom the listener's own time."""
    return match[1] + (" UTC" if match[2] in ("Z", "+00:00") else "")


def _english_month(match: re.Match[str]) -> str:
    names = get_month_names("wide", locale="en").values()
    return str(next(name for name in names if name.startswith(match[1])))


def _english_day_first(match: re.Match[str]) -> str:
    return f"the {ordinal(match['day'], 'en')} of {match['month']}{_year(match, 'en')}"


def _month(match: re.Match[str], language: str) -> str:
    month = match["month"]
    return str(get_month_names("wide", locale=language)[int(month)]) if month.isdigit() else month


def _year(match: re.Match[str], language: str) -> str:
    spoken = f" {year(match['year'], language)}" if match["year"] else ""
    return f"{spoken}, " if match[0].endswith("T") else spoken


def _english_date(match: re.Match[str]) -> str:
    return f"{_month(match, 'en')} {ordinal(match['day'], 'en')}{_year(match, 'en')}"


def _english_time(match: re.Match[str]) -> str:
    parts = match.groupdict()
    hour, minute, half = int(parts["hour"]), int(parts.get("minute") or 0), parts["half"]
    words = [cardinal(hour, "en")]
    if minute:
        words.append(("oh " if minute < 10 else "") + cardinal(minute, "en"))
    elif not half:
        words.append("o'clock" if 1 <= hour <= 12 else "hundred")
    if half:
        # Written as one word, "AM" is read as the verb.
        words.append(f"{half.upper()}-M")
    if second := int(parts.get("second") or 0):
        words.append(f"and {second} s")
    return " ".join(words)


def _german_ordinal(match: re.Match[str]) -> str:
    article = match.groupdict().get("article")
    if not article:
        return ordinal(match["day"], "de") + "r"
    ending = "" if article.lower() in ("der", "die", "das") else "n"
    return f"{article} {ordinal(match['day'], 'de')}{ending}"


def _german_date(match: re.Match[str]) -> str:
    return f"{_german_ordinal(match)} {_month(match, 'de')}{_year(match, 'de')}"


def _german_time(match: re.Match[str]) -> str:
    parts = match.groupdict()
    hour, minute = int(parts["hour"]), int(parts["minute"])
    words = ["ein" if hour == 1 else cardinal(hour, "de"), "Uhr"]
    if minute:
        words.append(cardinal(minute, "de"))
    if second := int(parts.get("second") or 0):
        words.append(f"und {second} s")
    return " ".join(words)


RULES: dict[str, list[Rule]] = {
    "en": [
        (_ISO_TIME, _iso_time),
        (_ISO_DATE, _english_date),
        (r"\b(Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sept?|Oct|Nov|Dec)\.?(?= \d)", _english_month),
        (
            rf"{_START}(?:[Tt]he )?{_DAY}(?:st|nd|rd|th)? (?:of )?{_months('en')}"
            rf"(?! \d\d?\b)(?:,? {_YEAR}\b)?",
            _english_day_first,
        ),
        (rf"\b{_months('en')} {_DAY}(?:st|nd|rd|th)?\b(?![.:]\d)(?:,? {_YEAR}\b)?", _english_date),
        (rf"\b{_months('en')} {_YEAR}\b", lambda match: match["month"] + _year(match, "en")),
        (r"(?<![\w.,])(\d{1,6})(?:st|nd|rd|th)\b", lambda match: ordinal(match[1], "en")),
        (rf"{_CLOCK}(?:{_HALF}| o'clock)?", _english_time),
        (rf"{_START}{_HOUR}(?:\.{_MINUTE})?{_HALF}", _english_time),
    ],
    "de": [
        (_ISO_TIME, _iso_time),
        (rf"{_GERMAN_ARTICLE}?{_ISO_DATE}", _german_date),
        (rf"{_GERMAN_ARTICLE}?{_START}{_DAY}\.{_MONTH}\.{_YEAR}\b", _german_date),
        (rf"{_GERMAN_ARTICLE}{_DAY}\.{_MONTH}\.(?!\d){_YEAR}?", _german_date),
        (rf"{_GERMAN_ARTICLE}?{_START}{_DAY}\. ?{_months('de')}(?: {_YEAR}\b)?", _german_date),
        (rf"\b{_months('de')} {_YEAR}\b", lambda match: match["month"] + _year(match, "de")),
        (rf"{_GERMAN_ARTICLE}(?P<day>\d{{1,3}})\.(?= \w)", _german_ordinal),
        (rf"{_CLOCK}(?: Uhr\b)?", _german_time),
        (rf"{_START}{_HOUR}\.{_MINUTE} Uhr\b", _german_time),
    ],
}
