"""A turn as plain data, for the conversation trace and for whoever asks why."""

from dataclasses import fields, is_dataclass
from typing import Any

from .home import Entity
from .plan import Step
from .proposal import Source
from .skill import Errand, Timing
from .turn import Turn


def report(turn: Turn, sentence: str) -> dict[str, Any]:
    """Return who spoke for a sentence, what was made of it, and how long each step took."""
    timings = {step: round(seconds, 4) for step, seconds in turn.stopwatch.seconds.items()}
    found: dict[str, Any] = {
        "sentence": sentence,
        "reply": turn.voice.said,
        "timings": timings,
        "source": (turn.decisions[0].proposal.source if turn.decisions else Source.MODEL).value,
        "proposal": [_plain(wish) for each in turn.decisions for wish in each.proposal.wishes],
    }
    if not turn.decisions:
        return found | {"plan": {}, "verdict": {"decision": "refuse", "reason": "no model"}}
    plan, verdict = turn.decisions[-1].plan, turn.decisions[-1].verdict
    problems = [{"reason": p.reason, "targets": _plain(p.entities)} for p in plan.problems]
    return found | {
        "plan": {"steps": list(map(_step, plan.steps)), "problems": problems},
        "verdict": {"decision": type(verdict).__name__.lower(), "reason": verdict.reason},
    }


def _step(step: Step) -> dict[str, Any]:
    action, targets = _plain(step.action), _plain(step.entities)
    return {"effect": step.effect, "action": action, "targets": targets, "opens": step.opens}


def _plain(value: Any) -> Any:
    """Return a value as JSON has it, without the fields that say nothing."""
    if isinstance(value, Entity):
        return value.entity_id
    if isinstance(value, Errand | Timing):
        return value.spoken if isinstance(value, Timing) else value.deed or value.reply
    if is_dataclass(value):
        found = {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
        return {
            name: item for name, item in found.items() if item or (item == 0 and name == "level")
        }
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
