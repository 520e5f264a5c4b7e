"""What is known of one language."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from hassil import Intents

from .borrowed import Pack
from .text import MARK, PhraseTable, Token, Tokens, fold, listed
from .values import ValueReader

type Data = Mapping[str, Any]

# Models write some English in every language, and people name some of their devices in it.
_SHARED_LISTS = ("all", "everything", "pronouns", "openings", "shopping")
_SHORTEST_STEM = 3
_MOST_STEMS = 20_000


@dataclass(frozen=True)
class KindWords:
    """The words for a domain or a device class."""

    called: tuple[str, ...]  # What such a thing is called.
    related: tuple[str, ...]  # What else can stand for it.


class Language:
    """The tables of a language's folder, which the English one explains, and Home Assistant's."""

    def __init__(
        self, values: ValueReader, data: Data, english: Data, pack: Pack, *, has_file: bool
    ) -> None:
        self.code: str = pack["language"]  # As Home Assistant's sentences have it.
        self.values, self.data, self.english, self.has_file = values, data, english, has_file
        self.words: dict[str, PhraseTable[str]] = defaultdict(PhraseTable)
        for name in {*data["words"], *_SHARED_LISTS}:
            shared = english["words"][name] if name in _SHARED_LISTS else ""
            texts = listed(data["words"].get(name, ""), shared)
            self.words[name] = PhraseTable((text, text) for text in texts)
        self.kinds = {key: _kind(key, data, english) for key in english["kinds"] | data["kinds"]}
        self.appliances = {
            kind: listed(data.get("appliances", {}).get(kind, ""), words)
            for kind, words in english["appliances"].items()
        }
        self.synonyms = tuple(map(listed, data.get("synonyms", ())))
        self.implied = tuple((listed(a), listed(b)) for a, b in data.get("implied", {}).items())
        self.plural_endings = listed(data.get("plural_endings", ""))
        self.courtesies: tuple[str, ...] = tuple(pack.get("skip_words", ()))
        self.templates = _templates(self.code, data["templates"], self.courtesies)
        self.responses: Mapping[str, Mapping[str, str]] = pack["responses"].get("intents", {})
        self.errors: Mapping[str, str] = pack["responses"].get("errors", {})
        self.stem = lru_cache(_MOST_STEMS)(self._stem)
        self._endings = sorted(map(fold, listed(data["endings"])), key=len, reverse=True)

    def tokens(self, text: str) -> list[Token]:
        """Return the tokens of a text, with each number as one."""
        return self.values.tokens(text)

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

    def _stem(self, word: str) -> str:
        for ending in self._endings:
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
                return self._stem(word.removesuffix(ending))
        return word


def _kind(key: str, *files: Data) -> KindWords:
    called, _, related = zip(*(f["kinds"].get(key, "").partition("|") for f in files), strict=True)
    return KindWords(listed(*called), listed(*related))


def _templates(code: str, templates: Data, courtesies: tuple[str, ...]) -> Intents:
    return Intents.from_dict(
        {
            "language": code,
            "intents": {name: {"data": [{"sentences": rows}]} for name, rows in templates.items()},
            "lists": {"target": {"wildcard": True}, "length": {"wildcard": True}},
            "skip_words": list(courtesies),
        }
    )
