"""The verb and the values of an English clause."""

import re
from dataclasses import dataclass

from homeassistant.util.color import COLORS

from .clauses import Phrase, Setting
from .home import Home
from .kinds import SHADING
from .phrases import DETERMINERS, JOINER
from .text import number, stem, word_set


@dataclass(frozen=True)
class Cue:
    """A verb, and the domain that its wording implies."""

    verb: str | None
    kind: str | None = None


def _cues(*rows: tuple[str, str, str | None]) -> dict[str, Cue]:
    return {
        word.replace("-", " "): Cue(verb, kind)
        for words, verb, kind in rows
        for word in words.split()
    }


_VERBS = _cues(
    ("activate enable engage press push trigger power-up fire-up boot-up", "turn_on", None),
    ("illuminate light-up", "turn_on", "light"),
    ("deactivate disable kill extinguish cut shut-down power-down shutdown", "turn_off", None),
    ("open draw-back pull-back extend roll-out", "open", None),
    ("close shut draw retract", "close", None),
    ("lock secure bolt", "lock", "lock"),
    ("unlock unbolt unlatch disengage", "unlock", "lock"),
    ("toggle", "toggle", None),
    ("raise lift increase boost crank bump pump-up up", "turn_up", None),
    ("lower decrease reduce drop", "turn_down", None),
    ("brighten", "turn_up", "light"),
    ("dim darken", "turn_down", "light"),
    ("warm heat", "turn_up", "climate"),
    ("cool", "turn_down", "climate"),
    ("speed-up", "turn_up", "fan"),
    ("slow", "turn_down", "fan"),
    ("start begin run launch execute send-out", "start", None),
    ("stop halt end quit cancel", "stop", None),
    ("pause hold", "pause", None),
    ("play resume unpause continue keep-playing start-playing", "play", "media_player"),
    ("skip next", "next", "media_player"),
    ("previous go-back skip-back rewind replay", "previous", "media_player"),
    ("mute silence", "mute", "media_player"),
    ("unmute", "unmute", "media_player"),
    ("dock return recall park charge", "dock", None),
    ("clean vacuum hoover mop sweep start-cleaning start-vacuuming", "clean", "vacuum"),
    ("mow", "start", "lawn_mower"),
    ("water irrigate", "open", "valve"),
)
_CARRIERS = word_set(
    "turn switch flip flick put power set change adjust make bring move get roll pull send go "
    "take give have tell pop shut slide"
)
_PARTICLES = _cues(
    ("on", "turn_on", None),
    ("off out", "turn_off", None),
    ("up higher", "turn_up", None),
    ("down lower", "turn_down", None),
    ("brighter lighter", "turn_up", "light"),
    ("dimmer darker dimmed", "turn_down", "light"),
    ("louder", "turn_up", "media_player"),
    ("quieter softer", "turn_down", "media_player"),
    ("warmer hotter", "turn_up", "climate"),
    ("cooler colder", "turn_down", "climate"),
    ("faster", "turn_up", "fan"),
    ("slower", "turn_down", "fan"),
    ("open opened", "open", None),
    ("close closed shut", "close", None),
    ("locked", "lock", "lock"),
    ("unlocked", "unlock", "lock"),
    ("mute muted", "mute", "media_player"),
    ("pause paused", "pause", None),
    ("start started running", "start", None),
    ("stop stopped", "stop", None),
    ("clean", "clean", "vacuum"),
)
# These decide wherever they stand: "play the next song" skips.
_OVERRIDES = (
    (re.compile(r"\b(previous|last|prior) (song|track|episode|1)\b|\bprevious\b"), "previous"),
    (re.compile(r"\b(back (a|1) (song|track)|next (song|track|episode|1))\b"), ""),
    (re.compile(r"\b(to (the |its )?(\w+ )?(base|dock|charger|station)|home$|docked)"), "dock"),
)
_NOUN_VERBS = word_set("water heat vacuum lock hoover")
_HOMING = word_set("send go return get bring take put tell have make dock vacuum robot")
_LEVELS = {
    "half way": 50, "halfway": 50, "half": 50, "3 quarters": 75, "quarter": 25, "full blast": 100,
    "maximum": 100, "max": 100, "full": 100, "highest": 100, "brightest": 100, "high": 100,
    "medium": 50, "low": 25, "minimum": 1, "min": 1, "lowest": 1,
}  # fmt: skip
_WHITES = {"warm white": 2700, "soft white": 3000, "cool white": 5000, "cold white": 6000}
_WHITES |= {"daylight": 6000}
_UNITS = word_set("% ° percent per degree degrees k kelvin celsius fahrenheit c f cent")
_TO = word_set("to at by")


# With one of these words in its target a verb means another: "shut the light", "sound off".
_SENSES = (
    ("open", word_set("light lamp fan tv"), "turn_on"),
    ("close", word_set("light lamp fan tv"), "turn_off"),
    ("turn_on", word_set("lock"), "lock"),
    ("turn_on", word_set("music"), "start"),
    ("turn_on", word_set("sound volume"), "unmute"),
    ("turn_off", word_set("sound volume"), "mute"),
)


def sense_of(verb: str | None, target: Phrase) -> str | None:
    """Return the verb that is meant, given what it is said of."""
    if target.words & {*SHADING, "window"}:
        return verb
    named = {word for name in target.names for word in name}
    for said, things, meant in _SENSES:
        # A Sound Bar and a Child Lock switch are switched like anything else.
        if verb == said and things & (target.words - named if "turn" in said else target.words):
            return meant
    return verb


def is_verb(word: str) -> bool:
    """Tell whether a command can begin with a word."""
    return word in _VERBS or word in _CARRIERS


def plain_form(word: str) -> str:
    """Return the verb in the "closing" of "would you mind closing", or else the word."""
    root = re.sub(r"(ing|ed)$", "", word)
    return next(filter(is_verb, (root, f"{root}e", root[:-1])), word) if root != word else word


def take_cue(words: list[str]) -> tuple[Cue, list[str]]:
    """Return the verb that words ask for, and the other words."""
    if not words:
        return Cue(None), words
    first, rest, said = words[0], words[1:], " ".join(words)
    for pattern, verb in _OVERRIDES:
        if (match := pattern.search(said)) and (verb != "dock" or not _HOMING.isdisjoint(words)):
            left = f"{said[: match.start()]} {said[match.end() :]}".split()
            verb = verb or ("previous" if match[0].startswith("back") else "next")
            cue = Cue(verb, None if verb == "dock" else "media_player")
            return cue, [word for word in left if not is_verb(word) or word in _NOUN_VERBS]
    if len(words) > 1 and (pair := _VERBS.get(f"{first} {words[1]}")):
        return pair, words[2:]
    spot = _particle(words)
    switches = spot is not None and words[spot] in ("on", "off")
    is_noun = first in _NOUN_VERBS and spot is not None and words[spot] != "up"
    is_noun &= DETERMINERS.isdisjoint(rest[:1])
    if first in _VERBS and not is_noun and not (first in _CARRIERS and switches):
        return _VERBS[first], [word for word in rest if word not in _PARTICLES or word == "on"]
    if spot is None:
        return Cue(None), rest if first in _CARRIERS else words
    left = words[first in _CARRIERS : spot] + words[spot + 1 :]
    return _PARTICLES[words[spot]], [word for word in left if word not in _CARRIERS - {"switch"}]


def _particle(words: list[str]) -> int | None:
    """Find the word that carries the verb's sense, passing over prepositions."""
    spots = [spot for spot, word in enumerate(words) if word in _PARTICLES]
    for spot in spots:
        leads_on = words[spot] == "on" and (
            DETERMINERS.intersection(words[spot + 1 : spot + 2]) or spot != spots[-1]
        )
        if not leads_on or (spot == 1 and words[0] in _CARRIERS) or spot == 0:
            return spot
    return None


def take_setting(words: list[str], home: Home) -> tuple[Setting, str, list[str]]:
    """Return the values that words give, the word before the level, and the other words."""
    level, color, kelvin, lead = None, None, None, ""
    rest: list[str] = []
    index = 0
    while index < len(words):
        word, pair = words[index], " ".join(words[index : index + 2])
        before = rest[-1] if rest else ""
        said = next((s for s in (pair, word) if _is_value(s)), word)
        size = len(said.split())
        after = words[index + size] if index + size < len(words) else ""
        describes = stem(after.split(JOINER)[0]) in home.words - {"color", "colour", "brightness"}
        if (value := number(said)) is not None and not _numbers_a_name(before, word, after, home):
            if after in ("k", "kelvin") or value >= 1500:
                kelvin = int(value)
            elif word != "1" or after in _UNITS or before in _TO:
                level, lead = value, before
        elif (said,) in home.spellings and before not in _TO:
            rest.append(said)  # A vacuum called Max.
        elif said in _LEVELS and (not describes or after in ("volume", "speed", "power")):
            level, lead = _LEVELS[said], "to"
        elif said in _WHITES:
            kelvin = _WHITES[said]
        elif said.replace(" ", "") in COLORS and not (describes and before in DETERMINERS):
            color = said
        elif word not in _UNITS or not (level is not None or kelvin):
            rest += said.split()
        index += size
    return Setting(level, color=color, kelvin=kelvin), lead, rest


def _is_value(said: str) -> bool:
    return said in _LEVELS or said in _WHITES or said.replace(" ", "") in COLORS


def _numbers_a_name(before: str, word: str, after: str, home: Home) -> bool:
    """Tell the 2 of "bedroom 2" from that of "volume 2"."""
    if after in _UNITS or before in _TO:
        return False
    numbered = {name[-2] for name in home.spellings if len(name) > 1 and name[-1].isdigit()}
    if stem(before) in numbered and len(word) == 1:
        return True
    return stem(after) in home.words and stem(before) in home.words and len(word) == 1
