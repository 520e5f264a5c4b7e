"""The self-test of a speech-to-text model."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from ..audio.pcm import Samples
from ..audio.samples import WORDS, sample
from ..workers.engine import WrongOutput

Ear: TypeAlias = Callable[[Samples, str], str]
"""Returns the text of some English audio, given a prompt."""

# A device that carries state from one clip into the next gets the same clip right every time.
_TRIALS = ((WORDS[0], ""), (WORDS[1], ""), (WORDS[0], "Hello."))


def check_hearing(ear: Ear, load_reference: Callable[[], Ear] | None) -> None:
    """Hear different clips in turn. A model that the reference finds as weak is not at fault."""
    reference = load_reference and cache(load_reference)
    for word, prompt in _TRIALS:
        heard = ear(sample(word), prompt)
        if (
            not _right(heard, word)
            and reference
            and _right(reference()(sample(word), prompt), word)
        ):
            raise WrongOutput(f"The device heard {heard!r} in a sample that the CPU gets right")


def _right(heard: str, word: str) -> bool:
    return [known for known in WORDS if known in heard.lower()] == [word]
