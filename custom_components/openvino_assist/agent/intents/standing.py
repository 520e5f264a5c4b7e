"""Standing wishes: what is to happen when, or whenever, something in the home changes."""

from collections.abc import Sequence
from dataclasses import replace

from ..act import are_met
from ..home import Entity
from ..meaning import Request
from ..plan import Step, Unmet
from ..rule import Moment
from ..situation import Situation
from .clauses import Test, read_clauses
from .table import Intent, Results
from .timing import promised, waiting

_MESSAGES = ("notify", "remind")


def standing(request: Request, row: Intent, situation: Situation) -> Results:
    """Return a request's steps, waiting for its triggers."""
    if not (row.can_wait or row.name in _MESSAGES) or request.when or "time" in request.unreadable:
        raise Unmet("cannot_wait")
    say, clauses = situation.say, (*request.triggers, *request.conditions)
    test = read_clauses(clauses, request, situation)
    recent = frozenset(entity.entity_id for entity in test.subjects)
    situation = replace(situation, memory=replace(situation.memory, recent=recent))
    asked = replace(request, texts=(test.stated,)) if row.name == "notify" else request
    is_standing = any(clause.intent == "whenever" for clause in clauses)
    spoken = say("whenever" if is_standing else "when", event=test.spoken)
    moment = Moment(None, None, spoken, triggers=test.triggers, is_standing=is_standing)
    results = waiting(list(row.plan(asked, situation)), request, situation, moment)
    steps = [result for result in results if isinstance(result, Step) and result.moment]
    if any(step.opens or step.moves(situation.ask_first) for step in steps):
        raise Unmet("not_unasked")
    if is_standing and _closes_a_ring(test, steps, situation):
        raise Unmet("endless")
    is_so = not any(t.seconds for t in test.triggers) and are_met(situation.hass, test.triggers)
    return promised(results, situation, say("so_already") if is_so else "")


def _closes_a_ring(test: Test, steps: Sequence[Step], situation: Situation) -> bool:
    """Tell whether what a wish moves would, through other wishes or its own end, set it off."""
    hass = situation.hass
    watched = {trigger.entity_id for trigger in test.triggers if not trigger.is_condition}
    moved = {key for step in steps for entity in step.entities for key in entity.moved}
    if moved & watched and any(step.length for step in steps):
        return True
    others = [job for job in situation.schedule.jobs.values() if job.is_standing]
    while woken := [job for job in others if moved.intersection(job.watched(hass))]:
        others = [job for job in others if job not in woken]
        keys = (key for job in woken for key in job.moved(hass))
        moved = {member for key in keys for member in Entity(hass, key, ()).moved}
        if moved & watched:
            return True
    return False
