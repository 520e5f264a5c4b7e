"""The tables of a `values.yaml`, and how they are looked up among tokens."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, product
from typing import Any

from ..text import Tokens, listed, spelled

type Data = Mapping[str, Any]
type Found[T] = tuple[int, T] | None  # Where something ends, and what it means.

_LONGEST_ENDING = 4
_FROM_ENGLISH = ("units", "durations", "colors", "whites", "modes", "operations")


class Lexicon:
    """Phrases with their meanings. The longest wins, then the exactest, then the first."""

    def __init__(self, entries: Iterable[tuple[str, str]] = ()) -> None:
        self._phrases: dict[str, dict[tuple[str, ...], str]] = defaultdict(dict)
        for pattern, meaning in entries:
            for choice in product(*map(_choices, pattern.split())):
                if words := tuple(chain(*choice)):
                    self._phrases[words[0]].setdefault(words, meaning)

    def __contains__(self, word: str) -> bool:
        return (word,) in self._phrases.get(word, ())

    def at(self, tokens: Tokens, spot: int) -> Found[str]:
        """Return the end and the meaning of the phrase that begins at a position."""
        found: Found[str] = None
        for first in _forms(tokens[spot].word) if 0 <= spot < len(tokens) else ():
            for words, meaning in self._phrases[first].items() if first in self._phrases else ():
                end = spot + len(words)
                is_longer = (found[0] if found else spot) < end <= len(tokens)
                if is_longer and all(
                    w in _forms(tokens[n].word) for n, w in enumerate(words, spot)
                ):
                    found = end, meaning
        return found


class Vocabulary:
    """A language's tables and word lists by name, with English for what all languages share."""

    def __init__(self, data: Data, english: Data, spellings: Data) -> None:
        self.has_file = bool(data)
        self.decimal_mark: str = data.get("decimal_mark", "")
        self.is_month_first = "month_first" in data
        self.hour_endings = spelled(data.get("hour_endings", ""))
        self.clocks = [*_rows(data.get("clocks", {})), ("<digits>", "m"), ("<h>", "m")]
        self.tables: dict[str, Lexicon] = defaultdict(Lexicon)
        for name in english["tables"]:
            shared = english["tables"] if name in _FROM_ENGLISH else spellings
            rows = (_rows(file.get(name, {})) for file in (data.get("tables", {}), shared))
            self.tables[name] = Lexicon(chain(*rows))
        for name, texts in data.get("words", {}).items():
            self.tables[name] = Lexicon((text, name) for text in listed(texts))
        for element in {element for pattern, _ in self.clocks for element in pattern.split()}:
            self.tables[f"={element}"] = Lexicon([(element, "")])


class Scanner:
    """Some tokens, and the vocabulary that they are read by."""

    def __init__(self, vocabulary: Vocabulary, tokens: Tokens) -> None:
        self.vocabulary, self.tokens = vocabulary, tokens

    def at(self, name: str, spot: int) -> Found[str]:
        """Return the end and the meaning of a table's phrase that begins at a position."""
        return self.vocabulary.tables[name].at(self.tokens, spot)

    def all(self, name: str) -> Iterator[tuple[int, int, str]]:
        """Yield the start, the end and the meaning of each phrase of a table."""
        return ((n, *found) for n in range(len(self.tokens)) if (found := self.at(name, n)))

    def skip(self, name: str, spot: int) -> int:
        """Return the position after the phrases of a table that stand at one."""
        while found := self.at(name, spot):
            spot = found[0]
        return spot

    def before(self, name: str, spot: int) -> str:
        """Return the meaning of the table's phrase that ends at a position, if one does."""
        phrases = filter(None, (self.at(name, start) for start in range(spot - 4, spot)))
        return next((meaning for end, meaning in phrases if end == spot), "")

    def word(self, spot: int) -> str:
        """Return the word at a position, if there is one."""
        return self.tokens[spot].word if 0 <= spot < len(self.tokens) else ""

    def value(self, spot: int) -> float | None:
        """Return the number at a position."""
        return self.tokens[spot].value if 0 <= spot < len(self.tokens) else None

    def whole(self, spot: int) -> int | None:
        """Return the number at a position, if it is one to count with."""
        value = self.value(spot)
        is_whole = value is not None and value >= 0 and value % 1 == 0
        return int(value or 0) if is_whole and self.word(spot).isalnum() else None

    def is_figure(self, spot: int) -> bool:
        """Tell whether a token is a number or a fraction, and so may not be passed over."""
        if self.value(spot) is not None:
            return not self.at("articles", spot)
        return self.word(spot)[:1].isdigit() or bool(self.at("fractions", spot))

    def has_figure(self, start: int, end: int) -> bool:
        """Tell whether there is a figure outside a range."""
        return any(map(self.is_figure, (*range(start), *range(end, len(self.tokens)))))


def _rows(table: Mapping[str, str | list[str]]) -> Iterator[tuple[str, str]]:
    for meaning, texts in table.items():
        for text in listed(texts) if isinstance(texts, str) else texts:
            yield text, meaning


def _choices(element: str) -> list[tuple[str, ...]]:
    """Return the words that "a|b", "(a)" or "a*" may stand for."""
    choices: list[tuple[str, ...]] = [()] if element.startswith("(") else []
    for text in element.strip("()").split("|"):
        words = spelled(text)
        choices.append((*words[:-1], f"{words[-1]}*") if text.endswith("*") else words)
    return choices


@lru_cache(maxsize=1024)
def _forms(word: str) -> tuple[str, ...]:
    sizes = range(len(word), max(len(word) - _LONGEST_ENDING - 1, 0), -1)
    return (word, *(f"{word[:size]}*" for size in sizes))
