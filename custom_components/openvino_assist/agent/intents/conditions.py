"""Tests the conditions of a request, as the home is now."""

from ..act import are_met
from ..home import Entities
from ..meaning import Request
from ..plan import Unmet
from ..situation import Situation
from .clauses import read_clauses


def subjects_if_met(request: Request, situation: Situation) -> Entities:
    """Return what a request's conditions are about, or raise Unmet unless they hold."""
    test = read_clauses(request.conditions, request, situation)
    is_met = are_met(situation.hass, test.triggers)
    if is_met is None:
        raise Unmet("cannot_test", event=test.spoken)
    if not is_met:
        raise Unmet("not_met", event=test.spoken)
    return test.subjects
