"""Samples Home Assistant's own templates, which native speakers wrote."""

import random
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    TextChunk,
)
from hassil.parse_expression import parse_sentence
from home_assistant_intents import get_intents

from training.rules import Part, rule_for, rules
from training.table import MARKS
from training.utterance import Utterance

_HEAVIEST = 4


class _Unfillable(Exception):
    """The template takes free text, which the corpus teaches better."""


class Templates:
    """A language's templates. `any_name` gives a name that may bear a mark."""

    def __init__(self, code: str, rng: random.Random, any_name: Callable[[str], str]) -> None:
        self._data: dict[str, Any] = get_intents(code) or {"intents": {}}
        self._rng, self._any_name = rng, any_name
        self._block: dict[str, Any] = {}
        self._domain = ""
        self._parts: list[Part] = []
        self._facts: list[str] = []

    def sample(self, tries: int) -> Iterator[Utterance]:
        """Yield the utterances of so many draws, less those that no rule takes."""
        blocks = {
            label: intent["data"]
            for label, intent in self._data["intents"].items()
            if label in rules("templates")
        }
        weights = [len(each) ** 0.6 for each in blocks.values()]
        for label in self._rng.choices(list(blocks), weights, k=tries) if blocks else ():
            try:
                self._fill(self._rng.choice(blocks[label]))
            except _Unfillable:
                continue
            rule = rule_for("templates", label, " ".join(self._facts))
            if rule and self._rng.random() < (rule.weight / _HEAVIEST) ** 0.5:
                request = rule.request(self._parts)
                if request.words:
                    yield Utterance([request])

    def _fill(self, block: dict[str, Any]) -> None:
        fixed = block.get("slots", {})
        domains = fixed.get("domain") or block.get("requires_context", {}).get("domain") or ""
        domains = [domains] if isinstance(domains, str) else domains
        self._block, self._domain, self._parts = block, self._rng.choice(domains), []
        alone = " alone" if set(domains) <= {"cover", "valve"} else ""
        self._facts = [f"domain={self._domain}{alone}", f"response={block.get('response')}"]
        self._facts += [f"{slot}={value}" for slot, value in fixed.items()]
        self._write(_parsed(self._rng.choice(block["sentences"])), "")

    def _write(self, expression: Expression, slot: str) -> None:
        if isinstance(expression, TextChunk):
            self._add(expression.text, slot, "")
        elif isinstance(expression, Alternative):
            self._write(self._rng.choice(expression.items), slot)
        elif isinstance(expression, Permutation):
            for item in self._rng.sample(expression.items, len(expression.items)):
                self._add(" ", slot, "")
                self._write(item, slot)
            self._add(" ", slot, "")
        elif isinstance(expression, Group):
            for item in expression.items:
                self._write(item, slot)
        elif isinstance(expression, RuleReference):
            self._write(_parsed(self._look_up("expansion_rules", expression.rule_name)), slot)
        elif isinstance(expression, ListReference):
            self._write_list(expression.list_name, expression.slot_name)

    def _write_list(self, name: str, slot: str) -> None:
        rng = self._rng
        if name in ("name", "area", "floor"):
            mark = self._domain.removeprefix("binary_") if name == "name" else "place"
            mark = mark if mark in MARKS[1:] else "switch"
            self._add(self._any_name(mark), slot, mark if rng.random() < 0.8 else "")
            self._facts.append(slot)
            return
        values = self._look_up("lists", name)
        if bounds := values.get("range"):
            number = rng.randint(bounds["from"], bounds["to"])
            self._add(str(abs(number)), slot, "")
            self._facts.append(f"{slot}={number * bounds.get('multiplier', 1)}")
        elif "values" in values:
            value = rng.choice(values["values"])
            value = value if isinstance(value, dict) else {"in": value, "out": value}
            self._write(_parsed(str(value["in"])), slot)
            self._facts.append(f"{slot}={value['out']}")
        else:
            raise _Unfillable

    def _look_up(self, section: str, name: str) -> Any:
        for scope in (self._block, self._data):
            if name in scope.get(section, {}):
                return scope[section][name]
        raise _Unfillable

    def _add(self, text: str, slot: str, mark: str) -> None:
        """Add text to the last part if it is of the same slot, or goes on with the same word."""
        if not text:
            return
        if self._parts:
            before, its_slot, its_mark = self._parts[-1]
            if before[-1].isalpha() and text[0].isalpha():
                if not its_slot and slot:
                    outside, _, before = before.rpartition(" ")
                    self._parts.insert(-1, (outside + " ", "", ""))
                self._parts[-1] = (before + text, its_slot or slot, "")
                return
            if (its_slot, its_mark) == (slot, mark):
                self._parts[-1] = (before + text, slot, mark)
                return
        self._parts.append((text, slot, mark))


@cache
def _parsed(template: str) -> Expression:
    return parse_sentence(template).expression
