"""Turns an utterance into what a recogniser gives the parser, in some context."""

import random
from dataclasses import replace
from itertools import pairwise

from training.language import language
from training.table import table
from training.utterance import Request, Utterance, Word, words_of

_PUNCTUATION = frozenset(',.?!;:¿¡…"«»„“”—–')
_ASSISTANTS = ("jarvis", "hey jarvis", "nabu", "okay nabu", "alexa", "olly", "computer", "mycroft")
_QUESTIONS = (
    *("check", "progress", "weather", "time", "date", "history", "energy", "people", "read_list"),
    *("now_playing", "schedule_list", "agenda", "recall", "sum", "convert", "count_days"),
    *("abilities", "knowledge", "live", "medical"),
)
# After these a sentence may well be over, so it is cut inside them and not before.
_OPTIONAL_SLOTS = ("place", "time", "length", "until", "drop")


def any_context(rng: random.Random, needed: bool) -> str:
    """Return a context for an utterance that has none of its own."""
    if not needed and rng.random() < 0.55:
        return ""
    how = "after" if needed or rng.random() < 0.75 else "asked"
    return rng.choice([context for context in table().contexts if context.startswith(how)])


def cut_short(utterance: Utterance, rng: random.Random) -> None:
    """Break an utterance off, mostly before or inside a span, if it has a place for that."""
    last = rng.randrange(len(utterance.requests))
    words = utterance.requests[last].words
    places = [
        at
        for at, word in enumerate(words)
        if at and word.slot and (word.continues or word.slot not in _OPTIONAL_SLOTS)
    ]
    if not places or rng.random() < 0.15:
        first_span = next((at for at, word in enumerate(words) if word.slot), len(words) - 1)
        places = list(range(1, min(first_span, 5)))
    if not places:
        return
    at = rng.choice(places)
    for word in reversed(words[:at]):  # Half a name is no name.
        if not word.mark or word.mark != words[at].mark:
            break
        word.mark = ""
    del words[at:], utterance.requests[last + 1 :]
    utterance.finished = False


def hear(utterance: Utterance, code: str, rng: random.Random) -> None:
    """Give an utterance the habits of speakers and recognisers."""
    requests = utterance.requests
    chance = rng.random()
    if chance < 0.05:
        _interrupt(rng.choice(requests), rng.choice(language(code).hesitations), rng)
    elif chance < 0.1:
        _interrupt(rng.choice(requests), rng.choice(",,,."), rng)
    elif chance < 0.13:
        _repeat(rng.choice(requests), rng)
    elif chance < 0.17:
        _misspell(rng.choice(utterance.words), rng)
    if requests[0].intent != "overheard" and rng.random() < 0.06:
        requests[0].words[:0] = words_of(rng.choice(_ASSISTANTS) + rng.choice(("", ",")))
    if rng.random() < 0.5:
        for request in requests:
            _unpunctuate(request)
    else:
        _punctuate(utterance, code, rng)


def _interrupt(request: Request, text: str, rng: random.Random) -> None:
    words = request.words
    at = rng.randrange(len(words))
    if (words[at].mark and words[at].continues) or (at == 0 and text in _PUNCTUATION):
        return
    slot = words[at].slot if words[at].continues else ""
    words.insert(at, Word(text, slot, maybe=words[at].maybe and ("", *words[at].maybe)))


def _repeat(request: Request, rng: random.Random) -> None:
    at = rng.randrange(len(request.words))
    word = request.words[at]
    if word.text.isalpha() and not word.mark and word.slot not in ("value", "time", "length"):
        request.words.insert(at + 1, replace(word, begins=False))


def _misspell(word: Word, rng: random.Random) -> None:
    text = word.text
    if len(text) > 4 and text.isalpha() and not word.mark:
        at = rng.randrange(1, len(text))
        instead = rng.choice(("", text[at] * 2, rng.choice(text)))
        word.text = text[:at] + instead + text[at + 1 :]


def _unpunctuate(request: Request) -> None:
    words = request.words
    kept = []
    for at, word in enumerate(words):
        if word.text not in _PUNCTUATION or _joins_digits(words, at):
            kept.append(word)
        elif word.begins and at + 1 < len(words) and words[at + 1].continues:
            words[at + 1].begins = True
    request.words = kept or words


def _joins_digits(words: list[Word], at: int) -> bool:
    is_inner = words[at].continues and at + 1 < len(words)
    return is_inner and words[at - 1].text.isdecimal() and words[at + 1].text.isdecimal()


def _punctuate(utterance: Utterance, code: str, rng: random.Random) -> None:
    requests = utterance.requests
    for earlier, later in pairwise(requests):
        while len(later.words) > 1 and later.words[0].text in ",.;" and not later.words[0].slot:
            mark = later.words.pop(0)
            if earlier.words[-1].text not in _PUNCTUATION:
                earlier.words.append(mark)
    words = requests[-1].words
    if words[-1].text in _PUNCTUATION or rng.random() < 0.1:
        return
    asks = rng.random() < (0.85 if requests[-1].intent in _QUESTIONS else 0.15)
    words.append(Word("?" if asks else rng.choice("........!")))
    if asks and code == "es" and len(requests) == 1 and words[0].text != "¿":
        words.insert(0, Word("¿"))
