"""What is known of one language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .numbers import join_numbers
from .text import MARK, PhraseTable, Token, Tokens, compose, split

_SHORTEST_STEM = 3
_MOST_STEMS = 20_000


@dataclass(frozen=True)
class KindWords:
    """The words for a domain or a device class, as the data file has them."""

    called: tuple[str, ...] = ()  # What such a thing is called.
    related: tuple[str, ...] = ()  # What else can stand for it in a command.
    cues: tuple[str, ...] = ()  # What shows that a sentence is about it.


@dataclass(frozen=True, eq=False)
class Language:
    """The tables of a data file, which `en.yaml` explains, and Home Assistant's sentences."""

    code: str  # As Home Assistant's sentences have it.
    has_file: bool
    data: Mapping[str, Any]
    words: Mapping[str, PhraseTable[str]]
    numbers: PhraseTable[float]
    fractions: PhraseTable[float]
    levels: PhraseTable[float]
    durations: PhraseTable[float]
    whites: PhraseTable[float]
    units: PhraseTable[str]
    colors: PhraseTable[str]
    states: PhraseTable[str]
    days: PhraseTable[str]
    kinds: Mapping[str, KindWords]
    synonyms: tuple[tuple[str, ...], ...]
    implied: tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]
    endings: tuple[str, ...]  # The longest first.
    plural_endings: tuple[str, ...]
    command_words: frozenset[str]  # All the words of Home Assistant's sentences.
    responses: Mapping[str, Mapping[str, str]]
    errors: Mapping[str, str]
    _stems: dict[str, str] = field(default_factory=dict, repr=False)

    def tokens(self, text: str) -> list[Token]:
        """Return the tokens of a text, with each number as one."""
        return join_numbers(split(compose(text)), self.numbers, self.words["and"], self.units)

    def stem(self, word: str) -> str:
        """Return a word without its endings."""
        if (stem := self._stems.get(word)) is None:
            fitting = (e for e in self.endings if len(word) - len(e) >= _SHORTEST_STEM)
            ending = next(filter(word.endswith, fitting), None)
            stem = self.stem(word.removesuffix(ending)) if ending else word
            if len(self._stems) < _MOST_STEMS:
                self._stems[word] = stem
        return stem

    def term(self, token: Token) -> str:
        """Return what a token is compared by: its stem, or its digits."""
        return self.stem(token.word) if token.value is None else f"{token.value:g}"

    def content(self, tokens: Tokens) -> list[Token]:
        """Return the tokens that tell a name from others. A number always does."""
        words = [token for token in tokens if token.word != MARK]
        telling = [t for t in words if t.value is not None or t.word not in self.words["fillers"]]
        return telling or words

    def terms(self, *texts: str) -> frozenset[str]:
        """Return the terms of some names."""
        return frozenset(self.term(t) for text in texts for t in self.content(self.tokens(text)))

    def has(self, name: str, tokens: Tokens) -> bool:
        """Tell whether a phrase of one of the word lists is among some tokens."""
        parts = self.data.get("parts", {}).get(name, "").replace(",", " ").split()
        return any(self.words[name].spans(tokens)) or any(
            p in t.word for p in parts for t in tokens
        )

    def without(self, tokens: Tokens, *names: str) -> list[Token]:
        """Return tokens without marks, and without the phrases of some word lists."""
        rest = [token for token in tokens if token.word != MARK]
        for name in names:
            rest = self.words[name].remove(rest)
        return rest

    def asks(self, sentence: str) -> bool:
        """Tell whether a sentence is worded or marked as a question."""
        words = self.without(self.tokens(sentence), "courtesies")
        return bool(self.words["questions"].at(words, 0)) or sentence.rstrip().endswith(("?", "？"))
