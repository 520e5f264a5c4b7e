"""Turns a meaning into a plan, request by request."""

from collections.abc import Iterator
from dataclasses import replace

from ..meaning import Meaning, Request
from ..plan import Plan, Problem, Step, Unmet
from ..situation import Situation
from .codes import refuse_a_code
from .conditions import subjects_if_met
from .standing import standing
from .table import INTENTS
from .timing import timed

# Beside a request, these are only the words around it.
_SMALL_TALK = ("chat", "remark", "thanks")
# Their reply is that nothing changes.
_DECLINING = ("dont", "call_off")


def resolve(meaning: Meaning, situation: Situation) -> Plan:
    """Return the plan for a meaning. It reads states, and changes none."""
    question = situation.memory.question
    around = _SMALL_TALK if question and question.steps else (*_SMALL_TALK, "agree")
    requests = [r for r in meaning.requests if r.intent not in around] or meaning.requests[:1]
    steps: dict[object, Step] = {}
    problems: list[Problem] = []
    for request in requests:
        results = list(plan_request(request, situation))
        taken = [result for result in results if isinstance(result, Step)]
        for step in taken:  # The same action twice is taken once.
            steps.setdefault((repr(step.action), step.moment) if step.action else step, step)
        problems += [result for result in results if isinstance(result, Problem)]
        if about := frozenset(entity.entity_id for step in taken for entity in step.entities):
            situation = _about(about, situation)
    kept = [s for s in steps.values() if s.changes or s.request.intent not in _DECLINING]
    return Plan(tuple(kept if any(s.changes for s in kept) else steps.values()), tuple(problems))


def plan_request(request: Request, situation: Situation) -> Iterator[Step | Problem]:
    """Yield the steps and the problems of one request."""
    if (row := INTENTS.get(request.intent)) is None:
        yield Problem("not_understood", request)
        return
    try:
        refuse_a_code(request, situation)
        if request.conditions and not request.triggers:
            subjects = subjects_if_met(request, situation)
            situation = _about(frozenset(entity.entity_id for entity in subjects), situation)
        if request.triggers:
            yield from list(standing(request, row, situation))
            return
        results = list(row.plan(request, situation))
        yield from list(timed(results, request, situation)) if row.can_wait else results
    except Unmet as err:
        yield err.problem(request)


def _about(entity_ids: frozenset[str], situation: Situation) -> Situation:
    """Return a situation in which "it" means some entities."""
    return replace(situation, memory=replace(situation.memory, recent=entity_ids))
