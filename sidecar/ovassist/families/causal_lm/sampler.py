"""From logits to the next token."""

import codecs
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ...common.ebnf import Matcher, State, may_end, must_end
from ...common.errors import BadRequest
from ...workers.engine import WrongOutput
from ...workers.messages.llm import Decoding

Logits = NDArray[np.float32]
# The first code point that takes two, three and four bytes.
_FIRST_OF_LENGTH = {2: 0x80, 3: 0x800, 4: 0x10000}


class Vocabulary:
    """The bytes that each token spells."""

    def __init__(self, tokens: Mapping[bytes, int]) -> None:
        self.spelled = {token: spelled for spelled, token in tokens.items() if spelled}
        self._tokens = np.array(list(self.spelled), np.int64)
        self._first_bytes = np.array([spelled[0] for spelled in self.spelled.values()], np.uint8)

    def starting_with(self, first_bytes: Sequence[int]) -> NDArray[np.int64]:
        """Return the tokens that start with one of these bytes."""
        return self._tokens[np.isin(self._first_bytes, first_bytes)]


class Sampler:
    """Chooses the tokens of one run.

    Under a grammar it tries tokens from the likeliest down, and the first one usually fits.
    """

    def __init__(self, decoding: Decoding, vocabulary: Vocabulary, end: int) -> None:
        self.stop_tokens = {end, *decoding.stop_tokens}
        self._decoding = decoding
        self._vocabulary = vocabulary
        self._random = np.random.default_rng(decoding.seed)
        self._counts: Counter[int] = Counter()
        self._matcher = Matcher(decoding.grammar) if decoding.grammar else None
        self._state: State = self._matcher.start if self._matcher else frozenset()
        self._half_character = b""

    @property
    def exhausted(self) -> bool:
        """Whether a grammar allows nothing but the end."""
        return self._matcher is not None and must_end(self._state)

    def choose(self, logits: Logits) -> tuple[int, float]:
        """Return the next token, and the log probability that the model itself gave it."""
        logprobs = _log_softmax(logits)
        if not np.isfinite(logprobs.max()):
            raise WrongOutput("The model's output overflowed")
        for token in self._ranked(logprobs):
            if self._accept(token):
                self._counts[token] += 1
                return token, float(logprobs[token])
        raise BadRequest("A schema holds a character that this model has no token for.")

    def _ranked(self, logprobs: Logits) -> Iterator[int]:
        decoding, scores = self._decoding, logprobs.copy()
        for token, count in self._counts.items():
            scores[token] -= decoding.presence_penalty + count * decoding.frequency_penalty
        if decoding.temperature > 0:
            scores = _log_softmax(scores / np.float32(decoding.temperature))
            # With Gumbel noise, the best of any subset is a fair draw from that subset.
            noisy = scores + self._random.gumbel(size=len(scores))
            if decoding.top_p < 1:
                order = np.argsort(-scores)
                likely = np.searchsorted(np.exp(scores[order]).cumsum(), decoding.top_p) + 1
                noisy[order[likely:]] -= np.ptp(noisy)
            scores = noisy.astype(np.float32)
        yield int(scores.argmax())
        tokens = np.append(self._vocabulary.starting_with(self._next_bytes()), [*self.stop_tokens])
        tokens = tokens[tokens < len(scores)]
        yield from tokens[np.argsort(-scores[tokens])].tolist()

    def _next_bytes(self) -> list[int]:
        """Return the bytes that the grammar may allow next, which rules out most tokens at once."""
        assert self._matcher
        plain = (byte for byte in range(0x80) if self._matcher.after(self._state, chr(byte)))
        return [*plain, *range(0x80, 0x100)]

    def _accept(self, token: int) -> bool:
        """Move on in the grammar, if it allows this token."""
        if self._matcher is None:
            return True
        if token in self.stop_tokens:
            return may_end(self._state) and not self._half_character
        if not (spelled := self._vocabulary.spelled.get(token)):
            return False
        spelled = self._half_character + spelled
        try:
            text, length = codecs.utf_8_decode(spelled, "strict", False)
        except UnicodeDecodeError:
            return False
        state, half = self._matcher.after(self._state, text), spelled[length:]
        if not state or (half and not self._matcher.after_any(state, *_code_points(half))):
            return False
        self._state, self._half_character = state, half
        return True


def _log_softmax(logits: Logits) -> Logits:
    shifted = logits - logits.max()
    return np.asarray(shifted - np.log(np.exp(shifted).sum()), np.float32)


def _code_points(start: bytes) -> tuple[int, int]:
    """Return the lowest and the highest character whose UTF-8 starts with these bytes."""
    length = f"{start[0]:08b}".index("0")
    bits = f"{start[0]:08b}"[length:] + "".join(f"{byte:08b}"[2:] for byte in start[1:])
    low, high = (int(bits + bit * 6 * (length - len(start)), 2) for bit in "01")
    return max(low, _FIRST_OF_LENGTH[length]), min(high, sys.maxunicode)
