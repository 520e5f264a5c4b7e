"""Reads out the list items and events that a question is about.

A small model that retells a calendar mixes up its lines, so the lines themselves are the answer.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from homeassistant.util import dt as dt_util

from .facts import MOST_FACTS, joined, left_out, plain, when
from .text import terms

_MOST_READ_OUT = 8
_ROOT = 5
_ENDING = re.compile(r"(?<=..)(.)\1?(?:ing|e)?$")
_VAGUE = terms(
    "what whats who when where how many much is are am do does have has need i we me any there "
    "today tonight tomorrow this next week list calendar according from about it be can you"
)


@dataclass(frozen=True)
class Entry:
    """An item of a list, or an event."""

    summary: str
    start: date | None = None
    place: str = ""
    note: str = ""

    @classmethod
    def of(cls, found: Mapping[str, Any]) -> "Entry":
        """Read an item or an event from a tool's result."""
        start = found.get("start") or found.get("due")
        moment = (dt_util.parse_date(start) or datetime.fromisoformat(start)) if start else None
        place, note = (plain(found.get(key) or "") for key in ("location", "description"))
        return cls(plain(found["summary"]), moment, place, note)

    def __str__(self) -> str:
        place = self.place and f"at {self.place}"
        return " ".join(filter(None, (self.summary, when(self.start) if self.start else "", place)))


@dataclass(frozen=True)
class Agenda:
    """A list, or a calendar over a period."""

    name: str
    entries: Sequence[Entry]
    period: str = ""

    def lines(self) -> list[str]:
        """Return it for the model."""
        shown = [f"- {e}{e.note and f' ({e.note})'}" for e in self.entries[:MOST_FACTS]]
        return [f"{self._heading()}{':' if shown else '.'}", *shown, *left_out(len(self.entries))]

    def sentence(self) -> str:
        """Return it for the user."""
        told = joined(map(str, self.entries))
        return f"{self._heading()}{told and f': {told}'}."

    def _heading(self) -> str:
        count, noun = len(self.entries), "event" if self.period else "item"
        amount = f"{count or 'no'} {noun}{'' if count == 1 else 's'}"
        return f"{plain(self.name)} has {amount} {self.period}".strip()


def read_out(said: str, agendas: Sequence[Agenda]) -> str | None:
    """Return the entries that share most words with a question, or else all if they are few."""
    asked = _roots(said.replace("_", " ")) - frozenset().union(*(_roots(a.name) for a in agendas))
    entries = [entry for agenda in agendas for entry in agenda.entries]
    scores = [len(asked & _roots(entry.summary)) for entry in entries]
    if top := max(scores, default=0):
        found = [entry for entry, score in zip(entries, scores, strict=True) if score == top]
        told = joined(map(str, found[:1] if "next" in said.split() else found))
        if "how many" in said:
            return f"{len(found)}: {told}."
        return f"You have {told}.{f' {found[0].note}' if len(found) == 1 else ''}".strip()
    if re.search(r"\bnext\b(?! week)", said) and entries and entries[0].start:
        return f"Next is {entries[0]}."
    if len(entries) > _MOST_READ_OUT and not re.match(r"what|read|show|list|tell|how many", said):
        return None
    filled = [agenda for agenda in agendas if agenda.entries] or agendas
    return " ".join(agenda.sentence() for agenda in filled)


def _roots(text: str) -> frozenset[str]:
    return frozenset(_ENDING.sub(r"\1", word)[:_ROOT] for word in terms(text) - _VAGUE)
