"""Keeps the alarm panel's code out of all that is stored."""

from ..meaning import Request
from ..plan import Unmet
from ..situation import Situation

_STORED = ("remember", "teach", "remind", "event_add")
_SHORTEST_CODE = 4


def refuse_a_code(request: Request, situation: Situation) -> None:
    """Raise Unmet for words about the alarm with four digits that may be its code."""
    language = situation.language
    if request.intent in ("arm", "disarm"):
        words = request.words
    elif request.intent in _STORED:
        words = f"{request.text} {request.command}"
        panel = language.terms(*language.kinds["alarm_control_panel"].called)
        if not any(term.startswith(tuple(panel)) for term in language.terms(words)):
            return
    else:
        return
    digits = [f"{token.value:.0f}" for token in language.tokens(words) if token.value is not None]
    if len(digits) >= _SHORTEST_CODE or any(len(each) >= _SHORTEST_CODE for each in digits):
        raise Unmet("no_code")
