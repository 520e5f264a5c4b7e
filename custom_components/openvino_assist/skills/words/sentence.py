"""A sentence whose words are taken one meaning at a time, so that what is left over shows."""

from collections.abc import Iterable, Iterator

from ...agent.language import Language, PhraseTable, Token
from ...agent.language.text import MARK, compose

_TRIMMED = ' ,;:.?!¿¡"“”„«»'
_GAP = Token(MARK, 0, 0)


class Sentence:
    """The words of a request, followed by those of the answer to a question about it."""

    def __init__(self, text: str, language: Language, answer: str = "") -> None:
        self.language = language
        self.text = compose(f"{text}, {answer}" if answer else text)
        self.tokens = [token for token in language.tokens(self.text) if token.word != MARK]
        self.answer_start = sum(token.start < len(compose(text)) for token in self.tokens)
        self.taken: set[int] = set()
        self.timed: set[int] = set()  # Those that are taken for a time.

    @property
    def free(self) -> list[Token]:
        """Return the tokens, with a mark in the place of each one that is taken."""
        return [_GAP if spot in self.taken else token for spot, token in enumerate(self.tokens)]

    @property
    def left(self) -> list[int]:
        """Return the positions that are not taken."""
        return [spot for spot in range(len(self.tokens)) if spot not in self.taken]

    @property
    def answered(self) -> range:
        """Return the positions of the answer."""
        return range(self.answer_start, len(self.tokens))

    @property
    def is_question(self) -> bool:
        """Tell whether it begins as a question does, or only its mark can show that it is one."""
        language = self.language
        words = language.without(self.tokens, "courtesies")
        if language.data["intonation"] == "yes" and self.text.endswith("?"):
            return not language.has("requests", self.tokens)
        is_request = language.words["requests"].at(words, 0)
        return not is_request and bool(language.words["questions"].at(words, 0))

    def has(self, table: PhraseTable[str]) -> bool:
        """Tell whether a phrase of a table is among the words that are left."""
        return any(table.spans(self.free))

    def has_said(self, table: PhraseTable[str]) -> bool:
        """Tell whether a phrase of a table is in the sentence, taken or not."""
        return any(table.spans(self.tokens))

    def spots_of(self, table: PhraseTable[str]) -> list[int]:
        """Return the positions of a table's phrases, taken or not."""
        return [spot for start, end, _ in table.spans(self.tokens) for spot in range(start, end)]

    def take[T](self, table: PhraseTable[T]) -> list[T]:
        """Take every phrase of a table, and return their meanings."""
        found = list(table.spans(self.free))
        for start, end, _ in found:
            self.taken.update(range(start, end))
        return [meaning for _, _, meaning in found]

    def take_first[T](self, table: PhraseTable[T]) -> T | None:
        """Take the first phrase of a table, and return its meaning."""
        for start, end, meaning in table.spans(self.free):
            self.taken.update(range(start, end))
            return meaning
        return None

    def take_opening[T](self, table: PhraseTable[T]) -> T | None:
        """Take a phrase that only courtesies come before, and return its meaning."""
        spot, free, words = 0, self.free, self.language.words
        while not (found := table.at(free, spot)):
            polite = words["requests"].at(free, spot) or words["courtesies"].at(free, spot)
            if not polite and spot not in self.taken:
                return None
            spot = polite[0] if polite else spot + 1
        self.taken.update(range(found[0]))
        return found[1]

    def finish(self, glue: PhraseTable[str], *, fillers: bool = True) -> None:
        """Take the words that add nothing."""
        words = self.language.words
        for table in (glue, words["requests"], words["courtesies"]):
            self.take(table)
        if fillers:
            self.taken.update(s for s in self.left if self.tokens[s].word in words["fillers"])

    def quote(self, before: PhraseTable[str], after: PhraseTable[str], first: int = 0) -> str:
        """Take the longest run of words that is left, less what leads into and out of it."""
        free, quotes = self.free, []
        for run in runs(spot for spot in self.left if first <= spot < self.answer_start):
            start, end = run.start, run.stop
            while found := before.at(free[:end], start):
                start = found[0]
            while (cut := phrase_before(after, free, end)) is not None and cut >= start:
                end = cut
            quotes.append((range(start, end), run))
        if not quotes:
            return ""
        words, run = max(quotes, key=lambda quote: len(quote[0]))
        self.taken.update(run)
        return self.written(words)

    def written(self, spots: Iterable[int]) -> str:
        """Return the words at some positions as they were written."""
        tokens, text = self.tokens, self.text
        parts = (
            # A sign such as "$" or ")" belongs to the word that it touches.
            text[_widened(text, tokens[run[0]].start, -1) : _widened(text, tokens[run[-1]].end, 1)]
            for run in runs(spots)
        )
        return " ".join(part.strip(_TRIMMED) for part in parts)

    def between(self, spot: int) -> str:
        """Return what is written between a word and the one before it."""
        if not 0 < spot < len(self.tokens):
            return ""
        return self.text[self.tokens[spot - 1].end : self.tokens[spot].start]


def runs(spots: Iterable[int]) -> Iterator[range]:
    """Yield each unbroken run of some positions."""
    every = set(spots)
    for start in sorted(spot for spot in every if spot - 1 not in every):
        end = start
        while end in every:
            end += 1
        yield range(start, end)


def phrase_before(table: PhraseTable[str], tokens: list[Token], end: int) -> int | None:
    """Return the start of the longest phrase that ends at a position."""
    for start in range(max(end - 4, 0), end):
        if (found := table.at(tokens[:end], start)) and found[0] == end:
            return start
    return None


def _widened(text: str, edge: int, step: int) -> int:
    sign = text[edge - 1 : edge] if step < 0 else text[edge : edge + 1]
    return edge + step if sign and sign in "$£€#()+" else edge
