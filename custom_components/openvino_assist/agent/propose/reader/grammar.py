"""Compiles the grammar's templates, and finds every way in which one fits some words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import hassil
import yaml

from ...language import PhraseTable
from ...language.loading import listed
from ...language.text import spelled

type Found = tuple[tuple[str, Any], ...]  # Slots and tags by name, in the order of the words.
type Match = tuple[int, Found]  # Where it ends, and what it holds.
type Node = str | Slot | Choice

_ANY, _NOTHING = "*", ""


@dataclass(frozen=True)
class Slot:
    """Words that code reads; or, with a value, a tag that takes no words."""

    name: str
    value: str = ""


class Choice:
    """Rows of nodes, one of which must fit. Each knows the words that it can begin with."""

    def __init__(self, rows: Iterable[Sequence[Node]]) -> None:
        self.rows = [(_beginnings(row), row) for row in rows]
        self.beginnings = frozenset[str]().union(*(words for words, _ in self.rows))


@dataclass(frozen=True)
class Grammar:
    """The rules and the word lists of `grammar.yaml`."""

    rules: Mapping[str, Choice]
    words: Mapping[str, PhraseTable[str]]


@cache
def load_grammar() -> Grammar:
    """Return the grammar. The first call reads from disk."""
    text = Path(__file__).with_name("grammar.yaml").read_text(encoding="utf-8")
    data = yaml.load(text, yaml.BaseLoader)

    @cache
    def rule(name: str) -> Choice:
        lines = data["rules"][name].splitlines()
        return Choice(row(hassil.parse_sentence(line).expression) for line in lines)

    def row(part: hassil.Expression) -> list[Node]:
        if isinstance(part, hassil.TextChunk):
            return list(spelled(part.text))
        if isinstance(part, hassil.RuleReference):
            return [rule(part.rule_name)]
        if isinstance(part, hassil.ListReference):
            value = part.slot_name if part.slot_name != part.list_name else ""
            return [Slot(part.list_name, value)]
        assert isinstance(part, hassil.Group)
        rows = [row(item) for item in part.items]
        if isinstance(part, hassil.Alternative):
            return [Choice(rows)]
        return [node for nodes in rows for node in nodes]

    words = {name: PhraseTable((w, w) for w in listed(v)) for name, v in data["words"].items()}
    return Grammar({name: rule(name) for name in data["rules"]}, words)


class Matcher:
    """Matches nodes to one sentence. `fill` gives a slot's ends and values at a position."""

    def __init__(
        self, words: Sequence[str], fill: Callable[[str, int], Iterable[tuple[int, Any]]]
    ) -> None:
        self._words, self._fill = [*words, _NOTHING], fill
        self._known: dict[tuple[Node, int], list[Match]] = {}

    def matches(self, node: Slot | Choice, start: int) -> list[Match]:
        """Return the ways in which a node fits from a position on, in the grammar's order."""
        if (found := self._known.get((node, start))) is not None:
            return found
        if isinstance(node, Choice):
            possible = {self._words[start], _ANY, _NOTHING}
            rows = (row for words, row in node.rows if not possible.isdisjoint(words))
            found = list(dict.fromkeys(match for row in rows for match in self._row(row, start)))
        else:
            filled = [(start, node.value)] if node.value else self._fill(node.name, start)
            found = [(end, ((node.name, value),)) for end, value in filled]
        self._known[node, start] = found
        return found

    def _row(self, row: Sequence[Node], start: int) -> list[Match]:
        paths: list[Match] = [(start, ())]
        for node in row:
            if isinstance(node, str):
                paths = [(spot + 1, found) for spot, found in paths if self._words[spot] == node]
            else:
                paths = [
                    (end, found + more)
                    for spot, found in paths
                    for end, more in self.matches(node, spot)
                ]
            if not paths:
                break
        return paths


def _beginnings(row: Sequence[Node]) -> frozenset[str]:
    words: set[str] = set()
    for node in row:
        if isinstance(node, Choice):
            words |= node.beginnings
        else:
            words.add(node if isinstance(node, str) else _NOTHING if node.value else _ANY)
        if _NOTHING not in words:
            return frozenset(words)
        words.remove(_NOTHING)
    return frozenset({*words, _NOTHING})
