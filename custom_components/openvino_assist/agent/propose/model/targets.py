"""Holds the model's targets to the words of the sentence, which it was told to copy."""

from dataclasses import replace

from ...home import Home, Phrase, Target, read_phrase, select
from ...language.text import compose, spaced
from ...situation import Situation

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


class Heard:
    """A sentence that the model has answered. `is_single` tells that it made just one call."""

    def __init__(self, sentence: str, situation: Situation, *, is_single: bool) -> None:
        self.text, self.situation, self.is_single = sentence, situation, is_single
        self.home, self.language = situation.home, situation.language
        self.tokens, self.terms = self.language.tokens(sentence), self.language.terms(sentence)
        self.phrase = read_phrase(self.tokens, self.home)
        self.known_words = spaced(t for t in self.tokens if t not in self.phrase.unknown)

    def read(self, words: str) -> Phrase:
        """Return what some words say about the home."""
        return read_phrase(self.language.tokens(words), self.home)

    def finds(self, words: str, verb: str) -> bool:
        """Tell whether some words mean anything that a verb can be done to."""
        found = select(Target(words), verb, self.home, replace(self.situation.scope, loosely=True))
        return bool(found.entities) and found.trouble in ("", "ambiguous")

    def target(self, words: str, verb: str) -> Target:
        """Return a target without what the model has made up, translated or taken for a name.

        Where the sentence is about this call alone, its own words for the home stand in.
        """
        home, language, words = self.home, self.language, compose(words)
        tokens = language.tokens(words)
        phrase = read_phrase(tokens, home, loosely=True)
        rooms = {t for t in phrase.terms & home.listed("rooms") if not home.having(frozenset({t}))}
        spoken = set(map(language.term, self.tokens)) - {self._address()}
        foreign = rooms.union(map(language.term, phrase.unknown)) - spoken
        is_a_place = verb == "check" and phrase.is_known and phrase.terms <= home.place_terms
        if words in home.by_id or not (self.is_single and (foreign or is_a_place)):
            return self._named(words)
        kept = spaced(token for token in tokens if language.term(token) not in foreign)
        options = [text for text in (self.known_words, kept) if self.read(text).terms]
        otherwise = words if is_a_place else self.known_words if self.known_words in options else ""
        return Target(next((text for text in options if self.finds(text, verb)), otherwise))

    def holder(self, words: str) -> Target:
        """Return a list or a player. One that was not said is a guess, and the usual one does."""
        is_said = self.language.terms(words) & self.terms
        return self._named(compose(words)) if is_said or self.read(words).is_known else Target()

    def _named(self, words: str) -> Target:
        """Return the name behind an entity's id, or within words such as "old desk lamp"."""
        if entity := self.home.by_id.get(words):
            return Target(entity.name)
        tokens = self.language.tokens(words)
        phrase = read_phrase(tokens, self.home, loosely=True)
        known = [token for token in tokens if token not in phrase.unknown]
        is_described = phrase.unknown and len(phrase.terms) > 1 and not {"'", "’"} & set(words)
        return Target(spaced(known) if is_described and self.home.named(known) else words)

    def _address(self) -> str:
        """Return the name that a command follows at the sentence's start: the assistant's own."""
        words = self.language.without(self.tokens, "courtesies")[:2]
        unknown = read_phrase(words, self.home).unknown
        is_command = [token.word in self.language.command_words for token in unknown]
        return self.language.term(words[0]) if is_command == [False, True] else ""
