"""Gives the model's wishes the "in ten minutes" or "for an hour" that their sentence has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...home import VERBS
from ...language import Language, Tokens
from ...language.amounts import durations
from ...proposal import UNREADABLE, Wish
from ...situation import Situation

# How far before its unit "for" stands in "for a few minutes".
_VAGUE_WORDS = 4


def timed(wishes: Sequence[Wish], tokens: Tokens, situation: Situation) -> tuple[Wish, ...]:
    """Return wishes with their times. A length inside a title or an item is none."""
    language, result = situation.language, list(wishes)
    if any("timer" in wish.verb for wish in wishes):
        return tuple(wishes)
    quoted = language.terms(*(wish.text for wish in wishes if wish.verb != "tool"))
    for start, end, seconds in _lengths(tokens, language):
        if language.term(tokens[end - 1]) in quoted:
            continue
        if any(after == start for _, after, _ in language.words["clock"].spans(tokens)):
            return (Wish("not_then"),)
        marks = language.words["delay"].spans(tokens[:start])
        is_delay = any(start - 1 <= after <= start for _, after, _ in marks)
        if is_delay and any(wish.verb == "tool" and not wish.arguments for wish in wishes):
            return (Wish("not_then"),)  # A tool's call can't be stored.
        verb = _last_verb(wishes, tokens[:start], language)
        for spot, wish in enumerate(result):
            if (
                wish.verb in (*VERBS, "announce")
                and wish.verb != "check"
                and verb in ("", wish.verb)
            ):
                times = (seconds, wish.duration) if is_delay else (wish.delay, seconds)
                result[spot] = replace(wish, delay=times[0], duration=times[1])
    return tuple(result)


def _lengths(tokens: Tokens, language: Language) -> Iterator[tuple[int, int, int]]:
    """Yield the lengths of time, or else the one that has a unit and no amount."""
    if found := list(durations(tokens, language)):
        yield from found
        return
    marks = [span for name in ("delay", "during") for span in language.words[name].spans(tokens)]
    for _, end, _ in language.words["vague_lengths"].spans(tokens):
        if starts := [after for _, after, _ in marks if 0 < end - after <= _VAGUE_WORDS]:
            yield max(starts), end, UNREADABLE


def _last_verb(wishes: Sequence[Wish], before: Tokens, language: Language) -> str:
    """Return the verb of the wish whose target was said last, if any was."""
    for token in reversed(language.content(before)):
        for wish in reversed(wishes):
            if language.term(token) in language.terms(wish.target.words):
                return wish.verb
    return ""
