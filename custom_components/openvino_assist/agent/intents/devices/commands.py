"""The intents that do one thing to each entity that is meant."""

from collections import defaultdict
from dataclasses import replace

from ...home import apart, prefer
from ...meaning import Request
from ...plan import Problem, Step, Unmet, answer
from ...situation import Situation
from ..table import Results, intent
from .domains import results_for
from .subjects import subjects

_SWITCHING = ("turn_on", "turn_off", "toggle", "open", "close", "lock", "unlock", "dock", "stop")
_MEDIA = ("resume", "play", "next", "previous", "mute", "unmute", "shuffle", "repeat")
_TURNING = {"increase": "turn_up", "decrease": "turn_down"}
_VALUE = "target place value form=fan|swing|sound|effect"
_SLATS = "target place value state=open|closed"
_ARMING = "target form=away|home|night|vacation"


@intent(*_SWITCHING, *_TURNING, "disarm", topic="device", can_wait=True)
@intent(*_MEDIA, topic="media", can_wait=True)
@intent("pause", topic="media", can_wait=True, tool="Pauses a player or a robot", slots="target")
@intent("set", topic="device", can_wait=True, tool="Sets a mode, source or number", slots=_VALUE)
@intent("tilt", topic="device", can_wait=True, tool="Tilts the slats of a blind", slots=_SLATS)
@intent("arm", topic="device", can_wait=True, tool="Arms the alarm panel", slots=_ARMING)
def command(request: Request, situation: Situation) -> Results:
    """Return the steps for all that can do it, and why the rest can't if that matters."""
    if request.intent == "play" and not request.texts:
        request = replace(request, intent="resume")
    try:
        return _for_all(request, situation)
    except Unmet as err:
        if str(err) != "which" or not request.target.things[1:]:
            raise
    # One thing of several needs a question, whose answer must not displace the others.
    results: list[Step | Problem] = []
    for target in apart(request.target, situation.home):
        own = replace(request, target=target)
        try:
            results += _for_all(own, situation)
        except Unmet as err:
            results.append(err.problem(own))
    return results


def _for_all(request: Request, situation: Situation) -> Results:
    if not (entities := subjects(request, situation)):
        return [answer(request, situation.say("nothing_playing" if request.kind else "okay"))]
    if (turning := _TURNING.get(request.intent)) and not request.target.things[1:]:
        entities = prefer(entities, lambda entity: entity.is_("on"))
    results = [result for entity in entities for result in results_for(entity, request, situation)]
    steps = [result for result in results if isinstance(result, Step)]
    steps = [step for step in steps if step.changes] or steps[:1]
    if turning and entities[1:]:  # Each has a level of its own, and nobody wants to hear them all.
        steps = [replace(s, effect=turning, details={}) if s.details else s for s in steps]
    alike: dict[str, list[Problem]] = defaultdict(list)
    for problem in (result for result in results if isinstance(result, Problem)):
        # In a group, the lamp that can't turn blue is no reason to complain; a door left open is.
        if not steps or situation.home.lets_in(problem.entities[0]):
            alike[f"{problem.reason} {problem.details}"].append(problem)
    problems = (replace(g[0], entities=tuple(p.entities[0] for p in g)) for g in alike.values())
    return [*steps, *problems]
