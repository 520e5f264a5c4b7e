"""Turns the model's calls into wishes. The model picks the verb and copies words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ....chat import Call
from ...home import VERBS
from ...proposal import Wish
from ...situation import Situation
from ...tools import Toolbox
from ..parts import items
from .prompt import SIGNATURES
from .questions import asks_about_the_home, is_a_question, question
from .targets import Heard
from .timing import is_for_a_timer, timed, timer
from .values import ADJUSTING, is_a_goal, target_and_value, value_of

# The verbs that models write unprompted, by what they mean.
_MEANINGS = {
    "turn_on": "on switch_on power_on activate enable light illuminate",
    "turn_off": "off switch_off power_off shut_off shut_down deactivate disable kill",
    "close": "shut",
    "set": "change adjust turn color colour",
    "increase": "raise brighten turn_up volume_up warm heat",
    "decrease": "lower reduce dim darken turn_down volume_down cool",
    "start": "run make brew begin water mow",
    "clean": "vacuum sweep hoover",
    "dock": "return go_home send_home charge",
    "resume": "unpause continue",
    "next": "skip",
    "previous": "back go_back rewind",
    "mute": "silence",
    "add": "put buy",
    "remove": "delete",
    "complete": "check_off cross_off tick finish mark",
    "timer": "set_timer start_timer remind wake",
    "announce": "broadcast",
    "check": "get is read list show find count query status what weather",
}
_VERBS = {name: name for name in (*VERBS, *SIGNATURES)}
_VERBS |= {name: verb for verb, names in _MEANINGS.items() for name in names.split()}
# What `set` means when its value is one of these.
_SETTINGS = {"on": "turn_on", "off": "turn_off", "open": "open", "closed": "close"}
_SETTINGS |= {"locked": "lock", "unlocked": "unlock", "muted": "mute"}
_SETTINGS |= dict.fromkeys(("up", "higher", "bright", "brighter", "louder", "warmer"), "increase")
_SETTINGS |= dict.fromkeys(("down", "lower", "dim", "dimmer", "quieter", "cooler"), "decrease")
# What locking is to a gate that has no lock.
_LOCKING = {"lock": "close", "unlock": "open"}
_LISTS = ("add", "remove", "complete")


def wishes_of(
    calls: Sequence[Call], sentence: str, situation: Situation, toolbox: Toolbox
) -> tuple[Wish, ...]:
    """Return the wishes. If one call can't be read, none counts: half a command is worse."""
    heard = Heard(sentence, situation, is_single=len(calls) == 1)
    wishes = [_wish(call, heard, toolbox) for call in calls]
    if any(wish.verb == "cannot_do" for wish in wishes):
        return (Wish("cannot_do"),)
    wishes = [
        replace(wish, text=text)
        for wish in wishes
        for text in (items(wish.text, situation.language) if wish.verb == "add" else [wish.text])
    ]
    return timed([w for w in wishes if w.verb != "chat"] or wishes[:1], heard)


def _wish(call: Call, heard: Heard, toolbox: Toolbox) -> Wish:
    if call.name in toolbox.tools:
        return Wish("tool", text=call.name, arguments=call.arguments)
    if call.name in heard.situation.skills:
        return Wish(call.name)  # The skill reads the sentence by itself.
    verb, rest = _verb(call.name)
    texts = _texts(list(call.arguments.values()))
    first, second = (*texts, "", "")[:2]
    if is_for_a_timer(verb, f"{rest} {first} {second}", heard):
        return timer(verb, texts, heard)
    if verb == "set" and second.lower() in _SETTINGS:
        verb, second = _SETTINGS[second.lower()], ""
    if verb == "cancel":
        verb = "call_off" if heard.situation.memory.waiting else "stop"
    is_misread = verb in ("turn_on", "turn_off", "start") and is_a_question(heard)
    if (verb == "chat" or is_misread) and asks_about_the_home(heard):
        return question(heard.known_words, heard)
    named = rest if heard.read(rest).is_known else ""
    if verb == "check":
        return question(f"{first} {named}", heard)
    if verb in _LISTS:
        is_asked = is_a_question(heard)
        return question("list", heard) if is_asked else Wish(verb, heard.holder(second), text=first)
    if verb == "play":
        return _playing(first, second, heard)
    if verb in ADJUSTING and not second and not heard.read(first).is_known:
        first, second = target_and_value(first, heard)
    if verb in VERBS:
        return _command(verb, first or named, second, heard)
    return Wish(verb, text=first if verb == "announce" else "")


def _playing(title: str, player: str, heard: Heard) -> Wish:
    """Tell "play Garden Party" from "play the music" and "play the next one"."""
    phrase, language = heard.read(title), heard.language
    players = (e for e in heard.home.having(phrase.terms) if e.domain == "media_player")
    if phrase.is_known and (not phrase.terms or any(players)):
        return Wish("resume", heard.target(f"{title} {player}", "resume"))
    if language.begins("next", language.tokens(title)):
        return Wish("next", heard.holder(player))
    return Wish("play", heard.holder(player), text=title)


def _command(verb: str, words: str, amount: str, heard: Heard) -> Wish:
    if verb in _LOCKING and not heard.finds(words, verb) and heard.finds(words, _LOCKING[verb]):
        verb = _LOCKING[verb]
    value = value_of(amount, verb, heard)
    verb = "set" if verb in ADJUSTING and is_a_goal(value, heard) else verb
    return Wish(verb, heard.target(words, verb), value)


def _verb(name: str) -> tuple[str, str]:
    """Return the verb that a function's name begins with, and the words that follow it."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower().split("_")
    for size in (2, 1):
        if verb := _VERBS.get("_".join(words[:size])):
            return verb, " ".join(words[size:])
    return "cannot_do", ""


def _texts(value: object) -> list[str]:
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    return ["" if value is None else str(value)]
