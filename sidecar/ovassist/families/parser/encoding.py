"""Text as the parser's encoder takes it. Training imports this too, so that the two agree."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from sentencepiece import SentencePieceProcessor

MAX_PIECES = 256
"""The most that a text may have, besides the two tokens that frame it."""

BEGIN, END, UNKNOWN = 0, 2, 3

_UNSPACED = re.compile(
    "[\u0e00-\u109f"  # Thai, Lao, Tibetan, Burmese
    "\u1780-\u17ff"  # Khmer
    "\u3005-\u30ff\u31f0-\u31ff\uff66-\uff9f"  # Kana
    "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]"  # Han
)
# Over one character for each of the text's: letter, combining mark, digit, space or other.
_WORD = re.compile("L[LM]*|D+|[OM]M*")

Word = tuple[int, int]
"""Where a word starts and ends in its text."""


def split_words(text: str) -> list[Word]:
    """Return the runs of letters, the runs of digits, and each other character but spaces."""
    return [match.span() for match in _WORD.finditer("".join(map(_sort_of, text)))]


def _sort_of(character: str) -> str:
    if character.isalpha():
        return "O" if _UNSPACED.match(character) else "L"
    if character.isdecimal():
        return "D"
    if character.isspace():
        return " "
    return "M" if unicodedata.category(character).startswith("M") else "O"


@dataclass(frozen=True)
class Encoding:
    """A text's words, and the tokens of their pieces between `BEGIN` and `END`."""

    words: tuple[Word, ...]
    tokens: tuple[int, ...]
    bounds: tuple[int, ...]
    """Word `i` has the tokens from `bounds[i]` up to `bounds[i + 1]`, and at least one."""

    @property
    def is_too_long(self) -> bool:
        """Whether it has more pieces than the parser takes."""
        return len(self.tokens) - 2 > MAX_PIECES

    def token_marks(self, marks: Iterable[tuple[int, int, str]], kinds: Sequence[str]) -> list[int]:
        """Return each token's index in `kinds`: that of the first known mark on its word, or 0."""
        known = [(start, end, kinds.index(kind)) for start, end, kind in marks if kind in kinds[1:]]
        indices = [0]
        for (first, last), begin, stop in zip(
            self.words, self.bounds, self.bounds[1:], strict=False
        ):
            over = (index for start, end, index in known if max(start, first) < min(end, last))
            indices += [next(over, 0)] * (stop - begin)
        return [*indices, 0]


class Tokenizer:
    """Cuts text into the pieces of XLM-R's vocabulary, given its `sentencepiece.bpe.model`."""

    def __init__(self, file: Path) -> None:
        self._pieces = SentencePieceProcessor(model_file=str(file))

    def encode(self, text: str) -> Encoding:
        """Cut each word on its own and in lower case, so that no piece lies across two."""
        words = split_words(text)
        pieces = [
            self.tokens(unicodedata.normalize("NFKC", text[start:end]).lower()) or [UNKNOWN]
            for start, end in words
        ]
        tokens = (BEGIN, *(token for word in pieces for token in word), END)
        return Encoding(tuple(words), tokens, tuple(accumulate(map(len, pieces), initial=1)))

    def tokens(self, text: str) -> list[int]:
        """Return the tokens of a text as it stands, with none around them."""
        # JSON can carry half of a surrogate pair, which UTF-8 cannot.
        pieces = self._pieces.encode(text.encode(errors="replace").decode())
        return [piece + 1 if piece else UNKNOWN for piece in pieces]
