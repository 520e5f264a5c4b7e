"""A turn as plain data, for the conversation trace and for whoever asks why."""

from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from ..home import Entity
from ..meaning import Source
from ..plan import Step
from ..situation import Situation
from .turn import Decision, Turn

_EXPLANATIONS = {
    "whole sentence": "A template matches the whole sentence, so it would be done at once.",
    "borne out": "All that it needs was said or follows from the room, so it would be done.",
    "opening": "It opens something, so the agent asks first. Only a plain command for one named "
    'thing, such as "unlock the front door", opens at once.',
    "ask first": 'It moves something that is listed under "Ask first" in the agent\'s options.',
    "near match": "Nothing is called quite that, so the agent asks. An alias would settle it.",
    "unsure": "The reading is not certain, so the agent asks. Plainer words would settle it.",
    "unused time": "A time was said that plays no part in the reading, so the agent asks.",
    "unused number": "A number was said that plays no part in the reading, so the agent asks.",
    "unused name": "A thing was named that plays no part in the reading, so the agent asks.",
    "not said": "The language model's call holds something that was not said.",
    "not understood": "No source understands it. Try plainer words, or add a custom sentence.",
    "which": "Several things fit. Name the room, or give the one that is meant an alias.",
    "missing": "Nothing that is exposed to Assist has that name. Give the device that alias.",
    "unsupported": "The device lacks the feature for that.",
}
_HIDDEN = (
    "{name} exists, but isn't exposed to Assist. "
    "Expose it under Settings > Voice assistants > Expose."
)


def report(turn: Turn, sentence: str) -> dict[str, Any]:
    """Return who spoke for a sentence, what was made of it, and how long each step took."""
    timings = {step: round(seconds, 4) for step, seconds in turn.stopwatch.seconds.items()}
    found: dict[str, Any] = {"sentence": sentence, "reply": turn.voice.said, "timings": timings}
    if not turn.decisions:
        verdict = {"decision": "refuse", "reason": "no model"}
        return found | {
            "source": Source.MODEL.value,
            "proposal": [],
            "plan": {},
            "verdict": verdict,
        }
    first, last = turn.decisions[0].meaning, turn.decisions[-1]
    problems = [{"reason": p.reason, "targets": _plain(p.entities)} for p in last.plan.problems]
    return found | {
        "source": first.source.value,
        "confidence": round(first.confidence, 3),
        "proposal": [_plain(r) for each in turn.decisions for r in each.meaning.requests],
        "plan": {"steps": list(map(_step, last.plan.steps)), "problems": problems},
        "verdict": {"decision": type(last.verdict).__name__.lower(), "reason": last.verdict.reason},
    }


def explanation(decision: Decision, situation: Situation) -> str:
    """Return the reason for a verdict as a sentence, with its remedy if there is one."""
    home, verdict = situation.home, decision.verdict
    for problem in (problem for problem in verdict.problems if problem.reason == "missing"):
        said = home.terms(str(problem.details["words"]))
        for state in situation.hass.states.async_all():
            if state.entity_id not in home.by_id and said and said <= home.terms(state.name):
                return _HIDDEN.format(name=state.name)
    return _EXPLANATIONS.get(verdict.reason, "The reply gives the reason.")


def _step(step: Step) -> dict[str, Any]:
    action, targets = _plain(step.action), _plain(step.entities)
    return {"effect": step.effect, "action": action, "targets": targets, "opens": step.opens}


def _plain(value: Any) -> Any:
    """Return a value as JSON has it, without the fields that say nothing."""
    if isinstance(value, Entity):
        return value.entity_id
    if isinstance(value, Fraction):
        return float(value)
    if is_dataclass(value):
        found = {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
        return {
            name: item for name, item in found.items() if item or (item == 0 and name == "level")
        }
    if isinstance(value, frozenset):
        return sorted(value)
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
