"""Holds the model's targets to the words of the sentence, which it was told to copy."""

from dataclasses import replace

from ...home import Home, Scope, Target, read_phrase, select
from ...language import Token, Tokens
from ...language.text import compose

# What a name alone doesn't show the model how to command.
_HINTED = ("vacuum", "lawn_mower", "media_player", "scene", "script", "cover", "valve", "todo")
_MOST_HINTS = 3


def hints(sentence: str, home: Home) -> list[str]:
    """Return what the things are that a sentence names, where their names don't say."""
    terms = home.language.terms(sentence)
    telling = sorted(terms - home.kind_terms - home.place_terms)
    found = dict.fromkeys(e for term in telling for e in home.having(frozenset({term})))
    return [
        f"{name}: {entity.domain.replace('_', ' ')}"
        for entity in found
        for name in entity.names
        if entity.domain in _HINTED and home.terms(name) <= terms - home.kind_terms
    ][:_MOST_HINTS]


def grounded(words: str, verb: str, said: Tokens, home: Home, scope: Scope) -> Target:
    """Return a target without what the model has made up, translated or mistaken for a name.

    `said` is the sentence, where it is about this call alone: its known words then stand in.
    """
    language, words = home.language, compose(words)
    if entity := home.by_id.get(words):
        return Target(entity.name)
    tokens = language.tokens(words)
    phrase = read_phrase(tokens, home, loosely=True)
    rooms = {
        term for term in phrase.terms & home.listed("rooms") if not home.having(frozenset({term}))
    }
    spoken = {language.term(token) for token in said} - {_address(said, home)}
    foreign = ({language.term(token) for token in phrase.unknown} | rooms) - spoken
    kept = _text([token for token in tokens if language.term(token) not in foreign])
    is_a_place = verb == "check" and phrase.is_known and phrase.terms <= home.place_terms
    if said and (foreign or is_a_place):
        known = known_words(said, home)
        options = [text for text in (known, kept) if read_phrase(language.tokens(text), home).terms]
        fitting = (text for text in options if finds(text, verb, home, scope))
        return Target(next(fitting, words if is_a_place else known if known in options else ""))
    named = _text([token for token in tokens if token not in phrase.unknown])
    is_described = phrase.unknown and len(phrase.terms) > 1 and "'" not in words.replace("’", "'")
    return Target(named if is_described and home.named(language.tokens(named)) else words)


def known_words(tokens: Tokens, home: Home) -> str:
    """Return the words of a sentence that say something about the home."""
    unknown = read_phrase(tokens, home).unknown
    return _text([token for token in tokens if token not in unknown])


def finds(words: str, verb: str, home: Home, scope: Scope) -> bool:
    """Tell whether some words mean anything that a verb can be done to."""
    selection = select(Target(words), verb, home, replace(scope, loosely=True))
    return bool(selection.entities) and selection.trouble in ("", "ambiguous")


def _address(said: Tokens, home: Home) -> str:
    """Return the name that a sentence begins with, if a command follows: it is the assistant's."""
    language = home.language
    words = language.without(said, "courtesies")[:2]
    unknown = read_phrase(words, home).unknown
    is_command = [token.word in language.command_words for token in unknown]
    return language.term(words[0]) if is_command == [False, True] else ""


def _text(tokens: list[Token]) -> str:
    return " ".join(token.word for token in tokens)
