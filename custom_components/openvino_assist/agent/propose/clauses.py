"""Gives each request of a sentence the clauses and the time that it depends on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ..intents import INTENTS
from ..meaning import Request

CLAUSES = ("if", "when", "whenever")


def joined(requests: Sequence[Request], begins_with_time: Sequence[bool]) -> tuple[Request, ...]:
    """Return the main requests. One that may depend on a clause does: waiting is the safe side."""
    requests = _sharing_a_time(requests, begins_with_time)
    runs = [(key, list(run)) for key, run in groupby(requests, lambda r: r.intent in CLAUSES)]
    if len(runs) < 2:
        return tuple(requests)
    # Clauses stand either before all that depends on them, or after it.
    step = -1 if runs[0][0] else 1
    found, taken = [], set()
    for spot, (is_clause, run) in enumerate(runs):
        if not is_clause:
            own = spot + step if spot + step < len(runs) else spot - 1
            taken.add(own)
            found += [_depending(request, runs[own][1]) for request in run]
    left = [
        r for n, (is_clause, run) in enumerate(runs) if is_clause and n not in taken for r in run
    ]
    return tuple(_depending(request, left) for request in found)


def _depending(request: Request, clauses: Sequence[Request]) -> Request:
    conditions = (clause for clause in clauses if clause.intent == "if")
    triggers = (clause for clause in clauses if clause.intent != "if")
    return replace(
        request,
        conditions=(*request.conditions, *conditions),
        triggers=(*request.triggers, *triggers),
    )


def _sharing_a_time(requests: Sequence[Request], begins_with_time: Sequence[bool]) -> list[Request]:
    """Let "at ten, lights off and lock the door" mean the time for both."""
    found: list[Request] = []
    lender: Request | None = None
    for request, is_leading in zip(requests, begins_with_time, strict=True):
        row = INTENTS.get(request.intent)
        has_time = request.when or "time" in request.unreadable
        if row and row.can_wait and has_time:
            lender = request if is_leading else None
        elif row and row.can_wait and lender:
            unreadable = request.unreadable | lender.unreadable & {"time"}
            request = replace(request, when=lender.when, unreadable=unreadable)
        found.append(request)
    return found
