"""Recognising the loops that Whisper falls into."""

import re
from collections.abc import Sequence

_LOOP_ROUNDS = 4
_SHORTEST_LOOP = 12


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
