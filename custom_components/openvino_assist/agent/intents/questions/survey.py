"""Which of some things are in a state. What can't be told is named, and never counted."""

from ...home import Entities
from ...meaning import Request
from ...plan import Step, answer
from ...wording import Wording
from .states import PEOPLE, asked_word, briefly, describe, is_in, sentences

# Asked of several things, these are asked of each: one open door is enough for a no.
_OF_EACH = ("off", "closed", "locked", "docked", "armed", "home")


def survey(request: Request, entities: Entities, say: Wording) -> Step:
    """Return the answer, with a yes or a no if that was asked. "It" is then what it has named."""
    asked, form, target = request.state, request.form, request.target
    found = {entity: is_in(entity, asked) for entity in entities}
    so, not_so, unsure = (tuple(e for e in found if found[e] is v) for v in (True, False, None))
    doubt = briefly(unsure, say, target)
    state = asked_word(entities[0], asked, say)
    none = say("nobody" if entities[0].domain in PEOPLE else "none", state=state)
    if len(entities) == 1 and form not in ("which", "count"):
        told = describe(entities[0], say, target)
        reply = told if unsure else say("yes" if so else "no", answer=told)
        return answer(request, sentences(reply), entities)
    if form == "all" or (not form and asked in _OF_EACH):
        named, holds = (not_so, False) if not_so else (so, None if unsure else True)
    else:
        named, holds = so, True if so else None if unsure else False
    told = briefly(named, say, target) if named else none
    if holds is None:
        return answer(request, sentences(say("cannot_tell"), doubt), unsure)
    if form == "count" and so:
        told = say("so_many", count=len(so), state=state, names=say.names(so, target=target))
    elif form not in ("which", "count"):
        told = say("yes" if holds else "no", answer=told)
    return answer(request, sentences(told, doubt), (*named, *unsure) or entities)
