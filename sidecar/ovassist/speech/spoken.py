"""Written text as it is said aloud."""

import re
from collections.abc import Callable
from functools import cache, partial
from unicodedata import normalize

from babel.units import format_unit

from . import dates, figures, moments
from .markup import plain
from .names import names_in_words
from .numerals import cardinal, digits, year
from .wording import CURRENCY_CODES, SPACED_UNITS, UNITS, WORDINGS, Wording

_START = r"(?<!\w)(?<!\w\.)"
_DEGREES = re.compile(r"(?<=\d) ?[°º˚] ?(?=[CF]\b)")
ELLIPSIS = re.compile(r"\s?(?:…|\.\.\.)[.…]*")


def speakable(text: str, locale: str) -> str:
    """Return one sentence as plain words, or nothing if it has none; `locale` is like "en-gb".

    In a language without a wording, whole numbers are left to the voice's phonemiser.
    """
    language = locale.partition("-")[0]
    text = dates.as_iso(ELLIPSIS.sub(_pause, plain(text)).strip(), locale)
    text = names_in_words(_DEGREES.sub(" °", text.replace("℃", "°C").replace("℉", "°F")), language)
    if language in WORDINGS:
        for pattern, replacement in _rules(language):
            text = pattern.sub(replacement, text)
    elif known := dates.known_locale(locale):
        text = figures.in_words(dates.with_month_names(text, known), known)
    if not any(character.isalnum() for character in text):
        return ""
    # A voice trails off oddly where a list item or heading has no full stop.
    return " ".join(text.split()) + ("." if text[-1].isalnum() else "")


def _pause(match: re.Match[str]) -> str:
    """Return a comma between words: the phonemiser would run them together at an ellipsis."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    if after.startswith(tuple("!?,;:")):
        return ""
    return ", " if before and not before.endswith(tuple(".!?,;:")) else " "


@cache
def _rules(language: str) -> list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]]:
    """Return the rewrites in order: symbols become words first, and the numbers last."""
    words = WORDINGS[language]
    number = _START + words.number
    unit = "|".join(map(re.escape, sorted([*UNITS, *words.units], key=len, reverse=True)))
    per = rf"(?:/(?P<per>{unit})(?!\w))?"
    currency = "(?P<currency>[$€£]|" + "|".join(map(re.escape, CURRENCY_CODES)) + ")"
    scale = rf"(?P<scale> (?:{words.scales})\b)?"
    operator = "[" + re.escape("".join(words.operators)) + "]"
    short = "|".join(map(re.escape, words.abbreviations))
    fraction = "|".join(words.fractions)
    rules: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
        (r"(?<=\d) x (?=\d)", "×"),
        (r"(?<=\d),[-–]{1,2}(?!\d)", ""),
        (rf"(?<=\d) ?({short})(?!\w)", lambda match: f" {words.abbreviations[match[1]]}"),
        # After hours, an "m" is no metre.
        (r"\b(\d+) ?h ?(\d\d?) ?m(?:in)?\b", r"\1 h \2 min"),
        (r"(?<!T\d\d:\d\d:\d\d)(?<=:\d\d) ?[-–] ?(?=\d\d?:\d\d)", f" {words.to} "),
        (r"(?:(?<=[%°€])|(?<=°[CF]))[-–](?=\d)|(?<=\d)[-–](?=[$€£]\d)", f" {words.to} "),
        *moments.RULES[language],
        (r" ?([¼½¾⅓⅔])", lambda match: " " + normalize("NFKC", match[1]).replace("⁄", "/")),
        (r"(?<=\d) ?/ ?(?=\d+ (?:=|is|ist|equals|gleich) -?\d)", "÷"),
        (rf"(?<![\w/.,])(?P<whole>\d+ )?(?P<part>{fraction})(?![\w/])", partial(_fraction, words)),
        (rf"(?<=\d) ?({operator}) ?(?=[-(]?\d)", lambda match: f" {words.operators[match[1]]} "),
        (r"(?<![\w%°])[-−–](?=[$€£]?\.?\d)|(?<=\d) ?− ?(?=\d)", " minus "),
        (r"(?<=\d) - (?=\d+ (?:is|ist|equals|gleich) )", " minus "),
        (
            r"(?<![\w.-])(\d{1,4}(?:[.,]\d+)?)(?:[-–]| [-–] )(?=\d{1,3}(?![\d-]))",
            rf"\1 {words.to} ",
        ),
        (r"(?<![\w-])(\d{1,3}00|(?:19|20)\d\d)[-–](?=\d{4}(?![\d-]))", rf"\1 {words.to} "),
        (r"(?<![\w.,])\d{3,}(?:-\d{3,})+\b", partial(_telephone, language)),
        (r"[~≈] ?(?=[$€£]?\d)", f" {words.about} "),
        (rf"(?<![A-Z]){currency} ?{words.number}{scale}(?!\w){per}", partial(_money, words)),
        (rf"{number}{scale} ?{currency}(?!\w){per}", partial(_money, words)),
        (
            rf"{number}(?P<space> ?)(?P<unit>{unit}){per}(?![\w'’]|/[A-Z])",
            partial(_quantity, words),
        ),
        (
            rf"\b((?i:{words.year_cues})) ((?:19|20)\d\d)(?=[.,!?]?(?: |$))",
            lambda match: f"{match[1]} {year(match[2], language)}",
        ),
        (
            rf"(?<![\w.,:/#-])(1[5-9]\d\d|20\d\d)(?=[.,;:!?)]+(?: |$)|$| (?:{words.year_ends})\b)",
            partial(_year, words),
        ),
        (rf"(?<![\w.,])(1[1-9]\d0|20\d0|[2-9]0)({words.decade})\b", partial(_decade, words)),
        (rf"{_START}\d+(?:\.\d+){{2,}}(?![\w,])", partial(_dotted, words)),
        (rf"{number}(?![\w]|\.\d)", partial(_number, words)),
    ]
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


def _unit_name(words: Wording, symbol: str, plural: bool) -> str:
    if symbol in words.units:
        return words.units[symbol][plural]
    return format_unit(1 + plural, UNITS[symbol], "long", locale=words.language)[1:].strip()


def _per(words: Wording, match: re.Match[str]) -> str:
    symbol = match["per"]
    return f" {words.per} {_unit_name(words, symbol, plural=False)}" if symbol else ""


def _amount(words: Wording, match: re.Match[str]) -> str:
    """Return the number in figures, with a decimal mark that cannot pass for another."""
    return match["whole"] + (words.decimal_mark + match["fraction"] if match["fraction"] else "")


def _quantity(words: Wording, match: re.Match[str]) -> str:
    if match["unit"] in SPACED_UNITS and not match["space"]:
        return match[0]
    amount = _amount(words, match)
    return f"{amount} {_unit_name(words, match['unit'], amount != '1')}{_per(words, match)}"


def _money(words: Wording, match: re.Match[str]) -> str:
    major, minor = words.money[CURRENCY_CODES.get(match["currency"], match["currency"])]
    whole, fraction, scale = match["whole"], match["fraction"] or "", match["scale"] or ""
    if scale or len(fraction) > 2:
        parts = [f"{_amount(words, match)}{scale} {major[1]}"]
    else:
        cents = int(fraction.ljust(2, "0"))
        parts = [f"{whole} {major[whole != '1']}"] if whole.strip("0") or not cents else []
        parts += [f"{cents} {minor[cents != 1]}"] if cents else []
    return " " + f" {words.conjunction} ".join(parts) + _per(words, match)


def _year(words: Wording, match: re.Match[str]) -> str:
    """Take a number that counts nothing for a year, unless it is part of a sum."""
    signs = "|".join([*words.operators.values(), "minus"])
    in_sum = re.search(rf"\b(?:{signs}) \(?\d", match.string)
    return match[0] if in_sum else year(match[1], words.language)


def _decade(words: Wording, match: re.Match[str]) -> str:
    spoken = year(match[1], words.language)
    if words.language == "en":
        return re.sub("y$", "ie", spoken) + "s"
    return spoken + match[2]


def _fraction(words: Wording, match: re.Match[str]) -> str:
    whole = f"{match['whole']}{words.conjunction} " if match["whole"] else ""
    return whole + words.fractions[match["part"]]


def _telephone(language: str, match: re.Match[str]) -> str:
    return ", ".join(digits(group, language) for group in match[0].split("-"))


def _dotted(words: Wording, match: re.Match[str]) -> str:
    """Spell a version or an address, unless the dots only group thousands."""
    if re.fullmatch(words.number, match[0]) and match[0].count(".") != 3:
        return match[0]
    dot = " Punkt " if words.language == "de" else " dot "
    return dot.join(cardinal(part, words.language) for part in match[0].split("."))


def _number(words: Wording, match: re.Match[str]) -> str:
    whole, fraction = re.sub(r"\D", "", match["whole"]) or "0", match["fraction"]
    if fraction and fraction.strip("0"):
        decimals = digits(fraction.rstrip("0"), words.language)
        return f"{cardinal(whole, words.language)} {words.point} {decimals}"
    noun = re.match(r" ([A-ZÄÖÜ]\w+)", match.string[match.end() :])
    if words.language == "de" and whole == "1" and noun:
        # The units of a home that are feminine all end so: Stunde, Minute, Million.
        return "eine" if noun[1].lower().endswith(("e", "ion", "ung", "tür")) else "ein"
    return cardinal(whole, words.language)
