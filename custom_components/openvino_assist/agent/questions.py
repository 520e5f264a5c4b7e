"""Works out what an English question is about, and answers it where the state alone does."""

import re
from dataclasses import replace

from .clauses import Clause, Phrase
from .facts import describe, listed, reading, state_of
from .home import Device
from .kinds import KIND_WORDS, KINDS, SHOPPING, TASKS
from .phrases import read_phrase
from .targets import Devices, Situation, best, by_name, is_named, matching, prefer
from .text import spelled, terms

SOURCES = ("todo", "calendar", "weather")

_ON = ("on", "playing", "paused", "idle", "heat", "cool", "auto", "heat_cool", "dry", "fan_only")
_SWITCHED = ("light", "switch", "fan", "media_player", "climate", "humidifier", "input_boolean")
_OPENED = ("cover", "valve", "binary_sensor")
# A word, the states that it is true of, and the domains that it is usually said of.
_STATES = {
    "on": ((*_ON, "open", "cleaning"), _SWITCHED),
    "off": (("off", "standby", "closed", "docked"), _SWITCHED),
    "running": ((*_ON, "open", "cleaning", "mowing"), (*_SWITCHED, "valve", "vacuum")),
    "open": (("open", "opening", "unlocked"), _OPENED),
    "closed": (("closed", "locked"), _OPENED),
    "shut": (("closed", "locked"), _OPENED),
    "locked": (("locked",), ("lock",)),
    "unlocked": (("unlocked", "open"), ("lock",)),
    "playing": (("playing",), ("media_player",)),
    "paused": (("paused",), ("media_player",)),
    "stopped": (("idle", "off"), ("media_player", "vacuum")),
    "docked": (("docked",), ("vacuum", "lawn_mower")),
    "cleaning": (("cleaning",), ("vacuum",)),
    "home": (("home",), ("person",)),
}
_DEEDS = {"lock": "locked", "unlock": "unlocked", "close": "closed"}
_STATE = re.compile(rf"\b({'|'.join(_STATES)})\b(?! (the|my|our|a)\b)")
_DEED = re.compile(r"^(?:did|have|has) \S+ (?:remember to )?(lock|unlock|close|open|shut)(?:ed)?\b")
_NOISE = re.compile(
    r"^(according to|tell me|show me|let me know|check|see|read|list|do you know)\b"
    r"|\b(turned|switched|turn|leave|left(?! \S+ (?:light|lamp))|set|get|got|know|see|going|doing|"
    r"using|used|use|detect\S*|say|says|look|looks|whether|anything|wheres|hows|isnt|arent|\w+ly)\b"
)
_COMPARISON = re.compile(
    r"\b(?:(above|over|more than|higher than|warmer than|hotter than)"
    r"|below|under|less than|lower than|colder than) (-?\d+(?:\.\d+)?)"
)
_OWN_AFFAIRS = re.compile(
    r"^(?!how (do|can|would|should|to)\b|what (can|should) )"
    r".*\b((do|am|are|have|will) (i|we)|is (anyone|anybody|someone)|(i|we) (have|need))\b"
)
_PLAIN = re.compile(r"^(what|how (?!do|to|can|long)|tell|show|check|give|where|read|list|which)")
_MOST_SPOKEN = 4


def subjects(clause: Clause, situation: Situation) -> Devices:
    """Return what a question is about, going by its own words."""
    home = situation.home
    phrase = _phrase(clause, situation)
    for domain in SOURCES:
        calls = KINDS[domain][0] | (SHOPPING | TASKS if domain == "todo" else frozenset())
        if clause.target.words & calls and (sources := home.of(domain)):
            return best(sources, lambda source: len(clause.target.words & source.words))
    states = _states_asked(clause)
    if not phrase.words and not phrase.required and phrase.pronoun and not phrase.here:
        return tuple(device for device in home.devices if device.entity_id in situation.recent)
    if not phrase.words and not states:
        return ()
    found = matching(phrase, home.devices, home)
    if (
        not found
        and clause.target.words & KINDS["weather"][1]
        and not phrase.words & home.place_words - {"outside"}
    ):
        return tuple(
            d
            for d in home.of("weather")
            if phrase.words <= d.words and not phrase.required - home.words
        )
    if states:
        usual = _STATES[states[0]][1]
        fitting = tuple(
            device for device in found if device.domain in usual and _can_be(device, states[0])
        )
        found = fitting or (found if phrase.words - home.place_words else ())
    return _narrow(found, phrase, situation)


def sources_for(clause: Clause, situation: Situation) -> Devices:
    """Return what to read for a question, taking the model's hint where the words name nothing."""
    home = situation.home
    if found := subjects(clause, situation):
        return found
    if names_something_missing(clause, situation):
        return ()
    hint = next(iter(clause.texts), "")
    hinted = Clause(clause.mood, target=read_phrase(spelled(hint), home))
    found = subjects(hinted, situation) if hint else ()
    if _OWN_AFFAIRS.match(clause.said) and all(d.domain in ("calendar", "todo") for d in found):
        return home.of("calendar", "todo")
    return found or (home.of("calendar", "todo") if _OWN_AFFAIRS.match(clause.said) else ())


def is_about_home(clause: Clause, situation: Situation) -> bool:
    """Tell whether only fresh state can answer a question."""
    if _OWN_AFFAIRS.match(clause.said) and situation.home.of("calendar", "todo"):
        return True
    found, phrase = subjects(clause, situation), _phrase(clause, situation)
    if not found:
        return names_something_missing(clause, situation)
    return not phrase.doubtful or any(d.domain in SOURCES or is_named(d, phrase) for d in found)


def names_something_missing(clause: Clause, situation: Situation) -> bool:
    """Tell whether a question asks for the state of a kind of device, or in a room, in vain."""
    phrase = _phrase(clause, situation)
    if not phrase.words:
        return False
    is_placed = bool(phrase.words & situation.home.place_words and phrase.words & KIND_WORDS)
    is_state = bool(_states_asked(clause)) or bool(re.search(r"\b(in|on) the ", clause.said))
    return (is_placed or is_state) and not _OWN_AFFAIRS.match(clause.said)


def label_of(clause: Clause, situation: Situation) -> str:
    """Return a question's words for its subject."""
    return _phrase(clause, situation).label


def holds(condition: Clause, situation: Situation) -> bool | None:
    """Tell whether a condition is met, if the state alone says."""
    devices = subjects(condition, situation)
    is_negated = bool(re.search(r"\b(not|isnt|arent|unless|no)\b", condition.said))
    states = _states_asked(condition)
    if not devices or any(state_of(device) in ("unavailable", "unknown") for device in devices):
        return None
    if match := _COMPARISON.search(condition.said):
        if len(devices) > 1 or (value := reading(devices[0])) is None:
            return None
        return (value > float(match[2]) if match[1] else value < float(match[2])) != is_negated
    if len(states) != 1 or devices[0].domain in SOURCES:
        return None
    test = all if re.search(r"\b(all|both)\b", condition.said) else any
    return test(_is(device, states[0]) for device in devices) != is_negated


def answer(clause: Clause, devices: Devices) -> str | None:
    """Return the answer to a question that needs no reasoning."""
    said, states = clause.said, _states_asked(clause)
    if any(device.domain in SOURCES for device in devices):
        return None
    is_yes_no = bool(re.match(r"(is|are|did|do|has|have|was|any)|.*\b(if|whether)\b", said))
    is_survey = bool(re.match(r".*\b(how many|which|what|whats|who|whos)\b", said))
    if len(states) == 1 and (is_yes_no or is_survey) and not re.search(r"\b(not|why|long)\b", said):
        if len(devices) > 1 or is_yes_no or "how many" in said:
            return _survey(said, devices, states[0], is_yes_no=is_yes_no and not is_survey)
    if "how many" in said and not states and clause.target.plurals & devices[0].own_words:
        return f"There {'is' if len(devices) == 1 else 'are'} {len(devices)}: {listed(devices)}."
    if len(devices) <= _MOST_SPOKEN and (_PLAIN.match(said) or states):
        if not re.search(r"\b(\w+est|than|average|total|difference|why)\b", said):
            return " ".join(f"{describe(device)}." for device in devices)
    return None


def _survey(said: str, devices: Devices, state: str, *, is_yes_no: bool) -> str:
    matched = tuple(device for device in devices if _is(device, state))
    others = tuple(device for device in devices if device not in matched)
    if len(devices) == 1 and is_yes_no:
        return f"{'Yes' if matched else 'No'}, {describe(devices[0], brief=True)}."
    if not matched:
        return f"No, none is {state}." if is_yes_no else f"None is {state}."
    if is_yes_no and others and not re.search(r"\b(any\w*|a|something|there|leave|left)\b", said):
        return f"No, {listed(others)} {'is' if len(others) == 1 else 'are'} not {state}."
    sentence = f"{listed(matched)} {'is' if len(matched) == 1 else 'are'} {state}."
    if "how many" in said:
        return f"{len(matched)}: {sentence}"
    return f"Yes, {sentence}" if is_yes_no else sentence


def _is(device: Device, state: str) -> bool:
    return state_of(device) in _STATES[state][0]


def _can_be(device: Device, state: str) -> bool:
    return device.domain != "binary_sensor" or state_of(device) in ("open", "closed")


def _states_asked(clause: Clause) -> list[str]:
    if deed := _DEED.match(clause.said):
        return [_DEEDS.get(deed[1], deed[1])]
    said = re.sub(r"\b(turn|switch|turned|switched|leave|left) (on|off) ", r"\2 , ", clause.said)
    said = re.sub(r"\b(my|the|at|from|this) home\b|\bon (?=\S*(#|_)|upstairs|downstairs)", "", said)
    return list(dict.fromkeys(match[1] for match in _STATE.finditer(said)))


def _phrase(clause: Clause, situation: Situation) -> Phrase:
    """Read a question's subject without the state that it asks about."""
    if not clause.said or not clause.said.isascii() or clause.verb == "check":
        return clause.target
    said = _COMPARISON.sub(",", _DEED.sub("", clause.said))
    said = _NOISE.sub(lambda m: m[0] if terms(m[0]) <= situation.home.name_words else ",", said)
    said = _STATE.sub(",", said)
    phrase = read_phrase(said.split(), situation.home)
    if not phrase.words and clause.target.words and not _states_asked(clause):
        return clause.target
    return replace(phrase, words=phrase.words)


def _narrow(found: Devices, phrase: Phrase, situation: Situation) -> Devices:
    things = phrase.words - situation.home.place_words
    is_wide = phrase.every or bool(phrase.plurals & things)
    if phrase.here or (not is_wide and phrase.words and phrase.words <= KIND_WORDS):
        found = prefer(found, lambda device: situation.area and device.area == situation.area)
    if "outside" not in phrase.words and not phrase.words & terms("thermostat target"):
        found = prefer(found, lambda device: device.domain != "weather")
    found = best(found, lambda device: len(things & device.own_words))
    if not is_wide and things:
        found = by_name(found, phrase) or found
        # A lock and its battery sensor share their words; so do a level and its "low" flag.
        fewest = best(found, lambda device: -len(terms(device.name) - device.place_words - things))
        found = fewest if len({device.domain for device in found}) > 1 else found
        found = prefer(found, lambda device: device.domain != "binary_sensor")
    return found
