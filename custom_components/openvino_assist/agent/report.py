"""A turn as plain data, for the conversation trace and for whoever asks why."""

from dataclasses import fields, is_dataclass
from typing import Any

from .home import Entity
from .proposal import Source
from .skill import Errand, Timing
from .turn import Turn


def report(turn: Turn, sentence: str) -> dict[str, Any]:
    """Return who spoke for a sentence, what was made of it, and how long each step took."""
    timings = {step: round(seconds, 4) for step, seconds in turn.stopwatch.seconds.items()}
    common = {"sentence": sentence, "reply": turn.voice.said, "timings": timings}
    if not turn.decisions:
        verdict = {"decision": "refuse", "reason": "no model"}
        return common | {
            "source": Source.MODEL.value,
            "proposal": [],
            "plan": {},
            "verdict": verdict,
        }
    first, last = turn.decisions[0], turn.decisions[-1]
    steps = [
        {
            "effect": s.effect,
            "action": _plain(s.action),
            "targets": _plain(s.entities),
            "opens": s.opens,
        }
        for s in last.plan.steps
    ]
    problems = [{"reason": p.reason, "targets": _plain(p.entities)} for p in last.plan.problems]
    return common | {
        "source": first.proposal.source.value,
        "proposal": [_plain(wish) for each in turn.decisions for wish in each.proposal.wishes],
        "plan": {"steps": steps, "problems": problems},
        "verdict": {"decision": type(last.verdict).__name__.lower(), "reason": last.verdict.reason},
    }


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
