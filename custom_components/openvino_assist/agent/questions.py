"""Works out what an English question is about."""

import re

from .clauses import Clause, Phrase
from .facts import reading, state_of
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
STATES = {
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
_LEVELS = terms("bright brightness color colour loud volume speed position")
_DEEDS = {"lock": "locked", "unlock": "unlocked", "close": "closed"}
_STATE = re.compile(rf"\b({'|'.join(STATES)})\b(?! (the|my|our|a)\b)")
_DEED = re.compile(r"^(?:did|have|has) \S+ (?:remember to )?(lock|unlock|close|open|shut)(?:ed)?\b")
_NOISE = re.compile(
    r"^(according to|tell me|show me|let me know|check|see|read|list|do you know)\b"
    r"|\b(turned|switched|turn|leave|left(?! (?:\S+ )?(?:light|lamp|blind))"
    r"|set|get|got|know|see|going|doing|"
    r"using|used|use|left$|remaining|detect\S*|say|says|look|looks"
    r"|whether|anything|wheres|hows|isnt|arent|\w+ly)\b"
)
COMPARISON = re.compile(
    r"\b(?:(above|over|more than|higher than|warmer than|hotter than)"
    r"|below|under|less than|lower than|colder than) (-?\d+(?:\.\d+)?)"
)
_OWN_AFFAIRS = re.compile(
    r"^(?!how (do|can|would|should|to)\b|what (can|should) )"
    r".*\b((do|am|are|have|will) (i|we)|is (anyone|anybody|someone|my)|whens my"
    r"|who( is|s) \S+ing|(i|we) (have|need))\b"
)
_SOURCE_WORDS = {
    "todo": KINDS["todo"][0] | SHOPPING | TASKS,
    "calendar": KINDS["calendar"][0] | KINDS["calendar"][1],
    "weather": terms(
        "weather forecast rain raining rainy sunny cloudy snow snowing windy storm umbrella jacket"
    ),
}
_ELSEWHERE = re.compile(r"\b(in|on) (?!the|my|\w+day)|^(why|how (do|does)|what (causes|makes))\b")


def subjects(clause: Clause, situation: Situation) -> Devices:
    """Return what a question is about, going by its own words."""
    home, phrase = situation.home, _phrase(clause, situation)
    if sources := _sources_named(clause, situation):
        return sources
    states = states_asked(clause)
    if phrase.pronoun and not phrase.required - _LEVELS and not phrase.here:
        recent = matching(
            phrase, (d for d in home.devices if d.entity_id in situation.recent), home
        )
        if recent or not phrase.words:
            return recent
    if not phrase.words and (phrase.required or not states):
        return ()
    found = matching(phrase, home.devices, home) or _beside(phrase, situation)
    if states:
        fitting = tuple(device for device in found if _can_be(device, states[0]))
        found = fitting or (found if phrase.words - home.place_words else ())
    if COMPARISON.search(clause.said):
        found = prefer(found, lambda device: reading(device) is not None)
    return _narrow(found, phrase, situation)


def _beside(phrase: Phrase, situation: Situation) -> Devices:
    """Find "the battery of the lock" as a sensor that is named after a lock."""
    home = situation.home
    return tuple(
        sensor
        for sensor in home.of("sensor", "binary_sensor")
        if (rest := phrase.required - sensor.words) < phrase.required
        and any(rest <= d.words and terms(d.name) < terms(sensor.name) for d in home.devices)
    )


def _sources_named(clause: Clause, situation: Situation) -> Devices:
    """Return the lists, calendars or weather that a word calls for, whatever else is said."""
    words, home = clause.target.words, situation.home
    if _ELSEWHERE.search(clause.said) and not clause.target.required <= home.words:
        words -= _SOURCE_WORDS["weather"]
    for domain, calls in _SOURCE_WORDS.items():
        sources = home.of(domain)
        is_device = domain == "weather" and (
            words & home.place_words - {"outside"} or "sensor" in words
        )
        if words & calls and sources and not is_device:
            return best(sources, lambda source: len(words & source.words))
    return ()


def sources_for(clause: Clause, situation: Situation) -> Devices:
    """Return what to read for a question, taking the model's hint where the words name nothing."""
    home = situation.home
    found = subjects(clause, situation)
    if _OWN_AFFAIRS.match(clause.said) and found and not _is_wholly_about(found, clause, situation):
        found = ()
    if found:
        return found
    if names_something_missing(clause, situation):
        return ()
    hint = next(iter(clause.texts), "")
    hinted = Clause(clause.mood, target=read_phrase(spelled(hint), home))
    found = subjects(hinted, situation) if hint else ()
    if _OWN_AFFAIRS.match(clause.said) and not any(d.domain == "weather" for d in found):
        is_shopping = re.search(r"\b(buy|shop|shopping|store)\b", clause.said)
        lists = prefer(home.of("todo"), lambda device: device.words & SHOPPING)
        return lists if is_shopping and lists else home.of("calendar", "todo")
    return found


def is_about_home(clause: Clause, situation: Situation) -> bool:
    """Tell whether only fresh state can answer a question."""
    if _OWN_AFFAIRS.match(clause.said) and situation.home.of("calendar", "todo"):
        return True
    if found := subjects(clause, situation):
        return _is_wholly_about(found, clause, situation)
    return names_something_missing(clause, situation)


def _is_wholly_about(found: Devices, clause: Clause, situation: Situation) -> bool:
    """Tell "how bright is the light" from "how far does light travel"."""
    phrase = _phrase(clause, situation)
    return not phrase.doubtful or any(d.domain in SOURCES or is_named(d, phrase) for d in found)


def names_something_missing(clause: Clause, situation: Situation) -> bool:
    """Tell whether a question asks for the state of a kind of device, or in a room, in vain."""
    phrase = _phrase(clause, situation)
    if not phrase.words:
        return bool(phrase.required and states_asked(clause)) and "the" in clause.said.split()
    is_placed = bool(phrase.words & situation.home.place_words and phrase.words & KIND_WORDS)
    is_state = bool(states_asked(clause)) or bool(re.search(r"\b(in|on) the ", clause.said))
    return (is_placed or is_state) and not _OWN_AFFAIRS.match(clause.said)


def ask_again(question: Clause, target: Phrase) -> str:
    """Return a question like an earlier one, about another subject."""
    subject, states = " ".join(sorted(target.words)), states_asked(question)
    return f"is {subject} {states[0]}" if states else f"what is {subject}"


def label_of(clause: Clause, situation: Situation) -> str:
    """Return a question's words for its subject."""
    return _phrase(clause, situation).label


def _can_be(device: Device, state: str) -> bool:
    is_contact = state_of(device) in ("open", "closed")
    return device.domain in STATES[state][1] and (device.domain != "binary_sensor" or is_contact)


def states_asked(clause: Clause) -> list[str]:
    """Return the states that a question names."""
    if deed := _DEED.match(clause.said):
        return [_DEEDS.get(deed[1], deed[1])]
    said = re.sub(r"\b(turn|switch|turned|switched|leave|left) (on|off) ", r"\2 , ", clause.said)
    said = re.sub(r"\b(my|the|at|from|this) home\b|\bon (?=\S*(#|_))", "", said)
    return list(dict.fromkeys(match[1] for match in _STATE.finditer(said)))


def _phrase(clause: Clause, situation: Situation) -> Phrase:
    """Read a question's subject without the state that it asks about."""
    if not clause.said or not clause.said.isascii() or clause.verb == "check":
        return clause.target
    said = COMPARISON.sub(",", _DEED.sub("", clause.said))
    said = _NOISE.sub(lambda m: m[0] if terms(m[0]) <= situation.home.name_words else ",", said)
    said = _STATE.sub(",", said)
    phrase = read_phrase(said.split(), situation.home)
    if not phrase.words and clause.target.words and not states_asked(clause):
        return clause.target
    return phrase


def _narrow(found: Devices, phrase: Phrase, situation: Situation) -> Devices:
    things = phrase.words - situation.home.place_words or phrase.words & {"garage"}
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
