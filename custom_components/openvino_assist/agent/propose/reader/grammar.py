"""Loads the grammar, and finds every way in which one of its rules fits some words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import hassil

from ...language import PhraseTable, listed
from ...language.loading import read_data
from ...language.text import spelled

type Found = tuple[tuple[str, Any], ...]  # Slots and tags by name, in the order of the words.
type Match = tuple[int, Found]  # Where it ends, and what it holds.

_spelled = cache(spelled)


@dataclass(frozen=True)
class Grammar:
    """The rules and the word lists of `grammar.yaml`."""

    rules: Mapping[str, hassil.Expression]
    words: Mapping[str, PhraseTable[str]]


@cache
def load_grammar() -> Grammar:
    """Return the grammar. The first call reads from disk."""
    data = read_data(Path(__file__).with_name("grammar.yaml"))
    rules = {
        name: hassil.Alternative([hassil.parse_sentence(t).expression for t in text.splitlines()])
        for name, text in data["rules"].items()
    }
    words = {name: PhraseTable((w, w) for w in listed(v)) for name, v in data["words"].items()}
    return Grammar(rules, words)


class Matcher:
    """Matches rules to one sentence. `fill` gives a slot's ends and values at a position."""

    def __init__(
        self, words: Sequence[str], fill: Callable[[str, int], Iterable[tuple[int, Any]]]
    ) -> None:
        self._words, self._rules = tuple(words), load_grammar().rules
        self._fill = cache(lambda name, start: list(fill(name, start)))
        self.matches = cache(lambda rule, start: self._matches(self._rules[rule], start))

    def _matches(self, part: hassil.Expression, start: int) -> list[Match]:
        """Return the ways in which a template fits from a position on, in the grammar's order."""
        if isinstance(part, hassil.TextChunk):
            end = start + len(words := _spelled(part.text))
            return [(end, ())] if self._words[start:end] == words else []
        if isinstance(part, hassil.Alternative):
            return list(dict.fromkeys(m for item in part.items for m in self._matches(item, start)))
        if isinstance(part, hassil.RuleReference):
            return self.matches(part.rule_name, start)
        if isinstance(part, hassil.ListReference):
            name, tag = part.list_name, part.slot_name
            filled = self._fill(name, start) if tag == name else [(start, tag)]
            return [(end, ((name, value),)) for end, value in filled]
        assert isinstance(part, hassil.Sequence)
        paths: list[Match] = [(start, ())]
        for item in part.items:
            paths = [(end, a + b) for spot, a in paths for end, b in self._matches(item, spot)]
            if not paths:
                break
        return paths
