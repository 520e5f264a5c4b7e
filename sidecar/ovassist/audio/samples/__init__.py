"""Two short clips for self-tests, spoken by Piper's public-domain voice en_US-ljspeech-medium."""

import wave
from pathlib import Path

import numpy as np

from ..pcm import SAMPLE_RATE, Samples, to_samples

WORDS = ("morning", "window")
"""Each clip has one of these words, and is named for it."""


def sample(word: str) -> Samples:
    """Return the clip that has this word."""
    with wave.open(str(Path(__file__).with_name(f"{word}.wav"))) as file:
        return np.pad(to_samples(file.readframes(file.getnframes())), SAMPLE_RATE // 4)
