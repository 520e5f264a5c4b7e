"""The intents: which entities a command is for, and which of their calls it comes to."""

from collections.abc import Sequence
from dataclasses import replace

from homeassistant.const import STATE_UNAVAILABLE

from ...home import VERBS, Entities, Entity, prefer
from ...language.values import Value
from ...meaning import Request, Setting
from ...plan import Problem, Step, Unmet, answer
from ...situation import Situation
from ..table import Results, intent
from .device import Call, Device
from .domains import device_of, step_for
from .entrances import Cover, Panel
from .players import Player

_SIGNS = {"increase": 1, "open": 1, "decrease": -1, "close": -1}
_SWITCHING = ("turn_on", "turn_off", "toggle", "open", "close", "lock", "unlock", "dock", "stop")
_MEDIA = ("pause", "resume", "play", "next", "previous", "mute", "unmute", "shuffle", "repeat")
_SILENT = ("off", "standby", "idle")
_KINDS = dict.fromkeys(("degrees", "celsius", "fahrenheit"), "climate")


@intent(*_SWITCHING, "set", "increase", "decrease", topic="device", can_wait=True)
@intent(*_MEDIA, topic="media", can_wait=True)
@intent(
    "tilt",
    topic="device",
    can_wait=True,
    tool="Tilts the slats of a blind",
    slots="target place value state=open|closed",
)
@intent(
    "arm",
    topic="device",
    can_wait=True,
    tool="Arms the alarm panel",
    slots="target form=away|home|night|vacation",
)
@intent("disarm", topic="device", can_wait=True)
def command(request: Request, situation: Situation) -> Results:
    """Do one thing to each entity that is meant."""
    if request.intent == "play" and not request.texts:
        request = replace(request, intent="resume")
    if not (entities := _meant(request, situation)):
        return [answer(request, situation.say("nothing_playing" if request.kind else "okay"))]
    if request.intent in ("increase", "decrease"):
        entities = prefer(entities, lambda entity: entity.is_("on"))
    results = [result for entity in entities for result in _results(entity, request, situation)]
    steps = [result for result in results if isinstance(result, Step)]
    if entities[1:] and request.intent in ("increase", "decrease"):
        effect = "turn_up" if request.intent == "increase" else "turn_down"
        steps = [replace(s, effect=effect, details={}) if s.details else s for s in steps]
    problems = [result for result in results if isinstance(result, Problem)]
    # In a group, the lamp that can't turn blue is no reason to complain; a door left open is.
    told = [p for p in problems if not steps or situation.home.lets_in(p.entities[0])]
    return [*steps, *_gathered(told)]


def _gathered(problems: Sequence[Problem]) -> list[Problem]:
    """Return one problem for all the entities that have it."""
    alike: dict[str, list[Problem]] = {}
    for problem in problems:
        alike.setdefault(f"{problem.reason} {problem.details}", []).append(problem)
    return [replace(g[0], entities=tuple(p.entities[0] for p in g)) for g in alike.values()]


def _meant(request: Request, situation: Situation) -> Entities:
    """Return the entities of a request: none, if it is to stop what is not going on."""
    verb, target, home = request.intent, request.target, situation.home
    is_halt, pool = verb in ("stop", "pause") and not (request.when or request.triggers), None
    if request.kind == "panel" and verb != "disarm":
        verb = "arm"
    elif is_halt and not target.things and target.among is None and not request.kind:
        if not (pool := _under_way(situation)):
            return ()
    elif request.values or request.texts:
        if scenes := _scenes(request, situation):
            return scenes
        if not target.terms - home.only_places and target.among is None:
            pool = _offering(request, situation) or None
        verb = "set" if pool and request.values else verb
        if not request.kind and not pool:
            request = replace(request, target=replace(target, kind=_kind_of(request.values)))
    try:
        return situation.find(request, verb, pool)
    except Unmet as err:
        problem = err.problem(request)
        found = problem.entities
        if problem.reason == "which":
            if is_halt and found and all(_is_silent(e) or e.is_("paused") for e in found):
                return ()
            able = tuple(e for e in found if _is_able(e, request, situation))
            if len(able) == 1 and not home.lets_in(able[0]):
                return able
            raise Unmet("which", able or found, asks="target") from err
        if problem.reason == "unsupported" and len(found) == 1 and _may_borrow(found[0], verb):
            return found
        raise


def _may_borrow(entity: Entity, verb: str) -> bool:
    """Let a gate be locked and a panel be switched off, where nothing else answers to the words."""
    is_flexible = entity.domain in ("cover", "valve", "group", "alarm_control_panel")
    return is_flexible and entity.domain not in VERBS[verb].domains


def _under_way(situation: Situation) -> Entities:
    """Return what a bare "stop" may be for: what plays or moves, or has just been started."""
    home, recent = situation.home, situation.memory.recent
    moving = [e for e in home.of("cover") if e.state.state in ("opening", "closing")]
    started = [
        e for e in home.of("cover", "valve", "vacuum", "lawn_mower") if e.entity_id in recent
    ]
    players = [
        e for e in home.of("media_player") if e.state.state in ("playing", "buffering", "on")
    ]
    return (*moving, *(e for e in started if e.domain == "cover" or e.is_("on")), *players)


def _scenes(request: Request, situation: Situation) -> Entities:
    """Return the scene or switch that a value is the name of, as in "set it to movie night"."""
    home = situation.home
    if request.intent not in ("set", "turn_on") or len(request.values) != 1:
        return ()
    setting = request.values[0]
    named = () if setting.value else home.named(home.language.tokens(setting.words))
    scenes = tuple(entity for entity in named if entity.domain == "scene")
    is_offered = scenes and request.target.is_said and _offering(request, situation)
    return scenes if len(scenes) == 1 and not is_offered else ()


def _offering(request: Request, situation: Situation) -> Entities:
    """Return the entities that have a request's value among their options."""
    setting = request.values[0] if request.values else Setting(request.text)
    domains = ("media_player",) if request.texts else VERBS["set"].domains
    if request.kind in ("light", "blind") or (
        setting.value and not setting.mode and not request.kind
    ):
        return ()
    devices = (device_of(entity, request, situation) for entity in situation.home.of(*domains))
    return tuple(
        device.entity
        for device in devices
        if device.options.find(setting, plainly=not request.form)
    )


def _kind_of(settings: Sequence[Setting]) -> str:
    value = next((setting.value for setting in settings if setting.value), Value())
    return "light" if value.color else _KINDS.get(value.unit, "")


def _is_silent(entity: Entity) -> bool:
    is_known = not entity.attributes.get("assumed_state")
    return entity.domain == "media_player" and entity.state.state in _SILENT and is_known


def _is_able(entity: Entity, request: Request, situation: Situation) -> bool:
    return all(isinstance(r, Step) or r.asks for r in _results(entity, request, situation))


def _results(entity: Entity, request: Request, situation: Situation) -> list[Step | Problem]:
    try:
        device = device_of(entity, request, situation)
        if request.intent in ("stop", "pause") and device.is_now and _is_silent(entity):
            return [answer(request, situation.say("nothing_playing"), (entity,))]
        return [step_for(call, entity, device) for call in _calls(device, request)]
    except Unmet as err:
        if entity.state.state == STATE_UNAVAILABLE:
            return [Problem("unavailable", request, (entity,))]
        problem = err.problem(replace(request, values=()))
        return [replace(problem, entities=(entity,))]


def _calls(device: Device, request: Request) -> list[Call]:
    verb, settings = request.intent, request.values
    value = settings[0].value if settings else None
    if isinstance(device, Panel) or device.entity.domain == "scene":
        return [device.do(verb)]
    if isinstance(device, Player) and verb == "play":
        return device.play()
    if isinstance(device, Cover) and verb == "tilt":
        return [device.tilted(_tilt(device, request))]
    is_tint = value is not None and value.level is None and device.entity.domain == "light"
    if (
        verb in _SIGNS
        and not is_tint
        and (verb in ("increase", "decrease") or (settings and not value))
    ):
        return [device.shift(_SIGNS[verb], value if value and value.level is not None else None)]
    if not settings and verb != "set":
        return [device.do(verb)]
    if verb == "close" and value and value.level is not None:
        settings = (replace(settings[0], value=replace(value, level=100 - value.level)),)
    elif verb == "turn_off":
        return [_ended(device, settings[0])]
    elif verb not in ("set", "turn_on", "resume", *_SIGNS):
        raise Unmet("unsupported")
    calls = device.set(settings)
    is_off = any(call.effect == "turn_off" for call in calls)
    return calls if is_off else device.woken(calls, is_wanted=verb == "turn_on")


def _tilt(cover: Cover, request: Request) -> float:
    is_closing = request.state == "closed"
    if value := next((setting.value for setting in request.values if setting.value), None):
        level = cover.within_limits(cover.amount(value))
        return round(100 - level if is_closing else level)
    if request.state not in ("open", "closed"):
        cover.tilted(100)  # Nobody is asked for a value that would be of no use.
        raise Unmet("no_value", asks="value")
    return 0 if is_closing else 100


def _ended(device: Device, setting: Setting) -> Call:
    """Return the call that leaves a mode: "turn off eco mode"."""
    chosen = device.options.find(setting)
    for choice, option in device.options if chosen else ():
        if chosen and choice == chosen[0] and option.lower() in ("none", "off", "normal"):
            return device.choose(choice, option)
    raise Unmet("unsupported")
