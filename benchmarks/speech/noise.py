"""Twenty sounds of a home, none of them speech; made from a seed, so the same everywhere."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

RATE = 16000
Sound = NDArray[np.float64]

_TIME = np.arange(3 * RATE) / RATE
_STEADY = ("rain", "fan", "running tap", "vacuum cleaner", "washing machine")


@cache
def clips() -> dict[str, bytes]:
    """Return each clip as 16 kHz PCM."""
    random = np.random.default_rng(0)

    def noise(slope: float, level: float) -> Sound:
        spectrum = np.fft.rfft(random.normal(size=len(_TIME)))
        sound = np.fft.irfft(spectrum / np.arange(30, len(spectrum) + 30) ** slope)
        return level * sound / float(sound.std())

    sounds = {
        "silence": 0 * _TIME,
        "quiet room": noise(0.5, 0.001),
        "hiss": noise(0, 0.05),
        "rain": noise(0.5, 0.1),
        "traffic": noise(1, 0.1) * (1 + 0.5 * _tone(0.4)),
        "fan": noise(0.8, 0.05) * (1 + 0.2 * _tone(22)) + 0.02 * _tone(120),
        "mains hum": 0.05 * _tone(50, 100, 150, 250),
        "vacuum cleaner": noise(0.3, 0.1) + 0.05 * _tone(420, 840, 1260),
        "running tap": noise(-0.2, 0.05) * (1 + 0.3 * _tone(7, 11)),
        "washing machine": noise(1, 0.15) * (1 + 0.8 * _tone(2)),
        "chime": 0.4 * _struck(2, 0.2) * _tone(880, 1320),
        "doorbell": 0.4 * (_struck(3, 0.2) * _tone(660) + _struck(3, 0.9) * _tone(523)),
        "alarm clock": 0.3 * _tone(2048) * (_tone(4) > 0),
        "telephone": 0.3 * _tone(440, 480) * (_TIME < 2),
        "siren": 0.3 * np.sin(2 * np.pi * 800 * _TIME + 200 * _tone(1)),
        "knocking": noise(1, 0.3) * _struck(40, 0.5, 0.75, 1),
        "footsteps": noise(0.8, 0.1) * _struck(20, 0.3, 0.9, 1.5, 2.1, 2.7),
        "typing": noise(0, 0.1) * _struck(150, *random.uniform(0, 3, 20)),
        "dishes": 0.3 * _struck(15, 0.4, 1.3, 1.5) * _tone(2300, 3710, 5200),
        "melody": sum(
            0.2 * _struck(4, 0.4 * beat) * _tone(pitch, 2 * pitch, 3 * pitch)
            for beat, pitch in enumerate((262, 330, 392, 349, 294, 262))
        ),
    }
    return {
        name: (np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()
        for name, sound in sounds.items()
    }


def mixed(pcm: bytes, decibels: float, number: int) -> bytes:
    """Return speech in one of the steady noises, which is so much softer than its loud half."""
    speech = np.frombuffer(pcm, "<i2").astype(float)
    powers = np.square(speech[: len(speech) // 320 * 320]).reshape(-1, 320).mean(axis=1)
    level = np.sqrt(powers[powers >= np.median(powers)].mean())
    noise = np.resize(np.frombuffer(clips()[_STEADY[number % len(_STEADY)]], "<i2"), len(speech))
    sound = speech + noise * (level / noise.std() / 10 ** (decibels / 20))
    return (sound * min(1, 32767 / abs(sound).max())).astype("<i2").tobytes()


def _tone(*hertz: float) -> Sound:
    return np.asarray(np.mean([np.sin(2 * np.pi * pitch * _TIME) for pitch in hertz], axis=0))


def _struck(decay: float, *times: float) -> Sound:
    strokes = [np.exp(-decay * np.abs(_TIME - time)) * (time <= _TIME) for time in times]
    return np.asarray(np.sum(strokes, axis=0))
