"""Which entities a command is for, where its value or their abilities say more than its words."""

from dataclasses import replace

from ...home import VERBS, Entities, Entity
from ...home.kinds import APPLIANCES
from ...meaning import Request
from ...plan import Step, Unmet
from ...situation import Situation
from .domains import device_of, results_for

# Where nothing else answers to the words, a gate is locked and a panel is switched off.
_OBLIGING = ("cover", "valve", "group", "alarm_control_panel")
_DEGREES = ("degrees", "celsius", "fahrenheit")


def subjects(request: Request, situation: Situation) -> Entities:
    """Return the entities of a request: none, if it is to stop what is not going on."""
    verb, target, home = request.intent, request.target, situation.home
    is_halt = verb in ("stop", "pause") and not (request.when or request.triggers)
    if is_halt and not (target.things or target.among or target.kind):
        pool = _under_way(situation)
        return pool and situation.find(request, verb, pool)
    if named := _named_by_the_value(request, situation):
        return named
    if target.kind == "panel" and verb != "disarm":
        verb = "arm"
    try:
        found = situation.find(_with_a_kind(request), verb)
    except Unmet as err:
        found, reason = err.problem(request).entities, str(err)
        if reason == "which" and found and not target.things[1:]:
            if is_halt and all(e.domain == "media_player" and not _may_play(e) for e in found):
                return ()
            able = tuple(entity for entity in found if _is_able(entity, request, situation))
            if len(able) == 1 and not home.lets_in(able[0]):
                return able
            raise Unmet("which", able or found, asks="target") from err
        if reason == "unsupported" and verb == "set" and target.kind in APPLIANCES:
            # A charger's current is an entity of its own.
            parts = (e for e in home.entities if home.is_of(e, target.kind) and e not in found)
            settable = (e for e in parts if e.domain in VERBS[verb].domains)
            if len(able := tuple(e for e in settable if _is_able(e, request, situation))) == 1:
                return able
        domain = found[0].domain if reason == "unsupported" and len(found) == 1 else ""
        if domain in _OBLIGING and domain not in VERBS[verb].domains:
            return found
        raise
    # Music in a room is for the player there that can find it, whichever is called after the room.
    rooms = [p.terms for p in target.things if verb == "play" and home.places_named(p.terms)]
    if rooms and not any(_is_able(entity, request, situation) for entity in found):
        alike = (e for terms in rooms for e in home.having(terms) if e.domain == found[0].domain)
        if pool := tuple(entity for entity in alike if _is_able(entity, request, situation)):
            return situation.find(request, verb, pool)
    return found


def _under_way(situation: Situation) -> Entities:
    """Return what a bare "stop" may be for: what plays or moves, or has just been started."""

    def may_be_meant(entity: Entity) -> bool:
        is_recent = entity.entity_id in situation.memory.recent
        if entity.domain == "media_player":
            is_near = is_recent or entity.area is situation.area
            return entity.is_("playing") or (is_near and _may_play(entity))
        if entity.domain == "cover":
            return is_recent or entity.state.state in ("opening", "closing")
        return is_recent and entity.is_("on")

    domains = ("media_player", "cover", "valve", "vacuum", "lawn_mower")
    return tuple(filter(may_be_meant, situation.home.of(*domains)))


def _may_play(player: Entity) -> bool:
    """Many a TV is only ever "on"."""
    return player.state.state in ("playing", "buffering", "on")


def _named_by_the_value(request: Request, situation: Situation) -> Entities:
    """Return what has the option that is said, or the scene of that name, if no thing is said."""
    home, target = situation.home, request.target
    if not (request.values or request.texts) or target.among or target.terms - home.only_places:
        return ()
    verb = "set" if request.values else "play"
    devices = (device_of(entity, request, situation) for entity in home.of(*VERBS[verb].domains))
    if pool := [device.entity for device in devices if device.is_called_for()]:
        try:
            return situation.find(request, verb, pool)
        except Unmet as err:
            if str(err) == "which":
                raise
    names = (home.language.tokens(setting.words) for setting in request.values if not setting.value)
    return tuple(e for name in names for e in home.named(name) if e.domain == "scene")[:1]


def _with_a_kind(request: Request) -> Request:
    """Let degrees be for a thermostat, where the parser has not said so."""
    if request.kind or not any(s.value and s.value.unit in _DEGREES for s in request.values):
        return request
    return replace(request, target=replace(request.target, kind="climate"))


def _is_able(entity: Entity, request: Request, situation: Situation) -> bool:
    return all(isinstance(r, Step) or r.asks for r in results_for(entity, request, situation))
