"""Levels of sound: an even one to speak at, and a sufficient one to hear at."""

import numpy as np

from .pcm import Samples

TARGET_RMS = 0.14
_BLOCK = 256
_VOICED_RMS = 0.01
_MEMORY_BLOCKS = 250
_MAX_GAIN = 8.0
_KNEE = 0.7
_HEARING_PEAK = 0.3
_MAX_BOOST = 30


def boost(peak: float) -> float:
    """Return the gain for a far or soft voice, which both the gate and Whisper hear badly."""
    return max(1, _HEARING_PEAK / max(peak, _HEARING_PEAK / _MAX_BOOST))


class Leveller:
    """Follows the level of one speaker over a few seconds of speech, and evens it out."""

    def __init__(self) -> None:
        self._power = TARGET_RMS**2
        self._blocks = 0
        self._gain: float | None = None

    def __call__(self, audio: Samples) -> Samples:
        """Return the next piece at the target level, gliding from the last piece's gain."""
        powers = np.square(audio[: len(audio) // _BLOCK * _BLOCK]).reshape(-1, _BLOCK).mean(axis=1)
        voiced = powers[powers > _VOICED_RMS**2]
        if len(voiced):
            blocks = self._blocks + len(voiced)
            self._power = (self._power * self._blocks + float(voiced.sum())) / blocks
            self._blocks = min(blocks, _MEMORY_BLOCKS)
        gain = min(TARGET_RMS / self._power**0.5, _MAX_GAIN)
        glide = np.linspace(self._gain or gain, gain, len(audio), dtype=np.float32)
        self._gain = gain
        return _soften_peaks(audio * glide)


def _soften_peaks(audio: Samples) -> Samples:
    """Bend what lies above the knee towards full scale, so that nothing clips."""
    size, room = np.abs(audio), 1 - _KNEE
    bent = np.copysign(_KNEE + room * np.tanh((size - _KNEE) / room), audio)
    return np.where(size > _KNEE, bent, audio).astype(np.float32)
