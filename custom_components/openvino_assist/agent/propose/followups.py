"""Reads "undo that", "a bit more", "and the office too" and "no, the desk lamp".

The words for these are language data, and each word of the sentence must be accounted for.
"""

from dataclasses import replace

from ..home import VERBS, Home, Target, read_phrase
from ..language import Language, Tokens
from ..language.amounts import Value, value_at
from ..language.text import compose, spaced
from ..proposal import Wish
from ..situation import Situation

type Wishes = tuple[Wish, ...]

_OPPOSITE = {"increase": "decrease", "decrease": "increase"}
_ADJUSTABLE = ("set", "turn_on", *_OPPOSITE)
_LONGEST_ITEM = 3


def read(sentence: str, situation: Situation) -> Wishes:
    """Return what a sentence makes of the turn before it."""
    language, memory = situation.language, situation.memory
    tokens = language.without(language.tokens(sentence))
    if language.consists_of("undo", tokens, "too", "courtesies"):
        return memory.undo or (Wish("call_off" if memory.waiting else "nothing_to_undo"),)
    for name in ("less", "more"):
        if language.consists_of(name, tokens, "too", "courtesies"):
            return _nudged(memory.wishes, is_more=name == "more")
    if language.words["correction"].at(tokens, 0):
        return _corrected(sentence, situation)
    spans = list(language.words["too"].spans(tokens))
    start = next((end for begin, end, _ in spans if begin == 0), 0)
    end = next((begin for begin, end, _ in spans if end == len(tokens)), len(tokens))
    if end - start == len(tokens):
        return ()
    return amended(memory.wishes, _text(sentence, tokens[start:end]), situation.home)


def halves(sentence: str, language: Language) -> tuple[str, str] | None:
    """Return what stands before and after a correction within a sentence."""
    words = language.without(language.tokens(sentence))
    spans = [span for span in language.words["correction"].spans(words) if span[0]]
    if not spans or spans[-1][1] == len(words):
        return None
    return _text(sentence, words[: spans[0][0]]), _text(sentence, words[spans[-1][1] :])


def amended(wishes: Wishes, words: str, home: Home) -> Wishes:
    """Return the last of some wishes with another target, value or item."""
    language = home.language
    tokens = language.without(language.tokens(words), "courtesies")
    if not wishes or not tokens or (wish := wishes[-1]).verb not in VERBS:
        return ()
    phrase = read_phrase(tokens, home)
    if wish.verb in ("add", "complete", "remove"):
        content = language.content(tokens)
        is_plain = not any(token.word in language.command_words for token in content)
        is_item = is_plain and len(content) <= _LONGEST_ITEM
        return (replace(wish, text=_text(words, tokens)),) if is_item else ()
    if wish.verb in _ADJUSTABLE and not phrase.named and (value := whole_value(tokens, language)):
        return (replace(wish, verb="set" if wish.verb == "turn_on" else wish.verb, value=value),)
    if not phrase.is_known or not phrase.terms:
        return ()
    if phrase.named or not phrase.terms <= home.place_terms - home.kind_terms:
        return (replace(wish, target=Target(spaced(tokens))),)
    # "And the office" is the office's lights, if the lights were meant before.
    meant = filter(None, map(home.by_id.get, wish.target.among or ()))
    kinds = tuple(dict.fromkeys(entity.domain for entity in meant)) or wish.target.kinds
    things = language.terms(wish.target.words) & home.kind_terms - home.place_terms
    asked = sorted(things) if wish.verb == "check" else ()
    return (replace(wish, target=Target(" ".join((spaced(tokens), *asked)), kinds)),)


def whole_value(tokens: Tokens, language: Language) -> Value | None:
    """Return the value that some tokens are, leading fillers aside."""
    fillers = language.words["fillers"]
    start = next((n for n, t in enumerate(tokens) if t.value or t.word not in fillers), 0)
    found = value_at(tokens, start, language)
    return found[1] if found and found[0] == len(tokens) else None


def _corrected(sentence: str, situation: Situation) -> Wishes:
    """Return what takes the last turn back, if it must be, and what was meant instead."""
    language, memory = situation.language, situation.memory
    tokens, start = language.without(language.tokens(sentence)), 0
    while opening := language.words["correction"].at(tokens, start):
        start = opening[0]
    last = memory.question.proposal.wishes if memory.question else memory.wishes
    wishes = amended(last, _text(sentence, tokens[start:]), situation.home)
    # "No, eggs" corrects. "No problem" doesn't, and "no the desk lamp" can only be a target.
    is_set_off = start > 1 or language.tokens(sentence)[1:2] != tokens[1:2]
    if not wishes or not (is_set_off or read_phrase(tokens[start:], situation.home).terms):
        return ()
    if memory.waiting:
        return (Wish("call_off"), *wishes)
    is_moved = wishes[0].target != last[0].target and not memory.question
    return (*memory.undo, *wishes) if is_moved else wishes


def _nudged(wishes: Wishes, *, is_more: bool) -> Wishes:
    nudges = []
    for wish in (wish for wish in wishes if wish.verb in _ADJUSTABLE):
        verb = wish.verb if wish.verb in _OPPOSITE else "increase"
        nudges.append(Wish(verb if is_more else _OPPOSITE[verb], wish.target))
    return tuple(nudges)


def _text(sentence: str, tokens: Tokens) -> str:
    return compose(sentence)[tokens[0].start : tokens[-1].end] if tokens else ""
