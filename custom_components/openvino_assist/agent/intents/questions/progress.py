"""Whether a timer or an appliance is done, and how long it has left."""

from dataclasses import replace

from ...home.kinds import RUNNING
from ...meaning import Request
from ...plan import Unmet, answer
from ...situation import Situation
from ..table import Results, intent
from ..timers import running_timers, tell_of_timers, timers_named
from .appliances import appliances, appliances_meant, tell_of
from .states import describe, readable, sentences

# Whatever else shows in its state that it is at work.
_AT_WORK = ("vacuum", "lawn_mower", "timer", "running", "battery_charging", "duration")


@intent("progress", topic="timer")
def progress(request: Request, situation: Situation) -> Results:
    """Tell of what is named, or of the last turn's, or else of whatever is running."""
    home, say, timers = situation.home, situation.say, running_timers(situation)
    if request.kind == "timer" and situation.memory.recent and not (timers or request.texts):
        # Home Assistant's own sentences take every "how much longer?" for a timer's.
        request = replace(request, target=replace(request.target, kind=""))
    is_named = request.target.is_said or request.texts or request.kind
    if request.kind == "timer" or request.length or (is_named and timers_named(request, situation)):
        return tell_of_timers(request, situation)
    if found := appliances_meant(request, situation):
        return tell_of(found, request, situation)
    pool = [e for e in home.entities if e.domain in _AT_WORK or e.device_class in _AT_WORK]
    entities = tuple(e for e in pool if e.entity_id in situation.memory.recent)
    if is_named:
        if timers and not request.kind and not request.target.terms:
            return tell_of_timers(request, situation)
        try:
            entities = situation.find(request, pool=pool)
        except Unmet as err:
            raise Unmet("cannot_tell") if request.target.terms else err from None
    if entities:
        told = (describe(entity, say, request.target) for entity in readable(entities, situation))
        return [answer(request, sentences(*told), entities)]
    running = [appliance for appliance in appliances(situation) if appliance.phase == RUNNING]
    if running and not timers:
        return tell_of(running, request, situation)
    return tell_of_timers(request, situation)
