"""The one audio format inside the sidecar: mono, signed 16 bits, little-endian."""

import wave
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]

SAMPLE_RATE = 16000
"""The rate of audio to recognise. Each voice speaks at a rate of its own."""

BYTES_PER_SECOND = 2 * SAMPLE_RATE


def to_samples(pcm: bytes | bytearray) -> Samples:
    """Return the audio as numbers from -1 to 1."""
    return np.frombuffer(pcm, "<i2", len(pcm) // 2).astype(np.float32) / np.float32(32768)


def read_wav(path: Path) -> Samples:
    """Return a clip that we ship, which is already in this format."""
    with wave.open(str(path)) as file:
        return to_samples(file.readframes(file.getnframes()))


def to_pcm(samples: Samples) -> bytes:
    """Return numbers from -1 to 1 as audio."""
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
