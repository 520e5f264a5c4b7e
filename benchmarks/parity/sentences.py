"""Draws sentences from Home Assistant's own templates, with the names of a home."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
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
from homeassistant.core import State

ITEM, TIMER_MINUTES = "milk", 5
_FREE_TEXT = {"search_query": "jazz", "message": "dinner", "timer_name": "pizza"}
_FREE_TEXT |= dict.fromkeys(("shopping_list_item", "todo_list_item"), ITEM)
# Switching is most of what is said, and of what the templates cover.
_WEIGHTS = {"HassTurnOn": 5, "HassTurnOff": 5, "HassLightSet": 3, "HassGetState": 3}


class _Unfillable(Exception):
    """The home has nothing for a slot."""


class Sampler:
    """The templates of one language. `places` has the names for "area" and for "floor"."""

    def __init__(
        self, language: str, seed: int, states: Sequence[State], places: Mapping[str, list[str]]
    ) -> None:
        self._data: dict[str, Any] = get_intents(language) or {}
        self._rng, self._states, self._places = random.Random(seed), states, places
        self._block: dict[str, Any] = {}

    def __iter__(self) -> Iterator[tuple[str, str]]:
        """Yield each intent in turn with a sentence of it, without end."""
        intents = self._data["intents"]
        for name in cycle(n for n in sorted(intents) for _ in range(_WEIGHTS.get(n, 1))):
            self._block = self._rng.choice(intents[name]["data"])
            try:
                text = self._expand(self._rng.choice(self._block["sentences"]))
            except _Unfillable:
                continue
            yield name, " ".join(text.split())

    def _expand(self, template: str) -> str:
        return self._write(parse_sentence(template).expression)

    def _write(self, part: Expression) -> str:
        rng = self._rng
        if isinstance(part, TextChunk):
            return part.original_text or part.text
        if isinstance(part, Alternative):
            return self._write(rng.choice(part.items))
        if isinstance(part, Permutation):
            return f" {' '.join(map(self._write, rng.sample(part.items, len(part.items))))} "
        if isinstance(part, Group):
            return "".join(map(self._write, part.items))
        if isinstance(part, RuleReference):
            return self._expand(self._look_up("expansion_rules", part.rule_name))
        assert isinstance(part, ListReference)
        if not part.slot_name.startswith("start_"):
            return self._value(part.list_name)
        if part.slot_name != "start_minutes":  # It tells which timer is meant.
            raise _Unfillable
        return str(TIMER_MINUTES)

    def _value(self, name: str) -> str:
        if name in _FREE_TEXT:
            return _FREE_TEXT[name]
        if name == "name" or name in self._places:
            if not (names := self._places.get(name, self._names())):
                raise _Unfillable
            return self._rng.choice(names)
        values = self._look_up("lists", name)
        if bounds := values.get("range"):
            numbers = range(bounds["from"], bounds["to"] + 1, bounds.get("step", 1))
            likely = range(16, 26) if bounds.get("type") == "temperature" else numbers
            return str(self._rng.choice([n for n in numbers if n in likely] or numbers))
        if "values" not in values:
            raise _Unfillable
        value = self._rng.choice(values["values"])
        return self._expand(str(value["in"] if isinstance(value, dict) else value))

    def _names(self) -> list[str]:
        domains = self._block.get("requires_context", {}).get("domain")
        domains = [domains] if isinstance(domains, str) else domains
        return [state.name for state in self._states if not domains or state.domain in domains]

    def _look_up(self, section: str, name: str) -> Any:
        for scope in (self._block, self._data):
            if name in scope.get(section, {}):
                return scope[section][name]
        raise _Unfillable
