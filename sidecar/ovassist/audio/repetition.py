"""Recognising when Whisper repeats itself or its prompt."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

_LOOP_ROUNDS = 4
_SHORTEST_LOOP = 12
_ALIKE = 0.4


def words_of(text: str) -> list[str]:
    """Return the words of a transcript, without case or punctuation."""
    return re.findall(r"\w+", text.casefold())


def loop_start(tokens: Sequence[object]) -> int | None:
    """Return where the second round begins, if `tokens` end in a loop that nobody would say."""
    for period in range(1, len(tokens) // _LOOP_ROUNDS + 1):
        length = max(_LOOP_ROUNDS * period, _SHORTEST_LOOP)
        tail = tokens[-length:]
        if len(tail) == length and tail[period:] == tail[:-period]:
            return len(tokens) - length + period
    return None


def repeats_itself(text: str) -> bool:
    """Tell whether a phrase comes twice running, which deserves a second hearing."""
    words = words_of(text)
    if len(words) > 1 and len(set(words)) == 1:
        return True
    return any(
        words[start : start + size] == words[start + size : start + 2 * size]
        for size in range(2, len(words) // 2 + 1)
        for start in range(len(words) - 2 * size + 1)
    )


def quotes(words: list[str], text: str) -> bool:
    """Tell whether `text` has these words in a row."""
    return f" {' '.join(words)} " in f" {' '.join(words_of(text))} "


def sounds_alike(first: str, second: str) -> bool:
    """Tell whether two transcripts could be of the same words, one of them misheard."""
    letters = ["".join(words_of(text)) for text in (first, second)]
    return SequenceMatcher(None, letters[0], letters[1]).ratio() >= _ALIKE
