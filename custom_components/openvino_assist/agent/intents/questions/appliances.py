"""Washers, dryers, ovens and the like, which show their progress in several entities."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile

from homeassistant.helpers import device_registry as dr
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_conversion import DurationConverter

from ...home import Entities, Entity, Home, Target, best
from ...home.kinds import APPLIANCES, DONE, IDLE, PHASES, RUNNING
from ...meaning import Request
from ...plan import Step, answer
from ...situation import Situation
from ...wording import Wording, plain
from .states import NO_STATES, describe, readable, sentences, state_word, subject, translation_key

_STATUS = re.compile(r"(operation|current|machine|washer|dryer)_state$|^status$")
_END = re.compile(r"remain|finish|completion|end_time|time_left")
_PAST = re.compile(r"total|elapsed|delay|start|run_?time|duration")


@dataclass(frozen=True)
class Appliance:
    """The sensors of one machine."""

    name: str
    kind: str
    status: Entity | None
    end: Entity | None

    @property
    def entities(self) -> Entities:
        """Return those that an answer rests on."""
        return tuple(filter(None, (self.status, self.end)))

    @property
    def phase(self) -> str:
        """Return whether it is running, done or idle, if it is one of these."""
        return phase_of(self.status) if self.status else RUNNING if self.seconds_left else ""

    @property
    def seconds_left(self) -> float:
        """Return how long its programme has to go, or 0 if it doesn't say."""
        if not self.end:
            return 0
        if moment := dt_util.parse_datetime(self.end.state.state):
            return max(0, moment.timestamp() - dt_util.utcnow().timestamp())
        unit = self.end.attributes.get("unit_of_measurement")
        is_known = unit in DurationConverter.VALID_UNITS
        return DurationConverter.convert(self.end.reading or 0, unit, "s") if is_known else 0


def phase_of(status: Entity) -> str:
    """Return what an appliance's status comes to."""
    state = status.state.state.lower()
    if status.domain == "binary_sensor":
        return {"on": RUNNING, "off": IDLE}.get(state, "")
    return IDLE if state == "off" else PHASES.get(state, "")


def appliances(situation: Situation) -> list[Appliance]:
    """Return the home's appliances that tell how far they are."""
    home, groups = situation.home, dict[str, list[Entity]]()
    for entity in home.of("sensor", "binary_sensor"):
        if key := entity.device_id or _kind(entity, home):
            groups.setdefault(key, []).append(entity)
    found = []
    for members in groups.values():
        kind, end = _kind(members[0], home), next(filter(_tells_the_end, members), None)
        end = end or next(filter(_is_a_countdown, members if kind else ()), None)
        if kind == "car" or not (kind or end):
            continue
        status = max(members, key=_fitness)
        if any(_fitness(status)):
            found.append(Appliance(_name(members, situation), kind, status, end))
        elif end and kind:
            found.append(Appliance(_name(members, situation), kind, None, end))
    return found


def appliances_meant(request: Request, situation: Situation) -> list[Appliance]:
    """Return the appliances that a request is about as a whole, and not a part of one."""
    home, things, found = situation.home, request.target.things, []
    said = request.target.terms.union(*(p.unknown for p in things)) - home.listed("asides")
    for appliance in appliances(situation):
        names = home.terms(appliance.name, *home.language.appliances.get(appliance.kind, ()))
        place = home.described[appliance.entities[0]].place
        is_called = said & names - home.place_terms or request.kind == appliance.kind != ""
        # Any further word must be its own: the hair dryer is another, the child lock a part.
        own = names.union(place, *(home.described[e].loose for e in appliance.entities))
        if is_called and said <= own:
            found.append(appliance)
        elif not (request.target.is_said or request.kind):
            found += [appliance] * (appliance.entities[0].entity_id in situation.memory.recent)
    closest = best((a.entities[0] for a in found), lambda e: len(said & home.described[e].own))
    return [appliance for appliance in found if appliance.entities[0] in closest]


def tell_of(found: list[Appliance], request: Request, situation: Situation) -> list[Step]:
    """Return how far each of some appliances is."""
    return [
        answer(
            replace(request, target=Target.of(appliance.entities)),
            _progress(appliance, request, situation.say),
            readable(appliance.entities, situation),
        )
        for appliance in found
    ]


def _progress(appliance: Appliance, request: Request, say: Wording) -> str:
    name, phase, left = appliance.name, appliance.phase, appliance.seconds_left
    entity = appliance.entities[0]
    if not phase:
        state = entity.state.state
        if state in NO_STATES or not appliance.status:
            return sentences(describe(entity, say))
        return sentences(say("is", names=name, state=state_word(entity, state, say), count=1))
    key = "time_left" if phase == RUNNING and left else f"is_{phase}"
    told = say(key, names=name, length=say.length(left, roughly=True))
    if request.form == "left":
        return sentences(told, say("no_time_left") * (key == "is_running"))
    if request.intent == "check":
        holds = (phase == RUNNING) == (request.state == "on") if request.state else None
    else:  # One that is idle may never have started.
        holds = None if phase == IDLE else phase == DONE
    return sentences(told if holds is None else say("yes" if holds else "no", answer=told))


def _kind(entity: Entity, home: Home) -> str:
    return min(home.described[entity].kinds & APPLIANCES, default="")


def _tells_the_end(entity: Entity) -> bool:
    is_a_time = entity.device_class in ("duration", "timestamp")
    return is_a_time and bool(_END.search(translation_key(entity) or entity.entity_id))


def _is_a_countdown(entity: Entity) -> bool:
    """Tell a length of time that is not known for another, as a template's has no key."""
    return entity.device_class == "duration" and not _PAST.search(
        translation_key(entity) or entity.entity_id
    )


def _fitness(entity: Entity) -> tuple[bool, bool, bool]:
    """Rank a sensor as the one that tells the whole machine's state."""
    states = (entity.state.state, *(entity.attributes.get("options") or ()))
    return (
        entity.domain == "sensor" and bool(_STATUS.search(translation_key(entity))),
        entity.device_class == "running",
        any(str(state).lower() in PHASES for state in states),
    )


def _name(members: list[Entity], situation: Situation) -> str:
    """Return their device's name, or else the part of their names that is the machine's."""
    device = dr.async_get(situation.hass).async_get(members[0].device_id or "")
    if device and (own := device.name_by_user or device.name):
        return plain(own)
    home, names = situation.home, [subject(entity, situation.say).split() for entity in members]
    if names[1:] or members[0].domain == "binary_sensor":
        shared = takewhile(lambda words: len(set(words)) == 1, zip(*names, strict=False))
        return " ".join([words[0] for words in shared] or names[0])
    called = home.terms(*home.language.appliances.get(_kind(members[0], home), ()))
    ends = (size for size, word in enumerate(names[0], 1) if home.terms(word) & called)
    return " ".join(names[0][: next(ends, None)])
