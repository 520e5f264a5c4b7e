"""Titles before a name, and Roman numerals after one."""

import re
from functools import partial

from .numerals import spelled

# Dr. and Prof. in full. Any other title only loses its full stop, at which a voice would end.
_TITLES = {
    "en": ("Doctor", "Professor"),
    "de": ("Doktor", "Professor"),
    "es": ("doctor", "profesor"),
    "fr": ("docteur", "professeur"),
    "it": ("dottor", "professor"),
    "nl": ("dokter", "professor"),
    "pl": ("doktor", "profesor"),
    "pt": ("doutor", "professor"),
    "sv": ("doktor", "professor"),
}
TITLE = re.compile(
    r"\b(?:(?P<doctor>[Dd]r|[Dd]ott)|(?P<professor>[Pp]rof)|Dra|Mrs?|Ms|Sra?|Sig|Dhr|Mevr|St)"
    r"\.(?= [A-ZÀ-ÞĀ-ŽА-Я])"
)

# A numeral after one of these counts rulers, and after any other name parts or sequels.
_KINGS = re.compile(
    "Hen(?:ry|ri|rik|drik|ryk|rique)|Heinrich|Enri(?:que|co)|Charles|[KC]arl|Carlos?|Karel|Karol"
    "|Louis|Ludwi[gk]|Lu[ií]s|Luigi|Lodewijk|Georg(?:es?)?|Edward|Richard|James|William|Wilhelm"
    "|Willem|Frederick|Friedrich|Philippe?|Felipe|Alfonso|Gusta[fv]|Napol[eé]on|Emanuele|Pedro"
    "|João|Pa(?:ul|olo|blo|ulo|weł)|Benedi[ck]t|Leo|Ramses|Alexander"
    "|Генрих|Карл|Людовик|П[её]тр|Иван|Николай|Александр"
)
_QUEENS = re.compile("Eli[sz]abet(?:h|ta)|Isabel|Catherine|Katharina|Margrethe|Елизавета|Екатерина")
_NUMERAL = re.compile(r"\b(\w+) (?=[IVX])(X{0,3}(?:IX|IV|V?I{0,3}))(?![\w'’-])")
_VALUES = {"I": 1, "V": 5, "X": 10}
# What stands before a king's ordinal and a queen's. French says the plain number.
_ARTICLES = {
    "en": ("the ", "the "),
    "de": ("der ", "die "),
    "nl": ("de ", "de "),
    "sv": ("den ", "den "),
    **dict.fromkeys(("es", "it", "pt", "ru"), ("", "")),
}
_ORDINALS_UP_TO = {"es": 10, "pt": 10}


def names_in_words(text: str, language: str) -> str:
    """Return the text with titles and the numerals of names as they are said."""
    return _NUMERAL.sub(partial(_numeral, language), TITLE.sub(partial(_title, language), text))


def _title(language: str, match: re.Match[str]) -> str:
    if match.lastgroup and language in _TITLES:
        return _TITLES[language][match.lastgroup == "professor"]
    return match[0].removesuffix(".")


def _numeral(language: str, match: re.Match[str]) -> str:
    name, numeral = match.groups()
    is_queen = bool(_QUEENS.fullmatch(name))
    is_ruler = is_queen or bool(_KINGS.fullmatch(name))
    # A letter alone is more often a word or an initial.
    if not name.istitle() or numeral == "I" or (len(numeral) == 1 and not is_ruler):
        return match[0]
    values = [_VALUES[letter] for letter in numeral]
    number = sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))
    if is_ruler and language in _ARTICLES and number <= _ORDINALS_UP_TO.get(language, number):
        gender = "feminine" if is_queen else "masculine"
        ordinal = spelled(number, language, f"ordinal-{gender}", "ordinal")
        return f"{name} {_ARTICLES[language][is_queen]}{ordinal}"
    return f"{name} {number}"
