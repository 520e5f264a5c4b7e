"""Turns the model's calls into wishes.

The model picks the verb and copies words. Code reads the numbers, units and lengths of time from
the sentence, because a small model converts them wrongly.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....chat import Call
from ...home import VERBS, Target, read_phrase
from ...language import Tokens
from ...language.amounts import Value, durations, value_at, values
from ...language.text import compose
from ...proposal import Wish
from ...situation import Situation
from ...tools import Toolbox
from ..items import items
from ..queries import query_of
from .prompt import SIGNATURES
from .targets import finds, grounded, known_words
from .timing import timed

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
_ON_TIMERS = {
    **dict.fromkeys(("timer", "set", "start", "turn_on"), "timer"),
    **dict.fromkeys(("add", "increase"), "extend_timer"),
    **dict.fromkeys(("decrease", "remove"), "shorten_timer"),
    **dict.fromkeys(("cancel", "stop", "turn_off", "complete"), "cancel_timer"),
    **{verb: f"{verb}_timer" for verb in ("pause", "resume", "check")},
}
# What locking is to a gate that has no lock.
_LOCKING = {"lock": "close", "unlock": "open"}
_LISTS = ("add", "remove", "complete")
_QUOTING = (*_LISTS, "play")
_ADJUSTING = ("set", "increase", "decrease")


def wishes_of(
    calls: Sequence[Call], sentence: str, situation: Situation, toolbox: Toolbox
) -> tuple[Wish, ...]:
    """Return the wishes. If one call can't be read, none counts: half a command is worse."""
    reading = _Reading(compose(sentence), situation, is_single=len(calls) == 1)
    wishes = [
        Wish("tool", text=call.name, arguments=call.arguments)
        if call.name in toolbox.tools
        else reading.wish(call)
        for call in calls
    ]
    if any(wish.verb == "cannot_do" for wish in wishes):
        return (Wish("cannot_do"),)
    wishes = [
        replace(wish, text=text)
        for wish in wishes
        for text in (items(wish.text, situation.language) if wish.verb == "add" else [wish.text])
    ]
    return timed([w for w in wishes if w.verb != "chat"] or wishes[:1], reading.tokens, situation)


class _Reading:
    def __init__(self, sentence: str, situation: Situation, *, is_single: bool) -> None:
        self._sentence, self._is_single, self._memory = sentence, is_single, situation.memory
        self._home, self._language = situation.home, situation.language
        self._skills, self.tokens = situation.skills, self._language.tokens(sentence)
        self._scope = situation.scope

    def wish(self, call: Call) -> Wish:
        """Return the wish of one call."""
        if call.name in self._skills:
            return Wish(call.name)  # The skill reads the sentence by itself.
        verb, rest = _verb(call.name)
        texts = list(_texts(list(call.arguments.values())))
        first, second = (*texts, "", "")[:2]
        if verb in _ON_TIMERS and self._is_for_a_timer(verb, f"{rest} {first} {second}"):
            return self._timer(verb, texts)
        if verb == "set" and second.lower() in _SETTINGS:
            verb, second = _SETTINGS[second.lower()], ""
        if verb == "announce":
            return Wish(verb, text=first)
        if verb == "play" and self._is_all_known(first) and not self._is_title(first):
            return Wish("resume", self._target(f"{first} {second}", "resume"))
        if verb == "play" and self._language.words["next"].at(self._language.tokens(first), 0):
            return Wish("next", self._target(second, verb))
        is_misread = verb in ("turn_on", "turn_off", "start") and self._is_a_question()
        if (verb == "chat" or is_misread) and self._asks_about_the_home():
            return self._question(known_words(self.tokens, self._home))
        if verb in _LISTS and self._is_a_question():
            return self._question("list")
        if verb in _QUOTING:
            return Wish(verb, self._target(second, verb), text=first)
        if verb == "check":
            return self._question(f"{first} {rest if self._is_all_known(rest) else ''}")
        if verb == "cancel":
            verb = "call_off" if self._memory.waiting else "stop"
        if verb not in VERBS:
            return Wish(verb)
        if verb in _ADJUSTING and not second and not self._is_all_known(first):
            first, second = self._parted(first)
        words = first or (rest if self._is_all_known(rest) else "")
        ways = (verb, _LOCKING[verb]) if verb in _LOCKING else ()
        verb = next((way for way in ways if finds(words, way, self._home, self._scope)), verb)
        value = self._value(verb, second)
        verb = "set" if verb in _ADJUSTING and self._is_a_goal(value) else verb
        return Wish(verb, self._target(words, verb), value)

    def _is_a_goal(self, value: Value) -> bool:
        """Tell "down to 19" from "down by 2"."""
        leads = self._language.words["towards"].spans(self.tokens)
        found = (value_at(self.tokens, end, self._language) for _, end, _ in leads)
        return any(goal[1] == value for goal in found if goal)

    def _is_all_known(self, words: str) -> bool:
        return read_phrase(self._language.tokens(words), self._home).is_known

    def _is_title(self, words: str) -> bool:
        """Tell "play Garden Party" from "play the music"."""
        terms = read_phrase(self._language.tokens(words), self._home).terms
        return bool(terms) and not any(e.domain == "media_player" for e in self._home.having(terms))

    def _target(self, words: str, verb: str) -> Target:
        said = self.tokens if self._is_single and verb not in _QUOTING else ()
        target = grounded(words, verb, said, self._home, self._scope)
        # A list or a player that was not said is the model's guess, and the usual one does.
        is_said = self._language.terms(words) & self._language.terms(self._sentence)
        is_guess = verb in _QUOTING and not is_said and not self._is_all_known(words)
        return Target() if is_guess else target

    def _parted(self, words: str) -> tuple[str, str]:
        """Part "lamp to 50%" into its target and its value."""
        words = compose(words)
        tokens = self._language.tokens(words)
        for spot, token in enumerate(tokens):
            if (found := value_at(tokens, spot, self._language)) and found[0] == len(tokens):
                return words[: token.start], words[token.start :]
        return words, ""

    def _value(self, verb: str, text: str) -> Value:
        """Return the value as the sentence has it, with its unit."""
        language, home = self._language, self._home
        said = values(self._without_lengths(), language)
        given = next(iter(values(language.tokens(text), language)), Value())
        if given.level is not None or given.kelvin:
            number = given.kelvin or given.level
            if same := [value for value in said if number in (value.level, value.kelvin)]:
                return same[-1]
        elif given or (text and verb == "set" and not said):
            return given or Value(mode=text.lower())
        unnamed = [t for t in self._without_lengths() if language.term(t) not in home.vocabulary]
        spare = values(unnamed, language)
        if (
            self._is_single
            and len(spare) == 1
            and verb in (*_ADJUSTING, "turn_on", "open", "close")
        ):
            return spare[0] if verb in _ADJUSTING or spare[0].unit or spare[0].color else Value()
        return given if verb == "set" else Value()

    def _without_lengths(self) -> Tokens:
        spans = durations(self.tokens, self._language)
        inside = {spot for start, end, _ in spans for spot in range(start, end)}
        return [token for spot, token in enumerate(self.tokens) if spot not in inside]

    def _question(self, words: str) -> Wish:
        language = self._language
        tokens = language.content(language.tokens(words))
        for verb in ("time", "date"):
            if tokens and not language.without(tokens, verb):
                return Wish(verb if self._has_only_common_words() else "cannot_tell")
        target = self._target(words, "check")
        phrase = read_phrase(language.tokens(target.words or words), self._home)
        if phrase.unknown and not phrase.terms:
            return Wish("chat")  # It is about the world, not the home.
        agendas = self._home.of("todo", "calendar")
        is_guessed = phrase.terms and not phrase.terms & language.terms(self._sentence)
        if is_guessed and set(self._home.having(phrase.terms)) & set(agendas):
            # Whether the answer is on a list or in a calendar, the model can't know.
            target = Target(among=tuple(entity.entity_id for entity in agendas), every=True)
        elif language.has("reasoning", self.tokens):  # A comparison needs all of its kind.
            target = Target(f"all {target.words}")
        return Wish("check", target, query=query_of(self.tokens, language))

    def _is_a_question(self) -> bool:
        language = self._language
        begins_so = language.words["questions"].at(language.without(self.tokens, "courtesies"), 0)
        return bool(begins_so) and not language.has("requests", self.tokens)

    def _has_only_common_words(self) -> bool:
        """Tell that a sentence names nothing from outside the home, such as another city."""
        language = self._language
        unknown = language.without(
            read_phrase(self.tokens, self._home).unknown, "courtesies", "questions", "time", "date"
        )
        return all(token.word in language.command_words for token in unknown)

    def _asks_about_the_home(self) -> bool:
        """Tell a question that has only the home's words. The model would guess its answer."""
        language, said = self._language, read_phrase(self.tokens, self._home)
        return (
            bool(said.terms - self._home.place_terms)
            and self._has_only_common_words()
            and language.asks(self._sentence)
            and not language.has("hearsay", self.tokens)
            and finds(known_words(self.tokens, self._home), "check", self._home, self._scope)
        )

    def _is_for_a_timer(self, verb: str, words: str) -> bool:
        language = self._language
        tokens = language.tokens(words)
        is_only_a_length = any(durations(tokens, language)) and verb not in ("play", "turn_on")
        was_timer = any("timer" in wish.verb for wish in self._memory.wishes)
        is_said = language.has("timer", self.tokens) and (
            self._is_single or language.has("timer", tokens)
        )
        return verb == "timer" or is_said or (is_only_a_length and was_timer)

    def _timer(self, verb: str, texts: Sequence[str]) -> Wish:
        language = self._language
        said = [seconds for _, _, seconds in durations(self.tokens, language)]
        given = [s for text in texts for _, _, s in durations(language.tokens(text), language)]
        seconds = said[0] if len(said) == 1 and self._is_single else next(iter(given), 0)
        tokens = language.tokens(" ".join(texts))
        rest = language.durations.remove(language.without(tokens, "timer", "all", "fillers"))
        spoken = {token.word for token in self.tokens if token.value is None}
        names = [token.word for token in rest if token.word in spoken]
        action = _ON_TIMERS[verb]
        if action == "shorten_timer" and not seconds:
            action = "cancel_timer"
        if action == "cancel_timer" and language.has("all", self.tokens):
            return Wish("cannot_do" if language.has("except", self.tokens) else "cancel_timers")
        is_named = action != "check_timer" or language.has("timer", tokens)
        is_length = any(durations(tokens, language)) and len(texts) == 1
        name = " ".join(names) if is_named and not is_length else ""
        return Wish(action, text=name, duration=seconds if said or not language.has_file else 0)


def _verb(name: str) -> tuple[str, str]:
    """Return the verb that a function's name begins with, and the words that follow it."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower().split("_")
    for size in (2, 1):
        if verb := _VERBS.get("_".join(words[:size])):
            return verb, " ".join(words[size:])
    return "cannot_do", ""


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _texts(item)
    else:
        yield "" if value is None else str(value)
