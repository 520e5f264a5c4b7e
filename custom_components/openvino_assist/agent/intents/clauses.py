"""What the clauses of an "if" or a "when" are about in this home, and how they are said back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..home import Entities, Entity
from ..home.kinds import DONE, IDLE, PHASES
from ..meaning import Request
from ..plan import Unmet
from ..rule import Trigger
from ..situation import Situation
from .questions.appliances import appliances

OUTER = "outer"  # The argument of a clause that is asked about: its request, and itself as it was.

_SWITCHED = "light switch fan climate humidifier water_heater input_boolean siren group"
_ARMED = "armed_away armed_home armed_night armed_vacation armed_custom_bypass"
# The states of each domain that a word is true of. With "not" first, it is true of all others.
_STATES = {
    "on": {_SWITCHED: "not off", "media_player": "not off standby", "valve": "open opening"},
    "open": {"cover valve": "not closed", "lock": "unlocked open"},
    "locked": {"lock": "locked"},
    "unlocked": {"lock": "unlocked open"},
    "closed": {"cover valve": "closed", "lock": "locked"},
    "off": {f"{_SWITCHED} valve": "off closed", "media_player": "off standby"},
    "playing": {"media_player": "playing"},
    "paused": {"media_player vacuum lawn_mower": "paused"},
    "docked": {"vacuum lawn_mower": "docked"},
    "cleaning": {"vacuum lawn_mower": "cleaning mowing"},
    "home": {"person device_tracker": "home", "vacuum lawn_mower": "docked"},
    "away": {"person device_tracker": "not home"},
    "armed": {"alarm_control_panel": _ARMED},
    "disarmed": {"alarm_control_panel": "disarmed"},
    "rain": {"weather": "rainy pouring lightning-rainy snowy-rainy"},
    "done": {"vacuum lawn_mower": "docked returning idle", "timer": "idle"},
}
_ROBOTS = {"on": "cleaning", "off": "done"}
# Those for which a binary sensor is off. Said of several things, they are said of each.
_RESTFUL = ("off", "closed", "locked", "docked", "away", "done")
_PAIRS = ("on off", "open closed", "locked unlocked", "home away", "armed disarmed", "above below")
_OPPOSITE = {a: b for pair in map(str.split, _PAIRS) for a, b in (pair, pair[::-1])}
_FIGURES = ("above", "below", "at")
_ATTRIBUTES = {"climate": "current_{}", "humidifier": "current_{}", "weather": "{}"}
# An appliance that has drawn fewer watts than this for so many seconds is done.
_IDLE_WATTS, _IDLE_SECONDS = 5, 180
_NEAR = 0.5


@dataclass(frozen=True)
class Test:
    """Some clauses as triggers. They hold if one trigger of each group does."""

    subjects: Entities
    triggers: tuple[Trigger, ...]
    spoken: str  # As it follows "when".
    stated: str  # As a sentence by itself.


def read_clauses(clauses: Sequence[Request], request: Request, situation: Situation) -> Test:
    """Return what some clauses of a request come to, or raise Unmet."""
    say, spoken, stated = situation.say, "", ""
    subjects: list[Entity] = []
    triggers: list[Trigger] = []
    for clause in clauses:
        found = _subjects(clause, request, situation)
        is_negated = clause.form == "not"
        is_each = (clause.state in _RESTFUL or clause.target.is_all) != is_negated
        is_or = clause.form == "or" and bool(triggers)
        if is_or and is_each and found[1:]:
            raise Unmet("cannot_watch", found)
        first = triggers[-1].group + (not is_or) if triggers else 0
        for spot, entity in enumerate(found):
            trigger = _trigger(clause, entity)
            assert trigger is not None
            triggers.append(replace(trigger, group=first + spot * is_each))
        subjects += found
        event, fact = _spoken(clause, found, "and" if is_each else "or", situation)
        joint = "or" if is_or else "and"
        spoken = say(joint, first=spoken, last=event) if spoken else event
        stated = say(joint, first=stated, last=fact) if stated else fact
    return Test(tuple(subjects), tuple(triggers), spoken, stated)


def _subjects(clause: Request, request: Request, situation: Situation) -> Entities:
    """Return the entities that tell whether a clause holds. A question is about the clause."""
    if "length" in clause.unreadable or (clause.state in _FIGURES and _figure(clause) is None):
        raise Unmet("not_understood")
    # In "turn off the fan if it's on" the clause is about the command's own target.
    is_bare = not (clause.target.is_said or clause.kind or clause.state == "rain")
    target = request.target if is_bare and request.target.is_said else clause.target
    try:
        found = _find(replace(clause, target=target), situation)
    except Unmet as err:
        problem = err.problem(replace(clause, arguments={OUTER: (request, clause)}))
        if not problem.asks and problem.reason != "missing":
            raise Unmet("cannot_watch") from None
        asked, details = problem.request, problem.details
        raise Unmet(
            str(err), problem.entities, asks=problem.asks, request=asked, **details
        ) from err
    if not situation.rights.may_read(entity.entity_id for entity in found):
        raise Unmet("not_allowed")
    return found


def _find(clause: Request, situation: Situation) -> Entities:
    home, target = situation.home, clause.target
    if clause.state == "rain" and not target.is_said:
        if not (weather := home.of("weather")[:1]):
            raise Unmet("cannot_watch")
        return weather
    if clause.kind == "person" and not target.terms and target.among is None:
        if not (people := home.of("person")):
            raise Unmet("cannot_watch")
        return people if target.words else _speaker(people, situation)
    # Of an appliance's several entities, its own word on being done goes before its power.
    pool = [entity for entity in home.entities if _trigger(clause, entity)]
    if clause.state == "done" and (told := [e for e in pool if e.device_class != "power"]):
        try:
            return situation.find(clause, pool=told)
        except Unmet as err:
            if err.problem(clause).asks:
                raise
    return situation.find(clause, pool=pool)


def _speaker(people: Entities, situation: Situation) -> Entities:
    user_id = situation.caller.user_id
    own = tuple(e for e in people if user_id and e.attributes.get("user_id") == user_id)
    if not own:
        raise Unmet("who_speaks", people, asks="target")
    return own


def _figure(clause: Request) -> float | None:
    return next((float(v.figure) for v in clause.values if v.figure is not None), None)


def _trigger(clause: Request, entity: Entity) -> Trigger | None:
    """Return how an entity shows what a clause says, if it can."""
    word, domain, is_negated = clause.state, entity.domain, clause.form == "not"
    base = Trigger(entity.entity_id, seconds=clause.length, is_condition=clause.intent == "if")
    if word in _FIGURES:
        return _threshold(base, clause, entity)
    if domain == "event":
        return None if base.is_condition or is_negated or word not in ("", "on") else base
    if domain == "binary_sensor":
        is_its = word in ("", "on", "off", "rain") or entity.can_be(word)
        is_its = is_its or (
            word == "done" and entity.device_class in ("running", "battery_charging")
        )
        state = "off" if word in _RESTFUL else "on"
        return replace(base, states=(state,), is_negated=is_negated) if is_its else None
    if word == "done" and entity.device_class == "power" and not is_negated:
        watts = _IDLE_WATTS / (1000 if entity.attributes.get("unit_of_measurement") == "kW" else 1)
        return replace(base, below=watts, seconds=max(clause.length, _IDLE_SECONDS))
    word = _ROBOTS.get(word, word) if domain in ("vacuum", "lawn_mower") else word
    rows = _STATES.get(word, {}).items()
    named = next((states.split() for domains, states in rows if domain in domains.split()), [])
    if domain == "sensor" and word in ("done", "off"):
        named = _idle_states(entity)
    if not named:
        return None
    states = tuple(state for state in named if state != "not")
    return replace(base, states=states, is_negated=("not" in named) != is_negated)


def _idle_states(entity: Entity) -> list[str]:
    """Return the states in which a sensor tells that its appliance is no longer at work."""
    options = entity.attributes.get("options") or ()
    if not any(str(state).lower() in PHASES for state in (entity.state.state, *options)):
        return []
    idle = ["off", *(state for state, phase in PHASES.items() if phase in (DONE, IDLE))]
    return [state for state in options or (*idle, *map(str.title, idle)) if state.lower() in idle]


def _threshold(base: Trigger, clause: Request, entity: Entity) -> Trigger | None:
    figure, word = _figure(clause), clause.state
    reading = "humidity" if clause.kind == "humidity" else "temperature"
    attribute = _ATTRIBUTES.get(entity.domain, "").format(reading)
    now = entity.attributes.get(attribute) if attribute else entity.reading
    is_numeric = now is not None or "unit_of_measurement" in entity.attributes
    if figure is None or not is_numeric or (word, clause.form) == ("at", "not"):
        return None
    base = replace(base, attribute=attribute)
    if word != "at":
        is_above = (word == "above") != (clause.form == "not")
        return replace(base, above=figure) if is_above else replace(base, below=figure)
    # A reading may jump over a figure, so reaching it is passing it from the present side.
    above, below = figure - _NEAR, figure + _NEAR
    if base.is_condition:
        return replace(base, above=above, below=below)
    return replace(base, below=below) if (now or 0) > figure else replace(base, above=above)


def _spoken(clause: Request, subjects: Entities, joint: str, situation: Situation) -> list[str]:
    """Return a clause as it follows "when", and as a sentence."""
    say, word, is_negated = situation.say, clause.state or "triggered", clause.form == "not"
    if is_negated and word in _OPPOSITE:
        word, is_negated = _OPPOSITE[word], False
    machines = [a.name for a in appliances(situation) if word == DONE and a.status in subjects]
    unit = subjects[0].attributes.get("unit_of_measurement") or ""
    values = {
        "names": say.joined(machines, joint) or say.names(subjects, joint, clause.target),
        "count": len(subjects) if joint == "and" else 1,
        "state": say.word("waited_for", word).format(value=say.measure(_figure(clause) or 0, unit)),
    }
    length = say.length(clause.length)
    key = "is_not_so" if is_negated else "has_been_so" if clause.length else "is_so"
    texts = [phrase(key, length=length, **values) for phrase in (say, say.stated)]
    if is_negated and clause.length:
        return [say("limited", action=text, length=length) for text in texts]
    return texts
