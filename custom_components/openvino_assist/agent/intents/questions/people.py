"""Who is at home. Where no person is exposed the answer says so, and never "nobody"."""

from dataclasses import replace

from ...meaning import Request
from ...plan import Unmet, answer
from ...situation import Situation
from ..table import Results, intent
from .states import briefly, fits, readable, sentences
from .survey import survey


@intent(
    "people",
    tool="Tells who is at home, or where a person is",
    slots="target state=home|away form=where|which|some|all",
    is_read_only=True,
)
def people(request: Request, situation: Situation) -> Results:
    """Tell where some people are, or which of them are in or out."""
    say, target, found = situation.say, request.target, situation.home.of("person")
    is_everyone = request.form in ("which", "some", "all", "count") and not target.terms
    if target.is_said and not is_everyone:
        named = situation.find(request, pool=found if not target.terms else None)
        found = tuple(entity for entity in named if entity in found) or named
    elif not is_everyone and target.things:
        found = tuple(e for e in found if e.entity_id in situation.memory.recent) or found
    if not readable(found, situation):
        raise Unmet("no_people")
    if is_everyone and not request.state:
        request = replace(request, state="home")
    if request.form != "where" and all(fits(entity, request.state) for entity in found):
        yield survey(request, found, say)
    else:
        yield answer(request, sentences(briefly(found, say, target)), found)
