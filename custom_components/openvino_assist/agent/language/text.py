"""Splits text into comparable words, and finds known phrases among them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

MARK = ","  # What every punctuation mark reads as.

_TOKEN = re.compile(
    r"(?P<number>(?:(?<!\w)-)?\d+(?:[.,]\d+)*)|[^\W\d_]+|[%°&]"
    r"|(?!(?<=\w):[aens]\b)(?P<mark>[,;:.?!]+)"  # The colon of Swedish "tv:n" is no mark.
)
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?!\d)")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u9fff]")
_LARGEST = 1e15


@dataclass(frozen=True, slots=True)
class Token:
    """A folded word, where it stands in the text, and its value if it is a number."""

    word: str
    start: int
    end: int
    value: float | None = None


type Tokens = Sequence[Token]
type Span[T] = tuple[int, int, T]  # Where some tokens start and end, and what they mean.


def compose(text: str) -> str:
    """Return the one spelling of a text that tokens' positions refer to."""
    return unicodedata.normalize("NFC", text).replace("\xad", "").strip()


def fold(word: str) -> str:
    """Drop case and accents."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return unicodedata.normalize("NFC", "".join(c for c in letters if not unicodedata.combining(c)))


def split(text: str) -> list[Token]:
    """Return the words, figures and marks of composed text."""
    return [
        Token(MARK if m["mark"] else fold(m[0]), *m.span(), _figure(m[0]) if m["number"] else None)
        for m in _TOKEN.finditer(text)
    ]


def spelled(text: str) -> tuple[str, ...]:
    """Return the words of a text, without its marks."""
    return tuple(token.word for token in split(compose(text)) if token.word != MARK)


def is_unspaced(word: str) -> bool:
    """Tell whether a word is in a script without spaces, and so may be a whole sentence."""
    return bool(_UNSPACED.search(word))


def listed(*lists: str) -> tuple[str, ...]:
    """Return the entries of some lists of a data file."""
    return tuple(filter(None, map(str.strip, ",".join(lists).split(","))))


def scan[T](
    tokens: Tokens, read: Callable[[Tokens, int], tuple[int, T] | None]
) -> Iterator[Span[T]]:
    """Yield all that a function finds among some tokens, going on from the end of each find."""
    start = 0
    while start < len(tokens):
        if found := read(tokens, start):
            yield start, *found
        start = found[0] if found else start + 1


class PhraseTable[T]:
    """Phrases of one or more words, each with a meaning."""

    def __init__(self, entries: Iterable[tuple[str, T]] = ()) -> None:
        self._meanings = {words: meaning for text, meaning in entries if (words := spelled(text))}
        self._longest = max(map(len, self._meanings), default=0)
        self.meanings = tuple(dict.fromkeys(self._meanings.values()))

    def __contains__(self, word: str) -> bool:
        return (word,) in self._meanings

    def at(self, tokens: Tokens, start: int) -> tuple[int, T] | None:
        """Return the end and the meaning of the longest phrase that begins at a position."""
        words = tuple(token.word for token in tokens[start : start + self._longest])
        for size in range(len(words), 0, -1):
            if words[:size] in self._meanings:
                return start + size, self._meanings[words[:size]]
        return None

    def spans(self, tokens: Tokens) -> Iterator[Span[T]]:
        """Yield each phrase among some tokens."""
        return scan(tokens, self.at)

    def find(self, tokens: Tokens) -> list[T]:
        """Return the meanings of the phrases among some tokens."""
        return [meaning for _, _, meaning in self.spans(tokens)]


def _figure(digits: str) -> float | None:
    """Read 2,700 and 2.700 alike, and 20.5 and 20,5 too: three digits make a thousand."""
    if grouped := _THOUSANDS.match(digits):
        digits = digits.replace(grouped[1], "")
    try:
        return max(-_LARGEST, min(float(digits.replace(",", ".")), _LARGEST))
    except ValueError:
        return None  # A date, or a version.
