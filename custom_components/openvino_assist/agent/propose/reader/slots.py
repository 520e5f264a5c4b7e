"""Reads the open parts of a template: things, places, values, lengths of time and free text."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from ...home import Home, read_phrase
from ...language.amounts import duration_at, number_at, value_at
from ...language.text import MARK, compose, spelled
from ..parts import hides_something
from .grammar import load_grammar

type Filled = Iterable[tuple[int, Any]]

_LONGEST_SPAN = 16
_LONGEST_NAME = 3
_LAST_HOUR = 12
_NO_SYMBOL = re.compile(r"""[\w,;:.?!'"“”‘’&%°-]""")
_TO_DO = re.compile(r"to(-do| do list)", re.IGNORECASE)


class Slots:
    """One sentence as words. Its marks are kept only as pauses between them."""

    def __init__(self, sentence: str, home: Home) -> None:
        self._text, self._home, self._lists = compose(sentence), home, load_grammar().words
        self._language = home.language
        every = self._language.tokens(self._text)
        self.tokens = [t for t in every if t.word != MARK and t.word not in self._lists["noises"]]
        # The "to" of a to-do list is no preposition.
        self.tokens = [t for t in self.tokens if not _TO_DO.match(self._text, t.start)]
        marked = {after for before, after in pairwise(every) if before.word == MARK}
        self._pauses = {spot for spot, token in enumerate(self.tokens) if token in marked}
        phrase = read_phrase(self.tokens, home)
        self._unknown = {*phrase.unknown, *(phrase.excepted.unknown if phrase.excepted else ())}

    def fill(self, name: str, start: int) -> Filled:
        """Return the ends and values that a slot can have at a position, the longest first."""
        tokens, language = self.tokens, self._language
        match name:
            case "pause":
                return [(start, True)] if start in self._pauses else []
            case "value" | "amount" | "level":
                return self._value(name, start)
            case "delay" | "duration":  # "A second" is a figure of speech.
                length = duration_at(tokens, start, language)
                return [length] if length and length[1] > 1 else []
            case "above" | "below":
                return filter(None, [number_at(tokens, start, language)])
            case "state" | "day":
                table = language.states if name == "state" else language.days
                return filter(None, [table.at(tokens, start)])
            case "no_article":
                return [] if self._lists["articles"].at(tokens, start) else [(start, True)]
        fits = {
            "target": self._is_thing,
            "subject": self._is_thing,
            "place": self._is_place,
            "name": self._is_name,
            "text": self._is_text,
            "title": self._is_title,
        }[name]
        ends = range(min(len(tokens), start + _LONGEST_SPAN), start, -1)
        return [(end, self._said(start, end)) for end in ends if fits(start, end)]

    def _said(self, start: int, end: int) -> str:
        """Return some words as they were written, with the symbols around them."""
        first, last = self.tokens[start].start, self.tokens[end - 1].end
        before, after = _NO_SYMBOL.split(self._text[:first]), _NO_SYMBOL.split(self._text[last:])
        return f"{before[-1]}{self._text[first:last]}{after[0]}".strip()

    def _value(self, name: str, start: int) -> Filled:
        """Read a value. An amount is more than a number, and a level is no hour of the day."""
        if not (found := value_at(self.tokens, start, self._language)):
            return []
        number = self.tokens[start].value
        if number is None or found[1].unit or found[0] > start + 1 or name == "value":
            return [found]
        return [found] if name == "level" and number > _LAST_HOUR else []

    def _is_thing(self, start: int, end: int) -> bool:
        """Tell whether some words are a noun phrase in the home's words, or a short one in any."""
        span, lists = self.tokens[start:end], self._lists
        if self._unknown.isdisjoint(span):
            if self._is_noun_phrase(start, end):
                return True
            said = tuple(token.word for token in span[span[0].word in lists["articles"] :])
            return any(said in map(spelled, entity.names) for entity in self._home.named(span))
        return span[0].word in lists["definite"] and self._is_name(start + 1, end)

    def _is_noun_phrase(self, start: int, end: int) -> bool:
        span, lists = self.tokens[start:end], self._lists
        links, joints = lists["links"], lists["joints"]
        if any(t.word in links or t.word in joints for t in (span[0], span[-1])):
            return False
        for spot, (before, token) in enumerate(pairwise(span), start + 1):
            is_new = before.word in joints or spot in self._pauses
            is_article = token.word in lists["articles"]
            takes_article = is_new or before.word in links or before.word in lists["leads"]
            if (
                (is_article and not takes_article)
                or (before.word in links and (token.value is not None or token.word in links))
                or (before.word in lists["times"] and not is_article)
                or (before.value is not None and self._language.units.at(self.tokens, spot))
                or (is_new and token.word in lists["verbs"])
                or (token.word == before.word and not is_article)
            ):
                return False
        return span[-1].word not in lists["articles"] and not self._language.has("later", span)

    def _is_place(self, start: int, end: int) -> bool:
        span = self.tokens[start:end]
        if not self._unknown.isdisjoint(span) or not self._is_noun_phrase(start, end):
            return False
        phrase = read_phrase(span, self._home)
        is_placed = bool(phrase.terms or phrase.flags & {"here", "all"}) and not phrase.excepted
        rooms = self._home.listed("rooms")
        return is_placed and all(t in self._home.place_terms or t in rooms for t in phrase.terms)

    def _is_name(self, start: int, end: int) -> bool:
        """Tell whether a few words are nothing but nouns and adjectives."""
        span = self.tokens[start:end]
        if not 0 < len(span) <= _LONGEST_NAME or self._pauses & {*range(start + 1, end)}:
            return False
        lists = (self._lists[name] for name in ("links", "joints", "articles", "particles"))
        if any(words.find(span) for words in lists) or span[0].value is not None:
            return False
        return not self._language.has("pronouns", span) and self._is_text(start, end)

    def _is_text(self, start: int, end: int) -> bool:
        """Tell whether some words hide no time, condition, negation or second command."""
        span, language, lists = self.tokens[start:end], self._language, self._lists
        if any(span[-1].word in lists[name] for name in ("links", "joints", "articles")):
            return False
        if any(spot == len(span) for _, spot, _ in lists["endings"].spans(span)):
            return False
        for spot, (before, token) in enumerate(pairwise(span), start + 1):
            is_new = before.word in lists["joints"] or spot in self._pauses
            if (is_new and token.word in lists["verbs"]) or (
                token.value is not None and (before.word in lists["links"] or before.word == "the")
            ):
                return False
        span = [t for t in span if not self._text.startswith("No. ", t.start)]
        is_timed = lists["timing"].find(span) or language.days.find(span)
        return not is_timed and not hides_something(span, language)

    def _is_title(self, start: int, end: int) -> bool:
        """Tell a title from the home's own words, and from one with a room or a player after it."""
        span = self.tokens[start:end]
        if self._unknown.isdisjoint(span) or self._lists["no_titles"].find(span):
            return False
        rests = (span[spot:] for spot, token in enumerate(span, 1) if token.word in ("in", "on"))
        is_placed = any(not self._unknown.issuperset(self._language.content(r)) for r in rests)
        return not is_placed and self._is_text(start, end)
