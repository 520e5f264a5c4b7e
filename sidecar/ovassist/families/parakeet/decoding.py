"""From the encoder's frames to tokens: greedy, with side paths only where a name may be meant."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

import numpy as np

from ...audio.pcm import Samples
from .names import Names, Spelling
from .scripts import Script

_PATHS = 4
_RIVALS = 12
_MARGIN = 5.0
"""A path that falls this many nats behind the best is given up."""
_MOST_TOKENS_IN_A_FRAME = 10
_CONTROL = re.compile(r"<.+>")


class Steps(Protocol):
    """The two networks that run once for each token."""

    def expect(self, token: int, state: Samples | None) -> tuple[Samples, Samples]:
        """Return what the decoder expects after one more token, and its new state."""

    def join(self, frame: Samples, expectation: Samples) -> Samples:
        """Return the raw scores of all tokens, and after them those of the durations."""


@dataclass(frozen=True)
class Token:
    """A piece of text, and the frames in which it was said."""

    text: str
    start: int
    end: int


class _Memory:
    """The decoder's state after some tokens, computed only if a path that has it survives."""

    def __init__(self, steps: Steps, token: int, state: Samples | None) -> None:
        self._steps, self._token, self._state = steps, token, state

    @cached_property
    def computed(self) -> tuple[Samples, Samples]:
        return self._steps.expect(self._token, self._state)


@dataclass(frozen=True)
class _Path:
    memory: _Memory
    frame: int = 0
    likelihood: float = 0
    tokens: tuple[Token, ...] = ()
    spelling: Spelling = field(default_factory=Spelling)


class Decoder:
    """Decodes a token-and-duration transducer, whose last token is the blank."""

    def __init__(self, steps: Steps, pieces: Sequence[str], durations: Sequence[int]) -> None:
        self._steps, self._durations = steps, durations
        self._texts = ["" if _CONTROL.fullmatch(p) else p.replace("▁", " ") for p in pieces]
        self._blank = len(pieces) - 1
        self._foreign = {
            script: np.array([bool(script and not script.writes(text)) for text in self._texts])
            for script in (*Script, None)
        }

    def decode(self, frames: Samples, script: Script | None, prompt: str) -> tuple[Token, ...]:
        """Return the likeliest tokens in this script, given that the prompt's words are likely."""
        names = Names(prompt, script)
        paths = [_Path(_Memory(self._steps, self._blank, None))]
        while (frame := min(path.frame for path in paths)) < len(frames):
            onward = [path for path in paths if path.frame > frame]
            for path in paths:
                if path.frame == frame:
                    onward += self._continued(path, frames[frame], script, names)
            paths = _best(onward, names)
        return max(paths, key=lambda path: path.likelihood + names.final(path.spelling)).tokens

    def _continued(
        self, path: _Path, frame: Samples, script: Script | None, names: Names
    ) -> Iterator[_Path]:
        """Yield the path with the model's choice, and with each rival that goes on with a name."""
        expectation, state = path.memory.computed
        scores, durations = np.split(self._steps.join(frame, expectation), [self._blank + 1])
        chosen = int(scores.argmax())
        if self._foreign[script][chosen]:
            # Something was said here, so the blank is no substitute.
            chosen = int(np.where(self._foreign[script], -np.inf, scores)[: self._blank].argmax())
        # Where its best token is forbidden, the model's choice takes that one's likelihood.
        losses = np.minimum(scores - scores[chosen], 0) - np.log(
            np.exp(scores - scores.max()).sum()
        )
        skip = self._durations[int(durations.argmax())]
        rivals = np.argpartition(scores, -_RIVALS)[-_RIVALS:].tolist() if names else []
        for token in {chosen, *rivals}:
            likelihood = path.likelihood + float(losses[token])
            if token == self._blank:
                if token == chosen:
                    yield _Path(
                        path.memory,
                        path.frame + max(1, skip),
                        likelihood,
                        path.tokens,
                        path.spelling,
                    )
                continue
            text = self._texts[token]
            spelling = names.after(path.spelling, text)
            if token == chosen or (text[-1:].isalpha() and names.on_the_way(spelling)):
                tokens = (*path.tokens, Token(text, path.frame, path.frame + max(1, skip)))
                crowd = tokens[-_MOST_TOKENS_IN_A_FRAME:]
                stuck = len(crowd) == _MOST_TOKENS_IN_A_FRAME and crowd[0].start == path.frame
                memory = _Memory(self._steps, token, state)
                yield _Path(memory, path.frame + max(stuck, skip), likelihood, tokens, spelling)


def _best(paths: list[_Path], names: Names) -> list[_Path]:
    """Keep the few best, and only one of those that differ in nothing but case or cuts."""
    ranked = sorted(
        ((path.likelihood + names.promise(path.spelling), path) for path in paths),
        key=lambda entry: -entry[0],
    )
    kept: dict[tuple[int, str], _Path] = {}
    for score, path in ranked:
        if score >= ranked[0][0] - _MARGIN and len(kept) < _PATHS:
            kept.setdefault((path.frame, "".join(t.text for t in path.tokens).lower()), path)
    return list(kept.values())
