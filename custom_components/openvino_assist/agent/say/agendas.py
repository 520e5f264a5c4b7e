"""Reads out the list items and events that a question is about.

A small model that retells a calendar mixes up its lines, so the lines themselves are the answer.
"""

from dataclasses import dataclass
from datetime import date, datetime

from homeassistant.util import dt as dt_util

from ..act import Outcome
from ..act.lookups import day_of
from ..home import Entities, Entity
from .wording import Wording, plain, sentence

_ROOT = 4  # "Swim" asks about swimming.


@dataclass(frozen=True)
class _Entry:
    summary: str
    start: date | None = None
    place: str = ""
    note: str = ""


def read_out(agendas: Entities, outcome: Outcome, question: str, wording: Wording) -> str:
    """Return the entries that share most words with a question, or else all of them."""
    language, query = wording.language, outcome.step.wish.query
    tokens = language.tokens(question)
    found = {agenda: _entries(agenda, outcome) for agenda in agendas}
    entries = [entry for listed in found.values() for entry in listed]
    vague = language.terms(
        *(agenda.name for agenda in agendas), *language.kinds["calendar"].related
    )
    rest = language.without(language.days.remove(tokens), "questions", "count", "next", "tasks")
    asked = _roots(language.terms(*(token.word for token in rest)) - vague)
    scores = [len(asked & _roots(language.terms(entry.summary))) for entry in entries]
    top = max(scores, default=0)
    meant = [entry for entry, score in zip(entries, scores, strict=True) if score == top]
    if language.has("next", tokens) and (coming := [e for e in meant if _is_coming(e)]):
        meant, top = coming[:1], 1
    if not top:
        filled = [agenda for agenda in agendas if found[agenda]] or agendas[:1]
        return " ".join(_whole(agenda, found[agenda], query.day, wording) for agenda in filled)
    told = wording.joined(_told(entry, wording) for entry in meant)
    if query.form == "count":
        return sentence(wording.phrase("count", count=len(meant), answer=told))
    return f"{sentence(told)} {sentence(meant[0].note) if len(meant) == 1 else ''}".strip()


def _whole(agenda: Entity, entries: list[_Entry], day: str, wording: Wording) -> str:
    key = "items" if agenda.domain == "todo" else "events"
    told = wording.joined(_told(entry, wording) for entry in entries)
    wanted = day_of(day)
    day = wording.when(wanted) if wanted else wording.phrase("this_week")
    key = key if entries else f"no_{key}"
    return wording.phrase(key, name=plain(agenda.name), count=len(entries), entries=told, day=day)


def _entries(agenda: Entity, outcome: Outcome) -> list[_Entry]:
    if agenda.domain == "todo":
        items = (item for item in agenda.items if item.status != "completed")
        return [_Entry(plain(i.summary), i.due, note=plain(i.description or "")) for i in items]
    return [
        _Entry(
            plain(event["summary"]),
            dt_util.parse_date(event["start"]) or datetime.fromisoformat(event["start"]),
            *(plain(event.get(key) or "") for key in ("location", "description")),
        )
        for event in outcome.data.get(agenda.entity_id, ())
    ]


def _is_coming(entry: _Entry) -> bool:
    return entry.start > dt_util.now() if isinstance(entry.start, datetime) else bool(entry.start)


def _told(entry: _Entry, wording: Wording) -> str:
    text = entry.summary
    if entry.start:
        text = wording.phrase("event", summary=text, day=wording.when(entry.start))
    return wording.phrase("at_place", event=text, place=entry.place) if entry.place else text


def _roots(terms: frozenset[str]) -> frozenset[str]:
    return frozenset(term[:_ROOT] for term in terms if len(term) > 2)
