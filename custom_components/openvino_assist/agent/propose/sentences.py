"""Home Assistant's own sentences, and the user's custom ones, recognised without acting."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.core import HomeAssistant

from ..home import VERBS, Entities, Home, Target, read_phrase
from ..intents import INTENTS, SWITCHING
from ..language.amounts import Value
from ..proposal import Wish
from ..resolve.timers import TIMER_VERBS
from .parts import hides_something, items
from .queries import query_of

type Wishes = tuple[Wish, ...]

_BARE = {"HassNevermind": "declined", "HassGetCurrentTime": "time", "HassGetCurrentDate": "date"}
_TIMERS = {name: verb for verb, name in TIMER_VERBS.items()}
_LEVELS = ("brightness", "position", "percentage", "volume_level", "temperature")
_SECONDS = {"hours": 3600, "minutes": 60, "seconds": 1}
_LONGEST_UNREAD = 2


async def read(hass: HomeAssistant, speaker: conversation.ConversationInput, home: Home) -> Wishes:
    """Return the wishes of a sentence that matches whole, or none."""
    matches: list[RecognizeResult] = []

    def keep_from_running(match: RecognizeResult) -> bool:
        matches.append(match)
        return True

    log = conversation.ChatLog(hass, "")
    await conversation.async_handle_intents(hass, speaker, log, intent_filter=keep_from_running)
    if not matches:
        return ()
    match = matches[0]
    if command := match.entities.get("conversation_command"):
        delay = _seconds(_slots(match))
        wishes = await read(hass, replace(speaker, text=command.text), home)
        is_plain = all(w.verb in VERBS and w.verb != "check" and not w.delay for w in wishes)
        return tuple(replace(wish, delay=delay) for wish in wishes) if is_plain else ()
    is_custom = (match.intent_metadata or {}).get(METADATA_CUSTOM_SENTENCE)
    wildcards = [slot.text for slot in match.entities.values() if slot.is_wildcard]
    if not is_custom and any(_is_suspect(text, home) for text in wildcards):
        return ()
    return _wishes(match, speaker.text, home)


def _wishes(match: RecognizeResult, sentence: str, home: Home) -> Wishes:
    name, slots, language = match.intent.name, _slots(match), home.language
    if name in _BARE:
        return (Wish(_BARE[name]),)
    if name in _TIMERS:
        return (_timer(_TIMERS[name], slots),)
    if name == "HassBroadcast":
        return (Wish("announce", text=slots["message"]),)
    verb, domain = INTENTS.get(name, ("", ""))
    if verb == "check" and not language.has_file:
        return (Wish("sentence", text=sentence),)
    if not verb:
        reached = _entities(match, home, "") if slots.keys() & {"name", "area", "floor"} else ()
        return (Wish("sentence", _among(reached), text=sentence),)
    # "Play" and any words at all match, so the rest of the sentence must name a player.
    target = _target(match, home, verb, domain)
    if not target or (verb == "play" and "name" not in slots):
        return ()
    if verb == "check":
        return _question(target, sentence, home)
    if "item" in slots:
        things = items(slots["item"], language)
        is_clear = not any(language.has("and", language.tokens(thing)) for thing in things)
        return tuple(Wish(verb, target, text=thing) for thing in things) if is_clear else ()
    if not domain and verb != "set" and target.among:
        entity = home.by_id[target.among[0]]
        said = match.intent_data.requires_context.get("domain") or slots.get("domain")
        if entity.domain in SWITCHING and not said:
            return ()  # A sentence for switching things off must not unlock one.
        verb = SWITCHING.get(entity.domain, ("turn_on", "turn_off"))[verb == "turn_off"]
    return (_with_value(Wish(verb, target, text=slots.get("search_query", "")), slots, domain),)


def _question(target: Target, sentence: str, home: Home) -> Wishes:
    """Return a check. "All lights off" matches as one, but nothing shows that it asks."""
    tokens = home.language.tokens(sentence)
    query = query_of(tokens, home.language)
    asks = "?" in sentence or home.language.has("questions", tokens)
    return (Wish("check", target, query=query),) if asks or query.state not in ("on", "off") else ()


def _slots(match: RecognizeResult) -> dict[str, Any]:
    return {
        name: slot.value.strip() if isinstance(slot.value, str) else slot.value
        for name, slot in match.entities.items()
    }


def _target(match: RecognizeResult, home: Home, verb: str, domain: str) -> Target | None:
    slots = _slots(match)
    is_placed = (
        slots.keys() & {"area", "floor"} and "area" not in match.intent_data.requires_context
    )
    place = str(slots.get("area") or slots.get("floor") or "")
    if verb == "clean":
        return Target(f"{slots.get('name', '')} {place}")
    if "name" not in slots and (verb, domain) == ("check", "climate"):
        return Target(f"temperature {place if is_placed else ''}")
    if "name" not in slots and not is_placed and domain not in ("", "light", "fan"):
        words = "shopping" if domain == "todo" else ""
        return Target(words, (domain,)) if home.of(domain) else None
    if not (found := _entities(match, home, domain)):
        return None
    is_one = "name" in slots or domain in ("media_player", "climate")
    may_open = verb in ("turn_on", "set") or found[0].domain == "lock"
    return _among(found, every=not is_one and not (may_open and any(map(home.lets_in, found))))


def _entities(match: RecognizeResult, home: Home, domain: str) -> Entities:
    """Return the exposed entities that a match's slots leave."""
    slots = _slots(match)
    found = home.named(home.language.tokens(slots["name"])) if "name" in slots else home.entities
    wanted = {
        "domain": slots.get("domain") or match.context.get("domain") or domain,
        "device_class": slots.get("device_class"),
    }
    for key, values in wanted.items():
        allowed = [values] if isinstance(values, str) else values or ()
        found = tuple(e for e in found if not values or getattr(e, key) in allowed)
    for key in slots.keys() & {"area", "floor"}:
        places = [place for place in home.places if slots[key] in (place.id, *place.names)]
        found = tuple(e for e in found if getattr(e, key) in places)
    is_narrowed = "name" in slots or wanted["domain"] or wanted["device_class"]
    return found if is_narrowed or match.intent.name not in INTENTS else ()


def _among(entities: Entities, *, every: bool = False) -> Target:
    return Target(among=tuple(entity.entity_id for entity in entities), every=every)


def _with_value(wish: Wish, slots: Mapping[str, Any], domain: str) -> Wish:
    if (step := slots.get("volume_step")) is not None:
        is_down = step == "down" or (step != "up" and step < 0)
        amount = Value() if isinstance(step, str) else Value(abs(step))
        return replace(wish, verb="decrease" if is_down else "increase", value=amount)
    if domain == "light" and "temperature" in slots:
        return replace(wish, value=Value(kelvin=round(float(slots["temperature"]))))
    level = next((float(slots[key]) for key in _LEVELS if key in slots), None)
    return replace(wish, value=Value(level, color=slots.get("color", "")))


def _timer(verb: str, slots: Mapping[str, Any]) -> Wish:
    own = {"name", *_SECONDS}
    duration = _seconds(slots)
    if not duration:
        duration, own = _seconds(slots, "start_"), {"name", *(f"start_{u}" for u in _SECONDS)}
    others = {name: value for name, value in slots.items() if name not in own}
    return Wish(verb, text=slots.get("name", ""), duration=duration, arguments=others)


def _seconds(slots: Mapping[str, Any], prefix: str = "") -> int:
    return round(sum(float(slots.get(prefix + unit, 0)) * size for unit, size in _SECONDS.items()))


def _is_suspect(wildcard: str, home: Home) -> bool:
    """Tell whether a title, an item or a name may hide something, such as another command."""
    language = home.language
    tokens = language.tokens(wildcard)
    if not language.has_file:
        return len(tokens) > _LONGEST_UNREAD or any(token.value for token in tokens)
    is_about_the_home = read_phrase(tokens, home).terms and len(tokens) > _LONGEST_UNREAD
    return bool(is_about_the_home) or hides_something(tokens, language)
