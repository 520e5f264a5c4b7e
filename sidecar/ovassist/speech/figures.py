"""Signs, decimals and units in the languages whose whole numbers are left to the voice.

A phonemiser reads figures well, but drops a minus or a decimal point and spells a unit's letters.
"""

import re
from contextlib import suppress
from decimal import Decimal
from functools import cache, partial
from typing import NamedTuple

from babel import Locale
from babel.numbers import get_currency_name, get_decimal_symbol, get_group_symbol
from babel.units import UnknownUnitError, format_unit

from .numerals import minus, spelled
from .wording import SPACED_UNITS, UNITS


class _Words(NamedTuple):
    point: str
    to: str
    feminine: str = ""
    """A pattern for the beginnings of the units before which one and two are feminine."""


# Other languages keep their decimal mark, which a voice knows.
_WORDS = {
    "es": _Words(" coma ", "a", "hora|semana"),
    "fr": _Words(" virgule ", "à", "heure|minute|seconde|semaine"),
    "it": _Words(" virgola ", "a", "ora|settimana"),
    "nl": _Words(" komma ", "tot"),
    "pl": _Words(" przecinek ", "do", "godzin[ay]|minut[ay]|sekund[ay]|kilowatogodzin[ay]"),
    "pt": _Words(" vírgula ", "a", "hora|semana"),
    "ru": _Words(",", "до", "минут[аы]|секунд[аы]|недел[яи]"),  # The voice adds "tenths".
    "sv": _Words(" komma ", "till", "timme|minut|sekund|grad|vecka|dag"),
    "uk": _Words(" кома ", "до", "годин[аи]|хвилин[аи]|секунд[аи]"),
}
_CURRENCIES = {"€": "EUR", "$": "USD", "£": "GBP"}
# These are words in several languages, whose speakers seldom mean the units.
_NO_UNITS = {"mi", "gal", "oz"}
_UNIT = "|".join(map(re.escape, sorted({*UNITS, *_CURRENCIES} - _NO_UNITS, key=len, reverse=True)))
_RANGE = re.compile(r"(?<![\w.,:-])(\d{1,4}(?:[.,]\d+)?)[-–](?=\d{1,3}(?![\d:-]))")
_LONGEST = 15


def in_words(text: str, locale: Locale) -> str:
    """Return the text with words for all but the digits of each quantity."""
    words = _WORDS.get(locale.language)
    if words:
        text = _RANGE.sub(rf"\1 {words.to} ", text)
    text = _quantities(get_group_symbol(locale)).sub(partial(_quantity, locale), text)
    if words and words.feminine:
        counted = rf"(?<![\w,])(?<!{words.point})\d?[12](?=\s(?:{words.feminine}))"
        text = re.sub(counted, lambda match: _feminine(match[0], locale.language), text)
    return text


@cache
def _quantities(group_mark: str) -> re.Pattern[str]:
    # Home Assistant's states keep their decimal point in any language: 21.125 °C.
    grouped = rf"[1-9]\d{{0,2}}(?:{re.escape(group_mark.strip() or ' ')}\d{{3}})+(?!\d| ?[°%])"
    return re.compile(
        r"(?:(?<![\w%°])(?P<sign>[-−–]))?(?<![\w:])(?<!\w[.,])"
        rf"(?P<whole>{grouped}|\d+)(?:[.,](?P<fraction>\d+))?"
        rf"(?:(?P<space> ?)(?P<unit>{_UNIT})(?![\w'’/])|(?!\w|[.,:]\d))"
    )


def _quantity(locale: Locale, match: re.Match[str]) -> str:
    whole, unit = re.sub(r"\D", "", match["whole"]), match["unit"]
    fraction = match["fraction"] if (match["fraction"] or "").strip("0") else ""
    if len(whole + fraction) > _LONGEST or (unit in SPACED_UNITS and not match["space"]):
        return match[0]
    point = words.point if (words := _WORDS.get(locale.language)) else get_decimal_symbol(locale)
    amount = whole + point + fraction if fraction else whole
    if match["sign"]:
        amount = f"{minus(locale.language)}{amount}"
    if not unit:
        return amount
    value = Decimal(f"{whole}.{fraction}")
    if unit in _CURRENCIES:
        return f"{amount} {get_currency_name(_CURRENCIES[unit], value, locale)}"
    with suppress(UnknownUnitError):
        # The unit's form follows the value, and its place the language.
        phrase = format_unit(value, UNITS[unit], "long", format="0", locale=locale)
        # In Dutch, a bare degree is taken for one of an arc.
        return re.sub(r"\d+", amount, phrase, count=1).replace("booggra", "gra")
    return f"{amount} {unit}"


def _feminine(number: str, language: str) -> str:
    return spelled(int(number), language, "cardinal-feminine") or number
