"""Word errors, without regard to case, punctuation or the spelling of numbers."""

import re

from unicode_rbnf import RbnfEngine

_ENGLISH = RbnfEngine.for_language("en")


def words(text: str) -> list[str]:
    """Return the words as they are spoken."""
    text = text.casefold().replace("’", "'").replace("%", " percent")
    text = re.sub(r"\d{1,9}", lambda number: f" {_ENGLISH.format_number(number[0]).text} ", text)
    return re.findall(r"[\w']+", text)


def word_errors(said: str, heard: str) -> int:
    """Return the substitutions, insertions and deletions between the two."""
    found = words(heard)
    row = list(range(len(found) + 1))
    for count, expected in enumerate(words(said), 1):
        above, row = row, [count]
        for place, word in enumerate(found):
            row.append(min(row[-1] + 1, above[place + 1] + 1, above[place] + (word != expected)))
    return row[-1]
