"""Decides which devices a phrase means."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from .clauses import Clause, Phrase
from .home import Device, Home, Place, Terms
from .kinds import KIND_WORDS, OPENINGS, SHADING
from .text import spelled, terms
from .verbs import VERBS, Verb

type Devices = tuple[Device, ...]

_EVERYTHING = ("light", "switch", "fan", "media_player")
_ADJUSTING = ("set", "turn_up", "turn_down")
_AT_REST = ("off", "closed", "locked", "docked", "idle", "unavailable")


class Trouble(Enum):
    """Why a clause can't be carried out as it stands."""

    MISSING = auto()
    AMBIGUOUS = auto()
    UNSUPPORTED = auto()
    UNSURE = auto()
    OUT_OF_RANGE = auto()
    NO_VALUE = auto()
    SCHEDULED = auto()


@dataclass(frozen=True)
class Situation:
    """The home, where the user stands in it, and what was last talked about."""

    home: Home
    area: Place | None = None
    recent: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Selection:
    """The devices that are meant or, with trouble, those that it is about."""

    devices: Devices = ()
    trouble: Trouble | None = None


def prefer(devices: Devices, wanted: Callable[[Device], object]) -> Devices:
    """Return the devices that are wanted, or all of them if none is."""
    return tuple(filter(wanted, devices)) or devices


def best(devices: Iterable[Device], score: Callable[[Device], int]) -> Devices:
    """Return the devices with the highest score."""
    scored = [(score(device), device) for device in devices]
    top = max((points for points, _ in scored), default=0)
    return tuple(device for points, device in scored if points == top)


def matching(phrase: Phrase, devices: Iterable[Device], home: Home) -> Devices:
    """Return the devices that answer to every required word, and to most of the others."""
    fitting = (device for device in devices if phrase.required <= device.words)
    found = best(fitting, lambda device: len(phrase.words & device.words))
    if "bedroom" in phrase.plurals or "room" in phrase.plurals:
        return found
    # "The bedroom" is not the master bedroom where the home has both.
    said = {area.id: size for area in home.areas if (size := _longest(area.names, phrase.words))}
    inside = best(found, lambda device: said.get(device.area.id, 0) if device.area else 0)
    return tuple(d for d in found if d in inside or d.area is None or is_named(d, phrase))


def is_named(device: Device, phrase: Phrase) -> bool:
    """Tell whether a phrase holds one of a device's names, word for word."""
    return any(spelled(name) in phrase.names for name in device.names)


def by_name(devices: Devices, phrase: Phrase) -> Devices:
    """Return the devices with the longest name that a phrase holds in any order, if any."""
    named = best(devices, lambda device: _longest(device.names, phrase.words))
    return named if named and _longest(named[0].names, phrase.words) else ()


def select(clause: Clause, situation: Situation) -> Selection:
    """Return the devices that a command is for."""
    assert clause.verb is not None
    verb, phrase, home = VERBS[clause.verb], clause.target, situation.home
    able = tuple(device for device in home.devices if _fits(device, verb, clause))
    things = phrase.words - home.place_words | phrase.words & KIND_WORDS
    if not phrase.words and not phrase.required and not phrase.every and not phrase.here:
        recent = tuple(d for d in home.devices if d.entity_id in situation.recent)
        if fitting := tuple(device for device in recent if device in able):
            fitting = prefer(fitting, lambda device: device.state.state == verb.state)
            is_vague = len(fitting) > 1 and any(opens(verb, clause, d) for d in fitting)
            return Selection(fitting, Trouble.AMBIGUOUS if is_vague else None)
        if recent and phrase.pronoun and not clause.kind:
            return Selection(recent, Trouble.UNSUPPORTED)
    found = matching(phrase, able, home) or _plugged_in(phrase, able)
    if not things or (things <= home.place_words and not clause.kind):
        found = _without_kind(found, verb, clause)
    if not found:
        others = matching(phrase, home.devices, home) if things else ()
        named = by_name(others, phrase) or others[:1] if len(others) < 3 else ()
        return Selection(named, Trouble.UNSUPPORTED if named else Trouble.MISSING)
    for excepted in clause.excepted:
        if (
            not (left_out := _excepted(excepted, found, home))
            and not excepted.required <= home.words
        ):
            return Selection(found, Trouble.UNSURE)
        found = tuple(device for device in found if device not in left_out)
    return (
        _narrow(found, things, verb, clause, situation) if found else Selection((), Trouble.MISSING)
    )


def _plugged_in(phrase: Phrase, devices: Devices) -> Devices:
    """Find the switch called Tree for "the tree lights"."""
    rest = phrase.required - {"light"}
    plugs = (d for d in devices if d.domain == "switch" and not d.guarded and rest <= d.words)
    return by_name(tuple(plugs), phrase)


def opens(verb: Verb, clause: Clause, device: Device) -> bool:
    """Tell whether a command would unlock or open something that is guarded."""
    if device.domain == "lock":
        return verb.name in ("unlock", "open")
    if clause.setting.level is not None and not clause.setting.relative:
        return device.guarded and clause.setting.level > 0
    return device.guarded and verb.opens


def _fits(device: Device, verb: Verb, clause: Clause) -> bool:
    setting = clause.setting
    if device.domain not in verb.tools or not verb.admits(device):
        return False
    if setting.color or setting.kelvin:
        return device.domain == "light"
    if setting.level is not None and device.domain not in VERBS["set"].tools:
        return False
    is_plain_light = device.state.attributes.get("supported_color_modes") == ["onoff"]
    if is_plain_light and verb.name in _ADJUSTING and device.own_words & OPENINGS - {"garage"}:
        return "light" in clause.target.words  # "Raise the garage door" is not for its lamp.
    is_named_thing = bool((clause.target.words & device.own_words) - device.place_words)
    return clause.kind in (None, device.domain) or is_named_thing


def _without_kind(found: Devices, verb: Verb, clause: Clause) -> Devices:
    """Choose for "turn off the kitchen" and "pause": by a name, or else by the verb."""
    phrase = clause.target
    if not phrase.every and (named := by_name(found, phrase)):
        return named
    if clause.kind:
        return found
    if phrase.every and verb.name in ("turn_on", "turn_off"):
        return tuple(d for d in found if d.domain in _EVERYTHING and not d.guarded)
    # "Open the garage" names the door, but "open the kitchen" doesn't name its back door.
    safe = [d for d in found if not opens(verb, clause, d) or phrase.words & d.own_words]
    if warmed := tuple(device for device in safe if _is_room_temperature(clause, device)):
        return warmed
    for domain in verb.usual:
        usual = tuple(device for device in safe if device.domain == domain)
        if any(domain != "media_player" or d.state.state == "playing" for d in usual):
            return usual
    return tuple(device for device in safe if device.domain in verb.usual)


def _is_room_temperature(clause: Clause, device: Device) -> bool:
    """Tell whether the bare number in "set the lounge to 21" is for a thermostat."""
    level, limits = clause.setting.level, device.state.attributes
    if device.domain != "climate" or clause.verb != "set" or level is None:
        return False
    if re.search("%|percent", clause.said):
        return False
    return bool(limits.get("min_temp", 0) <= level <= limits.get("max_temp", 0))


def _excepted(phrase: Phrase, found: Devices, home: Home) -> Devices:
    fitting = matching(phrase, found, home) if phrase.words else ()
    return (not phrase.plurals and by_name(fitting, phrase)) or fitting


def _narrow(
    found: Devices, things: Terms, verb: Verb, clause: Clause, situation: Situation
) -> Selection:
    phrase, home = clause.target, situation.home
    is_bare = _is_bare(phrase, home)
    is_risky = any(opens(verb, clause, device) for device in found)
    if phrase.every:
        found = prefer(found, lambda device: things <= device.own_words or not is_risky)
    if not (is_bare and is_risky):
        found = prefer(found, lambda device: device.domain not in verb.borrowed)
    if verb.state and (is_bare or not by_name(found, phrase)) and not phrase.every:
        found = prefer(found, lambda device: device.state.state == verb.state)
    nearby = tuple(d for d in found if situation.area and d.area == situation.area)
    if phrase.here and situation.area and not nearby:
        return Selection((), Trouble.MISSING)
    is_local = bool(nearby) and (phrase.here or (is_bare and not phrase.every))
    found = nearby if is_local else found
    if not (is_bare and is_risky) and not (phrase.every and things <= SHADING):
        found = best(found, lambda device: len(things & device.own_words))
    if phrase.every and not phrase.here:
        return Selection(found)
    return _one_or_group(found, nearby, things, clause, situation)


def _one_or_group(
    found: Devices, nearby: Devices, things: Terms, clause: Clause, situation: Situation
) -> Selection:
    """Settle on one device, or on several that are all meant; anything else takes a question."""
    assert clause.verb is not None
    verb, phrase = VERBS[clause.verb], clause.target
    is_bare = _is_bare(phrase, situation.home)
    is_risky = any(opens(verb, clause, device) for device in found)
    is_plural = bool(phrase.plurals & things)
    is_plural &= found[0].domain != "todo"  # "My tasks" are one list.
    if is_plural and not is_bare:
        found = prefer(found, lambda device: is_named(device, phrase) and _is_plural(device))
    elif not is_plural and things:
        found = by_name(found, phrase) or found
        if _is_one_place(found, phrase):
            found = prefer(found, lambda device: terms(device.name) - device.place_words == things)
    if len(found) > 1 and not is_plural and not _is_one_place(found, phrase):
        found = prefer(found, lambda device: device in nearby)
        found = prefer(found, lambda device: device.entity_id in situation.recent)
    is_group = _is_group(found, things, clause, is_plural=is_plural, is_local=found == nearby)
    if len(found) == 1 and (things or phrase.words or clause.kind or verb.usual != ("light",)):
        return Selection(found)
    if is_group and (is_plural or not is_risky):
        return Selection(found)
    # Of several, only one that is at work can be meant to stop or to change its level.
    active = tuple(device for device in found if device.state.state not in _AT_REST)
    is_for_active = verb.name in ("turn_off", "stop", "close", "lock", "dock", *_ADJUSTING)
    if len(active) == 1 and is_for_active and (things or clause.kind) and not is_risky:
        return Selection(active)
    return Selection(found, Trouble.AMBIGUOUS)


def _is_bare(phrase: Phrase, home: Home) -> bool:
    """Tell whether a phrase names a kind at most."""
    return phrase.words <= KIND_WORDS and not phrase.words & home.place_words


def _is_group(
    found: Devices, things: Terms, clause: Clause, *, is_plural: bool, is_local: bool
) -> bool:
    """Tell whether several devices are all meant, rather than one of them."""
    phrase = clause.target
    is_placed = _is_one_place(found, phrase) or (
        is_local and bool(things or clause.kind or phrase.here)
    )
    if is_plural:
        is_harmless = clause.verb in ("lock", "close", "pause", "mute")
        if not any(device.guarded for device in found):
            is_placed |= len({device.area for device in found}) == 1 or bool(clause.excepted)
        return is_placed or not phrase.words <= KIND_WORDS or is_harmless
    if clause.verb in ("pause", "stop", "mute"):
        return all(device.state.state == "playing" for device in found)
    is_generic = things <= {"light", "lighting", "brightness", "color", "colour"}
    return is_placed and is_generic and all(d.domain != "todo" for d in found)


def _is_one_place(found: Sequence[Device], phrase: Phrase) -> bool:
    """Tell whether the phrase names an area or a floor that holds all the devices."""
    if phrase.words & terms("inside outside upstairs downstairs"):
        return True
    placed = [device for device in found if device.area]
    return any(
        len(places := {getattr(device, level) for device in placed}) == 1
        and (place := places.pop()) is not None
        and bool(place.words & phrase.words)
        for level in ("area", "floor")
    )


def _is_plural(device: Device) -> bool:
    return any(name.lower().endswith("s") for name in device.names)


def _longest(names: Iterable[str], words: Terms) -> int:
    return max((len(terms(name)) for name in names if terms(name) <= words), default=0)
