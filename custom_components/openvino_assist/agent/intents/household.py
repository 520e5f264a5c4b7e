"""The day's beginning and its end, and what the agent can do."""

from dataclasses import replace

from ..home import Entities, Entity, Target
from ..home.verbs import WIDE
from ..language.values import When
from ..meaning import Request
from ..plan import Problem, Step, answer
from ..situation import Situation
from .planner import plan_request
from .questions.states import describe
from .table import Results, intent

_SAFE = {"lock": "locked", "cover": "closed", "binary_sensor": "closed"}
_REMEDIES = {"lock": "lock", "cover": "close"}


@intent("good_morning")
def briefing(request: Request, situation: Situation) -> Results:
    """Tell the day's weather, events and reminders, as far as the home has them."""
    today = When(days=0)
    parts = [Request("weather", when=today), Request("agenda", when=today)]
    if any(job.kind == "reminder" for job in situation.schedule.jobs.values()):
        parts.append(Request("schedule_list", Target(kind="reminder"), when=today))
    yield answer(request, situation.say("good_morning"))
    for part in parts:
        yield from (found for found in plan_request(part, situation) if isinstance(found, Step))


@intent("leaving")
def leaving(request: Request, situation: Situation) -> Results:
    """Tell what is open, unlocked or on, and offer to see to it."""
    home, say = situation.home, situation.say
    unsafe = tuple(
        e for e in home.of(*_SAFE) if _is_a_way_in(e, situation) and not e.is_(_SAFE[e.domain])
    )
    running = tuple(
        e for e in home.of(*WIDE) if e.is_("on") and not e.is_("paused") and not e.is_("idle")
    )
    if not unsafe and not running:
        yield answer(request, say("all_secure"))
        return
    for entity in unsafe:
        yield Problem("told", request, details={"text": describe(entity, say)})
    if running:
        yield Problem("still_on", request, running)
    wanted: dict[str, Entities] = {
        name: tuple(e for e in unsafe if e.domain == domain) for domain, name in _REMEDIES.items()
    }
    for name, entities in (*wanted.items(), ("turn_off", running)):
        steps = plan_request(Request(name, Target.of(entities)), situation) if entities else ()
        yield from (replace(s, is_grave=True) for s in steps if isinstance(s, Step) and s.changes)


@intent("abilities", topic="talk")
def abilities(request: Request, situation: Situation) -> Results:
    """Say what can be done in this home."""
    say, known = situation.say, situation.language.english["abilities"]
    able = [say.word("abilities", key) for key in known if key == "any" or situation.home.of(key)]
    yield answer(request, say("abilities", entries=say.joined(able, most=len(able))))


def _is_a_way_in(entity: Entity, situation: Situation) -> bool:
    is_contact = entity.domain == "binary_sensor" and entity.can_be("open")
    return is_contact or situation.home.lets_in(entity)
