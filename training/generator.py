"""Generates a language's utterances from its corpus."""

import random
import zlib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from training.composing import Composer, Deck, leans_on_context
from training.filling import Filler
from training.hearing import any_context, cut_short, hear
from training.patterns import Corpus, Pattern
from training.utterance import Utterance

_UNFINISHED = 0.11
_FEWEST_TO_HOLD_OUT = 6


def is_held_out(key: str, share: float) -> bool:
    """Return whether something is kept for validation. A smaller share keeps a part of the same."""
    return zlib.crc32(key.encode()) < share * 2**32


class Generator:
    """A language's source of utterances.

    `vocabulary` holds any words of that language. `favoured` names batches to draw more from.
    """

    def __init__(
        self,
        corpus: Corpus,
        seed: int,
        held_out: float,
        vocabulary: Sequence[str] = (),
        favoured: Collection[str] = (),
    ) -> None:
        self._code = corpus.language
        self._rng = random.Random(f"{seed} {corpus.language}")
        counts = Counter(pattern.label.intent for pattern in corpus.patterns)
        self._held: list[Pattern] = []
        kept: list[Pattern] = []
        for pattern in corpus.patterns:
            can_spare = counts[pattern.label.intent] >= _FEWEST_TO_HOLD_OUT
            held = can_spare and is_held_out(pattern.text, held_out)
            (self._held if held else kept).append(pattern)
        self._deck = Deck(kept, self._rng, favoured)
        self._filler = Filler(corpus, self._rng, vocabulary)
        self._composer = Composer(self._filler, self._deck, self._rng)

    def training(self, count: int) -> Iterator[Utterance]:
        """Yield about so many utterances, none with a pattern that is held out."""
        for _ in range(count):
            if (pattern := self._deck.draw()) and (utterance := self._composer.compose(pattern)):
                yield self.as_heard(utterance, _UNFINISHED)

    def validation(self, each: int) -> Iterator[Utterance]:
        """Yield so many utterances around each pattern that is held out."""
        for pattern in self._held * each:
            if utterance := self._composer.compose(pattern):
                yield self.as_heard(utterance, _UNFINISHED)

    def any_name(self, mark: str) -> str:
        """Return a name that the corpus has given, and that may bear this mark."""
        return self._filler.names.any_with(mark)

    def as_heard(self, utterance: Utterance, unfinished: float) -> Utterance:
        """Give it a context, stray marks and a recogniser's habits, and maybe cut it short."""
        rng = self._rng
        utterance.context = utterance.context or any_context(rng, leans_on_context(utterance))
        if rng.random() < unfinished:
            cut_short(utterance, rng)
        self._filler.names.mark_by_chance(utterance.words)
        hear(utterance, self._code, rng)
        return utterance
