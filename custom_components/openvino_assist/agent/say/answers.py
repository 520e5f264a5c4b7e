"""Answers a question from the states. No figure in an answer passes through the model."""

from ..act import Outcome
from ..act.lookups import day_of
from ..home import Entities
from ..proposal import Query
from .agendas import read_out
from .states import describe, forecast, state_word
from .wording import Wording, plain, sentence

MOST_FACTS = 25
_MOST_DESCRIBED = 6


def answer(outcome: Outcome, question: str, wording: Wording) -> str:
    """Return the answer that the entities of a step give."""
    entities, query = outcome.step.entities, outcome.step.wish.query
    if agendas := tuple(e for e in entities if e.domain in ("todo", "calendar")):
        return read_out(agendas, outcome, question, wording)
    if query.form == "history" or query.day == "-1":
        return wording.phrase("cannot_tell")
    days = _forecast(outcome, wording)
    if query.day not in ("", "0"):
        return " ".join(days) or wording.phrase("cannot_tell")
    if asked := tuple(entity for entity in entities if entity.can_be(query.state)):
        return _survey(asked, query, wording)
    if query.form == "count" and not any(entity.reading is not None for entity in entities):
        return sentence(
            wording.phrase("count", count=len(entities), answer=wording.names(entities))
        )
    told = [sentence(describe(entity, wording)) for entity in entities[:_MOST_DESCRIBED]]
    if rest := entities[_MOST_DESCRIBED:]:
        told.append(sentence(wording.phrase("more", count=len(rest))))
    if len(entities) == 1 and wording.language.has("forecast", wording.language.tokens(question)):
        told += days[:3]
    return " ".join(told)


def facts(outcome: Outcome, question: str, wording: Wording) -> list[str]:
    """Return what the model needs to reason about a step's entities, saying what is left out."""
    entities = outcome.step.entities
    if any(entity.domain in ("todo", "calendar") for entity in entities):
        return [answer(outcome, question, wording)]
    lines = [
        f"{describe(e, wording)}{f' ({plain(e.area.names[0])})' if e.area else ''}."
        for e in entities[:MOST_FACTS]
    ]
    lines += _forecast(outcome, wording)
    left_out = len(entities) - MOST_FACTS
    return lines + [f"{left_out} more are not shown."] * (left_out > 0)


def _forecast(outcome: Outcome, wording: Wording) -> list[str]:
    days = (day for e in outcome.step.entities[:1] for day in outcome.data.get(e.entity_id, ()))
    return forecast(days, day_of(outcome.step.wish.query.day), wording)


def _survey(entities: Entities, query: Query, wording: Wording) -> str:
    """Say which of some entities are in a state, with a yes or a no if that was asked."""
    matching = tuple(entity for entity in entities if entity.is_(query.state))
    others = tuple(entity for entity in entities if entity not in matching)
    state = state_word(query.state, wording)
    if len(entities) == 1 and entities[0].state.state in ("unavailable", "unknown"):
        return wording.phrase("unavailable", names=wording.names(entities))
    is_all = query.form in ("", "each")
    if len(entities) == 1 or (is_all and others and matching):
        told = wording.joined(describe(e, wording, brief=is_all) for e in others or matching)
    elif len(matching) == 1:
        told = describe(matching[0], wording, brief=query.state != "playing")
    else:
        told = wording.phrase(
            "are" if matching else "none", names=wording.names(matching), state=state
        )
    if query.form == "count":
        return sentence(wording.phrase("count", count=len(matching), answer=told))
    if query.form == "which":
        return sentence(told)
    holds = not others if is_all else bool(matching)
    return sentence(wording.phrase("yes" if holds else "no", answer=told))
