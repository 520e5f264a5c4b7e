"""Home Assistant's own sentences, and the user's custom ones, recognised without acting."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.core import HomeAssistant

from ..home import Entities, Home, Target
from ..intents import INTENTS
from ..language.builtin import BUILT_IN, SWITCHING
from ..language.values import Value, When
from ..meaning import Request, Setting
from ..read import Slot, read_request, read_utterance

_LEVELS = ("brightness", "position", "percentage", "volume_level", "temperature")
_SECONDS = {"hours": 3600, "minutes": 60, "seconds": 1}
_TEXTS = ("item", "message", "search_query")
# Its responses tell the form of a question.
_FORMS = {"any": "some", "all": "all", "which": "which", "how_many": "count"}
_LONGEST_WILDCARD = 2


@dataclass(frozen=True)
class Match:
    """A request that a template has given. A loose one counts only where there is no parser."""

    request: Request
    is_loose: bool


async def read(
    hass: HomeAssistant, speaker: conversation.ConversationInput, home: Home
) -> Match | None:
    """Return the request of a sentence that matches whole."""
    results: list[RecognizeResult] = []

    def keep_from_running(result: RecognizeResult) -> bool:
        results.append(result)
        return True

    log = conversation.ChatLog(hass, "")
    await conversation.async_handle_intents(hass, speaker, log, intent_filter=keep_from_running)
    if not results:
        return None
    result = results[0]
    if command := result.entities.get("conversation_command"):
        inner = await read(hass, replace(speaker, text=command.text), home)
        if not inner or inner.request.when or not INTENTS[inner.request.intent].can_wait:
            return None
        when = When(seconds=_seconds(_slots(result)))
        return Match(replace(inner.request, when=when, words=speaker.text), inner.is_loose)
    is_custom = (result.intent_metadata or {}).get(METADATA_CUSTOM_SENTENCE)
    # A wildcard accounts for no words: a time or a second command can hide in a title.
    wildcards = [s.text for s in result.entities.values() if s.is_wildcard and not is_custom]
    if any(_may_hide_something(text, home) for text in wildcards):
        return None
    if (request := _request(result, home)) is None:
        return None
    # Its questions match some commands too, such as "all lights off".
    is_a_speed = result.intent.name == "HassFanSetSpeed"  # To it, "speed 2" is two percent.
    is_loose = bool(wildcards) or is_a_speed or (request.intent == "check" and not is_custom)
    is_loose &= not (request.intent in ("complete", "remove") and "name" in result.entities)
    return Match(replace(request, words=speaker.text), is_loose)


def _request(result: RecognizeResult, home: Home) -> Request | None:
    slots = _slots(result)
    name, kind = BUILT_IN.get(result.intent.name, ("sentence", ""))
    if name == "sentence":
        is_named = slots.keys() & {"name", "area", "floor"}
        return Request(name, Target.of(_entities(result, home) if is_named else ()))
    if kind in ("vacuum", "mower") and not any(home.is_of(e, kind) for e in home.entities):
        return None  # "Return to base" is a sentence of both.
    if kind == "timer":
        request = _timer(name, slots, is_all="All" in result.intent.name)
        rooms = [a.id for a in home.areas if slots.get("area") in (a.id, *a.names)]
        is_placed = rooms and "area" not in result.intent_data.requires_context
        arguments = {"set_for": _seconds(slots, "start_")}
        return replace(request, arguments=arguments | ({"area_id": rooms[0]} if is_placed else {}))
    if (target := _target(result, home, name, kind)) is None:
        return None
    if name in ("turn_on", "turn_off") and not kind and target.among:
        domain = home.by_id[target.among[0]].domain
        said = result.intent_data.requires_context.get("domain") or slots.get("domain")
        if domain in SWITCHING and not said:
            return None  # A sentence for switching things off must not unlock one.
        name = SWITCHING.get(domain, ("turn_on", "turn_off"))[name == "turn_off"]
    texts = tuple(str(slots[key]) for key in _TEXTS if key in slots)
    form = _FORMS.get(result.response or "", "") if name == "check" else ""
    form = slots.get("media_class", form)
    state = slots["state"] if isinstance(slots.get("state"), str) else ""
    said = (result.entities[key].text for key in ("color", "temperature") if key in slots)
    tint = next((text.strip() for text in said if not any(map(str.isdigit, text))), "")
    return _with_value(Request(name, target, texts=texts, state=state, form=form), slots, tint)


def _slots(result: RecognizeResult) -> dict[str, Any]:
    return {
        name: slot.value.strip() if isinstance(slot.value, str) else slot.value
        for name, slot in result.entities.items()
    }


def _target(result: RecognizeResult, home: Home, name: str, kind: str) -> Target | None:
    slots = _slots(result)
    is_here = "area" in result.intent_data.requires_context
    place = "" if is_here else str(slots.get("area") or slots.get("floor") or "")
    if kind in ("vacuum", "temperature") or (
        kind != "light" and not slots.keys() & {"name", "domain", "device_class"}
    ):
        words = [Slot.of("target", slots.get("name", ""), home), Slot.of("place", place, home)]
        return read_request(name, words, {"kind": kind}, home).target
    if not (found := _entities(result, home, kind)):
        return None
    return Target.of(found, every="name" not in slots)


def _entities(result: RecognizeResult, home: Home, kind: str = "") -> Entities:
    """Return the exposed entities that a match's slots leave."""
    slots = _slots(result)
    found = home.named(home.language.tokens(slots["name"])) if "name" in slots else home.entities
    wanted = {
        "domain": slots.get("domain") or result.context.get("domain"),
        "device_class": slots.get("device_class"),
    }
    for key, values in wanted.items():
        allowed = [values] if isinstance(values, str) else values or ()
        found = tuple(e for e in found if not values or getattr(e, key) in allowed)
    for key in slots.keys() & {"area", "floor"}:
        places = [place for place in home.places if slots[key] in (place.id, *place.names)]
        found = tuple(e for e in found if getattr(e, key) in places)
    return tuple(entity for entity in found if not kind or home.is_of(entity, kind))


def _with_value(request: Request, slots: Mapping[str, Any], words: str) -> Request:
    value = None
    if mode := slots.get("fan_mode"):
        return replace(request, values=(Setting(mode, mode=mode),), form="fan")
    if (step := slots.get("volume_step")) is not None:
        is_down = step == "down" or (step != "up" and step < 0)
        request = replace(request, intent="decrease" if is_down else "increase")
        value = None if isinstance(step, str) else Value(abs(step))
    elif "color" in slots:
        value = Value(color=slots["color"])
    elif key := next(filter(slots.__contains__, _LEVELS), None):
        level = float(slots[key])
        value = Value(level, "degrees" if key == "temperature" else "percent")
        value = Value(kelvin=round(level)) if key == "temperature" and level >= 1000 else value
    return replace(request, values=(Setting(words, value),)) if value else request


def _timer(name: str, slots: Mapping[str, Any], *, is_all: bool) -> Request:
    length = _seconds(slots) or _seconds(slots, "start_")
    texts = (str(slots["name"]),) if slots.get("name") else ()
    form = "all" if is_all else "left" if name == "progress" else ""
    return Request(name, Target(kind="timer"), texts=texts, length=length, form=form)


def _seconds(slots: Mapping[str, Any], prefix: str = "") -> int:
    return round(sum(float(slots.get(prefix + unit, 0)) * size for unit, size in _SECONDS.items()))


def _may_hide_something(wildcard: str, home: Home) -> bool:
    inner = read_utterance(wildcard, home)
    return len(inner.tokens) > _LONGEST_WILDCARD or bool(inner.mentions)
