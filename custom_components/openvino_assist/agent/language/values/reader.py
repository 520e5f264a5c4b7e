"""Reads the spans that the parser has tagged, in one language."""

from fractions import Fraction

from ..text import MARK, Span, Token, Tokens
from .amounts import Value, ordinal_at, read_figure, read_length, read_level, unit_at
from .finding import find_figures
from .lexicon import Data, Scanner, Vocabulary
from .numbers import spellings, tokenize
from .sums import read_expression
from .times import read_when
from .when import When


class ValueReader:
    """Passes over small words in a span, but never over a figure. What it can't read is None."""

    def __init__(self, code: str, data: Data | None, english: Data) -> None:
        self._vocabulary = Vocabulary(data or {}, english, spellings(code, has_file=bool(data)))

    def tokens(self, text: str) -> list[Token]:
        """Return the tokens of a text, with each number as one."""
        return tokenize(self._vocabulary, text)

    def level(self, tokens: Tokens) -> Value | None:
        """Return a level with its unit, a colour or a white."""
        return read_level(self._scanner(tokens))

    def figure(self, tokens: Tokens) -> Fraction | None:
        """Return a figure exactly."""
        return read_figure(self._scanner(tokens))

    def ordinal(self, tokens: Tokens) -> int | None:
        """Return a place in a row, from 1, or -1 for the last."""
        scanner = self._scanner(tokens)
        spots = range(len(scanner.tokens))
        nth = next(filter(None, (ordinal_at(scanner, spot) for spot in spots)), None)
        if any(scanner.all("final")):
            return None if nth else -1
        return nth[1] if nth and nth[1] > 0 else None

    def mode(self, tokens: Tokens) -> str | None:
        """Return Home Assistant's name for a mode or a preset."""
        modes = self._scanner(tokens).all("modes")
        return max(modes, key=lambda span: span[1] - span[0], default=(0, 0, None))[2]

    def unit(self, tokens: Tokens) -> str | None:
        """Return the symbol of a unit. The longest counts, since a preposition may be one too."""
        scanner = self._scanner(tokens)
        units = (
            (scanner.tokens[unit[0] - 1].end - token.start, unit[1])
            for spot, token in enumerate(scanner.tokens)
            if (unit := unit_at(scanner, spot))
        )
        return max(units, default=(0, None))[1]

    def expression(self, text: str) -> tuple[Fraction | str, ...] | None:
        """Return the figures and the operations of a sum, in written order."""
        return read_expression(self._vocabulary, text)

    def length(self, tokens: Tokens) -> int | None:
        """Return a length of time in seconds."""
        return read_length(self._scanner(tokens))

    def when(self, tokens: Tokens) -> When | None:
        """Return a time. That of "now" is empty."""
        return read_when(self._scanner(tokens))

    def find(self, tokens: Tokens) -> list[Span[str]]:
        """Return where a whole sentence surely has a "length", a "time" or else a "number"."""
        spots = [spot for spot, token in enumerate(tokens) if token.word != MARK]
        found = find_figures(self._scanner(tokens))
        return [(spots[start], spots[end - 1] + 1, kind) for start, end, kind in found]

    def _scanner(self, tokens: Tokens) -> Scanner:
        return Scanner(self._vocabulary, [token for token in tokens if token.word != MARK])
