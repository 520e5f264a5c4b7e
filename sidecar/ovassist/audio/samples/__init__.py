"""Two short clips for self-tests, spoken by Piper's public-domain voice en_US-ljspeech-medium."""

from pathlib import Path

import numpy as np

from ..pcm import SAMPLE_RATE, Samples, read_wav

WORDS = ("morning", "window")
"""Each clip has one of these words, and is named for it."""


def sample(word: str) -> Samples:
    """Return the clip that has this word."""
    return np.pad(read_wav(Path(__file__).with_name(f"{word}.wav")), SAMPLE_RATE // 4)
