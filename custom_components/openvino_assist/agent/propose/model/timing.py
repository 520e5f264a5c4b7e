"""Reads the lengths of time in a sentence: a timer's, or a command's "in" or "for ten minutes"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...home import VERBS
from ...language import Language, Tokens
from ...language.amounts import durations
from ...language.text import spaced
from ...proposal import UNREADABLE, Wish
from .targets import Heard

# How far before its unit "for" stands in "for a few minutes".
_VAGUE_WORDS = 4
_COMMANDS = {*VERBS, "announce"} - {"check"}
_ON_TIMERS = {
    **dict.fromkeys(("timer", "set", "start", "turn_on"), "timer"),
    **dict.fromkeys(("add", "increase"), "extend_timer"),
    **dict.fromkeys(("decrease", "remove"), "shorten_timer"),
    **dict.fromkeys(("cancel", "stop", "turn_off", "complete"), "cancel_timer"),
    **{verb: f"{verb}_timer" for verb in ("pause", "resume", "check")},
}


def is_for_a_timer(verb: str, words: str, heard: Heard) -> bool:
    """Tell whether a call names a timer, or gives a length of time just after one was set."""
    language, tokens = heard.language, heard.language.tokens(words)
    is_length = any(durations(tokens, language)) and verb != "turn_on"
    was_timer = any("timer" in wish.verb for wish in heard.situation.memory.wishes)
    is_its_own = heard.is_single or language.has("timer", tokens)
    is_said = is_its_own and language.has("timer", heard.tokens)
    return verb in _ON_TIMERS and (verb == "timer" or is_said or (is_length and was_timer))


def timer(verb: str, texts: Sequence[str], heard: Heard) -> Wish:
    """Return the wish of a call that is for a timer."""
    language, tokens = heard.language, heard.language.tokens(", ".join(texts))
    said = [seconds for _, _, seconds in durations(heard.tokens, language)]
    given = [seconds for _, _, seconds in durations(tokens, language)]
    seconds = said[0] if len(said) == 1 and heard.is_single else next(iter(given), 0)
    action = _ON_TIMERS[verb]
    if action == "shorten_timer" and not seconds:
        action = "cancel_timer"
    if action == "cancel_timer" and language.has("all", heard.tokens):
        return Wish("cannot_do" if language.has("except", heard.tokens) else "cancel_timers")
    rest = language.durations.remove(language.without(tokens, "timer", "all", "fillers"))
    spoken = {token.word for token in heard.tokens if token.value is None}
    is_named = action != "check_timer" or language.has("timer", tokens)
    is_length = given and len(texts) == 1
    name = spaced(t for t in rest if t.word in spoken) if is_named and not is_length else ""
    return Wish(action, text=name, duration=seconds if said or not language.has_file else 0)


def timed(wishes: Sequence[Wish], heard: Heard) -> tuple[Wish, ...]:
    """Return wishes with their times. A length inside a title or an item is none."""
    language, tokens, result = heard.language, heard.tokens, list(wishes)
    if any("timer" in wish.verb for wish in wishes):
        return tuple(wishes)
    quoted = language.terms(*(wish.text for wish in wishes if wish.verb != "tool"))
    for start, end, seconds in _lengths(tokens, language):
        if language.term(tokens[end - 1]) in quoted:
            continue
        if any(after == start for _, after, _ in language.words["clock"].spans(tokens)):
            return (Wish("not_then"),)
        marks = language.words["delay"].spans(tokens[:start])
        is_delay = any(start - 1 <= after <= start for _, after, _ in marks)
        if is_delay and any(wish.verb == "tool" and not wish.arguments for wish in wishes):
            return (Wish("not_then"),)  # A tool's call can't be stored.
        verb = _last_verb(wishes, tokens[:start], language)
        for spot, wish in enumerate(result):
            if wish.verb in _COMMANDS and verb in ("", wish.verb):
                times = (seconds, wish.duration) if is_delay else (wish.delay, seconds)
                result[spot] = replace(wish, delay=times[0], duration=times[1])
    return tuple(result)


def _lengths(tokens: Tokens, language: Language) -> Iterator[tuple[int, int, int]]:
    """Yield the lengths of time, or else the one that has a unit and no amount."""
    if found := list(durations(tokens, language)):
        yield from found
        return
    marks = [span for name in ("delay", "during") for span in language.words[name].spans(tokens)]
    for _, end, _ in language.words["vague_lengths"].spans(tokens):
        if starts := [after for _, after, _ in marks if 0 < end - after <= _VAGUE_WORDS]:
            yield max(starts), end, UNREADABLE


def _last_verb(wishes: Sequence[Wish], before: Tokens, language: Language) -> str:
    """Return the verb of the wish whose target was said last, if any was."""
    for token in reversed(language.content(before)):
        for wish in reversed(wishes):
            if language.term(token) in language.terms(wish.target.words):
                return wish.verb
    return ""
