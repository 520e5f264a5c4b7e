"""Fits the edges of the parser's spans to the names and values that code has found."""

from collections.abc import Iterator, Sequence

from ...client.parser import Span
from ..home import Home
from ..read import Utterance, read_phrase
from ..read.utterance import NAME

type Stretch = tuple[str, int, int]  # A slot, and where it starts and ends.

_LONGEST_ABBREVIATION = 3
_SLOTS_OF = {
    NAME: ("target", "except"),
    "time": ("time", "until", "was"),
    "length": ("time", "length"),
}


def mended(spans: Sequence[Span], utterance: Utterance, home: Home) -> list[Stretch]:
    """Return spans that cut through no name or time, and part no thing or value in two."""
    found: list[Stretch] = []
    for slot, start, end in _widened(spans, utterance):
        before, first, last = found[-1] if found else ("", 0, 0)
        if before == slot and _is_one((slot, first, last), (slot, start, end), utterance, home):
            found[-1] = slot, first, end
            continue
        joints = home.language.words["and"].find(utterance.within(last, start))
        if (before, slot) == ("place", "target") and joints and len(found) == 1:
            found[-1] = "target", first, last  # "The porch and deck lights".
        ends = (*utterance.within(first, last)[-1:], *utterance.within(start, end))
        if (before, slot) == ("target", "value") and joints and all(t.value for t in ends):
            slot = "target"  # "Lamps 2 and 4".
        found.append((slot, start, end))
    return found


def _widened(spans: Sequence[Span], utterance: Utterance) -> Iterator[Stretch]:
    reached = 0
    for span in spans:
        start, end = span.start, span.end
        for mention in utterance.mentions:
            touching = {s.slot for s in spans if s.start < mention.end and s.end > mention.start}
            is_touched = mention.start < end and mention.end > start
            if (
                is_touched
                and touching == {span.slot}
                and span.slot in _SLOTS_OF.get(mention.kind, ())
            ):
                start, end = min(start, mention.start), max(end, mention.end)
        if end > reached:
            yield span.slot, max(start, reached), end
            reached = end


def _is_one_text(first: Stretch, second: Stretch, utterance: Utterance, home: Home) -> bool:
    """Tell "Dr. Pepper" and "sour cream" from two items of a list."""
    text, words = utterance.text, home.language.words
    if gap := text[first[2] : second[1]].strip():
        return gap == "." and first[2] - first[1] <= _LONGEST_ABBREVIATION
    if all(t.word in words["fillers"] and t.value is None for t in utterance.within(*first[1:])):
        return True
    # Whoever writes commas would have parted two items, and a longer list has an "and".
    return "," in text and not words["and"].find(utterance.within(second[1], len(text)))


def _is_one(first: Stretch, second: Stretch, utterance: Utterance, home: Home) -> bool:
    """Tell whether two spans of one slot only mean something together."""
    language, slot = home.language, first[0]
    if slot == "text":
        return _is_one_text(first, second, utterance, home)
    parts = [utterance.within(start, end) for _, start, end in (first, second)]
    between, whole = utterance.within(first[2], second[1]), utterance.within(first[1], second[2])
    if slot == "value":
        level = language.values.level(whole)
        return level is not None and level not in map(language.values.level, parts)
    fillers = language.words["fillers"]
    if slot != "target" or any(token.word not in fillers for token in between):
        return False
    terms = read_phrase(utterance.text, whole, home).terms
    return bool(terms and home.having(terms))
