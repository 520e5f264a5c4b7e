"""Word errors, without regard to case, punctuation or the spelling of numbers."""

import re
from functools import cache

from unicode_rbnf import RbnfEngine

_speller = cache(RbnfEngine.for_language)


def words(text: str, language: str = "en") -> list[str]:
    """Return the words as they are spoken."""
    text = text.casefold().replace("’", "'").replace("%", " percent")
    spell = _speller(language.partition("-")[0]).format_number
    text = re.sub(r"\d{1,9}", lambda number: f" {spell(number[0]).text} ", text)
    return re.findall(r"[\w']+", text)


def word_errors(said: str, heard: str, language: str = "en") -> int:
    """Return the substitutions, insertions and deletions between the two."""
    found = words(heard, language)
    row = list(range(len(found) + 1))
    for count, expected in enumerate(words(said, language), 1):
        above, row = row, [count]
        for place, word in enumerate(found):
            row.append(min(row[-1] + 1, above[place + 1] + 1, above[place] + (word != expected)))
    return row[-1]
