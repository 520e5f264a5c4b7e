"""Reads one piece of an English sentence: its mood, verb, values, times and target."""

import re
from dataclasses import replace

from .clauses import Clause, Mood, Phrase, Setting
from .cues import is_verb, sense_of, take_cue, take_setting
from .home import Home
from .moods import AS_FOUND, DESIRE, NEGATION, SLIGHTLY, STATEMENT, WISHES
from .phrases import JOINER, read_phrase
from .text import seconds

_UP_AND_DOWN = ("turn_up", "turn_down")
_ENDING = ("turn_off", "close", "lock", "pause", "stop")
_PLAYBACK = ("pause", "next", "previous", "mute", "unmute")
_TINTS = {"turn_up": 2700, "turn_down": 5000}


def read_piece(words: list[str], home: Home, *, asks: bool) -> Clause:
    """Return the clause of words that are no plain question and hold no free text."""
    said = " ".join(words)
    desire = DESIRE.search(said)
    words = _without(desire, said) if desire else words
    is_command = bool(words) and is_verb(words[0]) and not STATEMENT.match(" ".join(words))
    if not is_command and not asks and (wish := _wish(said, home)):
        return wish
    if negation := NEGATION.search(said):
        rest = take_cue(said[negation.end() :].split())[1]
        return Clause(Mood.NEGATED, said, target=read_phrase(rest, home))
    clause = _command(said, words, home)
    if STATEMENT.match(said) and not desire:
        mood = Mood.QUESTION if asks else Mood.STATEMENT
    elif asks and not is_command:
        mood = Mood.QUESTION
    elif clause.verb and (is_command or not (desire and desire[0].endswith("to"))):
        # "The door should be open" may as well be a guess.
        is_guess = desire and desire[0].endswith(" be") and clause.verb in ("open", "unlock")
        mood = Mood.UNCLEAR if is_guess else Mood.COMMAND
    else:
        mood = Mood.STATEMENT if desire else Mood.UNCLEAR
    return replace(clause, mood=mood)


def _without(match: re.Match[str], said: str) -> list[str]:
    return f"{said[: match.start()]} {said[match.end() :]}".split()


def _command(said: str, words: list[str], home: Home) -> Clause:
    """Read words as if they were a command."""
    if as_found := AS_FOUND.search(" ".join(words)):
        words = _without(as_found, as_found.string)
    words, delay, duration = _take_times(words)
    cue, rest = take_cue(words)
    setting, lead, rest = take_setting(rest, home)
    verb = cue.verb or ("set" if setting or words[:1] in (["set"], ["change"]) else None)
    rest = " ".join(rest).replace("all the way", "").split()
    if not verb and rest[1:2] in (["the"], ["my"], ["some"]) and JOINER not in rest[0]:
        rest = rest[rest[0] not in home.words :]  # A verb that only the model knows.
    target = read_phrase(rest, home)
    if verb in _PLAYBACK and not target.words and len(words) == 2:
        target = Phrase()  # "Pause Spotify" names what is playing, not a player.
    if as_found and verb in _ENDING:
        target = replace(target, every=True)
    kind = cue.kind or ("climate" if re.search(r"°|\bdegrees?\b", said) else None)
    clause = Clause(Mood.COMMAND, said, sense_of(verb, target), target, kind, setting)
    return replace(_measured(clause, lead), duration=duration, delay=delay)


def _measured(clause: Clause, lead: str) -> Clause:
    """Settle what a level counts from, given the word that leads to it."""
    said, verb, setting = clause.said, clause.verb, clause.setting
    if setting.level is not None:
        is_level = lead in ("to", "at")
        if verb in _UP_AND_DOWN:
            is_level |= said.startswith("dim ") and lead != "by"
            return replace(clause, setting=replace(setting, relative=not is_level))
        if verb == "close" and (not is_level or re.search(r"(%|percent) (closed|shut)", said)):
            return replace(clause, setting=replace(setting, level=100 - setting.level))
    elif verb in _UP_AND_DOWN and clause.kind == "climate" and "light" in clause.target.words:
        return replace(clause, verb="set", kind="light", setting=Setting(kelvin=_TINTS[verb]))
    elif verb in _UP_AND_DOWN and "all the way" in said:
        return replace(clause, setting=replace(setting, level=100 if verb == "turn_up" else 0))
    elif verb in ("open", "close") and SLIGHTLY.search(said):
        verb = "turn_up" if verb == "open" else "turn_down"
        return replace(clause, verb=verb, kind="cover", setting=Setting(relative=True))
    elif verb in _UP_AND_DOWN and SLIGHTLY.search(said):
        return replace(clause, setting=replace(setting, relative=True))
    return clause


def _wish(said: str, home: Home) -> Clause | None:
    """Read a complaint, keeping only the words for the place and the device."""
    if "outside" in said.split():
        return None
    for pattern, cue in WISHES:
        if (match := pattern.search(said)) and not NEGATION.search(
            " ".join(rest := _without(match, said))
        ):
            target = replace(read_phrase(rest, home), doubtful=frozenset(), pronoun=False)
            return Clause(Mood.WISH, said, cue.verb, _placed(target, rest, home), cue.kind)
    return None


def _placed(target: Phrase, words: list[str], home: Home) -> Phrase:
    """Require a room that is named, known or not, and no other word of a complaint."""
    place = re.search(r"\b(in|on) (the|my) .*", " ".join(words))
    required = read_phrase(place[0].split(), home).required if place else frozenset()
    return replace(target, required=required | target.required & target.words)


def _take_times(words: list[str]) -> tuple[list[str], int, int | None]:
    """Return the words without "in a minute" and "for an hour", and those two lengths."""
    rest: list[str] = []
    delay, duration = 0, None
    for word in words:
        if (length := seconds(word)) is None:
            rest.append(word)
            continue
        while rest and rest[-1] in ("about", "around", "like", "another"):
            rest.pop()
        lead = rest.pop() if rest and rest[-1] in ("in", "after", "for", "wait") else ""
        if lead == "for" and rest[-1:] != ["wait"]:
            duration = length if length > 1 else None  # "For a second" means until further notice.
        else:
            delay = length
    return rest, delay, duration
