"""Whole numbers as words."""

from functools import cache

from unicode_rbnf import FormatPurpose, RbnfEngine
from unicode_rbnf.engine import RbnfError

_LONGEST_NUMBER = 12


@cache
def _engine(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)


def cardinal(number: int | str, language: str) -> str:
    """Spell a number; codes with a leading zero and endless ones go digit by digit."""
    figures = str(number)
    if len(figures) > _LONGEST_NUMBER or (len(figures) > 1 and figures.startswith("0")):
        return digits(figures, language)
    return _engine(language).format_number(int(figures)).text


def digits(figures: str, language: str) -> str:
    """Spell each digit."""
    return " ".join(cardinal(digit, language) for digit in figures)


def ordinal(number: int | str, language: str) -> str:
    """Spell a position, without the ending that a German case adds."""
    return _engine(language).format_number(int(number), FormatPurpose.ORDINAL).text


def year(number: int | str, language: str) -> str:
    """Spell a year."""
    return _engine(language).format_number(int(number), FormatPurpose.YEAR).text


def spelled(number: int, language: str, *forms: str) -> str:
    """Spell a number in the first of CLDR's forms that the language has, if it has any."""
    engine = _engine(language)
    known = [name for form in forms if (name := f"spellout-{form}") in engine.rulesets]
    return engine.format_number(number, ruleset_names=known[:1]).text if known else ""


def minus(language: str) -> str:
    """Return what is said before a negative number, or the sign in an unknown language."""
    try:
        negative, positive = (_engine(language).format_number(n).text for n in (-5, 5))
    except (ValueError, RbnfError):
        return "-"
    return negative.removesuffix(positive) if negative.endswith(positive) else "-"
