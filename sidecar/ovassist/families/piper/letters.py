"""Text for a voice that reads letters, and would pass over a capital or a digit in silence."""

import re
from collections.abc import Container
from contextlib import suppress

from unicode_rbnf import RbnfEngine

_NUMBER = re.compile(r"0|[1-9][0-9]{0,11}")


def in_known_letters(text: str, language: str, known: Container[str]) -> str:
    """Return the text with numbers spelled and capitals lowered, where the voice lacks them."""
    if "0" not in known:
        with suppress(ValueError):  # The library lacks the language.
            speller = RbnfEngine.for_language(language.partition("-")[0])
            text = _NUMBER.sub(lambda match: f" {speller.format_number(int(match[0])).text} ", text)
    # An apostrophe is a letter's sign in Ukrainian, and is written in three ways.
    letters = (each if each in known else re.sub("[ʼ’]", "'", each.lower()) for each in text)
    return re.sub(r" (?=[.,!?:;])", "", " ".join("".join(letters).split()))
