"""Turns other people's labels into ours by `public.yaml`, leaving open what they don't tell."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import yaml

from training.table import ROOT, table
from training.utterance import Request, Word, as_span, words_of

Part = tuple[str, str, str]
"""A stretch of a sentence: its text, the source's slot or "", and its mark or ""."""


@dataclass(frozen=True)
class Rule:
    """What one of their labels means. `public.yaml` explains the fields."""

    condition: re.Pattern[str]
    intents: tuple[str, ...]
    slots: Mapping[str, tuple[str, ...]]
    loose: tuple[str, ...]
    traits: Mapping[str, str]
    weight: int

    def request(self, parts: Iterable[Part]) -> Request:
        """Label a sentence."""
        words: list[Word] = []
        spans: list[tuple[int, int, tuple[str, ...]]] = []
        for text, their_slot, mark in parts:
            part = words_of(text)
            slots = self.slots.get(their_slot, ())
            for word in part:
                word.mark = mark
                word.maybe = (slots if len(slots) > 1 else ()) if slots else self.loose
            if slots and part:
                as_span(part, slots[0])[0].maybe = slots
                spans.append((len(words), len(words) + len(part), slots))
            words += part
        for start, end, slots in spans:
            for word in (*words[max(start - 2, 0) : start], *words[end : end + 1]):
                if not word.slot:
                    word.maybe += slots
        return Request(self.intents, words, dict(self.traits))


def rule_for(source: str, label: str, description: str) -> Rule | None:
    """Return the rule for a sentence, or None if it is to be left out."""
    fitting = (rule for rule in rules(source).get(label, ()) if rule.condition.search(description))
    rule = next(fitting, None)
    return rule if rule and rule.intents else None


@cache
def rules(source: str) -> dict[str, list[Rule]]:
    """Return a source's rules by its labels."""
    rows = yaml.safe_load((ROOT / "public.yaml").read_text(encoding="utf-8"))[source]
    return {
        label: [_rule(each) for each in (row if isinstance(row, list) else [row])]
        for labels, row in rows.items()
        for label in labels.split()
    }


def _rule(row: Mapping[str, Any]) -> Rule:
    return Rule(
        condition=re.compile(row.get("if", "")),
        intents=tuple(row["intents"]),
        slots={
            theirs: (ours,) if isinstance(ours, str) else tuple(ours)
            for theirs, ours in row.get("slots", {}).items()
        },
        loose=tuple(row.get("loose", ())),
        traits={name: row.get(name, "") for name in table().traits if row.get(name) != "?"},
        weight=row.get("weight", 1),
    )
