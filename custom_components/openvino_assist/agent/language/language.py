"""What is known of one language."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any

from .borrowed import Pack, words_of
from .numbers import join_numbers, spellings
from .text import MARK, PhraseTable, Token, Tokens, compose, fold, listed, split

type Data = Mapping[str, Any]

# Models write some English in every language, and people name some of their devices in it.
_SHARED_LISTS = ("all", "everything", "pronouns", "openings", "shopping", "timer", "time", "date")
_SHORTEST_STEM = 3
_MOST_STEMS = 20_000


@dataclass(frozen=True)
class KindWords:
    """The words for a domain or a device class, as the data file has them."""

    called: tuple[str, ...]  # What such a thing is called.
    related: tuple[str, ...]  # What else can stand for it in a command.
    cues: tuple[str, ...]  # What shows that a sentence is about it.


class Language:
    """The tables of a data file, which `en.yaml` explains, and Home Assistant's sentences."""

    def __init__(self, base: str, data: Data, english: Data, pack: Pack, *, has_file: bool) -> None:
        def table[T](name: str, meaning: Callable[[str], T], *others: Data) -> PhraseTable[T]:
            return PhraseTable(_rows(name, meaning, *others, data))

        self.code: str = pack["language"]  # As Home Assistant's sentences have it.
        self.has_file = has_file
        self.data: Data = {"examples": english["examples"], "prompt": english["prompt"], **data}
        self.words: dict[str, PhraseTable[str]] = defaultdict(PhraseTable)
        for name in {*data["words"], *_SHARED_LISTS}:
            shared = english["words"][name] if name in _SHARED_LISTS else ""
            texts = listed(data["words"].get(name, ""), shared)
            self.words[name] = PhraseTable((text, text) for text in texts)
        self.numbers = PhraseTable(chain(spellings(base), _rows("numbers", float, data)))
        self.fractions = table("fractions", float)
        self.levels = table("levels", float)
        self.durations = table("durations", float, english)
        self.whites = table("whites", int, english)
        self.units = table("units", str, english)
        self.colors = table("colors", str, english)
        self.states = table("states", str)
        self.days = table("days", str)
        self.kinds = {key: _kind(key, data, english) for key in english["kinds"] | data["kinds"]}
        self.synonyms = tuple(map(listed, data.get("synonyms", ())))
        self.implied = tuple((listed(a), listed(b)) for a, b in data.get("implied", {}).items())
        self.plural_endings = listed(data.get("plural_endings", ""))
        self.command_words = words_of(pack)
        self.responses: Mapping[str, Mapping[str, str]] = pack["responses"]["intents"]
        self.errors: Mapping[str, str] = pack["responses"]["errors"]
        self.stem = lru_cache(_MOST_STEMS)(self._stem)
        self._endings = sorted(map(fold, listed(data["endings"])), key=len, reverse=True)

    def tokens(self, text: str) -> list[Token]:
        """Return the tokens of a text, with each number as one."""
        return join_numbers(split(compose(text)), self.numbers, self.words["and"], self.units)

    def term(self, token: Token) -> str:
        """Return what a token is compared by: its stem, or its digits."""
        return self.stem(token.word) if token.value is None else f"{token.value:g}"

    def content(self, tokens: Tokens) -> list[Token]:
        """Return the tokens that tell a name from others. A number always does."""
        words = self.without(tokens)
        telling = [t for t in words if t.value is not None or t.word not in self.words["fillers"]]
        return telling or words

    def terms(self, *texts: str) -> frozenset[str]:
        """Return the terms of some names."""
        return frozenset(self.term(t) for text in texts for t in self.content(self.tokens(text)))

    def has(self, name: str, tokens: Tokens) -> bool:
        """Tell whether a phrase of one of the word lists is among some tokens."""
        parts = listed(self.data.get("parts", {}).get(name, ""))
        is_within_a_word = any(part in token.word for part in parts for token in tokens)
        return is_within_a_word or any(self.words[name].spans(tokens))

    def begins(self, name: str, tokens: Tokens) -> bool:
        """Tell whether some tokens begin with a phrase of a word list, courtesies aside."""
        return bool(self.words[name].at(self.without(tokens, "courtesies"), 0))

    def consists_of(self, name: str, tokens: Tokens, *others: str) -> bool:
        """Tell whether some tokens are phrases of a word list, but for those of other lists."""
        return self.has(name, self.without(tokens)) and not self.without(tokens, name, *others)

    def without(self, tokens: Tokens, *names: str) -> list[Token]:
        """Return tokens without marks, and without the phrases of some word lists."""
        rest = [token for token in tokens if token.word != MARK]
        for name in names:
            rest = self.words[name].remove(rest)
        return rest

    def asks(self, sentence: str) -> bool:
        """Tell whether a sentence is worded or marked as a question."""
        is_marked = sentence.rstrip().endswith(("?", "？"))
        return is_marked or self.begins("questions", self.tokens(sentence))

    def _stem(self, word: str) -> str:
        for ending in self._endings:
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                return self._stem(word.removesuffix(ending))
        return word


def _rows[T](name: str, meaning: Callable[[str], T], *files: Data) -> Iterator[tuple[str, T]]:
    for file in files:
        for key, texts in file.get(name, {}).items():
            yield from ((text, meaning(key)) for text in listed(texts))


def _kind(key: str, data: Data, english: Data) -> KindWords:
    own, shared = data["kinds"].get(key, {}), english["kinds"].get(key, {})
    return KindWords(
        called=listed(own.get("called", ""), shared.get("called", "")),
        related=listed(own.get("related", ""), shared.get("related", "")),
        cues=listed(own.get("cues", "")),
    )
